"""Swapping the lowest trump for the turned-up card."""

from collections import Counter
from random import Random

import attrs
import pytest

from durak_rules import (
    Card,
    NotationError,
    Reason,
    Rules,
    SetupError,
    default_move,
    format_move,
    parse_move,
    position,
    position_key,
    resign,
    sample_state,
    view,
)
from tests.helpers import codes, hands, listed, play, refused

SWAP = Rules(trump_swap=True, hand_size=2)
START = {
    "hands": ["6S 7C 7D", "8C 9C 9D", "7H 8H"],
    "stock": "AD KD AS",
    "trump": "S",
    "rules": SWAP,
}


def test_the_lowest_trump_becomes_the_turned_up_card_and_the_card_taken_is_known():
    start = position(**START)
    assert (start.swap_open, listed(start)[0]) == (True, "0 swap 6S")
    state = play(start, "0 swap 6S")
    assert (hands(state)[0], codes(state.stock)) == ("7C 7D AS", "AD KD 6S")
    assert (state.trump_card.code, codes(state.known[0]), state.swap_open) == ("6S", "AS", False)
    assert (state.waiting_for, state.ply, state.bout) == ((0,), 1, start.bout)


def test_the_swapped_trump_is_known_once_it_is_drawn():
    start = position(hands=["6S", "8C 9C"], stock="AS", trump="S", rules=SWAP)
    assert codes(play(start, "0 swap 6S", "0 attack AS", "1 take").known[0]) == "6S"


def test_a_swap_leaves_the_passes_and_the_turn_as_they_are():
    hands = ["7D", "6S 9C", "7H 8H"]
    start = position(**START | {"hands": hands}, table=[("7C", "8C")])
    before = play(start, "0 pass", "2 attack 7H")
    after = play(before, "1 swap 6S")
    assert (after.passed, after.waiting_for, after.table) == ((0,), (1,), before.table)
    assert after.ply == 3


def test_only_a_seat_that_is_waited_for_may_swap():
    free = position(**START | {"rules": attrs.evolve(SWAP, throw_in_order="free")})
    state = play(free, "0 attack 7C")
    assert listed(state, 0) == ["0 attack 7D"]
    assert refused(state, "0 swap 6S") is Reason.NOT_YOUR_TURN
    assert listed(play(state, "1 take")) == [
        "0 swap 6S",
        "0 attack 7D",
        "0 pass",
        "2 attack 7H",
        "2 pass",
    ]


def test_the_right_is_lost_once_that_trump_has_lain_on_the_table():
    led = play(position(**START), "0 attack 6S")
    picked_up = play(led, "1 take", "0 pass", "2 pass", "2 attack 7H", "0 take", "2 pass", "1 pass")
    assert (led.swap_open, picked_up.swap_open, picked_up.waiting_for) == (False, False, (1,))
    assert refused(picked_up, "1 swap 6S") is Reason.SWAP_CLOSED
    cover = position(**START | {"hands": ["7D", "6S 9C"]}, table=[("7C", None)])
    assert not play(cover, "1 defend 6S on 7C").swap_open


def test_the_right_ends_with_the_stock_and_not_before():
    for stock, stays in (("AS", False), ("AD AS", True)):
        start = position(hands=["6S 7C", "8D 9D"], stock=stock, trump="S", rules=SWAP)
        assert play(start, "0 attack 7C", "1 take", "0 pass").swap_open is stays


def test_each_refusal_of_a_swap_has_its_reason():
    assert refused(position(**START | {"rules": Rules()}), "0 swap 6S") is Reason.TRUMP_SWAP_OFF
    assert refused(position(**START), "0 swap 7C") is Reason.NOT_THE_LOWEST_TRUMP
    assert listed(position(**START, attacker=1))[0] == "1 attack 8C"
    assert refused(position(**START, attacker=1), "1 swap 6S") is Reason.CARD_NOT_HELD
    assert refused(position(**START, swap_open=False), "0 swap 6S") is Reason.SWAP_CLOSED
    assert refused(position(**START), "5 swap 6S") is Reason.NO_SUCH_SEAT
    assert refused(resign(position(**START), 1), "0 swap 6S") is Reason.GAME_OVER


@pytest.mark.parametrize(
    ("changes", "can_be"),
    [
        ({"hands": ["7C", "8C"], "stock": "AD 6S AS"}, True),
        ({"hands": ["7C", "8C"], "stock": "AD 6S"}, False),
        ({"hands": ["7C", "8C"]}, False),
        ({"stock": ""}, False),
        ({"rules": Rules()}, False),
    ],
)
def test_a_built_position_has_the_right_wherever_it_can(changes, can_be):
    assert position(**START | changes).swap_open is can_be
    if not can_be:
        with pytest.raises(SetupError, match="a swap needs"):
            position(**START | changes, swap_open=True)


def test_a_swap_is_read_unless_the_rules_lack_it():
    assert format_move(parse_move("1 меняю 6ч", rules=SWAP)) == "1 swap 6H"
    assert format_move(parse_move("1 swap 6H")) == "1 swap 6H"
    with pytest.raises(NotationError, match="trump_swap"):
        parse_move("1 swap 6H", rules=Rules())


def test_the_clock_never_swaps_and_the_key_tells_the_right():
    assert default_move(view(position(**START), 0)) == parse_move("0 attack 7C")
    assert position_key(position(**START)) != position_key(position(**START, swap_open=False))


def test_no_sample_discards_a_trump_that_can_be_swapped():
    seen, rng, six = view(position(**START), 1, memory=False), Random(1), Card.parse("6S")
    places = Counter()
    for _ in range(1_400):
        sample = sample_state(seen, rng)
        places[[six in cards for cards in (*sample.hands, sample.stock)].index(True)] += 1
    # Seven places are hidden: three with seat 0, two with seat 2, and two in the stock.
    assert places == pytest.approx({0: 600, 2: 400, 3: 400}, abs=60)
