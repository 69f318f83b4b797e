"""Hands as columns and forums print them."""

import pytest

from spades import CLASSIC, PRESETS, Choice, Seat, SpadesError, Standing, format_hand
from spades.coach.hand_reading import read_hands
from spades.coach.position_reading import read_entry
from spades.rules.progress import Progress

DEAL = {"N": "87.Q76.QJ852.A53", "E": "JT9652.K543.763.", "S": "A4.AJ8.KT4.J9874"}
DEAL["W"] = "KQ3.T92.A9.KQT62"
DIAGRAM = """Hand of the week. Dealer: North
            North
            ♠ 8 7
            ♥ Q 7 6
            ♦ Q J 8 5 2
            ♣ A 5 3
West                    East
♠ K Q 3                 ♠ J 10 9 6 5 2
♥ 10 9 2                ♥ K 5 4 3
♦ A 9                   ♦ 7 6 3
♣ K Q 10 6 2            ♣ void
            South (you)
            ♠ A 4
            ♥ A J 8
            ♦ K 10 4
            ♣ J 9 8 7 4

West  North  East  South
4     2      3     3
"""


def read(text, rules=CLASSIC):
    return {s: format_hand(c) for s, c in read_hands(rules, {Seat.SOUTH: text}).cards.items()}


def entered(text, bids="3 3 3 3", plays="", dealer=Seat.SOUTH):
    start = Progress(CLASSIC, Standing.opening(CLASSIC), dealer)
    return read_entry(start, {Seat.SOUTH: text}, bids, plays)


@pytest.mark.parametrize(
    "text",
    [
        "♠K 9 5 ♥void ♦Q 10 8 6 4 2 ♣A 7 3 2",
        "Spades: K95 Hearts: None Diamonds: QT8642 Clubs: A732",
        "K95.Void.QT8642.A732",
        "K95 none QT8642 A732",
    ],
)
def test_a_void_may_be_named(text):
    assert read(text) == {"S": "K95..QT8642.A732"}


@pytest.mark.parametrize(
    "text",
    [
        DIAGRAM,
        "\ufeff" + DIAGRAM.lower().replace("\n", "\r\n"),
        DIAGRAM.translate(str.maketrans("♠♥♦♣", "SHDC")),
        DIAGRAM.translate(str.maketrans("", "", "♠♥♦♣")),
        " ".join(DIAGRAM.split()[:-8]),
        "\n".join(f"{Seat(seat).label}: {hand}" for seat, hand in DEAL.items()),
        "N:" + " ".join(DEAL.values()),
    ],
    ids=["pips", "windows", "letters", "bare", "one-line", "a-line-each", "pbn"],
)
def test_a_diagram_gives_all_four_hands(text):
    assert read(text) == DEAL


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (DIAGRAM.replace("♣ void", ""), "West and East each need a ♣"),
        (DIAGRAM.replace("South (you)", "North"), "North has two hands"),
        (DIAGRAM.replace("♠ A 4", "♠ A 8"), "North has the 8♠ too"),
        ("North and South", "write each hand under its seat's name"),
        ("xxxxxxxxxx.x.x.x", "more x's in spades than small cards"),
    ],
)
def test_a_faulty_diagram_names_its_fault(text, fault):
    with pytest.raises(SpadesError, match=fault):
        read(text)


def test_small_cards_are_the_lowest_and_are_named():
    assert read("♠KJxx ♥Axx ♦xx ♣Qxxx") == {"S": "KJ32.A32.32.Q432"}
    assert read("KJxx.Axx.xx.Qxxx", PRESETS["kitchen-table"]) == {"S": "KJ43.A43.43.Q543"}
    assert entered("KJxx.Axx.xx.Qxxx").assumptions() == [
        "South's small cards are taken to be 3♠ 2♠ 3♥ 2♥ 3♦ 2♦ 4♣ 3♣ 2♣."
    ]


def test_small_cards_fit_the_play_and_the_other_hands():
    position = entered("KJxx.Axx.xx.Qxxx", plays="H2 H3 HK H9")
    assert format_hand(position.hands[Seat.SOUTH]) == "KJ32.A4.32.Q432"
    assert read("North: Axx... South: K4xx...") == {"N": "A65...", "S": "K432..."}


def test_double_nil_is_blind_nil():
    assert entered("KJxx.Axx.xx.Qxxx", "Double Nil, 3").progress.calls == (Choice.BLIND, 3)


def test_a_spade_led_too_early_is_assumed_to_be_forced_until_it_cannot_be():
    no_spades = ".AQ84.K953.J6432"
    (said,) = entered(no_spades, plays="S2 H2 H3").assumptions()
    assert said.startswith("West led a spade before spades were broken, so is taken to hold only")
    with pytest.raises(SpadesError, match=r"West led a spade before .* house rule “spade_leads”"):
        entered(no_spades, plays="S2 S5")
