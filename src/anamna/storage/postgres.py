"""PostgreSQL, for any number of hosts."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ClassVar

from sqlalchemy import (
    URL,
    Connection,
    create_engine,
    event,
    exc,
)

from anamna.storage.database import PATIENCE_SECONDS, Database, StorageUnavailable, T, cause_of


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
            raise StorageUnavailable(cause_of(error)) from None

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
