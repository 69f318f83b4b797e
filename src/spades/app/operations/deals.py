"""Checking the deals of a game that has left its table."""

from spades.app.application import App
from spades.app.errors import RefusedError
from spades.app.messages.deals import PastDeals
from spades.app.operation import operation
from spades.app.snapshots.proof import show_proof
from spades.app.store import history
from spades.app.tables.table import PlayerId
from spades.rules.dealing import seed_hash


@operation("GET", "/games/{game_id}/deals")
async def get_deals(app: App, player: PlayerId, game_id: str) -> PastDeals:
    summary, match = await app.store.read(history.own_game, player, game_id)
    if match.ended_at is None:
        raise RefusedError("forbidden", "The seed stays sealed until the game is over")
    if not match.game.is_checkable:
        raise RefusedError("illegal", "This game was dealt by hand, so it has no seed to check")
    return PastDeals(
        code=await app.store.read(history.table_of, game_id),
        number=match.number,
        seed_hash=seed_hash(match.game.seed),
        hands=summary.hands,
        proof=show_proof(match.game),
    )
