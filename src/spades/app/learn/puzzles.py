"""The puzzles that ship with the package, and a player's own mistakes as puzzles."""

from dataclasses import dataclass, replace

from spades.app.base.caller import Caller, PlayerId
from spades.app.base.errors import RefusedError
from spades.app.base.operation import operation
from spades.app.history.kinds import Retry
from spades.app.history.mistakes import Mistake, due_mistakes, load_mistake, note_answer
from spades.app.history.queries import own_game
from spades.app.learn.messages import Attempt, Puzzles, PuzzleShown, PuzzleSummary
from spades.app.learn.queries import note_attempt, tried_puzzles
from spades.app.players.profiles import load_profile
from spades.app.tables.application import App
from spades.app.tables.snapshots.hands import show_trick
from spades.app.tables.snapshots.positions import show_position
from spades.app.tables.table import Match, Participant
from spades.bots.levels import Level
from spades.coach.answers import Solution, example_for_answer, mark_answer
from spades.coach.counting_cards import track
from spades.coach.evaluation import BLUNDER
from spades.coach.examples import WorkedExample
from spades.coach.habits import HABITS
from spades.coach.played_hands import choices_of, finished_by_number, rewind
from spades.coach.puzzles import THEMES, Puzzle, bags_carried, load_puzzles
from spades.rules.actions import Action, Phase
from spades.rules.game import Game
from spades.rules.terms import joined
from spades.rules.view import View


@dataclass(frozen=True)
class InPuzzle(Retry):
    """A position to look at, which is never stored."""

    name = "puzzle"


@dataclass(frozen=True)
class _Posed:
    """A puzzle of either sort, with its solver on turn."""

    match: Match
    summary: PuzzleSummary
    question: str
    known_wrong: tuple[str, ...]
    mistake: Mistake | None = None

    @property
    def view(self) -> View:
        assert self.match.game.turn
        return self.match.game.view(self.match.game.turn)

    def read(self, attempt: Attempt) -> Action:
        return self.match.game.hand.act(attempt.action).actions[-1]


@operation("GET", "/puzzles")
async def list_puzzles(app: App, player: PlayerId) -> Puzzles:
    tried = await app.store.read(tried_puzzles, player)
    due, later = await app.store.read(due_mistakes, player, app.clock.now())
    return Puzzles(
        themes=THEMES,
        puzzles=[_summary(one, tried) for one in load_puzzles().values()],
        own=[_own_summary(one) for one in due],
        own_later=later,
    )


@operation("GET", "/puzzles/{puzzle_id}")
async def get_puzzle(app: App, caller: Caller, puzzle_id: str) -> PuzzleShown:
    posed = await _pose(app, caller, puzzle_id)
    view, is_of_bags = posed.view, posed.summary.theme == "bags"
    return PuzzleShown(
        summary=posed.summary,
        question=joined(bags_carried(view) if is_of_bags else "", posed.question),
        table=show_position(posed.match, view.seat, InPuzzle()),
        tricks=[
            show_trick(view.rules.pack, trick, number)
            for number, trick in enumerate(view.progress.tricks, 1)
        ],
        tracker=list(track(view)),
    )


@operation("POST", "/puzzles/{puzzle_id}")
async def try_puzzle(app: App, caller: Caller, puzzle_id: str, attempt: Attempt) -> Solution:
    posed = await _pose(app, caller, puzzle_id)
    answer = posed.read(attempt)
    solution = await app.scheduler.hint(caller, mark_answer, posed.view, answer, posed.known_wrong)
    if posed.mistake:
        await app.store.write(
            note_answer, caller.player, posed.mistake, solution.correct, app.clock.now()
        )
    else:
        await app.store.write(note_attempt, caller.player, puzzle_id, solution.correct)
    return solution


@operation("POST", "/puzzles/{puzzle_id}/example")
async def show_puzzle_example(
    app: App, caller: Caller, puzzle_id: str, attempt: Attempt
) -> WorkedExample:
    posed = await _pose(app, caller, puzzle_id)
    view, answer = posed.view, posed.read(attempt)
    return await app.scheduler.hint(caller, example_for_answer, view, answer, posed.known_wrong)


async def _pose(app: App, caller: Caller, puzzle_id: str) -> _Posed:
    player = caller.player
    if puzzle := load_puzzles().get(puzzle_id):
        hand = puzzle.hand()
        rules, seat = hand.progress.rules, hand.progress.turn
        assert seat
        profile = await app.store.read(load_profile, player)
        match = Match(
            id=puzzle.id,
            number=1,
            game=Game(rules, puzzle.seed, (hand,)),
            levels=dict.fromkeys(rules.seats, Level.ADVANCED),
            participants=(Participant(player, profile.name or "Player", seat),),
            started_at=0,
        )
        summary = _summary(puzzle, await app.store.read(tried_puzzles, player))
        return _Posed(match, summary, puzzle.question, tuple(puzzle.losses))
    mistake = await app.store.read(load_mistake, player, puzzle_id)
    if mistake is None:
        raise RefusedError("missing", "There is no such puzzle")
    played, match = await own_game(app, caller, mistake.game_id)
    # A restored backup could name any step, such as one of a hand that is still secret.
    over = finished_by_number(match.game).get(mistake.hand)
    steps = {step: action for step, _, action in choices_of(over, played.seat)} if over else {}
    if mistake.step not in steps:
        raise RefusedError("missing", "There is no such puzzle")
    game = rewind(match.game, mistake.hand, mistake.step)
    asked = "What do you bid?" if game.phase is Phase.BID else "Which card do you play?"
    return _Posed(
        replace(match, game=game),
        _own_summary(mistake),
        f"You went wrong here in one of your games. {asked}",
        (str(steps[mistake.step]),),
        mistake,
    )


def _summary(puzzle: Puzzle, tried: dict[str, bool]) -> PuzzleSummary:
    solved = tried.get(puzzle.id)
    return PuzzleSummary(
        id=puzzle.id,
        theme=puzzle.theme,
        difficulty=puzzle.difficulty,
        status="new" if solved is None else "solved" if solved else "missed",
    )


def _own_summary(mistake: Mistake) -> PuzzleSummary:
    return PuzzleSummary(
        id=mistake.id,
        theme=HABITS[mistake.habit].theme if mistake.habit else "making",
        difficulty="easy" if mistake.loss >= BLUNDER else "medium",
        status="solved" if mistake.streak else "missed",
        game_id=mistake.game_id,
    )
