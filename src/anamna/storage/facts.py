"""Facts about the installation that every process must agree on."""

from sqlalchemy import select, text

from anamna.storage.database import Database
from anamna.storage.tables import facts

_SET = text("INSERT INTO facts VALUES (:name, :value) ON CONFLICT (name) DO UPDATE SET value = :value")


async def swap_fact(database: Database, name: str, value: str) -> str | None:
    """Record the fact, and return what it was before."""
    before = await database.first(select(facts.c.value).where(facts.c.name == name))
    if before is None or before.value != value:
        await database.change(_SET, name=name, value=value)
    return before.value if before else None
