"""Runs several copies of the server, and replaces any that dies.

They are forked once the knowledge is loaded, so they share its memory and a new one serves at once.
"""

import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from prometheus_client.multiprocess import mark_process_dead

log = logging.getLogger(__name__)

STOPS = (signal.SIGINT, signal.SIGTERM)
CHECK_SECONDS = 0.2
"""Also the least time between restarts, should workers die as they start."""


def supervise(work: Callable[[], None], count: int) -> None:
    """Returns after SIGINT or SIGTERM, once every worker has finished."""
    workers: list[BaseProcess] = []
    stops: list[int] = []
    for stop in STOPS:
        signal.signal(stop, lambda number, _frame: stops.append(number))
    try:
        while not stops:
            for dead in [worker for worker in workers if not worker.is_alive()]:
                log.error("Worker %s ended with code %s, and is being replaced", dead.pid, dead.exitcode)
                mark_process_dead(dead.pid)  # type: ignore[no-untyped-call]
                workers.remove(dead)
            while len(workers) < count:
                worker = multiprocessing.get_context("fork").Process(target=_run, args=(work,))
                worker.start()
                workers.append(worker)
            time.sleep(CHECK_SECONDS)
    finally:
        for each in workers:
            each.terminate()
        for each in workers:
            each.join()


def _run(work: Callable[[], None]) -> None:
    for stop in STOPS:
        signal.signal(stop, signal.SIG_DFL)
    threading.Thread(target=_stop_when_orphaned, daemon=True).start()
    work()


def _stop_when_orphaned() -> None:
    """A worker that outlived a killed parent would keep the port from the next server."""
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os.kill(os.getpid(), signal.SIGTERM)
