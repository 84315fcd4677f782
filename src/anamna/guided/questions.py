"""The interview's questions as messages, choices and constraints, and a selection as its input."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from anamna.guided.shapes import Choice, Message, Phase, QuestionType, message
from anamna.interview.inputs import Input, Mention
from anamna.interview.state import Question, State
from anamna.knowledge.base import split_id
from anamna.knowledge.scales import Presence
from anamna.language.labels import item_label
from anamna.language.phrasing import Voice
from anamna.language.phrasing.questions import lead

ASSESSMENT = "assessment_"
CONTINUE, ADD, SKIP, OK = "continue_assessment", "add_symptoms", "skip_autocomplete", "OK"
NOT_SURE, NONE = "?", "none_of_these"
MOST_ADDED = 3
DURATION_IDS = {"hours": "hour", "days": "day", "weeks": "week", "months": "month", "years": "year"}
_YES_NO: dict[str, Presence] = {"y": "present", "n": "absent", NOT_SURE: "unknown"}


@dataclass(frozen=True, slots=True)
class Prompt:
    phase: Phase
    type: QuestionType
    messages: list[Message]
    choices: list[Choice]
    fewest: int = 1
    most: int = 1


def confirm(voice: Voice, state: State) -> Prompt:
    """The summary: what is present can be ticked, and the rest is stated."""
    knowledge, evidence = voice.knowledge, state.evidence
    messages = [_header(voice, "confirm.ask"), message(voice.say("guided.confirm.hint"), "INPUT_HINT")]
    for presence in ("absent", "unknown"):
        if items := [item for item in evidence if evidence[item].state == presence]:
            messages.append(message(voice.say(f"guided.confirm.{presence}", items=voice.names(items))))
    details: dict[str, list[str]] = {}
    for finding, attribute in (split_id(item) for item in evidence if evidence[item].state == "present"):
        # An attribute of a broader symptom goes with the one that the patient named.
        named = (i for i in details if attribute and finding in knowledge.entailed[i])
        shown = details.setdefault(finding if finding in evidence else next(named, finding), [])
        shown += [knowledge.attributes[attribute].name] if attribute else []
    choices = []
    for finding, attributes in details.items():
        name, listed = knowledge.common_name(finding), voice.phrases["list"]["comma"].join(attributes)
        text = voice.say("guided.confirm.detailed", name=name, details=listed) if listed else name
        choices.append(_choice(voice, ASSESSMENT + finding, text, finding))
    return Prompt("symptom_check", "generic", messages + _unmatched(voice, state), choices, 0, len(choices))


def add_more(voice: Voice) -> Prompt:
    choices = [Choice(id=action, text=voice.say(f"guided.more.{action}")) for action in (CONTINUE, ADD)]
    return Prompt("autocomplete_start", "generic", [_header(voice, "more.ask")], choices)


def search(voice: Voice, *, has_symptoms: bool) -> Prompt:
    messages = [_header(voice, "search.more" if has_symptoms else "search.first")]
    messages += [] if has_symptoms else [message(voice.say("guided.search.not_recognised"))]
    messages.append(message(voice.say("guided.search.hint"), "INPUT_HINT"))
    skip = Choice(id=SKIP, text=voice.say("guided.search.skip"))
    return Prompt("autocomplete_add", "autocomplete", messages, [skip], most=MOST_ADDED)


def clinical(voice: Voice, state: State, question: Question, emergency_number: str) -> Prompt:
    knowledge, phase = voice.knowledge, _phase(state, question)
    messages = [message(lead(voice, question, emergency_number), "HEADER")]
    are_risks = all(knowledge.findings[split_id(item)[0]].kind for item in question.items)
    if question.kind == "yes_no":
        choices = [Choice(id=key, text=voice.say(f"choices.{said}")) for key, said in _YES_NO.items()]
        messages += _definition(voice, question.items[0])
        return Prompt(phase, "factor" if are_risks else "symptom", messages, choices)
    choices = [
        _choice(voice, choice_id, item_label(knowledge, question, item), item)
        for choice_id, item in _items_by_choice(question).items()
    ]
    if question.kind == "form":
        return Prompt(
            phase, "health_background" if are_risks else "symptoms", messages, choices, 0, len(choices)
        )
    if question.topic == "duration":
        return Prompt(phase, "generic", messages, choices)
    choices += [Choice(id=NONE, text=voice.say("choices.none"))] if question.offers_none else []
    choices.append(Choice(id=NOT_SURE, text=voice.say("choices.unknown")))
    return Prompt(phase, "symptom_choose_one", messages, choices)


def closing(voice: Voice, emergency: str | None) -> Prompt:
    headline = message(emergency, "HEADER") if emergency else _header(voice, "closing.title")
    messages = [headline, message(voice.say("recommendation.disclaimer"))]
    return Prompt("pre_diagnosis", "generic", messages, [Choice(id=OK, text=voice.say("guided.closing.ok"))])


def ticked(offered: Iterable[str], included: Collection[str]) -> tuple[Mention, ...]:
    """A symptom that was shown and not picked is absent."""
    return tuple(
        Mention(choice.removeprefix(ASSESSMENT), "present" if choice in included else "absent")
        for choice in offered
    )


def answer_to(question: Question, included: Sequence[str]) -> Input:
    """What a valid selection from `clinical` says."""
    if question.kind == "form":
        return Input(ticked(question.items, included))
    if question.kind == "pick_one" and (item := _items_by_choice(question).get(included[0])):
        return Input((Mention(item),))
    return Input(answer=_YES_NO.get(included[0], "absent"))


def _items_by_choice(question: Question) -> dict[str, str]:
    is_duration = question.topic == "duration"
    return {DURATION_IDS[split_id(item)[1]] if is_duration else item: item for item in question.items}


def _phase(state: State, question: Question) -> Phase:
    if question.topic in ("guess", "danger"):
        return "clarify"
    if question.topic == "duration":
        return "duration"
    topics = {question.topic, *(step.question.topic for step in state.steps)}
    return "health_background" if topics.isdisjoint(("red_flags", "symptoms", "attributes")) else "questions"


def _header(voice: Voice, phrase: str) -> Message:
    return message(voice.say(f"guided.{phrase}"), "HEADER")


def _unmatched(voice: Voice, state: State) -> list[Message]:
    names = [words.name for words in state.unmatched]
    return [message(voice.say("guided.confirm.unmatched", items=voice.join(names)))] if names else []


def _definition(voice: Voice, item: str) -> list[Message]:
    finding = voice.knowledge.findings.get(item)
    return [message(finding.means)] if finding and finding.means else []


def _choice(voice: Voice, choice_id: str, text: str, item: str) -> Choice:
    choice = Choice(id=choice_id, text=text)
    for definition in _definition(voice, item):
        choice["symptom_definition"] = definition
    return choice
