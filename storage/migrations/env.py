"""Alembic's entry point. `storage.formats.migrate` supplies the connection and its transaction."""

from alembic import context

from storage.tables import every_table

context.configure(
    context.config.attributes["connection"], target_metadata=every_table(), render_as_batch=True
)
context.run_migrations()
