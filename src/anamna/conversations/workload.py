"""Keeps long texts off the event loop, where reading one would hold up everybody's turns."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

QUICK_CHARACTERS = 300
PIECE_CHARACTERS, PIECE_OVERLAP = 4000, 300

# One thread for each size. More would only take the interpreter from the loop, and a flood of
# oversized messages must not queue ahead of a long and honest one.
_LONG, _OVERSIZED = ThreadPoolExecutor(1, "long-text"), ThreadPoolExecutor(1, "oversized-text")


async def reading(characters: int, work: Callable[[], T]) -> T:
    """Do work whose cost grows with a text of this length."""
    if characters <= QUICK_CHARACTERS:
        return work()
    lane = _LONG if characters <= PIECE_CHARACTERS else _OVERSIZED
    return await asyncio.get_running_loop().run_in_executor(lane, work)


def pieces(text: str) -> Iterator[str]:
    """Overlapping parts that cover the text, so that the cost of reading it is linear in its length."""
    for start in range(0, max(len(text) - PIECE_OVERLAP, 1), PIECE_CHARACTERS - PIECE_OVERLAP):
        yield text[start : start + PIECE_CHARACTERS]
