"""Tokens for a browser, which can hold no client secret."""

from fastapi import APIRouter, Request, Response
from pydantic import Field

from anamna.access.instances import LOCAL
from anamna.access.tokens import LIFETIME_SECONDS
from anamna.api.conversation.inputs import Input
from anamna.api.errors import documented
from anamna.api.oauth import AccessToken
from anamna.api.wire import Text, respond, services_of

router = APIRouter(tags=["Authentication"])


class VisitorRequest(Input):
    instance_id: Text = LOCAL
    visitor_key: str | None = Field(
        None, pattern=r"^[0-9a-f]{64}$", description="From an earlier reply, to stay the same visitor."
    )


class VisitorToken(AccessToken):
    visitor_key: str


@router.post("/api/auth/visitor", response_model=VisitorToken, responses=documented(404, 413, 422, 429))
async def create_visitor_token(request: Request, body: VisitorRequest) -> Response:
    """A token that opens only one visitor's own conversations, on an instance that has a web page."""
    services, address = services_of(request), request.client.host if request.client else ""
    grant, key = services.visitors.admit(body.instance_id, address, body.visitor_key)
    token: VisitorToken = {
        "access_token": services.tokens.issue(grant),
        "token_type": "Bearer",
        "expires_in": LIFETIME_SECONDS,
        "scope": " ".join(sorted(grant.scopes)),
        "visitor_key": key,
    }
    return respond(token)
