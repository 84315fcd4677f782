"""Patient education, from its files to both APIs."""

from copy import copy
from dataclasses import replace

import pytest

from anamna.knowledge.articles import articles_in
from anamna.knowledge.checks import check
from anamna.knowledge.loader import BUILT_IN
from guided_client import declined
from harness import ok, refused

OWN = """\ufeff# asthma\r
Our **own** <script>words</script>.\r
## Home\r
1. Sit up.\r
## sources\r
[Ours](https://clinic.example/asthma) [bad](javascript:alert(1))\r
"""


@pytest.fixture
def write(tmp_path):
    def write(text):
        (tmp_path / "articles").mkdir()
        (tmp_path / "articles" / "own.md").write_bytes(text.encode())
        return tmp_path

    return write


def nodes(content):
    for node in content:
        yield node
        yield from nodes(node["content"])


def test_an_article_its_card_and_the_directory(guided):
    article = guided.read("/article/asthma")
    assert (article["title"], article["paragraphs"][0]["type"]) == ("Asthma", "HEADER")
    cards = guided.read("/articles", ids="copd, nothing,asthma")["articles"]
    assert [card["id"] for card in cards] == ["copd", "asthma"] and cards[1]["snippet"] == article["snippet"]
    declined(guided.get("/article/nothing"), 404, "not_found")
    declined(guided.get("/articles", params={"ids": "a," * 21}), 400, "invalid_request")

    whole = guided.read("/articles/directory")
    letters = [section["letter"] for section in whole["sections"]]
    assert letters == sorted(set(letters))
    assert whole["total"] == sum(len(section["articles"]) for section in whole["sections"])
    [section] = guided.read("/articles/directory", q="ASTH", letter="a", category="lungs")["sections"]
    assert section["letter"] == "A" and {"id": "asthma", "name": "Asthma"} in section["articles"]
    assert guided.read("/articles/directory", q="sthma") == {"total": 0, "sections": []}


def test_a_conversation_has_the_article_as_rich_text(api):
    chat = api.create(ui_widgets_enabled=True)
    education = chat.get("/conditions/asthma/patient_education")
    names = [section["name"] for section in education["sections"]]
    assert (names[0], names[-1]) == ("summary", "disclaimer") and "when_to_see_professional" in names
    kinds = {node["node_type"] for section in education["sections"] for node in nodes(section["content"])}
    assert kinds >= {"paragraph", "text", "unordered-list", "list-item"}
    refused(api.get(f"{chat.path}/conditions/nothing/patient_education"), 404, "entity_not_found")
    chat.finish()
    for condition in chat.get("/assessment")["conditions"]:
        response = api.get(f"{chat.path}/conditions/{condition['id']}/patient_education")
        assert response.is_success == condition["condition_details"]["has_patient_education"]


def test_an_operators_article_replaces_ours_and_its_markup_stays_text(write, start_server, dialogue):
    folders = (BUILT_IN / "articles", write(OWN) / "articles")
    assert "copd" in articles_in(folders)
    own = copy(dialogue)
    english = dialogue.languages["en"]
    own.languages = {"en": replace(english, knowledge=replace(english.knowledge, article_folders=folders))}
    api = start_server(dialogue=own).api()
    summary, home, sources, _ = ok(api.get(f"{api.create().path}/conditions/asthma/patient_education"))[
        "sections"
    ]
    assert (
        "".join(node["value"] or "" for node in nodes(summary["content"]))
        == "Our own <script>words</script>."
    )
    assert home["content"][0]["node_type"] == "ordered-list"
    assert [node["target"] for node in nodes(sources["content"]) if node["target"]] == [
        "https://clinic.example/asthma"
    ]


def test_the_check_gives_the_file_and_line_of_each_fault(write):
    folder = write("Stray\n# goutt\nA.\n# gout\nB.\n## cures\nC.\n## help\nD.\n## home\n# gout\nE.\n# copd\n")
    problems = {p.line: p.message for p in check([folder]) if p.path == folder / "articles" / "own.md"}
    expected = {
        1: "before any text",
        2: "no known condition",
        6: "`cures`",
        10: "in that order",
        11: "also at",
        13: "opening",
    }
    assert problems.keys() == expected.keys()
    assert all(words in problems[line] for line, words in expected.items())
