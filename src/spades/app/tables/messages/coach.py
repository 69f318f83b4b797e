"""The coach's part of a snapshot."""

from datetime import date

from spades.app.base.messages import Message
from spades.coach.counting_cards import TrackedSuit
from spades.rules.actions import Action
from spades.rules.terms import Text


class LessonNote(Message):
    """What the tutorial says about the position on show."""

    id: str
    title: Text
    intro: Text
    """The lesson's idea, to read before playing."""
    note: Text
    """A line for this moment."""
    suggestion: Action | None
    """What to do, on your turn. Any legal action is allowed."""
    done: bool
    """The lesson's point is made: offer the next, or let the player finish the hand."""
    next: str | None


class TableCoach(Message):
    """What the coach offers a seat."""

    game_id: str | None
    """For review, once a hand is finished. Null at a "retry" or "lesson" table."""
    hints: bool
    """Whether hints, the bid helper and Finish are allowed here. They answer on your turn."""
    undo: bool
    """Whether undo is allowed here."""
    can_undo: bool
    can_claim: bool
    """In the right order your cards take every remaining trick, whatever anyone plays."""
    tracker: list[TrackedSuit] | None
    """Null where it is not allowed."""
    last_hand: int | None
    """The hand after which a table of any kind but "play" stops, with or without a winner."""
    finished: bool
    """The game is over, or `last_hand` is. Only a "play" table then takes `Ready`."""
    day: date | None = None
    """The date of a "daily" or "practice" table."""
    lesson: LessonNote | None = None
