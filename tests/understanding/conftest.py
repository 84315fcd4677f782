from datetime import date

import pytest

from anamna.interview.state import Patient
from anamna.language.understanding import Context


@pytest.fixture(scope="session")
def read(dialogue):
    def read(text, question=None, patient=None, recorded=()):
        context = Context(question, patient or Patient(), recorded, date(2025, 3, 14))
        return dialogue.languages["en"].reader.read(text, context)

    return read


@pytest.fixture(scope="session")
def expect(dialogue):
    """Checks a reading against `id` (present), `-id` (denied), `?id` (unsure) and `!id` (not present)."""

    def expect(said, wanted):
        sure = dialogue.knowledge.closure({m.id: m.state for m in said.mentions if not m.guessed})
        present = (m.id for m in said.mentions if m.state == "present" and not m.guessed)
        sure |= dict.fromkeys(dialogue.knowledge.following(present), "present")
        for item in wanted.split():
            sign, evidence = (item[0], item[1:]) if item[0] in "-?!" else ("", item)
            state = sure.get(dialogue.knowledge.key(evidence))
            is_guess = any(m.id == evidence and m.guessed for m in said.mentions)
            holds = {
                "": state == "present",
                "-": state == "absent",
                "?": state == "unknown" or (is_guess and state is None),
                "!": state != "present",
            }
            assert holds[sign], f"{item} in {said.mentions}"

    return expect
