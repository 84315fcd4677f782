"""The one turn function: idempotency, overlap, and one transaction before anything is sent."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from anamna.access.guard import Caller
from anamna.conversations import exchange
from anamna.conversations.exchange import Utterance
from anamna.conversations.stored import Outcome, Stored, dump_state, load, options_for
from anamna.dialogue import Dialogue
from anamna.errors import Fault, Refusal, invalid
from anamna.interview.state import State
from anamna.storage.conversations import ConversationStore
from anamna.storage.database import StorageUnavailable

log = logging.getLogger(__name__)

Gate = Callable[[str], Awaitable[None]]
"""Awaited with the conversation's id once a message is accepted. Tests hold a turn open with it."""


@dataclass(eq=False, slots=True)
class _Running:
    displaced: asyncio.Event = field(default_factory=asyncio.Event)
    task: asyncio.Task[Outcome] = field(init=False)


class Turns:
    def __init__(self, dialogue: Dialogue, store: ConversationStore, gate: Gate | None = None) -> None:
        self._dialogue, self._store, self._gate = dialogue, store, gate
        self._running: dict[str, dict[str, _Running]] = {}
        """By conversation, then by user message. There are several only while one displaces another."""

    async def take(
        self, caller: Caller, conversation_id: str, said: Utterance, *, preempt: bool = False
    ) -> Outcome:
        """Run a turn to its end, or raise a Refusal. The outcome is stored, and yields the events.

        A repeated message id gives the turn that it first opened. A turn that is still running refuses
        this message, or with `preempt` is displaced by it. Cancelling the caller does not stop the turn.
        """
        return await (await self.begin(caller, conversation_id, said, preempt=preempt))

    async def begin(
        self, caller: Caller, conversation_id: str, said: Utterance, *, preempt: bool = False
    ) -> asyncio.Future[Outcome]:
        """The first half of `take`, for a socket that must accept its messages in order and read on."""
        try:
            stored = await load(self._store, caller, conversation_id, said.id)
        except StorageUnavailable as error:
            raise await self.advised(unavailable(error), caller, said) from None
        running = self._running.get(conversation_id, {})
        if stored.repeated:
            ended: asyncio.Future[Outcome] = asyncio.Future()
            ended.set_result(stored.repeated)
            return ended
        if said.id in running:
            return asyncio.shield(running[said.id].task)
        if refusal := _refusal(stored, said) or (_overlap() if running and not preempt else None):
            raise await self.advised(refusal, caller, said, stored)

        earlier, turn = list(running.values()), _Running()
        for other in earlier:
            other.displaced.set()
        self._running.setdefault(conversation_id, {})[said.id] = turn
        turn.task = asyncio.create_task(self._run(caller, stored, said, turn, earlier, preempt))
        return asyncio.shield(turn.task)

    async def advised(
        self, refusal: Refusal, caller: Caller, said: Utterance, stored: Stored | None = None
    ) -> Refusal:
        """The refusal, with the emergency or crisis advice that the message calls for."""
        state, options = (stored.state, stored.options) if stored else (State(), options_for(caller.instance))
        # In a thread, because a refused message may be forty times the usual limit.
        refusal.safety_advice = await asyncio.to_thread(
            exchange.safety_advice, self._dialogue, state, said.content, options
        )
        return refusal

    async def finish(self) -> None:
        """Wait for the turns that are running, as before a shutdown."""
        tasks = [turn.task for running in self._running.values() for turn in running.values()]
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(
        self,
        caller: Caller,
        stored: Stored,
        said: Utterance,
        turn: _Running,
        earlier: list[_Running],
        preempt: bool,
    ) -> Outcome:
        conversation_id = stored.row.id
        try:
            if earlier:
                await asyncio.wait([other.task for other in earlier])
            if self._gate:
                await _first_of(self._gate(conversation_id), turn.displaced.wait())
            outcome = None if earlier else await self._attempt(stored, said, turn)
            while outcome is None:
                # Another turn was stored first: one that this displaced, or another process's.
                stored = await load(self._store, caller, conversation_id, said.id)
                if stored.repeated:
                    return stored.repeated
                if refusal := _refusal(stored, said) or (None if preempt else _overlap()):
                    raise await self.advised(refusal, caller, said, stored)
                outcome = await self._attempt(stored, said, turn)
            return outcome
        except StorageUnavailable as error:
            raise await self.advised(unavailable(error), caller, said, stored) from None
        finally:
            del self._running[conversation_id][said.id]
            if not self._running[conversation_id]:
                del self._running[conversation_id]

    async def _attempt(self, stored: Stored, said: Utterance, turn: _Running) -> Outcome | None:
        state, outcome = exchange.answer(self._dialogue, stored, said, displaced=turn.displaced.is_set())
        return outcome if await self._store.advance(stored.row, dump_state(state), outcome.row) else None


def unavailable(error: StorageUnavailable) -> Refusal:
    log.error("The database is unavailable: %s", error)
    return Refusal("service_unavailable", "The database cannot be used just now.", retry_after=1)


def _refusal(stored: Stored, said: Utterance) -> Refusal | None:
    if stored.state.termination:
        return Refusal("conversation_terminated", "The conversation was stopped for good.")
    if stored.state.recommendation:
        return Refusal("conversation_completed", "The conversation has ended with a recommendation.")
    if len(said.content) > (limit := stored.settings.max_message_length):
        message = f"String should have at most {limit} characters"
        return invalid(Fault(("user_message", "content"), message, "string_too_long"))
    return None


def _overlap() -> Refusal:
    return Refusal("turn_already_active", "Another turn of this conversation is running.")


async def _first_of(*awaitables: Awaitable[object]) -> None:
    waits = [asyncio.ensure_future(awaitable) for awaitable in awaitables]
    await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    for wait in waits:
        wait.cancel()
