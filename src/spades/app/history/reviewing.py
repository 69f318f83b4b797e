"""Reviewing a player's own games. Only finished hands are ever sent."""

from collections.abc import Iterable
from dataclasses import replace

from spades.app.base.allowance import REVIEW_BYTES
from spades.app.base.caller import Caller
from spades.app.base.errors import RefusedError
from spades.app.base.operation import operation
from spades.app.base.thinking.jobs import Job
from spades.app.base.thinking.thinker import OnProgress
from spades.app.history.kinds import Retry, Reviewed
from spades.app.history.messages import GameDetail, Replay, ReviewProgress, SideChances, Step
from spades.app.history.queries import Line, own_game, own_line
from spades.app.history.reviews import load_reviews, save_review
from spades.app.history.summaries import show_line
from spades.app.players.profiles import load_profile
from spades.app.rules.catalogue import rules_in_force
from spades.app.rules.sheets import scored_hand
from spades.app.rules.titles import RulesNames
from spades.app.tables import play
from spades.app.tables.application import App
from spades.app.tables.games import read_match
from spades.app.tables.messages.requests import TableAddress
from spades.app.tables.snapshots.hands import show_faces
from spades.app.tables.snapshots.positions import show_position
from spades.app.tables.table import Match, new_table
from spades.coach.examples import WorkedExample, work_example
from spades.coach.findings import Explanation, HandReview, sum_up
from spades.coach.luck import chances_through
from spades.coach.played_hands import finished_by_number, finished_hands, rewind, states_of
from spades.coach.review import explain, review_in_slices, with_words
from spades.coach.slices import Slices
from spades.rules.actions import Choice
from spades.rules.hand import Hand
from spades.rules.seats import Seat

WAIT_SECONDS = 1
ABANDONED_SECONDS = 5
"""A review that nobody has asked after for this long is dropped."""


@operation("GET", "/games/{game_id}")
async def get_game(app: App, caller: Caller, game_id: str) -> GameDetail:
    line, match = await own_game(app, caller, game_id)
    rules, seated = match.game.rules, {participant.seat for participant in match.participants}
    graph = await app.scheduler.hint(caller, chances_through, match.game)
    courses = [hand.progress for hand in finished_hands(match.game)]
    return GameDetail(
        summary=show_line(line, caller.player, await app.store.read(RulesNames, caller.player)),
        rules=rules_in_force(rules),
        names={seat: match.name_at(seat) for seat in rules.seats},
        bots=[seat for seat in rules.seats if seat not in seated],
        levels=dict(match.levels),
        sheet=[scored_hand(rules, x.bids, x.taken, x.score, x.dealer) for x in courses if x.score],
        graph=[SideChances(side=side, chances=chances) for side, chances in graph.items()],
    )


@operation("GET", "/games/{game_id}/review")
async def get_review(
    app: App, caller: Caller, game_id: str, seat: Seat | None = None, first: int = 1
) -> ReviewProgress:
    line = await app.store.read(own_line, caller.player, game_id)
    seat = _seat_in(line, seat)
    reviews = await app.store.read(load_reviews, game_id, seat)
    in_work = 0.0
    numbers: Iterable[int] = range(1, line.finished_hands + 1)
    if not line.checkable:  # It may start in mid-game.
        numbers = finished_by_number((await own_game(app, caller, game_id))[1].game)
    if missing := [number for number in numbers if number not in reviews]:
        job = _review_hand(app, caller, game_id, seat, first if first in missing else missing[0])
        job.drop_after(ABANDONED_SECONDS)
        if await job.wait(WAIT_SECONDS):
            reviews = await app.store.read(load_reviews, game_id, seat)
        else:
            in_work = job.progress
    hands: list[HandReview] = []
    if reviews:
        wording = _with_words(await app.store.read(read_match, game_id), reviews)
        hands = await app.scheduler.replay_in_slices(caller, line.hands, wording)
    done = len(reviews) >= line.finished_hands
    return ReviewProgress(
        done=done,
        progress=1 if done else round((len(reviews) + in_work) / line.finished_hands, 3),
        review=sum_up(seat, hands),
    )


@operation("GET", "/games/{game_id}/hands/{number}")
async def get_hand(
    app: App, caller: Caller, game_id: str, number: int, seat: Seat | None = None
) -> Replay:
    line, match = await own_game(app, caller, game_id)
    hand = _finished_hand(match, number)
    return await app.scheduler.hint(caller, _replay_hand, match, hand, _seat_in(line, seat))


