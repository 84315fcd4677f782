"""The HTTP routes of the conversational API."""

from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from anamna.access.instances import ConversationSettings
from anamna.api.conversation import PREFIX, inputs
from anamna.api.errors import documented
from anamna.api.wire import NO_STORE, Admitted, GuardedRoute, Handler, json_line, respond, services_of
from anamna.conversations import advice, concepts, education, shapes
from anamna.conversations.events import Event
from anamna.conversations.records import Export
from anamna.errors import Fault, Refusal, invalid


class _Route(GuardedRoute):
    def once_admitted(self, handle: Handler) -> Handler:
        """A valid turn skips FastAPI's general solving of parameters, which costs a tenth of its time."""
        if self.endpoint.__annotations__.get("body") is not inputs.TurnInput:
            return handle

        async def directly(request: Request) -> Response:
            try:
                conversation_id = _ID.validate_python(request.path_params["conversation_id"])
                body = inputs.TurnInput.model_validate_json(await request.body())
            except ValidationError:
                return await handle(request)
            response: Response = await self.endpoint(request, request.state.caller, conversation_id, body)
            return response

        return directly


_ID = TypeAdapter(UUID)
router = APIRouter(
    prefix=PREFIX, route_class=_Route, tags=["Conversations"], responses=documented(401, 422, 429, 503)
)
SNOMED_CT_VERSION = "http://snomed.info/sct/900000000000207008/version/20200731"
ONE = "/conversations/{conversation_id}"
READS, WRITES, TURNS = documented(404), documented(404, 413), documented(404, 409, 413)
# FastAPI would document the stream's errors as NDJSON too.
_ENVELOPE = {"application/json": {"schema": {"$ref": "#/components/schemas/ErrorResponse"}}}
STREAMS = {
    status: {"description": response["description"], "content": _ENVELOPE}
    for status, response in (router.responses | TURNS).items()
}


class Info(TypedDict):
    snomed_ct_version: str | None


class NdjsonResponse(JSONResponse):
    media_type = "application/x-ndjson"

    def render(self, content: list[Event]) -> bytes:
        return b"".join(json_line(event) + b"\n" for event in content)


@router.post("/conversations", status_code=201, response_model=shapes.Conversation, responses=WRITES)
async def create_conversation(request: Request, caller: Admitted, body: inputs.ConversationInput) -> Response:
    """Start a conversation. `settings` and `assessment` may both be empty."""
    conversation, _ = await body.create(services_of(request).conversations, caller)
    return respond(conversation, 201)


@router.post(f"{ONE}/turns", status_code=201, response_model=shapes.Turn, responses=TURNS)
async def create_turn(
    request: Request, caller: Admitted, conversation_id: UUID, body: inputs.TurnInput
) -> Response:
    """Send the user's message, and get the replies to it."""
    outcome = await services_of(request).turns.take(caller, str(conversation_id), body.user_message.utterance)
    return Response(outcome.row.exchange, 201, NO_STORE, "application/json")


@router.post(f"{ONE}/turns/stream", response_class=NdjsonResponse, response_model=Event, responses=STREAMS)
async def stream_turn(
    request: Request, caller: Admitted, conversation_id: UUID, body: inputs.TurnInput
) -> Response:
    """Send the user's message, and get the turn's events, one JSON object a line."""
    outcome = await services_of(request).turns.take(caller, str(conversation_id), body.user_message.utterance)
    return NdjsonResponse(list(outcome.events()), headers={**NO_STORE, "X-Accel-Buffering": "no"})


@router.get(ONE, response_model=shapes.Conversation, responses=READS)
async def get_conversation(request: Request, caller: Admitted, conversation_id: UUID) -> Response:
    """The settings, the assessment and every message so far."""
    return respond(await services_of(request).conversations.read(caller, str(conversation_id)))


@router.patch(ONE, response_model=shapes.Conversation, responses=WRITES)
async def update_conversation(
    request: Request, caller: Admitted, conversation_id: UUID, body: inputs.ConversationUpdate
) -> Response:
    """Change some settings, and get the whole conversation."""
    conversations = services_of(request).conversations
    await conversations.update_settings(caller, str(conversation_id), body.settings.changes)
    return respond(await conversations.read(caller, str(conversation_id)))


