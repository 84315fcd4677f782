"""Words a question, and says what it means and why it is asked."""

from anamna.interview.moves import Ask, Define
from anamna.interview.state import Question, State
from anamna.knowledge.base import split_id
from anamna.language.labels import item_label
from anamna.language.messages import Form, FormItem, Hints, Message
from anamna.language.phrasing.record import STATES, summary_lines, summary_widget
from anamna.language.phrasing.voice import Voice

_REASONS = {
    **dict.fromkeys(("who", "age_and_sex", "age", "sex", "patient_changed"), "patient"),
    **dict.fromkeys(("complaint", "summary", "correction", "guess", "danger"), "record"),
    **dict.fromkeys(("history", "risks", "double_check", "travel"), "background"),
    "duration": "duration",
    "red_flags": "red_flags",
}


def lead(voice: Voice, question: Question, number: str) -> str:
    """A clinical question without its options or list of items."""
    first = question.items[0]
    if question.kind == "yes_no":
        asked = voice.question(first)
        if question.topic == "danger":
            return voice.say("forms.danger", question=asked, number=number)
        if question.topic in ("guess", "double_check"):
            return voice.say(f"forms.{question.topic}_one", question=voice.in_sentence(asked))
        return asked
    if question.kind == "pick_one" or question.topic == "attributes":
        group = voice.knowledge.attributes[split_id(first)[1]].group
        return voice.fill(voice.knowledge.groups[group].ask, symptom=voice.noun(first))
    all_risks = all(voice.knowledge.findings[split_id(item)[0]].kind for item in question.items)
    return voice.say(
        "forms.risks" if all_risks and question.topic == "red_flags" else f"forms.{question.topic}"
    )


def ask(voice: Voice, state: State, move: Ask, number: str, *, spoken: bool) -> Message:
    question = move.question
    answers = [voice.say(f"choices.{presence}") for presence in STATES]
    yes_no = (Hints(type="hints", hints=answers),)
    labels = [item_label(voice.knowledge, question, item) for item in question.items]
    match question.kind:
        case "yes_no":
            return Message("intro", lead(voice, question, number), yes_no)
        case "pick_one":
            options = voice.join([labels[0], *map(voice.in_sentence, labels[1:])], "or")
            asked = lead(voice, question, number)
            text = voice.say(
                "forms.spoken_options" if spoken else "forms.options", question=asked, options=options
            )
            hints = [*labels, *([voice.say("choices.none")] if question.offers_none else []), answers[-1]]
            return Message("intro", text, (Hints(type="hints", hints=hints),))
        case "form":
            bullets = (voice.say("forms.bullet", item=label) for label in labels)
            form = Form(type="form", items=[FormItem(name=label, choices=answers) for label in labels])
            spoken_list = f"{lead(voice, question, number)} {voice.join(labels, 'or')}."
            return Message(
                "intro",
                spoken_list if spoken else "\n".join((lead(voice, question, number), *bullets)),
                (form,),
            )
        case "summary":
            summary = summary_widget(voice, state)
            repeated = any(step.question.kind == "summary" for step in state.steps)
            opening = voice.say("summary.lead_again" if repeated else "summary.lead")
            lines = (opening, *summary_lines(voice, summary), voice.say("summary.ask"))
            return Message("intro", (" " if spoken else "\n").join(lines), (summary, *yes_no))
        case "patient_changed":
            return Message(
                "intro", voice.say("questions.patient_changed", patient=voice.heading() or ""), yes_no
            )
    section = (
        "again" if move.again and state.misses and question.kind in voice.phrases["again"] else "questions"
    )
    if (
        section == "questions"
        and state.patient.relationship == "child"
        and question.kind in voice.phrases["for_a_child"]
    ):
        section = "for_a_child"
    own_hints = voice.phrases["hints"].get(question.kind)
    widgets = (Hints(type="hints", hints=list(own_hints)),) if own_hints else ()
    return Message("intro", voice.say(f"{section}.{question.kind}"), widgets)


def define(voice: Voice, move: Define) -> str:
    findings = [voice.knowledge.findings[item] for item in move.items if item in voice.knowledge.findings]
    meanings = [
        voice.say("define.term", term=f.common, means=voice.in_sentence(f.means)) for f in findings if f.means
    ]
    return " ".join(meanings) or voice.say("define.nothing")


def why(voice: Voice, state: State, question: Question) -> str:
    if reason := _REASONS.get(question.topic or question.kind):
        return voice.say(f"why.{reason}")
    leaders = [
        candidate.id for candidate in state.differential[:2] if candidate.id in voice.knowledge.conditions
    ]
    return (
        voice.say("why.between", conditions=voice.conditions(leaders, "and"))
        if len(leaders) > 1
        else voice.say("why.symptoms")
    )
