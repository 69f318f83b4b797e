"""What help a table allows, and the two kinds of it that change the game."""

from dataclasses import replace
from datetime import date

from spades.bots.counting import advise
from spades.coach.counting_cards import can_claim, track
from spades.coach.lessons import LESSONS, commentary, lesson_after
from spades.coach.steps import choices_of, rewind
from spades.rules.actions import Phase
from spades.rules.seats import Seat
from spades.rules.view import View
from spades.server.errors import RefusedError
from spades.server.messages.table_coach import LessonNote, TableCoach
from spades.server.tables import play
from spades.server.tables.table import KEPT_KINDS, Table


def allows_hints(table: Table) -> bool:
    """The daily's first attempt has none, and a shared table's host decides."""
    return table.setup.hints_allowed if table.shared else table.kind != "daily"


def allows_undo(table: Table) -> bool:
    """Only for someone who plays alone, and neither for a ranking nor to a script."""
    return not table.shared and table.kind not in ("daily", "lesson")


def offers(table: Table, view: View) -> TableCoach:
    """The coach's part of a seat's snapshot."""
    subject = table.subject or ""
    return TableCoach(
        game_id=table.match.id if table.match and table.kind in KEPT_KINDS else None,
        hints=allows_hints(table),
        undo=allows_undo(table),
        can_undo=allows_undo(table) and view.phase is not Phase.OVER and _has_acted(view),
        can_claim=not table.shared and can_claim(view),
        tracker=None if table.shared else list(track(view)),
        last_hand=table.last_hand,
        finished=table.is_over,
        day=date.fromisoformat(subject) if table.kind in ("daily", "practice") else None,
        lesson=_lesson_note(subject, view) if table.kind == "lesson" else None,
    )


def undo(table: Table, seat: Seat) -> Table:
    """Go back to a seat's last choice in this hand. A finished hand is open to review, so stays."""
    if not allows_undo(table):
        raise RefusedError("forbidden", "This table has no undo")
    match, hand = table.match, table.hand
    steps = [step for step, _, _ in choices_of(hand, seat)] if hand and table.turn else []
    if not (match and steps):
        raise RefusedError("illegal", "You have no choice to undo in this hand")
    game = rewind(match.game, len(match.game.hands), steps[-1])
    undone = replace(table, match=replace(match, game=game), state=table.state + 1)
    # Whoever undoes a blind nil has seen the cards, and cannot bid it again.
    return play.look(undone, seat, game.hand.progress.number)


def claim(table: Table, seat: Seat) -> Table:
    """Play out a hand whose remaining tricks the seat can see to be its own."""
    if table.shared:
        raise RefusedError("forbidden", "A shared table plays every trick")
    if not (table.hand and can_claim(table.hand.view(seat))):
        raise RefusedError("illegal", "The remaining tricks can still change")
    while table.hand and table.turn:
        table = play.act(table, table.turn, advise(table.hand.view(table.turn)).action)
    return table


def _has_acted(view: View) -> bool:
    has_played = view.phase is Phase.PLAY and len(view.cards) < view.rules.hand_size
    # Finding the last real choice takes a replay, which is too slow for every snapshot.
    chose_bid = view.seat in view.progress.bids and view.rules.bidding != "mirror"
    return chose_bid or has_played or bool(view.discards or view.passed)


def _lesson_note(lesson_id: str, view: View) -> LessonNote | None:
    lesson = LESSONS.get(lesson_id)
    if lesson is None:
        return None
    suggestion, note = lesson.advice(view) if view.legal_actions else (None, commentary(view))
    following = lesson_after(lesson)
    return LessonNote(
        id=lesson.id,
        title=lesson.title,
        intro=lesson.intro,
        note=note,
        suggestion=suggestion,
        done=lesson.is_done(view),
        next=following.id if following else None,
    )
