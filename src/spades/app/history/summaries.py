"""A game's line as the page shows it."""

from spades.app.base.caller import PlayerId
from spades.app.history.kinds import PracticeFromRecord, is_imported
from spades.app.history.messages import GameSummary
from spades.app.history.queries import Line
from spades.app.rules.messages import SideTotal
from spades.app.rules.titles import RulesNames
from spades.app.tables.kinds import ORDINARY
from spades.rules.seats import Seat


def show_line(line: Line, player: PlayerId, names: RulesNames) -> GameSummary:
    """A game, for the player who asks."""
    return GameSummary(
        id=line.game_id,
        kind="practice" if line.kind == PracticeFromRecord.name else line.kind,
        own=line.player == player,
        started_at=line.started_at,
        finished=line.ended_at is not None,
        rules_name=names.of(line.rules, line.rules_name),
        seat=line.seat,
        opponents=line.opponents,
        hands=line.finished_hands,
        scores=[
            SideTotal(side=side, score=score, yours=line.seat in side)
            for side, score in line.scores.items()
        ],
        won=line.won,
        left=line.left,
        compared=bool(line.compared),
        helped=line.helped,
        imported=is_imported(line.kind),
        checkable=line.checkable,
    )


def show_damaged(game_id: str) -> GameSummary:
    """A damaged game keeps a line, which says so, and by which it can be deleted."""
    return GameSummary(
        id=game_id,
        kind=ORDINARY.name,
        started_at=0,
        finished=True,
        rules_name="Damaged in storage",
        seat=Seat.SOUTH,
        opponents="unknown",
        hands=0,
        scores=[],
        won=None,
        helped=False,
        imported=False,
        checkable=False,
    )
