import pytest


@pytest.mark.parametrize(
    ("sign", "innocent", "grave"),
    [
        ("rigid_abdomen", "my belly is hard and bloated after dinner", "my belly is hard as a board"),
        ("saddle_numbness", "my bum is numb from sitting all day", "back pain and a numb bum"),
        ("throat_swelling", "a scratchy tight throat with this cold", "tight throat after a wasp sting"),
        ("skin_sloughing", "my skin is coming off after a sunburn", "fever and my skin is coming off"),
        ("burn_on_delicate_area", "I burned my face in the sun", "I burned my face with boiling oil"),
        ("limb_deformity", "I sat at an odd angle", "I fell and my wrist is at an odd angle"),
        ("fall_from_height", "I fell down two stairs", "I fell down the stairs"),
        ("chemical_on_skin", "acid burn in my chest after curry", "acid burn on my hand from a battery"),
        ("prolonged_erection", "a persistent erection problem", "a persistent erection for five hours"),
        ("waters_broken", "leakage of fluid from my blister", "38 weeks pregnant with leakage of fluid"),
        ("reduced_consciousness", "I keep drifting off on the sofa", "he keeps drifting off"),
        ("pierced_eye", "something blew in my eye", "I was grinding metal and something went in my eye"),
        ("skull_base_signs", "I hit my nose and it is sore", "I hit my nose and clear fluid is running out"),
        ("cannot_open_eye", "I can't open my eye in the morning", "I got punched and can't open my eye"),
        ("deep_wound", "I need stitches removed", "I think it needs stitches"),
        (
            "swallowed_battery_or_magnet",
            "my watch stopped and the battery is missing",
            "my 2 year old got hold of the key fob and the little round battery is missing",
        ),
    ],
)
def test_the_setting_decides_whether_the_words_are_a_danger(read, expect, sign, innocent, grave):
    expect(read(innocent), f"!{sign}")
    expect(read(grave), sign)
