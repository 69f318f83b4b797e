from dataclasses import replace
from random import Random

import pytest

from spades import CLASSIC, PRESETS, Choice, Phase, Seat, format_hand, parse_hand
from spades.coach.hand_reading import read_hands
from spades.coach.position_reading import read_position
from spades.rules.progress import Progress
from tests.coach.positions import played_states
from tests.support import random_rules

SOUTH = {"S": "A94.K8.A73.QT652"}
ALL = SOUTH | {"W": "KQJ.AQJ.KQJ.AKJ9", "N": "T87.T97.T98.8743", "E": "6532.65432.6542."}


def test_a_position_is_stepped_on_with_only_your_own_cards(ann):
    empty = ann.call("read_board")
    assert (len(empty["deck"]), empty["fault"]) == (52, "Enter your own cards, or everyone's")
    entry = {"hands": SOUTH, "dealer": "S", "bids": "3, Nil, 4, 3", "plays": "3h"}
    state = ann.call("read_board", **entry)["state"]
    assert (state["turn"], state["bids_text"], state["plays_text"]) == ("N", "3 0 4 3", "H3")
    assert len(state["possible"]) == 52 - 13 - 1
    assert "their cards are not given" in ann.refusal("analyse_board", **entry)["message"]
    entry["plays"] = "H3 H7 H9"
    assert {one["action"] for one in ann.call("analyse_board", **entry)["options"]} == {"HK", "H8"}
    example = ann.call("show_board_example", position=entry, action="H8")
    assert [line["tricks"][0]["cards"][:3] for line in example["lines"]] == [["H3", "H7", "H9"]] * 2
    assert ann.outcome("show_board_example", position=entry, action="SA") == "illegal"


def test_the_other_hands_do_not_change_the_advice(ann):
    entry = {"dealer": "S", "bids": "3 0 4 3", "plays": "HA H7 H2"}
    assert ann.call("analyse_board", hands=ALL, **entry) == ann.call(
        "analyse_board", hands=SOUTH, **entry
    )


def test_two_players_are_advised_once_their_discards_are_given(ann):
    entry = {
        "rules": {"preset": "1v1"},
        "hands": SOUTH,
        "dealer": "S",
        "bids": "5 5",
        "plays": "H2",
    }
    assert "discarded in the draw" in ann.refusal("analyse_board", **entry)["message"]
    assert "is in play" in ann.call("read_board", **entry, discards=SOUTH)["fault"]
    assert ann.call("analyse_board", **entry, discards={"S": ALL["W"]})["action"] in ("HK", "H8")


def test_a_hand_may_leave_out_the_cards_that_it_has_played(ann):
    entry = {"bids": "3 3 3 3", "plays": "DA D2 D4 D5"}
    whole, rest = (
        ann.call("read_board", hands={"S": cards}, **entry)["state"]
        for cards in (SOUTH["S"], "sa s9 s4 hk h8 d7 d3 cq c10 c6 c5 c2")
    )
    assert whole == rest is not None


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff a94 . k8 . a73 . q10652\r\n",
        "A94 K8 A73 QT652",
        "A94/K8/A73/Q10652",
        "♠️ A 9 4  ♥️ K 8  ♦️ A 7 3  ♣️ Q 10 6 5 2",
        "S:A94 H:K8 C:QT652 D:A73",
        "Spades: A, 9, 4\nHearts: K, 8\nDiamonds: A, 7, 3\nClubs: Q, 10, 6, 5, 2",
        "A♠ 9♠ 4♠ K♥ 8♥ A♦ 7♦ 3♦ Q♣ 10♣ 6♣ 5♣ 2♣",
        "♠A ♠9 ♠4 ♥K ♥8 ♦A ♦7 ♦3 ♣Q ♣10 ♣6 ♣5 ♣2",
    ],
)
def test_a_hand_is_read_as_people_write_it(typed):
    assert read_hands(CLASSIC, {Seat.SOUTH: typed}).cards == {"S": parse_hand(SOUTH["S"])}


@pytest.mark.parametrize("typed", ["BLA94 — A73 QT653", "♠BLA94 ♥— ♦A73 ♣QT653"])
def test_a_typed_hand_may_have_jokers_and_a_void(typed):
    (cards,) = read_hands(PRESETS["cookout"], {Seat.SOUTH: typed}).cards.values()
    assert format_hand(cards) == "BLA94..A73.QT653"


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ({"hands": ALL | {"E": "A532.65432.6542."}}, "South has the A♠ too"),
        ({"hands": {"S": "B94.K8.A73.QT652"}}, "the big joker is not in this deck"),
        ({"plays": "DA D2 D2"}, "Trick 1: North cannot play the 2♦. It has been played already"),
        ({"plays": "SA"}, "Spades are not broken, and South cannot hold only spades"),
        ({"plays": "S2", "dealer": "S"}, "West cannot hold only spades. To allow that lead"),
        ({"plays": "DA H2 D4 D5 D3 D6"}, "The earlier play shows that West has no diamonds"),
        ({"plays": "DA H2 H3 H4"}, "East cannot play the 4♥. No deal of the other cards fits"),
        ({"hands": ALL, "plays": "DA HA"}, "You must follow diamonds"),
        ({"bids": "3 3 3 3 3"}, "no place for a bid"),
        ({"rules": {"preset": "1v1"}, "dealer": "E"}, "no East seat"),
        (
            {"rules": {"first_trick": "low-club-leads"}, "hands": {"W": ALL["W"]}},
            "Say who holds the 2♣",
        ),
        (
            {"rules": {"first_trick": "low-club-leads"}, "hands": {"W": ALL["W"]}, "leader": "W"},
            "West does not hold the 2♣",
        ),
    ],
)
def test_an_impossible_position_names_its_fault(ann, entry, fault):
    board = ann.call("read_board", **{"hands": SOUTH, "bids": "3 3 3 3"} | entry)
    assert fault in board["fault"]
    assert board["state"] is None


@pytest.mark.parametrize("seed", range(12))
def test_any_real_hand_can_be_entered_from_one_seat_or_from_all(seed):
    rng = Random(seed)
    rules = random_rules(rng, throw_in=False)
    states = [one for one in played_states(rules, rng) if one.progress.phase is Phase.PLAY]
    first, hand = states[0], rng.choice(states)
    progress, turn = hand.progress, hand.progress.turn
    said = [b for n, b in enumerate(progress.calls) if n < 2 or b is not Choice.BLIND_BID]
    entry = " ".join(map(str, said)), " ".join(progress.plays), progress.opener
    start = Progress(rules, progress.standing, progress.dealer)
    for seats in ([turn], rules.seats):
        hands = {seat: first.cards_of(seat) for seat in seats}
        real = replace(hand.view(turn), passed=(), received=())
        discards = {turn: real.discards} if real.discards else {}
        assert read_position(start, hands, *entry).with_discards(discards).view() == real
