"""`anamna chat`: a symptom check in the terminal, with no server."""

from dataclasses import replace
from typing import Annotated

import typer


def chat(language: Annotated[str | None, typer.Option(help="A language tag, such as en.")] = None) -> None:
    """Check symptoms in the terminal. Nothing is stored."""
    from rich.console import Console

    from anamna.access.instances import LOCAL, find_instance
    from anamna.commands.terminal import Terminal
    from anamna.conversations.stored import options_for
    from anamna.interview.state import Patient
    from anamna.settings import load_settings
    from anamna.wiring import build_dialogue

    settings = load_settings()
    dialogue = build_dialogue(settings)
    options = replace(options_for(find_instance(settings, LOCAL)), spoken=False, handoff_policies=())
    chosen = dialogue.language_for(language or options.language)
    if chosen is None:
        raise typer.BadParameter(
            f"the languages are {', '.join(dialogue.languages)}", param_hint="--language"
        )
    console = Console(highlight=False)
    console.width = min(console.width, 100)
    Terminal(dialogue, replace(options, language=chosen.code), console).run(
        dialogue.interview.start(Patient())
    )
