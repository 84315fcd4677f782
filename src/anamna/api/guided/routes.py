"""The routes of the guided API."""

import secrets
from dataclasses import replace
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response, Security
from fastapi.security import APIKeyHeader
from typing_extensions import TypedDict

from anamna.access.tokens import CONVERSATIONS, GUIDED, GUIDED_TERMS, LIFETIME_SECONDS
from anamna.api.guided import PREFIX, inputs
from anamna.api.guided.access import KeyedRoute, SearchRoute, TermsRoute, VisitRoute, caller_of, token_of
from anamna.api.guided.errors import documented
from anamna.api.handover.routes import A_PDF, printed
from anamna.api.oauth import authenticate
from anamna.api.wire import respond, services_of, storable
from anamna.conversations.advice import Advice, advice_of
from anamna.conversations.turns import scan_refused
from anamna.dialogue import Language
from anamna.guided import library, shapes, terms
from anamna.guided.errors import Declined
from anamna.guided.search import search_for
from anamna.interview.state import State
from anamna.knowledge.scales import Sex

MOST_IDS = 20
Filter = Annotated[str, Query(max_length=100)]


class GuidedToken(TypedDict):
    access_token: str
    token_type: Literal["bearer"]
    expires_in: int


class Onboarding(TypedDict):
    questions: list[shapes.Question]


class TermsAccepted(TypedDict):
    login_response: GuidedToken
    onboarding_response: Onboarding


class ReportResponse(TypedDict):
    report: shapes.Report


class ArticleCards(TypedDict):
    articles: list[shapes.ArticleCard]


class Nothing(TypedDict):
    pass


class ComplaintRoute(VisitRoute):
    async def safety_advice(self, request: Request, error: Exception) -> str | None:
        """A complaint that is refused is still scanned for emergencies."""
        if not hasattr(request.state, "caller"):
            return None
        try:
            body = await request.json()
            query = str(storable(next(body[key] for key in inputs.QUERY_KEYS if body.get(key))))
        except Exception:
            return None
        services = services_of(request)
        language = services.dialogue.language_for(str(body.get("language")))
        options = services.visits.options(caller_of(request), language.code if language else None)
        return await scan_refused(services.dialogue, State(), query, options)


def _router(route_class: type[KeyedRoute]) -> APIRouter:
    responses = documented(400, 401, 403, 429, 503)
    return APIRouter(prefix=PREFIX, route_class=route_class, tags=["Guided"], responses=responses)


searching = _router(SearchRoute)
ROUTERS = keyed, basic, opening, upgraded = tuple(
    map(_router, (KeyedRoute, TermsRoute, ComplaintRoute, VisitRoute))
)
_api_key = APIKeyHeader(name="x-api-key", scheme_name="ApiKey", description="From `anamna clients add`.")


def _language(request: Request, tag: str | None) -> Language:
    return services_of(request).visits.language(caller_of(request), tag)


def _token(access_token: str, expires_in: int = LIFETIME_SECONDS) -> GuidedToken:
    return {"access_token": access_token, "token_type": "bearer", "expires_in": expires_in}


@keyed.post("/login", response_model=GuidedToken, dependencies=[Security(_api_key)])
async def log_in(request: Request, body: inputs.LoginInput) -> Response:
    """Begin one end user's visit. The token opens only the two /terms calls."""
    services, grant = services_of(request), caller_of(request).grant
    if body.partner_id != grant.client_id or not await authenticate(request, body.partner_id, body.secret):
        raise Declined("unauthorized", "The partner_id or the secret is wrong, or is not this x-api-key's.")
    if CONVERSATIONS not in grant.scopes:
        raise Declined("unauthorized", f"This client lacks the scope {CONVERSATIONS}.")
    visit = replace(grant, scopes=frozenset({GUIDED_TERMS}), visitor=secrets.token_hex(16))
    return respond(_token(services.tokens.issue(visit)))


@basic.get("/terms", response_model=shapes.Terms)
async def get_terms(request: Request, language: str | None = None) -> Response:
    """What the user must accept."""
    return respond(terms.terms_of(caller_of(request).instance, _language(request, language)))


@basic.post("/terms", response_model=TermsAccepted)
async def accept_terms(request: Request, body: inputs.TermsInput, language: str | None = None) -> Response:
    """Record the acceptance, and get the upgraded token and the onboarding questions."""
    services, caller = services_of(request), caller_of(request)
    questions = terms.onboarding(_language(request, language))
    if not body.is_accepted:
        raise Declined("terms_not_accepted", 'all_policies_accepted must be true or "true".')
    await services.visits.accept_terms(caller, body.content_version)
    if GUIDED in caller.grant.scopes:  # A new token each time would let a visit go on for ever.
        token = _token(token_of(request), services.tokens.seconds_left(token_of(request)))
    else:
        token = _token(services.tokens.issue(replace(caller.grant, scopes=caller.grant.scopes | {GUIDED})))
    return respond(TermsAccepted(login_response=token, onboarding_response={"questions": questions}))


