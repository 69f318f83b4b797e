"""A host and its guests in browsers, for the tests and for the benchmark."""

import json
from collections.abc import Callable
from contextlib import suppress
from random import Random
from time import perf_counter
from typing import Any

from playwright.sync_api import BrowserContext, Error, Page, expect

from spades import Game, read_record
from tests.app.guests.support import in_full
from tests.app.tables.test_secrecy import cards_in, hands_by_position, known_to, position_of
from tests.browser.driver import button
from tests.offline.scripts import STEP, call

ON_LOOPBACK = """{
  const add = RTCPeerConnection.prototype.addIceCandidate;
  RTCPeerConnection.prototype.addIceCandidate = async function (found) {
    if (found.candidate.includes(" 127.0.0.1 ")) return add.call(this, found);
  };
}"""
"""Ignores the machine's other addresses."""

TAP = """{
  window.heard = [];
  const listen = RTCDataChannel.prototype.addEventListener;
  RTCDataChannel.prototype.addEventListener = function (...given) {
    window.channel = this;
    let pieces = [];
    if (given[0] === "message") listen.call(this, "message", ({ data }) => {
      const [mark, ...piece] = new Uint8Array(data);
      pieces = pieces.concat(piece);
      if (mark) return;
      heard.push(new TextDecoder().decode(Uint8Array.from(pieces.splice(0))));
      const frame = Object.assign({}, JSON.parse(heard.at(-1)));
      if (frame.type !== "update") return;
      window.latest = { ...latest, ...frame, game: { ...latest.game, ...frame.game } };
      window.onsnapshot?.(latest);
    });
    return listen.apply(this, given);
  };
  window.say = (text) => channel.send(new TextEncoder().encode(`\\0${text}`));
}"""
"""For a guest: keeps every text that arrives in `heard`, and `latest` up to date."""

PLAY_TO = f"""(state) => {{
  clearInterval(window.playing);
  window.playing = setInterval(() => window.latest?.state < state && ({STEP})(), 60);
}}"""
TO_THE_END = 10**6


def keep_to_loopback(context: BrowserContext) -> None:
    """Chromium offers loopback only to a page that may use the microphone."""
    context.grant_permissions(["microphone"])
    context.add_init_script(ON_LOOPBACK)


def make_table(page: Page) -> str:
    """From the host's Home to its lobby. Returns the link."""
    page.get_by_role("link", name="Play with friends").click()
    page.get_by_label("Your name").fill("Ann")
    button(page, "Make a table").click()
    return page.get_by_label("Link to this table").input_value()


def sit(page: Page, name: str, seat: str) -> None:
    """From a table's door to a seat."""
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name=f"Sit {seat}").click()
    expect(page.get_by_text("Waiting for Ann to start")).to_be_visible()


def finished_game(host: Page) -> Game:
    """Waits for the end of the game at the host's table."""
    host.wait_for_function("() => window.latest?.game?.winner", polling=100)
    record = call(host, "export_table", code=host.evaluate("latest.code"))
    return read_record(record["text"]).game


def assert_nothing_hidden(heard: list[str], games: list[Game], seat: str) -> int:
    """Check each text that a guest was sent. Returns how many showed a game under way."""
    positions, table, checked = [hands_by_position(game) for game in games], None, 0
    for text in heard:
        frame, known, ended = json.loads(text), set(), 0
        if frame.get("type") in ("snapshot", "update"):
            table = in_full(frame, table)
        if "presets" in (frame.get("reply") or {}):
            continue  # The catalogue is the same for everyone, and its rules name cards.
        if shown := table and table["game"]:
            ended = shown["number"] - (not shown["winner"])
            if shown["winner"]:
                known = set(games[ended - 1].rules.pack.cards)
            elif (played := frame.get("reply") or {}).keys() == {"number", "text"}:
                # An ended game's record may arrive after the next game has begun.
                assert read_record(played["text"]).game in games[:ended]
                continue
            elif frame.get("type") in ("snapshot", "update"):
                hand = positions[ended][position_of(shown["hand"])]
                known, checked = known_to(hand, seat, offered_blind=False), checked + 1
        assert cards_in(text) <= known, text
        assert not any(game.seed in text for game in games[ended:])
    return checked


def kill(page: Page) -> None:
    """End a page's process, so that it says no goodbye."""
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")
    page.close()


def survive_kills(
    pages: list[Page], victims: list[int], rng: Random, on_kill: Callable[[int], None]
) -> list[float]:
    """Play a game, kill a page every few cards, and open it again. The host is the first.

    Fails if anything that any page was sent is lost. Returns the seconds that each return took.
    """
    shown: list[dict[str, Any]] = []
    urls, returns = [page.url for page in pages], []
    report = "window.onsnapshot = (one) => (window.first ??= one, report(one.state, one.game))"
    for page in pages:
        page.context.expose_function("report", lambda at, game: shown.append(game | {"state": at}))
        page.context.add_init_script(report)
        page.evaluate(f"() => {{ {report} }}")

    for victim in victims:
        state = max(page.evaluate("latest.state") for page in pages)
        for page in pages:
            page.evaluate(PLAY_TO, state + 5)
        moment = state + rng.randint(1, 3)
        pages[victim].wait_for_function("(state) => latest.state >= state", arg=moment, polling=10)
        pages[victim].wait_for_timeout(rng.uniform(0, 60))
        context = pages[victim].context
        kill(pages[victim])
        on_kill(victim)
        pages[victim] = context.new_page()
        reached, began = max(one["state"] for one in shown), perf_counter()
        pages[victim].goto(urls[victim])
        pages[victim].wait_for_function("() => window.first", polling=50)
        assert pages[victim].evaluate("first.state") >= reached
        assert not pages[victim].evaluate("first.game.winner")
        pages[0].wait_for_function("() => latest.people.every((one) => !one.away)", polling=50)
        returns.append(perf_counter() - began)

    for page in pages:
        page.evaluate(PLAY_TO, TO_THE_END)
    game = finished_game(pages[0])
    for hand in (one["hand"] for one in shown):
        progress = game.hands[hand["number"] - 1].progress
        for trick in filter(None, (hand["trick"], hand["last_trick"])):
            cards, start = [play["card"] for play in trick["plays"]], 4 * (trick["number"] - 1)
            assert list(progress.plays[start : start + len(cards)]) == cards
    return returns