@operation("GET", "/games/{game_id}/hands/{number}/steps/{step}/why")
async def ask_why(app: App, caller: Caller, game_id: str, number: int, step: int) -> Explanation:
    _, match = await own_game(app, caller, game_id)
    hand = _finished_hand(match, number)
    view = hand.rewound(step).view(_actor(hand, step))
    return await app.scheduler.hint(caller, explain, view, hand.actions[step], step)


@operation("GET", "/games/{game_id}/hands/{number}/steps/{step}/example")
async def show_step_example(
    app: App, caller: Caller, game_id: str, number: int, step: int
) -> WorkedExample:
    _, match = await own_game(app, caller, game_id)
    hand = _finished_hand(match, number)
    view = hand.rewound(step).view(_actor(hand, step))
    return await app.scheduler.hint(caller, work_example, view, hand.actions[step])


@operation("POST", "/games/{game_id}/hands/{number}/steps/{step}/retry")
async def try_again(app: App, caller: Caller, game_id: str, number: int, step: int) -> TableAddress:
    _, match = await own_game(app, caller, game_id)
    seat = _actor(_finished_hand(match, number), step)
    game, rules = rewind(match.game, number, step), match.game.rules
    setup = match.setup_for(seat)
    profile = await app.store.read(load_profile, caller.player)
    table = new_table(caller.player, profile.name, setup, app.clock.now(), kind=Retry())
    table = replace(table, people=(replace(table.people[0], seat=seat),))
    # A table knows that its hand is over by the next deal, which is never shown.
    deals = game.deals and (*game.deals[: len(game.hands)], rules.pack.cards)
    course = game.seed, game.actions, deals, game.start
    table = await app.scheduler.replay(
        caller, len(game.hands), play.start, table, {caller.player: "always"}, *course
    )
    return TableAddress(code=(await app.rooms.create(table, caller)).code)


def _review_hand(app: App, caller: Caller, game_id: str, seat: Seat, number: int) -> Job:
    """Review and store a finished hand, unless another of this seat's is in work."""

    async def work(on_progress: OnProgress) -> None:
        app.allowance.spend(caller, REVIEW_BYTES)
        hand = _finished_hand((await own_game(app, caller, game_id))[1], number)
        review = await app.scheduler.review(
            caller, review_in_slices, hand, seat, on_progress=on_progress
        )
        await app.store.write(save_review, game_id, review)

    return app.jobs.start(("review", game_id, seat), work)


def _with_words(
    replaying: Slices[Match], reviews: dict[int, HandReview]
) -> Slices[list[HandReview]]:
    game, worded = (yield from replaying).game, []
    for number, review in reviews.items():
        worded.append(with_words(review, game.hands[game.place_of(number)]))
        yield len(worded) / len(reviews)
    return worded


def _seat_in(line: Line, seat: Seat | None) -> Seat:
    if seat and not any(seat in side for side in line.scores):
        raise RefusedError("missing", f"This game has no {seat.label} seat")
    return seat or line.seat


def _finished_hand(match: Match, number: int) -> Hand:
    hands = finished_by_number(match.game)
    if number not in hands:
        raise RefusedError("missing", "This game has no finished hand with that number")
    return hands[number]


def _actor(hand: Hand, step: int) -> Seat:
    if step >= 0 and (seat := hand.rewound(step).progress.turn):
        return seat
    raise RefusedError("missing", "This hand has no action with that number")


def _replay_hand(match: Match, hand: Hand, seat: Seat) -> Replay:
    """Every step of a finished hand."""
    rules, number = match.game.rules, hand.progress.number
    face_up = hand.progress.bids.get(seat) not in (Choice.BLIND, Choice.BLIND_BID)
    steps, earlier = [], match.game.hands[: match.game.place_of(number)]
    for state, action in zip(states_of(hand), (*hand.actions, None), strict=True):
        game = replace(match.game, hands=(*earlier, state))
        steps.append(
            Step(
                table=show_position(replace(match, game=game), seat, Reviewed(), face_up=face_up),
                cards={one: show_faces(rules.pack, state.cards_of(one)) for one in rules.seats},
                seat=state.progress.turn,
                action=action,
            )
        )
    return Replay(number=number, steps=steps)
