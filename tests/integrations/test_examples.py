"""The examples on the integrations' pages run as they are written."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("page", ["a2a.md", "mcp.md"])
def test_the_example_gets_a_question(server, page):
    text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
    [example] = re.findall(r"^```python\n(.*?)^```", text, re.M | re.S)
    env = os.environ | {"URL": server.url, "TOKEN": server.token(), "no_proxy": "127.0.0.1"}
    output = subprocess.check_output([sys.executable, "-c", example], env=env, text=True, timeout=120)
    assert output.startswith("question ")
    assert "sore throat" in output.lower()
