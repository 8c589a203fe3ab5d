"""States, views and records, and the public functions that put the engine to work on them."""
