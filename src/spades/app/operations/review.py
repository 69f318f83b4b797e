"""Reviewing a player's own games. Only finished hands are ever sent."""

from dataclasses import replace

from spades.app.application import App
from spades.app.catalogue import rules_in_force
from spades.app.errors import RefusedError
from spades.app.messages.coach import (
    GameDetail,
    GameSummary,
    Replay,
    ReviewProgress,
    SideChances,
)
from spades.app.messages.home import TableAddress
from spades.app.operation import operation
from spades.app.sheets import scored_hand
from spades.app.snapshots.positions import replay_hand
from spades.app.store.games import load_match
from spades.app.store.history import own_game, own_summary
from spades.app.store.players import load_profile
from spades.app.store.reviews import load_reviews, save_review
from spades.app.tables import kinds, play
from spades.app.tables.table import Match, PlayerId, Setup, new_table
from spades.app.thinking.jobs import Job
from spades.app.thinking.thinker import OnProgress
from spades.coach.examples import WorkedExample, work_example
from spades.coach.findings import Explanation, sum_up
from spades.coach.luck import chances_through
from spades.coach.played_hands import finished_hands, rewind
from spades.coach.review import explain, review_in_slices
from spades.rules.hand import Hand
from spades.rules.seats import Seat

WAIT_SECONDS = 1
ABANDONED_SECONDS = 5
"""A review that nobody has asked after for this long is dropped."""


@operation("GET", "/games/{game_id}")
async def get_game(app: App, player: PlayerId, game_id: str) -> GameDetail:
    summary, match = await app.store.read(own_game, player, game_id)
    rules, seated = match.game.rules, {sitter.seat for sitter in match.sitters}
    graph = await app.scheduler.hint(player, chances_through, match.game)
    courses = [hand.progress for hand in finished_hands(match.game)]
    return GameDetail(
        summary=summary,
        rules=rules_in_force(rules),
        names={seat: match.name_at(seat) for seat in rules.seats},
        bots=[seat for seat in rules.seats if seat not in seated],
        sheet=[scored_hand(rules, one.bids, one.taken, one.score) for one in courses if one.score],
        graph=[SideChances(side=side, chances=chances) for side, chances in graph.items()],
    )


@operation("GET", "/games/{game_id}/review")
async def get_review(
    app: App, player: PlayerId, game_id: str, seat: Seat | None = None, first: int = 1
) -> ReviewProgress:
    summary = await app.store.read(own_summary, player, game_id)
    seat = _seat_in(summary, seat)
    reviews = await app.store.read(load_reviews, game_id, seat)
    in_work = 0.0
    if missing := [number for number in range(1, summary.hands + 1) if number not in reviews]:
        job = _review_hand(app, player, game_id, seat, first if first in missing else missing[0])
        job.drop_after(ABANDONED_SECONDS)
        if await job.wait(WAIT_SECONDS):
            reviews = await app.store.read(load_reviews, game_id, seat)
        else:
            in_work = job.progress
    done = len(reviews) >= summary.hands
    return ReviewProgress(
        done=done,
        progress=1 if done else round((len(reviews) + in_work) / summary.hands, 3),
        review=sum_up(seat, reviews.values()),
    )


@operation("GET", "/games/{game_id}/hands/{number}")
async def get_hand(
    app: App, player: PlayerId, game_id: str, number: int, seat: Seat | None = None
) -> Replay:
    summary, match = await app.store.read(own_game, player, game_id)
    hand = _finished_hand(match, number)
    return await app.scheduler.hint(player, replay_hand, match, hand, _seat_in(summary, seat))


@operation("GET", "/games/{game_id}/hands/{number}/steps/{step}/why")
async def ask_why(app: App, player: PlayerId, game_id: str, number: int, step: int) -> Explanation:
    _, match = await app.store.read(own_game, player, game_id)
    hand = _finished_hand(match, number)
    view = hand.rewound(step).view(_actor(hand, step))
    return await app.scheduler.hint(player, explain, view, hand.actions[step], step)


@operation("GET", "/games/{game_id}/hands/{number}/steps/{step}/example")
async def show_step_example(
    app: App, player: PlayerId, game_id: str, number: int, step: int
) -> WorkedExample:
    _, match = await app.store.read(own_game, player, game_id)
    hand = _finished_hand(match, number)
    view = hand.rewound(step).view(_actor(hand, step))
    return await app.scheduler.hint(player, work_example, view, hand.actions[step])


@operation("POST", "/games/{game_id}/hands/{number}/steps/{step}/retry")
async def try_again(
    app: App, player: PlayerId, address: str, game_id: str, number: int, step: int
) -> TableAddress:
    _, match = await app.store.read(own_game, player, game_id)
    seat = _actor(_finished_hand(match, number), step)
    game, rules = rewind(match.game, number, step), match.game.rules
    partner, opponent = rules.partner_of(seat) or seat, rules.seat_after(seat)
    setup = Setup(rules, match.levels[partner], match.levels[opponent])
    profile = await app.store.read(load_profile, player)
    table = new_table(player, profile.name, setup, app.clock.now(), kind=kinds.RETRY)
    table = replace(table, people=(replace(table.people[0], seat=seat),))
    # A table knows that its hand is over by the next deal, which is never shown.
    deals = game.deals and (*game.deals[:number], rules.pack.cards)
    table = await app.scheduler.hint(
        player, play.start, table, {player: "always"}, game.seed, game.actions, deals
    )
    return TableAddress(code=(await app.rooms.create(table, address)).code)


def _review_hand(app: App, player: PlayerId, game_id: str, seat: Seat, number: int) -> Job:
    """Review and store a finished hand, unless another of this seat's is in work."""

    async def work(on_progress: OnProgress) -> None:
        hand = (await app.store.read(load_match, game_id)).game.hands[number - 1]
        review = await app.scheduler.review(
            player, review_in_slices, hand, seat, on_progress=on_progress
        )
        await app.store.write(save_review, game_id, review)

    return app.jobs.start(("review", game_id, seat), work)


def _seat_in(summary: GameSummary, seat: Seat | None) -> Seat:
    if seat and not any(seat in total.side for total in summary.scores):
        raise RefusedError("missing", f"This game has no {seat.label} seat")
    return seat or summary.seat


def _finished_hand(match: Match, number: int) -> Hand:
    hands = finished_hands(match.game)
    if not 1 <= number <= len(hands):
        raise RefusedError("missing", "This game has no finished hand with that number")
    return hands[number - 1]


def _actor(hand: Hand, step: int) -> Seat:
    if step >= 0 and (seat := hand.rewound(step).progress.turn):
        return seat
    raise RefusedError("missing", "This hand has no action with that number")
