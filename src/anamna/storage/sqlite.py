"""SQLite: one file, for any number of processes on one host."""

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, cast

from sqlalchemy import (
    URL,
    ClauseElement,
    Connection,
    create_engine,
    event,
    exc,
)
from sqlalchemy.dialects import sqlite

from anamna.errors import ConfigurationError
from anamna.storage.database import PATIENCE_SECONDS, Cursor, Database, StorageUnavailable, T, cause_of

log = logging.getLogger(__name__)

GATHERING_PASSES = 4


class _Busy(Exception):
    pass


class Sqlite(Database):
    """Works on the event loop, where it is quickest, and so never waits inside SQLite for a lock."""

    def __init__(self, url: URL) -> None:
        if url.database in (None, "", ":memory:"):
            raise ConfigurationError("ANAMNA_DATABASE_URL: name a file, as in sqlite:////srv/anamna.db")
        self.file = file = Path(str(url.database)).absolute()
        try:
            # Closing any handle of the file would drop this process's locks, so an old one is not opened.
            if not file.exists():
                file.touch(mode=0o600)
            self._opened = file.stat()
        except OSError as error:
            raise ConfigurationError(f"Cannot make the database {file}: {error.strerror}") from None
        self.engine = create_engine(
            url, connect_args={"timeout": 0, "isolation_level": "IMMEDIATE"}, hide_parameters=True
        )
        event.listen(self.engine, "connect", self._prepare)
        self._connection: Connection | None = None
        self._group: list[tuple[Callable[[Connection], Any], asyncio.Future[Any]]] = []
        self._commits: set[asyncio.Task[None]] = set()

    async def run_grouped(self, work: Callable[[Connection], T]) -> T:
        """Turns that are ready together wait for the disk once. None is answered before it has."""
        result: asyncio.Future[T] = asyncio.Future()
        self._group.append((work, result))
        if len(self._group) == 1:
            commit = asyncio.create_task(self._commit_group())
            self._commits.add(commit)
            commit.add_done_callback(self._commits.discard)
        return await asyncio.shield(result)

    async def _commit_group(self) -> None:
        # A lone turn loses a few passes of an idle loop. Under load, others join in each of them.
        for _ in range(GATHERING_PASSES):
            await asyncio.sleep(0)
        groups, self._group = [self._group], []
        for group in groups:
            try:
                results = await self.run(lambda connection: [work(connection) for work, _ in group])  # noqa: B023
            except Exception as error:
                if len(group) > 1 and not isinstance(error, StorageUnavailable):
                    groups += ([member] for member in group)  # One member's fault must not fail the rest.
                    continue
                for _, waiting in group:
                    waiting.set_exception(error)
            else:
                for (_, waiting), result in zip(group, results, strict=True):
                    waiting.set_result(result)

    def execute(self, connection: Connection, statement: ClauseElement, values: dict[str, Any]) -> Cursor:
        """Straight to sqlite3, since SQLAlchemy's own steps cost several times what the statement does."""
        driver = cast(sqlite3.Connection, connection.connection.dbapi_connection)
        return driver.execute(_sqlite_text(statement, tuple(values)), values)

    async def lookup(self, query: ClauseElement, /, **values: Any) -> Sequence[Any] | None:
        """One read needs no transaction. If it fails, `run` tries again and says why."""
        if self._connection and self._is_in_place():
            with suppress(sqlite3.OperationalError):
                return next(iter(self.execute(self._connection, query, values).fetchall()), None)
        return await super().lookup(query, **values)

    async def run(self, work: Callable[[Connection], T], *, patience: float = PATIENCE_SECONDS) -> T:
        deadline, pause = time.monotonic() + patience, 0.001
        while True:
            try:
                return self._transact(work)
            except (exc.OperationalError, sqlite3.OperationalError, _Busy) as error:
                code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF
                if (
                    not (isinstance(error, _Busy) or code == sqlite3.SQLITE_BUSY)
                    or time.monotonic() > deadline
                ):
                    raise StorageUnavailable(cause_of(error)) from None
            await asyncio.sleep(pause)
            pause = min(pause * 1.5, 0.02)

    async def purge(self) -> None:
        def empty_the_log(connection: Connection) -> None:
            # Where another process is in the way, this pragma says so in its result, and raises nothing.
            if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                raise _Busy("another process is using the write-ahead log")

        try:
            await self.run(empty_the_log)
        except StorageUnavailable as error:
            log.warning("Erased rows stay in the write-ahead log until the next sweep: %s", error)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        super().close()

    def _is_in_place(self) -> bool:
        """SQLite would go on writing to a file that has been deleted, and all of that would be lost."""
        try:
            return os.path.samestat(self.file.stat(), self._opened)
        except OSError:
            return False

    def _transact(self, work: Callable[[Connection], T]) -> T:
        if not self._is_in_place():
            raise StorageUnavailable(f"{self.file} has been moved, deleted or replaced")
        self._connection = self._connection or self.engine.connect()
        with self._connection.begin():
            return work(self._connection)

    def _lock_schema(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    @staticmethod
    def _prepare(connection: sqlite3.Connection, _record: object) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}").close()


@cache
def _sqlite_text(statement: ClauseElement, keys: tuple[str, ...]) -> str:
    return str(statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=keys))
