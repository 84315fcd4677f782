"""What staff search conversations by, the indexes for that and for retention, and the audit trail."""

from alembic import op
from sqlalchemy import Column, Double, Text, text

revision = "oversight"
down_revision = "guided_events"


def upgrade() -> None:
    op.add_column("conversations", Column("level", Text))
    op.add_column("conversations", Column("handoff", Text))
    op.create_index("conversations_by_age", "conversations", ["created_at"])
    for name, columns, where in (
        ("visitors", ["created_at"], "visitor IS NOT NULL"),
        ("date", ["instance_id", "created_at", "id"], "id < 'g'"),
        ("level", ["instance_id", "level", "created_at", "id"], "level IS NOT NULL"),
        ("handoff", ["instance_id", "created_at", "id"], "handoff IS NOT NULL"),
    ):
        op.create_index(
            f"conversations_by_{name}",
            "conversations",
            columns,
            sqlite_where=text(where),
            postgresql_where=text(where),
        )
    op.create_table(
        "audit",
        Column("id", Text, primary_key=True),
        Column("created_at", Double, nullable=False),
        Column("instance_id", Text, nullable=False),
        Column("actor", Text, nullable=False),
        Column("action", Text, nullable=False),
        Column("conversation_ids", Text, nullable=False),
    )
    op.create_index("audit_by_date", "audit", ["instance_id", "created_at", "id"])
