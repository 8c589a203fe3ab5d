"""Help for hosts and clients: time-outs, late moves, and following a game from one view."""
