"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
WORD = sa.String(32)


def upgrade() -> None:
    op.create_table(
        "catalogs",
        sa.Column("name", KEY, nullable=False),
        sa.Column("last_import", sa.Integer(), nullable=False),
        sa.Column("loading_import", sa.Integer(), nullable=False),
        sa.Column("current_import", sa.Integer(), nullable=False),
        sa.Column("swept_import", sa.Integer(), nullable=False),
        sa.Column("policy", sa.Text(), nullable=False),
        sa.Column("paused", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "imports",
        sa.Column("catalog", KEY, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("previous", sa.Integer()),
        sa.Column("file_name", sa.Text(), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("csv_sha256", sa.Text(), nullable=False),
        sa.Column("plan_sha256", sa.Text(), nullable=False),
        sa.Column("identity", sa.Text(), nullable=False),
        sa.Column("sample", sa.Integer()),
        sa.Column("arrived_at", sa.Double(), nullable=False),
        sa.Column("status", WORD, nullable=False),
        sa.Column("detail", sa.Text()),
        sa.Column("confirmed", sa.Boolean(), nullable=False),
        sa.Column("summary", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("catalog", "number"),
    )
    op.create_table(
        "products",
        sa.Column("catalog", KEY, nullable=False),
        sa.Column("product_id", KEY, nullable=False),
        sa.Column("fingerprint", sa.Text()),
        sa.Column("name", sa.Text()),
        sa.Column("offer_ids", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("catalog", "product_id"),
    )
    op.create_table(
        "copy_edits",
        sa.Column("catalog", KEY, nullable=False),
        sa.Column("product_id", KEY, nullable=False),
        sa.Column("source_sha256", KEY, nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("catalog", "product_id", "source_sha256"),
    )
    op.create_table(
        "images",
        sa.Column("url_sha256", KEY, nullable=False),
        sa.Column("sha256", sa.Text(), nullable=False),
        sa.Column("etag", sa.Text()),
        sa.Column("last_modified", sa.Text()),
        sa.Column("checked_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("url_sha256"),
    )
    op.create_table(
        "jobs",
        sa.Column("pk", SERIAL, nullable=False),
        sa.Column("id", KEY, nullable=False),
        sa.Column("catalog", KEY, nullable=False),
        sa.Column("product_id", KEY, nullable=False),
        sa.Column("template_version", sa.Text(), nullable=False),
        sa.Column("variant", sa.Text(), nullable=False),
        sa.Column("locale", sa.Text(), nullable=False),
        sa.Column("aspect_ratio", sa.Text(), nullable=False),
        sa.Column("provider", KEY, nullable=False),
        sa.Column("priority", sa.BigInteger(), nullable=False),
        sa.Column("turn", sa.BigInteger(), nullable=False),
        sa.Column("clip_key", KEY),
        sa.Column("request", sa.Text()),
        sa.Column("overlay", sa.Text()),
        sa.Column("wanted_from", sa.Integer(), nullable=False),
        sa.Column("wanted_until", sa.Integer()),
        sa.Column("hold", WORD),
        sa.Column("hold_detail", sa.Text()),
        sa.Column("state", WORD, nullable=False),
        sa.Column("reason", WORD),
        sa.Column("detail", sa.Text()),
        sa.Column("entered_at", sa.Double(), nullable=False),
        sa.Column("queue", WORD),
        sa.Column("due_at", sa.Double()),
        sa.Column("lease_owner", sa.Text()),
        sa.Column("lease_token", sa.Text()),
        sa.Column("take", sa.Integer()),
        sa.Column("video_key", sa.Text()),
        sa.Column("video_sha256", sa.Text()),
        sa.Column("video_size", sa.BigInteger()),
        sa.CheckConstraint(
            "video_key IS NOT NULL OR (state <> 'review' AND state <> 'complete')",
            name="finished_jobs_have_a_video",
        ),
        sa.CheckConstraint("lease_token IS NULL OR due_at IS NOT NULL", name="leases_expire"),
        sa.PrimaryKeyConstraint("pk"),
    )
    op.create_index("jobs_by_clip", "jobs", ["clip_key"])
    op.create_index("jobs_by_id", "jobs", ["id"], unique=True)
    op.create_index("jobs_by_product", "jobs", ["catalog", "product_id"])
    op.create_index("jobs_by_state", "jobs", ["catalog", "state", "entered_at"])
    op.create_index(
        "jobs_due",
        "jobs",
        ["queue", "due_at", "pk"],
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_index(
        "jobs_to_buy",
        "jobs",
        ["catalog", "provider", sa.literal_column("priority DESC"), "turn", "pk"],
        sqlite_where=sa.text("queue = 'buy'"),
        postgresql_where=sa.text("queue = 'buy'"),
    )
    op.create_index(
        "jobs_to_review",
        "jobs",
        ["catalog", "state", "entered_at"],
        sqlite_where=sa.text("state = 'review' AND wanted_until IS NULL"),
        postgresql_where=sa.text("state = 'review' AND wanted_until IS NULL"),
    )
    op.create_table(
        "earlier_spans",
        sa.Column("job", sa.BigInteger(), nullable=False),
        sa.Column("wanted_from", sa.Integer(), nullable=False),
        sa.Column("wanted_until", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("job", "wanted_from"),
    )
    op.create_table(
        "clips",
        sa.Column("key", KEY, nullable=False),
        sa.Column("take", sa.Integer(), server_default="1", nullable=False),
        sa.Column("attempts", sa.Integer(), server_default="0", nullable=False),
        sa.Column("hold", WORD),
        sa.Column("hold_detail", sa.Text()),
        sa.Column("faults", sa.JSON(), server_default="{}", nullable=False),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_table(
        "takes",
        sa.Column("clip_key", KEY, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("attempt", sa.Integer()),
        sa.Column("object_key", sa.Text(), nullable=False),
        sa.Column("sha256", sa.Text(), nullable=False),
        sa.Column("size", sa.BigInteger(), nullable=False),
        sa.Column("seconds", sa.Double(), nullable=False),
        sa.Column("width", sa.Integer(), nullable=False),
        sa.Column("height", sa.Integer(), nullable=False),
        sa.Column("findings", sa.JSON(), nullable=False),
        sa.Column("stored_at", sa.Double(), nullable=False),
        sa.Column("verdict", WORD),
        sa.PrimaryKeyConstraint("clip_key", "number"),
    )
    op.create_table(
        "attempts",
        sa.Column("clip_key", KEY, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("take", sa.Integer(), nullable=False),
        sa.Column("job", sa.BigInteger(), nullable=False),
        sa.Column("catalog", KEY, nullable=False),
        sa.Column("provider", KEY, nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("worker", sa.Text(), nullable=False),
        sa.Column("software_version", sa.Text(), nullable=False),
        sa.Column("adapter_version", sa.Text(), nullable=False),
        sa.Column("parameters", sa.JSON(), nullable=False),
        sa.Column("request_hash", sa.Text(), nullable=False),
        sa.Column("reserved", sa.BigInteger(), nullable=False),
        sa.Column("cost", sa.BigInteger(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("send_by", sa.Double(), nullable=False),
        sa.Column("outcome", WORD, nullable=False),
        sa.Column("holds_slot", sa.Boolean(), nullable=False),
        sa.Column("accepted_at", sa.Double()),
        sa.Column("polled_at", sa.Double()),
        sa.Column("finished_at", sa.Double()),
        sa.Column("render_seconds", sa.Double()),
        sa.Column("provider_request_id", sa.Text()),
        sa.Column("provider_job_id", KEY),
        sa.Column("poll_url", sa.Text()),
        sa.Column("http_status", sa.Integer()),
        sa.Column("error_class", sa.Text()),
        sa.Column("error", sa.Text()),
        sa.Column("statuses", sa.JSON(), nullable=False),
        sa.Column("usage", sa.JSON()),
        sa.PrimaryKeyConstraint("clip_key", "number"),
    )
    op.create_index("attempts_by_outcome", "attempts", ["outcome"])
    op.create_index(
        "attempts_by_provider_id",
        "attempts",
        ["provider_job_id"],
        sqlite_where=sa.text("provider_job_id IS NOT NULL"),
        postgresql_where=sa.text("provider_job_id IS NOT NULL"),
    )
    op.create_index("attempts_by_time", "attempts", ["provider", "created_at"])
    op.create_index(
        "one_live_attempt_for_each_take",
        "attempts",
        ["clip_key", "take"],
        unique=True,
        sqlite_where=sa.text("outcome IN ('sending', 'unknown', 'accepted', 'succeeded')"),
        postgresql_where=sa.text("outcome IN ('sending', 'unknown', 'accepted', 'succeeded')"),
    )
    op.create_table(
        "history",
        sa.Column("pk", SERIAL, nullable=False),
        sa.Column("job", sa.BigInteger()),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("actor", sa.Text(), nullable=False),
        sa.Column("from_state", WORD),
        sa.Column("to_state", WORD),
        sa.Column("note", sa.Text()),
        sa.PrimaryKeyConstraint("pk"),
    )
    op.create_index("history_by_job", "history", ["job"])
    op.create_table(
        "providers",
        sa.Column("name", KEY, nullable=False),
        sa.Column("pause", WORD),
        sa.Column("detail", sa.Text()),
        sa.Column("probe_at", sa.Double()),
        sa.Column("setbacks", sa.Integer(), nullable=False),
        sa.Column("unknown_run", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "uploads",
        sa.Column("still", KEY, nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("usable_until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("still"),
    )
    op.create_table(
        "workers",
        sa.Column("name", KEY, nullable=False),
        sa.Column("catalog", KEY),
        sa.Column("alive_until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "runs",
        sa.Column("id", KEY, nullable=False),
        sa.Column("import_key", sa.Text()),
        sa.Column("alive_until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "inbox_entries",
        sa.Column("key", KEY, nullable=False),
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
        sa.Column("handled_at", sa.Double()),
        sa.Column("sha256", sa.Text()),
        sa.Column("arrived_at", sa.Double()),
        sa.Column("refusal", sa.Text()),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_table(
        "job_counts",
        sa.Column("catalog", KEY, nullable=False),
        sa.Column("provider", KEY, nullable=False),
        sa.Column("state", WORD, nullable=False),
        sa.Column("wanted_from", sa.Integer(), nullable=False),
        sa.Column("wanted_until", sa.Integer(), nullable=False),
        sa.Column("jobs", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("catalog", "provider", "state", "wanted_from", "wanted_until"),
    )
    op.create_table(
        "totals",
        sa.Column("catalog", KEY, nullable=False),
        sa.Column("month", KEY, nullable=False),
        sa.Column("spent", sa.BigInteger(), nullable=False),
        sa.Column("written_off", sa.BigInteger(), nullable=False),
        sa.Column("attempts", sa.BigInteger(), nullable=False),
        sa.Column("clips_tried", sa.BigInteger(), nullable=False),
        sa.Column("expired_leases", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("catalog", "month"),
    )
