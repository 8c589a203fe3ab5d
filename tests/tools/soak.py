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

from durak_rules import (
    Challenge,
    State,
    apply,
    cheat,
    from_dict,
    new_game,
    to_dict,
    view,
    why_illegal,
)
from durak_rules._bits.cards import deck_of, mask_of
from durak_rules._bits.table import masks_on
from parts.shared.follower import Follower
from tests.helpers import replayed, rough_turn
from tests.proof.comparison import check_against_reference
from tests.proof.exhaustion import exhaust, random_rules, small_endgame
from tests.proof.invariants import check_move, check_state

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
    """A move, which is sometimes a cheat or a challenge, and the function that plays it."""
    move = rough_turn(rng, state, cheating=0.15)
    return move, cheat if state.rules.allow_cheating and why_illegal(state, move) else apply


def summary(state, played):
    """Whoever was caught had cheated, and a game that can stall has ended."""
    cheaters = [move.seat for move, make in played if make is cheat]
    assert set(state.caught) <= set(cheaters)
    assert state.outcome or state.rules.stall_limit is None
    counts = Counter(games=1, moves=state.ply, leavers=len(state.left), cheats=len(cheaters))
    counts["challenges"] = sum(type(move) is Challenge for move, _ in played)
    counts[str(state.outcome.ending) if state.outcome else "cut off"] = 1
    return counts


def play_checked(seed):
    state, rng = random_deal(seed)
    played, client = [], Follower(view(state, None))
    while not state.outcome and state.ply < LONGEST_GAME:
        move, make = turn = random_turn(state, rng)
        played.append(turn)
        # A copy of the move, so that `apply` checks it in full.
        before, state = state, make(state, attrs.evolve(move))
        check_state(state)
        check_move(before, state)
        check_against_reference(before, move, state)
        if state.rules.allow_cheating:
            for event in replayed(before, move).events_for(None):
                client.follow(event)
            assert vars(client) == vars(Follower(view(state, None)))
        if state.wrong_cards or type(move) is Challenge:
            assert from_dict(State, to_dict(state)) == state
    return summary(state, played) + Counter({"games beside the reference": 1})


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
    deck, played = deck_of(rules.deck_size), []
    for _ in range(LONGEST_GAME):
        if state.outcome:
            break
        move, make = turn = random_turn(state, rng)
        played.append(turn)
        state = make(state, move)
        assert type(move) is not Challenge or not state.wrong_cards
        check_cards_and_limits(state._position, rules, deck)
    return summary(state, played)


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
