"""How well the scores of hints match results: ``python -m tests.tools.calibrate [GAMES]``.

`medium` plays every seat. At random turns, the score of the move that it plays is noted, and later
compared with how the game ended for that player.
"""

import sys
from collections import defaultdict
from random import Random
from statistics import fmean

from durak_rules import apply, bots, new_game, view
from durak_rules.bots._playout import score_of

SHARE_OF_TURNS = 0.06


def predictions(number):
    state, rng, noted = new_game(2 + number % 2, seed=f"calibrate/{number}"), Random(number), []
    while (seat := state.to_move) is not None:
        seen = view(state, seat)
        move = bots.medium(seen, rng)
        if len(seen.legal_moves) > 1 and rng.random() < SHARE_OF_TURNS:
            noted.append((seat, seen.stock_size, bots.score_moves(seen, rng)[move]))
        state = apply(state, move)
    return [(stock, score, score_of(state.outcome, seat)) for seat, stock, score in noted]


def main(games=600):
    bands = defaultdict(list)
    for number in range(int(games)):
        for stock, score, result in predictions(number):
            bands[stock > 8, min(int(5 * score), 4)].append((score, result))
    for (early, _), pairs in sorted(bands.items()):
        score, result = map(fmean, zip(*pairs, strict=True))
        stage = "a stock over 8" if early else "later"
        print(f"{stage}: {len(pairs)} moves scored {score:.2f} on average, and got {result:.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
