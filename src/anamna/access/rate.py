"""Rate limits, kept in each process's memory."""

import math
import time
from collections import OrderedDict
from collections.abc import Hashable

from anamna.errors import Refusal

_MINUTE = 60


class RateLimiter:
    """Allows a minute's requests at once, and then as many as time pays back."""

    def __init__(self) -> None:
        self._paid_off_at: OrderedDict[Hashable, float] = OrderedDict()

    def spend(self, key: Hashable, per_minute: int) -> None:
        self._paid_off_at[key] = self.check(key, per_minute)
        self._paid_off_at.move_to_end(key)

    def check(self, key: Hashable, per_minute: int) -> float:
        """Raise a Refusal if one more request is too many, or else say when it would be paid off."""
        now, debts = time.monotonic(), self._paid_off_at
        while debts and next(iter(debts.values())) <= now:
            debts.popitem(last=False)
        owed = max(debts.get(key, now) - now, 0) + _MINUTE / per_minute
        if owed > _MINUTE:
            raise Refusal(
                "rate_limit_exceeded",
                f"The limit is {per_minute} requests a minute.",
                retry_after=math.ceil(owed - _MINUTE),
            )
        return now + owed
