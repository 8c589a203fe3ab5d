"""The exact reader of moves. It is part of the stored format, so it must not learn new words."""
