"""The schema as it is today. The migrations must add up to it."""

from typing import Any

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
    MetaData,
    Table,
    Text,
    false,
    text,
)

from video_queue.ledger.db.columns import Key, Money, Serial, word
from video_queue.model.copy import Task
from video_queue.model.decisions import Decision
from video_queue.model.imports import ImportStatus
from video_queue.model.purchases import Kind, Outcome, Verdict
from video_queue.model.states import Failure, JobHold, Pause, PurchaseHold, Queue, Reason, State
from video_queue.model.stops import StopKind

REVISION = "0003"
LIVE_OUTCOMES = ("sending", "unknown", "accepted", "succeeded")
# The jobs in each list of the review page. One that is rejected may be waiting for its retake.
REVIEW_LISTS = {
    "review": "state = 'review'",
    "attention": "state = 'needs_attention'",
    "approved": "state = 'complete'",
    "rejected": "reason = 'rejected' OR (video_key IS NOT NULL AND state NOT IN "
    "('review', 'complete', 'needs_attention', 'cancelled'))",
    "stopped": "reason IN ('cancelled', 'given_up', 'paused')",
}


def _partial(name: str, *columns: Any, where: str, unique: bool = False) -> Index:
    clause = text(where)
    return Index(name, *columns, unique=unique, sqlite_where=clause, postgresql_where=clause)


def _listing(name: str, *leading: str, wanted_only: bool = True) -> Index:
    """In the list's order, and with the columns that the page filters by.

    A new price retires every video, and the page must not wade through those.
    """
    where = f"({REVIEW_LISTS[name]})" + " AND wanted_until IS NULL" * wanted_only
    columns = ("catalog", *leading, "entered_at", "pk", "variant", "locale", "aspect_ratio")
    return _partial(f"jobs_listed_{name}", *columns, where=where)


def _changed_at() -> Column[float]:
    """Marks a table whose rows go to the journal, and orders the versions of a row."""
    return Column("changed_at", Double, nullable=False, server_default="0")


def _purchase_key() -> Column[str]:
    return Column("purchase_key", Key, ForeignKey("purchases.key"), primary_key=True)


# A change to such a column alone is not worth a journal entry.
_TRANSIENT = {"transient": True}

metadata = MetaData()

catalogs = Table(
    "catalogs",
    metadata,
    Column("name", Key, primary_key=True),
    Column("last_import", Integer, nullable=False, default=0),
    Column("loading_import", Integer, nullable=False, default=0),
    Column("current_import", Integer, nullable=False, default=0),
    Column("swept_import", Integer, nullable=False, default=0),
    Column("policy", Text, nullable=False, default="{}"),
)

