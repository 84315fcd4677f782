"""The web page's anonymous visitors. Each is known only by a random key that their browser holds."""

import hashlib
import secrets
from collections.abc import Mapping

from anamna.access.instances import Instance
from anamna.access.rate import RateLimiter
from anamna.access.tokens import CONVERSATIONS, GUIDED, PAGE, Grant
from anamna.errors import Refusal


def page_instance(instances: Mapping[str, Instance], instance_id: str) -> Instance:
    instance = instances.get(instance_id)
    if instance is None or not instance.has_page:
        raise Refusal("not_found", "No such instance has a web page. GET /docs describes the API.")
    return instance


class Visitors:
    def __init__(self, instances: Mapping[str, Instance]) -> None:
        self._instances, self._limiter = instances, RateLimiter()

    def admit(self, instance_id: str, address: str, key: str | None) -> tuple[Grant, str]:
        """The grant of the visitor who holds this key, or else of a new one, and their key."""
        instance = page_instance(self._instances, instance_id)
        self._limiter.spend((instance.id, address), instance.page.tokens_per_minute)
        key = key or secrets.token_hex(32)
        # The database and the token hold only a hash, so neither can be traded for a new token.
        visitor = hashlib.sha256(key.encode()).hexdigest()[:32]
        return Grant(instance.id, frozenset({CONVERSATIONS, GUIDED, PAGE}), visitor=visitor), key
