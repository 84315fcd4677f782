"""Many open sockets, and the long form of the failure drills. Any error ends the run."""

import asyncio
import random
import resource
import time
from pathlib import Path

from benchmarks import failures
from benchmarks.rig import patients, servers
from benchmarks.rig.client import open_socket
from benchmarks.rig.patients import Patient
from benchmarks.rig.postgres import postgres
from benchmarks.rig.timing import ms

SOCKETS, KILLS = 2000, 50
THINK_SECONDS = (5, 25)
RAMP_SECONDS, HOLD_SECONDS = 5, 40


async def hold_sockets(home: Path) -> None:
    """A patient whose interview ends keeps the socket open, so that all are open to the last."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    timings: list[float] = []
    everyone = asyncio.Barrier(SOCKETS + 1)

    async def be_patient(port: int, seed: int, end: float) -> None:
        chance, patient = random.Random(seed), Patient(seed)
        await asyncio.sleep(chance.uniform(0, RAMP_SECONDS))
        async with open_socket(port) as socket:
            await patients.start_on_socket(socket, patient)
            while patient.says and time.monotonic() + (think := chance.uniform(*THINK_SECONDS)) < end:
                await asyncio.sleep(think)
                timings.append(await patients.turn_on_socket(socket, patient))
            await everyone.wait()
            await (await socket.ping())
            await everyone.wait()

    with servers.anamna(home / "sockets") as server:
        before, end = server.mebibytes, time.monotonic() + RAMP_SECONDS + HOLD_SECONDS
        async with asyncio.TaskGroup() as group:
            for seed in range(SOCKETS):
                group.create_task(be_patient(server.port, seed, end))
            await everyone.wait()
            grown = server.mebibytes - before
            await everyone.wait()
    print(
        f"\n{SOCKETS:,} sockets on one process for {HOLD_SECONDS} s, with no error: {len(timings):,} turns, "
        f"median {ms(timings):.1f} ms, p99 {ms(timings, 99):.1f} ms, {grown:.0f} MiB more memory"
    )


async def drill(home: Path) -> None:
    with (
        postgres() as cluster,
        servers.anamna(home / "postgres", 2, quiet=True, ANAMNA_DATABASE_URL=cluster.url) as server,
    ):
        async with failures.under_load(server, clients=16) as traffic:
            await failures.kill_workers(server, traffic, KILLS // 2)
            await failures.crash_database(cluster, traffic)
            await failures.kill_workers(server, traffic, KILLS // 2)
    _report(f"PostgreSQL, {KILLS} kills and a crash of the database", traffic)
    with servers.anamna(home / "sqlite", 2, quiet=True) as server:
        async with failures.under_load(server, clients=16) as traffic:
            await failures.kill_workers(server, traffic, KILLS)
            await failures.fill_disk(server, traffic)
    _report(f"SQLite, {KILLS} kills and a full disk", traffic)


def _report(what: str, traffic: failures.Traffic) -> None:
    retries = ", ".join(f"{count:,} {name}" for name, count in traffic.setbacks.most_common())
    print(
        f"\n{what}: {traffic.turns:,} turns of {len(traffic.acknowledged):,} conversations, "
        f"none lost, doubled or stuck. Retried: {retries}"
    )
