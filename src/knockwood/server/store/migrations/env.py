"""Alembic's entry point. `migrate` hands it an open connection."""

from alembic import context

from knockwood.server.store.tables import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
with context.begin_transaction():
    context.run_migrations()
