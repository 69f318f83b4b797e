"""Challenges. A link carries all of one, so its two players need share no server."""

from pydantic import ValidationError
from sqlalchemy import Connection

from spades.app.base.caller import Caller, PlayerId
from spades.app.base.errors import RefusedError
from spades.app.base.operation import operation
from spades.app.challenges.kinds import challenge_table
from spades.app.challenges.links import SEAT, link_of, read_link
from spades.app.challenges.messages import (
    Challenge,
    ChallengeResult,
    ChallengeToken,
    Comparison,
    NewChallenge,
)
from spades.app.challenges.queries import bots_of, compared_links, find_attempt, keep_link, token_of
from spades.app.history.queries import own_game, own_line
from spades.app.players.messages import ProfileChange
from spades.app.players.profiles import change_profile, load_profile
from spades.app.rules.catalogue import rules_in_force
from spades.app.tables import play
from spades.app.tables.application import App
from spades.app.tables.kinds import KINDS, Ordinary
from spades.app.tables.messages.requests import TableAddress
from spades.app.tables.queries import add_table, load_table
from spades.app.tables.table import Table
from spades.bots.levels import bots_version
from spades.rules.rules_text import rules_from_mapping


@operation("POST", "/games/{game_id}/challenge")
async def make_challenge(
    app: App, caller: Caller, game_id: str, wanted: NewChallenge
) -> ChallengeToken:
    player = caller.player
    line, match = await own_game(app, caller, game_id)
    kind, seats = KINDS[line.kind], [participant.seat for participant in match.participants]
    if token := await app.store.read(token_of, game_id):
        return ChallengeToken(token=token)
    if kind is not Ordinary or seats != [SEAT] or not match.game.winner:
        raise RefusedError("illegal", "A challenge needs a finished game of yours against bots")
    rules, levels = match.game.rules, match.levels
    rivals = {level for seat, level in levels.items() if seat not in rules.side_of(SEAT)}
    if len(rivals) > 1 or levels[rules.partner_of(SEAT) or SEAT] is not levels[SEAT]:
        raise RefusedError("illegal", "A challenge cannot carry a level for each seat")
    profile = await app.store.read(load_profile, player)
    if wanted.name not in (None, profile.name):
        profile = await app.store.write(change_profile, player, ProfileChange(name=wanted.name))
    bots = await app.store.read(bots_of, game_id)
    try:
        link = link_of(line, match, profile.name, bots, match.bot_seed)
    except ValidationError:
        raise RefusedError("illegal", "This game’s cards cannot be put in a link") from None
    return ChallengeToken(token=link.token)


@operation("GET", "/games/{game_id}/comparisons")
async def list_comparisons(app: App, player: PlayerId, game_id: str) -> list[Comparison]:
    if (await app.store.read(own_line, player, game_id)).ended_at is None:
        return []
    links = await app.store.read(compared_links, player, game_id)
    return [Comparison(token=link.token, theirs=link.result) for link in links]


@operation("POST", "/challenges/read")
async def get_challenge(app: App, caller: Caller, sent: ChallengeToken) -> Challenge:
    player, link = caller.player, read_link(sent.token)
    rules = rules_from_mapping(link.rules)
    game_id, table = await app.store.read(find_attempt, player, link.seed, rules)
    own = None
    if game_id:
        line, match = await own_game(app, caller, game_id)
        profile = await app.store.read(load_profile, player)
        bots = await app.store.read(bots_of, game_id)
        own = link_of(line, match, profile.name, bots, link.bot_seed)
        if not own.is_same_game(link) and link.token not in (line.compared or ()):
            app.allowance.spend(caller, len(link.token))
            await app.store.write(keep_link, player, game_id, link)
    return Challenge(
        rules=rules_in_force(rules),
        partner_level=link.levels[0] if rules.partner_of(SEAT) else None,
        opponent_level=link.levels[1],
        same_bots=link.bots == (own.bots if own else bots_version()),
        own=own is not None and own.is_same_game(link),
        theirs=link.result if own else link.result.model_copy(update={"hands": []}),
        yours=own.result if own else None,
        ahead=_is_ahead(own.result, link.result) if own else None,
        game_id=game_id,
        table=table,
        reply=own.token if own else None,
    )


@operation("POST", "/challenges/play")
async def play_challenge(app: App, caller: Caller, sent: ChallengeToken) -> TableAddress:
    link = read_link(sent.token)
    profile = await app.store.read(load_profile, caller.player)
    table = challenge_table(link, caller.player, profile.name, app.clock.now())
    table = play.start(table, {caller.player: profile.blind_nil}, link.seed)

    def add_once(connection: Connection, table: Table) -> Table:
        finished, code = find_attempt(connection, caller.player, link.seed, table.setup.rules)
        if finished:
            raise RefusedError("stale", "You have played these cards already")
        return (load_table(connection, code) if code else None) or add_table(connection, table)

    return TableAddress(code=(await app.rooms.create(table, caller, add_once)).code)


def _is_ahead(own: ChallengeResult, theirs: ChallengeResult) -> bool | None:
    ours, others = ((one.won, one.score - one.rival_score) for one in (own, theirs))
    return None if ours == others else ours > others
