"""The browser table: its page, and the host behind it."""
