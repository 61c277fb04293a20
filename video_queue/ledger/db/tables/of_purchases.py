"""Purchases, their attempts and takes, and what has been spent."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    false,
)

from video_queue.ledger.db.columns import Key, Money, word
from video_queue.ledger.db.tables.base import changed_at, metadata, partial_index
from video_queue.model.buying.purchases import Kind, Outcome, Verdict
from video_queue.model.jobs.states import (
    Failure,
    PurchaseHold,
    State,
)

LIVE_OUTCOMES = ("sending", "unknown", "accepted", "succeeded")


def _purchase_key() -> Column[str]:
    return Column("purchase_key", Key, ForeignKey("purchases.key"), primary_key=True)


# A change to such a column alone is not worth a journal entry.
_TRANSIENT = {"transient": True}

purchases = Table(
    "purchases",
    metadata,
    Column("key", Key, primary_key=True),
    Column("kind", word(Kind), nullable=False),
    Column("provider", Key, nullable=False),
    Column("request", Text, nullable=False),
    Column("catalog", Key, nullable=False, info=_TRANSIENT),
    Column("job_id", Key, nullable=False, info=_TRANSIENT),
    Column("take", Integer, nullable=False),
    Column("last_take", Integer, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("hold", word(PurchaseHold)),
    Column("given_up", Boolean, nullable=False),
    Column("detail", Text, info=_TRANSIENT),
    Column("failure", word(Failure), info=_TRANSIENT),
    Column("failures", JSON, nullable=False, info=_TRANSIENT),
    Column("state", word(State), nullable=False, info=_TRANSIENT),
    Column("due_at", Double, info=_TRANSIENT),
    Column("lease_owner", Text, info=_TRANSIENT),
    Column("lease_token", Text, info=_TRANSIENT),
    changed_at(),
    Column("product_id", Key, nullable=False, server_default="", info=_TRANSIENT),
    Column("input_key", Key),
    Column("input_take", Integer),
    Column("earmark", Money, info=_TRANSIENT),
    Column("resubmits", Integer, nullable=False, server_default="0"),
    CheckConstraint("lease_token IS NULL OR due_at IS NOT NULL", name="purchase_leases_expire"),
    partial_index("purchases_by_input", "input_key", where="input_key IS NOT NULL"),
    partial_index("purchases_earmarked", "catalog", "earmark", where="earmark > 0"),
    Index("purchases_by_product", "product_id"),
    partial_index("purchases_due", "due_at", where="due_at IS NOT NULL"),
    partial_index("purchases_leased", "provider", "catalog", where="state = 'leased'"),
)

# Requests that another purchase serves: an equivalent one, or footage that was kept.
substitutes = Table(
    "substitutes",
    metadata,
    Column("key", Key, primary_key=True),
    Column("purchase_key", Key, ForeignKey("purchases.key"), nullable=False),
    Column("is_kept", Boolean, nullable=False),
    changed_at(),
    Index("substitutes_by_purchase", "purchase_key"),
)

takes = Table(
    "takes",
    metadata,
    _purchase_key(),
    Column("number", Integer, primary_key=True),
    Column("attempt", Integer),
    Column("object_key", Text, nullable=False),
    Column("sha256", Text, nullable=False),
    Column("size", BigInteger, nullable=False),
    Column("seconds", Double, nullable=False),
    Column("width", Integer, nullable=False),
    Column("height", Integer, nullable=False),
    Column("findings", JSON, nullable=False),
    Column("stored_at", Double, nullable=False),
    Column("verdict", word(Verdict)),
    changed_at(),
    Column("input_take", Integer),
)

attempts = Table(
    "attempts",
    metadata,
    _purchase_key(),
    Column("number", Integer, primary_key=True),
    Column("take", Integer, nullable=False),
    Column("catalog", Key, nullable=False),
    Column("provider", Key, nullable=False),
    Column("model", Text, nullable=False),
    Column("request_class", Text, nullable=False),
    Column("worker", Text, nullable=False),
    Column("software_version", Text, nullable=False),
    Column("adapter_version", Text, nullable=False),
    Column("parameters", JSON, nullable=False),
    Column("request_hash", Text, nullable=False),
    Column("price", Money, nullable=False),
    Column("reserved", Money, nullable=False),
    Column("cost", Money, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("send_by", Double, nullable=False),
    Column("outcome", word(Outcome), nullable=False),
    Column("holds_slot", Boolean, nullable=False, info=_TRANSIENT),
    Column("accepted_at", Double),
    Column("polled_at", Double, info=_TRANSIENT),
    Column("finished_at", Double, info=_TRANSIENT),
    Column("render_seconds", Double, info=_TRANSIENT),
    Column("provider_request_id", Text),
    Column("provider_job_id", Key),
    Column("poll_url", Text),
    Column("http_status", Integer),
    Column("error_class", Text),
    Column("error", Text),
    Column("statuses", JSON, nullable=False, info=_TRANSIENT),
    Column("usage", JSON(none_as_null=True), info=_TRANSIENT),
    Column("is_unconfirmed", Boolean, nullable=False, server_default=false()),
    changed_at(),
    Column("input_take", Integer),
    partial_index(
        "one_live_attempt_for_each_take",
        "purchase_key",
        "take",
        unique=True,
        where=f"outcome IN {LIVE_OUTCOMES}",
    ),
    Index("attempts_by_outcome", "outcome"),
    Index("attempts_by_time", "provider", "created_at"),
    partial_index(
        "attempts_by_provider_id", "provider_job_id", where="provider_job_id IS NOT NULL"
    ),
)

# Who accepted which quote and when, and which of those takes have since lapsed.
authorizations = Table(
    "authorizations",
    metadata,
    # In order of time.
    Column("id", Key, primary_key=True),
    Column("catalog", Key, nullable=False),
    Column("actor", Text, nullable=False),
    Column("purpose", Text, nullable=False),
    Column("cost", Money),
    # JSON: each purchase's key with its version, or with null where that has lapsed.
    Column("takes", Text, nullable=False),
    changed_at(),
)

# What those rows add up to. It is kept apart so that the journal needs no row for each take.
authorized_takes = Table(
    "authorized_takes",
    metadata,
    Column("catalog", Key, primary_key=True),
    Column("purchase_key", Key, primary_key=True),
    Column("take", Integer, nullable=False),
    Column("resubmits", Integer, nullable=False),
    Column("authorization_id", Key, nullable=False),
    sqlite_with_rowid=False,
)

# Running sums for each catalog and UTC month, such as 2027-01.
totals = Table(
    "totals",
    metadata,
    Column("catalog", Key, primary_key=True),
    Column("month", Key, primary_key=True),
    Column("spent", Money, nullable=False),
    # The part of it that is spent on abandoned attempts.
    Column("written_off", Money, nullable=False),
    Column("attempts", BigInteger, nullable=False),
    Column("clips_tried", BigInteger, nullable=False),
    Column("expired_leases", BigInteger, nullable=False),
)
