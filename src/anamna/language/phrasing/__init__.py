"""Turns the interview's moves into messages."""

from anamna.language.phrasing.phraser import Phraser
from anamna.language.phrasing.voice import Voice

__all__ = ["Phraser", "Voice"]
