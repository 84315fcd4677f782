"""Health, liveness and readiness, which are public, and the metrics, which are not."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from sqlalchemy import select
from typing_extensions import TypedDict

from anamna import __version__
from anamna.access.tokens import METRICS
from anamna.api.errors import documented
from anamna.api.wire import NO_STORE, Admitted, GuardedRoute, respond, services_of
from anamna.storage.tables import facts
from anamna.telemetry.metrics import exposition
from anamna.wiring import load_encoder

router = APIRouter(tags=["Service"])
_PROBE = select(facts.c.name).limit(1)


class Probe(TypedDict):
    status: Literal["ok"]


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


@router.get("/health/live", response_model=Probe)
async def get_liveness() -> Response:
    """The process answers. It asks nothing of the database, whose loss a restart would not mend."""
    return respond(Probe(status="ok"))


@router.get("/health/ready", response_model=Probe, responses=documented(503))
async def get_readiness(request: Request) -> Response:
    """The knowledge is loaded and the database answers."""
    await services_of(request).database.first(_PROBE)
    return respond(Probe(status="ok"))


async def get_metrics(_caller: Admitted) -> Response:
    """Prometheus metrics for every instance. The token needs the scope `metrics`."""
    return Response(exposition(), headers=NO_STORE, media_type=CONTENT_TYPE_PLAIN_0_0_4)


class _MetricsRoute(GuardedRoute):
    needs = METRICS


router.add_api_route(
    "/metrics",
    get_metrics,
    response_class=PlainTextResponse,
    route_class_override=_MetricsRoute,
    include_in_schema=False,
)
