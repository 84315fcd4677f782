"""Everything that a running server is made of, put together in one place."""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass

from anamna.access.clients import Clients
from anamna.access.guard import Guard
from anamna.access.instances import Instance, check_languages, load_instances
from anamna.access.rate import RateLimiter
from anamna.access.tokens import Tokens, signing_key
from anamna.access.visitors import Visitors
from anamna.conversations.conversations import Conversations
from anamna.conversations.records import Records
from anamna.conversations.turns import Gate, Turns
from anamna.dialogue import Dialogue
from anamna.guided.visits import Visits
from anamna.settings import Settings
from anamna.storage.conversations import ConversationStore
from anamna.storage.database import Database, open_database
from anamna.storage.facts import swap_fact
from anamna.storage.guided import GuidedStore
from anamna.storage.retention import keep_sweeping
from anamna.telemetry.tracing import Tracing, open_tracing
from anamna.wiring import build_dialogue

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Services:
    settings: Settings
    instances: Mapping[str, Instance]
    dialogue: Dialogue
    database: Database
    tokens: Tokens
    clients: Clients
    guard: Guard
    visitors: Visitors
    conversations: Conversations
    turns: Turns
    records: Records
    tracing: Tracing
    failed_logins: RateLimiter
    sockets: asyncio.Semaphore
    visits: Visits


@asynccontextmanager
async def open_services(
    settings: Settings, dialogue: Dialogue | None = None, gate: Gate | None = None, *, is_worker: bool = False
) -> AsyncIterator[Services]:
    """Raises ConfigurationError if they cannot start. On the way out, running turns finish.

    A worker leaves the database to be prepared by its parent, and so can start while that is out of reach.
    """
    instances, tokens = load_instances(settings), Tokens(signing_key(settings))
    with (
        closing(await open_database(settings, migrate=not is_worker)) as database,
        open_tracing(settings) as tracing,
    ):
        if not is_worker:
            await _check_key(database, tokens)
        dialogue = dialogue or build_dialogue(settings)
        check_languages(instances.values(), dialogue.languages)
        clients, store = Clients(database), ConversationStore(database)
        turns = Turns(dialogue, store, tracing, settings.max_turns, gate)
        sweeping = asyncio.create_task(keep_sweeping(database, settings))
        try:
            yield Services(
                settings=settings,
                instances=instances,
                dialogue=dialogue,
                database=database,
                tokens=tokens,
                clients=clients,
                guard=Guard(instances, tokens, clients),
                visitors=Visitors(instances),
                conversations=Conversations(dialogue, store),
                turns=turns,
                records=Records(database),
                tracing=tracing,
                failed_logins=RateLimiter(),
                sockets=asyncio.Semaphore(settings.max_sockets),
                visits=Visits(dialogue, GuidedStore(database), gate),
            )
        finally:
            sweeping.cancel()
            await turns.finish()


async def _check_key(database: Database, tokens: Tokens) -> None:
    if await swap_fact(database, "signing_key", tokens.fingerprint) not in (None, tokens.fingerprint):
        log.warning(
            "This database was last used with another signing key, whose tokens will be refused here. "
            "Hosts that share a database must all have the same ANAMNA_SIGNING_KEY."
        )
