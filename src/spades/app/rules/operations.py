"""The rules on offer, and a player's own names for them."""

from sqlalchemy import Connection

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.base.messages import RowId
from spades.app.base.operation import operation
from spades.app.base.services import Services
from spades.app.rules.catalogue import catalogue, rules_in_force
from spades.app.rules.messages import Catalogue, FamilyRules, NameRules, RulesInForce, RulesQuery
from spades.app.rules.named import NamedRules, add_rules, change_rules, delete_rules, named_rules
from spades.rules.rules_text import rules_from_mapping


@operation("GET", "/catalogue")
async def get_catalogue() -> Catalogue:
    return catalogue()


@operation("POST", "/rules/check")
async def check_rules(query: RulesQuery) -> RulesInForce:
    return rules_in_force(rules_from_mapping(query.rules))


@operation("POST", "/family-rules")
async def name_rules(app: Services, player: PlayerId, named: NameRules) -> FamilyRules:
    """Remember rules, in place of any whose name differs only in letter case."""
    name, rules, most = named.name, rules_from_mapping(named.rules), app.limits.family_rules

    def save(connection: Connection) -> int:
        ids = {known.name.casefold(): known.id for known in named_rules(connection, player)}
        if rules_id := ids.get(name.casefold()):
            change_rules(connection, NamedRules(rules_id, name, rules))
        elif len(ids) >= most:
            message = f"You can name at most {most} sets of rules: delete one first"
            raise RefusedError("limit", message)
        return rules_id or add_rules(connection, player, name, rules)

    return FamilyRules(id=await app.store.write(save), name=name, rules=rules_in_force(rules))


@operation("DELETE", "/family-rules/{rules_id}")
async def forget_rules(app: Services, player: PlayerId, rules_id: RowId) -> None:
    await app.store.write(delete_rules, player, rules_id)
