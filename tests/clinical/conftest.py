import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def knowledge(dialogue):
    return dialogue.knowledge


@pytest.fixture(scope="session")
def interview(dialogue):
    return dialogue.interview
