"""Conversations, their turns, API clients and facts about the installation."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "conversations_and_clients"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "conversations",
        Column("id", Text, primary_key=True),
        Column("instance_id", Text, nullable=False),
        Column("visitor", Text),
        Column("version", Integer, nullable=False),
        Column("created_at", Double, nullable=False),
        Column("updated_at", Double, nullable=False),
        Column("settings", Text, nullable=False),
        Column("state", Text, nullable=False),
    )
    op.create_table(
        "turns",
        Column("conversation_id", Text, ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("id", Text, nullable=False),
        Column("message_id", Text),
        Column("created_at", Double, nullable=False),
        Column("exchange", Text, nullable=False),
        Column("reasoning", Text, nullable=False),
        Column("assessment", Text, nullable=False),
    )
    op.create_index("turns_by_message", "turns", ["conversation_id", "message_id"], unique=True)
    op.create_table(
        "clients",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("instance_id", Text, nullable=False),
        Column("scope", Text, nullable=False),
        Column("secret_hash", Text, nullable=False),
        Column("api_key_hash", Text, nullable=False),
        Column("created_at", Double, nullable=False),
        Column("revoked_at", Double),
    )
    op.create_index("clients_by_api_key", "clients", ["api_key_hash"], unique=True)
    op.create_table("facts", Column("name", Text, primary_key=True), Column("value", Text, nullable=False))
