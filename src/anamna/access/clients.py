"""API clients. Their secrets are random, shown once and stored as hashes."""

import hashlib
import hmac
import secrets
import time
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import bindparam, select

from anamna.access.tokens import CONVERSATIONS, Grant
from anamna.storage.database import Database
from anamna.storage.tables import clients


class Client(NamedTuple):
    id: str
    name: str
    instance_id: str
    scope: str
    created_at: float
    revoked_at: float | None

    @property
    def grant(self) -> Grant:
        return Grant(self.instance_id, frozenset(self.scope.split()), self.id)


class Credentials(NamedTuple):
    client_id: str
    client_secret: str
    api_key: str


_ALL = select(*(clients.c[name] for name in Client._fields))
_ACTIVE = _ALL.where(clients.c.revoked_at.is_(None))
_BY_ID = _ACTIVE.add_columns(clients.c.secret_hash).where(clients.c.id == bindparam("id"))
_BY_API_KEY = _ACTIVE.where(clients.c.api_key_hash == bindparam("hash"))


class Clients:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._seen_by_key: dict[str, tuple[float, Client]] = {}

    async def add(self, name: str, instance_id: str, scopes: Iterable[str] = (CONVERSATIONS,)) -> Credentials:
        made = Credentials(secrets.token_hex(8), secrets.token_hex(32), secrets.token_hex(24))
        await self._database.change(
            clients.insert(),
            id=made.client_id,
            name=name,
            instance_id=instance_id,
            scope=" ".join(scopes),
            secret_hash=_hash(made.client_secret),
            api_key_hash=_hash(made.api_key),
            created_at=time.time(),
        )
        return made

    async def all(self) -> list[Client]:
        return [Client._make(row) for row in await self._database.all(_ALL.order_by(clients.c.created_at))]

    async def revoke(self, client_id: str) -> None:
        """Every process refuses the client's tokens from its next request on."""
        still_active = clients.update().where(clients.c.id == client_id, clients.c.revoked_at.is_(None))
        await self._database.change(still_active, revoked_at=time.time())

    async def is_active(self, client_id: str) -> bool:
        return await self._database.lookup(_BY_ID, id=client_id) is not None

    async def with_secret(self, client_id: str, secret: str) -> Client | None:
        row = await self._database.first(_BY_ID, id=client_id) if client_id.isalnum() else None
        return Client._make(row[:-1]) if row and hmac.compare_digest(row.secret_hash, _hash(secret)) else None

    async def with_api_key(self, api_key: str, stale_seconds: float = 0) -> Client | None:
        """A client that was found less than `stale_seconds` ago is not looked up again."""
        hashed, now = _hash(api_key), time.monotonic()
        if (seen := self._seen_by_key.get(hashed)) and now - seen[0] < stale_seconds:
            return seen[1]
        if row := await self._database.first(_BY_API_KEY, hash=hashed):
            self._seen_by_key[hashed] = now, Client._make(row)
        return Client._make(row) if row else None


def _hash(secret: str) -> str:
    """A slow hash would add nothing: these secrets are too long to guess."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
