"""Brings a ledger's tables up to this release."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import func, inspect, select
from sqlalchemy.schema import CreateSchema

from video_queue.ledger.db.transaction import Transaction
from video_queue.model.errors import UserError

_MIGRATION_LOCK = 0x7671_6C65_6467_6572


def upgrade(tx: Transaction, schema: str) -> None:
    if tx.on_postgres:
        tx.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        # Asked first, because even IF NOT EXISTS needs the right to create schemas.
        if not inspect(tx.connection).has_schema(schema):
            tx.execute(CreateSchema(schema))
    config = Config(attributes={"connection": tx.connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError:
        raise UserError(
            "This ledger was written by a newer release. Upgrade video-queue to open it."
        ) from None
