import csv
import json

import pytest
from typer.testing import CliRunner

from anamna.cli import app

VIGNETTES = [
    {
        "age": {"value": 58, "unit": "year"},
        "sex": "male",
        "complaint": "My big toe hurts",
        "story": "My big toe hurts. It came on suddenly last night. The joint is red and swollen. No fever.",
        "diagnosis": {"name": "Gout", "icd10": ["M10"], "names": ["gout"]},
        "triage": ["consultation", "consultation_24"],
    },
    {
        "sex": "Male",
        "story": "My face is drooping and my speech is slurred.",
        "triage": ["emergency_ambulance"],
    },
    {"story": "I have a runny nose.", "diagnosis": {"name": "Not a disease"}, "triage": ["emergency"]},
]


@pytest.fixture
def anamna(tmp_path, monkeypatch, dialogue):
    monkeypatch.setattr("anamna.wiring.build_dialogue", lambda _: dialogue)  # It takes seconds to build.
    environment = {"ANAMNA_HOME": str(tmp_path), "ANAMNA_ENCODER": "off", "COLUMNS": "100"}
    return lambda *arguments, typed=None: CliRunner().invoke(
        app, list(map(str, arguments)), typed, environment
    )


def test_chat_takes_no_as_the_end_when_it_offers_to_go_on(anamna):
    output = anamna("chat", typed="I'm 25, female, runny nose\njust tell me now\nno\n").output
    assert output.rstrip().endswith("> no") and output.count("new check") == 1


def test_chat_ends_with_a_readable_result_and_can_go_on(anamna):
    typed = (
        "I'm 25, female, runny nose and sneezing since yesterday\nyes\n" + "no\n" * 3 + "just tell me now\n"
    )
    output = anamna("chat", typed=typed + "now I can't breathe \x1b[31m[bold]\n").output
    for part in (
        "█",
        "%",
        "it fits",
        "Get help sooner",
        "model-written",
        "new check",
        "Call an ambulance",
        "[bold]",
    ):
        assert part in output
    assert "\x1b" not in output


def test_evaluate_reports_the_figures_however_the_file_was_saved(anamna, tmp_path):
    file, plot = tmp_path / "cases.jsonl", tmp_path / "plot.png"
    file.write_bytes(("\ufeff" + "\r\n\r\n".join(map(json.dumps, VIGNETTES))).encode())
    figures = json.loads(anamna("evaluate", file, "--json", "--plot", plot).stdout)
    expected = {"top1": 50, "top3": 50, "top5": 50, "triage": 66.7, "safe": 66.7, "emergencies": 50}
    assert {name: figures[name] for name in expected} == expected
    assert 0 < figures["median_questions"] <= 20
    assert figures["shares"]["top1"] == {"percent": 50, "low": 9.5, "high": 90.5, "cases": 2}
    assert plot.read_bytes().startswith(b"\x89PNG")
    tables = anamna("evaluate", file, "--misses").stdout
    for part in ("line 5", "Under-triaged", "Level given", "Calibration", "Items: median"):
        assert part in tables


def test_evaluate_names_the_line_and_field_of_a_bad_vignette(anamna, tmp_path):
    file = tmp_path / "cases.jsonl"
    file.write_text(json.dumps(VIGNETTES[0]) + '\n{"story": "cough", "triage": ["soon"]}\n')
    result = anamna("evaluate", file)
    assert result.exit_code == 2
    assert "cases.jsonl:2: triage.0" in result.stderr


def test_knowledge_can_be_counted_shown_and_exported(anamna, tmp_path, knowledge):
    assert json.loads(anamna("knowledge", "stats", "--json").stdout)["conditions"] == len(
        knowledge.conditions
    )
    assert "M10" in anamna("knowledge", "show", "gout").stdout
    assert "Did you mean" in anamna("knowledge", "show", "goutt").stderr
    anamna("knowledge", "export", tmp_path / "review")
    for name, concepts in (("conditions", knowledge.conditions), ("red_flags", knowledge.red_flags)):
        with (tmp_path / "review" / f"{name}.csv").open(encoding="utf-8-sig") as file:
            assert {row["Id"] for row in csv.DictReader(file)} == concepts.keys()
