"""Give imports' control state its own columns, and each sample a catalog of its own."""

import json
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
SLOT = ("product_id", "template_version", "variant", "locale", "aspect_ratio")


def upgrade() -> None:
    _move_control_state()
    _add_parts_to_jobs()
    op.drop_index("jobs_by_id", "jobs")
    op.create_index("jobs_by_id", "jobs", ["id", "catalog"], unique=True)
    for catalog in _run("SELECT * FROM catalogs").all():
        _separate_sample(catalog)
    op.add_column("purchases", sa.Column("product_id", KEY, nullable=False, server_default=""))
    # A join, because Postgres may not use the new index before this transaction commits.
    _run("""
        UPDATE purchases SET product_id = jobs.product_id, catalog = jobs.catalog
        FROM jobs WHERE jobs.id = purchases.job_id
    """)
    op.create_index("purchases_by_product", "purchases", ["product_id"])
    op.create_table(
        "substitutes",
        sa.Column("key", KEY, primary_key=True),
        sa.Column("purchase_key", KEY, sa.ForeignKey("purchases.key"), nullable=False),
        sa.Column("is_kept", sa.Boolean(), nullable=False),
        sa.Column("changed_at", sa.Double(), nullable=False, server_default="0"),
    )
    op.create_table(
        "activations",
        sa.Column("catalog", KEY, primary_key=True),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("changed_at", sa.Double(), nullable=False, server_default="0"),
    )
    _run("INSERT INTO activations (catalog, number) SELECT name, current_import FROM catalogs")
    op.create_index("substitutes_by_purchase", "substitutes", ["purchase_key"])
    _prepare_review_page()
    _add_kinds_of_purchase()


def _run(statement: str, **values: Any) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(statement), values)


