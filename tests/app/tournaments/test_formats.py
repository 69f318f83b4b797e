"""What holds of every format, for every number of pairs."""

from collections import Counter
from itertools import chain, combinations
from random import Random

import pytest

from spades.app.base.errors import RefusedError
from spades.app.tournaments.desk.checks import check_whole
from spades.app.tournaments.desk.draw import Draw
from spades.app.tournaments.desk.games import result_of
from spades.app.tournaments.desk.showing import effects, opening_rounds, show
from tests.app.tournaments.support import after, drawn, entries, settings, withdraw, won_by

SIZES = range(3, 65)
FORMATS = ("qualifying", "round-robin", "league", "single", "double")


def with_results(draw, games, rng):
    """Many results at once, which is quicker than a change for each."""
    results = {
        game.id: result_of(game, tuple(rng.sample(range(0, 260, 10), 2)), "played", None)
        for game in games
    }
    draw = Draw(draw.tournament.model_copy(update={"results": draw.tournament.results | results}))
    draw.store_calls()
    return draw


def days(draw, rng):
    """Each state on the way to a champion. Some of the games end, and then some more."""
    while draw.champion is None:
        yield draw
        seated = [pair for key in draw.calls for pair in draw.games[key].sides]
        tables = [call.table for call in draw.calls.values()]
        assert len(seated) == len(set(seated)) and len(tables) == len(set(tables))
        assert max(tables, default=0) <= (draw.settings.tables or 32)
        games = [game for game in draw.games.values() if game.is_open]
        if not games:
            draw = after(draw, "playoff")
            continue
        assert draw.calls or draw.settings.format == "league"
        some = games if len(games) > 32 else draw.ready
        draw = with_results(draw, some[: rng.randint((len(some) + 1) // 2, len(some))], rng)
    yield draw


def assert_one_winner(draw):
    results = [game.result for game in draw.games.values()]
    assert all(results) and not draw.calls
    check_whole(draw.tournament)
    if draw.lines:
        lost = Counter(g.result.loser for g in chain(*draw.bracket.rounds) if g.result)
        lives = 2 if draw.settings.format == "double" else 1
        others = set(draw.lines) - {None, draw.champion}
        assert {lost[pair] for pair in others} == {lives} and lost[draw.champion] < lives
    else:
        met = Counter(frozenset(game.sides) for game in draw.games.values())
        everyone = combinations(draw.tournament.order, 2)
        assert met == dict.fromkeys(map(frozenset, everyone), draw.settings.legs)


@pytest.mark.parametrize("format", FORMATS)
def test_every_size_ends_with_one_winner_and_a_correction_can_be_taken_back(format):
    for count in SIZES if format != "league" else (*range(3, 20), 64):
        rng = Random(f"{format} {count}")
        options = {"tables": rng.choice([0, 1, 5]), "rounds": rng.randint(1, 5)}
        options |= {"playoff": rng.choice([4, 8, 12]), "legs": 1 + (count < 20 and count % 2)}
        states = list(days(drawn(format, count, **options), rng))
        assert_one_winner(states[-1])

        draw = after(rng.choice(states[1:]), "start-clock")
        game = rng.choice([game for game in draw.games.values() if game.result])
        corrected = won_by(draw, game, game.result.loser)
        assert corrected.tournament.results.keys() == draw.tournament.results.keys()
        restored = won_by(corrected, game, game.result.winner, game.result[2:4])
        assert show(restored) == show(draw)
        assert restored.tournament.results == draw.tournament.results


@pytest.mark.parametrize("format", FORMATS)
def test_pairs_come_and_go_and_no_game_is_lost(format):
    for count in (*range(3, 17), 31, 32, 63):
        rng = Random(f"{format} {count}")
        draw = drawn(format, count, tables=rng.choice([0, 3]), rounds=4)
        draw = after(with_results(draw, draw.ready[:1], rng), "enter", text=entries(1, count))
        draw = with_results(draw, draw.ready[:2], rng)
        gone = rng.choice(draw.ready[0].sides) if draw.ready else None
        *_, draw = days(draw if gone is None else withdraw(draw, gone), rng)
        assert_one_winner(draw)
        assert draw.champion != gone and not show(draw).set_aside


def test_a_late_pair_cannot_break_into_games_whose_clocks_are_running():
    with pytest.raises(RefusedError, match="no place left"):
        after(after(drawn("single", 8), "start-clock"), "enter", text="Cy & Di")


def meetings(draw):
    return Counter(frozenset(game.sides) for game in chain(*draw.opening))


@pytest.mark.parametrize("count", SIZES)
def test_qualifying_repeats_no_meeting_and_no_bye(count):
    rounds = min(count - 1, 12)
    draw = drawn("qualifying", count, rounds=rounds)
    byes = [one.bye for one in draw.tournament.rounds if one.bye is not None]
    assert len(set(byes)) == len(byes) == rounds * (count % 2)
    assert list(meetings(draw).values()) == [1] * rounds * (count // 2)


@pytest.mark.parametrize("count", [*range(7, 21), 33, 63])
def test_qualifying_is_drawn_again_as_fairly_after_a_late_entry_and_a_withdrawal(count):
    rng, draw = Random(count), drawn("qualifying", count, rounds=min(count - 2, 8))
    draw = after(with_results(draw, draw.ready, rng), "enter", text=entries(1, start=count))
    assert count not in (one.bye for one in draw.tournament.rounds)
    draw = withdraw(with_results(draw, draw.ready, rng), 1)
    byes = [one.bye for one in draw.tournament.rounds if one.bye is not None]
    assert set(meetings(draw).values()) == {1} and len(byes) == len(set(byes))
    assert all(1 not in game.sides for game in chain(*draw.opening[3:]))


def test_a_late_pair_plays_the_pair_with_the_bye_and_the_tables_stay():
    draw = drawn("qualifying", 13)
    late = after(draw, "enter", text="Cy & Di")
    assert draw.calls.items() < late.calls.items()
    assert set(late.ready[-1].sides) == {draw.tournament.rounds[0].bye, 13}
    assert {line.byes for line in late.standings} == {0}


def test_the_best_seeds_have_the_byes_and_the_stages_their_own_targets():
    draw = drawn("single", 12)
    assert {pair for game in draw.bracket.rounds[0] if game.id for pair in game.sides} == {
        *range(4, 12)
    }
    targets = [draw.rules_of(games[0]).target for games in draw.bracket.rounds]
    assert targets == [350, 350, 350, 500]


@pytest.mark.parametrize(("final_won_by", "champion"), [(0, 0), (1, None)])
def test_the_unbeaten_finalist_must_be_beaten_twice(final_won_by, champion):
    draw = drawn("double", 4)
    while (game := draw.ready[0]).round != "f1":
        draw = won_by(draw, game, min(game.sides))
    draw = won_by(draw, game, final_won_by)
    assert draw.champion == champion
    assert [game.round for game in show(draw).playing] == (
        [] if champion == 0 else ["Second final"]
    )


def test_a_freed_table_goes_to_the_next_game():
    draw = drawn("round-robin", 8, tables=2)
    before = show(draw)
    now = show(after(draw, "result", game=before.playing[1].id, scores=(250, 0)))
    assert [game.id for game in now.playing] == [before.playing[0].id, before.waiting[0].id]


def standings_after(count, *games):
    draw = drawn("round-robin", count)
    for winner, loser, scores in games:
        game = next(game for game in draw.games.values() if {*game.sides} == {winner, loser})
        draw = won_by(draw, game, winner, scores)
    return [(line.pair, line.split_by) for line in draw.standings]


def test_the_game_between_two_pairs_comes_before_their_points():
    games = (1, 0, (250, 240)), (0, 2, (250, 0)), (3, 1, (250, 0)), (3, 2, (250, 0))
    assert standings_after(4, *games) == [(3, []), (1, ["between"]), (0, ["between"]), (2, [])]


def test_a_circle_of_wins_is_split_by_points_and_at_last_by_the_draw():
    circle = (0, 1, (250, 200)), (1, 2, (250, 100)), (2, 0, (250, 200))
    assert standings_after(3, *circle) == [(pair, ["difference"]) for pair in (1, 0, 2)]
    level = [(winner, loser, (250, 200)) for winner, loser, _ in circle]
    assert standings_after(3, *level) == [(pair, ["draw"]) for pair in (0, 1, 2)]


def test_a_correction_in_qualifying_can_reseed_the_playoff_or_leave_it():
    draw = drawn("qualifying", 4, rounds=3, playoff=2)
    while draw.ready:
        draw = won_by(draw, draw.ready[0], min(draw.ready[0].sides))
    draw = after(draw, "playoff")
    draw = won_by(draw, draw.ready[0], 0)
    game = next(game for game in draw.games.values() if {*game.sides} == {1, 2})
    changed = effects(draw, won_by(draw, game, 2))
    assert [(move.pair, move.after) for move in changed.places] == [(2, 2), (1, 3)]
    assert [game.pairs for game in (*changed.set_aside, *changed.to_play)] == [(0, 1), (0, 2)]
    assert (changed.champion, changed.changes_playoff) == (None, True)
    assert won_by(draw, game, 2, keep_playoff=True).champion == 0


def test_qualifying_can_be_cut_short_or_made_longer():
    draw = drawn("qualifying", 6, rounds=2)
    with pytest.raises(RefusedError):
        after(draw, "playoff")
    draw = with_results(draw, draw.ready, Random(1))
    assert len(after(draw, "playoff").opening) == 1
    longer = after(draw, "settings", settings=settings("qualifying", rounds=5))
    assert list(meetings(longer).values()) == [1] * 15


def test_a_league_has_dated_weeks_whose_games_go_in_in_any_order():
    draw = drawn("league", 4, legs=2, first_day="2027-03-01")
    draw = won_by(draw, draw.opening[4][0], draw.opening[4][0].sides[0])
    weeks = opening_rounds(draw)
    assert [(week.title, str(week.day)) for week in weeks[::5]] == [
        ("Week 1", "2027-03-01"),
        ("Week 6", "2027-04-05"),
    ]
    assert (show(draw).heading, draw.standings[0].wins) == ("Week 1 of 6", 1)
