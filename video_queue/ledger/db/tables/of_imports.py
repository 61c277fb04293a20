"""Catalogs, their imports and products, and the inbox."""

from sqlalchemy import (
    JSON,
    Boolean,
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
from video_queue.ledger.db.tables.base import changed_at, metadata
from video_queue.model.catalog.copy import Task
from video_queue.model.catalog.identities import PriceFact
from video_queue.model.catalog.imports import ImportStatus

catalogs = Table(
    "catalogs",
    metadata,
    Column("name", Key, primary_key=True),
    Column("last_import", Integer, nullable=False, default=0),
    Column("loading_import", Integer, nullable=False, default=0),
    Column("current_import", Integer, nullable=False, default=0),
    Column("swept_import", Integer, nullable=False, default=0),
    Column("policy", Text, nullable=False, default="{}"),
    Column("needs_upgrade", Boolean, nullable=False, server_default=false()),
    Column("withheld", Text),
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
    Column("allowance", Money),
)

# The import that each catalog last put in force. Being journaled, it outlives a restore.
activations = Table(
    "activations",
    metadata,
    Column("catalog", Key, primary_key=True),
    Column("number", Integer, nullable=False),
    changed_at(),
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

identities = Table(
    "identities",
    metadata,
    Column("catalog", Key, primary_key=True),
    Column("product_id", Key, primary_key=True),
    # JSON: the other fields of `Identity`, in order.
    Column("marks", Text, nullable=False),
    changed_at(),
)

local_prices = Table(
    "local_prices",
    metadata,
    Column("catalog", Key, primary_key=True),
    Column("fact", word(PriceFact), primary_key=True),
    Column("offer_id", Key, primary_key=True),
    Column("locale", Key, primary_key=True),
    Column("amount", Text, nullable=False),
    Column("base_amount", Text, nullable=False),
    changed_at(),
)

copy_edits = Table(
    "copy_edits",
    metadata,
    Column("catalog", Key, primary_key=True),
    Column("product_id", Key, primary_key=True),
    # The edit holds while the source text has this hash.
    Column("source_sha256", Key, primary_key=True),
    Column("text", Text, nullable=False),
    changed_at(),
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
    changed_at(),
    Index("copy_strings_by_purchase", "catalog", "purchase_key"),
    Index("copy_strings_by_change", "catalog", "changed_at"),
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
