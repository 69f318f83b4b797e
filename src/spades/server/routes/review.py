"""Reviewing a player's own games. Every route here reaches a hand through `finished_hands`."""

import asyncio
from dataclasses import replace
from typing import Annotated, TypeAlias

from fastapi import APIRouter, Depends, Request

from spades.coach.findings import Explanation, sum_up
from spades.coach.steps import finished_hands, rewind
from spades.rules.hand import Hand
from spades.rules.seats import Seat
from spades.server.catalogue import rules_in_force
from spades.server.coaching.positions import replay_hand
from spades.server.errors import RefusedError
from spades.server.guards import address_of
from spades.server.messages.coach import (
    GameDetail,
    GameSummary,
    Replay,
    ReviewProgress,
    SideChances,
)
from spades.server.messages.home import TableAddress
from spades.server.routes.context import Player, Server
from spades.server.sheets import scored_hand
from spades.server.store.history import own_game, own_summary
from spades.server.store.players import load_profile
from spades.server.store.reviews import load_reviews
from spades.server.tables import play
from spades.server.tables.table import Match, Setup, new_table

WAIT_SECONDS = 1

router = APIRouter(prefix="/api/games/{game_id}")


async def _own_game(game_id: str, player: Player, server: Server) -> tuple[GameSummary, Match]:
    return await server.database.read(own_game, player, game_id)


OwnGame: TypeAlias = Annotated[tuple[GameSummary, Match], Depends(_own_game)]


@router.get("")
async def get_game(own: OwnGame, server: Server) -> GameDetail:
    summary, match = own
    rules, seated = match.game.rules, {sitter.seat for sitter in match.sitters}

    def think() -> dict[str, list[float]]:
        from spades.coach.luck import chances_through

        return chances_through(match.game)

    graph = await server.desk.answer(think)
    courses = [hand.progress for hand in finished_hands(match.game)]
    return GameDetail(
        summary=summary,
        rules=rules_in_force(rules),
        names={seat: match.name_at(seat) for seat in rules.seats},
        bots=[seat for seat in rules.seats if seat not in seated],
        sheet=[scored_hand(rules, one.bids, one.taken, one.score) for one in courses if one.score],
        graph=[SideChances(side=side, chances=chances) for side, chances in graph.items()],
    )


@router.get("/review")
async def get_review(
    game_id: str, player: Player, server: Server, seat: Seat | None = None, first: int = 1
) -> ReviewProgress:
    summary = await server.database.read(own_summary, player, game_id)
    seat = _seat_in(summary, seat)
    reviews = await server.database.read(load_reviews, game_id, seat)
    in_work = 0.0
    if missing := [number for number in range(1, summary.hands + 1) if number not in reviews]:
        job = server.desk.review(game_id, seat, first if first in missing else missing[0])
        await asyncio.wait([job.task], timeout=WAIT_SECONDS)
        if job.task.done():
            job.task.result()
            reviews = await server.database.read(load_reviews, game_id, seat)
        else:
            in_work = job.progress
    done = len(reviews) >= summary.hands
    return ReviewProgress(
        done=done,
        progress=1 if done else round((len(reviews) + in_work) / summary.hands, 3),
        review=sum_up(seat, reviews.values()),
    )


@router.get("/hands/{number}")
async def get_hand(own: OwnGame, number: int, seat: Seat | None = None) -> Replay:
    summary, match = own
    hand = _finished_hand(match, number)
    return await asyncio.to_thread(replay_hand, match, hand, _seat_in(summary, seat))


@router.get("/hands/{number}/steps/{step}/why")
async def ask_why(own: OwnGame, number: int, step: int, server: Server) -> Explanation:
    hand = _finished_hand(own[1], number)
    view = hand.rewound(step).view(_actor(hand, step))

    def think() -> Explanation:
        from spades.coach.review import explain

        return explain(view, hand.actions[step], step)

    return await server.desk.answer(think)


@router.post("/hands/{number}/steps/{step}/retry")
async def try_again(
    own: OwnGame, number: int, step: int, request: Request, player: Player, server: Server
) -> TableAddress:
    match = own[1]
    seat = _actor(_finished_hand(match, number), step)
    game, rules = rewind(match.game, number, step), match.game.rules
    partner, opponent = rules.partner_of(seat) or seat, rules.seat_after(seat)
    setup = Setup(rules, match.levels[partner], match.levels[opponent])
    profile = await server.database.read(load_profile, player)
    table = new_table(player, profile.name, setup, kind="retry")
    table = replace(table, people=(replace(table.people[0], seat=seat),), last_hand=number)
    table = await asyncio.to_thread(play.start, table, {player: "always"}, game.seed, game.actions)
    return TableAddress(code=(await server.rooms.create(table, address_of(request))).code)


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
