"""`anamna events`: the feedback, analytics and acceptances of terms that the guided API has stored."""

import json
from datetime import UTC, datetime
from typing import Annotated, Literal

import typer

from anamna.commands.credentials import AsJson
from anamna.commands.storage import with_database


def events(
    kind: Annotated[Literal["feedback", "analytics", "terms"], typer.Argument()] = "feedback",
    instance: Annotated[str | None, typer.Option(help="Only this instance's.")] = None,
    last: Annotated[int, typer.Option(min=1, max=10**9, help="How many of the latest to print.")] = 100,
    as_json: AsJson = False,
) -> None:
    """Print the guided API's feedback, analytics or acceptances of the terms, oldest first."""
    from anamna.storage.guided import GuidedStore

    rows = [
        {
            "time": datetime.fromtimestamp(event.created_at, UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
            "instance_id": event.instance_id,
            "client_id": event.client_id,
            "visit": event.visit,
            "content": json.loads(event.content),
        }
        for event in with_database(lambda database: GuidedStore(database).events(kind, instance, last))
    ]
    lines = (f"{row['time']}  {row['instance_id']:12}  {_printable(row['content'])}" for row in rows)
    typer.echo(json.dumps(rows) if as_json else "\n".join(lines) or f"No {kind} stored yet.")


def _printable(content: object) -> str:
    """Users wrote it, so no control character may reach the terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in json.dumps(content, ensure_ascii=False))
