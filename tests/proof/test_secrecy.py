"""Cards hidden from a seat change nothing that the seat can observe."""

import pickle
import random

from hypothesis import given
from hypothesis import strategies as st

from durak_rules import (
    Drew,
    State,
    default_move,
    from_dict,
    sample_state,
    strategies,
    to_dict,
    view,
    why_illegal,
)
from durak_rules.encoding import action_mask, observation
from durak_rules.svg import render
from tests.helpers import accepted_moves, deck_of, replayed
from tests.proof.invariants import cheats_in, conceivable_moves


def reshuffled(state, seat, rng, memory):
    """Permute the hidden cards in the stored state, without the help of views or sampling."""
    data = to_dict(state)
    others = [other for other in range(state.players) if other != seat]
    hidden = [code for other in others for code in data["hands"][other]] + data["stock"][:-1]
    if memory:
        hidden = [code for code in hidden if not any(code in known for known in data["known"])]
    else:
        hidden += data["discard"]
    if state.swap_open and not memory:
        # Everyone knows that the lowest trump is not in the discard pile.
        hidden = [
            code for code in hidden if code != deck_of(state.rules)[0].code[:-1] + state.trump
        ]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    for cards in (*data["hands"], data["stock"], data["discard"]):
        cards[:] = [swap.get(code, code) for code in cards]
    if not memory:
        data["known"] = [
            [code for code in hand if code == data["trump_card"]] for hand in data["hands"]
        ]
    return from_dict(State, data)


def observations(seen):
    return [
        seen,
        hash(seen),
        repr(seen),
        to_dict(seen),
        pickle.dumps(seen),
        render(seen),
        observation(seen),
        action_mask(seen),
        default_move(seen),
        seen.wrong_cards,
        seen.possible_cheats,
        sample_state(seen, random.Random(0)),
    ]


def public_events(state, move, seat):
    result = replayed(state, move)
    events = [
        (event.seat, event.count) if isinstance(event, Drew) and event.seat == seat else event
        for event in result.events_for(seat)
    ]
    return events, result.state.waiting_for


@given(strategies.states(all_options=True), st.data(), st.booleans(), st.integers())
def test_twin_states_look_the_same(state, data, memory, seed):
    check_twins(state, data.draw(st.sampled_from([*range(state.players), None])), memory, seed)


def check_twins(state, seat, memory, seed):
    twin = reshuffled(state, seat, random.Random(seed), memory)
    state = from_dict(State, to_dict(state))  # built the same way, so that pickles can be compared
    seen = view(state, seat, memory=memory)
    assert observations(seen) == observations(view(twin, seat, memory=memory))
    assert state.waiting_for == twin.waiting_for

    moves, twins_moves = ({*accepted_moves(s), *cheats_in(s)} for s in (state, twin))
    assert {move for move in moves ^ twins_moves if move.seat == seat} == set()
    for move in moves & twins_moves:
        assert public_events(state, move, seat) == public_events(twin, move, seat)
    if seat is not None:
        for at, move in enumerate(conceivable_moves(tuple(deck_of(state.rules)), seat)):
            assert why_illegal(state, move) is why_illegal(twin, move)
            if at % 7 == 0 or move in seen.legal_moves:
                assert why_illegal(seen, move) is why_illegal(state, move)
