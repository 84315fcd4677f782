"""The tables as they stand after the last migration. Times are seconds since the epoch."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text, text

REVISION = "oversight"
"""The last migration."""

metadata = MetaData()

IS_CONVERSATIONAL = "id < 'g'"
"""True of a UUID, and not of a guided interview's id. A query must say just this to use the index."""


def _partial_index(name: str, *columns: str, where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


conversations = Table(
    "conversations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("instance_id", Text, nullable=False),
    Column("visitor", Text),
    Column("version", Integer, nullable=False),  # The number of its latest turn.
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("settings", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("level", Text),  # Of its recommendation.
    Column("handoff", Text),  # The reason for its latest.
    Index("conversations_by_age", "created_at"),
    _partial_index("conversations_by_visitors", "created_at", where="visitor IS NOT NULL"),
    _partial_index("conversations_by_date", "instance_id", "created_at", "id", where=IS_CONVERSATIONAL),
    _partial_index(
        "conversations_by_level", "instance_id", "level", "created_at", "id", where="level IS NOT NULL"
    ),
    _partial_index(
        "conversations_by_handoff", "instance_id", "created_at", "id", where="handoff IS NOT NULL"
    ),
)

turns = Table(
    "turns",
    metadata,
    Column("conversation_id", Text, ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),  # 0 is the opening message.
    Column("id", Text, nullable=False),
    Column("message_id", Text),
    Column("created_at", Double, nullable=False),
    Column("exchange", Text, nullable=False),
    Column("reasoning", Text, nullable=False),
    Column("assessment", Text, nullable=False),
    Index("turns_by_message", "conversation_id", "message_id", unique=True),
)

clients = Table(
    "clients",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("instance_id", Text, nullable=False),
    Column("scope", Text, nullable=False),
    Column("secret_hash", Text, nullable=False),
    Column("api_key_hash", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("revoked_at", Double),
    Index("clients_by_api_key", "api_key_hash", unique=True),
)

audit = Table(
    "audit",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", Double, nullable=False),
    Column("instance_id", Text, nullable=False),
    Column("actor", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("conversation_ids", Text, nullable=False),  # With spaces between them.
    Index("audit_by_date", "instance_id", "created_at", "id"),
)

facts = Table(
    "facts",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

guided_events = Table(
    "guided_events",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", Double, nullable=False),
    Column("instance_id", Text, nullable=False),
    Column("client_id", Text),
    Column("visit", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("content", Text, nullable=False),
    Index("guided_events_by_kind", "kind", "created_at"),
    Index("guided_events_by_visit", "visit"),
)
