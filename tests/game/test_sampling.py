"""Sampling hidden cards."""

import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak_rules import (
    Rules,
    State,
    from_dict,
    new_game,
    position,
    position_key,
    sample_state,
    strategies,
    to_dict,
    view,
)
from tests.proof.invariants import check_state


@given(strategies.states(all_options=True), st.data(), st.booleans(), st.integers())
def test_a_sample_is_a_sound_state_that_gives_the_same_view(state, data, memory, seed):
    seat = data.draw(st.sampled_from([None, *range(state.players)]))
    seen = view(state, seat, memory=memory)
    sample = sample_state(seen, random.Random(seed))
    check_state(sample)
    assert view(sample, seat, memory=memory) == seen
    assert from_dict(State, to_dict(sample)) == sample == sample_state(seen, random.Random(seed))


def chi_square(counts, cells):
    expected = counts.total() / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


@pytest.mark.untraced
def test_every_arrangement_of_the_unseen_cards_is_equally_likely():
    state = position(hands=["6C", "7C 8C", "9C"], stock="10C JC 6S", trump="S")
    rng, seen = random.Random(1), view(state, 0)
    counts = Counter(sample_state(seen, rng) for _ in range(12_000))
    # Five cards go to two, one and an ordered two: 60 ways. 98.3 is the 99.9% point for 59.
    assert chi_square(counts, 60) < 98.3


@pytest.mark.untraced
def test_without_memory_any_unseen_card_is_as_likely_in_a_hand():
    state = position(hands=["AC", "KC"], trump="S", rules=Rules(deck_size=20))
    rng, seen = random.Random(1), view(state, None, memory=False)
    counts = Counter(sample_state(seen, rng).hands[1] for _ in range(4_000))
    assert chi_square(counts, 20) < 43.8  # the 99.9% point for 19 degrees of freedom


def test_sampling_needs_a_view_and_a_generator():
    for arguments in ((new_game(), random.Random()), (view(new_game(), 0), random)):
        with pytest.raises(TypeError):
            sample_state(*arguments)


@given(strategies.states(all_options=True), st.booleans(), st.integers())
def test_a_views_key_depends_on_no_hidden_card(state, memory, seed):
    seen = view(state, 0, memory=memory)
    twin = view(sample_state(seen, random.Random(seed)), 0, memory=memory)
    assert position_key(twin) == position_key(seen) != position_key(view(state, 1, memory=memory))
