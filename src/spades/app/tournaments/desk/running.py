"""Each change that an organiser can make, as a function of the tournament."""

import secrets
from collections.abc import Callable
from itertools import chain
from random import Random

from spades.app.base.errors import RefusedError
from spades.app.tournaments import changes
from spades.app.tournaments.desk import pairing
from spades.app.tournaments.desk.brackets import seeded_lines
from spades.app.tournaments.desk.checks import checked_settings
from spades.app.tournaments.desk.draw import Draw
from spades.app.tournaments.desk.entries import read_entries
from spades.app.tournaments.desk.games import result_of
from spades.app.tournaments.desk.links import Slip
from spades.app.tournaments.tournament import (
    LEAST_PAIRS,
    MOST_GAMES,
    MOST_PAIRS,
    MOST_ROUNDS,
    Pair,
    Tournament,
    TournamentSettings,
)


def apply(tournament: Tournament, change: changes.Change, now: float, origin: str = "") -> Draw:
    """The tournament after a change, with its free tables filled. `origin` is what slips name."""
    after = Draw(_changed(Draw(tournament), change, now, origin))
    if len(after.tournament.rounds) > MOST_ROUNDS or len(after.tournament.results) > MOST_GAMES:
        raise RefusedError("limit", "This tournament has as many games as the desk can keep")
    after.store_calls()
    return after


def can_start_playoff(draw: Draw) -> bool:
    """Whether qualifying is between two rounds, or over."""
    if draw.settings.format != "qualifying" or draw.tournament.field or len(draw.active) < 2:
        return False
    return draw.current is None or 0 < draw.last_played <= draw.current


def can_undo_draw(draw: Draw) -> bool:
    """Whether the playoff, or else the draw, can be taken back without losing a game."""
    tournament = draw.tournament
    if tournament.field:
        return all(key.startswith("q") for key in tournament.results)
    return bool(tournament.order) and not tournament.results


def _changed(draw: Draw, change: changes.Change, now: float, origin: str) -> Tournament:
    match change:
        case changes.AddEntries():
            return _enter(draw, change)
        case changes.ChangePair():
            return _change_pair(draw, change)
        case changes.ChangeSettings():
            return _change_settings(draw, checked_settings(change.settings))
        case changes.SetClock():
            return _set_clock(draw, change.game, now if change.type == "start-clock" else None)
        case changes.EnterResult() | changes.RemoveResult():
            return _change_result(draw, change)
        case changes.CountSlip():
            return _count_slip(draw, Slip.read(change.token), origin)
    return _STEPS[change.type](draw)


def _with(tournament: Tournament, **fields: object) -> Tournament:
    return tournament.model_copy(update=fields)


def _refused(message: str) -> RefusedError:
    return RefusedError("illegal", message)


def _enter(draw: Draw, entries: changes.EntryList) -> Tournament:
    tournament = draw.tournament
    read = read_entries(entries, tournament.pairs, tournament.single)
    if faulty := next((line for line in read.lines if line.kind == "problem"), None):
        raise RefusedError("invalid", f"Line {faulty.number}: {faulty.note}")
    if not read.pairs and read.single == tournament.single:
        raise RefusedError("invalid", "There is nobody new in this list")
    pairs = [*tournament.pairs, *(Pair(players=players) for players in read.pairs)]
    if len(pairs) > MOST_PAIRS:
        raise RefusedError("limit", f"That makes {len(pairs)} pairs, and the most is {MOST_PAIRS}")
    late = range(len(tournament.pairs), len(pairs))
    tournament = _with(tournament, pairs=pairs, single=read.single)
    if not tournament.order or not late:
        return tournament
    if tournament.field or draw.champion is not None:
        cause = "the playoff has begun" if tournament.field else "the last game is played"
        raise _refused(f"It is too late to enter: {cause}")
    tournament = _with(tournament, order=[*tournament.order, *late])
    if not tournament.lines:
        return _draw_again(tournament, draw.begun)
    for pair in late:
        tournament = _into_bracket(tournament, pair)
    return tournament


def _into_bracket(tournament: Tournament, pair: int) -> Tournament:
    """A late pair takes a bye's line, or else plays in. No game that has begun is disturbed."""
    before = Draw(tournament)
    begun = {key for key, game in before.games.items() if game.result or before.ends_at(game)}
    is_full = None not in tournament.lines
    lines = [x for one in tournament.lines for x in (one, None)] if is_full else tournament.lines
    # The weakest seed's bye goes first.
    seed = {one: place for place, one in enumerate(tournament.order)}
    byes = {n: seed[one] for n in range(len(lines)) if (one := lines[n ^ 1]) is not None}
    fitting = []
    for line in sorted((n for n in byes if lines[n] is None), key=lambda n: -byes[n]):
        after = Draw(_with(tournament, lines=[*lines[:line], pair, *lines[line + 1 :]]))
        if before.calls.keys() | begun <= after.games.keys():
            return after.tournament
        if begun <= after.games.keys():
            fitting.append(after.tournament)
    if not fitting:
        raise _refused("The bracket has no place left: every pair that they could meet has begun")
    return fitting[0]


def _draw_again(tournament: Tournament, begun: int) -> Tournament:
    """Keep so many opening rounds, and draw the others for the pairs that there are now."""
    settings, kept, draw = tournament.settings, tournament.rounds[:begun], Draw(tournament)
    if settings.format != "qualifying":
        return _with(tournament, rounds=pairing.round_robin(tournament.order, settings.legs, kept))
    if kept and draw.current is not None and draw.current < begun:
        kept[-1] = pairing.with_latecomers(kept, draw.active)
    return _with(tournament, rounds=pairing.qualifying(draw.active, settings.rounds, kept))


