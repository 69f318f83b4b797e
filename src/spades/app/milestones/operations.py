"""A player's milestones."""

from datetime import date
from typing import Literal, TypeAlias, get_args

from sqlalchemy import Connection

from spades.app.base.caller import Caller, PlayerId
from spades.app.base.messages import Message
from spades.app.base.operation import operation
from spades.app.base.services import Services
from spades.app.milestones.feats import find_feats, save_feats, unread_games
from spades.app.milestones.queries import end_of_first_week, firsts
from spades.bots.levels import Level

InOneGame: TypeAlias = Literal["nil", "blind-nil", "boston", "comeback", "flawless"]


class Milestone(Message):
    """Something to achieve. Once it is, this names the first game that did it."""

    id: InOneGame | Level | Literal["week"]
    """A level stands for a win against it, without help."""
    reached: bool = False
    game_id: str | None = None
    started_at: float | None = None
    day: date | None = None
    """The last of a week of daily deals."""


class Milestones(Message):
    """Every milestone."""

    milestones: list[Milestone]
    done: bool
    """False while older games are still being read: ask again."""


@operation("GET", "/milestones")
async def get_milestones(app: Services, caller: Caller) -> Milestones:
    if unread := await app.store.read(unread_games, caller.player):
        found = await app.scheduler.review(caller, find_feats, unread)
        await app.store.write(save_feats, found)
    return await app.store.read(_milestones, caller.player)


def _milestones(connection: Connection, player: PlayerId) -> Milestones:
    found, week = firsts(connection, player), end_of_first_week(connection, player)
    milestones = [
        Milestone(id=one, reached=True, **found[one]._asdict())
        if one in found
        else Milestone(id=one)
        for one in (*get_args(InOneGame), *Level)
    ]
    milestones.append(
        Milestone(id="week", reached=True, game_id=week.game_id, day=week.day)
        if week
        else Milestone(id="week")
    )
    return Milestones(milestones=milestones, done=not unread_games(connection, player))
