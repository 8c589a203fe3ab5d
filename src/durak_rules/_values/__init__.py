"""The values that users hold and pass: cards, rules, moves, events. None knows a game."""
