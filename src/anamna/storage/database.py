"""Runs a piece of work as one durable transaction, without holding up the event loop."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol, TypeVar, cast

from sqlalchemy import (
    URL,
    ClauseElement,
    Connection,
    Engine,
    Executable,
    Row,
    exc,
    inspect,
    make_url,
)

from anamna.errors import ConfigurationError
from anamna.settings import Settings
from anamna.storage.tables import REVISION

T = TypeVar("T")

MIGRATIONS = Path(__file__).parent / "migrations"
PATIENCE_SECONDS = 5
MIGRATION_PATIENCE_SECONDS = 120


class StorageUnavailable(Exception):
    """The database is out of reach, full or locked for too long. The message holds no stored value."""


class Cursor(Protocol):
    @property
    def rowcount(self) -> int: ...

    def fetchall(self) -> Sequence[Sequence[Any]]: ...


class Database(ABC):
    engine: Engine

    @abstractmethod
    async def run(self, work: Callable[[Connection], T], *, patience: float = PATIENCE_SECONDS) -> T:
        """Do the work and commit it, or neither. It may be tried again, so it must touch nothing else."""

    async def run_grouped(self, work: Callable[[Connection], T]) -> T:
        """As `run`, but the commit may be shared with other work that is waiting."""
        return await self.run(work)

    def execute(self, connection: Connection, statement: ClauseElement, values: dict[str, Any]) -> Cursor:
        """For what runs in every turn. The statement must be a constant, and hold no values itself."""
        return connection.execute(cast(Executable, statement), values)

    async def lookup(self, query: ClauseElement, /, **values: Any) -> Sequence[Any] | None:
        """The only row that a query of the kind that `execute` takes can find."""
        rows = await self.run(lambda connection: self.execute(connection, query, values).fetchall())
        return rows[0] if rows else None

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
        where = self.engine.url.set(query={}).render_as_string(hide_password=True)

        def upgrade(connection: Connection) -> None:
            self._lock_schema(connection)
            is_made = inspect(connection).has_table("alembic_version")
            if is_made and connection.exec_driver_sql("SELECT * FROM alembic_version").scalar() == REVISION:
                return  # Alembic is slow to import.
            from alembic import command, config, util

            alembic = config.Config(attributes={"connection": connection})
            alembic.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            try:
                command.upgrade(alembic, "head")
            except util.CommandError as error:
                raise ConfigurationError(f"The database {where} is from a newer Anamna: {error}") from None

        try:
            await self.run(upgrade, patience=MIGRATION_PATIENCE_SECONDS)
        except (StorageUnavailable, exc.DBAPIError) as error:
            raise ConfigurationError(f"Cannot use the database {where}: {cause_of(error)}") from None

    def close(self) -> None:
        self.engine.dispose()

    @abstractmethod
    def _lock_schema(self, connection: Connection) -> None: ...


async def open_database(settings: Settings, *, migrate: bool = True) -> Database:
    """The database that the settings name. Without `migrate`, it need not be in reach yet."""
    from anamna.storage.postgres import Postgres
    from anamna.storage.sqlite import Sqlite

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


def cause_of(error: Exception) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0]
