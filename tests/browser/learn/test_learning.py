"""The tutorial, the guide and the puzzles."""

import re

from playwright.sync_api import expect

from spades.coach.lesson_scripts import LESSONS
from spades.coach.puzzles import load_puzzles
from tests.browser.driver import CARDS, answer, button, until
from tests.browser.games import go, link

SUGGESTED = f'{CARDS}[aria-label$=", Try"]'


def test_the_first_lesson_is_played_by_its_suggestions_and_leads_to_the_next(visit, look):
    first, second, *_ = LESSONS.values()
    page = visit()
    link(page, "Learn").click()
    button(page, "Start the tutorial").click()
    expect(page.get_by_role("dialog")).to_contain_text(first.intro)
    look(page, "lesson-idea")
    button(page, "To the table").click()
    expect(page.locator(f"{CARDS}:focus")).to_have_count(1)
    expect(page.get_by_role("region", name="The lesson")).to_contain_text("Play the")
    look(page, "lesson", busy=True)

    for played in range(2, first.tricks + 1):
        page.click(SUGGESTED)
        assert until(page, f"() => document.querySelectorAll('{CARDS}').length == {13 - played}")
    expect(page.get_by_role("dialog", name="Lesson done")).to_be_visible()
    button(page, "Next lesson").click()
    expect(page.get_by_role("dialog")).to_contain_text(second.intro)
    link(page, "All lessons").click()
    expect(page.get_by_role("button", name=re.compile(r"\(done\)"))).to_contain_text(first.title)
    look(page, "learn")

    page.get_by_role("button", name=LESSONS["bidding"].title).click()
    button(page, "To the table").click()
    expect(page.get_by_role("region", name="The lesson")).to_contain_text("High cards")
    button(page, "Bid helper").click()
    expect(page.locator(f"{CARDS} .mark").filter(has_text="Long")).to_have_count(1)
    expect(page.get_by_role("button", name="ace of clubs, High")).to_be_visible()
    look(page, "lesson-bid", busy=True)
    answer(page, "bid")
    button(page, "Keep playing").click()
    expect(button(page, "Go on")).to_be_visible()


def test_the_guide_gives_the_rules_then_strategy_and_leads_to_puzzles(visit, look):
    page = visit("/learn")
    link(page, "Rules and strategy").click()
    expect(page.get_by_role("heading", name="Trumps")).to_be_visible()
    look(page, "rules")
    button(page, "Next: playing well").click()
    look(page, "strategy")
    link(page, "Puzzles on this").first.click()
    expect(page.get_by_role("heading", level=2)).to_have_text(["Bidding"])


def test_a_puzzle_refuses_a_wrong_card_accepts_the_best_and_is_remembered(visit, look):
    puzzles = load_puzzles().values()
    puzzle = max(
        (one for one in puzzles if one.theme == "nil" and one.hand().progress.tricks),
        key=lambda one: min(one.losses.values()),
    )
    page = visit(f"/puzzles/{puzzle.id}")
    note = page.get_by_role("region", name="The puzzle")
    expect(note).to_contain_text(puzzle.question)
    button(page, "Play so far").click()
    tricks = page.get_by_role("table", name="The tricks").get_by_role("rowheader")
    expect(tricks).to_have_count(len(puzzle.hand().progress.tricks))
    look(page, "so-far")
    page.keyboard.press("Escape")

    page.click(f'[data-card="{next(iter(puzzle.losses))}"]')
    expect(note).to_contain_text("Not the best")
    expect(note).to_contain_text("after the best choice")
    expect(page.get_by_role("button", name=re.compile("^Play the"))).to_have_count(0)
    page.press(f'[data-card="{puzzle.best}"]', "Enter")
    expect(note).to_contain_text("Solved")
    expect(link(page, "Next puzzle")).to_be_focused()
    look(page, "puzzle", busy=True)

    bidding = next(one for one in puzzles if one.theme == "bidding")
    go(page, f"/puzzles/{bidding.id}")
    expect(note).to_contain_text(bidding.question)
    answer_bid = page.locator(
        f'input[name="bid"][value="{max(bidding.losses, key=bidding.losses.get)}"]'
    )
    answer_bid.press("Space")
    answer_bid.press("Enter")
    expect(note).to_contain_text("Not the best")
    look(page, "puzzle-bid", busy=True)
    button(page, "Show the answer").click()
    expect(note).to_contain_text("The answer is")
    button(page, "Show me").click()
    expect(page.get_by_role("dialog", name="An example")).to_contain_text("not the real deal")
    expect(page.get_by_role("table", name="The tricks").get_by_role("rowheader")).to_have_count(13)
    look(page, "example", busy=True)
    page.keyboard.press("Escape")

    link(page, "All puzzles").click()
    expect(page.get_by_text(f"1 of {len(puzzles)} solved")).to_be_visible()
    expect(link(page, re.compile(", missed$"))).to_have_count(1)
    look(page, "puzzles", busy=True)
