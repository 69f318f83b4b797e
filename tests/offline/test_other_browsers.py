"""A shorter pass in Firefox and WebKit, against a server and against the offline app."""

import pytest

from spades.bots.bench import bench
from tests.browser.driver import CARDS, HURRY, LEGAL_CARDS
from tests.live_server import LiveServer
from tests.offline.other_browsers import firefox, webkit
from tests.offline.scripts import AUTOPLAY, READY, STEP, choices

ONE_HAND = choices({"target": 100, "hand_limit": 1}, partner="expert")
HELD = f"[...document.querySelectorAll('{CARDS}')].map((card) => card.dataset.card)"
NOTE_FAULTS = """(window.faults = []),
  ["error", "unhandledrejection"].map((kind) =>
    addEventListener(kind, (event) => faults.push(String(event.message ?? event.reason))))"""


@pytest.fixture(scope="module", params=[firefox, webkit], ids=lambda start: start.__name__)
def other(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile")) as browser:
        yield browser


def shows(browser, text):
    browser.until(f"document.body?.innerText.includes({text!r})")


def press(browser, name):
    all_of = "[...document.querySelectorAll('a, button')]"
    browser.until(
        f"{all_of}.filter((e) => e.innerText.startsWith({name!r})).map((e) => !e.click())[0]"
    )


def reopen(browser, url):
    browser.go("about:blank")
    browser.go(url)
    browser.run(f"(() => {{ {HURRY}; {NOTE_FAULTS} }})()")


def play_with_a_reload(browser, url):
    browser.run(f"(() => {{ localStorage.clear(); {ONE_HAND} }})()")
    reopen(browser, url)
    press(browser, "New game")
    my_turn = f"!!document.querySelector('{LEGAL_CARDS}')"
    browser.until(f"{HELD}.length === 11 ? {my_turn} : void ({STEP})()")
    cards = browser.run(HELD)

    reopen(browser, url)
    press(browser, "Continue")
    browser.until(my_turn)
    assert browser.run(HELD) == cards
    browser.run(f"({AUTOPLAY})()")
    press(browser, "Review the game")
    shows(browser, "Luck and skill")
    assert browser.run("faults") == []


def test_a_game_on_a_server(other, tmp_path):
    with LiveServer(tmp_path) as server:
        other.go(server.url)
        shows(other, "New game")
        play_with_a_reload(other, server.url)


def test_a_game_offline_with_the_native_signature(other, host):
    other.go(host.url)
    shows(other, READY)
    host.stop()
    play_with_a_reload(other, host.url)
    other.run("location.hash = '/check'")
    press(other, "Start the check")
    report = other.until("document.querySelector('textarea')?.value")
    trampoline = "JavaScript" if "AppleWebKit" in report else "WebAssembly"
    assert f"From its image, with the {trampoline} trampoline" in report, report
    assert f"Signature {bench().signature}, as on a computer" in report, report
