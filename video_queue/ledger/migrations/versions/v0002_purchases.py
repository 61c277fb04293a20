"""Lease purchases instead of jobs, keep stops apart from jobs, and add the journal."""

import hashlib
import json
import unicodedata
import uuid
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
WORD = sa.String(32)

PROVIDERS = {"local", "atlas", "replicate", "fal", "runway", "openai-compatible"}
STOP_FIELDS = ("catalog", "provider", "product_id", "variant", "locale", "aspect_ratio", "clip_key")
OPEN = "('sending', 'unknown', 'accepted')"
UNDER_WAY = ("leased", "submitting", "accepted", "downloading", "retry_wait", "needs_attention")


def upgrade() -> None:
    _create_purchases()
    _fill_purchases()
    _link_evidence()
    _move_stops()
    _release_jobs()
    _create_journal()
    with op.batch_alter_table("providers") as table:
        table.alter_column("setbacks", new_column_name="failures")
        table.add_column(_required("submit_window", sa.Integer(), "2"))
    with op.batch_alter_table("imports") as table:
        table.create_foreign_key("imports_catalog_fkey", "catalogs", ["catalog"], ["name"])
    op.add_column("images", sa.Column("shape", sa.Double()))
    op.add_column("history", sa.Column("purchase_key", KEY))
    _partial_index("history_by_purchase", "history", ["purchase_key"], "purchase_key IS NOT NULL")


def _required(name: str, kind: Any, default: str | None = None) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, server_default=default)


def _changed_at() -> sa.Column[Any]:
    return _required("changed_at", sa.Double(), "0")


def _partial_index(name: str, table: str, columns: list[str], where: str, **options: Any) -> None:
    clause = sa.text(where)
    op.create_index(name, table, columns, sqlite_where=clause, postgresql_where=clause, **options)


def _create_purchases() -> None:
    op.create_table(
        "purchases",
        _required("key", KEY),
        _required("kind", WORD),
        _required("provider", KEY),
        _required("request", sa.Text()),
        _required("catalog", KEY),
        _required("job_id", KEY),
        _required("take", sa.Integer()),
        _required("last_take", sa.Integer()),
        _required("attempts", sa.Integer()),
        sa.Column("hold", WORD),
        _required("given_up", sa.Boolean()),
        sa.Column("detail", sa.Text()),
        sa.Column("failure", WORD),
        _required("failures", sa.JSON()),
        _required("state", WORD),
        sa.Column("due_at", sa.Double()),
        sa.Column("lease_owner", sa.Text()),
        sa.Column("lease_token", sa.Text()),
        _changed_at(),
        sa.CheckConstraint(
            "lease_token IS NULL OR due_at IS NOT NULL", name="purchase_leases_expire"
        ),
        sa.PrimaryKeyConstraint("key"),
    )
    _partial_index("purchases_due", "purchases", ["due_at"], "due_at IS NOT NULL")
    _partial_index("purchases_leased", "purchases", ["provider", "catalog"], "state = 'leased'")


def _fill_purchases() -> None:
    """Each clip with any evidence becomes a purchase, for the job that last sent it."""
    op.execute(f"""
        INSERT INTO purchases (
            key, kind, provider, request, catalog, job_id, take, last_take, attempts,
            hold, given_up, detail, failures, state, due_at
        )
        SELECT
            c.key, 'clip', j.provider, j.request, j.catalog, j.id, c.take,
            coalesce((SELECT max(number) FROM takes WHERE clip_key = c.key), 0), c.attempts,
            CASE WHEN c.hold NOT IN ('rejected', 'given_up') THEN c.hold END,
            coalesce(c.hold = 'given_up', false), c.hold_detail, c.faults,
            CASE
                WHEN c.hold IN ('rejected', 'given_up') THEN 'cancelled'
                WHEN t.number IS NOT NULL THEN 'complete'
                WHEN c.hold IS NOT NULL THEN 'needs_attention'
                WHEN a.outcome = 'accepted' THEN 'accepted'
                WHEN a.outcome IN {OPEN} THEN 'submitting'
                ELSE 'ready'
            END,
            CASE WHEN a.outcome IN {OPEN} THEN a.created_at END
        FROM clips c
        LEFT JOIN attempts a ON a.clip_key = c.key AND a.number = c.attempts
        LEFT JOIN takes t ON t.clip_key = c.key AND t.number = c.take
        JOIN jobs j ON j.pk = coalesce(a.job, (SELECT min(pk) FROM jobs WHERE clip_key = c.key))
        WHERE c.attempts > 0 OR c.take > 1 OR c.hold IS NOT NULL OR t.number IS NOT NULL
    """)
    op.drop_table("clips")


def _link_evidence() -> None:
    live = "one_live_attempt_for_each_take"
    op.drop_index(live, "attempts")
    op.alter_column("attempts", "kind", new_column_name="request_class")
    op.add_column("attempts", _required("price", sa.BigInteger(), "0"))
    op.execute("UPDATE attempts SET price = reserved")
    for name in ("attempts", "takes"):
        op.alter_column(name, "clip_key", new_column_name="purchase_key")
        with op.batch_alter_table(name) as table:
            table.add_column(_changed_at())
            table.create_foreign_key(
                f"{name}_purchase_key_fkey", "purchases", ["purchase_key"], ["key"]
            )
            if name == "attempts":
                table.drop_column("job")
                table.alter_column("price", server_default=None)
    where = "outcome IN ('sending', 'unknown', 'accepted', 'succeeded')"
    _partial_index(live, "attempts", ["purchase_key", "take"], where, unique=True)


