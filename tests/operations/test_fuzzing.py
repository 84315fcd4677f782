"""No text crashes or hangs the redactor, the reader or the frame parser.

FUZZ_EXAMPLES=20000 makes a long run, with a new seed each time.
"""

import json
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pydantic_core import to_json

from anamna.api.conversation import frames
from anamna.api.errors import error_of
from anamna.api.wire import json_line, storable
from anamna.conversations.stored import dump_state, load_state
from anamna.dialogue import Options
from anamna.errors import Refusal
from anamna.interview.state import State
from benchmarks.rig.patients import MESSAGES

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 0))
fuzzed = settings(
    max_examples=EXAMPLES or 150,
    derandomize=not EXAMPLES,
    database=None,
    deadline=10_000,  # Only a hang comes near it.
    suppress_health_check=list(HealthCheck),
)

WORDS = sorted({word for message in MESSAGES for word in message.split()})
HINGES = """
no not never but and or if except only both all first second last yes sure since ago for was is my her
his son mum wife baby age aged old years months weeks days hours half a born on pregnant temp fever
pulse bp oxygen sugar over °C °F % / out of Dr Mr name called street postcode NHS number card January
Monday yesterday twenty hundred go back skip what why [NAME] [ ] @ .com http:// : , . ? ! ' ’ - + ( ) İ
ß ﬁ ½ ² ٣ Ⅷ ①
""".split()  # noqa: SIM905
HINGES += ["\u0301", "\u200b", "\u202e", "\ufeff", "\n", "\r\n"]
numbers = st.from_regex(r"[0-9]{1,4}([.,/:-][0-9]{1,4}){0,2}|[0-9]{5,400}|1e[0-9]{1,3}|0", fullmatch=True)
any_text = st.text(st.characters(exclude_categories=()), max_size=30)
pieces = st.one_of(
    st.sampled_from(WORDS), st.sampled_from(HINGES), st.sampled_from(HINGES), numbers, any_text
)
sentences = st.builds(str.join, st.sampled_from([" ", " ", " ", "", ", "]), st.lists(pieces, max_size=25))
repeats = st.builds(lambda unit, times: unit * times, sentences, st.integers(2, 200))
texts = st.one_of(sentences, sentences, sentences, repeats, st.sampled_from(MESSAGES)).map(
    lambda text: storable(text[:1500])
)


@pytest.fixture(scope="module")
def languages(dialogue):
    return sorted(dialogue.languages)


@fuzzed
@given(text=texts)
def test_the_redactor_takes_any_text(dialogue, languages, text):
    for code in languages:
        redacted = dialogue.languages[code].redactor.redact(text)
        assert redacted == text or "[" in redacted
        assert storable(redacted) == redacted


@fuzzed
@given(messages=st.lists(texts, min_size=1, max_size=4), spoken=st.booleans(), data=st.data())
def test_any_conversation_is_read_answered_and_stored(dialogue, languages, messages, spoken, data):
    options = Options(
        data.draw(st.sampled_from(languages)), spoken, handoff_policies=("stop_intent_handoff",)
    )
    opening = data.draw(
        st.lists(st.sampled_from(["I am 40, female", *MESSAGES[:5], "yes", "no"]), max_size=5)
    )
    state = State()
    for text in (*opening, *messages):
        if state.is_over:
            dialogue.safety_advice(state, text, options)
            continue
        heard = dialogue.hear(state, text, options)
        assert all(dialogue.knowledge.knows(mention.id) for mention in heard.said.mentions)
        reply = dialogue.reply(state, heard.said, options)
        state = reply.state
        assert reply.messages and to_json([message.text for message in reply.messages])
        assert load_state(dump_state(state)) == state


KINDS = (*frames.FIRST, *frames.LATER)
KEYS = st.sampled_from(
    """
conversation conversation_id settings assessment user_message content id age value unit sex evidence
state language handoff_policies played_content is_interrupted traceparent
""".split()  # noqa: SIM905
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | any_text | st.uuids().map(str),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS | KEYS | any_text, inner, max_size=4),
)


@st.composite
def nearly_frames(draw):
    """A good frame with one value, at any depth, changed; and perhaps cut short."""
    age, evidence = {"value": 30, "unit": "year"}, [{"id": "cough", "state": "present"}]
    payloads = (
        {"conversation": {"settings": {}, "assessment": {"age": age, "evidence": evidence}}},
        {"conversation_id": str(draw(st.uuids()))},
        {"user_message": {"content": "hello"}},
        {"settings": {"language": "en"}},
        {},
    )
    kind, payload = draw(st.sampled_from(list(zip(KINDS, payloads, strict=True))))
    place = frame = {"type": kind.TYPE, **payload}
    while isinstance(inner := place.get(key := draw(st.sampled_from([*place, draw(KEYS)]))), dict):
        place = inner
    place[key] = draw(values)
    return json.dumps(frame)[: draw(st.none() | st.none() | st.integers(0, 80))]


@fuzzed
@given(
    nearly_frames()
    | values.map(json.dumps)
    | any_text
    | st.builds(str.__mul__, st.sampled_from(["[", '{"a":', "9"]), st.integers(1, 13_000))
)
def test_a_frame_is_parsed_or_refused_in_words_that_can_be_sent(text):
    try:
        frame = frames.parse(text, KINDS)
    except Refusal as refusal:
        assert json.loads(json_line(error_of(refusal)))["code"] in ("invalid_payload", "invalid_message_type")
    else:
        assert json.loads(text)["type"] == frame.TYPE and frame.model_dump_json()
