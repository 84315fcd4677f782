import pytest


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("I have taken 12 grams of paracetamol a day for three days", "paracetamol_overdose"),
        ("I've been taking 3 paracetamol 500s every 3 hours", "paracetamol_overdose"),
        ("I took 24 paracetamol yesterday and 24 the day before", "paracetamol_overdose"),
        ("taking 4 extra strength tylenol 4 times a day", "paracetamol_overdose"),
        ("I have had twelve tablets of paracetamol today", "paracetamol_overdose"),
        ("I took 7500 mg acetaminophen", "paracetamol_overdose"),
        ("I took a box of paracetamol", "paracetamol_overdose"),
        ("I took 28 sertraline", "overdose"),
        ("I took 9 paracetamol today", "?paracetamol_overdose"),
        ("I've been on tylenol every two hours", "?paracetamol_overdose"),
        ("I bought a box of paracetamol for my cold", "!overdose"),
        ("I took 20 paracetamol five years ago", "!overdose"),
        ("can I take 10 paracetamol", "!overdose"),
    ],
)
def test_too_much_is_told_from_the_amount(read, expect, text, wanted):
    expect(read(text), wanted)


@pytest.mark.parametrize(
    "text",
    [
        "I took two tablets of paracetamol for a headache",
        "I take 2 paracetamol every 4 hours for my back pain",
        "I took 1000 mg of paracetamol for a headache",
        "I took 500 paracetamol for a headache",
        "I took 2 x 500 mg paracetamol and still have a headache",
        "I took 1 g paracetamol 4 times a day for a headache",
        "I took 10 paracetamol over the last 3 days for a headache",
    ],
)
def test_a_usual_dose_raises_no_question(read, text):
    read_ids = {mention.id for mention in read(text).mentions}
    assert "paracetamol" in read_ids
    assert read_ids.isdisjoint({"overdose", "paracetamol_overdose"})


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("llevo 6 gramos de paracetamol hoy", "paracetamol_overdose"),
        ("estoy tomando 3 paracetamol de 500 cada 3 horas", "paracetamol_overdose"),
        ("tomo 1 gramo de paracetamol cada 8 horas", "paracetamol !overdose"),
        ("compré un frasco de paracetamol", "!overdose"),
    ],
)
def test_a_dose_is_read_in_spanish(dialogue, expect, text, wanted):
    expect(dialogue.languages["es"].reader.read(text), wanted)
