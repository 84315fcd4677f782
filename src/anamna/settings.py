"""The `ANAMNA_*` environment variables. docs/configuration.md explains each."""

import difflib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from anamna.errors import ConfigurationError

UserPath = Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())]
_ANY_CASE = BeforeValidator(lambda word: str(word).strip().lower())


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="ANAMNA_", env_ignore_empty=True, frozen=True)

    home: UserPath = Field(default_factory=lambda: user_data_path("anamna", appauthor=False))
    database_url: SecretStr | None = None
    """SQLite in the data folder if unset."""
    signing_key: SecretStr | None = Field(None, min_length=32)
    """Made in the data folder if unset."""
    instances_file: UserPath | None = None
    knowledge_dir: UserPath | None = None
    encoder: str = "Xenova/all-MiniLM-L6-v2"
    """A model's name, a folder, or `off`."""
    socket_ping_seconds: float = Field(30, gt=0)
    """A socket gets one such interval for its first frame, and three between later ones."""
    allowed_origins: str = ""
    """The web pages that may call the APIs from a browser, separated by commas."""
    retention_days: float = Field(0, ge=0, allow_inf_nan=False)
    """How long any conversation is kept after its last turn. 0 keeps it for good."""
    visitor_retention_days: float = Field(30, ge=0, allow_inf_nan=False)
    """The same for those made with a visitor's token. The shorter period wins."""
    max_turns: int = Field(500, gt=0)
    max_sockets: int = Field(10_000, gt=0)
    """In each process."""
    failed_logins_per_minute: int = Field(30, gt=0)
    """For each address and client id, in each process."""
    log_format: Annotated[Literal["text", "json"], _ANY_CASE] = "text"
    log_level: Annotated[Literal["info", "warning", "error"], _ANY_CASE] = "warning"
    otlp_endpoint: HttpUrl | None = None

    @property
    def knowledge_folders(self) -> tuple[Path, ...]:
        """The operator's knowledge, which is laid over the built-in."""
        return (self.knowledge_dir,) if self.knowledge_dir else ()

    @property
    def uses_encoder(self) -> bool:
        return self.encoder.strip().lower() != "off"

    def file(self, name: str) -> Path:
        """A path in the data folder, which is made for its owner alone on first use."""
        try:
            self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise ConfigurationError(f"ANAMNA_HOME: cannot make {self.home}: {error.strerror}") from None
        return self.home / name


def load_settings() -> Settings:
    """The settings, or a ConfigurationError that names each bad variable and shows no value."""
    if slips := list(_misspelt_variables()):
        raise ConfigurationError("\n".join(slips))
    try:
        return Settings()
    except ValidationError as error:
        faults = (f"ANAMNA_{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors())
        raise ConfigurationError("\n".join(faults)) from None


def _misspelt_variables() -> Iterator[str]:
    """Only near misses, since Kubernetes sets such as ANAMNA_PORT for a service of that name."""
    fields = [field.upper() for field in Settings.model_fields]
    for variable in os.environ:
        prefix, _, name = variable.upper().partition("_")
        if prefix == "ANAMNA" and name not in fields:
            for meant in difflib.get_close_matches(name, fields, n=1, cutoff=0.7):
                yield f"{variable}: no such setting. Did you mean ANAMNA_{meant}?"
