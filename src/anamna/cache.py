"""Keeps what is slow to derive from the knowledge in the user's cache folder. Never a patient's words."""

import hashlib
import logging
import os
from pathlib import Path

from platformdirs import user_cache_path

log = logging.getLogger(__name__)


def place_for(kind: str, recipe: bytes) -> Path:
    """`recipe` spells out all that the content rests on, so nothing stale is ever read."""
    return user_cache_path("anamna", appauthor=False) / kind / hashlib.sha256(recipe).hexdigest()[:32]


def keep(place: Path, content: bytes) -> None:
    """Whole or not at all. Without the cache, starts are only slower."""
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        draft = place.with_suffix(f".{os.getpid()}")
        draft.write_bytes(content)
        draft.replace(place)
    except OSError as error:
        log.debug("Nothing can be kept in %s: %s", place.parent, error.strerror)
