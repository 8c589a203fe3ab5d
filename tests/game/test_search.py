"""Sampling hidden cards, and keys for transposition tables."""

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
from tests.helpers import changed, play
from tests.proof.invariants import check_state


@given(
    strategies.states(all_options=True, allow_leaving=True), st.data(), st.booleans(), st.integers()
)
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


BASE = {
    "hands": ["7S 6C 6D", "8C 8D 9C", "9D 9H 9S"],
    "table": [("7C", None), ("7D", None)],
    "trump": "S",
}


def test_the_key_ignores_what_cannot_matter():
    state = position(**BASE)
    twins = [
        position(**BASE | changes)
        for changes in ({"table": BASE["table"][::-1]}, {"bout": 1}, {"leader": 2}, {"passed": [0]})
    ]
    twins += [
        from_dict(State, changed(to_dict(state), *change))
        for change in (("ply", 9), ("idle_bouts", 1), ("known.0", ["7S"]), ("trump_card", "AS"))
    ]
    assert {position_key(twin) for twin in twins} == {position_key(state)}
    one, other = "1 defend 8C on 7C", "1 defend 8D on 7D"
    assert position_key(play(state, one, other)) == position_key(play(state, other, one))


def test_the_key_tells_apart_what_can_matter():
    show, first, free = (
        Rules(trump_show=True),
        Rules(first_bout_limit=2),
        Rules(throw_in_order="free"),
    )
    variants = [
        {},
        {"trump": "H"},
        {"taking": True},
        {"taking": True, "passed": [0]},
        {"attacker": 1},
        {"stock": "AC AS"},
        {"stock": "AD AS"},
        {"stock": "AD AS", "leader": 2},
        {"rules": show},
        {"rules": show, "trump_shown": True},
        {"rules": first, "bout": 1},
        {"rules": first, "bout": 2},
        {"rules": free},
        {"rules": free, "passed": [0]},
        {"table": [("7C", "AC"), ("7D", None)]},
        {"table": [("7C", None), ("7D", "AD")]},
    ]
    assert len({position_key(position(**BASE | changes)) for changes in variants}) == len(variants)


@given(strategies.states(all_options=True, allow_leaving=True), st.booleans(), st.integers())
def test_a_views_key_depends_on_no_hidden_card(state, memory, seed):
    seen = view(state, 0, memory=memory)
    twin = view(sample_state(seen, random.Random(seed)), 0, memory=memory)
    assert position_key(twin) == position_key(seen) != position_key(view(state, 1, memory=memory))


def test_a_views_key_ignores_what_a_states_key_ignores():
    changes = [{}, {"table": BASE["table"][::-1]}, {"bout": 1}, {"leader": 2}, {"passed": [0]}]
    assert len({position_key(view(position(**BASE | each), 1)) for each in changes}) == 1


def test_a_views_key_keeps_all_that_the_player_knows_about_the_cards():
    base = {"hands": ["7C 8C", "9C 10C", "JC"], "stock": "6D 7D AS", "trump": "S"}
    changes = [
        {},
        {"hands": ["7C JC", "9C 10C", "8C"]},
        {"hands": ["7C 8C", "9C", "10C JC"]},
        {"hands": ["7C 8C", "9C 10C", "QC"]},  # the discard pile differs
        {"stock": "6D AS 7D KS"},
        {"stock": "6D 7D KS"},
        {"known": ["", "9C", ""]},
        {"known": ["", "10C", ""]},
        {"attacker": 1},
    ]
    assert len({position_key(view(position(**base | each), 0)) for each in changes}) == len(changes)
    hidden = {"hands": ["7C 8C", "6D JC", "9C"], "stock": "10C 7D AS"}
    assert position_key(view(position(**base | hidden), 0)) == position_key(
        view(position(**base), 0)
    )
