"""Turns a message into what the interview is told. docs/understanding.md describes the stages."""

from anamna.language.understanding.context import Context
from anamna.language.understanding.encoder import Encoder
from anamna.language.understanding.reader import Reader

__all__ = ["Context", "Encoder", "Reader"]
