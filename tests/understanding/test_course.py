import pytest


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("four weeks of clotrimazole hasn't cleared it", "treatment_failed"),
        ("the cream is helping", "!treatment_failed"),
        ("the condom split last night and I'm not on the pill", "needs_emergency_contraception"),
        ("I need the morning after pill", "needs_emergency_contraception"),
        ("the condom split six weeks ago and my period is late", "!needs_emergency_contraception"),
        ("I really don't want to be pregnant", "!pregnant"),
        ("it has burned when I pass water", "painful_urination !burn"),
        ("diarrhoea for six days, now with mucus and streaks of blood", "blood_in_stool"),
        ("I've lost about a stone in four months", "weight_loss"),
        ("green snot and a temperature", "fever"),
        ("she has a limp and I'm not aware of any fall", "limp -fall"),
        ("I snore and stop breathing for a few seconds in my sleep", "!not_breathing"),
        ("he was snoring and has stopped breathing", "not_breathing"),
        ("the ulcer smells and is soaking through the dressing", "!heavy_bleeding"),
        ("the ulcer is bleeding and soaking through the dressing", "heavy_bleeding"),
        ("I'm going to Thailand next month", "!travel_southeast_asia"),
        ("I went to Nigeria and the next day had a fever", "travel_africa"),
    ],
)
def test_how_an_illness_is_going_is_read(read, expect, text, wanted):
    expect(read(text), wanted)
