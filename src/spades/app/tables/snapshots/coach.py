"""The coach's part of a snapshot."""

from spades.app.tables.assists import allows_hints, allows_undo
from spades.app.tables.messages.coach import TableCoach
from spades.app.tables.table import Table
from spades.coach.claims import can_claim
from spades.coach.counting_cards import track
from spades.rules.actions import Phase
from spades.rules.view import View


def show_coach(table: Table, view: View) -> TableCoach:
    """What the coach offers a seat."""

    return TableCoach(
        game_id=table.match.id if table.match and table.kind.in_history else None,
        hints=allows_hints(table),
        undo=allows_undo(table),
        can_undo=allows_undo(table) and view.phase is not Phase.OVER and _has_acted(view),
        can_claim=view.seat is table.turn and can_claim(view),
        tracker=list(track(view)) if table.kind.tracker and not table.shared else None,
        last_hand=table.last_hand,
        finished=table.is_over,
        **table.kind.coach_fields(view),
    )


def _has_acted(view: View) -> bool:
    has_played = view.phase is Phase.PLAY and len(view.cards) < view.rules.hand_size
    # Finding the last real choice takes a replay, which is too slow for every snapshot.
    chose_bid = view.seat in view.progress.bids and view.rules.bidding != "mirror"
    return chose_bid or has_played or bool(view.discards or view.passed)
