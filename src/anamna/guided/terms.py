"""What comes before the interview: the terms, and the three onboarding questions."""

import hashlib
from typing import get_args

from pydantic_core import to_json

from anamna.access.instances import OLDEST_YEARS, Instance
from anamna.dialogue import Language
from anamna.guided.shapes import Choice, Message, Question, QuestionType, Terms, message
from anamna.guided.wording import guided_words, voice_of
from anamna.knowledge.scales import Sex
from anamna.language.phrasing import advice

MOST_QUERY_CHARACTERS = 500


def terms_of(instance: Instance, language: Language) -> Terms:
    """The operator's terms, with the language's own for each part that they leave out."""
    own, voice = instance.terms, voice_of(language)
    text = own.text or voice.say(
        "guided.terms.text", number=advice.emergency_number(voice, instance.local_help)
    )
    messages = [message(own.title or voice.say("guided.terms.title"), "HEADER"), message(text, markdown=True)]
    policies = own.policies or guided_words(language)["terms"]["policies"]
    boxes = [message(policy, "INPUT_HINT", markdown=True) for policy in policies]
    links = [message(link, "OTHER", markdown=True) for link in own.links]
    version = hashlib.sha256(to_json((messages, boxes, links))).hexdigest()[:40]
    return Terms(content_version=version, messages=messages, checkbox_policies=boxes, footer_policies=links)


def onboarding(language: Language) -> list[Question]:
    voice = voice_of(language)

    def ask(name: str, kind: QuestionType, most: int, choices: list[Choice], *more: Message) -> Question:
        return {
            "type": kind,
            "id": name,
            "messages": [message(voice.say(f"guided.onboarding.{name}"), "HEADER"), *more],
            "choices": choices,
            "constraints": {"min_selections": 1, "max_selections": most},
        }

    sexes = [Choice(id=sex, text=voice.say(f"patient.{sex}")) for sex in get_args(Sex)]
    hint = message(voice.say("guided.onboarding.hint"), "INPUT_HINT")
    return [
        ask("age", "numeric", OLDEST_YEARS, []),
        ask("gender", "choice", 1, sexes),
        ask("initial_query", "text", MOST_QUERY_CHARACTERS, [], hint),
    ]