@router.patch(f"{ONE}/settings", response_model=ConversationSettings, responses=WRITES)
async def update_settings(
    request: Request, caller: Admitted, conversation_id: UUID, body: inputs.ConversationSettingsInput
) -> Response:
    """Change some settings, from the next turn on."""
    conversations = services_of(request).conversations
    try:
        return respond(await conversations.update_settings(caller, str(conversation_id), body.changes))
    except Refusal as refusal:
        # Here the settings are the body itself.
        refusal.faults = tuple(fault._replace(path=fault.path[1:]) for fault in refusal.faults)
        raise


@router.get(f"{ONE}/export", response_model=Export, responses=READS)
async def export_conversation(request: Request, caller: Admitted, conversation_id: UUID) -> Response:
    """Everything that is stored about the conversation."""
    records = services_of(request).records
    return respond(await records.export(caller.actor, str(conversation_id), caller.grant.visitor))


@router.delete(ONE, status_code=204, responses=READS)
async def delete_conversation(request: Request, caller: Admitted, conversation_id: UUID) -> None:
    """Erase the conversation and all its turns."""
    await services_of(request).conversations.erase(caller, str(conversation_id))


@router.get(f"{ONE}/assessment", response_model=shapes.Assessment, responses=READS)
async def get_assessment(request: Request, caller: Admitted, conversation_id: UUID) -> Response:
    """What is known of the patient and, once the interview is over, the recommendation."""
    conversations = services_of(request).conversations
    return respond(await conversations.assessment(await conversations.load(caller, str(conversation_id))))


@router.get(f"{ONE}/advice", response_model=advice.Advice, responses=documented(404, 409))
async def get_advice(request: Request, caller: Admitted, conversation_id: UUID) -> Response:
    """The recommendation's wording in parts, to lay out as a result."""
    services = services_of(request)
    stored = await services.conversations.load(caller, str(conversation_id))
    return respond(advice.advice_of(services.dialogue, stored))


@router.get(ONE + "/turns/{turn_id}/reasoning", response_model=shapes.Reasoning, responses=READS)
async def get_reasoning(request: Request, caller: Admitted, conversation_id: UUID, turn_id: UUID) -> Response:
    """The evidence and the conditions in play when a turn ended. For clinicians and audit."""
    conversations = services_of(request).conversations
    return respond(await conversations.reasoning(caller, str(conversation_id), str(turn_id)))


@router.get(
    ONE + "/conditions/{condition_id}/explanation",
    response_model=shapes.ConditionExplanation,
    responses=READS,
)
async def get_explanation(
    request: Request, caller: Admitted, conversation_id: UUID, condition_id: str
) -> Response:
    """The evidence for and against a condition of the recommendation."""
    conversations = services_of(request).conversations
    return respond(await conversations.explanation(caller, str(conversation_id), condition_id))


@router.get(
    ONE + "/conditions/{condition_id}/patient_education",
    response_model=education.ConditionPatientEducation,
    responses=READS,
)
async def get_patient_education(
    request: Request, caller: Admitted, conversation_id: UUID, condition_id: str
) -> Response:
    """The article on a condition whose `has_patient_education` is true."""
    services = services_of(request)
    stored = await services.conversations.load(caller, str(conversation_id))
    language = services.dialogue.languages[stored.settings.language]
    return respond(education.patient_education(language, condition_id))


@router.get("/concepts", response_model=list[shapes.Concept])
async def find_concepts(
    request: Request,
    caller: Admitted,
    text: Annotated[str | None, Query(max_length=200)] = None,
    snomed_ct: str | None = None,
) -> Response:
    """The findings that match a wording or a SNOMED CT code, to seed a conversation with."""
    language = services_of(request).dialogue.languages[caller.instance.defaults.language]
    if snomed_ct:
        return respond(concepts.by_code(language, snomed_ct.strip()))
    if text and text.strip():
        return respond(concepts.by_text(language, text))
    raise invalid(Fault(("query", "text"), "Give text or snomed_ct", "missing"))


@router.get("/info", response_model=Info)
async def get_info(_caller: Admitted) -> Response:
    """The release of SNOMED CT that the codes come from."""
    return respond(Info(snomed_ct_version=SNOMED_CT_VERSION))
