"""Positions built by hand."""

import itertools

import pytest

from durak_rules import Card, NotationError, Pair, Rules, SetupError, Suit, new_game, position
from tests.helpers import codes, listed, play

BASE = {"hands": ["7S 8H", "7D 9H 10H", "JC"], "trump": "S"}


def test_a_position_fills_in_what_is_left_out():
    state = position(**BASE, stock="9C 6S", table=[("6H", "AH"), ("6D", None)], passed=[2, 0])
    assert (state.attacker, state.leader, state.defender, state.bout) == (0, 0, 1, 2)
    assert (state.trump_card.code, codes(state.stock), len(state.discard)) == ("6S", "9C 6S", 25)
    assert (state.passed, state.room, state.ply) == ((0, 2), 2, 0)
    assert position(**BASE).trump_card is None


def test_a_states_own_members_rebuild_it():
    deal = new_game(3, seed=4)
    members = {name: getattr(deal, name) for name in ("hands", "trump", "stock", "attacker")}
    assert position(**members) == deal


def test_cards_may_be_values_or_text():
    six = Card.parse("6H")
    assert position(
        hands=[["7s", Card(8, "H")], "7♦"], trump=Suit.SPADES, table=[Pair(six)]
    ) == position(hands=["7S 8H", "7D"], trump="пики", table=[["6H", None]])


def test_the_first_bout_is_one_with_nothing_discarded():
    state = play(new_game(seed=7), "1 attack 7S")
    assert (
        position(
            hands=state.hands, stock=state.stock, table=state.table, attacker=1, trump="H"
        ).bout
        == 1
    )


def test_only_the_uncovered_card_of_a_built_table_is_open():
    state = position(**BASE, table=[("6H", None), ("6C", "AC"), ("6D", "AD")])
    assert listed(state) == ["1 defend 9H on 6H", "1 defend 10H on 6H", "1 take"]


def test_the_lowest_card_of_a_full_deck_is_like_any_other():
    state = position(
        hands=["2C", "8D 9D"], table=[("7C", "8C")], trump="S", rules=Rules(deck_size=52)
    )
    assert (listed(state), any(state.known)) == (["0 pass"], False)


def test_a_turned_up_card_alone_in_the_stock_is_not_in_the_discard_pile():
    assert Card.parse("6S") not in position(**BASE, stock="6S").discard


def test_a_shown_trump_is_known():
    state = position(
        **BASE, table=[("7C", None)], trump_shown=True, leader=2, rules=Rules(trump_show=True)
    )
    assert ([codes(cards) for cards in state.known], state.leader) == (["7S", "", ""], 2)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"hands": ["7S"]}, "players must be from 2 to 8"),
        ({"hands": itertools.repeat("")}, "too many items in hands"),
        ({"hands": ["7S 7S", "8S"]}, "7S appears twice"),
        ({"stock": "7S"}, r"7S appears twice: in hands\[0\] and in stock"),
        ({"table": [("6H", "8H")]}, "8H appears twice"),
        ({"hands": ["2S", "8S"]}, "2S is not in a deck of 36"),
        ({"trump": "X"}, "not a suit"),
        ({"stock": "6S 6H"}, "must end in a trump"),
        ({"attacker": 3}, "attacker must be from 0 to 2"),
        ({"leader": -1}, "leader must be from 0 to 2"),
        ({"leader": 1}, "only after a transfer"),
        (
            {"leader": 2, "table": [("6H", None)], "rules": Rules(transfer=False)},
            "only after a transfer",
        ),
        ({"bout": 0}, "bout must be at least 1"),
        ({"hands": ["7S", ""]}, "already over"),
        ({"hands": ["", ""]}, "already over"),
        ({"hands": ["", "7S", "8S"]}, "attacker, seat 0, has no cards"),
        ({"hands": ["7S", ""], "stock": "6S"}, "defender, seat 1, has no cards"),
        ({"table": [("6H", "AD")]}, "AD does not beat 6H"),
        ({"table": [("6H", None), ("AD", None)]}, "AD matches the rank of no earlier card"),
        (
            {"table": [("6H", None), ("AD", None), ("6C", "AC")]},
            "AD matches the rank of no earlier",
        ),
        ({"table": [("6H", None), ("6D", None)], "rules": Rules(bout_limit=1)}, "bout's limit"),
        ({"table": [("6" + suit, None) for suit in "CDHS"]}, "than the defender holds"),
        ({"table": [("6H", "AH")], "passed": [0, 2]}, "bout is already over"),
        ({"table": [("6H", "AH")], "rules": Rules(bout_limit=1)}, "bout is already over"),
        (
            {"table": [("6H", None)], "taking": True, "rules": Rules(throw_in_after_take=False)},
            "already over",
        ),
        ({"taking": True}, "no card unbeaten"),
        ({"table": [("6H", "AH")], "taking": True}, "no card unbeaten"),
        ({"table": [("7H", None)], "trump_shown": True}, "trump_show on"),
        ({"trump_shown": True, "rules": Rules(trump_show=True)}, "against an attack"),
        ({"passed": [0]}, "seat 0 cannot have passed"),
        ({"table": [("6H", "AH")], "passed": [1]}, "seat 1 cannot have passed"),
        (
            {"table": [("6H", "AH")], "passed": [2], "rules": Rules(throwers="attacker")},
            "seat 2 cannot",
        ),
        ({"passed": [5]}, "passed must be from 0 to 2"),
    ],
)
def test_an_impossible_position_names_its_cause(changes, message):
    with pytest.raises(SetupError, match=message):
        position(**BASE | changes)


@pytest.mark.parametrize(
    "changes",
    [
        {"hands": "7S 8S"},
        {"hands": [[7], "8S"]},
        {"trump": 3},
        {"table": ["6H"]},
        {"table": [("6H",)]},
        {"taking": 1},
        {"trump_shown": "no"},
        {"attacker": True},
        {"rules": None},
    ],
)
def test_a_wrong_type_is_a_type_error(changes):
    with pytest.raises(TypeError, match="must be"):
        position(**BASE | changes)


def test_an_unreadable_card_is_a_notation_error():
    with pytest.raises(NotationError, match="7x"):
        position(hands=["7X", "8S"], trump="S")


def test_known_cards_are_given_for_each_seat_and_must_be_held():
    assert list(map(codes, position(**BASE, known=["7S", ["9H"], ""]).known)) == ["7S", "9H", ""]
    for known, message in ((["7S"], "there are 3 seats"), (["JC", "", ""], "does not hold it")):
        with pytest.raises(SetupError, match=message):
            position(**BASE, known=known)
