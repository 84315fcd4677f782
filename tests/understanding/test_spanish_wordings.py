"""Spanish as it is spoken from Mexico to the Southern Cone, and as clinicians write it."""

from datetime import date

import pytest

from anamna.language.understanding import Context


@pytest.fixture(scope="module")
def check(dialogue, expect):
    def check(text, wanted):
        expect(dialogue.languages["es"].reader.read(text, Context(None, today=date(2025, 3, 14))), wanted)

    return check


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("ando todo atarantado", "dizziness"),
        ("le dio un patatús en misa", "fainting"),
        ("me salió una pelota en la verija", "groin_lump"),
        ("se me amortiguan las manos", "hand_numbness"),
        ("me machuqué el dedo", "crush_injury"),
        ("no me provoca comer", "loss_of_appetite"),
        ("le suena el pecho como un gatito", "wheeze !cat_contact"),
        ("tomo pastillas para adelgazar la sangre", "anticoagulants !weight_loss"),
        ("estuve doce horas en un autobús", "long_journey"),
        ("me cuido con la inyección", "hormonal_contraception"),
    ],
)
def test_regional_wordings(check, text, wanted):
    check(text, wanted)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("paciente afebril, eupneico", "-fever -shortness_of_breath"),
        ("APP: HTA y DM2", "hypertension type_2_diabetes"),
        ("evacuaciones disminuidas de consistencia", "diarrhoea"),
        ("presenta edema de MMII", "leg_swelling"),
        ("mujer de 45 años, G4 P3", "several_births"),
    ],
)
def test_clinicians_notes(check, text, wanted):
    check(text, wanted)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("no estoy mareada", "-dizziness"),
        ("no estoy vomitando sangre", "-vomiting_blood"),
        ("no ha hecho fiebre", "-fever"),
        ("tiene diarrea, fiebre no hizo", "diarrhoea -fever"),
        ("no llegué a desmayarme", "-fainting"),
        ("tengo náuseas pero no he llegado a vomitar", "nausea -vomiting"),
        ("no es que me duela el pecho", "-chest_pain"),
        ("no le ha bajado la fiebre", "fever"),
        ("no estoy durmiendo bien", "insomnia"),
        ("no estoy bien, me duele el pecho", "chest_pain"),
        ("nunca me ha pasado un dolor de pecho así", "chest_pain"),
    ],
)
def test_what_a_denial_reaches(check, text, wanted):
    check(text, wanted)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("empezó a dolerle la barriga", "abdominal_pain"),
        ("la rodilla se me inflamó y me duele", "knee_swelling knee_pain"),
        ("me salió una llaguita en el pene", "genital_sore"),
        ("le duele el oidito", "ear_pain"),
        ("la panza me duele nada más termino de comer", "abdominal_pain.after_meals"),
        ("la tos le agarra en la madrugada", "cough.at_night"),
    ],
)
def test_clitics_diminutives_and_details(check, text, wanted):
    check(text, wanted)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("he subido de peso", "weight_gain !weight_gain.sudden"),
        ("el bebé toma agua", "!floppy_baby"),
        ("mi bebé nació hace poco", "!urge_to_push"),
        ("tengo la piel irritada", "!irritability"),
        ("me caí en la calle", "fall !hard_skin_patch"),
        ("me sacaron la vesícula", "!rash"),
        ("me sube un ácido que me quema", "!burn"),
        ("se me cae el pelo", "hair_loss !fall"),
        ("el dolor me baja por la pierna", "!painful_periods"),
        ("me siento mal en general", "malaise !looks_very_unwell"),
    ],
)
def test_words_that_only_look_alike(check, text, wanted):
    check(text, wanted)


@pytest.mark.parametrize(
    ("finding", "told", "near_miss"),
    [
        ("unresponsive", "no hay manera de que reaccione", "no responde los mensajes"),
        ("high_speed_crash", "lo levantó un carro", "me lo llevé en un taxi"),
        ("overdose", "se mandó todas las pastillas", "el doctor me mandó varias pastillas"),
        ("suicidal_thoughts", "quisiera no amanecer", "quisiera no amanecer con la nariz tapada"),
        ("partner_abuse", "mi marido me levantó la mano", "mi novio me puso la mano en la frente"),
        ("sexual_assault", "un tipo me forzó", "mi jefe me forzó a trabajar"),
        ("gunshot_wound", "le dispararon", "me disparó la alergia"),
        ("aphasia", "de repente dejó de hablar", "tengo ronquera y no puedo decir una palabra"),
        ("faecal_incontinence", "se me sale la caca", "la popó me está saliendo oscura"),
        ("urinary_incontinence", "se me sale el pipí", "el pipí me salió colorado"),
        ("urinary_retention", "no me sale la orina", "no me ha salido sangre en la orina"),
    ],
)
def test_a_grave_sign_and_its_near_miss(check, finding, told, near_miss):
    check(told, finding)
    check(near_miss, f"!{finding}")
