"""The agent card, which both versions of the protocol can read."""

from typing import Any

from a2a import types
from a2a.server.request_handlers.response_helpers import agent_card_to_dict

from anamna import __version__
from anamna.access.tokens import CONVERSATIONS
from anamna.api.conversation import PREFIX

MODES = ["text/plain", "application/json"]


def agent_card(host: str) -> dict[str, Any]:
    flow = types.ClientCredentialsOAuthFlow(
        token_url=f"{host}/api/auth/token", scopes={CONVERSATIONS: "Hold triage conversations"}
    )
    oauth = types.OAuth2SecurityScheme(flows=types.OAuthFlows(client_credentials=flow))
    card = types.AgentCard(
        name="Anamna",
        description=(
            "Symptom triage from a person's own words. It is guidance and not a diagnosis: the knowledge is "
            "model-written, no clinician has reviewed it, and Anamna is not a certified medical device."
        ),
        version=__version__,
        supported_interfaces=[
            types.AgentInterface(url=f"{host}{PREFIX}/a2a", protocol_binding="JSONRPC", protocol_version=each)
            for each in ("1.0", "0.3")
        ],
        capabilities=types.AgentCapabilities(streaming=True, push_notifications=False),
        security_schemes={"oauth": types.SecurityScheme(oauth2_security_scheme=oauth)},
        security_requirements=[
            types.SecurityRequirement(schemes={"oauth": types.StringList(list=[CONVERSATIONS])})
        ],
        default_input_modes=MODES,
        default_output_modes=MODES,
        skills=[
            types.AgentSkill(
                id="symptom_triage",
                name="Symptom triage",
                description=(
                    "Interviews a person about their symptoms, then says how urgently to seek care and what "
                    "the likely causes are. Pass on their words and show each reply unchanged: a reply may "
                    "begin with emergency advice."
                ),
                tags=["health", "symptoms", "triage"],
                examples=["I've had a headache since Monday", "My son is 4 and has a fever"],
            )
        ],
    )
    return agent_card_to_dict(card)
