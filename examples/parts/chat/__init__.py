"""A game in a chat, with no code for any one platform."""
