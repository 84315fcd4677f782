"""Longer stories, as a clinician or a careful patient writes them. Each kind has its near miss."""

import pytest

from anamna.interview.inputs import Age
from anamna.interview.state import Patient, Question
from anamna.language.understanding import Context
from anamna.language.understanding.rules import load_rules

WOMAN, MAN = Patient(Age(34), "female", "other"), Patient(Age(61), "male", "other")

WORDS = {
    "blood in the urine": "blood_in_urine !heavy_bleeding",
    "blood is pouring from the cut": "heavy_bleeding",
    "stiffness and tenderness of the knee": "knee_stiffness knee_pain",
    "an intermittent cough": "cough.episodic !weak_urine_stream",
    "my elbow aches": "elbow_pain !direct_blow",
    "I banged my elbow": "elbow_injury",
    "I vomited several times": "vomiting !vomiting.severe",
    "pain at the back of the ankle": "ankle_pain !back_pain",
    "numb down the left side of my body": "one_sided_numbness",
    "Weight, loss": "weight_loss",
    "Fever, rash": "fever rash !rash_after_fever",
    "he is pale and sweaty": "pallor sweating",
    "pale urine": "!pallor",
    "acute low back pain": "lower_back_pain",
    "two months of cramps": "!painful_periods",
    "my soles burn at night": "burning_feet !burn",
    "a burn on my foot": "burn",
    "a painful dusky rash on the face": "facial_rash !facial_pain !cyanosis",
    "a rash and a painful face": "facial_pain",
    "my toenails have turned yellow": "discoloured_nails !jaundice",
    "he has turned yellow": "jaundice",
    "dysuria with urgency and frequency": "urinary_urgency frequent_urination",
    "diarrhoea with urgency": "bowel_urgency !urinary_urgency",
    "my sight keeps greying out": "transient_vision_loss",
    "her blood pressure was very high": "very_high_blood_pressure",
}
NOT_REPORTED = {
    "a non-itchy rash": "rash !itching",
    "a man who takes no tablets has a cough": "cough",
    "no change in sputum": "!productive_cough",
    "no change in vision": "-vision_change",
    "worried about infertility": "!infertility",
    "worried about hair loss": "hair_loss",
    "allergic to penicillin": "!antibiotics",
    "taking penicillin": "antibiotics",
    "heel pain like stepping on a nail": "heel_pain !puncture_wound",
    "it looks like a snake bite": "snake_bite",
    "I never feel full": "!numbness",
    "I do not feel my foot": "foot_numbness",
    "I can't stand the pain": "!too_weak_to_stand",
    "I had a shot in my knee": "!gunshot_wound",
    "I was shot in my knee": "gunshot_wound",
    "my baby is coming down with a cold": "!urge_to_push",
    "the baby is coming": "urge_to_push",
    "I hardly sleep anymore": "insomnia",
    "I don't have a cough anymore": "-cough",
    "no breathing difficulty": "!not_breathing",
    "headache. It does not wake her from sleep": "!unresponsive",
    "I shook her and cannot wake her from sleep": "unresponsive",
    "she had a screaming fit": "!seizure",
    "she had a fit": "seizure",
    "some water went down the wrong way, fine now": "!inhaled_object",
    "a peanut went down the wrong way": "inhaled_object",
    "Glasgow Coma Scale 15": "!unresponsive !reduced_consciousness",
    "Glasgow Coma Scale of 7": "unresponsive",
}
DETAILS = {
    "Chest pain. It runs from his chest to the right side of his jaw and to the arm": (
        "chest_pain.to_jaw chest_pain.to_arm !jaw_pain !arm_pain"
    ),
    "Back pain. It does not go down the legs": "-back_pain.to_leg",
    "Knee pain and a rash, which spread to the arms": "arm_rash !knee_pain.to_arm",
    "Chest pain. It eases only after some rest": "chest_pain.better_rest !chest_pain.at_rest",
    "Chest pain. It comes on even at rest": "chest_pain.at_rest",
    "Back pain. It is increased by bending and reduced by lying": (
        "back_pain.bending back_pain.better_lying !back_pain.lying_down !back_pain.worsening"
    ),
    "Back pain. It is getting worse": "back_pain.worsening",
    "Belly pain. Milk or a snack eases it": "abdominal_pain.better_eating",
    "Belly pain after meals, and then it settles": "!abdominal_pain.better_eating",
    "Headache, worst on waking": "headache.morning !headache.severe",
    "Wheeze and cough, worse at night": "wheeze.at_night cough.at_night",
    "Shoulder pain. The pain is worse when he moves his arm": "!arm_pain",
    "It hurts when I bend my knee": "knee_pain",
    "Headache. It comes with nausea, and is constant": "headache.constant !nausea.constant",
    "Calf pain. Normal left leg": "!calf_pain.left",
    "Knee pain. He was driven home by taxi at night": "!knee_pain.at_night",
    "Belly pain. It began in the lower right abdomen": "right_lower_abdominal_pain",
    "Vomiting. Several episodes of vomiting today": "!vomiting.episodic",
    "Episodes of dizziness": "dizziness.episodic",
    "Dizzy spells of about an hour": "dizziness.lasts_hours",
    "Blurred vision in the left eye. No pain, no redness": "blurred_vision.left -eye_pain -red_eye",
    "Cough. No redness": "!red_eye",
    "A breast lump. No pain": "breast_lump.painless",
}
NARROWED = {
    "Belly pain. It is mild and generalized": "generalized_abdominal_pain",
    "Belly pain. It is not generalized": "!generalized_abdominal_pain",
    "Vaginal itching. There is an offensive discharge": "smelly_vaginal_discharge",
    "Vaginal discharge. She found the remark offensive": "!smelly_vaginal_discharge",
    "Breathlessness. It is worse lying down": "orthopnoea",
    "Breathlessness. It is better lying down": "!orthopnoea",
    "Diarrhoea with crampy pain": "abdominal_pain",
    "Arm weakness. The symptoms resolved": "resolved_deficit",
    "Arm weakness. The symptoms have not resolved": "!resolved_deficit",
}
BACKGROUND = {
    "Cough. History: depression, reflux": "depression_history reflux_history !low_mood !heartburn",
    "History: three days of heartburn": "heartburn",
    "Cough. Family history: diabetes. Asthma": "family_asthma !asthma_history",
    "Cough. Family history: sister on dialysis": "family_kidney_disease !dialysis",
    "Cough. His wife has similar symptoms": "sick_contact",
    "Knee pain. He has had diarrhoea for three weeks": "diarrhoea !recent_gastroenteritis",
    "Knee pain. He had diarrhoea three weeks ago": "recent_gastroenteritis !diarrhoea",
    "Cough. A former smoker": "ex_smoker !smoking",
    "Cough. He smoked for years but quit in 2015": "ex_smoker !smoking",
    "Cough. He smokes but stopped drinking": "smoking",
    "She avoids her friends, and has lost weight": "weight_loss",
    "She has a cough. Her aunt who lives with her has a fever": "!fever sick_contact",
}


