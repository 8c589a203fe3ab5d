"""The names of cards in English and Russian, and reading them."""
