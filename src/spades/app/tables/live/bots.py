"""A bot's move at a table. Expert searches less when it has been kept waiting."""

import logging
import secrets
import zlib
from typing import NamedTuple

from spades.app.base.thinking.scheduler import Scheduler
from spades.app.tables.table import Table
from spades.bots.budget import EXPERT_DEALS, is_worth_searching
from spades.bots.counting import CountingBot
from spades.bots.levels import Level, make_bot, may_search
from spades.bots.network_bot import NetworkBot
from spades.coach.daily import fixed_seed
from spades.core import load_network
from spades.rules.actions import Action, Phase
from spades.rules.view import View

HALVING_SECONDS = 0.25
FEWEST_DEALS = 16
"""A smaller sample is too noisy to improve on the network's own choice."""

log = logging.getLogger(__name__)


class BotMove(NamedTuple):
    """A bot's action, and whether its search was cut short."""

    action: Action
    hurried: bool = False


def deals_after_waiting(seconds: float) -> int:
    """Expert's budget, which halves for every `HALVING_SECONDS` that it waited for its turn.

    `bots.budget` says which tricks a budget is spent on: the earliest go first.
    """
    deals = EXPERT_DEALS >> int(seconds / HALVING_SECONDS)
    return deals if deals >= FEWEST_DEALS else 0


async def bot_move(scheduler: Scheduler, table: Table, view: View) -> BotMove:
    """The move of the bot in a view's seat."""
    if (settled := _settled_action(table, view)) is not None:
        return BotMove(settled)
    level, seed = table.level_at(view.seat), _seed(table, view)
    fixed = table.setup.fixed_bots or table.setup.bot_seed is not None
    if not may_search(level, view):
        return await scheduler.instant(_choose, view, level, seed)
    async with scheduler.move(table.code) as turn:
        may_hurry = level is Level.EXPERT and view.phase is Phase.PLAY and not fixed
        deals = deals_after_waiting(turn.waited) if may_hurry else EXPERT_DEALS
        return await turn.think(_choose, view, level, seed, deals)


def instant_card(table: Table, view: View) -> Action | None:
    """The card of the bot in a view's seat, unless it has to search for one."""
    if (settled := _settled_action(table, view)) is not None:
        return settled
    level = table.level_at(view.seat)
    return None if may_search(level, view) else _choose(view, level, _seed(table, view)).action


def _settled_action(table: Table, view: View) -> Action | None:
    """The only legal action, or the one in the table's script."""
    if len(view.legal_actions) == 1:
        return view.legal_actions[0]
    return table.kind.scripted_action(view)


def _seed(table: Table, view: View) -> int:
    if table.setup.fixed_bots:
        return fixed_seed(view)
    if table.shared or not (table.kind.repeatable and table.match):
        return secrets.randbits(31)
    base = table.match.bot_seed if table.setup.bot_seed is None else table.setup.bot_seed
    moment = view.progress.number, len(view.progress.plays), len(view.cards)
    return zlib.crc32(f"{base} {view.seat} {moment}".encode()) >> 1


def _choose(view: View, level: Level, seed: int, deals: int = EXPERT_DEALS) -> BotMove:
    try:
        if deals == EXPERT_DEALS:
            return BotMove(make_bot(level).choose(view, seed))
        # Most searches end well within a smaller budget, and have then lost nothing by it.
        best = NetworkBot(load_network(), deals).think(view, seed)
        return BotMove(
            best.action, len(best.results) == deals or not is_worth_searching(view, deals)
        )
    except Exception:
        log.exception("The %s bot failed, so the counting bot chose for it", level)
        return BotMove(CountingBot().choose(view, seed))
