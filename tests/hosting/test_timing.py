"""Expired clocks, and moves that arrive late."""

import pytest

from durak_rules import (
    Card,
    Challenge,
    Pass,
    Rules,
    SwapTrump,
    Take,
    default_move,
    is_stale,
    parse_move,
    position,
    resign,
    view,
)
from tests.engine.test_challenge import game
from tests.helpers import play


def test_the_clock_plays_the_cheapest_lead_else_takes_else_passes():
    state = position(
        hands=["6S 9C 9H", "AC AD", "9D"], trump="S", rules=Rules(throw_in_order="free")
    )

    def defaults(state):
        return [default_move(view(state, seat)) for seat in (0, 1, 2, None)]

    assert defaults(state) == [parse_move("0 attack 9C"), None, None, None]
    assert defaults(play(state, "0 attack 9C")) == [None, Take(1), None, None]
    assert defaults(play(state, "0 attack 9C", "1 take")) == [Pass(0), None, Pass(2), None]
    assert defaults(resign(state, 0)) == [None] * 4


def test_the_clock_never_swaps_the_trump():
    state = position(hands=["6S", "8C"], stock="AS", trump="S", rules=Rules(trump_swap=True))
    assert default_move(view(state, 0)) == parse_move("0 attack 6S")


@pytest.mark.parametrize("look", [lambda state: state, lambda state: view(state, 2)])
def test_cards_go_stale_with_the_bout_and_a_pass_or_take_with_the_table(look):
    start = position(
        hands=["7D 6C", "8D 9D 10D", "7H"],
        table=[("7C", "8C")],
        trump="S",
        rules=Rules(throw_in_order="free"),
    )

    def stale(*since):
        moves = (parse_move("2 attack 7H"), Pass(2), Take(1))
        return [is_stale(move, seen=look(start), now=play(start, *since)) for move in moves]

    assert stale("0 pass") == [False, False, False]
    assert stale("0 attack 7D") == [False, True, True]
    assert stale("0 pass", "2 pass") == [True, True, True]


@pytest.mark.parametrize("look", [lambda state: state, lambda state: view(state, 0)])
@pytest.mark.parametrize("answer", ["1 transfer 7S", "1 show 7S"])
def test_any_move_but_a_swap_is_stale_once_another_seat_defends(look, answer):
    rules = Rules(throw_in_order="free", trump_show=True)
    start = position(hands=["7C 7D 9H", "7S 10D JD QD", "8H QS KS AS"], trump="S", rules=rules)
    seen = play(start, "0 attack 7C")
    moves = (parse_move("0 attack 7D"), Pass(0), Take(1), SwapTrump(0, Card.parse("6S")))
    stale = [is_stale(move, seen=look(seen), now=look(play(seen, answer))) for move in moves]
    assert stale == [True, True, True, False]


def test_a_transfer_is_stale_once_it_would_go_to_another_seat():
    hands = ["6C 6D 6H", "7S 9D 10D", "7H"]
    seen = position(
        hands=hands, table=[("7C", None)], trump="S", rules=Rules(throw_in_order="free")
    )
    moves = map(parse_move, ("1 transfer 7S", "1 defend 7S on 7C"))
    assert [is_stale(move, seen=seen, now=play(seen, "2 attack 7H")) for move in moves] == [
        True,
        False,
    ]


@pytest.mark.parametrize("look", [lambda state: state, lambda state: view(state, 0)])
def test_a_lead_is_stale_once_the_bout_has_been_led(look):
    seen = position(hands=["6C 6H 9D", "8C 8D 9C"], trump="S", rules=Rules(throw_in_order="free"))
    lead, led = parse_move("0 attack 6H"), play(seen, "0 attack 6C")
    assert not is_stale(lead, seen=look(seen), now=look(seen))
    for now in (led, play(led, "1 take"), play(led, "1 defend 8C on 6C")):
        assert is_stale(lead, seen=look(seen), now=look(now))
        assert not is_stale(lead, seen=look(led), now=look(now))


@pytest.mark.parametrize("look", [lambda state: state, lambda state: view(state, 2)])
@pytest.mark.parametrize(
    ("seen", "since", "stale"),
    [
        ("0 attack 9C", "0 attack KD", False),
        ("0 attack 9C", "1 take, 0 pass", False),
        ("0 attack 9C", "3 challenge", True),
        ("0 attack 9C", "3 challenge, 3 attack QD", True),
        ("0 attack 9C, 0 attack KD", "1 defend 9H on 7H", False),
        ("0 attack 9C", "1 defend 9H on 7H", True),
        ("0 attack 9C", "1 defend 9H on 7H, 3 attack QD", True),
        ("0 attack 9C", "3 attack QD", False),
        ("1 defend 9H on 7H", "0 attack KD", True),
        ("2 attack 10D", "3 challenge", False),
        ("1 take", "0 pass", False),
        ("1 take", "0 pass, 2 pass, 3 pass", True),
        ("1 take", "1 leave", True),
    ],
)
def test_a_challenge_is_stale_once_its_bout_is_over_or_the_blame_has_shifted(
    look, seen, since, stale
):
    before, now = (
        game(f"0 attack 7H, {moves}", allow_leaving=True) for moves in (seen, f"{seen}, {since}")
    )
    assert is_stale(Challenge(2), seen=look(before), now=look(now)) == stale
    assert is_stale(Challenge(2), seen=look(before), now=look(resign(before, 0)))


@pytest.mark.parametrize("seat", [-1, 4, 2**80])
def test_a_challenge_from_no_seat_at_the_table_accuses_nobody(seat):
    assert not is_stale(
        Challenge(seat), seen=game("0 attack 7H"), now=game("0 attack 7H, 0 attack 9C")
    )
