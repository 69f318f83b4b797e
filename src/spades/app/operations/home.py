"""The first screen: the player's own things, and the rules on offer."""

from collections import defaultdict

from sqlalchemy import Connection

from spades.app.application import App
from spades.app.catalogue import catalogue, rules_in_force
from spades.app.messages.common import RowId, RulesInForce
from spades.app.messages.home import (
    BotsState,
    Catalogue,
    Damaged,
    DamagedKind,
    FamilyRules,
    Home,
    NameRules,
    Profile,
    ProfileChange,
    RulesQuery,
)
from spades.app.operation import operation
from spades.app.store import players
from spades.app.store.pads import list_pads
from spades.app.store.tables import open_tables
from spades.app.tables.table import PlayerId
from spades.rules.rules_text import rules_from_mapping


@operation("GET", "/home")
async def get_home(app: App, player: PlayerId) -> Home:
    def gather(connection: Connection) -> Home:
        damaged: defaultdict[DamagedKind, list[str]] = defaultdict(list)
        return Home(
            profile=players.load_profile(connection, player),
            tables=open_tables(connection, player, app.clock.now(), damaged["table"]),
            family_rules=players.list_family_rules(connection, player, damaged["rules"]),
            pads=list_pads(connection, player, damaged["pad"]),
            damaged=[Damaged(kind=kind, id=key) for kind in damaged for key in damaged[kind]],
        )

    return await app.store.read(gather)


@operation("PATCH", "/profile")
async def change_profile(app: App, player: PlayerId, change: ProfileChange) -> Profile:
    return await app.store.write(players.change_profile, player, change)


@operation("GET", "/catalogue")
async def get_catalogue() -> Catalogue:
    return catalogue()


@operation("GET", "/bots")
async def get_bots() -> BotsState:
    return BotsState(ready=True)


@operation("POST", "/rules/check")
async def check_rules(query: RulesQuery) -> RulesInForce:
    return rules_in_force(rules_from_mapping(query.rules))


@operation("POST", "/family-rules")
async def name_rules(app: App, player: PlayerId, named: NameRules) -> FamilyRules:
    rules, most = rules_from_mapping(named.rules), app.limits.family_rules
    return await app.store.write(players.save_family_rules, player, named.name, rules, most)


@operation("DELETE", "/family-rules/{rules_id}")
async def forget_rules(app: App, player: PlayerId, rules_id: RowId) -> None:
    await app.store.write(players.delete_family_rules, player, rules_id)
