"""Serves the web page: one HTML document with an instance's settings and words, and the files in `web/`."""

import html
import json
from pathlib import Path
from string import Template
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, HTMLResponse

import anamna
from anamna.access.instances import LOCAL, Instance
from anamna.access.visitors import page_instance
from anamna.api.wire import services_of
from anamna.dialogue import Language
from anamna.errors import Refusal
from anamna.interview.state import State
from anamna.language.phrasing.advice import emergency_number
from anamna.language.words import words_in
from anamna.services import Services

router = APIRouter(include_in_schema=False)

FOLDER = Path(anamna.__file__).parent / "web"
_DOCUMENT = Template((FOLDER / "index.html").read_text(encoding="utf-8"))
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_ASSETS = {path.name: path for path in FOLDER.iterdir() if path.suffix in _TYPES}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
)


@router.api_route("/", methods=["GET", "HEAD"])
async def get_page(request: Request, instance: str = LOCAL, language: str = "") -> Response:
    services = services_of(request)
    shown = page_instance(services.instances, instance)
    languages = services.dialogue.languages
    accepted = (
        tag.partition(";")[0].strip() for tag in request.headers.get("accept-language", "").split(",")
    )
    wanted = map(services.dialogue.language_for, (language, *accepted, shown.defaults.language))
    spoken = next(filter(None, wanted))
    words = _words(spoken)
    settings = _settings(services, shown, spoken) | {
        "languages": {code: _words(each)["language"] for code, each in languages.items()},
        "words": words,
    }
    document = _DOCUMENT.substitute(
        language=spoken.code,
        title=html.escape(words["title"].replace("{name}", shown.page.name)),
        needs_scripts=html.escape(words["needs_scripts"].replace("{number}", str(settings["number"]))),
        icon=html.escape(str(settings["logo"] or "page/logo.svg")),
        settings=json.dumps(settings, ensure_ascii=False).replace("<", r"\u003c"),
    )
    return HTMLResponse(document, headers=_headers(shown) | {"Vary": "Accept-Language"})


@router.get("/page/logo")
async def get_logo(request: Request, instance: str = LOCAL) -> Response:
    logo = page_instance(services_of(request).instances, instance).page.logo
    if logo is None:
        raise Refusal("not_found", "This instance has no logo.")
    return FileResponse(logo, headers=_headers())


@router.get("/page/{name}")
async def get_asset(name: str) -> Response:
    if name not in _ASSETS:
        raise Refusal("not_found", "The page has no such file.")
    return FileResponse(_ASSETS[name], headers=_headers(), media_type=_TYPES[_ASSETS[name].suffix])


def _words(language: Language) -> dict[str, Any]:
    return words_in(language.folder / "page.yaml")


def _settings(services: Services, instance: Instance, language: Language) -> dict[str, object]:
    voice, page = language.phraser.voice(State()), instance.page
    periods = (services.settings.retention_days, services.settings.visitor_retention_days)
    return {
        "instance": instance.id,
        "name": page.name,
        "colour": page.colour,
        "logo": f"page/logo?instance={instance.id}" if page.logo else None,
        "language": language.code,
        "number": emergency_number(voice, instance.local_help),
        "has_number": instance.emergency_number is not None,
        "retention_days": min(filter(None, periods), default=None),
        "longest_message": instance.defaults.max_message_length,
        "links": instance.terms.links,
        "disclaimer": voice.say("recommendation.disclaimer"),
    }


def _headers(instance: Instance | None = None) -> dict[str, str]:
    ancestors = " ".join((instance and instance.page.embed_origins) or ["'none'"])
    return {
        "Content-Security-Policy": f"{_POLICY}; frame-ancestors {ancestors}",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
    }
