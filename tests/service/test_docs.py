"""The examples in the manual run as they are written."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from anamna.access.instances import Instance, load_instances
from anamna.settings import Settings

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.M | re.S)


@pytest.fixture
def run(server):
    made = server.run(server.services.clients.add("manual", "local"))
    variables = {"URL": server.url, "TOKEN": server.token(), "CLIENT_ID": made.client_id}
    variables |= {"CLIENT_SECRET": made.client_secret, "no_proxy": "127.0.0.1"}
    variables["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def run(*command):
        result = subprocess.run(
            command, env=os.environ | variables, capture_output=True, text=True, timeout=60
        )
        assert result.returncode == 0, result.stderr
        return result.stdout

    return run


def test_the_curl_examples_run(run):
    output = run("sh", "-ec", "\n".join(blocks("api.md", "sh")))
    for expected in ('"assistant_messages"', "conversation.turn.completed", '"runny_nose"', '"access_token"'):
        assert expected in output
    assert '"error"' not in output


def test_the_python_examples_run(run):
    blocking, socket = (run(sys.executable, "-c", example) for example in blocks("api.md", "python"))
    assert blocking.splitlines()[-1].startswith("Level: ")
    assert "emergency number" in socket


def test_the_configuration_page_is_whole_and_its_example_loads(make_settings):
    page = (DOCS / "configuration.md").read_text(encoding="utf-8")
    assert [name for name in Settings.model_fields if f"`ANAMNA_{name.upper()}`" not in page] == []
    assert [name for name in Instance.model_fields if f"`{name}`" not in page] == ["id"]
    assert (
        load_instances(make_settings(blocks("configuration.md", "yaml")[0]))["local"].emergency_number
        == "999"
    )
