"""States, views and records, and the public functions that play a move on them."""
