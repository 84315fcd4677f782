"""A guided client that knows messages, choices, constraints and the search box, and nothing else."""

import httpx

from harness import WAIT, ok

PREFIX = "/api/v1"
SORE_THROAT = "sore throat and a runny nose"


class Guided(httpx.Client):
    def __init__(self, server, instance="local"):
        self.credentials = server.run(server.services.clients.add("buttons", instance))
        headers = {"x-api-key": self.credentials.api_key}
        super().__init__(base_url=server.url + PREFIX, headers=headers, timeout=WAIT, trust_env=False)

    def use(self, token):
        self.headers["Authorization"] = f"Bearer {token['access_token']}"

    def log_in(self):
        login = {"partner_id": self.credentials.client_id, "secret": self.credentials.client_secret}
        self.use(ok(self.post("/login", json=login)))

    def enter(self):
        """A new visit, with the terms accepted."""
        self.log_in()
        acceptance = {
            "content_version": self.read("/terms")["content_version"],
            "all_policies_accepted": "true",
        }
        accepted = ok(self.post("/terms", json=acceptance))
        self.use(accepted["login_response"])
        return accepted

    def read(self, path, **query):
        return ok(self.get(path, params=query))

    def begin(self, query=SORE_THROAT, **fields):
        return ok(
            self.post("/initial", json={"age": 34, "gender": "female", "initial_query": query, **fields})
        )

    def pick(self, turn, *included):
        return ok(self.post("/chat", json=selection(turn, *included)))

    def search(self, text, **query):
        return self.read("/symptom-search", text=text, **query)["autocomplete"]

    def report(self):
        return self.read("/report")["report"]

    def finish(self, turn):
        """Every turn from here on, when the symptoms are confirmed and all else is denied."""
        turns = [turn]
        while not has_ended(turns[-1]):
            turns.append(self.pick(turns[-1], *denial(turns[-1])))
        return turns


def ids(turn):
    return [choice["id"] for choice in turn["question"]["choices"]]


def phase(turn):
    return turn["conversation_details"]["phase"]


def has_ended(turn):
    return turn["conversation_details"]["conversation_ended"]


def selection(turn, *included):
    kind = turn["question"]["type"]
    excluded = [] if kind == "autocomplete" else [each for each in ids(turn) if each not in included]
    return {"type": kind, "included": list(included), "excluded": excluded}


def denial(turn):
    if phase(turn) == "symptom_check":
        return ids(turn)
    if turn["question"]["constraints"]["min_selections"] == 0:
        return []
    return [next((each for each in ("n", "day", "?") if each in ids(turn)), ids(turn)[0])]


def text_of(messages):
    return " ".join(message["value"] for message in messages)


def level(report):
    return report["overall_outcome"]["subdomain_triage_level"]["id"]


def conditions(report):
    groups = report["subdomains_container"]["subdomains_categories"]
    return [each for group in groups for family in group["subdomains"] for each in family["conditions"]]


def declined(response, status, code):
    error = ok(response, status)
    assert (error["status"], error["error"]) == (status, code), error
    return error
