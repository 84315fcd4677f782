import pytest
from hypothesis import settings

from anamna.dialogue import Dialogue
from anamna.knowledge import loader

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def knowledge():
    return loader.load()


@pytest.fixture(scope="session")
def dialogue(knowledge):
    return Dialogue(knowledge)


@pytest.fixture(scope="session")
def interview(dialogue):
    return dialogue.interview
