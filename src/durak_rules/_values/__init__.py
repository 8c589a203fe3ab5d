"""The values that users hold and pass around: cards, moves, rules, events and outcomes."""
