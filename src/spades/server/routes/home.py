"""The first screen: the player's own things, and the rules on offer."""

from fastapi import APIRouter
from sqlalchemy import Connection

from spades.rules.rules_text import rules_from_mapping
from spades.server.catalogue import catalogue, rules_in_force
from spades.server.messages.common import RulesInForce
from spades.server.messages.home import (
    BotsState,
    Catalogue,
    FamilyRules,
    Home,
    NameRules,
    Profile,
    ProfileChange,
    RulesQuery,
)
from spades.server.routes.context import Player, RowId, Server
from spades.server.store import players
from spades.server.store.pads import list_pads
from spades.server.store.tables import open_tables

router = APIRouter(prefix="/api")


@router.get("/home")
async def get_home(player: Player, server: Server) -> Home:
    def gather(connection: Connection) -> Home:
        return Home(
            profile=players.load_profile(connection, player),
            tables=open_tables(connection, player),
            family_rules=players.list_family_rules(connection, player),
            pads=list_pads(connection, player),
        )

    return await server.database.read(gather)


@router.patch("/profile")
async def change_profile(change: ProfileChange, player: Player, server: Server) -> Profile:
    return await server.database.write(players.change_profile, player, change)


@router.get("/catalogue")
async def get_catalogue() -> Catalogue:
    return catalogue()


@router.get("/bots")
async def get_bots() -> BotsState:
    return BotsState(ready=True)


@router.post("/rules/check")
async def check_rules(query: RulesQuery) -> RulesInForce:
    return rules_in_force(rules_from_mapping(query.rules))


@router.post("/family-rules")
async def name_rules(named: NameRules, player: Player, server: Server) -> FamilyRules:
    rules, most = rules_from_mapping(named.rules), server.limits.family_rules
    return await server.database.write(players.save_family_rules, player, named.name, rules, most)


@router.delete("/family-rules/{rules_id}", status_code=204)
async def forget_rules(rules_id: RowId, player: Player, server: Server) -> None:
    await server.database.write(players.delete_family_rules, player, rules_id)
