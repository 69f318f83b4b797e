import json
from random import Random

import pytest

from spades import Phase, preset
from spades.bots import CountingBot
from spades.bots.protocol import action_from_reply, answer, request_from_view
from spades.bots.protocol_reading import action_to_json, read_request
from tests.support import random_rules, random_states

HAND = ["SA", "S9", "S4", "HK", "H8", "DA", "D7", "D3", "CQ", "CT", "C6", "C5", "C2"]
REQUEST = {
    "ask": "play",
    "seat": "S",
    "dealer": "N",
    "hand": HAND,
    "bids": {"E": 3, "S": 3, "W": 2, "N": 3},
    "plays": ["H3"],
    "scores": {"NS": 0, "EW": 0},
    "bags": {"NS": 0, "EW": 0},
    "target": 500,
    "legal": ["HK", "H8"],
    "seed": 7,
}
FIRST_BID = {"ask": "bid", "dealer": "E", "bids": {}, "plays": [], "legal": list(range(14))}


def reply(changes, **options):
    return answer(CountingBot(), json.dumps(REQUEST | changes).encode(), **options)


def test_each_classic_ask_gets_its_kind_of_answer():
    assert reply({}) == {"action": "H8"}
    assert reply(FIRST_BID) == {"action": 3}
    blind = FIRST_BID | {"ask": "blind", "hand": [], "legal": [False, True]}
    assert json.dumps(reply(blind)) == '{"action": false}'


def test_letter_case_tens_and_decimal_points_do_not_matter():
    hand = [card.lower().replace("t", "10") for card in HAND]
    changes = {"ask": " Play", "seat": "south", "hand": hand, "legal": ["h8", "kh"], "seed": 7.0}
    assert reply(changes) == {"action": "H8"}


def test_rules_in_a_request_come_before_the_engines_own():
    whiz = FIRST_BID | {"legal": [0, 3]}
    assert reply(whiz, rules=preset("whiz")) == {"action": 3}
    assert reply(whiz | {"rules": "Whiz"}, rules=preset("solo")) == {"action": 3}


def test_a_view_survives_the_protocol_in_every_phase_under_random_rules():
    rng, phases = Random(3), set()
    for _ in range(25):
        for game in random_states(random_rules(rng, hand_limit=2), rng):
            if game.turn and (game.phase is not Phase.PLAY or rng.random() < 0.25):
                view = game.view(game.turn)
                phases.add(view.phase)
                request = json.loads(json.dumps(request_from_view(view, 5)))
                assert read_request(request) == (view, 5)
                action = rng.choice(view.legal_actions)
                assert action_from_reply(view, {"action": action_to_json(action)}) is action
    assert phases == set(Phase) - {Phase.OVER}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"ask": "dance"}, "ask: 'dance' is not one of"),
        ({"hand": None}, "hand: the field is missing"),
        ({"hand": "SA"}, "hand: 'SA' is not a list"),
        ({"hand": HAND[1:]}, "hand: this position needs 13 cards, not 12"),
        ({"hand": ["BJ", *HAND[1:]]}, "hand: BJ is not in this deck"),
        ({"plays": ["HK"]}, "HK appears twice"),
        ({"plays": ["D2"]}, "the legal actions are"),
        ({"seat": "W"}, "This position asks S for 'play', not W"),
        ({"bids": {"E": 3, "S": 3}}, "cannot be played before every seat has bid"),
        ({"bids": {"E": 3, "W": 3}, "plays": []}, "South: The bid is missing"),
        ({"bids": {"E": 14, "S": 3, "W": 2, "N": 3}}, "East: A bid is a number from 0 to 13"),
        ({"bids": {"E": True, "S": 3, "W": 2, "N": 3}}, "bids: True is not a whole number"),
        ({"scores": {"NS": 0}}, "scores: give one number for each of NS, EW"),
        ({"scores": {"NS": 510, "EW": 0}}, "The game is over"),
        ({"bags": {"NS": 10, "EW": 0}}, "NS cannot carry 10 bags"),
        ({"target": 5}, "target: 5 is not"),
        ({"legal": ["HK", "H8", "SA"]}, 'the legal actions are ["HK", "H8"]'),
        ({"seed": "7"}, "seed: '7' is not a whole number"),
        ({"hand_number": 0}, "hands are numbered from 1"),
        ({"passed": ["SK"]}, "passed: this position needs 0 cards"),
        ({"rules": {"nil": 3}}, "rules: nil: 3 is not"),
        ({"rules": "mirror", "bids": {"E": 3, "S": 5, "W": 2, "N": 3}}, "you hold 3 spades"),
        (FIRST_BID | {"ask": "blind"}, "hand: this position needs 0 cards"),
        (
            {"plays": ["H3", "C2", "H4", "HA", "D2", "D4"], "hand": HAND[:-1]},
            "South could not have played C2. You must follow hearts",
        ),
        (
            {"plays": ["H3", "H8", "H4", "C3", "H5"], "hand": [c for c in HAND if c != "H8"]},
            "This position asks W",
        ),
        (
            {
                "dealer": "E",
                "plays": ["HK", "C3", "C4", "C7"],
                "hand": [card for card in HAND if card != "HK"],
            },
            "no deal of the unseen cards fits",
        ),
    ],
)
def test_an_unreadable_or_impossible_request_gets_the_reason(changes, message):
    assert message in reply(changes)["error"]


@pytest.mark.parametrize(
    "line", [b"", b"hello", b"[1]", b"\xff\xfe\x00", b"[" * 50_000, b" " * 70_000], ids=len
)
def test_a_line_that_is_no_request_gets_an_error(line):
    assert list(answer(CountingBot(), line)) == ["error"]


def test_no_value_in_any_field_crashes_the_engine():
    oddities = [None, True, -1, 1.5, 10**30, "", "x", [], [[]], [None], {}, {"N": []}]
    for name in [*REQUEST, "rules", "hand_number", "passed", "received", "discards", "offered"]:
        for value in oddities:
            result = reply({name: value})
            assert result == {"action": "H8"} or list(result) == ["error"]
