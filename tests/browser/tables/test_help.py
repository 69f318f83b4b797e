"""Help at the table."""

import re

from playwright.sync_api import expect

from tests.browser.driver import CARDS, answer, asked, button, held, play_until
from tests.browser.games import game_with_a_claim, go, keep, link, post


def test_the_bid_helper_hint_tracker_and_undo_help_and_mark_the_game(visit, look):
    page = visit()
    expect(link(page, "Daily deal")).to_be_visible()
    look(page, "home", busy=True)
    button(page, "New game").click()
    assert asked(page) == "bid"
    expect(button(page, "Undo")).to_be_disabled()
    coach = page.get_by_role("region", name="The coach")

    button(page, "Hint").click()
    expect(coach).to_contain_text("Win chance")
    coach.locator("p").first.evaluate("hint => hint.append(' A long hint.'.repeat(20))")
    look(page, "bid-hint")
    button(page, "Bid helper").click()
    expect(coach).to_contain_text(re.compile(r"High cards.*Nil survives \d+%", re.S))
    expect(coach.get_by_role("img", name="How often this hand takes")).to_be_visible()
    look(page, "bid-helper", busy=True)
    marked = page.locator(f"{CARDS} .mark").count()
    button(page, "How it counts").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(marked)
    look(page, "bid-count")
    page.keyboard.press("Escape")

    play_until(page, "play")
    expect(coach).to_have_count(0)
    dealt = held(page)
    button(page, "Hint").press("Enter")
    hinted = page.get_by_role("button", name=re.compile(", Hint$"))
    expect(hinted).to_be_focused()
    expect(coach).to_contain_text(f"Play the {hinted.get_attribute('aria-label').split(',')[0]}.")
    look(page, "hint", busy=True)
    page.keyboard.press("Enter")
    expect(page.locator(CARDS)).to_have_count(12)

    assert asked(page) == "play"
    button(page, "Tracker").click()
    fallen = page.get_by_role("table", name="Card tracker").locator("td:nth-child(2)")
    expect(fallen).to_have_count(4)
    on_the_cloth = page.get_by_role("group", name="This trick").get_by_role("img").count()
    assert len(re.findall(r"\w+", " ".join(fallen.all_inner_texts()))) == 4 + on_the_cloth
    look(page, "tracker", busy=True)

    button(page, "Undo").click()
    expect(page.locator(CARDS)).to_have_count(13)
    assert held(page) == dealt
    expect(fallen).to_have_text(["–"] * 4)

    go(page, "/history")
    expect(link(page, "Unfinished")).to_contain_text("with hints or undo")
    expect(page.get_by_role("button", name="Export:")).to_have_count(0)


def test_a_claim_takes_the_remaining_tricks(visit, look):
    page = visit()
    game, step = game_with_a_claim()
    table = post(page, f"/games/{keep(page, game)}/hands/1/steps/{step}/retry")
    go(page, f"/t/{table['code']}")
    expect(button(page, "Claim")).to_be_visible()
    before = game.hands[0].rewound(step).progress
    button(page, "Claim").click()
    taken = before.taken["S"] + 13 - len(before.tricks)
    expect(page.get_by_role("dialog")).to_contain_text(f"You {taken}/")
    expect(link(page, "Your games")).to_be_visible()
    expect(button(page, "Play again")).to_have_count(0)
    look(page, "claimed")


def test_a_shared_table_has_hints_only_if_its_host_allows_them(visit):
    page = visit()
    for allowed in (False, True):
        wanted = {"shared": True, "name": "Ann"}
        levels = {"partner_level": "beginner", "opponent_level": "beginner"}
        go(page, f"/t/{post(page, '/tables', wanted | levels)['code']}")
        if allowed:
            button(page, "Change").click()
            page.get_by_role("switch", name="Allow hints").check()
            button(page, "Save").click()
            expect(page.get_by_text("hints allowed")).to_be_visible()
        button(page, "Start the game").click()
        assert asked(page) == "bid"
        expect(button(page, "Hint")).to_have_count(int(allowed))
        expect(page.get_by_role("button", name=re.compile("Undo|Tracker"))).to_have_count(0)
    button(page, "Hint").click()
    coach = page.get_by_role("region", name="The coach")
    expect(coach).to_contain_text(re.compile(r"Bid (\d+|nil)\."))
    answer(page, "bid")
    expect(coach).to_have_count(0)
