"""An instance is one service on the server, with its own conversations, defaults and local help."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
)

from anamna.errors import ConfigurationError
from anamna.interview.state import Policy
from anamna.knowledge.scales import Level
from anamna.knowledge.sources import KnowledgeError, Problem, read_entries
from anamna.language.messages import LocalHelp, Service
from anamna.settings import Settings, UserPath

LOCAL = "local"
OLDEST_YEARS = 130

Medium = Literal["text", "voice"]
HandoffPolicies = Annotated[
    tuple[Literal["stop_intent_handoff", "pre_triage_handoff"], ...],
    Field(fail_fast=True),
    AfterValidator(lambda policies: tuple(dict.fromkeys(policies))),
]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Link = Annotated[str, StringConstraints(pattern=r"^(https?://|tel:)\S+$")]
Origin = Annotated[str, StringConstraints(pattern=r"^https?://[A-Za-z0-9.-]+(:[0-9]+)?/?$")]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", json_schema_serialization_defaults_required=True)


class ConversationSettings(Section):
    language: str = "en"
    channel: Medium = "text"
    ui_widgets_enabled: bool = False
    opening_message_enabled: bool = False
    risk_factors_enabled: bool = True
    geographic_risk_factors_enabled: bool = False
    handoff_policies: HandoffPolicies = ()
    max_message_length: int = Field(1500, gt=0)


class LocalService(Section):
    name: Words
    link: Link | None = None


class OwnTerms(Section):
    """What the guided API's users accept, in Markdown. A part that is left out has a default."""

    title: Words | None = None
    text: str | None = None
    policies: tuple[str, ...] = ()
    links: tuple[str, ...] = ()


def _image(path: Path) -> Path:
    if path.suffix.lower() not in (".svg", ".png", ".jpg", ".jpeg") or not path.is_file():
        raise ValueError(f"no SVG, PNG or JPEG file is at {path}")
    return path


class Page(Section):
    enabled: bool | None = None
    """Only `local` is open to anonymous visitors without being told to be."""
    name: Words = "Anamna"
    logo: Annotated[UserPath, AfterValidator(_image)] | None = None
    colour: str | None = Field(None, pattern=r"^#([0-9A-Fa-f]{3}){1,2}$")
    embed_origins: tuple[Origin, ...] = ()
    requests_per_minute: int = Field(120, gt=0)
    tokens_per_minute: int = Field(30, gt=0)


class Instance(Section):
    id: str = Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$")
    enabled: bool = True
    defaults: ConversationSettings = ConversationSettings()
    minimum_user_age: int = Field(18, ge=0, le=OLDEST_YEARS)
    minimum_patient_age: int = Field(0, ge=0, le=OLDEST_YEARS)
    emergency_number: Words | None = None
    crisis_line: Words | None = None
    abuse_line: Words | None = None
    child_help_line: Words | None = None
    services: dict[Level, LocalService] = Field({})
    terms: OwnTerms = OwnTerms()
    requests_per_minute: int | None = Field(None, gt=0)
    page: Page = Page()

    @property
    def has_page(self) -> bool:
        return self.id == LOCAL if self.page.enabled is None else self.page.enabled

    @cached_property
    def local_help(self) -> LocalHelp:
        return LocalHelp(
            emergency_number=self.emergency_number,
            crisis_line=self.crisis_line,
            abuse_line=self.abuse_line,
            child_help_line=self.child_help_line,
            services={level: Service(service.name, service.link) for level, service in self.services.items()},
        )

    def policy(self, settings: ConversationSettings) -> Policy:
        return Policy(
            ask_risks=settings.risk_factors_enabled,
            ask_travel=settings.geographic_risk_factors_enabled,
            minimum_user_age=self.minimum_user_age,
            minimum_patient_age=self.minimum_patient_age,
        )


def load_instances(settings: Settings) -> dict[str, Instance]:
    """The enabled instances. `local` is among them unless the file switches it off."""
    instances = {LOCAL: Instance(id=LOCAL)}
    path = settings.instances_file or settings.home / "instances.yaml"
    if settings.instances_file and not path.is_file():
        raise ConfigurationError(f"ANAMNA_INSTANCES_FILE: no such file: {path}")
    problems: list[Problem] = []
    seen = set()
    for name, fields, source in read_entries(path, problems) if path.exists() else ():
        if name in seen:
            problems.append(source.problem(f"`{name}` is given twice"))
        seen.add(name)
        if fields and not isinstance(fields, dict):
            problems.append(source.problem(f"`{name}` must hold `key: value` lines"))
            continue
        try:
            instances[name] = Instance.model_validate((fields or {}) | {"id": name})
        except ValidationError as error:
            for fault in error.errors():
                where = ".".join(map(str, (name, *fault["loc"])))
                problems.append(source.problem(f"{where}: {fault['msg']}", str(fault["loc"][-1])))
    if problems:
        raise ConfigurationError(str(KnowledgeError(problems)))
    return {name: instance for name, instance in instances.items() if instance.enabled}


def find_instance(settings: Settings, name: str) -> Instance:
    instances = load_instances(settings)
    if name not in instances:
        raise ConfigurationError(f"No enabled instance is called {name!r}. There are: {_listed(instances)}.")
    return instances[name]


def check_languages(instances: Iterable[Instance], languages: Iterable[str]) -> None:
    for instance in instances:
        if instance.defaults.language not in languages:
            raise ConfigurationError(f"{instance.id}.defaults.language: choose from {_listed(languages)}.")


def _listed(names: Iterable[str]) -> str:
    return ", ".join(names) or "none"
