"""Starts Anamna, or another server that prints its address, as a process on loopback."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from anamna.access.tokens import CONVERSATIONS, METRICS, STAFF, Grant, Tokens

ANAMNA = (sys.executable, "-m", "anamna")
KEY = "a signing key for benchmarks and nothing else"
TOKEN = Tokens(KEY).issue(Grant("local", frozenset({CONVERSATIONS, STAFF, METRICS})), 86400)


@dataclass(frozen=True)
class Running:
    process: psutil.Popen
    port: int
    start_seconds: float

    @property
    def workers(self) -> list[psutil.Process]:
        return [child for child in self.process.children() if is_alive(child)]

    @property
    def mebibytes(self) -> float:
        return self.process.memory_info().rss / 2**20


def environment(home: Path, **variables: str) -> dict[str, str]:
    """Of the caller's own settings only the encoder is kept, so that no real database is ever touched."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith("ANAMNA_") or k == "ANAMNA_ENCODER"}
    return kept | {"ANAMNA_HOME": str(home), "ANAMNA_SIGNING_KEY": KEY, **variables}


@contextmanager
def running(command: Sequence[str], env: dict[str, str], *, quiet: bool = False) -> Iterator[Running]:
    started, errors = time.perf_counter(), subprocess.DEVNULL if quiet else None
    with psutil.Popen(command, env=env, stdout=subprocess.PIPE, stderr=errors, text=True) as process:
        try:
            address = next((word for word in process.stdout.readline().split() if "://" in word), None)
            if address is None:
                raise RuntimeError(f"{' '.join(command)} did not start")
            yield Running(process, int(address.rpartition(":")[2]), time.perf_counter() - started)
        finally:
            with suppress(psutil.NoSuchProcess):
                process.terminate()


@contextmanager
def anamna(home: Path, workers: int = 1, *, quiet: bool = False, **variables: str) -> Iterator[Running]:
    command = (*ANAMNA, "serve", "--port", "0", "--workers", str(workers))
    with running(command, environment(home, **variables), quiet=quiet) as server:
        yield server


def is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
