"""Action numbers and observations."""

import ctypes
from array import array

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak_rules import (
    Card,
    Leave,
    Rules,
    SetupError,
    SwapTrump,
    new_game,
    parse_move,
    position,
    resign,
    strategies,
    view,
)
from durak_rules.encoding import (
    action_count,
    action_mask,
    from_action,
    legal_actions,
    observation,
    observation_layout,
    observation_size,
    to_action,
    write_action_mask,
    write_observation,
)
from tests.helpers import codes, deck_of, play


def test_numbers_and_moves_are_one_to_one():
    count = action_count(Rules(deck_size=52, trump_swap=True, allow_leaving=True))
    assert [to_action(from_action(number, 3)) for number in range(count)] == list(range(count))
    assert from_action(0, 3) == parse_move("3 take")


@given(strategies.states(all_options=True))
def test_the_mask_is_the_legal_moves_and_the_observation_fits_its_layout(state):
    for seat in (None, *range(state.players)):
        seen = view(state, seat)
        mask, values = action_mask(seen), observation(seen)
        assert len(mask) == action_count(state.rules)
        assert {from_action(n, seat) for n, legal in enumerate(mask) if legal} == set(
            seen.legal_moves
        )
        assert len(values) == observation_size(state.rules, state.players)
        assert all(type(value) is float and 0 <= value <= 1 for value in values)


def test_each_part_holds_what_its_name_says_counting_from_the_seat():
    start = position(
        hands=["7C 7D 6H", "8C 9D 10D", "7H KD KH AH"],
        stock="AC 6S",
        trump="S",
        rules=Rules(hand_size=2),
    )
    state = play(start, "0 attack 6H", "1 take", "0 pass", "2 pass", "2 attack 7H", "0 transfer 7C")
    state = play(state, "1 defend 8C on 7C", "1 take", "0 pass")
    values = observation(view(state, 2))
    parts = {name: values[where] for name, where in observation_layout(state.rules, 3).items()}
    known = parts.pop("known")
    planes = {name: parts.pop(name) for name in list(parts)[:7]} | {"known": known[72:]}
    assert not any(known[:72])
    assert {
        name: codes(c for c, on in zip(deck_of(state.rules), plane, strict=True) if on)
        for name, plane in planes.items()
    } == {
        "hand": "KD KH AH",
        "unbeaten": "7H",
        "beaten": "7C",
        "covers": "8C",
        "discard": codes(state.discard),
        "unseen": "7D 9D 10D AC",
        "trump_card": "6S",
        "known": "6H",
    }
    assert parts == {
        "trump": [0, 0, 0, 1],
        "hand_sizes": [3 / 36, 1 / 36, 3 / 36],
        "attacker": [0, 1, 0],
        "defender": [0, 0, 1],
        "leader": [1, 0, 0],
        "waiting_for": [1, 0, 0],
        "passed": [0, 1, 0],
        "out": [0, 0, 0],
        "fool": [0, 0, 0],
        "stock_size": [2 / 36],
        "discard_size": [24 / 36],
        "room": [2 / 36],
        "taking": [1],
        "trump_shown": [0],
        "first_bout": [0],
        "idle_bouts": [0.01],
        "over": [0],
        "spectator": [0],
        "memory": [1],
        "rules": [1, 0, 1, 1, 0, 6 / 36, 1, 0, 0, 0, 1, 1, 1, 2 / 36, 0.01],
    }
    assert observation(view(resign(state, 0), 2))[observation_layout(state.rules, 3)["fool"]] == [
        0,
        1,
        0,
    ]


def test_every_option_that_bears_on_the_game_shows_in_the_observation():
    others = {
        "first_bout_limit": 5,
        "bout_limit": None,
        "throwers": "attacker",
        "throw_in_order": "free",
        "deck_size": 24,
        "hand_size": 5,
        "stall_limit": None,
    }

    def options_part(rules):
        return observation(view(new_game(4, rules), 0))[
            observation_layout(rules, 4)["rules"].start :
        ]

    for option in attrs.fields(Rules):
        if option.name not in ("next_lead", "allow_cheating"):
            base = Rules(teams=option.name == "partner_stands_in")
            rules = attrs.evolve(base, **{option.name: others.get(option.name, not option.default)})
            assert options_part(rules) != options_part(base), option.name


@pytest.mark.parametrize(
    "call",
    [
        lambda: from_action(-1, 0),
        lambda: from_action(2821, 0),
        lambda: from_action(0, 8),
        lambda: to_action(parse_move("0 attack 7S 8S")),
        lambda: to_action(parse_move("0 defend 7S on 8S")),
        lambda: observation_size(Rules(), 1),
    ],
)
def test_what_has_no_number(call):
    with pytest.raises(SetupError):
        call()


@pytest.mark.parametrize("function", [observation, action_mask])
def test_a_state_cannot_be_encoded_since_it_would_leak(function):
    with pytest.raises(TypeError, match="View"):
        function(new_game())


