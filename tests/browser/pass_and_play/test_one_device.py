"""Two people at one phone."""

from playwright.sync_api import expect

from tests.browser.driver import ASKS, answer, button, held, until
from tests.browser.games import link

COVER = ".cover button:enabled"


def test_a_parent_and_a_child_play_a_game_and_no_hand_shows_unasked(visit, look):
    page = visit(rules={"hand_limit": 1, "nil": 0})
    link(page, "Pass and play").click()
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Opponent, West").fill("Bo")
    look(page, "pass-and-play")
    page.locator("footer .primary").click()

    first_shown = "(asks) => asks.find(([, selector]) => document.querySelector(selector))?.[0]"
    asks, dealt, name = [["cover", COVER], *map(list, ASKS.items())], {}, None
    while (ask := until(page, first_shown, asks)) != "summary":
        if ask != "cover":
            assert set(held(page)) <= set(dealt.setdefault(name, held(page)))
            answer(page, ask, bid=13 if name == "Ann" else 3)
            continue
        assert held(page) == []
        name = page.locator(".cover h2").inner_text().removeprefix("Pass to ")
        if len(dealt) == 1 and name not in dealt:
            look(page, "cover", busy=True)
            page.locator(COVER).click()
            expect(page.locator(".decision")).to_be_visible()
            page.reload()
            expect(page.locator(COVER)).to_be_focused()
            assert held(page) == []
        page.locator(COVER).click()
        expect(page.locator(".cover")).to_have_count(0)
    assert len({*dealt["Ann"], *dealt["Bo"]}) == 26
    expect(page.get_by_role("img", name="Scores hand by hand")).to_be_in_viewport(ratio=1)
    look(page, "game-over", busy=True)
    expect(button(page, "Play again")).to_be_visible()
    link(page, "Review the game").click()
    expect(page.get_by_role("radio", name="Bo")).to_be_visible()
    page.evaluate("location.hash = '/milestones'")
    expect(page.get_by_text("of 11, from the finished games")).to_be_visible()
    look(page, "milestones")
