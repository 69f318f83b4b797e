import json
from datetime import date, timedelta
from hashlib import sha256

import pytest

from spades import CLASSIC, Seat, format_hand
from spades.cli.main import main
from spades.coach.daily import daily_game, share_line, streaks


def test_the_first_deal_of_a_known_date(capsys):
    assert main(["daily", "--date", "2027-01-01", "--show", "--json"]) == 0
    shown = json.loads(capsys.readouterr().out)
    assert shown["date"] == "2027-01-01"
    assert shown["hands"] == {
        "N": "87.Q76.QJ852.A53",
        "E": "JT9652.K543.763.",
        "S": "A4.AJ8.KT4.J9874",
        "W": "KQ3.T92.A9.KQT62",
    }


@pytest.mark.parametrize("day", ["2026-12-31", "2028-02-29"])
def test_any_date_deals_by_the_published_method(day):
    deck = sorted(CLASSIC.pack.cards, key=lambda c: sha256(f"daily/{day}/1/{c}".encode()).digest())
    hand = daily_game(date.fromisoformat(day)).hand
    assert format_hand(hand.cards_of(Seat.SOUTH)) == format_hand(deck[::4])


@pytest.mark.parametrize("typed", [" 2027-1-1 ", "2027/01/01"])
def test_a_date_is_read_as_people_type_it(capsys, typed):
    assert main(["daily", "--date", typed, "--show"]) == 0
    assert "2027-01-01" in capsys.readouterr().out


@pytest.mark.parametrize("typed", ["2027-02-30", "01/02/2027", "1-2-27", "soon", "9" * 30 + "-1-1"])
def test_a_faulty_or_ambiguous_date_is_refused(capsys, typed):
    assert main(["daily", "--date", typed, "--show"]) == 1
    assert "write one like 2027-01-31" in capsys.readouterr().err


@pytest.mark.parametrize("first", ["2027-01-30", "2026-12-30", "2027-02-27", "2028-02-27"])
def test_a_streak_runs_across_the_end_of_a_month(first):
    days = [date.fromisoformat(first) + timedelta(n) for n in range(4)]
    assert streaks(days, days[-1]) == (4, 4)
    assert streaks(days, days[-1] + timedelta(1)) == (4, 4)
    assert streaks(days, days[-1] + timedelta(2)) == (0, 4)
    assert streaks([*days[:2], days[3]], days[-1]) == (1, 2)


def test_a_streak_survives_a_flight_back_over_the_date_line():
    days = [date(2027, 3, 31), date(2027, 4, 1)]
    assert streaks(days, today=date(2027, 3, 31)) == (2, 2)
    assert streaks([], today=date(2027, 3, 31)) == (0, 0)


def test_the_line_to_share_tells_only_how_each_hand_went_against_par():
    line = share_line(date(2027, 1, 1), [71, -60, 162, 50], [70, 60, 62, 50])
    assert line == "Spades daily 2027-01-01 🟨🟥🟩🟨 -19 against par"
