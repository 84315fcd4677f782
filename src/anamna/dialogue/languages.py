"""A language is a folder of data. This builds what reads and speaks it."""

from dataclasses import dataclass
from pathlib import Path

import anamna.language
from anamna.knowledge.base import Knowledge
from anamna.language.handoff import HandoffDetector
from anamna.language.phrasing import Phraser
from anamna.language.redaction import Redactor
from anamna.language.understanding import Reader
from anamna.language.understanding.encoder import Encoder

FOLDERS = Path(anamna.language.__file__).parent / "data"


@dataclass(frozen=True)
class Language:
    code: str
    folder: Path
    knowledge: Knowledge
    """The concepts, worded in this language."""
    reader: Reader
    redactor: Redactor
    handoff: HandoffDetector
    phraser: Phraser


def load_languages(knowledge: Knowledge, encoder: Encoder | None) -> dict[str, Language]:
    return {
        folder.name: Language(
            folder.name,
            folder,
            knowledge,
            Reader(knowledge, folder, encoder),
            Redactor(knowledge, folder),
            HandoffDetector(folder),
            Phraser(knowledge, folder),
        )
        for folder in sorted(FOLDERS.iterdir())
        if (folder / "phrasing.yaml").is_file()
    }
