"""The alarm in Spanish, which goes by words alone."""

import pytest

from anamna.dialogue import Options
from anamna.interview.state import State


@pytest.mark.parametrize(
    ("text", "is_asked"),
    [
        ("tiene tos y de repente se quedó con la mirada fija, frío y sudando, apenas se le siente", True),
        ("le duele la cabeza, no sabe dónde está y se le van los ojos, lo veo muy mal", True),
        ("tengo tos y un poco de mocos desde que empezó el invierno, quisiera algún remedio casero", False),
        ("me duele un poco la rodilla cuando subo las escaleras de la oficina desde hace meses", False),
    ],
)
def test_a_half_read_message_brings_the_danger_question_only_if_it_sounds_grave(dialogue, text, is_asked):
    said = dialogue.hear(State(), text, Options("es")).said
    assert any(m.id == "any_danger_sign" and m.guessed for m in said.mentions) == is_asked
