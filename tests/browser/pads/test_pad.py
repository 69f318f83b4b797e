"""The score pad for real cards."""

import re

from playwright.sync_api import expect

from tests.browser.driver import SMALL_PHONE, assert_accessible, assert_touchable, button, until

NAMES = ("Ann", "Bo", "Cy", "Di")
TAP_WHEN_THE_SHEET_GOES = """() => new MutationObserver(() => {
  if (window.tapped || document.querySelector("dialog")) return;
  const { x, y } = document.querySelector("footer .primary").getBoundingClientRect();
  const hit = document.elementFromPoint(x + 40, y + 20).closest("button");
  window.tapped = hit?.innerText ?? "nothing";
}).observe(document.body, { childList: true, subtree: true })"""


def enter(page, column, values):
    for name, value in zip(NAMES, values, strict=True):
        page.get_by_label(f"{column} of {name}").select_option(label=str(value))


def test_the_score_pad_explains_refuses_corrects_and_survives_a_restart(visit, server):
    page = visit("/pads")
    expect(button(page, "New pad")).to_be_visible()
    assert_accessible(page)
    button(page, "New pad").click()
    for number, name in enumerate(NAMES, 1):
        page.get_by_role("textbox", name=f"Player {number}").fill(name)
    assert_accessible(page)
    button(page, "Start scoring").click()

    button(page, "Enter hand 1").click()
    page.get_by_label("By player").check()
    enter(page, "Bid", ["Nil", 4, 4, 4])
    button(page, "Save the bids").click()
    expect(button(page, "Enter the tricks")).to_be_visible()
    page.reload()
    button(page, "Enter the tricks").click()
    enter(page, "Tricks", [1, 4, 4, 3])
    button(page, "Score it").click()
    expect(page.get_by_role("alert")).to_contain_text("add up to 12")
    assert_accessible(page)
    enter(page, "Tricks", [1, 4, 4, 4])
    button(page, "Score it").click()
    scores = page.locator(".score")
    expect(scores).to_have_text(["−59", "80"])
    expect(page.get_by_text("Ann: Nil failed with 1 trick")).to_be_visible()
    assert_accessible(page)

    server.restart()
    page.reload()
    expect(scores).to_have_text(["−59", "80"])
    button(page, "Correct hand 1").click()
    enter(page, "Tricks", [0, 4, 5, 4])
    button(page, "Score it").click()
    expect(scores).to_have_text(["141", "80"])


def cookout_pad(visit, **options):
    page = visit("/pads", rules={"preset": "cookout", "first_hand_bids_itself": False}, **options)
    button(page, "New pad").click()
    for number, name in enumerate(NAMES, 1):
        page.get_by_role("textbox", name=f"Player {number}").fill(name)
    page.get_by_label("First to deal").select_option(label="Cy")
    button(page, "Start scoring").click()
    expect(page.get_by_text("Cy deals")).to_be_visible()
    return page


def tap_in(page, number, ours, theirs, took, rival="Bo"):
    button(page, f"Enter hand {number}").click()
    for group, value in (
        ("Ann & Cy bid", ours),
        (f"{rival} & Di bid", theirs),
        ("Ann & Cy took", took),
    ):
        page.get_by_role("radiogroup", name=group).get_by_label(str(value), exact=True).check()


def test_a_cookout_is_kept_by_side_with_a_renege_and_shared(visit):
    page = cookout_pad(visit, viewport=SMALL_PHONE)
    tap_in(page, 1, 7, 6, 8)
    assert_touchable(page)
    button(page, "Renege: three books, from Ann & Cy").click()
    assert_accessible(page)
    button(page, "Score it").click()
    expect(page.locator(".score")).to_have_text(["−70", "62"])
    tap_in(page, 2, "Blind", 4, 13)
    button(page, "Score it").click()
    expect(page.get_by_role("heading", name="Ann & Cy win")).to_be_visible()
    expect(page.locator("summary").last).to_contain_text("Blind bid · Boston")

    button(page, "Share the sheet").click()
    text = page.get_by_label("The sheet as text").input_value()
    assert "1. −70 (−70) | 62 (+62)\n    Ann & Cy: 3 tricks lost (Renege)" in text
    assert_accessible(page)
    with page.expect_download() as saved:
        button(page, "Save picture").click()
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    button(page, "Close").click()

    button(page, "New game, same players").click()
    expect(page.get_by_text("Di deals")).to_be_visible()
    expect(page.locator(".score")).to_have_text(["0", "0"])


def test_neither_a_second_tab_nor_a_lost_reply_touches_another_hand(visit):
    first = cookout_pad(visit, viewport={"width": 740, "height": 340})
    second = first.context.new_page()
    second.goto(first.url)
    tap_in(second, 1, 5, 5, 6)
    tap_in(first, 1, 7, 6, 7)
    button(first, "Score it").click()
    expect(first.locator(".score")).to_have_text(["70", "60"])
    button(second, "Score it").click()
    expect(second.get_by_role("alert")).to_be_in_viewport(ratio=1)
    button(second, "Add as hand 2").click()
    expect(second.locator(".score")).to_have_text(["121", "112"])

    second.on("dialog", lambda question: question.accept())
    second.locator("summary").first.click()
    button(second, "Correct hand 1").click()
    second.route("**/api/pads/*", lambda route: (route.fetch(), route.abort()), times=1)
    button(second, "Remove").click()
    expect(second.get_by_role("alert")).to_be_in_viewport(ratio=1)
    button(second, "Remove").click()
    expect(second.locator(".score")).to_have_text(["51", "52"])


def test_a_pad_outlasts_another_tab_a_double_tap_and_its_own_deletion(visit):
    first = cookout_pad(visit, hurry=False)
    second = first.context.new_page()
    second.goto(first.url)
    for page, number, name in ((second, 1, "Anna"), (first, 2, "Bob")):
        button(page, "Names and rules").click()
        page.get_by_role("textbox", name=f"Player {number}").fill(name)
    button(second, "Close").click()
    button(second, "Keep editing").click()
    expect(second.get_by_role("textbox", name="Player 1")).to_be_focused()
    first.bring_to_front()  # A tab behind another draws once a second, and each click waits.
    button(first, "Save").click()
    tap_in(first, 1, 7, 6, 7, "Bob")
    button(first, "Score it").click()
    expect(first.locator(".score")).to_have_text(["70", "60"])
    button(second, "Save").click()
    expect(second.get_by_role("list", name="Score")).to_contain_text(re.compile("Anna.*70.*Bob"))

    tap_in(first, 2, 7, 4, 13, "Bob")
    # The second tap comes as soon as the sheet has gone, where the new game's button is.
    first.evaluate(TAP_WHEN_THE_SHEET_GOES)
    button(first, "Score it").click()
    assert until(first, "() => window.tapped") == "nothing"
    expect(first.get_by_role("heading", name="Anna & Cy win")).to_be_visible()

    for page in (first, second):
        page.on("dialog", lambda question: question.accept())
    button(second, "Names and rules").click()
    button(first, "Delete this pad").click()
    expect(button(first, "New pad")).to_be_visible()
    deleted = second.url
    button(second, "Save").click()
    expect(second).not_to_have_url(deleted)
    expect(second.locator(".score").first).to_be_visible()
