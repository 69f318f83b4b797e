"""A tournament as messages, and what a change would do to it."""

from collections.abc import Iterable
from datetime import timedelta

from spades.app.rules.catalogue import rules_in_force
from spades.app.tournaments.desk.draw import Draw
from spades.app.tournaments.desk.games import Game
from spades.app.tournaments.desk.running import can_start_playoff, can_undo_draw
from spades.app.tournaments.desk.titles import round_title
from spades.app.tournaments.messages import (
    DeskGame,
    DeskRound,
    Effects,
    Part,
    PlaceChange,
    Status,
    TournamentShown,
)
from spades.rules.rules_text import rules_from_mapping


def show(draw: Draw) -> TournamentShown:
    """All but the fixtures, which can run to thousands."""
    tournament, status = draw.tournament, _status(draw)
    seated = sorted(draw.calls.values(), key=lambda call: call.table)
    return TournamentShown(
        settings=draw.settings,
        rules=rules_in_force(rules_from_mapping(draw.settings.rules)),
        status=status,
        pairs=tournament.pairs,
        single=tournament.single,
        heading=_heading(draw, status),
        playing=_show_all(draw, (draw.games[call.game] for call in seated)),
        waiting=_show_all(draw, (game for game in draw.ready if game.id not in draw.calls)),
        bye=None if draw.current is None else tournament.rounds[draw.current].bye,
        standings=draw.standings,
        bracket=[
            DeskRound(
                title=round_title(draw, games[0].round),
                part=_PARTS[games[0].round[0]],
                games=_show_all(draw, games),
            )
            for games in draw.bracket.rounds
            if any(game.number for game in games)
        ],
        set_aside=_show_all(draw, _set_aside(draw)),
        champion=draw.champion,
        can_start_playoff=can_start_playoff(draw),
        can_undo_draw=can_undo_draw(draw),
    )


def opening_rounds(draw: Draw) -> list[DeskRound]:
    """The fixtures."""
    settings = draw.settings
    first_day = settings.first_day if settings.format == "league" else None
    return [
        DeskRound(
            title=round_title(draw, f"q{place + 1}"),
            part="opening",
            games=_show_all(draw, games),
            bye=draw.tournament.rounds[place].bye,
            day=first_day and first_day + timedelta(place * settings.days_apart),
        )
        for place, games in enumerate(draw.opening)
    ]


def show_game(draw: Draw, game: Game) -> DeskGame:
    """One game."""
    (one, other), result, call = game.sides, game.result, draw.calls.get(game.id)
    scores = None
    if result and result.how != "walkover":
        won, lost = result.winner_score, result.loser_score
        scores = (won, lost) if result.winner == one else (lost, won)
    return DeskGame(
        id=game.id,
        round=round_title(draw, game.round),
        stage=game.stage,
        pairs=(None if one < 0 else one, None if other < 0 else other),
        sources=game.sources,
        number=game.number,
        winner=result.winner if result else None,
        scores=scores,
        how=result.how if result else None,
        table=call.table if call else None,
        ends_at=draw.ends_at(game),
    )


def effects(before: Draw, after: Draw) -> Effects:
    """How two states of one tournament differ."""
    places = {line.pair: place for place, line in enumerate(before.standings, 1)}
    gone = [game for key, game in before.games.items() if key not in after.games]
    new = [game for key, game in after.games.items() if key not in before.games]
    was_open = {key for key, game in before.games.items() if game.is_open}
    ready = {game.id for game in before.ready} | before.calls.keys()
    entered = before.tournament.results
    return Effects(
        places=[
            PlaceChange(pair=line.pair, before=places[line.pair], after=place)
            for place, line in enumerate(after.standings, 1)
            if places.get(line.pair, place) != place
        ],
        set_aside=_show_all(before, (game for game in gone if game.id in entered)),
        restored=_show_all(after, (game for game in new if game.id in entered)),
        called_off=_show_all(before, (game for game in gone if game.id in ready)),
        to_play=_show_all(after, (game for game in after.ready if game.id not in was_open)),
        champion=after.champion,
        changes_playoff=bool(before.tournament.field) and before.lines != after.lines,
    )


_PARTS: dict[str, Part] = {"w": "winners", "l": "losers", "f": "final"}


def _show_all(draw: Draw, games: Iterable[Game]) -> list[DeskGame]:
    return [show_game(draw, game) for game in games]


def _set_aside(draw: Draw) -> list[Game]:
    return [
        Game(key, key.partition("-")[0], "knockout", (result.winner, result.loser), result)
        for key, result in draw.tournament.results.items()
        if key not in draw.games
    ]


def _status(draw: Draw) -> Status:
    if not draw.tournament.order:
        return "entries"
    if draw.champion is not None:
        return "finished"
    if draw.lines:
        return "knockout"
    return "qualified" if draw.current is None else "opening"


def _heading(draw: Draw, status: Status) -> str:
    if status == "opening" and draw.current is not None:
        return f"{round_title(draw, f'q{draw.current + 1}')} of {len(draw.opening)}"
    if status == "knockout":
        titles = {round_title(draw, game.round) for game in draw.ready}
        return titles.pop() if len(titles) == 1 else "Knockout"
    return {"entries": "Entries", "qualified": "Qualifying is over"}.get(status, "Finished")
