"""Takes timings side by side, so that a change in the machine's load falls on both, and prints them."""

import asyncio
import itertools
import time
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing

import numpy as np

Timings = AsyncIterator[float]
"""Does one thing after another without end, and yields the seconds of each."""

BLOCK_SECONDS = 0.1


async def side_by_side(seconds: float, *sources: Timings) -> list[list[float]]:
    """Gives each source a short block of time in turn. The first round warms up, and is dropped."""
    taken: list[list[float]] = [[] for _ in sources]
    for lap in range(1 + max(round(seconds / BLOCK_SECONDS / len(sources)), 2)):
        for source, timings in zip(sources, taken, strict=True):
            end = time.perf_counter() + BLOCK_SECONDS
            while time.perf_counter() < end:
                timing = await anext(source)
                timings += [timing] * bool(lap)
    for source in sources:
        await source.aclose()
    return taken


async def together(seconds: float, sources: list[Timings]) -> list[float]:
    """Runs all the sources at once, and gives their timings."""
    end, timings = time.perf_counter() + seconds, []

    async def drain(source: Timings) -> None:
        async with aclosing(source):
            async for timing in source:
                timings.append(timing)
                if time.perf_counter() > end:
                    return

    await asyncio.gather(*map(drain, sources))
    return timings


async def again_and_again(once: Callable[[int], Timings]) -> Timings:
    for count in itertools.count():
        async with aclosing(once(count)) as timings:
            async for timing in timings:
                yield timing


def ms(timings: list[float], percentile: float = 50) -> float:
    return float(np.percentile(timings, percentile)) * 1000


def heading(title: str, left: str = "Anamna", right: str = "Beside") -> None:
    print(f"\n{title:46}{left:>14}{right:>16}{'Ratio':>9}  Goal", flush=True)


def compare(
    what: str, ours: float, theirs: float, unit: str = "ms", *, most: float = 0, least: float = 0
) -> None:
    ratio, goal = ours / theirs, ""
    if most or least:
        is_met = ratio <= most if most else ratio >= least
        goal = f"at {'most' if most else 'least'} {most or least:g}: {'met' if is_met else 'MISSED'}"
    shown = (f"{value:,.{2 if value < 100 else 0}f} {unit}" for value in (ours, theirs))
    print("  {:44}{:>14}{:>16}{:9.2f}  {}".format(what, *shown, ratio, goal).rstrip(), flush=True)