def _move_stops() -> None:
    stops = op.create_table(
        "stops",
        _required("id", KEY),
        _required("kind", WORD),
        _required("selected", sa.Boolean()),
        *(sa.Column(name, KEY) for name in ("catalog", "provider", "product_id")),
        *(
            sa.Column(n, sa.Text())
            for n in ("template_version", "variant", "locale", "aspect_ratio")
        ),
        sa.Column("clip_key", KEY),
        sa.Column("note", sa.Text()),
        _required("actor", sa.Text()),
        _required("lifted", sa.Boolean()),
        _changed_at(),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("stops_by_product", "stops", ["product_id"])
    op.create_index("stops_by_form", "stops", ["lifted", "selected", "catalog", "kind"])
    rows = _standing_pauses() + _stopped_jobs()
    op.bulk_insert(stops, list({row["id"]: row for row in rows}.values()))
    op.execute("UPDATE providers SET pause = NULL, detail = NULL WHERE pause = 'person'")
    op.drop_column("catalogs", "paused")


def _standing_pauses() -> list[dict[str, Any]]:
    run = op.get_bind().exec_driver_sql
    paused = run("SELECT name, detail FROM providers WHERE pause = 'person'")
    notes = {row.name: row.detail for row in paused}
    catalogs = run("SELECT name FROM catalogs WHERE paused").scalars()
    rows = [_stop("pause", False, None, catalog=name) for name in catalogs]
    if notes.keys() >= PROVIDERS:
        return [*rows, _stop("pause", False, notes["local"])]
    return rows + [_stop("pause", False, note, provider=name) for name, note in notes.items()]


def _stopped_jobs() -> list[dict[str, Any]]:
    """A job's hold was passed on to its successor, so only the newest of them has the last word."""
    names = [name for name in STOP_FIELDS if name != "provider"]
    same_slot = " AND ".join(f"later.{name} = j.{name}" for name in names[:-1])
    rows = op.get_bind().exec_driver_sql(f"""
        SELECT hold, hold_detail, {", ".join(names)} FROM jobs j
        WHERE hold IN ('cancelled', 'paused') AND (wanted_until IS NULL OR NOT EXISTS (
            SELECT 1 FROM jobs later WHERE {same_slot} AND later.wanted_until IS NULL
            AND (j.clip_key IS NULL OR later.clip_key = j.clip_key)
        ))
    """)
    return [
        _stop("pause", True, detail, **dict(zip(names, values, strict=True)))
        if hold == "paused"
        else _stop("cancel", True, None, **dict(zip(names, values, strict=True)))
        for hold, detail, *values in rows
    ]


def _stop(kind: str, selected: bool, note: str | None, **values: str | None) -> dict[str, Any]:
    names = {name: unicodedata.normalize("NFC", v) for name, v in values.items() if v is not None}
    text = json.dumps(
        [kind, selected, names], ensure_ascii=False, separators=(",", ":"), sort_keys=True
    )
    return {
        "id": hashlib.sha256(text.encode()).hexdigest(),
        "kind": kind,
        "selected": selected,
        **dict.fromkeys(STOP_FIELDS) | values,
        "note": note,
        "actor": "the upgrade",
        "lifted": False,
        "changed_at": 0,
    }


def _release_jobs() -> None:
    """Jobs keep only the holds and timers of rendering. Their states follow their purchases."""
    op.add_column("jobs", _required("failures", sa.Integer(), "0"))
    op.execute("""
        UPDATE jobs SET hold = CASE
            WHEN hold NOT IN ('cancelled', 'paused') THEN 'internal_error'
            WHEN clip_key IS NULL THEN 'image_review'
        END
        WHERE hold NOT IN ('copy_review', 'image_review', 'render_failed')
    """)
    op.execute("""
        UPDATE jobs SET lease_owner = NULL, lease_token = NULL, due_at = NULL, queue = NULL
        WHERE queue = 'collect' OR lease_token IS NOT NULL
    """)
    op.execute("""
        UPDATE jobs SET reason = NULL WHERE reason = 'shared_clip'
    """)
    refreshes = op.create_table(
        "refreshes",
        _required("id", KEY),
        _required("jobs", sa.JSON()),
        sa.PrimaryKeyConstraint("id"),
    )
    if op.get_bind().exec_driver_sql("SELECT 1 FROM jobs LIMIT 1").first():
        rows = [{"id": uuid.uuid4().hex, "jobs": {"state": state}} for state in UNDER_WAY]
        op.bulk_insert(refreshes, rows)


def _create_journal() -> None:
    journal = op.create_table(
        "journal",
        _required("pk", sa.Integer()),
        _required("position", sa.BigInteger()),
        _required("seeded", sa.Boolean()),
        sa.PrimaryKeyConstraint("pk"),
    )
    is_new = op.get_bind().exec_driver_sql("SELECT 1 FROM catalogs LIMIT 1").first() is None
    op.bulk_insert(journal, [{"pk": 1, "position": 0, "seeded": is_new}])
    op.create_table(
        "journal_outbox",
        _required("pk", SERIAL),
        _required("id", KEY),
        _required("entries", sa.Text()),
        sa.PrimaryKeyConstraint("pk"),
    )
    op.add_column("copy_edits", _changed_at())
