"""Keep the review page's sign-ins, and index the newest text and the unquoted jobs."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "review_sessions",
        sa.Column("id", KEY, primary_key=True),
        sa.Column("expires_at", sa.Double(), nullable=False),
    )
    op.create_index("copy_strings_by_change", "copy_strings", ["catalog", "changed_at"])
    clause = sa.text("reason = 'unquoted'")
    op.create_index(
        "jobs_unquoted",
        "jobs",
        ["catalog", "state", "reason", "wanted_until"],
        sqlite_where=clause,
        postgresql_where=clause,
    )
