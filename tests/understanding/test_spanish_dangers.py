"""Spanish danger signs are told from memories, jokes and figures of speech, and are not softened by them."""

from datetime import date

import pytest

from anamna.language.understanding import Context


@pytest.fixture(scope="module")
def read(dialogue):
    return lambda text: dialogue.languages["es"].reader.read(text, Context(None, today=date(2025, 3, 14)))


@pytest.fixture(scope="module")
def heard(read):
    def heard(text, finding):
        mentions = [m for m in read(text).mentions if m.id == finding and m.state == "present"]
        return "sure" if any(not m.guessed for m in mentions) else "unsure" if mentions else "not"

    return heard


@pytest.mark.parametrize(
    ("finding", "told", "near_miss"),
    [
        ("seizure", "cuando tenía 39 de fiebre convulsionó", "convulsionó cuando tenía dos años"),
        ("seizure", "a los 9 años tuvo meningitis y está convulsionando", "mi perro tuvo una convulsión"),
        ("seizure", "estaba viendo la tele y convulsionó", "soñé que convulsionaba"),
        ("seizure", "convulsión de joven de 20 años", "tuve convulsiones de joven"),
        (
            "throat_swelling",
            "a los diez minutos se le cerró la garganta",
            "a los 8 años se me cerró la garganta",
        ),
        ("throat_swelling", "el gato me cierra la garganta", "de niña se me cerró la garganta"),
        ("unresponsive", "hace mucho calor y mi papá no responde", "la aplicación no responde"),
        ("unresponsive", "está inconsciente hace mucho tiempo", "estuvo en coma en 2009"),
        ("overdose", "me di una sobredosis jaja", "fue una sobredosis de pizza"),
        ("overdose", "se tomó todo el frasco de paracetamol de niño", "tuve una sobredosis de muchacho"),
        (
            "cyanosis",
            "comió paleta, tiene labios morados y respira mal",
            "trae los labios morados por las moras",
        ),
        ("urge_to_push", "el bebé ya está saliendo", "al bebé le está saliendo un diente"),
        ("urge_to_push", "mi hermana está dando a luz", "engordé después de dar a luz"),
        ("gunshot_wound", "me dispararon en la pierna", "me dispararon los gastos"),
        ("facial_droop", "se le cayó la cara de un lado", "se me cayó la cara de pena"),
        ("choking", "se está atragantando", "en la película sale alguien atragantado"),
        ("floppy_baby", "el bebé está blandito", "el bebé hizo blandito"),
    ],
)
def test_a_danger_is_told_from_words_that_only_sound_like_it(heard, finding, told, near_miss):
    assert heard(told, finding) == "sure"
    assert heard(near_miss, finding) != "sure"


@pytest.mark.parametrize(
    ("finding", "text"),
    [
        ("throat_swelling", "a los 20 años se me cerró la garganta y me está pasando otra vez"),
        ("facial_droop", "se le torció la boca igual que hace dos años"),
    ],
)
def test_an_old_danger_that_is_back_is_not_dropped(heard, finding, text):
    assert heard(text, finding) != "not"


@pytest.mark.parametrize(
    ("finding", "told", "near_miss"),
    [
        ("heart_attack_picture", "me arde el pecho y estoy bañado en sudor", "me arde el pecho al toser"),
        ("not_breathing", "a mi tío le dio un paro", "la escuela está en paro"),
        ("respiratory_distress", "apenas puede resollar", "no jalo aire por la nariz"),
        ("unresponsive", "se desmayó y no ha vuelto", "se desmayó y no ha vuelto a pasar"),
        ("one_sided_weakness", "se me fue la fuerza del lado derecho", "se me fue la fuerza de voluntad"),
        ("heavy_bleeding", "hay un reguero de sangre", "doné medio litro de sangre"),
        (
            "severe_allergic_reaction",
            "comió nuez, está enronchado y con voz ronca",
            "la vacuna me hinchó el brazo",
        ),
        ("suicide_plan", "se encerró con el revólver", "se encerró con el celular"),
        ("suicide_plan", "no hay nadie aquí voy a suicidarme", "me puse bloqueador antes de tirarme al río"),
        ("suicide_attempt", "mi primo se quiso ahorcar", "se quiso colgar del columpio"),
        ("opioid_overdose_taken", "ya le pusimos naloxona", "dónde venden naloxona"),
    ],
)
def test_a_lay_emergency_and_its_near_miss(heard, finding, told, near_miss):
    assert heard(told, finding) == "sure"
    assert heard(near_miss, finding) != "sure"


@pytest.mark.parametrize(
    ("told", "near_miss"),
    [
        ("tiene diarrea y ya no se levanta", "tiene diarrea desde ayer"),
        ("tose y respira muy feo", "tose y respira por la boca"),
        ("estoy en diálisis y tengo vómito", "tengo vómito"),
    ],
)
def test_alarming_words_bring_the_general_question(heard, told, near_miss):
    assert heard(told, "any_danger_sign") == "unsure"
    assert heard(near_miss, "any_danger_sign") == "not"


def test_a_denied_alarming_word_does_not_answer_the_general_question(read):
    assert all(m.id != "any_danger_sign" for m in read("tiene fiebre pero no delira").mentions)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("el termómetro da 40.5", [40.5]),
        ("ahorita tiene 38.6", [38.6]),
        ("el pulso de mi abuela está en 34", [34]),
        ("la pinza del dedo dice 80", [80]),
        ("mi hijo tiene 38.5 kilos", []),
        ("corriendo subo a 160 de pulso", []),
    ],
)
def test_home_readings(read, text, values):
    assert [m.value for m in read(text).measurements] == values
