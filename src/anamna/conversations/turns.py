"""The one turn function: idempotency, overlap, and one transaction before anything is sent."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

from anamna.access.guard import Caller
from anamna.conversations import exchange, workload
from anamna.conversations.exchange import Utterance
from anamna.conversations.stored import Notes, Outcome, Stored, dump_state, load, options_for
from anamna.dialogue import Dialogue, Options
from anamna.errors import Fault, Refusal, invalid
from anamna.interview.state import State
from anamna.storage.conversations import ConversationStore
from anamna.storage.database import StorageUnavailable
from anamna.telemetry import metrics
from anamna.telemetry.tracing import Tracing

log = logging.getLogger(__name__)

Gate = Callable[[str], Awaitable[None]]
"""Awaited with the conversation's id once a message is accepted. Tests hold a turn open with it."""


@dataclass(eq=False, slots=True)
class _Running:
    displaced: asyncio.Event = field(default_factory=asyncio.Event)
    task: asyncio.Task[Outcome] = field(init=False)


class Turns:
    def __init__(
        self,
        dialogue: Dialogue,
        store: ConversationStore,
        tracing: Tracing,
        max_turns: int,
        gate: Gate | None = None,
    ) -> None:
        self._dialogue, self._store, self._gate = dialogue, store, gate
        self._tracing, self._max_turns = tracing, max_turns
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
        if refusal := self._refusal(stored, said) or (_overlap() if running and not preempt else None):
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
        refusal.safety_advice = await scan_refused(self._dialogue, state, said.content, options)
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
        conversation_id, version = stored.row.id, stored.row.version
        try:
            if earlier:
                await asyncio.wait([other.task for other in earlier])
            if self._gate:
                await _first_of(self._gate(conversation_id), turn.displaced.wait())
            outcome = None if earlier else await self._attempt(stored, said, turn)
            while outcome is None:
                # It was displaced while being read, or another turn, here or elsewhere, was stored first.
                stored = await load(self._store, caller, conversation_id, said.id)
                if stored.repeated:
                    return stored.repeated
                may_go_on = preempt or stored.row.version == version
                if refusal := self._refusal(stored, said) or (None if may_go_on else _overlap()):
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
        """None if another turn was stored first, or this one was displaced while it was being read."""
        started, displaced = time.perf_counter(), turn.displaced.is_set()
        with self._tracing.span("turn", said.traceparent) as span:
            answer = partial(exchange.answer, self._dialogue, stored, said, displaced=displaced)
            state, outcome = await workload.reading(said.length, answer)
            notes = outcome.notes
            if notes is None or displaced != turn.displaced.is_set():
                return None
            marks = {"level": notes.level, "handoff": notes.handoff}
            if not await self._store.advance(stored.row, dump_state(state), outcome.row, **marks):
                return None
            fields = {
                "instance_id": stored.instance.id,
                "conversation_id": stored.row.id,
                "turn_id": outcome.row.id,
                "status": notes.status,
            }
            span.set_attributes({f"anamna.{name}": value for name, value in fields.items()})
            log.info("Turn %(turn_id)s of %(conversation_id)s: %(status)s", fields, extra={"fields": fields})
        _count(stored.instance.id, notes, time.perf_counter() - started)
        return outcome

    def _refusal(self, stored: Stored, said: Utterance) -> Refusal | None:
        if stored.state.termination:
            return Refusal("conversation_terminated", "The conversation was stopped for good.")
        if stored.state.recommendation:
            return Refusal("conversation_completed", "The conversation has ended with a recommendation.")
        if stored.row.version >= self._max_turns:
            return Refusal("turn_limit_reached", f"A conversation may have {self._max_turns} turns.")
        if len(said.content) > (limit := stored.settings.max_message_length):
            message = f"String should have at most {limit} characters"
            return invalid(Fault(("user_message", "content"), message, "string_too_long"))
        return None


async def scan_refused(dialogue: Dialogue, state: State, text: str, options: Options) -> str | None:
    """The safety advice that a refused message calls for. It may be forty times the usual limit."""
    for piece in workload.pieces(text):
        scan = partial(exchange.safety_advice, dialogue, state, piece, options)
        if advice := await workload.reading(len(text), scan):
            return advice
    return None


def unavailable(error: StorageUnavailable) -> Refusal:
    log.error("The database is unavailable: %s", error)
    metrics.STORAGE_FAILURES.inc()
    return Refusal("service_unavailable", "The database cannot be used just now.", retry_after=1)


def _count(instance_id: str, notes: Notes, seconds: float) -> None:
    metrics.TURNS.labels(instance_id, notes.status).observe(seconds)
    if notes.is_unread:
        metrics.UNREAD.labels(instance_id).inc()
    if notes.level:
        metrics.RECOMMENDATIONS.labels(instance_id, notes.level).inc()
    if notes.handoff:
        metrics.HANDOFFS.labels(instance_id, notes.handoff).inc()


def _overlap() -> Refusal:
    return Refusal("turn_already_active", "Another turn of this conversation is running.")


async def _first_of(*awaitables: Awaitable[object]) -> None:
    waits = [asyncio.ensure_future(awaitable) for awaitable in awaitables]
    await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    for wait in waits:
        wait.cancel()