def _change_pair(draw: Draw, change: changes.ChangePair) -> Tournament:
    tournament, pairs = draw.tournament, list(draw.tournament.pairs)
    if change.pair >= len(pairs):
        raise RefusedError("missing", "There is no such pair")
    was = pairs[change.pair].withdrawn
    withdrawn = (was or 1 + max(pair.withdrawn for pair in pairs)) if change.withdrawn else 0
    pairs[change.pair] = Pair(players=change.players, withdrawn=withdrawn)
    if not tournament.order:
        return _with(tournament, pairs=[pair for pair in pairs if not pair.withdrawn])
    if withdrawn and not was and draw.champion is not None:
        raise _refused("The last game is played, so there is nothing to withdraw from")
    if withdrawn and not was and len(draw.active) <= 2 and not draw.lines:
        raise _refused("Two pairs must be left")
    tournament = _with(tournament, pairs=pairs)
    if draw.settings.format == "qualifying" and not tournament.field and withdrawn != was:
        return _draw_again(tournament, draw.begun)
    return tournament


def _change_settings(draw: Draw, new: TournamentSettings) -> Tournament:
    old, tournament = draw.settings, _with(draw.tournament, settings=new)
    if not tournament.order:
        return tournament
    if (new.format, new.legs, new.seeded) != (old.format, old.legs, old.seeded):
        raise _refused("The draw has been made, so the format cannot change")
    if tournament.field and (new.rounds, new.playoff) != (old.rounds, old.playoff):
        raise _refused("The playoff has begun, so qualifying cannot change")
    if new.format != "qualifying" or new.rounds == old.rounds:
        return tournament
    if new.rounds < draw.last_played:
        raise _refused(f"Round {draw.last_played} has been played")
    return _draw_again(tournament, min(draw.begun, new.rounds))


def _make_draw(draw: Draw) -> Tournament:
    tournament, order = draw.tournament, list(range(len(draw.tournament.pairs)))
    if tournament.order:
        raise _refused("The draw has been made")
    if len(order) < LEAST_PAIRS:
        raise _refused(f"It takes at least {LEAST_PAIRS} pairs")
    if not draw.settings.seeded:
        Random(secrets.randbits(64)).shuffle(order)
    if draw.settings.format in ("single", "double"):
        return _with(tournament, order=order, lines=seeded_lines(order))
    return _draw_again(_with(tournament, order=order), 0)


def _start_playoff(draw: Draw) -> Tournament:
    if not can_start_playoff(draw):
        raise _refused("The playoff starts when a round of qualifying is complete")
    count = len(draw.opening) if draw.current is None else draw.current
    # Walkovers are entered, so that no pair's return can reopen qualifying.
    results = {game.id: game.result for game in chain(*draw.opening[:count])}
    return _with(
        draw.tournament,
        settings=draw.settings.model_copy(update={"rounds": count}),
        rounds=draw.tournament.rounds[:count],
        results=draw.tournament.results | results,
        field=draw.active,
        calls=[],
    )


def _undo_draw(draw: Draw) -> Tournament:
    tournament = draw.tournament
    if not can_undo_draw(draw):
        raise _refused("A game has been played, so the draw stands")
    if tournament.field:
        return _with(tournament, field=[], lines=[], calls=[])
    pairs = [pair for pair in tournament.pairs if not pair.withdrawn]
    return Tournament(settings=draw.settings, pairs=pairs, single=tournament.single)


_STEPS: dict[str, Callable[[Draw], Tournament]] = {
    "draw": _make_draw,
    "playoff": _start_playoff,
    "undo-draw": _undo_draw,
    "drop-single": lambda draw: _with(draw.tournament, single=None),
}


def _set_clock(draw: Draw, game: str | None, now: float | None) -> Tournament:
    """Starting leaves a clock that is running as it is."""
    if game and game not in draw.calls:
        raise _refused("That game has no table yet")
    chosen = {game} if game else draw.calls.keys()
    calls = [
        call._replace(started_at=now and (call.started_at or now)) if call.game in chosen else call
        for call in draw.tournament.calls
    ]
    return _with(draw.tournament, calls=calls)


def _change_result(draw: Draw, change: changes.EnterResult | changes.RemoveResult) -> Tournament:
    tournament, game = draw.tournament, draw.find(change.game)
    results = dict(tournament.results)
    if isinstance(change, changes.EnterResult):
        results[game.id] = result_of(game, change.scores, change.how, change.winner)
        if change.keep_playoff:
            tournament = _with(tournament, lines=draw.lines)
    elif game.stage == "opening" and tournament.field:
        raise _refused("The playoff has begun, so this game needs a result: correct it instead")
    elif not results.pop(game.id, None):
        raise _refused("No result was entered for that game")
    return _with(tournament, results=results)


def _count_slip(draw: Draw, slip: Slip, origin: str) -> Tournament:
    if slip.tournament != origin:
        raise RefusedError("invalid", "That result is for another tournament")
    game = draw.find(slip.game)
    if game.result:
        raise _refused("That game has a result already")
    return _with(draw.tournament, results=draw.tournament.results | {game.id: slip.result_of(game)})
