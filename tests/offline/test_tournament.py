"""A day of 13 pairs, run from one phone with the static host stopped."""

import re
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.driver import assert_accessible, button
from tests.offline.scripts import call

LIST = """Johnson Family Reunion 2027

1. Aaliyah & Marcus
2. Big Mike and Denise
3. Cora, Darnell
4. Eboni\tFrank
5. Gloria & Uncle Harold
6. Imani & Jamal
7. Keisha & Leon
8. Monique & Nate
9. Opal & Percy
10. Quincy & Renée
11. Shay & Terrence
12. Vivian & Walt
13. Xavier
14. Yolanda
"""


def tab(page, name):
    page.get_by_role("radio", name=name).check()


def tables(page):
    return page.get_by_role("button", name=re.compile(r"^Table \d"))


def enter(page, game, *scores):
    game.click()
    for place, score in enumerate(scores):
        page.get_by_role("dialog").get_by_role("textbox").nth(place).fill(str(score))
    page.keyboard.press("Enter")


def finish_a_game(page):
    enter(page, tables(page).first, 260, 180)
    expect(page.get_by_role("dialog")).to_have_count(0)


def finish_stage(page, status):
    """The games that are left of a stage, entered without the screen."""
    desk = call(page, "get_tournament", tournament_id=1)
    while desk["shown"]["status"] == status:
        scores = [350, 40 + 10 * (desk["revision"] % 17)]
        change = {"type": "result", "game": desk["shown"]["playing"][0]["id"], "scores": scores}
        asked = {"tournament_id": 1, "revision": desk["revision"], "change": change}
        desk = call(page, "change_tournament", **asked)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    return desk["shown"]


def test_a_day_runs_from_a_pasted_list_to_a_champion(host, install):
    page = install()
    host.stop()
    page.get_by_role("link", name="Tournaments").click()
    button(page, "New tournament").click()
    page.get_by_label("Name", exact=True).fill("Reunion")
    page.get_by_label("Tables").fill("5")
    page.get_by_label("Pairs in the playoff").fill("8")
    page.get_by_role("switch", name="Seed").check()
    button(page, "Take entries").click()
    button(page, "Add pairs").click()
    page.get_by_label("Type or paste").fill(LIST)
    expect(page.get_by_text("Paired by the desk: Xavier & Yolanda")).to_be_visible()
    button(page, "Enter 13 pairs").click()
    button(page, "Make the draw").click()
    expect(page.get_by_text("Aaliyah & Marcus have a bye")).to_be_visible()
    button(page, "Start the clock").click()
    expect(page.get_by_role("timer")).to_have_count(5)
    assert_accessible(page)

    tab(page, "Pairs")
    button(page, "Late entry").click()
    page.get_by_label("Type or paste").fill("Zed & Abe")
    button(page, "Enter 1 pair").click()
    button(page, "Change Opal & Percy").click()
    button(page, "Withdraw").click()
    button(page, "Confirm").click()
    expect(page.get_by_text("Withdrawn")).to_be_visible()
    tab(page, "Now")
    expect(page.get_by_role("button", name="Aaliyah & Marcus Zed & Abe")).to_be_visible()
    finish_a_game(page)

    # The page is killed. Then the phone sleeps through the round's 40 minutes.
    context, address, before = page.context, page.url, tables(page).all_inner_texts()
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")
    page.close()
    page = context.new_page()
    page.goto(address)
    expect(tables(page)).to_have_count(len(before))
    page.evaluate(
        "() => { const now = Date.now; Date.now = () => now() + 2_400_000; window.wake = now }"
    )
    expect(page.get_by_role("timer").first).to_have_text("Time")
    page.evaluate("() => { Date.now = wake }")

    # One table keeps its own score, and ends on time.
    tables(page).nth(1).click()
    button(page, "Code for a pad").click()
    page.goto(page.get_by_label("The pad’s link").input_value())
    button(page, "Keep the score").click()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"3\d:\d\d"))
    button(page, "End on time").click()
    button(page, "Time is up: finish hand 1").click()
    button(page, "Enter hand 1").click()
    for place, value in enumerate((7, 4, 8)):
        group = page.get_by_role("radiogroup", name=re.compile(" (bid|took)$")).nth(place)
        group.get_by_label(str(value), exact=True).check()
    page.get_by_role("button", name=re.compile("^Renege: set .* outright")).first.click()
    button(page, "Score it").click()
    page.get_by_role("link", name="Give the result to the desk").click()
    slip = page.get_by_label("The result’s link").input_value()
    page.goto(slip)
    expect(page.get_by_role("listitem")).to_contain_text(re.compile("On the clock.*−70", re.S))
    button(page, "Confirm the result").click()
    expect(page.get_by_role("heading", name="Round 1 of 3")).to_be_visible()
    page.goto(slip)
    expect(page.get_by_text("This game has a result already")).to_be_visible()
    page.goto(address)

    finish_stage(page, "opening")
    button(page, "Start the playoff").click()
    expect(page.get_by_role("heading", name="Quarter-finals")).to_be_visible()
    for _ in range(5):
        finish_a_game(page)
    tab(page, "Games")
    page.get_by_text("Quarter-finals").click()
    quarter_finals = page.get_by_role("group").filter(has_text="Quarter-finals")
    enter(page, quarter_finals.get_by_role("button").first, 180, 260)
    expect(page.get_by_role("heading", name="No longer counts, but is kept")).to_be_visible()
    assert_accessible(page)
    button(page, "Confirm").click()
    expect(page.get_by_role("heading", name="Set aside by a correction")).to_be_visible()

    shown = finish_stage(page, "knockout")
    tab(page, "Now")
    champions = " & ".join(shown["pairs"][shown["champion"]]["players"])
    expect(page.get_by_role("heading", name=champions)).to_be_visible()
    button(page, "Share and print").click()
    with page.expect_download() as picture:
        button(page, "Picture").click()
    assert picture.value.path().read_bytes().startswith(b"\x89PNG")
