"""The public health report."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from sqlalchemy import select
from typing_extensions import TypedDict

from anamna import __version__
from anamna.api.errors import documented
from anamna.api.wire import respond, services_of
from anamna.storage.tables import facts
from anamna.wiring import load_encoder

router = APIRouter(tags=["Service"])
_PROBE = select(facts.c.name).limit(1)


class Health(TypedDict):
    status: Literal["ok", "degraded"]
    version: str
    knowledge_version: str
    encoder: Literal["loaded", "off", "unavailable"]


@router.get("/health", response_model=Health, responses=documented(503))
async def get_health(request: Request) -> Response:
    """503 if the database cannot be read; `degraded` if the sentence encoder was wanted and did not load."""
    services = services_of(request)
    await services.database.first(_PROBE)
    is_wanted, is_loaded = services.settings.uses_encoder, load_encoder(services.settings) is not None
    health: Health = {
        "status": "ok" if is_loaded == is_wanted else "degraded",
        "version": __version__,
        "knowledge_version": services.dialogue.knowledge.version,
        "encoder": "loaded" if is_loaded else "unavailable" if is_wanted else "off",
    }
    return respond(health)
