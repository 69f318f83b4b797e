"""All that Home shows, in one read."""

from collections import defaultdict
from typing import Literal, TypeAlias

from sqlalchemy import Connection

from spades.app.base.caller import Caller
from spades.app.base.messages import Message
from spades.app.base.operation import operation
from spades.app.base.services import Services
from spades.app.milestones.levels import LevelRecord, level_records
from spades.app.pads.messages import PadSummary
from spades.app.pads.operations import pad_summary
from spades.app.pads.queries import list_pads, size_of_pads
from spades.app.players.messages import Profile
from spades.app.players.profiles import load_profile
from spades.app.rules.catalogue import rules_in_force
from spades.app.rules.messages import FamilyRules
from spades.app.rules.named import named_rules
from spades.app.tables.messages.requests import OpenTable
from spades.app.tables.operations import table_summary
from spades.app.tables.queries import open_tables

DamagedKind: TypeAlias = Literal["table", "pad", "rules"]


class Damaged(Message):
    """Something of the player's that is stored but cannot be read. It can still be removed."""

    kind: DamagedKind
    id: str


class Home(Message):
    """All that is the player's own. Tables and pads come newest first."""

    profile: Profile
    tables: list[OpenTable]
    family_rules: list[FamilyRules]
    pads: list[PadSummary]
    damaged: list[Damaged]
    records: list[LevelRecord]


_QUICK_PADS_BYTES = 200_000


@operation("GET", "/home")
async def get_home(app: Services, caller: Caller) -> Home:
    player = caller.player

    def gather(connection: Connection) -> Home:
        damaged: defaultdict[DamagedKind, list[str]] = defaultdict(list)
        unfinished = open_tables(connection, player, app.clock.now(), damaged["table"])
        return Home(
            profile=load_profile(connection, player),
            tables=[table_summary(table, player) for table in unfinished],
            family_rules=[
                FamilyRules(id=named.id, name=named.name, rules=rules_in_force(named.rules))
                for named in named_rules(connection, player, damaged["rules"])
            ],
            pads=[pad_summary(pad) for pad in list_pads(connection, player, damaged["pad"])],
            damaged=[Damaged(kind=kind, id=key) for kind in damaged for key in damaged[kind]],
            records=level_records(connection, player),
        )

    if await app.store.read(size_of_pads, player) > _QUICK_PADS_BYTES:
        return await app.scheduler.bulk(caller, app.store.read_now, gather)
    return await app.store.read(gather)
