"""Lessons and puzzles."""

from typing import Literal

from pydantic import StrictInt

from spades.app.base.messages import Message, ShortText
from spades.app.tables.messages.snapshot import Snapshot, TrickShown
from spades.coach.counting_cards import TrackedSuit
from spades.coach.puzzles import Difficulty, Theme
from spades.rules.terms import Text


class LessonSummary(Message):
    """A lesson of the tutorial."""

    id: str
    title: Text
    summary: Text


class Lessons(Message):
    """The tutorial, in order."""

    lessons: list[LessonSummary]


class PuzzleSummary(Message):
    """A puzzle, and how you have done."""

    id: str
    theme: Theme
    difficulty: Difficulty
    status: Literal["new", "missed", "solved"]
    game_id: str | None = None
    """Your game, if it is a mistake of your own."""


class Puzzles(Message):
    """Every puzzle, by theme and then from the easiest."""

    themes: dict[Theme, str]
    """The title of each."""
    puzzles: list[PuzzleSummary]
    own: list[PuzzleSummary]
    """Your own mistakes that are due, the costliest first; a hundred at most."""
    own_later: int
    """How many more will come back."""


class PuzzleShown(Message):
    """A position with you on turn. Answer with one of `You.legal`."""

    summary: PuzzleSummary
    question: Text
    table: Snapshot
    tricks: list[TrickShown]
    """The tricks so far."""
    tracker: list[TrackedSuit]


class Attempt(Message):
    """An answer to a puzzle."""

    action: StrictInt | ShortText
