"""The application, and the server that runs it."""

import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import uvicorn
from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline

from anamna import __version__
from anamna.api import guided, health, oauth, page, staff, visitors
from anamna.api.agents import routes as agents
from anamna.api.conversation import realtime, routes
from anamna.api.errors import handle_errors
from anamna.api.guided import errors as guided_errors
from anamna.api.guided import routes as guided_routes
from anamna.api.handover import routes as handover
from anamna.api.middleware import Containment
from anamna.api.observation import Observation
from anamna.api.wire import MOST_BYTES
from anamna.services import Services

SHUTDOWN_SECONDS = 20
DESCRIPTION = """\
Symptom triage from a person's own words. The WebSocket at `/api/ct/v2/realtime` carries the same events
as the streaming route.

The knowledge is model-written and no clinician has reviewed it. Anamna is not a certified medical device.
"""


def create_app(services: Services) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[dict[str, Any]]:
        yield {"services": services}

    app = FastAPIOffline(
        title="Anamna",
        version=__version__,
        description=DESCRIPTION,
        lifespan=lifespan,
        redoc_url=None,
        static_url="/docs/assets",
        swagger_ui_parameters={"validatorUrl": None},
        generate_unique_id_function=lambda route: route.name,
        # Callers prove themselves with a header, never a cookie, so a forged form gains nothing.
        strict_content_type=False,
        redirect_slashes=False,
        # FastAPI's own would record query strings and the messages of exceptions.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    for router in (
        guided_routes.searching,  # Routes are tried in order, and this one is called on each keystroke.
        routes.router,
        handover.router,
        realtime.router,
        agents.public,
        agents.guarded,
        oauth.router,
        visitors.router,
        page.router,
        staff.router,
        health.router,
        *guided_routes.ROUTERS,
    ):
        app.include_router(router)
    handle_errors(app, {guided.PREFIX: guided_errors.error_response})
    app.add_middleware(Containment)
    app.add_middleware(Observation, tracing=services.tracing)
    if origins := [each.rstrip("/") for each in services.settings.allowed_origins.replace(",", " ").split()]:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=origins,
            allow_methods=["*"],
            allow_headers=["*"],
            expose_headers=["Retry-After"],
        )
    return app


def create_server(services: Services) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(services),
        lifespan="on",
        ws_max_size=MOST_BYTES,
        ws_ping_interval=None,  # The protocol has pings of its own.
        ws_per_message_deflate=False,
        log_config=None,
        access_log=False,  # A query string may hold a patient's words.
        server_header=False,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        timeout_keep_alive=75,  # Over a proxy's usual 60, so that none sends into a closing socket.
    )
    return uvicorn.Server(config)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    # Connections inherit it. asyncio's own loop would not set it here, and replies would stall for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
