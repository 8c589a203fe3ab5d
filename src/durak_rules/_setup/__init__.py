"""Starting a game from a deal or from given cards, and checking a position."""
