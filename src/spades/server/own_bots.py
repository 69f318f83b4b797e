"""The host's own bots. Each runs in a process that is sent only views, and that can be killed."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

import psutil

from spades.app.base.names import NAME_LENGTH, salvage_name
from spades.arena.players import ArenaError, blamed, legal_choice, open_player, short_name
from spades.rules.actions import Action
from spades.rules.errors import SpadesError
from spades.rules.seats import Seat
from spades.rules.view import View

LOADING_SECONDS = 60

log = logging.getLogger(__name__)


class BotProcess:
    """Any player that the arena takes. After a failure it is loaded again, with any fix."""

    def __init__(self, player: str, seconds: float) -> None:
        self.name = salvage_name(short_name(player)[:NAME_LENGTH])
        self._player, self._seconds = player, seconds
        self._asking = ThreadPoolExecutor(1, "own-bot")
        self._is_closed = False
        self._start()

    async def choose(self, view: View, seed: int) -> Action:
        """A legal action. A failure is logged in full, and raised in a word for the table."""
        return await asyncio.wrap_future(self._asking.submit(self._ask, view, seed))

    def close(self) -> None:
        """End the process, even in the middle of a choice."""
        self._is_closed = True
        self._asking.shutdown(wait=False, cancel_futures=True)
        _kill(self._process)

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_answer, args=[self._player, far_end])
        with far_end:
            self._process.start()
        try:
            self._receive(LOADING_SECONDS)
        except BaseException:
            _kill(self._process)
            raise

    def _ask(self, view: View, seed: int) -> Action:
        try:
            if not self._process.is_alive():
                self._start()
            with suppress(OSError):  # The reply will show that it has stopped.
                self._pipe.send((view, seed))
            return self._receive(self._seconds, view, seed)
        except SpadesError as error:
            _kill(self._process)
            if not self._is_closed:
                log.error("\n".join([str(error), *getattr(error, "__notes__", ())]))
            raise SpadesError("failed") from None
        finally:
            if self._is_closed:  # It may have been started again as the server stopped.
                _kill(self._process)

    def _receive(self, seconds: float, view: View | None = None, seed: int = 0) -> Action:
        try:
            is_ready = self._pipe.poll(seconds)
            reply: Action | SpadesError | None = self._pipe.recv() if is_ready else None
            fault = f"gave no reply in {seconds:g} seconds"
        except (EOFError, OSError):
            reply, fault = None, "stopped without a reply"
        if isinstance(reply, SpadesError):
            raise reply
        if reply is not None:
            return reply
        if view is None:
            raise ArenaError(f"{self._player!r} {fault}, while it was loading")
        raise blamed(ArenaError(fault), self._player, view, seed)


@contextmanager
def open_own_bots(players: Mapping[Seat, str], seconds: float) -> Iterator[dict[Seat, BotProcess]]:
    """A process for each seat. A player that cannot be loaded is refused here."""
    with ExitStack() as stack:
        yield {
            seat: stack.enter_context(closing(BotProcess(player, seconds)))
            for seat, player in players.items()
        }


def _answer(player: str, pipe: Connection) -> None:
    """The bot's process: it says that it has loaded, and then answers views until one fails."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_stop_with_server, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        try:
            with open_player(player, threading.TIMEOUT_MAX) as bot:
                pipe.send(True)
                while True:
                    pipe.send(legal_choice(player, bot, *pipe.recv()))
        except SpadesError as error:
            pipe.send(error)


def _stop_with_server() -> None:
    """A server that is killed cannot stop a bot that is stuck."""
    server = multiprocessing.parent_process()
    assert server
    server.join()
    _kill_children(os.getpid())
    os._exit(0)


def _kill(process: BaseProcess) -> None:
    if process.pid and process.is_alive():
        _kill_children(process.pid)
        process.kill()
    process.join()


def _kill_children(pid: int) -> None:
    """An engine is a child of its bot's process."""
    with suppress(psutil.Error):
        for child in psutil.Process(pid).children(recursive=True):
            child.kill()
