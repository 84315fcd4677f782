"""Erases the conversations that have lain untouched for longer than the operator keeps them."""

import asyncio
import logging
import time

from sqlalchemy import ColumnElement, Table, select

from anamna.errors import log_fault
from anamna.settings import Settings
from anamna.storage.database import Database
from anamna.storage.tables import conversations, guided_events

log = logging.getLogger(__name__)

DAY = 86400
SWEEP_SECONDS = 600
BATCH = 20
"""Conversations in one transaction: few, so that no turn waits long for it."""


async def keep_sweeping(database: Database, settings: Settings) -> None:
    """Sweep now and at intervals, until cancelled. Any number of processes may do so."""
    while True:
        try:
            if erased := await sweep(database, settings):
                log.info("Erased %d expired conversations", erased)
        except Exception as error:
            log_fault(log, "Expired conversations could not be erased", error)
        await asyncio.sleep(SWEEP_SECONDS)


async def sweep(database: Database, settings: Settings, now: float | None = None) -> int:
    """Erase what has expired, and return how many conversations that was."""
    now, erased = now or time.time(), 0
    if settings.visitor_retention_days:
        idle = _idle_since(now - settings.visitor_retention_days * DAY)
        erased += await _erase(database, conversations, idle & conversations.c.visitor.is_not(None))
    if settings.retention_days:
        cutoff, event = now - settings.retention_days * DAY, guided_events.c
        erased += await _erase(database, conversations, _idle_since(cutoff))
        # That the terms were accepted is kept, as it is on an erasure.
        await _erase(
            database, guided_events, event.kind.in_(("analytics", "feedback")) & (event.created_at < cutoff)
        )
    await database.purge()  # Even with nothing erased here, as an earlier purge may have been put off.
    return erased


def _idle_since(cutoff: float) -> ColumnElement[bool]:
    # `created_at` is the one with an index, as it never changes.
    return (conversations.c.created_at < cutoff) & (conversations.c.updated_at < cutoff)


async def _erase(database: Database, table: Table, has_expired: ColumnElement[bool]) -> int:
    # The condition is repeated for the sake of a turn that is stored while the batch is chosen.
    batch = table.delete().where(
        table.c.id.in_(select(table.c.id).where(has_expired).limit(BATCH)), has_expired
    )
    erased = 0
    while True:
        started = time.monotonic()
        count = await database.change(batch)
        erased += count
        if count < BATCH:
            return erased
        await asyncio.sleep(3 * (time.monotonic() - started))  # Leaves most of the time to patients.
