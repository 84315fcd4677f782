"""One end user's visit: the terms, the stored interview, analytics and feedback."""

import time
from dataclasses import replace
from functools import partial
from itertools import chain

from pydantic import JsonValue, TypeAdapter
from pydantic_core import to_json

from anamna.access.guard import Caller
from anamna.conversations import views, workload
from anamna.conversations.handover import Handover, hand_over
from anamna.conversations.stored import Stored, options_for
from anamna.conversations.turns import Gate
from anamna.dialogue import Dialogue, Language, Options
from anamna.guided import answers, shapes, terms
from anamna.guided.errors import Declined
from anamna.guided.flow import Flow, Screen
from anamna.interview.state import Patient
from anamna.storage.conversations import ConversationRow
from anamna.storage.guided import Event, EventKind, GuidedStore
from anamna.telemetry import metrics

_SCREEN = TypeAdapter(Screen)


class Visits:
    """The caller's grant must name a visitor. Each method raises Declined, or stores all that it returns."""

    def __init__(self, dialogue: Dialogue, store: GuidedStore, gate: Gate | None = None) -> None:
        self._dialogue, self._store, self._gate = dialogue, store, gate

    def language(self, caller: Caller, tag: str | None) -> Language:
        """The one that was asked for, or else the instance's."""
        language = self._dialogue.language_for(tag or caller.instance.defaults.language)
        if language is None:
            raise Declined("invalid_request", f"language: choose from {', '.join(self._dialogue.languages)}.")
        return language

    async def accept_terms(self, caller: Caller, version: str) -> None:
        """The version may be that of any language's text."""
        languages = self._dialogue.languages
        codes = chain([caller.instance.defaults.language], languages)  # Lazily: each takes a second to build.
        if all(
            terms.terms_of(caller.instance, languages[code])["content_version"] != version for code in codes
        ):
            raise Declined("terms_outdated", "That is not the current content_version. GET /terms gives it.")
        await self._record(caller, "terms", {"content_version": version})

    async def begin(
        self, caller: Caller, language: Language, patient: Patient, query: str
    ) -> shapes.GuidedTurn:
        flow = Flow(self._dialogue, self.options(caller, language.code), 1)
        screen = await workload.reading(len(query), partial(flow.begin, patient, query))
        await self._store.start(caller.owner, _SCREEN.dump_json(screen).decode())
        return _counted(caller, screen)

    async def current(self, caller: Caller) -> shapes.GuidedTurn:
        return (await self._load(caller))[1].turn

    async def answer(self, caller: Caller, answer: answers.Answer) -> shapes.GuidedTurn:
        row, screen = await self._load(caller)
        if "question" not in screen.turn:
            raise Declined("conversation_ended", "The conversation has ended. POST /initial starts another.")
        answers.check(answer, screen.turn["question"], self._dialogue.knowledge)
        if screen.report:
            return screen.turn
        if self._gate:
            await self._gate(str(caller.grant.visitor))
        flow = Flow(self._dialogue, self.options(caller, screen.language), screen.number + 1)
        screen = flow.after(screen, answer.included)
        if not await self._store.advance(row, _SCREEN.dump_json(screen).decode()):
            raise _overtaken()
        return _counted(caller, screen)

    async def step_back(self, caller: Caller) -> shapes.GuidedTurn:
        row, screen = await self._load(caller)
        if not screen.turn["conversation_details"]["step_back_possible"]:
            raise Declined(
                "step_back_not_possible", "This is the first question, or the conversation has ended."
            )
        earlier = await self._store.rewind(row)
        if earlier is None:
            raise _overtaken()
        return _SCREEN.validate_json(earlier).turn

    async def report(self, caller: Caller) -> shapes.Report:
        """As it was when the interview ended, whatever has been done to the knowledge since."""
        _, screen = await self._load(caller)
        if screen.report is None:
            raise Declined("report_not_ready", "There are questions still to answer.")
        return screen.report

    async def concluded(self, caller: Caller, tag: str | None) -> Stored:
        """The finished interview as a conversation, in the language that is asked for or else its own."""
        row, screen = await self._load(caller)
        if screen.state.recommendation is None:
            raise Declined("report_not_ready", "The conversation has no recommendation.")
        language = self.language(caller, tag or screen.language).code
        settings = caller.instance.defaults.model_copy(update={"language": language})
        return Stored(row, caller.instance, settings, screen.state)

    async def handover(self, caller: Caller, tag: str | None) -> Handover:
        stored = await self.concluded(caller, tag)
        state, ended = (
            self._dialogue.interview.current(stored.state),
            await self._store.updated_at(stored.row),
        )
        if ended is None or state.recommendation is None:
            raise _overtaken()
        assessed = views.assessment(self._dialogue.languages[stored.settings.language].knowledge, state)
        handover = hand_over(self._dialogue, stored, state.recommendation, assessed, ended)
        return replace(handover, id=str(caller.grant.visitor))

    async def erase(self, caller: Caller) -> None:
        await self._store.erase(caller.owner)

    async def note(self, caller: Caller, kind: EventKind, content: JsonValue) -> None:
        """Store analytics or feedback, with every string and key redacted."""
        redact = partial(self._redacted, self.language(caller, None), content)
        await self._record(caller, kind, await workload.reading(len(to_json(content)), redact))

    async def _record(self, caller: Caller, kind: EventKind, content: JsonValue) -> None:
        grant, text = caller.grant, to_json(content, inf_nan_mode="null").decode()
        event = Event(time.time(), grant.instance_id, grant.client_id, str(grant.visitor), kind, text)
        await self._store.add_event(event)

    def _redacted(self, usual: Language, value: JsonValue) -> JsonValue:
        if isinstance(value, dict):
            return {
                str(self._redacted(usual, key)): self._redacted(usual, item) for key, item in value.items()
            }
        if isinstance(value, list):
            return [self._redacted(usual, item) for item in value]
        if isinstance(value, str):
            for language in (usual, *self._dialogue.languages.others_in(value, usual)):
                value = language.redactor.redact(value)
        return value

    def options(self, caller: Caller, language: str | None = None) -> Options:
        options = replace(options_for(caller.instance), spoken=False, handoff_policies=())
        return replace(options, language=language) if language else options

    async def _load(self, caller: Caller) -> tuple[ConversationRow, Screen]:
        row = await self._store.load(caller.owner)
        if row is None:
            raise Declined("no_conversation", "There is no conversation yet. POST /initial starts one.")
        return row, _SCREEN.validate_json(row.state)


def _counted(caller: Caller, screen: Screen) -> shapes.GuidedTurn:
    if screen.state.recommendation and screen.turn["conversation_details"]["report_possible"]:
        metrics.RECOMMENDATIONS.labels(caller.instance.id, screen.state.recommendation.triage.level).inc()
    return screen.turn


def _overtaken() -> Declined:
    return Declined("conflict", "Another request changed the conversation first. GET /chat gives its state.")
