"""Erases the conversations that have lain untouched for longer than the operator keeps them."""

import asyncio
import logging
import time

from sqlalchemy import ColumnElement, select, true

from anamna.errors import log_fault
from anamna.settings import Settings
from anamna.storage.database import Database
from anamna.storage.tables import conversations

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
    periods = (
        (settings.retention_days, true()),
        (settings.visitor_retention_days, conversations.c.visitor.is_not(None)),
    )
    now, erased = now or time.time(), 0
    for days, applies in periods:
        if days:
            erased += await _erase_before(database, now - days * DAY, applies)
    if erased:
        await database.purge()
    return erased


async def _erase_before(database: Database, cutoff: float, applies: ColumnElement[bool]) -> int:
    column = conversations.c
    is_idle = column.updated_at < cutoff
    # `created_at` is the one with an index, as it never changes.
    batch = select(column.id).where(applies, column.created_at < cutoff, is_idle).limit(BATCH)
    erased = 0
    while True:
        started = time.monotonic()
        count = await database.change(conversations.delete().where(column.id.in_(batch), is_idle))
        erased += count
        if count < BATCH:
            return erased
        await asyncio.sleep(3 * (time.monotonic() - started))  # Leaves most of the time to patients.
