"""The tutorial."""

from spades.app.application import App
from spades.app.errors import RefusedError
from spades.app.messages.coach import (
    Lessons,
    LessonSummary,
)
from spades.app.messages.home import TableAddress
from spades.app.operation import operation
from spades.app.store.players import load_profile
from spades.app.tables import kinds, play
from spades.app.tables.table import PlayerId, Setup, new_table
from spades.bots.levels import Level
from spades.coach.lesson_scripts import LESSONS

LESSON_SETUP = Setup(
    partner_level=Level.INTERMEDIATE, opponent_level=Level.INTERMEDIATE, fixed_bots=True
)


@operation("GET", "/lessons")
async def list_lessons() -> Lessons:
    return Lessons(
        lessons=[
            LessonSummary(id=lesson.id, title=lesson.title, summary=lesson.summary)
            for lesson in LESSONS.values()
        ]
    )


@operation("POST", "/lessons/{lesson_id}")
async def start_lesson(app: App, player: PlayerId, address: str, lesson_id: str) -> TableAddress:
    if (lesson := LESSONS.get(lesson_id)) is None:
        raise RefusedError("missing", "There is no such lesson")
    profile = await app.store.read(load_profile, player)
    table = new_table(
        player, profile.name, LESSON_SETUP, app.clock.now(), kind=kinds.LESSON, subject=lesson.id
    )
    table = play.start(table, {player: "never"}, lesson.seed, lesson.actions.split())
    return TableAddress(code=(await app.rooms.create(table, address)).code)
