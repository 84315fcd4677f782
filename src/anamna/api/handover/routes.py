"""The routes that hand a finished interview over."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from uuid import UUID

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from anamna.api.conversation import PREFIX
from anamna.api.errors import documented
from anamna.api.handover import fhir, pdf
from anamna.api.wire import NO_STORE, Admitted, GuardedRoute, services_of
from anamna.conversations.handover import Handover
from anamna.services import Services

router = APIRouter(
    prefix=PREFIX + "/conversations/{conversation_id}",
    route_class=GuardedRoute,
    tags=["Conversations"],
    responses=documented(401, 404, 409, 422, 429, 503),
)
PDF, FHIR = "application/pdf", "application/fhir+json"
# One page at a time, so that a rush of downloads takes one core and none of the threads that turns use.
_press = ThreadPoolExecutor(1, "pdf")


def _answers_with(media_type: str, **schema: str) -> dict[int | str, dict[str, Any]]:
    return {200: {"content": {media_type: {"schema": schema}}}}


A_PDF = _answers_with(PDF, type="string", format="binary")


@router.get("/summary_report", response_class=Response, responses=A_PDF)
async def get_summary_report(request: Request, caller: Admitted, conversation_id: UUID) -> Response:
    """One page for the patient to hand to a doctor, once there is a recommendation."""
    services = services_of(request)
    handover = await services.conversations.handover(caller, str(conversation_id))
    return await printed(services, handover)


async def printed(services: Services, handover: Handover) -> Response:
    fonts = services.settings.home / "fonts"
    page = await asyncio.get_running_loop().run_in_executor(_press, pdf.render, handover, fonts)
    return Response(page, 200, {**NO_STORE, "Content-Disposition": 'attachment; filename="summary.pdf"'}, PDF)


@router.get("/fhir", response_class=Response, responses=_answers_with(FHIR, type="object"))
async def get_fhir_bundle(request: Request, caller: Admitted, conversation_id: UUID) -> Response:
    """The findings, possible causes and advice as a FHIR R4 Bundle, once there is a recommendation."""
    handover = await services_of(request).conversations.handover(caller, str(conversation_id))
    return Response(to_json(fhir.bundle(handover)), 200, NO_STORE, FHIR)
