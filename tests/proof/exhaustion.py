"""Visit every reachable state of small endgames."""

import random

from durak_rules import (
    Rules,
    State,
    apply,
    cheat,
    from_dict,
    legal_moves,
    position,
    position_key,
    to_dict,
)
from durak_rules._values.rules import OPTIONS
from durak_rules.strategies import _samples
from tests.helpers import ALL_CARDS, accepted_moves, leaves
from tests.proof.comparison import check_against_reference
from tests.proof.invariants import (
    cheats_in,
    check_cheat_against_reference,
    check_generator_against_validator,
    check_move,
    check_state,
)


def random_rules(rng, players, **fixed):
    """Any combination of the options that are not fixed."""
    options = {}
    fixed |= {} if players in (4, 6, 8) else {"teams": False}
    for name, option in OPTIONS.items():
        allowed = option.needs is None or options[option.needs]
        choices = [option.default, *_samples(option)] if allowed else [option.default]
        options[name] = fixed[name] if name in fixed else rng.choice(choices)
    return Rules(**options)


def small_endgame(seed, count, **fixed):
    """`count` cards of the two or three lowest ranks, so that transfers and throw-ins abound."""
    rng = random.Random(seed)
    players = fixed.pop("players", 2 + seed % 3)
    cards = rng.sample(ALL_CARDS[-20 : rng.choice([-12, -8])], count)
    stock = [cards.pop() for _ in range(rng.randint(0, min(2, count - players)))]
    return position(
        hands=[cards[seat::players] for seat in range(players)],
        stock=stock,
        trump=stock[-1].suit if stock else rng.choice("CDHS"),
        bout=rng.choice([1, 2]),
        rules=random_rules(
            rng, players, deck_size=20, hand_size=2, stall_limit=rng.choice([None, 2, 3]), **fixed
        ),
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
            state.swap_open,
            state.out,
            state.left,
            state.caught,
            state._position.laid_by,
            state.outcome,
            state.bout == 1,
            idle,
        )
        if identity in seen:
            continue
        seen.add(identity)
        check_state(state)
        if state.left or state.rules.allow_cheating:
            assert from_dict(State, to_dict(state)) == state
        check_generator_against_validator(state, cards)
        children = {move: apply(state, move) for move in accepted_moves(state)}
        children |= {move: cheat(state, move) for move in cheats_in(state)}
        if state.rules.allow_cheating:
            check_cheat_against_reference(state, cards)
        for move, child in children.items():
            check_against_reference(state, move, child)
            check_move(state, child)
        listed = legal_moves(state) + leaves(state)
        future = state.outcome, {move: position_key(children[move]) for move in listed}
        assert futures.setdefault((position_key(state), idle), future) == future
        stack += children.values()
    return len(seen)
