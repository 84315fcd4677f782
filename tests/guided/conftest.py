import pytest

from guided_client import Guided


@pytest.fixture
def guided(server):
    """A visit that has accepted the terms."""
    with Guided(server) as client:
        client.enter()
        yield client
