"""Parts that are not tied to one program."""
