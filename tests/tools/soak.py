"""The long runs. Start them with ``nox -s soak``.

With ``--moves``, it plays fast instead: after every move it checks only the cards and the limits,
and it compares one game in SAMPLE with the reference engine.
"""

import argparse
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import attrs

from durak_rules import apply, cheat, new_game
from durak_rules._bits.cards import deck_of, mask_of
from durak_rules._bits.table import masks_on
from tests.helpers import random_move
from tests.proof.comparison import check_against_reference
from tests.proof.exhaustion import exhaust, random_rules, small_endgame
from tests.proof.invariants import cheats_in, check_move, check_state

LONGEST_GAME = 20_000  # random players can take very long with no stall limit
SAMPLE = 500
BATCH = 10_000  # games


def random_deal(seed):
    rng = random.Random(seed)
    players, deck_size = rng.randint(2, 8), rng.randrange(20, 53, 4)
    hand_size = min(rng.choice([1, 2, 4, 6, 6, 6, 9]), deck_size // players)
    rules = random_rules(rng, players, deck_size=deck_size, hand_size=hand_size)
    return new_game(players, rules, seed=seed), rng


def random_turn(state, rng):
    """A move, which is sometimes a cheat, and the function that plays it."""
    if state.rules.allow_cheating and rng.random() < 0.01 and (cheats := cheats_in(state)):
        return rng.choice(cheats), cheat
    return random_move(rng, state), apply


def summary(state, cheats):
    assert state.outcome or state.rules.stall_limit is None
    ending = str(state.outcome.ending) if state.outcome else "cut off"
    return Counter(
        {"games": 1, "moves": state.ply, "leavers": len(state.left), "cheats": cheats, ending: 1}
    )


def play_checked(seed):
    state, rng = random_deal(seed)
    cheats = 0
    while not state.outcome and state.ply < LONGEST_GAME:
        move, make = random_turn(state, rng)
        cheats += make is cheat
        # A copy of the move, so that `apply` checks it in full.
        before, state = state, make(state, attrs.evolve(move))
        check_state(state)
        check_move(before, state)
        check_against_reference(before, move, state)
    return summary(state, cheats) + Counter({"games beside the reference": 1})


def check_cards_and_limits(position, rules, deck):
    """This reads the engine's own masks, because the public members would take far longer."""
    hands, stock = position.hands, position.stock
    unbeaten, beaten, covers = masks_on(position.table)
    places = (*hands, mask_of(stock), position.discard, unbeaten, beaten, covers)
    # A card in two places would carry over in the sum, which then could not have enough bits.
    assert sum(places) == deck
    assert sum(map(int.bit_count, places)) == rules.deck_size

    attacks = len(position.table) // 2
    assert attacks <= (rules.bout_limit or attacks)
    if position.bout == 1 or (rules.first_bout_until_discard and not position.discard):
        assert attacks <= (rules.first_bout_limit or attacks)
    assert unbeaten.bit_count() <= hands[position.defender].bit_count()


def play_fast(seed):
    state, rng = random_deal(seed)
    rules = state.rules
    deck, cheats = deck_of(rules.deck_size), 0
    for _ in range(LONGEST_GAME):
        if state.outcome:
            break
        move, make = random_turn(state, rng)
        state, cheats = make(state, move), cheats + (make is cheat)
        check_cards_and_limits(state._position, rules, deck)
    return summary(state, cheats)


def play(seed, sample=1):
    try:
        return play_fast(seed) if seed % sample else play_checked(seed)
    except Exception as error:
        error.add_note(f"in game {seed}")
        raise


def play_many_moves(pool, moves):
    totals = Counter()
    while totals["moves"] < moves:
        seeds = range(totals["games"], totals["games"] + BATCH)
        totals = sum(pool.map(partial(play, sample=SAMPLE), seeds, chunksize=SAMPLE), totals)
    return totals


def exhaust_endgame(seed):
    # Each of these multiplies the states, so those endgames are a card smaller.
    leaving, cheating = seed % 10 == 1, seed % 10 == 2
    return exhaust(
        small_endgame(
            seed, count=6 - leaving - cheating, allow_leaving=leaving, allow_cheating=cheating
        )
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--endgames", type=int, default=600)
    parser.add_argument("--moves", type=int, help="play at least this many, in the fast mode")
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        if args.moves:
            print(dict(play_many_moves(pool, args.moves)))
            return
        states = sum(pool.map(exhaust_endgame, range(args.endgames)))
        print(f"{args.endgames:,} endgames exhausted: {states:,} states", flush=True)
        totals = sum(pool.map(play, range(args.games), chunksize=100), Counter())
        print(dict(totals))


if __name__ == "__main__":
    main()