@opening.post("/initial", response_model=shapes.GuidedTurn)
async def begin_interview(request: Request, body: inputs.InitialInput) -> Response:
    """Start the interview, and discard any earlier one of this visit."""
    visits, language = services_of(request).visits, _language(request, body.language)
    return respond(await visits.begin(caller_of(request), language, body.patient, body.initial_query))


@upgraded.post("/chat", response_model=shapes.GuidedTurn, responses=documented(409))
async def answer_question(request: Request, body: inputs.AnswerInput) -> Response:
    """Answer the current question. With `question_id`, an answer that is sent twice counts once."""
    return respond(await services_of(request).visits.answer(caller_of(request), body.answer))


@upgraded.get("/chat", response_model=shapes.GuidedTurn)
async def get_question(request: Request) -> Response:
    """The last turn again, to restore a screen."""
    return respond(await services_of(request).visits.current(caller_of(request)))


@upgraded.delete("/chat", status_code=204)
async def delete_interview(request: Request) -> None:
    """Erase this visit's interview, analytics and feedback."""
    await services_of(request).visits.erase(caller_of(request))


@upgraded.post("/step-back", response_model=shapes.GuidedTurn, responses=documented(409))
async def step_back(request: Request) -> Response:
    """Undo the last answer."""
    return respond(await services_of(request).visits.step_back(caller_of(request)))


@upgraded.get("/report", response_model=ReportResponse)
async def get_report(request: Request) -> Response:
    """The outcome, once the conversation has ended."""
    return respond(ReportResponse(report=await services_of(request).visits.report(caller_of(request))))


@upgraded.get("/advice", response_model=Advice)
async def get_guided_advice(request: Request, language: str | None = None) -> Response:
    """The recommendation's wording in parts, as the conversational API gives it."""
    services = services_of(request)
    return respond(
        advice_of(services.dialogue, await services.visits.concluded(caller_of(request), language))
    )


@upgraded.get("/summary_report", response_class=Response, responses=A_PDF)
async def get_guided_summary_report(request: Request, language: str | None = None) -> Response:
    """One page for the patient to hand to a doctor, once there is a recommendation."""
    services = services_of(request)
    return await printed(services, await services.visits.handover(caller_of(request), language))


@searching.get("/symptom-search", response_model=shapes.Suggestions)
async def search_symptoms(
    request: Request, text: Filter, gender: Sex | None = None, language: str | None = None
) -> Response:
    """Up to ten symptoms for what has been typed so far, the best first."""
    return respond(search_for(_language(request, language)).suggest(text, gender))


@upgraded.get("/article/{id}", response_model=shapes.Article, responses=documented(404))
async def get_article(request: Request, id: str, language: str | None = None) -> Response:
    """The article on a condition."""
    return respond(library.article(_language(request, language), id))


@upgraded.get("/articles", response_model=ArticleCards)
async def get_articles(request: Request, ids: str, language: str | None = None) -> Response:
    """Cards for up to 20 ids, separated by commas. Unknown ids are dropped."""
    wanted = ids.replace(",", " ").split()
    if len(wanted) > MOST_IDS:
        raise Declined("invalid_request", f"ids: give at most {MOST_IDS}.")
    return respond(ArticleCards(articles=library.cards(_language(request, language), wanted)))


@upgraded.get("/articles/directory", response_model=shapes.Directory)
async def get_directory(
    request: Request, q: Filter = "", letter: Filter = "", category: Filter = "", language: str | None = None
) -> Response:
    """The articles from A to Z."""
    return respond(library.directory(_language(request, language), q, letter, category))


@upgraded.post("/analytics", response_model=Nothing)
async def record_event(request: Request, body: inputs.AnalyticsInput) -> Response:
    """Store an event, with its text redacted."""
    await services_of(request).visits.note(caller_of(request), "analytics", body.model_dump())
    return respond({})


@upgraded.post("/analytics/feedback", response_model=Nothing)
async def record_feedback(request: Request, body: inputs.FeedbackInput) -> Response:
    """Store a rating, with its text redacted."""
    await services_of(request).visits.note(caller_of(request), "feedback", body.model_dump())
    return respond({})
