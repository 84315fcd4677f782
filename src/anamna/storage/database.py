"""Runs a piece of work as one durable transaction, without holding up the event loop."""

import asyncio
import logging
import os
import sqlite3
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from sqlalchemy import URL, Connection, Engine, Executable, Row, create_engine, event, exc, make_url

from anamna.errors import ConfigurationError
from anamna.settings import Settings

log = logging.getLogger(__name__)

T = TypeVar("T")

MIGRATIONS = Path(__file__).parent / "migrations"
PATIENCE_SECONDS = 5
MIGRATION_PATIENCE_SECONDS = 120


class StorageUnavailable(Exception):
    """The database is out of reach, full or locked for too long. The message holds no stored value."""


class _Busy(Exception):
    pass


class Database(ABC):
    engine: Engine

    @abstractmethod
    async def run(self, work: Callable[[Connection], T], *, patience: float = PATIENCE_SECONDS) -> T:
        """Do the work and commit it, or neither. It may be tried again, so it must touch nothing else."""

    async def first(self, query: Executable, /, **values: Any) -> Row[Any] | None:
        return await self.run(lambda connection: connection.execute(query, values).first())

    async def all(self, query: Executable, /, **values: Any) -> list[Row[Any]]:
        return await self.run(lambda connection: list(connection.execute(query, values)))

    async def change(self, statement: Executable, /, **values: Any) -> int:
        """Run one statement that writes, and return how many rows it changed."""
        return await self.run(lambda connection: connection.execute(statement, values).rowcount)

    @abstractmethod
    async def purge(self) -> None:
        """Drop the copies of deleted rows that the database still holds, as far as it lets us."""

    async def migrate(self) -> None:
        """Bring the schema up to date. Processes that start together take turns."""
        from alembic import command, config, util

        def upgrade(connection: Connection) -> None:
            self._lock_schema(connection)
            alembic = config.Config(attributes={"connection": connection})
            alembic.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(alembic, "head")

        where = self.engine.url.set(query={}).render_as_string(hide_password=True)
        try:
            await self.run(upgrade, patience=MIGRATION_PATIENCE_SECONDS)
        except (StorageUnavailable, exc.DBAPIError) as error:
            raise ConfigurationError(f"Cannot use the database {where}: {_cause(error)}") from None
        except util.CommandError as error:
            raise ConfigurationError(f"The database {where} is from a newer Anamna: {error}") from None

    def close(self) -> None:
        self.engine.dispose()

    @abstractmethod
    def _lock_schema(self, connection: Connection) -> None: ...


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

    async def run(self, work: Callable[[Connection], T], *, patience: float = PATIENCE_SECONDS) -> T:
        deadline, pause = time.monotonic() + patience, 0.001
        while True:
            try:
                return self._transact(work)
            except (exc.OperationalError, _Busy) as error:
                code = getattr(getattr(error, "orig", None), "sqlite_errorcode", 0) & 0xFF
                if (
                    not (isinstance(error, _Busy) or code == sqlite3.SQLITE_BUSY)
                    or time.monotonic() > deadline
                ):
                    raise StorageUnavailable(_cause(error)) from None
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

    def _transact(self, work: Callable[[Connection], T]) -> T:
        # SQLite would go on writing to a file that has been deleted, and all of that would be lost.
        try:
            is_in_place = os.path.samestat(self.file.stat(), self._opened)
        except OSError:
            is_in_place = False
        if not is_in_place:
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


class Postgres(Database):
    """Works in threads, each with a connection of its own."""

    CONNECTIONS = 8
    _TIMEOUTS: ClassVar = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "15000"}
    _SCHEMA_LOCK = int.from_bytes(b"anamna")

    def __init__(self, url: URL) -> None:
        self.engine = create_engine(
            url.set(drivername="postgresql+psycopg", query={**self._TIMEOUTS, **url.query}),
            pool_size=self.CONNECTIONS,
            hide_parameters=True,
        )
        event.listen(self.engine, "connect", self._prepare)
        self._threads = ThreadPoolExecutor(self.CONNECTIONS, "database")

    async def run(self, work: Callable[[Connection], T], *, patience: float = PATIENCE_SECONDS) -> T:
        try:
            # Work that has begun cannot be called back, so it may yet be committed after a timeout.
            async with asyncio.timeout(patience):
                return await asyncio.get_running_loop().run_in_executor(self._threads, self._transact, work)
        except TimeoutError:
            raise StorageUnavailable(f"no answer in {patience} seconds") from None
        except (exc.OperationalError, exc.InterfaceError, exc.InternalError) as error:
            raise StorageUnavailable(_cause(error)) from None

    def _transact(self, work: Callable[[Connection], T]) -> T:
        with self.engine.connect() as connection:
            try:
                result = work(connection)
            except exc.DBAPIError as error:
                if not error.connection_invalidated:
                    raise
                # The connection died in the pool, as in a restart. Nothing was committed, so try a new one.
                connection.rollback()
                result = work(connection)
            connection.commit()
            return result

    @staticmethod
    def _prepare(connection: Any, _record: object) -> None:
        # A host that freezes in mid-turn must not keep its conversation locked.
        connection.execute("SET idle_in_transaction_session_timeout = '30s'")
        connection.commit()

    async def purge(self) -> None:
        """Left to PostgreSQL's own vacuum."""

    def close(self) -> None:
        self._threads.shutdown()
        super().close()

    def _lock_schema(self, connection: Connection) -> None:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({self._SCHEMA_LOCK})")


async def open_database(settings: Settings, *, migrate: bool = True) -> Database:
    """The database that the settings name. Without `migrate`, it need not be in reach yet."""
    kinds: dict[str, Callable[[URL], Database]] = {
        "sqlite": Sqlite,
        "postgresql": Postgres,
        "postgres": Postgres,
    }
    try:
        url = (
            make_url(settings.database_url.get_secret_value())
            if settings.database_url
            else URL.create("sqlite", database=str(settings.file("anamna.db")))
        )
        kind = kinds[url.get_backend_name()]
    except (exc.ArgumentError, KeyError, ValueError):
        raise ConfigurationError(
            "ANAMNA_DATABASE_URL: expected postgresql://user:password@host/name or sqlite:////path/to/file"
        ) from None
    database = kind(url)
    if migrate:
        await database.migrate()
    return database


def _cause(error: Exception) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0]
