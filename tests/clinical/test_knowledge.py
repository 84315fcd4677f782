import re

import pytest

from anamna.knowledge import checks, loader
from anamna.knowledge.articles import SECTIONS, articles_in
from anamna.knowledge.sources import KnowledgeError
from anamna.language.folders import gaps

CONDITION = """\
potters_wrist:
  name: Potter's wrist
  icd10: M65.9
  prevalence: rare
  severity: mild
  acuteness: acute
  course: days-weeks
  triage: self_care
  specialist: general_practitioner
  hint: Rest the wrist.
  findings:
    always: [wrist_pain]
    often: [wrist_swelling, wrist_pain.gripping, dry_skin, hand_stiffness]
"""


def folder_with(tmp_path, files):
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(text.encode())
    return tmp_path


def test_the_built_in_knowledge_passes_every_check(knowledge):
    assert checks.check() == []
    assert len(knowledge.conditions) >= 800


def test_an_operator_can_add_a_condition_and_override_one_key(tmp_path, knowledge):
    as_windows_saves_it = "\ufeff" + (CONDITION + "gout: {triage: consultation}\n").replace("\n", "\r\n")
    folder = folder_with(tmp_path, {"conditions/joints/Local.YML": as_windows_saves_it})
    assert checks.check([folder]) == []
    local = loader.load([folder])
    assert local.conditions["potters_wrist"].category == "joints"
    assert local.conditions["gout"] == knowledge.conditions["gout"].model_copy(
        update={"triage": "consultation"}
    )
    assert local.version != knowledge.version


def test_each_fault_is_reported_with_its_file_and_line(tmp_path):
    def renamed(name):
        return CONDITION.replace("potters", name).replace("Potter's", name)

    files = {
        "conditions/joints/a_unknown.yaml": renamed("a").replace("dry_skin", "dry_skinn"),
        "conditions/joints/b_code.yaml": renamed("b").replace("M65.9", "M65.777"),
        "conditions/joints/c_twin.yaml": renamed("c"),
        "conditions/joints/d_duplicate.yaml": "\n" + renamed("c"),
        "conditions/joints/e_thin.yaml": renamed("e").rsplit("    often", 1)[0],
        "conditions/joints/f_level.yaml": renamed("f").replace("self_care", "soon"),
        "findings/local/g.yaml": "clay_cough:\n  name: Clay\n  means: A cough.\n  synonyms: [coughing]\n",
        "findings/local/h.yaml": "a:\n  name: [unclosed\nb: 1\n",
    }
    found = [(p.path.name, p.line, p.message) for p in checks.check([folder_with(tmp_path, files)])]
    for name, line, words in [
        ("a_unknown.yaml", 13, "`dry_skinn` is not among the findings; close: dry_skin"),
        ("b_code.yaml", 3, "not an ICD-10-CM code"),
        ("c_twin.yaml", 1, "same profile as b_wrist"),
        ("d_duplicate.yaml", 2, "`c_wrist` is also at"),
        ("e_thin.yaml", 1, "thin profile"),
        ("f_level.yaml", 8, "f_wrist.triage"),
        ("g.yaml", 4, "`coughing` is claimed by cough too"),
        ("g.yaml", 1, "no condition or red flag uses it"),
        ("h.yaml", 3, "invalid YAML"),
    ]:
        assert any(f[:2] == (name, line) and words in f[2] for f in found), (name, words)
    with pytest.raises(KnowledgeError, match=r"a_unknown\.yaml:13"):
        loader.load([tmp_path])


def test_every_condition_has_a_whole_article_with_no_dose_in_every_language(dialogue):
    assert gaps(dialogue.knowledge) == []
    for language in dialogue.languages.values():
        articles = articles_in(language.knowledge.article_folders)
        assert articles.keys() == language.knowledge.conditions.keys()
        for article in articles.values():
            text = " ".join(body for key, body in article.sections.items() if key != "sources")
            assert article.sections.keys() >= set(SECTIONS) - {"sources"}, article.id
            assert 100 <= len(text.split()) <= 240, (language.code, article.id)
            assert not re.search(r"\d ?(mg|mcg)\b(?!/)", text), article.id
