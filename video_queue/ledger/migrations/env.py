"""Alembic's entry point. It runs inside the transaction that `upgrade` holds."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
