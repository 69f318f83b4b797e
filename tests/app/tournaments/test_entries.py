"""Lists of pairs, as people keep them."""

import pytest

from spades.app.tournaments.changes import EntryList
from spades.app.tournaments.desk.entries import read_entries
from spades.app.tournaments.tournament import Pair

TWO = [("Ann Lee", "Ben"), ("Cy", "Di O'Neil")]


def read(text, entered=(), single=None, **fields):
    return read_entries(EntryList(text=text, **fields), entered, single)


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee & Ben\nCy&Di O'Neil",
        "\ufeffAnn  Lee AND Ben \r\n\r\nCy and Di O'Neil\r\n",
        "Ann Lee, Ben\rCy,Di O'Neil,,",
        "Ann Lee / Ben\nCy + Di O'Neil",
        "Family Reunion 2027\n\n1. Ann Lee & Ben\n2) Cy & Di O'Neil",
        "Saturday, in the hall\n1 Ann Lee - Ben\n2 Cy - Di O'Neil",
        "Spades & barbecue\nTeams:\n• Ann Lee & Ben (paid)\n- Cy & Di O'Neil",
        "Team 1: Ann Lee and Ben\nThe Aces: Cy & Di O'Neil",
        "#\tPlayer 1\tPlayer 2\n1\tAnn Lee\tBen\n2\tCy\tDi O'Neil\n\t\t",
        "Team\tPlayer\tPartner\tPaid\nAces\tAnn Lee\tBen\tyes\nKings\tCy\tDi O'Neil\tno",
        '"Ann Lee";"Ben";555-0100\n"Cy";"Di O\'Neil";cy@example.com',
        "Friday night\n\nAnn Lee & Ben\nCy & Di O'Neil",
        "Hall A,\nName,Partner\nAnn Lee,Ben\nCy,Di O'Neil",
        "1,Ann Lee & Ben\n2,Cy & Di O'Neil",
        "Ann Lee & Ben\nCy\nDi O'Neil (single)\nben & ann lee",
    ],
)
def test_each_way_of_keeping_a_list_gives_the_same_pairs(text):
    entries = read(text)
    assert (entries.pairs, entries.single) == (TWO, None)
    assert "problem" not in [line.kind for line in entries.lines]


def test_names_keep_their_own_commas_and_ands():
    assert read("Ray Lee, Jr. & Sandy\nAndy and Brandon").pairs == [
        ("Ray Lee, Jr.", "Sandy"),
        ("Andy", "Brandon"),
    ]


def test_a_single_waits_for_the_next_and_an_entered_pair_is_not_entered_again():
    entries = read("Ben & Ann Lee\nDi\nEd", [Pair(players=TWO[0])], "Cy")
    assert (entries.pairs, entries.single) == ([("Cy", "Di")], "Ed")
    assert [line.kind for line in entries.lines] == ["repeat", "single", "single"]


def test_a_line_that_is_unclear_is_named_and_any_line_can_be_read_the_other_way():
    text = "Joy League\nAnn, Ben, Cy\nDi"
    assert [line.kind for line in read(text).lines] == ["skipped", "problem", "single"]
    assert read(text).lines[1].note == "A line needs one name or two, and this has 3"
    assert read(text, flipped=[1, 2]).pairs == [("Joy League", "Di")]
