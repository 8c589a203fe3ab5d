"""The exact reader of moves. It is part of the stored format, so it learns no synonyms."""