imports = Table(
    "imports",
    metadata,
    Column("catalog", Key, ForeignKey("catalogs.name"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("previous", Integer),
    Column("file_name", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("csv_sha256", Text, nullable=False),
    Column("plan_sha256", Text, nullable=False),
    Column("identity", Text, nullable=False),
    Column("sample", Integer),
    Column("arrived_at", Double, nullable=False),
    Column("status", word(ImportStatus), nullable=False),
    Column("detail", Text),
    Column("confirmed", Boolean, nullable=False),
    Column("summary", JSON, nullable=False),
    Column("brand", JSON, nullable=False),
    Column("sample_products", JSON, nullable=False),
    Column("unattended", Boolean, nullable=False),
    Column("outcome", Text),
    Column("reader", Integer),
    Column("has_snapshot", Boolean, nullable=False),
    Column("prices_change_at", Double),
    Column("lacks_images", Boolean, nullable=False),
    Column("has_local_images", Boolean, nullable=False),
)

# The import that each catalog last put in force. Being journaled, it outlives a restore.
activations = Table(
    "activations",
    metadata,
    Column("catalog", Key, primary_key=True),
    Column("number", Integer, nullable=False),
    _changed_at(),
)

products = Table(
    "products",
    metadata,
    Column("catalog", Key, primary_key=True),
    Column("product_id", Key, primary_key=True),
    Column("fingerprint", Text),
    Column("name", Text),
    Column("offer_ids", Text, nullable=False),
)

copy_edits = Table(
    "copy_edits",
    metadata,
    Column("catalog", Key, primary_key=True),
    Column("product_id", Key, primary_key=True),
    # The edit holds while the source text has this hash.
    Column("source_sha256", Key, primary_key=True),
    Column("text", Text, nullable=False),
    _changed_at(),
)

copy_strings = Table(
    "copy_strings",
    metadata,
    Column("id", Key, primary_key=True),
    Column("catalog", Key, nullable=False),
    Column("product_id", Key, nullable=False),
    Column("field", Text, nullable=False),
    Column("locale", Text, nullable=False),
    Column("task", word(Task), nullable=False),
    Column("source", Text, nullable=False),
    Column("brief", Text, nullable=False),
    Column("max_length", Integer, nullable=False),
    Column("keep", JSON, nullable=False),
    Column("text", Text),
    Column("problem", Text),
    Column("purchase_key", Key),
    Column("retakes", Integer, nullable=False),
    Column("is_corrected", Boolean, nullable=False),
    Column("is_approved", Boolean, nullable=False),
    _changed_at(),
    Index("copy_strings_by_purchase", "catalog", "purchase_key"),
)

images = Table(
    "images",
    metadata,
    # A hash, because the URL may be signed.
    Column("url_sha256", Key, primary_key=True),
    Column("sha256", Text, nullable=False),
    Column("etag", Text),
    Column("last_modified", Text),
    Column("checked_at", Double, nullable=False),
    Column("shape", Double),
)

jobs = Table(
    "jobs",
    metadata,
    Column("pk", Serial, primary_key=True),
    Column("id", Key, nullable=False),
    Column("catalog", Key, nullable=False),
    Column("product_id", Key, nullable=False),
    Column("template_version", Text, nullable=False),
    Column("variant", Text, nullable=False),
    Column("locale", Text, nullable=False),
    Column("aspect_ratio", Text, nullable=False),
    Column("provider", Key, nullable=False),
    Column("priority", BigInteger, nullable=False),
    # The same for all of a product's jobs, whichever import made them, so they are bought together.
    Column("turn", BigInteger, nullable=False),
    Column("clip_key", Key),
    Column("request", Text),
    Column("overlay", Text),
    Column("wanted_from", Integer, nullable=False),
    Column("wanted_until", Integer),
    Column("hold", word(JobHold)),
    Column("hold_detail", Text),
    Column("state", word(State), nullable=False),
    Column("reason", word(Reason)),
    Column("detail", Text),
    Column("entered_at", Double, nullable=False),
    Column("queue", word(Queue)),
    Column("due_at", Double),
    Column("lease_owner", Text),
    Column("lease_token", Text),
    Column("take", Integer),
    Column("video_key", Text),
    Column("video_sha256", Text),
    Column("video_size", BigInteger),
    Column("failures", Integer, nullable=False, server_default="0"),
    Column("still_key", Key),
    Column("speech_key", Key),
    Column("speech_take", Integer),
    Column("copy", Text),
    CheckConstraint("lease_token IS NULL OR due_at IS NOT NULL", name="leases_expire"),
    CheckConstraint(
        "video_key IS NOT NULL OR (state <> 'complete' AND (state <> 'review' OR reason NOTNULL))",
        name="finished_jobs_have_a_video",
    ),
    # A sample may want the very job that the live catalog does.
    Index("jobs_by_id", "id", "catalog", unique=True),
    Index("jobs_by_clip", "clip_key"),
    _partial("jobs_by_still", "still_key", where="still_key IS NOT NULL"),
    _partial("jobs_by_speech", "speech_key", where="speech_key IS NOT NULL"),
    Index("jobs_by_product", "catalog", "product_id"),
    Index("jobs_by_state", "catalog", "state", "entered_at"),
    _listing("review", "state"),
    _listing("attention", "state", wanted_only=False),
    _listing("approved", "state"),
    _listing("rejected"),
    _listing("stopped"),
    _partial("jobs_due", "queue", "due_at", "pk", where="due_at IS NOT NULL"),
    _partial(
        "jobs_to_buy",
        "catalog",
        "provider",
        text("priority DESC"),
        "turn",
        "pk",
        where="queue = 'buy'",
    ),
)

# The imports that wanted a job before it was dropped and came back.
earlier_spans = Table(
    "earlier_spans",
    metadata,
    Column("job", BigInteger, primary_key=True),
    Column("wanted_from", Integer, primary_key=True),
    Column("wanted_until", Integer, nullable=False),
)

stops = Table(
    "stops",
    metadata,
    Column("id", Key, primary_key=True),
    Column("kind", word(StopKind), nullable=False),
    Column("selected", Boolean, nullable=False),
    Column("catalog", Key),
    Column("provider", Key),
    Column("product_id", Key),
    Column("template_version", Text),
    Column("variant", Text),
    Column("locale", Text),
    Column("aspect_ratio", Text),
    Column("clip_key", Key),
    Column("note", Text),
    Column("actor", Text, nullable=False),
    Column("lifted", Boolean, nullable=False),
    _changed_at(),
    Index("stops_by_product", "product_id"),
    Index("stops_by_form", "lifted", "selected", "catalog", "kind"),
)

# Jobs whose shown state has yet to follow a change to a purchase or a stop.
refreshes = Table(
    "refreshes",
    metadata,
    Column("id", Key, primary_key=True),
    # The jobs that have these values in these columns.
    Column("jobs", JSON, nullable=False),
)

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
    _changed_at(),
    Column("product_id", Key, nullable=False, server_default="", info=_TRANSIENT),
    Column("input_key", Key),
    Column("input_take", Integer),
    Column("earmark", Money, info=_TRANSIENT),
    CheckConstraint("lease_token IS NULL OR due_at IS NOT NULL", name="purchase_leases_expire"),
    _partial("purchases_by_input", "input_key", where="input_key IS NOT NULL"),
    _partial("purchases_earmarked", "catalog", "earmark", where="earmark > 0"),
    Index("purchases_by_product", "product_id"),
    _partial("purchases_due", "due_at", where="due_at IS NOT NULL"),
    _partial("purchases_leased", "provider", "catalog", where="state = 'leased'"),
)

# Requests that another purchase serves: an equivalent one, or footage that was kept.
substitutes = Table(
    "substitutes",
    metadata,
    Column("key", Key, primary_key=True),
    Column("purchase_key", Key, ForeignKey("purchases.key"), nullable=False),
    Column("is_kept", Boolean, nullable=False),
    _changed_at(),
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
    _changed_at(),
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
    _changed_at(),
    Column("input_take", Integer),
    _partial(
        "one_live_attempt_for_each_take",
        "purchase_key",
        "take",
        unique=True,
        where=f"outcome IN {LIVE_OUTCOMES}",
    ),
    Index("attempts_by_outcome", "outcome"),
    Index("attempts_by_time", "provider", "created_at"),
    _partial("attempts_by_provider_id", "provider_job_id", where="provider_job_id IS NOT NULL"),
)

# Moves and decisions. A row with no job or purchase is about a provider, a stop or an import.
history = Table(
    "history",
    metadata,
    Column("pk", Serial, primary_key=True),
    Column("job", BigInteger),
    Column("at", Double, nullable=False),
    Column("actor", Text, nullable=False),
    Column("from_state", word(State)),
    Column("to_state", word(State)),
    Column("note", Text),
    Column("purchase_key", Key),
    Index("history_by_job", "job"),
    _partial("history_by_purchase", "purchase_key", where="purchase_key IS NOT NULL"),
)

# The latest decisions on the review page.
review_actions = Table(
    "review_actions",
    metadata,
    Column("pk", Serial, primary_key=True),
    Column("catalog", Key, nullable=False),
    Column("at", Double, nullable=False),
    Column("decision", word(Decision), nullable=False),
    Column("subject", Text, nullable=False),
    Column("job", BigInteger),
    Column("can_undo", Boolean, nullable=False),
    Column("undo", JSON, nullable=False),
)

providers = Table(
    "providers",
    metadata,
    Column("name", Key, primary_key=True),
    Column("pause", word(Pause)),
    Column("detail", Text),
    # When to see whether the cause has gone. Null: only a person lifts the pause.
    Column("probe_at", Double),
    # Pauses and failed probes since the last accepted submit.
    Column("failures", Integer, nullable=False, default=0),
    Column("unknown_run", Integer, nullable=False, default=0),
    # How many submits may await their reply at once.
    Column("submit_window", Integer, nullable=False, server_default="2"),
)

uploads = Table(
    "uploads",
    metadata,
    Column("still", Key, primary_key=True),
    Column("url", Text, nullable=False),
    Column("usable_until", Double, nullable=False),
)

workers = Table(
    "workers",
    metadata,
    Column("name", Key, primary_key=True),
    # Set if it works on one catalog only.
    Column("catalog", Key),
    Column("alive_until", Double, nullable=False),
)

# Heartbeats of Dagster's runs, whose own status outlives a power cut.
runs = Table(
    "runs",
    metadata,
    Column("id", Key, primary_key=True),
    # The import that it is busy with.
    Column("import_key", Text),
    Column("alive_until", Double, nullable=False),
)

# What was last seen of each file in the inbox, and what became of it.
inbox_entries = Table(
    "inbox_entries",
    metadata,
    Column("key", Key, primary_key=True),
    Column("version", Text, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("handled_at", Double),
    Column("sha256", Text),
    Column("arrived_at", Double),
    Column("refusal", Text),
)

# Running counts of jobs, so that no question about the queue has to read all of it.
# Keyed by span, they switch to a new import in the same instant as the jobs do.
job_counts = Table(
    "job_counts",
    metadata,
    Column("catalog", Key, primary_key=True),
    Column("provider", Key, primary_key=True),
    Column("state", word(State), primary_key=True),
    Column("wanted_from", Integer, primary_key=True),
    # 0 while the span is open.
    Column("wanted_until", Integer, primary_key=True),
    Column("jobs", BigInteger, nullable=False),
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

# One row: the number of the journal's last segment that this ledger holds.
journal = Table(
    "journal",
    metadata,
    Column("pk", Integer, primary_key=True),
    Column("position", BigInteger, nullable=False),
    # False until all that the ledger held before has been queued for the journal.
    Column("seeded", Boolean, nullable=False),
)

# Committed changes that have yet to reach the journal, a row for each transaction.
journal_outbox = Table(
    "journal_outbox",
    metadata,
    Column("pk", Serial, primary_key=True),
    # Random, so that it names the same batch in a restored or a new ledger.
    Column("id", Key, nullable=False),
    Column("entries", Text, nullable=False),
)
