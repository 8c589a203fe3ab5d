"""The long runs. Start them with ``nox -s soak``."""

import argparse
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import attrs

from durak_rules import apply, legal_moves, new_game
from tests.helpers import random_move
from tests.proof.exhaustion import exhaust, random_rules, small_endgame
from tests.proof.invariants import check_move, check_state

LONGEST_GAME = 20_000  # random players can take very long with no stall limit


def play_checked(seed):
    rng = random.Random(seed)
    players, deck_size = rng.randint(2, 8), rng.randrange(20, 53, 4)
    hand_size = min(rng.choice([1, 2, 4, 6, 6, 6, 9]), deck_size // players)
    state = new_game(
        players, random_rules(rng, players, deck_size=deck_size, hand_size=hand_size), seed=seed
    )
    try:
        while (moves := legal_moves(state)) and state.ply < LONGEST_GAME:
            # A copy of the move, so that `apply` checks it in full.
            before, state = state, apply(state, attrs.evolve(random_move(rng, moves)))
            check_state(state)
            check_move(before, state)
    except Exception as error:
        error.add_note(f"in game {seed}, at {state}")
        raise
    assert state.outcome or state.rules.stall_limit is None, seed
    ending = str(state.outcome.ending) if state.outcome else "cut off"
    return Counter({"moves": state.ply, "leavers": len(state.left), ending: 1})


def exhaust_endgame(seed):
    leaving = seed % 10 == 1  # it multiplies the states, so those endgames are a card smaller
    return exhaust(small_endgame(seed, count=6 - leaving, allow_leaving=leaving))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--endgames", type=int, default=600)
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        states = sum(pool.map(exhaust_endgame, range(args.endgames)))
        print(f"{args.endgames:,} endgames exhausted: {states:,} states", flush=True)
        totals = sum(pool.map(play_checked, range(args.games), chunksize=100), Counter())
        print(f"{args.games:,} games: {dict(totals)}")


if __name__ == "__main__":
    main()
