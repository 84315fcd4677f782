"""`anamna token` and `anamna clients`: who may use the API."""

import json
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from anamna.commands.storage import with_database

if TYPE_CHECKING:
    from anamna.access.clients import Clients

T = TypeVar("T")
InstanceName = Annotated[str, typer.Option("--instance", help="An instance from the instances file.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


class Scope(StrEnum):
    CONVERSATIONS = "ct:conversations"
    STAFF = "ct:staff"
    METRICS = "metrics"


Scopes = Annotated[list[Scope], typer.Option("--scope", help="What it may do. Repeat for several.")]
_USUAL = [Scope.CONVERSATIONS]

clients = typer.Typer(help="Manage the applications that may use the API.", no_args_is_help=True)


def token(
    instance: InstanceName = "local",
    scopes: Scopes = _USUAL,
    hours: Annotated[int, typer.Option(min=1, max=24 * 366, help="How long it lasts.")] = 24,
) -> None:
    """Print a bearer token. An application should have a client instead, which can be revoked."""
    from anamna.access.instances import find_instance
    from anamna.access.tokens import Grant, Tokens, signing_key
    from anamna.settings import load_settings

    settings = load_settings()
    grant = Grant(find_instance(settings, instance).id, frozenset(scopes))
    typer.echo(Tokens(signing_key(settings)).issue(grant, hours * 3600))


@clients.command()
def add(
    name: str, instance: InstanceName = "local", scopes: Scopes = _USUAL, as_json: AsJson = False
) -> None:
    """Add a client and print its credentials, which cannot be shown again."""
    from anamna.access.instances import find_instance
    from anamna.settings import load_settings

    if not name.strip() or not name.isprintable() or len(name) > 100:
        raise typer.BadParameter("give 1 to 100 printable characters", param_hint="NAME")
    instance_id = find_instance(load_settings(), instance).id
    made = _with_clients(lambda store: store.add(name.strip(), instance_id, scopes))
    fields = made._asdict() | {"instance_id": instance_id}
    typer.echo(json.dumps(fields) if as_json else "\n".join(f"{k:14} {v}" for k, v in fields.items()))


@clients.command("list")
def list_(as_json: AsJson = False) -> None:
    """List the clients, revoked ones too."""
    rows = [
        {
            "client_id": client.id,
            "instance_id": client.instance_id,
            "created": datetime.fromtimestamp(client.created_at, UTC).strftime("%Y-%m-%d"),
            "status": "revoked" if client.revoked_at else "active",
            "name": client.name,
        }
        for client in _with_clients(lambda store: store.all())
    ]
    lines = ("{client_id}  {instance_id:12}  {created}  {status:7}  {name}".format(**row) for row in rows)
    typer.echo(json.dumps(rows) if as_json else "\n".join(lines) or "There are no clients yet.")


@clients.command()
def revoke(client: Annotated[str, typer.Argument(help="The client's id or name.")]) -> None:
    """Refuse a client's credentials and tokens from now on."""

    async def find_and_revoke(store: "Clients") -> str:
        known = [each for each in await store.all() if client in (each.id, each.name)]
        found = [each for each in known if not each.revoked_at] or known[:1]
        if len(found) != 1:
            problem = "several clients have that name; give an id" if found else "there is no such client"
            raise typer.BadParameter(problem, param_hint="CLIENT")
        await store.revoke(found[0].id)
        return f"Revoked {found[0].name} ({found[0].id})."

    typer.echo(_with_clients(find_and_revoke))


def _with_clients(work: "Callable[[Clients], Awaitable[T]]") -> T:
    from anamna.access.clients import Clients

    return with_database(lambda database: work(Clients(database)))
