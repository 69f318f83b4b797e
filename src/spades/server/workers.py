"""Several server processes on one port. One that dies is replaced."""

import logging
import multiprocessing
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from spades.rules.errors import SpadesError

RESTART_SECONDS = 1

log = logging.getLogger(__name__)


def run_workers(work: Callable[[int], None], count: int) -> None:
    """Run `work(number)` in each of several processes, until this one is asked to stop."""

    def start(number: int) -> BaseProcess:
        worker = multiprocessing.get_context("spawn").Process(target=_work, args=[work, number])
        worker.start()
        return worker

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    workers: list[BaseProcess] = []
    with suppress(KeyboardInterrupt):
        workers.extend(map(start, range(count)))
        while True:
            wait([worker.sentinel for worker in workers])
            time.sleep(RESTART_SECONDS)
            for number, worker in enumerate(workers):
                if not worker.is_alive():
                    log.error("Worker %d ended with %s: starting another", number, worker.exitcode)
                    workers[number] = start(number)
    for worker in workers:
        worker.terminate()
    for worker in workers:
        worker.join()


def _work(work: Callable[[int], None], number: int) -> None:
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    try:
        work(number)
    except SpadesError as error:
        sys.exit(f"spades: {error}")


def _stop_with_parent() -> None:
    """A parent that is killed cannot stop its workers, which would go on holding the port."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    signal.raise_signal(signal.SIGTERM)
