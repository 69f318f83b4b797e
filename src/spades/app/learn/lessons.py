"""The tutorial."""

from dataclasses import dataclass
from typing import Any

from spades.app.base.caller import Caller
from spades.app.base.errors import RefusedError
from spades.app.base.operation import operation
from spades.app.history.kinds import Retry
from spades.app.learn.messages import Lessons, LessonSummary
from spades.app.players.profiles import load_profile
from spades.app.tables import play
from spades.app.tables.application import App
from spades.app.tables.messages.coach import LessonNote
from spades.app.tables.messages.requests import TableAddress
from spades.app.tables.table import Setup, new_table
from spades.bots.levels import Level
from spades.coach.lesson_scripts import LESSONS
from spades.coach.lessons import commentary, is_done, lesson_advice, lesson_after, scripted_action
from spades.rules.actions import Action
from spades.rules.view import View

LESSON_SETUP = Setup(
    partner_level=Level.INTERMEDIATE, opponent_level=Level.INTERMEDIATE, fixed_bots=True
)


@dataclass(frozen=True)
class InLesson(Retry):
    """A hand with a script for the bots, and notes for the player."""

    lesson: str

    name = "lesson"
    undo = False

    def scripted_action(self, view: View) -> Action | None:
        return scripted_action(self.lesson, view)

    def coach_fields(self, view: View) -> dict[str, Any]:
        return {"lesson": _lesson_note(self.lesson, view)}


@operation("GET", "/lessons")
async def list_lessons() -> Lessons:
    return Lessons(
        lessons=[
            LessonSummary(id=lesson.id, title=lesson.title, summary=lesson.summary)
            for lesson in LESSONS.values()
        ]
    )


@operation("POST", "/lessons/{lesson_id}")
async def start_lesson(app: App, caller: Caller, lesson_id: str) -> TableAddress:
    if (lesson := LESSONS.get(lesson_id)) is None:
        raise RefusedError("missing", "There is no such lesson")
    profile = await app.store.read(load_profile, caller.player)
    table = new_table(
        caller.player, profile.name, LESSON_SETUP, app.clock.now(), kind=InLesson(lesson.id)
    )
    table = play.start(table, {caller.player: "never"}, lesson.seed, lesson.actions.split())
    return TableAddress(code=(await app.rooms.create(table, caller)).code)


def _lesson_note(lesson_id: str, view: View) -> LessonNote | None:
    lesson = LESSONS.get(lesson_id)
    if lesson is None:
        return None
    suggestion, note = (
        lesson_advice(lesson, view) if view.legal_actions else (None, commentary(view))
    )
    following = lesson_after(lesson)
    return LessonNote(
        id=lesson.id,
        title=lesson.title,
        intro=lesson.intro,
        note=note,
        suggestion=suggestion,
        done=is_done(lesson, view),
        next=following.id if following else None,
    )
