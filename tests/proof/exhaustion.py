"""Visit every reachable state of small endgames."""

import random

from durak_rules import Rules, apply, legal_moves, position, position_key
from tests.helpers import ALL_CARDS
from tests.proof.invariants import check_generator_against_validator, check_move, check_state


def random_rules(rng, **fixed):
    def coin():
        return rng.random() < 0.5

    transfer = rng.random() < 0.8
    options = {
        "transfer": transfer,
        "trump_show": transfer and coin(),
        "first_bout_limit": rng.choice([None, 1, 2, 5]),
        "first_bout_transfer": coin(),
        "first_bout_until_discard": coin(),
        "bout_limit": rng.choice([None, 2, 3, 6, 6]),
        "throwers": rng.choice(["all", "neighbors", "attacker"]),
        "throw_in_order": rng.choice(["in_turn", "free"]),
        "throw_in_after_take": coin(),
        "multi_card": coin(),
        "allow_draw": coin(),
        "next_lead": rng.choice(["after_fool", "at_fool", "lowest_trump"]),
        "stall_limit": rng.choice([None, 1, 3, 100]),
    }
    return Rules(**options | fixed)


def small_endgame(seed, count):
    """`count` cards from only two or three ranks, so that transfers and throw-ins abound."""
    rng = random.Random(seed)
    players = 2 + seed % 3
    cards = rng.sample(ALL_CARDS[rng.choice([-8, -12]) :], count)
    stock = [cards.pop() for _ in range(rng.randint(0, min(2, count - players)))]
    return position(
        hands=[cards[seat::players] for seat in range(players)],
        stock=stock,
        trump=stock[-1].suit if stock else rng.choice("CDHS"),
        bout=rng.choice([1, 2]),
        rules=random_rules(rng, hand_size=2, stall_limit=rng.choice([None, 2, 3])),
    )


def exhaust(start):
    """Check each state and each move, and return how many states there were.

    States that differ only in counters are one. Those with equal keys must have equal futures.
    """
    cards = sorted([*start.stock, *(card for hand in start.hands for card in hand)])
    futures, seen, stack = {}, set(), [start]
    while stack:
        state = stack.pop()
        idle = state.idle_bouts if state.rules.stall_limit else 0
        identity = (
            state.hands,
            state.stock,
            state.table,
            state.attacker,
            state.defender,
            state.leader,
            state.taking,
            state.trump_shown,
            state.passed,
            state.out,
            state.outcome,
            state.bout == 1,
            idle,
        )
        if identity in seen:
            continue
        seen.add(identity)
        check_state(state)
        check_generator_against_validator(state, cards)
        children = {move: apply(state, move) for move in legal_moves(state)}
        for child in children.values():
            check_move(state, child)
        future = state.outcome, {move: position_key(child) for move, child in children.items()}
        assert futures.setdefault((position_key(state), idle), future) == future
        stack += children.values()
    return len(seen)
