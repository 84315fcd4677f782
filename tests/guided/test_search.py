"""The symptom search is forgiving, and puts common things first."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anamna.guided.search import search_for
from guided_client import declined


def found(guided, text, **query):
    return [suggestion["cui"] for suggestion in guided.search(text, **query)]


def test_five_letters_find_the_hundred_commonest_complaints(guided):
    """The complaints are the CDC's NAMCS reasons for visit; their everyday names are model-written."""
    rows = [
        line.split("\t") for line in (Path(__file__).parent / "everyday_names.tsv").read_text().splitlines()
    ]
    missed = [name for name, right in rows if set(right.split()).isdisjoint(found(guided, name[:5])[:5])]
    assert len(rows) == 100 and len(missed) <= 5, missed


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("co", "cough"),
        ("HEAD", "headache"),
        ("tummy a", "abdominal_pain"),
        ("throat sore", "sore_throat"),
        ("I have a rash", "rash"),
        ("can’t sleep", "insomnia"),
        ("náusea", "nausea"),
        ("hedache", "headache"),
        ("diarea", "diarrhoea"),
        ("vommiting", "vomiting"),
        ("sore thraot", "sore_throat"),
        ("ear discharge", "ear_discharge"),
        ("pain in my knee", "knee_pain"),
        ("my knee is killing me", "knee_pain"),
    ],
)
def test_the_first_suggestion(guided, text, first):
    assert found(guided, text)[0] == first


def test_a_suggestion_says_which_name_matched(guided):
    assert guided.search("tummy ach")[0] == {
        "id": "assessment_abdominal_pain",
        "cui": "abdominal_pain",
        "user_facing_name": "Belly pain",
        "medical_name": "tummy ache",
        "highlight": "<i>tummy</i> <i>ache</i>",
    }
    assert "<i>Headache</i>" in [suggestion["highlight"] for suggestion in guided.search("dache")]


def test_gender_hides_what_cannot_apply(guided):
    assert "testicular_pain" in found(guided, "testic", gender="male")
    assert "testicular_pain" not in found(guided, "testic", gender="female")


def test_the_limits(guided):
    assert found(guided, "c") == found(guided, "") == found(guided, "<>") == found(guided, "qwzxqwzx") == []
    assert len(set(found(guided, "pain"))) == 10
    for query in ({}, {"text": "a" * 101}, {"text": "ear", "gender": "x"}, {"text": "ear", "language": "xx"}):
        declined(guided.get("/symptom-search", params=query), 400, "invalid_request")


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from(["can't", "<b>", "pain", "in", "the", "é", "ee"]) | st.text(max_size=6), max_size=12
    )
)
def test_any_text_gives_distinct_suggestions_with_no_other_markup(dialogue, words):
    suggestions = search_for(dialogue.languages["en"]).suggest(" ".join(words), None)["autocomplete"]
    assert len({each["id"] for each in suggestions}) == len(suggestions) <= 10
    for each in suggestions:
        assert set("<>'\"").isdisjoint(each["highlight"].replace("<i>", "").replace("</i>", ""))
