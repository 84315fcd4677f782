"""Runs the benchmarks and prints their ratios: `scripts/benchmark [PART]...`."""

import argparse
import os
import platform
import sys
import tempfile
from pathlib import Path

import uvloop

from benchmarks import crafted, endurance, growth, interfaces, reading
from benchmarks.rig import servers
from benchmarks.rig.postgres import postgres
from benchmarks.rig.timing import compare, heading, ms, side_by_side, together

SPEED = ("interfaces", "load", "reading", "growth", "crafted")
WARM_UP_SECONDS = 6
ON_REQUEST = ("postgres", "sockets", "failures")


async def measure(home: Path, parts: list[str], seconds: float, rivals: Path | None) -> None:
    bare = (sys.executable, "-m", "benchmarks.floor")
    with servers.anamna(home) as server, servers.running(bare, servers.environment(home)) as floor:
        await together(WARM_UP_SECONDS, [interfaces.turns(server.port, "warm-up")])
        if "interfaces" in parts:
            await interfaces.each_interface(home, server.port, floor.port, seconds)
        if "load" in parts:
            await interfaces.many_clients(server.port, floor.port, 2 * seconds)
        if "growth" in parts:
            await growth.each_growth(home, server.port, seconds)
        if "crafted" in parts:
            await crafted.beside_crafted(server.port, seconds)
        if "postgres" in parts:
            await on_postgres(home, server.port, seconds)
        used = server.mebibytes
    if "reading" in parts and rivals:
        reading.beside_rivals(home, rivals, used)
    elif "reading" in parts:
        print("\nPresidio and medspaCy were left out. docs/performance.md says how to give --rivals.")
    if "sockets" in parts:
        await endurance.hold_sockets(home)
    if "failures" in parts:
        await endurance.drill(home)


async def on_postgres(home: Path, on_sqlite: int, seconds: float) -> None:
    with postgres() as cluster, servers.anamna(home, 2, ANAMNA_DATABASE_URL=cluster.url) as server:
        ports, clients = (server.port, on_sqlite), range(interfaces.CLIENTS)
        await together(seconds, [interfaces.turns(server.port, ("warm-up", n)) for n in clients])
        loads = [await together(seconds, [interfaces.turns(port, n) for n in clients]) for port in ports]
        alone = await side_by_side(seconds, *(interfaces.turns(port, "postgres") for port in ports))
    heading("Two workers on PostgreSQL", "PostgreSQL", "One on SQLite")
    compare("Blocking turn", *map(ms, alone))
    compare(f"Turns a second, {len(clients)} clients", *(len(load) / seconds for load in loads), "/s")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parts_help = f"by default {', '.join(SPEED)}; also {', '.join(ON_REQUEST)}"
    parser.add_argument("parts", nargs="*", metavar="PART", default=SPEED, help=parts_help)
    parser.add_argument("--seconds", type=float, default=3, help="the length of one measurement")
    parser.add_argument("--rivals", type=Path, metavar="PYTHON", help="one that has Presidio and medspaCy")
    parser.add_argument("--folder", type=Path, help="where the databases go; it must be on a real disk")
    options = parser.parse_args()
    if unknown := set(options.parts) - {*SPEED, *ON_REQUEST}:
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    load = os.getloadavg()[0]
    print(
        f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}, load {load:.1f}"
    )
    # /tmp is often in memory, where a durable write costs nothing.
    with tempfile.TemporaryDirectory(prefix="anamna-benchmark-", dir=options.folder or "/var/tmp") as home:
        uvloop.run(measure(Path(home), options.parts, options.seconds, options.rivals))


main()
