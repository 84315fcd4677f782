"""Builds the dialogue that the settings describe. It needs no database and no server."""

import logging
from functools import cache

from anamna.dialogue import Dialogue
from anamna.errors import ConfigurationError
from anamna.knowledge import loader
from anamna.knowledge.base import Knowledge
from anamna.knowledge.sources import KnowledgeError
from anamna.language.understanding.encoder import Encoder
from anamna.settings import Settings

log = logging.getLogger(__name__)


def build_dialogue(settings: Settings) -> Dialogue:
    return Dialogue(load_knowledge(settings), load_encoder(settings))


def load_knowledge(settings: Settings) -> Knowledge:
    try:
        return loader.load(settings.knowledge_folders)
    except KnowledgeError as error:
        raise ConfigurationError(f"The knowledge cannot be used:\n{error}") from None


@cache
def load_encoder(settings: Settings) -> Encoder | None:
    """None if it is off or cannot be had: triage goes on without it, and /health says so."""
    if not settings.uses_encoder:
        return None
    try:
        return Encoder(settings.encoder)
    except Exception as error:
        log.warning(
            "The sentence encoder %s did not load, so unusual wordings will go unread more often (%s). "
            "Set ANAMNA_ENCODER to a folder that holds the model, or to off.",
            settings.encoder,
            error,
        )
        return None