def _prepare_review_page() -> None:
    op.add_column(
        "attempts",
        sa.Column("is_unconfirmed", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.drop_index("jobs_to_review", "jobs")
    wanted = " AND wanted_until IS NULL"
    retaking = "state NOT IN ('review', 'complete', 'needs_attention', 'cancelled')"
    for name, leading, where in (
        ("review", ["state"], f"(state = 'review'){wanted}"),
        ("attention", ["state"], "(state = 'needs_attention')"),
        ("approved", ["state"], f"(state = 'complete'){wanted}"),
        (
            "rejected",
            [],
            f"(reason = 'rejected' OR (video_key IS NOT NULL AND {retaking})){wanted}",
        ),
        ("stopped", [], f"(reason IN ('cancelled', 'given_up', 'paused')){wanted}"),
    ):
        columns = ["catalog", *leading, "entered_at", "pk", "variant", "locale", "aspect_ratio"]
        clause = sa.text(where)
        op.create_index(
            f"jobs_listed_{name}", "jobs", columns, sqlite_where=clause, postgresql_where=clause
        )
    op.create_table(
        "review_actions",
        sa.Column("pk", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("catalog", KEY, nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("decision", sa.String(32), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("job", sa.BigInteger()),
        sa.Column("can_undo", sa.Boolean(), nullable=False),
        sa.Column("undo", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("pk"),
    )


def _move_control_state() -> None:
    columns: list[sa.Column[Any]] = [
        sa.Column("brand", sa.JSON(), nullable=False, server_default="{}"),
        sa.Column("sample_products", sa.JSON(), nullable=False, server_default="[]"),
        sa.Column("unattended", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("outcome", sa.Text()),
        sa.Column("reader", sa.Integer()),
        sa.Column("has_snapshot", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("prices_change_at", sa.Double()),
        sa.Column("lacks_images", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("has_local_images", sa.Boolean(), nullable=False, server_default=sa.true()),
    ]
    for column in columns:
        op.add_column("imports", column)
    imports = sa.Table("imports", sa.MetaData(), autoload_with=op.get_bind())
    for row in op.get_bind().execute(sa.select(imports)).all():
        summary = dict(row.summary)
        changes_on = summary.pop("prices_change_on", None)
        values = {
            "brand": summary.pop("brand", {}),
            "unattended": summary.pop("unattended", False),
            "outcome": summary.pop("outcome", None),
            "has_snapshot": "jobs" in summary,
            # A date, on the calendar of the machine that read the file.
            "prices_change_at": changes_on and datetime.fromisoformat(changes_on).timestamp(),
            "lacks_images": bool(summary.pop("missing_images", 0)),
            "has_local_images": summary.pop("local_images", True),
            "summary": summary,
        }
        op.execute(
            imports.update().filter_by(catalog=row.catalog, number=row.number).values(values)
        )


def _separate_sample(catalog: Any) -> None:
    """Samples since the last full import had joined its jobs and its policy."""
    name, current = catalog.name, catalog.current_import
    full = _run(
        "SELECT coalesce(max(number), 0) FROM imports "
        "WHERE catalog = :name AND status = 'loaded' AND sample IS NULL",
        name=name,
    ).scalar_one()
    merged = json.loads(catalog.policy)
    _run(
        "UPDATE catalogs SET policy = :p WHERE name = :name",
        p=_policy(merged, merged.get("provider")),
        name=name,
    )
    if current == full:
        return
    names = {"name": name, "sample": f"{name}/sample", "full": full, "current": current}
    provider = _run(
        "SELECT provider FROM jobs WHERE catalog = :name AND wanted_from <= :current "
        "ORDER BY wanted_from DESC LIMIT 1",
        **names,
    ).scalar()
    _run(
        "INSERT INTO catalogs (name, last_import, loading_import, current_import, swept_import, "
        "policy) VALUES (:sample, :current, :current, :current, 0, :policy)",
        policy=_policy(merged, provider),
        **names,
    )
    for statement in _SEPARATION:
        _run(statement, **names)


def _policy(merged: dict[str, Any], provider: str | None) -> str:
    """The merged policy had rules for each provider. One import has only its own."""
    rules = merged.get("rules", {}).get(provider, {})
    return json.dumps({k: v for k, v in merged.items() if k != "provider"} | {"rules": rules})


_SAMPLED = "catalog = :name AND wanted_from > :full AND wanted_from <= :current"
_SPAN_AT_FULL = (
    "FROM earlier_spans s WHERE s.job = jobs.pk AND s.wanted_from <= :full "
    "AND s.wanted_until > :full"
)
_SEPARATION = (
    # The next import must visit every product that a sample touched.
    f"""
    INSERT INTO products (catalog, product_id, fingerprint, name, offer_ids)
    SELECT :sample, product_id, 'upgraded', name, offer_ids FROM products
    WHERE catalog = :name AND product_id IN (SELECT product_id FROM jobs WHERE {_SAMPLED})
    """,
    # A job that the full import wanted too stays live.
    f"""
    UPDATE jobs SET wanted_from = (SELECT s.wanted_from {_SPAN_AT_FULL})
    WHERE {_SAMPLED} AND EXISTS (SELECT 1 {_SPAN_AT_FULL})
    """,
    """
    DELETE FROM earlier_spans WHERE EXISTS (
        SELECT 1 FROM jobs WHERE pk = earlier_spans.job AND catalog = :name
        AND jobs.wanted_from <= earlier_spans.wanted_from
    )
    """,
    f"UPDATE jobs SET catalog = :sample WHERE {_SAMPLED}",
    """
    UPDATE jobs SET wanted_until = :full
    WHERE catalog = :name AND wanted_until > :full AND wanted_until <= :current
    """,
    # Of two samples' jobs in one slot, the later replaces the earlier.
    f"""
    UPDATE jobs SET wanted_until = :current WHERE catalog = :sample AND wanted_until IS NULL
    AND EXISTS (
        SELECT 1 FROM jobs later WHERE later.catalog = :sample AND later.wanted_until IS NULL
        AND later.wanted_from > jobs.wanted_from
        AND {" AND ".join(f"later.{field} = jobs.{field}" for field in SLOT)}
    )
    """,
    """
    UPDATE products SET fingerprint = CASE WHEN EXISTS (
        SELECT 1 FROM jobs WHERE jobs.catalog = :name
        AND jobs.product_id = products.product_id AND wanted_until IS NULL
    ) THEN 'upgraded' END
    WHERE catalog = :name
    AND product_id IN (SELECT product_id FROM products WHERE catalog = :sample)
    """,
    """
    UPDATE catalogs SET current_import = :full, swept_import = 0,
        loading_import = CASE WHEN loading_import > :current THEN loading_import ELSE :full END
    WHERE name = :name
    """,
    "DELETE FROM job_counts WHERE catalog = :name",
    """
    INSERT INTO job_counts (catalog, provider, state, wanted_from, wanted_until, jobs)
    SELECT catalog, provider, state, wanted_from, coalesce(wanted_until, 0), count(*) FROM jobs
    WHERE catalog IN (:name, :sample)
    GROUP BY catalog, provider, state, wanted_from, coalesce(wanted_until, 0)
    """,
)


def _add_kinds_of_purchase() -> None:
    op.add_column("purchases", sa.Column("input_key", KEY))
    for table in ("purchases", "attempts", "takes"):
        op.add_column(table, sa.Column("input_take", sa.Integer()))
    op.add_column("purchases", sa.Column("earmark", sa.BigInteger()))
    _create_partial_index("purchases_by_input", "purchases", ["input_key"], "input_key IS NOT NULL")
    _create_partial_index("purchases_earmarked", "purchases", ["catalog", "earmark"], "earmark > 0")
    op.create_table(
        "copy_strings",
        sa.Column("id", KEY, primary_key=True),
        *(sa.Column(name, KEY, nullable=False) for name in ("catalog", "product_id")),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("field", "locale")),
        sa.Column("task", sa.String(32), nullable=False),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("source", "brief")),
        sa.Column("max_length", sa.Integer(), nullable=False),
        sa.Column("keep", sa.JSON(), nullable=False),
        *(sa.Column(name, sa.Text()) for name in ("text", "problem")),
        sa.Column("purchase_key", KEY),
        sa.Column("retakes", sa.Integer(), nullable=False),
        *(sa.Column(n, sa.Boolean(), nullable=False) for n in ("is_corrected", "is_approved")),
        sa.Column("changed_at", sa.Double(), nullable=False, server_default="0"),
    )
    op.create_index("copy_strings_by_purchase", "copy_strings", ["catalog", "purchase_key"])


def _add_parts_to_jobs() -> None:
    """A job whose still is in review has no video yet, and gives that as its reason."""
    # SQLite copies the table to change a check, and would lose this index's order.
    op.drop_index("jobs_to_buy", "jobs")
    with op.batch_alter_table("jobs") as table:
        table.add_column(sa.Column("still_key", KEY))
        table.add_column(sa.Column("speech_key", KEY))
        table.add_column(sa.Column("speech_take", sa.Integer()))
        table.add_column(sa.Column("copy", sa.Text()))
        table.drop_constraint("finished_jobs_have_a_video", "check")
        table.create_check_constraint(
            "finished_jobs_have_a_video",
            "video_key IS NOT NULL OR "
            "(state <> 'complete' AND (state <> 'review' OR reason NOTNULL))",
        )
    order = ["catalog", "provider", sa.text("priority DESC"), "turn", "pk"]
    _create_partial_index("jobs_to_buy", "jobs", order, "queue = 'buy'")
    _create_partial_index("jobs_by_still", "jobs", ["still_key"], "still_key IS NOT NULL")
    _create_partial_index("jobs_by_speech", "jobs", ["speech_key"], "speech_key IS NOT NULL")


def _create_partial_index(name: str, table: str, columns: list[Any], where: str) -> None:
    clause = sa.text(where)
    op.create_index(name, table, columns, sqlite_where=clause, postgresql_where=clause)
