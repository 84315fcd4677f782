"""Who may call the guided API: an API key and a visit's token, or a visitor's token alone."""

from collections.abc import Callable
from typing import Any, ClassVar

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import ConfigDict, ValidationError, validate_call
from starlette.requests import ClientDisconnect

from anamna.access.clients import Client
from anamna.access.guard import Caller
from anamna.access.tokens import GUIDED, GUIDED_TERMS
from anamna.api.guided.errors import error_response
from anamna.api.wire import Handler, services_of
from anamna.guided.errors import Declined

KEY_AND_TOKEN: Any = {"security": [{"ApiKey": [], "Bearer": []}]}


def token_of(request: Request) -> str:
    """With or without `Bearer`."""
    header = request.headers.get("authorization", "")
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else header


def caller_of(request: Request) -> Caller:
    caller: Caller = request.state.caller
    return caller


async def _client_of(request: Request, stale_seconds: float) -> Client:
    services, key = services_of(request), request.headers.get("x-api-key")
    client = await services.clients.with_api_key(key, stale_seconds) if key else None
    if client is None or client.instance_id not in services.instances:
        raise Declined("invalid_api_key", "The x-api-key header is missing, unknown or revoked.")
    return client


class KeyedRoute(APIRoute):
    """Admits the caller before the body is read, and answers every fault in this API's own form."""

    STALE_SECONDS: ClassVar[float] = 0
    """How long after its revocation a key may still open the route."""

    async def admit(self, request: Request) -> Caller:
        services, client = services_of(request), await _client_of(request, self.STALE_SECONDS)
        caller = Caller(services.instances[client.instance_id], client.grant)
        services.guard.count(caller)
        return caller

    async def safety_advice(self, request: Request, error: Exception) -> str | None:
        return None

    def once_admitted(self, handle: Handler) -> Handler:
        return handle

    def get_route_handler(self) -> Handler:
        handle = self.once_admitted(super().get_route_handler())

        async def guarded(request: Request) -> Response:
            try:
                request.state.caller = await self.admit(request)
                return await handle(request)
            except ClientDisconnect:
                raise
            except Exception as error:
                return error_response(error, await self.safety_advice(request, error))

        return guarded


class VisitRoute(KeyedRoute):
    """A token that names a visitor and no client needs no key, so that a web page need hold none."""

    SCOPES: ClassVar[frozenset[str]] = frozenset({GUIDED})
    """Any one of them opens the route."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint, **options | {"openapi_extra": KEY_AND_TOKEN})

    async def admit(self, request: Request) -> Caller:
        services = services_of(request)
        grant = services.tokens.read(token_of(request))
        is_visit = grant and grant.visitor and not grant.scopes.isdisjoint((GUIDED, GUIDED_TERMS))
        keyed = None if grant and is_visit and not grant.client_id else await super().admit(request)
        if not grant or not is_visit or grant.instance_id not in services.instances:
            raise Declined("unauthorized", "The token is missing, invalid or expired. POST /login gives one.")
        if keyed and keyed.grant.client_id != grant.client_id:
            raise Declined("unauthorized", "The token was not issued to the owner of this x-api-key.")
        caller = Caller(services.instances[grant.instance_id], grant)
        if not keyed:
            services.guard.count(caller)
        if grant.scopes.isdisjoint(self.SCOPES):
            raise Declined("terms_required", "Accept the terms, and use the token that POST /terms returns.")
        return caller


class SearchRoute(VisitRoute):
    STALE_SECONDS = 1  # It is called on each keystroke, and gives away nothing.

    def once_admitted(self, handle: Handler) -> Handler:
        """A valid query skips FastAPI's general solving of parameters, which costs as much as the search."""
        checked = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(self.endpoint)

        async def directly(request: Request) -> Response:
            try:
                response: Response = await checked(request, **request.query_params)
            except ValidationError:
                return await handle(request)
            return response

        return directly


class TermsRoute(VisitRoute):
    SCOPES = frozenset({GUIDED, GUIDED_TERMS})
