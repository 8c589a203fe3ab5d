"""Reading moves from text."""
