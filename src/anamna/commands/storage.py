"""Lets a command use the database."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

from anamna.errors import ConfigurationError

if TYPE_CHECKING:
    from anamna.storage.database import Database

T = TypeVar("T")


def with_database(work: "Callable[[Database], Awaitable[T]]") -> T:
    import asyncio
    from contextlib import closing

    from anamna.settings import load_settings
    from anamna.storage.database import StorageUnavailable, open_database

    async def run() -> T:
        with closing(await open_database(load_settings())) as database:
            return await work(database)

    try:
        return asyncio.run(run())
    except StorageUnavailable as error:
        raise ConfigurationError(f"The database cannot be used just now: {error}") from None
