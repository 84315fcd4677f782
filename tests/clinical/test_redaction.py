import pytest
from hypothesis import given
from hypothesis import strategies as st

from anamna.dialogue import Options
from anamna.interview.state import State


@pytest.fixture(scope="module")
def english(dialogue):
    return dialogue.languages["en"]


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        ("I'm Priya Raghunathan and I have a cough", "I'm [NAME] and I have a cough"),
        ("my name is oluwaseun adeyemi and my head hurts", "my name is [NAME] and my head hurts"),
        ("MY NAME IS WILL GREEN AND MY KNEE HURTS", "MY NAME IS [NAME] AND MY KNEE HURTS"),
        ("John has a fever and my son mark is sick too", "[NAME] has a fever and my son [NAME] is sick too"),
        ("my son kwame has a fever", "my son [NAME] has a fever"),
        ("my daughter Yasmin has cramps", "my daughter [NAME] has cramps"),
        ("Yasmin has a fever and a cough", "[NAME] has a fever and a cough"),
        ("hi, kenya woke up with earache", "hi, [NAME] woke up with earache"),
        ("im 35 m, dave mulligan, I have heartburn", "im 35 m, [NAME], I have heartburn"),
        ("she lives at Rosewood House and has a cough", "she lives at [ADDRESS] and has a cough"),
        ("Siobhán O’Connor here, sore throat", "[NAME] here, sore throat"),
        ("Dr. Nguyen said it was Crohn's disease", "Dr. [NAME] said it was Crohn's disease"),
        ("Maria de la Cruz fell", "[NAME] fell"),
        ("Name: Rose Hill\nRash on arm", "Name: [NAME]\nRash on arm"),
        ("我叫王伟 and I feel sick", "[NAME] and I feel sick"),
        ("mail me at a.b+c@example.org.", "mail me at [EMAIL]."),
        ("it's jo dot b at example dot com", "it's [EMAIL]"),
        ("call +44 7700 900123 or (202) 555-0143", "call [PHONE] or [PHONE]"),
        ("I live at 14 mill road, leeds LS1 4AP and I'm dizzy", "I live at [ADDRESS] and I'm dizzy"),
        ("742 Evergreen Terrace, Springfield, IL 62704. Fever 102", "[ADDRESS]. Fever 102"),
        ("Hauptstraße 12, Berlin", "[ADDRESS]"),
        ("dob 03/04/1990, cough", "dob [BIRTH_DATE], cough"),
        ("born on March 3rd, 1990", "born on [BIRTH_DATE]"),
        ("NHS number 943 476 5919, MRN A12345", "NHS number [ID], MRN [ID]"),
        ("NI QQ 12 34 56 C", "NI [ID]"),
        ("card 4111 1111 1111 1111", "card [CARD]"),
        ("DE89 3704 0044 0532 0130 00 from 192.0.2.7", "[IBAN] from [IP]"),
    ],
)
def test_identifiers_are_removed(english, text, stored):
    assert english.redactor.redact(text) == stored


@pytest.mark.parametrize(
    "text",
    [
        "BP 180/110, pulse 112, temp 38,5 and sats 91%",
        "sugars were 250 310 280 today",
        "temps 101.2 102.4 103.1 overnight",
        "I took 500-1000 mg twice, and 2x500mg before",
        "pain since 12/03/2026, worse after a 2 mile drive",
        "I have Parkinson's and Wilson's disease, and a Baker's cyst",
        "I take Eliquis, Yasmin and Trelegy",
        "Yasmin has made me feel sick",
        "Kenya has a lot of malaria and I was there last week",
        "Back from Kenya and Jordan on Monday",
        "I'm Diabetic and I'm worried",
        "Hedache and nausia since Tuesday",
        "My Back Hurts And I Feel Sick",
        "I have MS and it is getting worse",
        "45M, 3 days of RLQ pain, 8/10",
        "I walked 5 blocks down the road and got short of breath",
        "will this mark go away",
    ],
)
def test_clinical_content_stays_whole(english, text):
    assert english.redactor.redact(text) == text


@pytest.mark.parametrize(
    ("text", "is_the_illness"),
    [
        ("Addison is vomiting", False),
        ("my daughter Addison vomited twice", False),
        ("Hi I'm Addison, I have been vomiting", False),
        ("I have Addison and I have been vomiting", True),
        ("I'm Addison's and vomiting", True),
    ],
)
def test_a_name_is_not_read_as_the_illness_that_shares_it(dialogue, text, is_the_illness):
    read = {mention.id for mention in dialogue.hear(State(), text, Options()).said.mentions}
    assert "vomiting" in read
    assert ("adrenal_insufficiency_history" in read) is is_the_illness


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        ("Tengo tos. Vivo en calle Morelos 45", "Tengo tos. Vivo en [DIRECCION]"),
        ("vivo en la calle hidalgo 12", "vivo en la [DIRECCION]"),
        ("tengo tos y vivo en la calle Hidalgo", "tengo tos y vivo en la [DIRECCION]"),
        ("tengo tos y vivo en la calle", "tengo tos y vivo en la calle"),
        ("me caí en la calle hace 3 días", "me caí en la calle hace 3 días"),
        ("a doña Carmen se le enchuecó la boca", "a doña [NOMBRE] se le enchuecó la boca"),
        ("Kenia tiene fiebre", "[NOMBRE] tiene fiebre"),
    ],
)
def test_spanish_loses_its_identifiers_and_nothing_else(dialogue, text, stored):
    assert dialogue.languages["es"].redactor.redact(text) == stored


def test_no_wording_of_a_concept_is_redacted(english, knowledge):
    concepts = (*knowledge.findings.values(), *knowledge.conditions.values())
    phrases = [phrase for concept in concepts for phrase in (concept.name, concept.common, *concept.synonyms)]
    assert [
        phrase for phrase in phrases if english.redactor.redact(f"I have {phrase}") != f"I have {phrase}"
    ] == []


@given(st.text(st.characters(codec="utf-8") | st.sampled_from(" .,-/@\n0123456789AaIi"), max_size=200))
def test_any_text_can_be_redacted_and_a_long_number_never_survives(english, text):
    assert "5550143999" not in english.redactor.redact(f"{text} . call 5550143999 now")


@pytest.mark.parametrize(
    ("text", "stops"),
    [
        ("can I speak to a real person", True),
        ("I don't want to talk to a bot", True),
        ("put me through to a nurse please", True),
        ("opreator", True),
        ("stop", True),
        ("it hurts when I talk to people", False),
        ("I can't stop coughing", False),
        ("I was in contact with someone who has flu", False),
        ("should I speak to a doctor?", False),
        ("I don't want to talk to anyone these days", False),
    ],
)
def test_a_wish_to_leave_is_told_from_a_symptom(english, text, stops):
    assert english.handoff.wants_to_stop(text) is stops
