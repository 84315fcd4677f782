"""The OAuth2 client-credentials grant (RFC 6749, section 4.4)."""

import base64
import json
from dataclasses import replace
from typing import Annotated, Literal
from urllib.parse import parse_qsl, unquote_plus

from fastapi import APIRouter, Header, Request, Response
from pydantic import BaseModel
from typing_extensions import TypedDict

from anamna.access.clients import Client
from anamna.access.tokens import LIFETIME_SECONDS
from anamna.api.errors import documented
from anamna.api.wire import Text, respond, services_of

router = APIRouter(tags=["Authentication"])

OAuthCode = Literal["invalid_request", "invalid_client", "unsupported_grant_type", "invalid_scope"]


class TokenRequest(BaseModel):
    """The id and secret may be sent by HTTP Basic instead."""

    grant_type: Text
    client_id: Text = ""
    client_secret: Text = ""
    scope: Text | None = None


class AccessToken(TypedDict):
    access_token: str
    token_type: Literal["Bearer"]
    expires_in: int
    scope: str


class OAuthError(TypedDict):
    error: OAuthCode
    error_description: str


_BODY = {"schema": TokenRequest.model_json_schema()}


@router.post(
    "/api/auth/token",
    response_model=AccessToken,
    responses={400: {"model": OAuthError}, 401: {"model": OAuthError}, **documented(413, 422, 429, 503)},
    openapi_extra={
        "requestBody": {
            "required": True,
            "content": {"application/x-www-form-urlencoded": _BODY, "application/json": _BODY},
        }
    },
)
async def create_token(request: Request, instance_id: Annotated[str | None, Header()] = None) -> Response:
    """Trade a client's id and secret for a bearer token. `Instance-Id` must be the client's, if sent."""
    services = services_of(request)
    try:
        asked = await _token_request(request)
    except (ValueError, RecursionError):
        return _failure(
            "invalid_request", "Send grant_type, client_id and client_secret as a form or as JSON."
        )
    if asked.grant_type != "client_credentials":
        return _failure("unsupported_grant_type", "The only grant_type is client_credentials.")
    client = await authenticate(request, asked.client_id, asked.client_secret)
    if (
        not client
        or client.instance_id not in services.instances
        or instance_id not in (None, client.instance_id)
    ):
        return _failure("invalid_client", "The client id, the secret or the Instance-Id is wrong.")
    scopes = frozenset((asked.scope or "").split()) or client.grant.scopes
    if not scopes <= client.grant.scopes:
        return _failure("invalid_scope", f"This client may ask for: {client.scope}.")
    token: AccessToken = {
        "access_token": services.tokens.issue(replace(client.grant, scopes=scopes)),
        "token_type": "Bearer",
        "expires_in": LIFETIME_SECONDS,
        "scope": " ".join(sorted(scopes)),
    }
    return respond(token, headers={"Pragma": "no-cache"})


async def authenticate(request: Request, client_id: str, secret: str) -> Client | None:
    """Only failures count, and against one client at one address, so nobody can lock another out."""
    services = services_of(request)
    limit, failures = services.settings.failed_logins_per_minute, services.failed_logins
    who = hash((request.client and request.client.host, client_id))
    failures.check(who, limit)
    client = await services.clients.with_secret(client_id, secret)
    if client is None:
        failures.spend(who, limit)
    return client


async def _token_request(request: Request) -> TokenRequest:
    body = await request.body()
    is_json = "json" in request.headers.get("content-type", "").lower()
    asked = TokenRequest.model_validate(json.loads(body) if is_json else dict(parse_qsl(body.decode())))
    scheme, _, encoded = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "basic":
        client_id, _, secret = base64.b64decode(encoded).decode().partition(":")
        asked.client_id, asked.client_secret = unquote_plus(client_id), unquote_plus(secret)
    return asked


def _failure(code: OAuthCode, description: str) -> Response:
    error: OAuthError = {"error": code, "error_description": description}
    if code == "invalid_client":
        return respond(error, 401, {"WWW-Authenticate": 'Basic realm="anamna"'})
    return respond(error, 400)
