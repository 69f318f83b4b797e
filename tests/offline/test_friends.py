"""Tables hosted by a phone, with the meeting point and the relay on loopback."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from spades.offline.meeting import read_meeting
from tests.browser.driver import HURRY, assert_accessible, button
from tests.offline import meeting
from tests.offline.friends import (
    ON_LOOPBACK,
    PLAY_TO,
    TAP,
    TO_THE_END,
    assert_nothing_hidden,
    finished_game,
    keep_to_loopback,
    kill,
    make_table,
    sit,
    survive_kills,
)
from tests.offline.other_browsers import firefox
from tests.offline.scripts import READY, WATCH, call, choices
from tests.tabs import QUICK_BOTS

ONE_HAND = {"target": 100, "hand_limit": 1}
ONLY_RELAYED = """(tag) => {
  const retag = () => (document.querySelector("[name=spades-meeting]").outerHTML = tag);
  document.addEventListener("readystatechange", retag, { once: true });
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(given) { super({ ...given, iceTransportPolicy: "relay" }) }
  };
}"""
"""As if the site named a relay, and this network allowed no other way."""
IMPOSTOR = """([address, port, answer]) => new Promise((resolve) => {
  window.told = [];
  const peer = new Peer(address, { host: "127.0.0.1", port, config: { iceServers: [] } });
  peer.on("open", resolve).on("connection", (link) => link.on("data", (data) => {
    told.push(new TextDecoder().decode(data));
    link.send(new TextEncoder().encode(`\\0${answer}`));
  }));
})"""
"""Takes an address, and answers with what the true host once said."""


@pytest.fixture
def meeting_log(site, tmp_path):
    with meeting.meeting_point(site, tmp_path) as log:
        yield log


@pytest.fixture
def open_page(new_phone):
    def open_page(*scripts, **setup):
        context = new_phone(**setup)
        keep_to_loopback(context)
        context.add_init_script("".join(scripts))
        return context.new_page()

    return open_page


def sit_in_firefox(browser, host, link):
    browser.go(f"{host.url}icon.svg")
    browser.run(f"(() => {{ {choices()} }})()")
    # A table that nobody hosts gives a page, in which to put the scripts before the true link.
    browser.go(f"{host.url}#/t/{'A' * 12}")
    browser.run(f"(() => {{ {HURRY} {WATCH} {ON_LOOPBACK} {TAP} location = '{link}' }})()")
    browser.until("!!document.querySelector('input')")
    browser.run("""(() => {
      const field = Object.assign(document.querySelector("input"), { value: "Di" });
      field.dispatchEvent(new Event("input"));
      document.querySelector("button.chair").click();
    })()""")


def test_four_browsers_play_classic_and_the_cookout(site, host, open_page, meeting_log, tmp_path):
    ann, ben, cy = open_page(rules=ONE_HAND), open_page(TAP), open_page(TAP)
    ann.goto(host.url)
    expect(ann.get_by_text(READY)).to_be_visible()
    assert "Client" not in meeting_log.read_text()
    link = make_table(ann)
    assert_accessible(ann)
    host.sent.clear()

    ben.goto(link)
    sit(ben, "<b>Ben</b>", "West")
    expect(ann.get_by_text("<b>Ben</b>").first).to_be_visible()
    (tmp_path / "firefox").mkdir()
    with meeting.relay(tmp_path) as turn, firefox(tmp_path / "firefox") as di:
        tag = read_meeting(f"http://127.0.0.1:{meeting.port_of(site)}", [turn]).tag
        cy.add_init_script(f"({ONLY_RELAYED})({json.dumps(tag)})")
        cy.goto(link)
        sit(cy, "Cy", "North")
        sit_in_firefox(di, host, link)
        ann.wait_for_function("() => latest.people.length === 4")

        button(ann, "Start the game").click()
        for one in (ann, ben, cy):
            one.evaluate(PLAY_TO, TO_THE_END)
        di.run(f"({PLAY_TO})({TO_THE_END})")
        games = [finished_game(ann)]
        cookout = {"type": "configure", "rules": {"preset": "cookout"} | ONE_HAND, **QUICK_BOTS}
        ann.evaluate(
            "([code, text]) => app('follow', -1, code).then(() => app('send', -1, text))",
            [ann.evaluate("latest.code"), json.dumps(cookout | {"turn_seconds": None})],
        )
        expect(ben.get_by_text("New rules").first).to_be_visible()
        for one in (ben, cy, ann):
            button(one, "Play again").click()
        button(ann, "Start now").click()
        ann.wait_for_function("() => latest.game.number === 2")
        games.append(finished_game(ann))
        assert games[1].rules.team_bidding
        di.until("latest.game.number === 2 && latest.game.winner")
        assert assert_nothing_hidden(di.run("heard"), games, "E") > 100
        for seat, guest in (("W", ben), ("N", cy)):
            expect(guest.get_by_role("link", name="Review the game")).to_be_visible()
            assert assert_nothing_hidden(guest.evaluate("heard"), games, seat) > 100
    assert not [name for name, _ in host.sent if name.startswith("python/")]

    ben.get_by_role("link", name="Review the game").click()
    expect(ben.get_by_text("Luck and skill")).to_be_visible()
    ben.evaluate("location.hash = '/friends'")
    ben.get_by_label("Table code").fill(link[-12:].lower())
    button(ben, "Join").click()
    button(ben, "Check the deals").click()
    expect(ben.get_by_text("Every deal matches")).to_be_visible()
    ben.evaluate("location.hash = '/history'")
    expect(ben.get_by_text("Imported")).to_have_count(2)
    assert [game["seat"] for game in call(ben, "list_games")["games"]] == ["W", "W"]


def test_a_game_outlasts_kills_a_rogue_guest_and_an_impostor(site, host, open_page, meeting_log):
    ann, ben, eve = open_page(rules={"hand_limit": 1}), open_page(TAP), open_page(TAP)
    ann.goto(host.url)
    link = make_table(ann)
    for page, name, seat in ((ben, "Ben", "West"), (eve, "Eve", "North")):
        page.goto(link)
        sit(page, name, seat)
    button(ann, "Start the game").click()
    ann.wait_for_function("() => latest.game && latest.game.hand.turn !== 'E'")
    before = ann.evaluate("latest")

    backup = {"type": "call", "id": 99, "name": "export_backup", "arguments": {}}
    for text, answer in (json.dumps(backup), "A guest cannot do that"), ("nonsense", "is not JSON"):
        eve.evaluate("(text) => say(text)", text)
        eve.wait_for_function("(words) => heard.some((text) => text.includes(words))", arg=answer)
    eve.evaluate("""() => { for (let sent = 0; sent < 1500; sent++) say('{"type": "ping"}') }""")
    eve.wait_for_function("() => heard.some((text) => text.includes('slow down'))")

    address = re.search(r"Client connected: (\S+)", meeting_log.read_text())[1]
    context, url = ann.context, ann.url
    kill(ann)
    expect(ben.get_by_text("Waiting for Ann’s phone")).to_be_visible()
    impostor = open_page()
    impostor.goto(f"{host.url}licences.txt")
    impostor.add_script_tag(path=meeting.MODULES / "peerjs/dist/peerjs.min.js")
    impostor.evaluate(IMPOSTOR, [address, meeting.port_of(site), ben.evaluate("heard[0]")])
    expect(ben.get_by_text("not Ann’s phone")).to_be_visible()
    ann = context.new_page()
    ann.goto(url)
    expect(ann.get_by_text("another page holds")).to_be_visible()
    told = [text for text in impostor.evaluate("told") if text != "\x02"]
    assert {tuple(json.loads(text[1:])) for text in told} == {("knock", "protocol")}
    impostor.close()
    ann.wait_for_function("() => latest.people.every((one) => !one.away)")
    assert ann.evaluate("latest") == before

    survive_kills([ann, ben, eve], [1, 0, 2, 1], Random(1), lambda _: None)
