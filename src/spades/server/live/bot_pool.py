"""Bots think on threads, and search less when tables are kept waiting."""

import asyncio
import logging
import os
import secrets
from concurrent.futures import ThreadPoolExecutor

from spades.bots.counting import CountingBot
from spades.bots.levels import EXPERT_DEALS, Level, make_bot
from spades.coach.daily import fixed_seed
from spades.rules.actions import Action
from spades.rules.view import View

FEWEST_DEALS = 8
"""A smaller sample is too noisy to improve on the network's own choice."""

log = logging.getLogger(__name__)


def deals_under_load(searches: int, threads: int) -> int:
    """Expert's budget when so many searches are under way: it halves for each round in line."""
    deals = EXPERT_DEALS >> (searches // threads)
    return deals if deals >= FEWEST_DEALS else 0


class BotPool:
    """Searches have threads of their own, so that a quick choice never queues behind one."""

    def __init__(self) -> None:
        self._threads = max((os.cpu_count() or 1) - 1, 1)
        self._searching = ThreadPoolExecutor(self._threads, "search")
        self._quick = ThreadPoolExecutor(1, "bot")
        self._searches = 0

    async def choose(self, view: View, level: Level, *, shared: bool, fixed: bool) -> Action:
        """A bot's action. With `fixed`, the same view always gets the same one."""
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        seed = fixed_seed(view) if fixed else secrets.randbits(31)
        eases_off = shared and not fixed
        deals = deals_under_load(self._searches, self._threads) if eases_off else EXPERT_DEALS
        slow = fixed or (level is Level.EXPERT and deals > 0)
        self._searches += slow
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._searching if slow else self._quick, _choose, view, level, deals, seed
            )
        finally:
            self._searches -= slow

    def close(self) -> None:
        """Drop the choices that have not begun."""
        for executor in (self._searching, self._quick):
            executor.shutdown(wait=False, cancel_futures=True)


def _choose(view: View, level: Level, deals: int, seed: int) -> Action:
    try:
        return make_bot(level, deals=deals).choose(view, seed)
    except Exception:
        log.exception("The %s bot failed, so the counting bot chose for it", level)
        return CountingBot().choose(view, seed)
