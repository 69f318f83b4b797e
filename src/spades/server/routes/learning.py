"""The tutorial and the puzzles."""

from dataclasses import replace

from fastapi import APIRouter, Request

from spades.bots.levels import Level
from spades.coach.counting_cards import track
from spades.coach.lessons import LESSONS
from spades.coach.puzzles import THEMES, Puzzle, load_puzzles
from spades.rules.actions import parse_action
from spades.rules.game import Game
from spades.server.coaching.positions import show_position
from spades.server.errors import RefusedError
from spades.server.guards import address_of
from spades.server.live.hands import show_trick
from spades.server.messages.coach import (
    Attempt,
    Lessons,
    LessonSummary,
    Puzzles,
    PuzzleShown,
    PuzzleSummary,
    Solution,
)
from spades.server.messages.home import TableAddress
from spades.server.routes.context import Player, Server
from spades.server.store.players import load_profile
from spades.server.store.solving import note_attempt, tried_puzzles
from spades.server.tables import play
from spades.server.tables.table import Match, Setup, Sitter, new_table

LESSON_SETUP = Setup(
    partner_level=Level.INTERMEDIATE, opponent_level=Level.INTERMEDIATE, fixed_bots=True
)

router = APIRouter(prefix="/api")


@router.get("/lessons")
async def list_lessons() -> Lessons:
    return Lessons(
        lessons=[
            LessonSummary(id=lesson.id, title=lesson.title, summary=lesson.summary)
            for lesson in LESSONS.values()
        ]
    )


@router.post("/lessons/{lesson_id}")
async def start_lesson(
    lesson_id: str, request: Request, player: Player, server: Server
) -> TableAddress:
    if (lesson := LESSONS.get(lesson_id)) is None:
        raise RefusedError("missing", "There is no such lesson")
    profile = await server.database.read(load_profile, player)
    table = new_table(player, profile.name, LESSON_SETUP, kind="lesson")
    table = replace(table, last_hand=1, subject=lesson.id)
    table = play.start(table, {player: "never"}, lesson.seed, lesson.actions.split())
    return TableAddress(code=(await server.rooms.create(table, address_of(request))).code)


@router.get("/puzzles")
async def list_puzzles(player: Player, server: Server) -> Puzzles:
    tried = await server.database.read(tried_puzzles, player)
    return Puzzles(themes=THEMES, puzzles=[_summary(one, tried) for one in load_puzzles().values()])


@router.get("/puzzles/{puzzle_id}")
async def get_puzzle(puzzle_id: str, player: Player, server: Server) -> PuzzleShown:
    puzzle = _find(puzzle_id)
    hand = puzzle.hand()
    progress, seat = hand.progress, hand.progress.turn
    assert seat
    profile = await server.database.read(load_profile, player)
    match = Match(
        id=puzzle.id,
        number=1,
        game=Game(progress.rules, puzzle.seed, (hand,)),
        levels=dict.fromkeys(progress.rules.seats, Level.ADVANCED),
        sitters=(Sitter(player, profile.name or "Player", seat),),
        started_at=0,
    )
    return PuzzleShown(
        summary=_summary(puzzle, await server.database.read(tried_puzzles, player)),
        question=puzzle.question,
        table=show_position(match, seat, "puzzle"),
        tricks=[
            show_trick(progress.rules.pack, trick, number)
            for number, trick in enumerate(progress.tricks, 1)
        ],
        tracker=list(track(hand.view(seat))),
    )


@router.post("/puzzles/{puzzle_id}")
async def try_puzzle(puzzle_id: str, attempt: Attempt, player: Player, server: Server) -> Solution:
    puzzle = _find(puzzle_id)
    hand = puzzle.hand()
    assert hand.progress.turn
    action = hand.act(attempt.action).actions[-1]
    await server.database.write(note_attempt, player, puzzle.id, puzzle.accepts(action))
    return Solution(
        correct=puzzle.accepts(action),
        best=parse_action(puzzle.best),
        accepted=list(filter(puzzle.accepts, hand.view(hand.progress.turn).legal_actions)),
        loss=puzzle.losses.get(str(action), 0),
        explanation=puzzle.explanation,
    )


def _find(puzzle_id: str) -> Puzzle:
    if puzzle := load_puzzles().get(puzzle_id):
        return puzzle
    raise RefusedError("missing", "There is no such puzzle")


def _summary(puzzle: Puzzle, tried: dict[str, bool]) -> PuzzleSummary:
    solved = tried.get(puzzle.id)
    return PuzzleSummary(
        id=puzzle.id,
        theme=puzzle.theme,
        difficulty=puzzle.difficulty,
        status="new" if solved is None else "solved" if solved else "missed",
    )
