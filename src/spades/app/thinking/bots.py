"""A bot's move at a table. Expert searches less when other tables are kept waiting."""

import logging
import secrets

from spades.app.tables.table import Table
from spades.app.thinking.scheduler import Scheduler
from spades.bots.counting import CountingBot
from spades.bots.levels import EXPERT_DEALS, Level, make_bot
from spades.coach.daily import fixed_seed
from spades.rules.actions import Action
from spades.rules.view import View

FEWEST_DEALS = 8
"""A smaller sample is too noisy to improve on the network's own choice."""

log = logging.getLogger(__name__)


def deals_under_load(backlog: float) -> int:
    """Expert's budget: it halves for each move that is waiting for a slot."""
    deals = EXPERT_DEALS >> int(backlog)
    return deals if deals >= FEWEST_DEALS else 0


async def bot_move(scheduler: Scheduler, table: Table, view: View) -> Action:
    """The action of the bot in a view's seat."""
    if len(view.legal_actions) == 1:
        return view.legal_actions[0]
    fixed = table.setup.fixed_bots
    seed = fixed_seed(view) if fixed else secrets.randbits(31)
    deals = deals_under_load(scheduler.backlog) if table.shared and not fixed else EXPERT_DEALS
    return await scheduler.move(table.code, _choose, view, table.level_at(view.seat), deals, seed)


def _choose(view: View, level: Level, deals: int, seed: int) -> Action:
    try:
        return make_bot(level, deals=deals).choose(view, seed)
    except Exception:
        log.exception("The %s bot failed, so the counting bot chose for it", level)
        return CountingBot().choose(view, seed)
