"""Copies of a SQLite database, which may be in use meanwhile. PostgreSQL has tools of its own."""

import sqlite3
from contextlib import closing
from pathlib import Path

from anamna.errors import ConfigurationError
from anamna.storage.database import MIGRATION_PATIENCE_SECONDS, Database
from anamna.storage.sqlite import Sqlite


def back_up(database: Database, file: Path) -> None:
    """Write one consistent copy, with no trace of erased rows, to a new file for its owner alone."""
    source = _file_of(database, "pg_dump")
    try:
        file.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise ConfigurationError(f"Cannot make {file}: {error.strerror}") from None
    try:
        with closing(sqlite3.connect(source, timeout=MIGRATION_PATIENCE_SECONDS)) as connection:
            connection.execute("VACUUM INTO ?", [str(file.absolute())])
    except sqlite3.Error as error:
        file.unlink()
        raise ConfigurationError(f"Cannot write {file}: {error}") from None


async def restore(database: Database, file: Path, *, replace: bool) -> None:
    """Put the copy in the database's place, all at once. Only with `replace` is any data given up."""
    target = _file_of(database, "pg_restore")
    try:
        with (
            closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True)) as copy,
            closing(sqlite3.connect(target, timeout=MIGRATION_PATIENCE_SECONDS)) as live,
        ):
            _holds_data(copy)  # Raises unless it is Anamna's.
            if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise ConfigurationError(f"Cannot restore {file}: it is damaged")
            if _holds_data(live) and not replace:
                raise ConfigurationError(f"{target} is not empty. Add --replace to lose what it holds.")
            copy.backup(live)
    except sqlite3.Error as error:
        raise ConfigurationError(f"Cannot restore {file}: {error}") from None
    await database.migrate()
    await database.purge()


def _holds_data(connection: sqlite3.Connection) -> bool:
    either = "SELECT EXISTS (SELECT 1 FROM conversations) OR EXISTS (SELECT 1 FROM clients)"
    return bool(connection.execute(either).fetchone()[0])


def _file_of(database: Database, tool: str) -> Path:
    if not isinstance(database, Sqlite):
        raise ConfigurationError(f"This command is for SQLite. With PostgreSQL, use {tool}.")
    return database.file
