"""The daily deal."""

import re
from datetime import date

from playwright.sync_api import expect

from spades.coach.daily import SEAT, daily_game
from tests.browser.driver import asked, button, held, play_until
from tests.browser.games import link

STOP_THE_CALENDAR = """() => {
  Date = class extends Date {
    constructor(time = "2026-02-28T12:00Z") {
      super(time);
    }
  };
}"""
PLAY_TO_THE_END = """(code) => new Promise((done) => {
  const socket = new WebSocket(`ws://${location.host}/api/tables/${code}/socket`);
  let answered;
  socket.onmessage = ({ data }) => {
    const { type, state, game, coach } = JSON.parse(data);
    if (type !== "snapshot" || state === answered) return;
    if (coach.finished) return done(socket.close());
    const action = game.you.legal.includes(3) ? 3 : game.you.legal[0];
    if (action === undefined && game.hand.phase !== "over") return;
    answered = state;
    const move = action === undefined ? { type: "ready" } : { type: "act", action };
    socket.send(JSON.stringify({ ...move, state }));
  };
})"""
"""Plays the other hands with no table on show, which is several times as quick."""


def test_the_daily_is_played_against_par_shared_ranked_and_practised(visit, look):
    page = visit(timezone_id="Pacific/Kiritimati")
    page.evaluate("Object.defineProperty(navigator, 'clipboard', { value: undefined })")
    page.evaluate("addEventListener('copy', () => (window.copied = String(getSelection())))")
    page.evaluate(STOP_THE_CALENDAR)
    today = date(2026, 3, 1)  # Kiritimati is 14 hours ahead.
    link(page, "Daily deal").click()
    expect(button(page, "Play")).to_be_visible()
    look(page, "daily")
    button(page, "Play").click()
    assert asked(page) == "bid"
    assert set(held(page)) == set(daily_game(today).hand.cards_of(SEAT))
    expect(page.get_by_role("button", name=re.compile("Hint|Undo|Bid helper"))).to_have_count(0)

    play_until(page, "summary")
    link(page, "Review this hand").click()
    link(page, "Back to the table").click()
    expect(button(page, "Next hand")).to_be_visible()
    code = page.url.rpartition("/")[2]
    link(page, "Review this hand").click()
    page.evaluate(PLAY_TO_THE_END, code)
    link(page, "Back to the table").click()
    expect(link(page, "See your result")).to_be_visible()
    score = page.locator(".scores .score").first.inner_text()
    look(page, "daily-over")
    link(page, "See your result").click()

    expect(page.get_by_role("table", name="Hand by hand")).to_be_visible()
    expect(page.locator("dd").first).to_have_text(score)
    expect(page.locator("dd").nth(3)).to_have_text("1")
    expect(page.locator('[aria-current="date"]')).to_have_accessible_name(re.compile("par$"))
    button(page, "Copy to share").click()
    copied = page.evaluate("window.copied").strip()
    assert re.fullmatch(f"Spades daily {today} [🟩🟨🟥]+ (.\\d+ against|level with) par", copied)
    look(page, "daily-result", busy=True)
    page.get_by_label("Your name in the ranking").fill("<b>Ann")
    button(page, "Save").click()
    expect(page.get_by_role("listitem").filter(has_text="<b>Ann (you)")).to_contain_text(score)

    button(page, "Practise").click()
    expect(button(page, "Hint")).to_be_enabled()


def test_a_past_day_opens_from_the_calendar_and_one_to_come_does_not(visit):
    page = visit("/daily/2024-03-01")
    button(page, "Month before").click()
    link(page, "29 February 2024").click()
    expect(page.get_by_role("heading", name="29 February 2024")).to_be_visible()
    expect(page.get_by_text("adds nothing to a streak")).to_be_visible()
    page.evaluate("location.hash = '/daily/2999-01-01'")
    expect(page.get_by_role("alert")).to_contain_text("no deal to play")
    expect(button(page, "Month after")).to_be_disabled()
