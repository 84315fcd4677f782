"""Routes for the staff of an instance. They need a scope of their own, and each use is audited."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Depends, Query, Request, Response

from anamna.access.tokens import STAFF
from anamna.api.errors import documented
from anamna.api.wire import Admitted, GuardedRoute, respond, services_of
from anamna.conversations import records, shapes
from anamna.knowledge.scales import Level
from anamna.storage.oversight import Window


class _StaffRoute(GuardedRoute):
    needs = STAFF


router = APIRouter(
    prefix="/api/staff", route_class=_StaffRoute, tags=["Staff"], responses=documented(401, 422, 429, 503)
)
ONE, MISSING = "/conversations/{conversation_id}", documented(404)


async def _window(
    since: Annotated[datetime | None, Query(description="A date or time, UTC unless it says.")] = None,
    until: Annotated[datetime | None, Query(description="The first moment that is left out.")] = None,
    limit: Annotated[int, Query(ge=1, le=records.LARGEST_PAGE)] = 50,
    cursor: Annotated[str | None, Query(description="The `next_cursor` of the page before.")] = None,
) -> Window:
    return records.window(limit, since, until, cursor)


Page = Annotated[Window, Depends(_window)]


@router.get("/conversations", response_model=records.ConversationPage)
async def list_conversations(
    request: Request, caller: Admitted, page: Page, level: Level | None = None, handoff: bool | None = None
) -> Response:
    """The instance's conversations, those begun last first."""
    return respond(await services_of(request).records.find(caller.actor, page, level, handoff))


@router.get(ONE, response_model=shapes.Conversation, responses=MISSING)
async def review_conversation(request: Request, caller: Admitted, conversation_id: UUID) -> Response:
    """The settings, the assessment and every message so far."""
    services = services_of(request)
    conversation = await services.conversations.read(caller, str(conversation_id))
    await services.records.store.note_reading(caller.actor, conversation["id"])
    return respond(conversation)


@router.get(f"{ONE}/export", response_model=records.Export, responses=MISSING)
async def export_as_staff(request: Request, caller: Admitted, conversation_id: UUID) -> Response:
    """Everything that is stored about the conversation."""
    return respond(await services_of(request).records.export(caller.actor, str(conversation_id)))


@router.delete(ONE, status_code=204, responses=MISSING)
async def erase_as_staff(request: Request, caller: Admitted, conversation_id: UUID) -> None:
    """Erase the conversation and all its turns."""
    await services_of(request).conversations.erase(caller, str(conversation_id))


@router.get("/audit", response_model=records.AuditPage)
async def list_audit_trail(request: Request, caller: Admitted, page: Page) -> Response:
    """Who listed, read, exported or erased which conversations, latest first."""
    return respond(await services_of(request).records.trail(caller.actor, page))
