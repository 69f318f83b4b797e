"""The tutorial and the puzzles."""

from spades.app.application import App
from spades.app.errors import RefusedError
from spades.app.messages.coach import (
    Attempt,
    Lessons,
    LessonSummary,
    Puzzles,
    PuzzleShown,
    PuzzleSummary,
    Solution,
)
from spades.app.messages.home import TableAddress
from spades.app.operation import operation
from spades.app.snapshots.hands import show_trick
from spades.app.snapshots.positions import show_position
from spades.app.store.players import load_profile
from spades.app.store.puzzles import note_attempt, tried_puzzles
from spades.app.tables import kinds, play
from spades.app.tables.table import Match, PlayerId, Setup, Sitter, new_table
from spades.bots.levels import Level
from spades.coach.counting_cards import track
from spades.coach.lessons import LESSONS
from spades.coach.puzzles import THEMES, Puzzle, load_puzzles
from spades.rules.actions import parse_action
from spades.rules.game import Game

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


@operation("GET", "/puzzles")
async def list_puzzles(app: App, player: PlayerId) -> Puzzles:
    tried = await app.store.read(tried_puzzles, player)
    return Puzzles(themes=THEMES, puzzles=[_summary(one, tried) for one in load_puzzles().values()])


@operation("GET", "/puzzles/{puzzle_id}")
async def get_puzzle(app: App, player: PlayerId, puzzle_id: str) -> PuzzleShown:
    puzzle = _find(puzzle_id)
    hand = puzzle.hand()
    progress, seat = hand.progress, hand.progress.turn
    assert seat
    profile = await app.store.read(load_profile, player)
    match = Match(
        id=puzzle.id,
        number=1,
        game=Game(progress.rules, puzzle.seed, (hand,)),
        levels=dict.fromkeys(progress.rules.seats, Level.ADVANCED),
        sitters=(Sitter(player, profile.name or "Player", seat),),
        started_at=0,
    )
    return PuzzleShown(
        summary=_summary(puzzle, await app.store.read(tried_puzzles, player)),
        question=puzzle.question,
        table=show_position(match, seat, kinds.PUZZLE),
        tricks=[
            show_trick(progress.rules.pack, trick, number)
            for number, trick in enumerate(progress.tricks, 1)
        ],
        tracker=list(track(hand.view(seat))),
    )


@operation("POST", "/puzzles/{puzzle_id}")
async def try_puzzle(app: App, player: PlayerId, puzzle_id: str, attempt: Attempt) -> Solution:
    puzzle = _find(puzzle_id)
    hand = puzzle.hand()
    assert hand.progress.turn
    action = hand.act(attempt.action).actions[-1]
    await app.store.write(note_attempt, player, puzzle.id, puzzle.accepts(action))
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