def test_the_swaps_follow_the_largest_decks_numbers():
    assert from_action(2784, 0) == SwapTrump(0, Card.parse("10C"))
    for size, last in ((20, "10S"), (36, "6S"), (52, "2S")):
        count = action_count(Rules(deck_size=size, trump_swap=True))
        assert from_action(count - 1, 0) == SwapTrump(0, Card.parse(last))


def test_later_options_add_their_parts_at_the_end():
    rules = Rules(teams=True, epaulettes=True, throwers="nobody")
    old, new = observation_layout(Rules(), 4), observation_layout(rules, 4)
    assert list(new.items())[: len(old)] == list(old.items())
    over = play(
        position(hands=["6H", "8D", "", "9D"], trump="S", rules=rules), "0 attack 6H", "1 take"
    )
    values = observation(view(over, 1))
    assert {name: values[new[name]] for name in new.keys() - old.keys()} == {
        "losers": [1, 0, 1, 0],
        "epaulettes": [0, 0, 1, 0],
        "swap_open": [0],
        "house_rules": [1, 1, 0, 0, 0, 0, 1, 1, 0],
    }


def test_a_leave_is_the_last_action_and_is_counted_only_under_its_option():
    assert (to_action(Leave(3)), from_action(2820, 3)) == (2820, Leave(3))
    assert action_count(Rules(deck_size=52, trump_swap=True)) == 2820
    rules = Rules(deck_size=20, allow_leaving=True)
    assert action_count(rules) == 2821
    state = play(new_game(3, rules, seed=1, leader=0), "2 leave")
    assert 2820 not in legal_actions(view(state, 0))
    assert not any(action_mask(view(state, 1)))


@pytest.mark.parametrize("trump_swap", [False, True])
def test_who_has_left_is_the_last_part_and_counts_from_the_seat(trump_swap):
    without, rules = (Rules(trump_swap=trump_swap, allow_leaving=on) for on in (False, True))
    size = observation_size(without, 4)
    assert "left" not in observation_layout(without, 4)
    assert observation_layout(rules, 4) == observation_layout(without, 4) | {
        "left": slice(size, size + 4)
    }
    deal = new_game(4, rules, seed=1)
    assert observation(view(deal, 1)) == [
        *observation(view(new_game(4, without, seed=1), 1)),
        0,
        0,
        0,
        0,
    ]
    assert observation(view(play(deal, "3 leave", "0 leave"), 1))[size:] == [0, 0, 1, 1]


@given(strategies.states(all_options=True), st.booleans())
def test_buffers_get_what_the_lists_hold(state, memory):
    seen = view(state, state.to_move, memory=memory)
    values, mask = array("f", observation(seen)), action_mask(seen)
    row, flags = array("f", [9] * len(values)), bytearray(b"\x09" * len(mask))
    write_observation(seen, row)
    write_action_mask(seen, flags)
    assert (row, list(flags)) == (values, mask)
    assert legal_actions(seen) == [number for number, legal in enumerate(mask) if legal]


def test_a_buffer_may_have_strides_or_name_its_byte_order():
    seen = view(new_game(seed=7), 1)
    batch, floats = array("f", [9] * 2 * 369), (ctypes.c_float * 369)()
    write_observation(seen, memoryview(batch)[::2])
    write_observation(seen, floats)
    assert batch[::2] == array("f", floats) == array("f", observation(seen))
    assert set(batch[1::2]) == {9}


@pytest.mark.parametrize(
    ("write", "out", "error"),
    [
        (write_observation, [9.0] * 369, TypeError),
        (write_observation, array("d", [9] * 369), TypeError),
        (write_observation, bytearray(4 * 369), TypeError),
        (write_observation, array("f", [9] * 370), SetupError),
        (write_action_mask, bytes(1424), TypeError),
        (write_action_mask, array("h", [9] * 1424), TypeError),
        (write_action_mask, bytearray(1423), SetupError),
    ],
    ids=lambda value: type(value).__name__,
)
def test_any_other_buffer_is_refused_untouched(write, out, error):
    before = list(out)
    with pytest.raises(error, match=r"^out must"):
        write(view(new_game(seed=7), 1), out)
    assert list(out) == before


def test_a_refused_buffer_can_be_resized_at_once():
    seen, mask = view(new_game(seed=7), 1), bytearray(3)
    with pytest.raises(SetupError) as caught:  # which keeps the traceback's frames alive
        write_action_mask(seen, mask)
    mask += bytes(action_count(seen.rules) - 3)
    write_action_mask(seen, mask)
    assert (list(mask), caught.type) == (action_mask(seen), SetupError)


def test_a_strided_buffer_is_written_whatever_the_prefix_of_its_format():
    seen = view(new_game(seed=7), 1)
    expected = list(array("f", observation(seen)))
    floats = (ctypes.c_float * (2 * len(expected)))()
    assert memoryview(floats).format != "f"
    write_observation(seen, memoryview(floats)[::2])
    assert (floats[::2], any(floats[1::2])) == (expected, False)