@pytest.mark.parametrize(("text", "wanted"), (WORDS | NOT_REPORTED | DETAILS | NARROWED | BACKGROUND).items())
def test_reads(read, expect, text, wanted):
    expect(read(text), wanted)


@pytest.mark.parametrize(
    ("patient", "text", "wanted"),
    [
        (WOMAN, "Spotting. G3P2, 30 weeks", "late_pregnancy several_births"),
        (WOMAN, "Spotting. G3P3", "several_births !pregnant"),
        (WOMAN, "Cramps. Her son was delivered at 31 weeks gestation", "earlier_preterm_birth !pregnant"),
        (WOMAN, "Nausea. Her last period was 7 weeks ago", "missed_period"),
        (WOMAN, "Nausea. Her last period was 2 weeks ago", "!missed_period !prolonged_periods"),
        (Patient(Age(60), "female", "other"), "Spotting. Her last period was 9 years ago", "postmenopausal"),
        (WOMAN, "Burning on urination and a white discharge", "vaginal_discharge"),
        (MAN, "Burning on urination and a white discharge", "urethral_discharge !vaginal_discharge"),
    ],
)
def test_reads_by_age_and_sex(read, expect, patient, text, wanted):
    expect(read(text, patient=patient), wanted)


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Cough for 3 days. She has been married for 9 years", {3}),
        ("Cough. She has had it for 2 weeks", {14}),
        ("Cough for 3 days. History: an operation 4 years ago", {3}),
        ("Cough. His wife had a cold last week", set()),
        ("A carpenter with 2 weeks of cough", {14}),
        ("Since a flight 5 days ago he has a cough", {5}),
        ("Cough for 2 weeks. Each bout lasts 2 days", {14}),
        ("Cough. It has lasted 5 days", {5}),
    ],
)
def test_only_the_complaint_s_own_time_is_its_duration(read, text, days):
    assert {lasted.days for lasted in read(text).lasted if lasted.finding == "cough"} == days


@pytest.mark.parametrize(
    ("language", "text", "wanted"),
    [
        ("en", "stroke, heart attack", "earlier_stroke earlier_heart_attack"),
        ("en", "blood pressure and anxiety", "hypertension anxiety_history !anxiety"),
        ("en", "seizures", "epilepsy_history ?seizure"),
        ("en", "he is having a seizure", "seizure"),
        ("en", "overdose last year", "!overdose"),
        ("en", "overdose an hour ago", "overdose"),
        ("en", "none, but now my chest hurts and I can't breathe", "chest_pain respiratory_distress"),
        ("es", "presión alta y azúcar", "hypertension diabetes"),
        ("es", "convulsiones", "epilepsy_history ?seizure"),
        ("es", "ninguna, pero ahora me duele el pecho", "chest_pain"),
    ],
)
def test_a_reply_about_illnesses_is_a_history(dialogue, expect, language, text, wanted):
    context = Context(Question("history"), recorded=("knee_pain",))
    said = dialogue.languages[language].reader.read(text, context)
    expect(said, wanted)
    assert not said.named_conditions


@pytest.mark.parametrize("text", ["I'm having a heart attack", "I have sepsis", "sepsis right now"])
def test_a_grave_illness_going_on_is_no_history(read, text):
    assert read(text, Question("history"), recorded=("knee_pain",)).named_conditions


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_rules_name_only_concepts_that_exist(dialogue, language):
    rules, knowledge = load_rules(dialogue.languages[language].folder), dialogue.knowledge
    named = {*rules.histories, *rules.links.listed}.union(*rules.histories.values())
    assert named <= {*knowledge.findings, *knowledge.conditions}
