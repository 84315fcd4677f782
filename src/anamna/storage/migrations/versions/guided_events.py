"""Accepted terms, analytics and feedback from the guided API."""

from alembic import op
from sqlalchemy import Column, Double, Text

revision = "guided_events"
down_revision = "conversations_and_clients"


def upgrade() -> None:
    op.create_table(
        "guided_events",
        Column("id", Text, primary_key=True),
        Column("created_at", Double, nullable=False),
        Column("instance_id", Text, nullable=False),
        Column("client_id", Text),
        Column("visit", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("content", Text, nullable=False),
    )
    op.create_index("guided_events_by_kind", "guided_events", ["kind", "created_at"])
    op.create_index("guided_events_by_visit", "guided_events", ["visit"])
