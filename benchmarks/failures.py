"""Breaks things under load, and checks that no acknowledged turn is lost or doubled, and none is stuck."""

import asyncio
import itertools
import random
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from uuid import uuid4

import psutil

from benchmarks.rig.client import API, BROKEN, Answer, Client
from benchmarks.rig.patients import Patient
from benchmarks.rig.postgres import Cluster
from benchmarks.rig.servers import Running

PATIENCE_SECONDS = 60
RETRIED = ("service_unavailable", "turn_already_active")


@dataclass
class Traffic:
    """Patients who do as the manual says: after a broken connection or a 503, send the same id again."""

    port: int
    acknowledged: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    """For each conversation's path, the ids of its messages and their turns."""
    turns: int = 0
    setbacks: Counter[str] = field(default_factory=Counter)
    is_ending: bool = False

    async def be_patients(self, number: int) -> None:
        """Every conversation is taken to its end, which shows that none is stuck."""
        client = Client(self.port)
        for visit in itertools.takewhile(lambda _: not self.is_ending, itertools.count()):
            patient = Patient((number, visit))
            created = await self._insist(client, "POST", f"{API}/conversations", patient.conversation)
            path = f"{API}/conversations/{created.json()['id']}"
            told = self.acknowledged[path] = []
            while patient.says:
                message = {"id": str(uuid4()), "content": patient.says}
                turn = (await self._insist(client, "POST", f"{path}/turns", {"user_message": message})).json()
                told.append((message["id"], turn["id"]))
                self.turns += 1
                patient.hear(turn)
        client.close()

    async def wrong_conversations(self) -> list[str]:
        """Those whose stored turns are not exactly the acknowledged ones, in order."""
        client, wrong = Client(self.port), []
        for path, told in self.acknowledged.items():
            messages = (await self._insist(client, "GET", path)).json()["messages"]
            if [(m["id"], m["turn_id"]) for m in messages if m["role"] == "user"] != told:
                wrong.append(path)
        client.close()
        return wrong

    async def flows(self, turns: int = 20) -> None:
        goal = self.turns + turns
        await _until(lambda: self.turns >= goal)

    async def is_refused(self) -> None:
        before = self.setbacks["service_unavailable"]
        await _until(lambda: self.setbacks["service_unavailable"] > before + 10)

    async def _insist(self, client: Client, method: str, path: str, payload: object = None) -> Answer:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                try:
                    answer = await client.call(method, path, payload)
                    if answer.status < 300 or answer.json()["error"]["code"] not in RETRIED:
                        return answer.checked()
                    self.setbacks[answer.json()["error"]["code"]] += 1
                except BROKEN:
                    self.setbacks["broken_connection"] += 1
                await asyncio.sleep(0.02)


@asynccontextmanager
async def under_load(server: Running, clients: int) -> AsyncIterator[Traffic]:
    """Raises on the way out if any conversation is not as its patient was told."""
    traffic = Traffic(server.port)
    async with asyncio.TaskGroup() as group:
        for number in range(clients):
            group.create_task(traffic.be_patients(number))
        await traffic.flows()
        yield traffic
        await traffic.flows()
        traffic.is_ending = True
    if wrong := await traffic.wrong_conversations():
        raise AssertionError(f"Turns were lost or doubled in {wrong}")


async def kill_workers(server: Running, traffic: Traffic, times: int) -> None:
    """Each victim is the worker with the most connections, so every kill lands on running turns."""
    count, chance = len(server.workers), random.Random(0)
    for _ in range(times):
        await asyncio.sleep(chance.uniform(0, 0.05))
        victim = max(server.workers, key=lambda worker: len(worker.net_connections()))
        victim.kill()
        await _until(lambda dead=victim: len(set(server.workers) - {dead}) == count)
        await traffic.flows()


async def crash_database(cluster: Cluster, traffic: Traffic) -> None:
    await asyncio.to_thread(cluster.crash)
    await traffic.is_refused()
    await asyncio.to_thread(cluster.start)
    await traffic.flows()


async def fill_disk(server: Running, traffic: Traffic) -> None:
    """A limit on file size fails the server's writes as a full disk does, and needs no privilege."""
    workers = server.workers or [server.process]
    _, most = server.process.rlimit(psutil.RLIMIT_FSIZE)
    for worker in workers:
        worker.rlimit(psutil.RLIMIT_FSIZE, (65536, most))
    await traffic.is_refused()
    for worker in workers:
        worker.rlimit(psutil.RLIMIT_FSIZE, (most, most))
    await traffic.flows()


async def _until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("The server did not recover")
        await asyncio.sleep(0.01)
