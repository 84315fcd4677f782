"""Turns a bearer token into a caller, or refuses it."""

from collections.abc import Mapping
from dataclasses import dataclass

from anamna.access.clients import Clients
from anamna.access.instances import Instance
from anamna.access.rate import RateLimiter
from anamna.access.tokens import CONVERSATIONS, PAGE, Grant, Tokens
from anamna.errors import Refusal
from anamna.storage.conversations import Owner
from anamna.storage.oversight import Actor


@dataclass(frozen=True, slots=True)
class Caller:
    instance: Instance
    grant: Grant

    @property
    def owner(self) -> Owner:
        return Owner(self.instance.id, self.grant.visitor)

    @property
    def actor(self) -> Actor:
        """As the audit trail knows them."""
        grant = self.grant
        name = f"client:{grant.client_id}" if grant.client_id else "visitor" if grant.visitor else "token"
        return Actor(self.instance.id, name)


class Guard:
    def __init__(self, instances: Mapping[str, Instance], tokens: Tokens, clients: Clients) -> None:
        self._instances, self._tokens, self._clients = instances, tokens, clients
        self._limiter = RateLimiter()

    async def admit(self, authorization: str | None, scope: str = CONVERSATIONS) -> Caller:
        """Who sent this `Authorization` header. It counts as one request."""
        caller = self.identify(authorization, scope)
        await self.readmit(caller)
        return caller

    def identify(self, authorization: str | None, scope: str = CONVERSATIONS) -> Caller:
        """What the token alone can tell. `readmit` must follow."""
        if not authorization:
            raise Refusal("missing_token", "Send the header `Authorization: Bearer <token>`.")
        scheme, _, token = authorization.partition(" ")
        grant = self._tokens.read(token.strip()) if scheme.lower() == "bearer" else None
        if grant is None:
            raise Refusal("invalid_token", "The token is malformed, expired or signed with another key.")
        if scope not in grant.scopes:
            raise Refusal("invalid_token", f"The token lacks the scope {scope}.")
        if grant.instance_id not in self._instances:
            raise Refusal("invalid_token", "The token names no enabled instance.")
        return Caller(self._instances[grant.instance_id], grant)

    async def readmit(self, caller: Caller) -> None:
        """The checks that an open socket repeats for each request: revocation and rate."""
        grant = caller.grant
        if grant.client_id and not await self._clients.is_active(grant.client_id):
            raise Refusal("invalid_token", "The token's client has been revoked.")
        self.count(caller)

    def count(self, caller: Caller) -> None:
        """Count one request against the instance's rate limit, or its page's for a visitor."""
        grant = caller.grant
        if PAGE in grant.scopes and not caller.instance.has_page:
            raise Refusal("invalid_token", "The instance's web page is switched off.")
        limits = caller.instance.page if PAGE in grant.scopes else caller.instance
        if limit := limits.requests_per_minute:
            self._limiter.spend((grant.instance_id, grant.client_id, grant.visitor), limit)
