"""Signed bearer tokens, and the key that signs them."""

import contextlib
import hashlib
import os
import secrets
import tempfile
import time
from dataclasses import dataclass
from functools import lru_cache

import jwt

from anamna.errors import ConfigurationError
from anamna.settings import Settings

CONVERSATIONS = "ct:conversations"
STAFF = "ct:staff"
METRICS = "metrics"
GUIDED_TERMS, GUIDED = "guided:terms", "guided:interview"
PAGE = "page"
"""Marks the token of a visitor to the web page."""
LIFETIME_SECONDS = 3600
_ALGORITHM = "HS256"
_KEY_BYTES = 32


@dataclass(frozen=True, slots=True)
class Grant:
    """What a token allows."""

    instance_id: str
    scopes: frozenset[str] = frozenset({CONVERSATIONS})
    client_id: str | None = None
    """The token dies when this client is revoked."""
    visitor: str | None = None
    """The token opens only the conversations that were made with the same value."""


class Tokens:
    def __init__(self, key: str) -> None:
        self._key = key
        self._decode_once = lru_cache(maxsize=4096)(self._decode)

    @property
    def fingerprint(self) -> str:
        """Tells two keys apart without giving either away."""
        return hashlib.sha256(f"fingerprint:{self._key}".encode()).hexdigest()[:16]

    def issue(self, grant: Grant, lifetime_seconds: int = LIFETIME_SECONDS) -> str:
        now = int(time.time())
        claims = {
            "instance_id": grant.instance_id,
            "scope": " ".join(sorted(grant.scopes)),
            "client_id": grant.client_id,
            "visitor": grant.visitor,
            "exp": now + lifetime_seconds,
        }
        return jwt.encode({name: v for name, v in claims.items() if v is not None}, self._key, _ALGORITHM)

    def read(self, token: str) -> Grant | None:
        """None if the token is malformed, wrongly signed or expired."""
        try:
            grant, expires = self._decode_once(token)
        except jwt.InvalidTokenError:
            return None
        return grant if time.time() < expires else None

    def seconds_left(self, token: str) -> int:
        """Of a token that `read` accepts."""
        return max(int(self._decode_once(token)[1] - time.time()), 0)

    def _decode(self, token: str) -> tuple[Grant, float]:
        claims = jwt.decode(token, self._key, [_ALGORITHM], {"require": ["exp", "instance_id", "scope"]})
        scopes = frozenset(claims["scope"].split())
        grant = Grant(claims["instance_id"], scopes, claims.get("client_id"), claims.get("visitor"))
        return grant, claims["exp"]


def signing_key(settings: Settings) -> str:
    """The configured key, or else the data folder's, which is made on first use."""
    if settings.signing_key:
        return settings.signing_key.get_secret_value()
    path = settings.file("signing.key")
    try:
        if not path.exists():
            # Linking a finished file lets the first of several processes win, and none sees half a key.
            with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
                print(secrets.token_urlsafe(_KEY_BYTES), file=draft, flush=True)
                os.fsync(draft.fileno())
                with contextlib.suppress(FileExistsError):
                    os.link(draft.name, path)
        key = path.read_text(encoding="utf-8-sig", errors="replace").strip()
    except OSError as error:
        raise ConfigurationError(f"Cannot use the signing key {path}: {error.strerror}") from None
    if len(key) < _KEY_BYTES:
        raise ConfigurationError(f"The signing key {path} is too short. Delete it to have a new one made.")
    return key
