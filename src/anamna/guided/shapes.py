"""The read models: plain data, the same in storage and on the wire."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from anamna.knowledge.scales import Level, Sex

MessageType = Literal["HEADER", "PARAGRAPH", "BULLET_POINT", "INPUT_HINT", "OTHER"]
QuestionType = Literal[
    "generic", "health_background", "symptoms", "symptom", "factor", "symptom_choose_one",
    "autocomplete", "numeric", "choice", "text",
]  # fmt: skip
Phase = Literal[
    "symptom_check", "autocomplete_start", "autocomplete_add", "clarify", "duration",
    "health_background", "questions", "pre_diagnosis", "info_result",
]  # fmt: skip
Outcome = Level | Literal["no_outcome", "information"]


class Message(TypedDict):
    value: str
    type: MessageType
    format: Literal["PLAIN_TEXT", "MARKDOWN"]


def message(value: str, kind: MessageType = "PARAGRAPH", *, markdown: bool = False) -> Message:
    return {"value": value, "type": kind, "format": "MARKDOWN" if markdown else "PLAIN_TEXT"}


class Choice(TypedDict):
    id: str
    text: str
    symptom_definition: NotRequired[Message]


class Constraints(TypedDict):
    min_selections: int
    max_selections: int


class Question(TypedDict):
    type: QuestionType
    id: str
    messages: list[Message]
    choices: list[Choice]
    constraints: Constraints


class NamedConcept(TypedDict):
    cui: str
    name: str


class TriageLevel(TypedDict):
    id: Outcome
    display_name: str


class OverallOutcome(TypedDict):
    subdomain_triage_level: TriageLevel
    main_recommendation: str
    main_service_recommendation: NotRequired[str]
    messages: list[Message]
    instructions: NotRequired[list[Message]]


class ReportedCondition(NamedConcept):
    level: TriageLevel
    primary_service: str
    icd10_code: str
    probability: float
    article_id: NotRequired[str]


class Subdomain(NamedConcept):
    subdomain_triage_level: TriageLevel
    primary_service: str
    conditions: list[ReportedCondition]


class SubdomainCategory(TypedDict):
    subdomain_type: Literal["LIKELY", "TO_RULE_OUT"]
    subdomains: list[Subdomain]


class SubdomainsContainer(TypedDict):
    subdomains_categories: list[SubdomainCategory]


class OtherOption(TypedDict):
    messages: list[Message]


class OtherOptions(TypedDict):
    options: list[OtherOption]


class ArticleEntry(TypedDict):
    id: str
    name: str


class ArticleCard(ArticleEntry):
    snippet: str
    reading_time_minutes: int


class InformationArticles(TypedDict):
    information_articles: list[ArticleCard]


class ReportedSymptom(NamedConcept):
    severity: str


class Factor(NamedConcept):
    type: Literal["if_bool"]
    rank: int
    long_name: str
    value: Literal["positive", "negative", "unsure"]


class ReportSummary(TypedDict):
    age: int
    age_unit: str
    gender: Sex
    duration: NotRequired[str]
    initial_symptoms: list[ReportedSymptom]
    additional_symptoms: list[ReportedSymptom]
    factors_present: list[Factor]
    negative_symptoms: list[NamedConcept]
    unsure_symptoms: list[NamedConcept]


class Report(TypedDict):
    overall_outcome: OverallOutcome
    subdomains_container: NotRequired[SubdomainsContainer]
    other_options: OtherOptions
    information_articles: NotRequired[InformationArticles]
    summary: NotRequired[ReportSummary]


class Progress(TypedDict):
    stage: str
    percentage: int


class SymptomsSummary(TypedDict):
    selected: NotRequired[list[NamedConcept]]


class ConversationDetails(TypedDict):
    step_back_possible: bool
    report_possible: bool
    conversation_ended: bool
    phase: Phase
    progress: Progress
    symptoms_summary: SymptomsSummary


class GuidedTurn(TypedDict):
    conversation_details: ConversationDetails
    question: NotRequired[Question]
    report: NotRequired[Report]


class Terms(TypedDict):
    content_version: str
    messages: list[Message]
    checkbox_policies: list[Message]
    footer_policies: list[Message]


class Suggestion(TypedDict):
    id: str
    cui: str
    user_facing_name: str
    medical_name: NotRequired[str]
    highlight: str


class Suggestions(TypedDict):
    user_facing_prefix: str
    autocomplete: list[Suggestion]


class Article(TypedDict):
    id: str
    title: str
    snippet: str
    paragraphs: list[Message]


class DirectorySection(TypedDict):
    letter: str
    articles: list[ArticleEntry]


class Directory(TypedDict):
    total: int
    sections: list[DirectorySection]
