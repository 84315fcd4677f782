"""Words in, words out: redaction, understanding, the interview and phrasing, with no I/O."""

from anamna.dialogue.dialogue import Dialogue, Heard, Options, Reply
from anamna.dialogue.languages import Language

__all__ = ["Dialogue", "Heard", "Language", "Options", "Reply"]
