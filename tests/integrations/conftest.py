"""A server in a process of its own, whose log holds nothing from the SDKs' clients."""

from types import SimpleNamespace

import pytest

from harness import Api, anamna, serving


@pytest.fixture(scope="session")
def watched(tmp_path_factory):
    home = tmp_path_factory.mktemp("watched")
    token, log = anamna(home, "token").stdout.strip(), home / "log"
    with (
        log.open("w") as stderr,
        serving(home, stderr=stderr, ANAMNA_LOG_LEVEL="info") as (_, url),
        Api(url, token) as api,
    ):
        yield SimpleNamespace(api=api, log=log)
