"""The deck, the deal, the first lead and the next game."""

import hashlib
import random

import pytest

from durak_rules import (
    Card,
    Rules,
    SetupError,
    Suit,
    legal_moves,
    new_game,
    next_game,
    position,
    resign,
)
from tests.helpers import ALL_CARDS, codes, deck_of, hands, play, played_out

SMALL = Rules(deck_size=20, hand_size=2)


def stacked(top, rules=SMALL):
    """A deck that starts with the given cards."""
    first = [Card.parse(code) for code in top.split()]
    return first + [card for card in deck_of(rules) if card not in first]


def test_cards_are_dealt_one_at_a_time_and_the_next_goes_under_the_stock():
    state = new_game(2, SMALL, deck=stacked("AS KS QS JS 10H 10C"))
    assert hands(state) == ["QS AS", "JS KS"]
    assert (state.trump, state.trump_card.code) == (Suit.HEARTS, "10H")
    assert (state.stock[0].code, state.stock[-1].code, len(state.stock)) == ("10C", "10H", 16)
    assert (state.bout, state.ply, state.idle_bouts, state.out, state.table) == (1, 0, 0, (), ())
    assert not state.discard
    assert not any(state.known)


def test_when_the_whole_deck_is_dealt_the_last_card_is_shown_and_kept():
    state = new_game(6, deck=deck_of(Rules()))
    assert state.stock == ()
    assert state.trump_card.code == "AS"
    assert [codes(cards) for cards in state.known] == ["", "", "", "", "", "AS"]


def test_the_lowest_trump_leads_and_is_not_shown():
    state = new_game(3, SMALL, deck=stacked("QH 10C 10D 10S AS JH AH"))
    assert (state.attacker, state.leader, state.defender) == (2, 2, 0)
    assert not any(state.known)


def test_with_no_trump_dealt_the_lowest_card_leads():
    assert new_game(2, SMALL, deck=stacked("10D AS KS 10C AH")).attacker == 1


@pytest.mark.parametrize("leader", [0, 1, 2])
def test_a_chosen_leader_overrides_the_lowest_trump(leader):
    assert new_game(3, seed=1, leader=leader).to_move == leader


@pytest.mark.parametrize(("size", "lowest"), [(20, "10C"), (24, "9C"), (36, "6C"), (52, "2C")])
def test_a_short_deck_keeps_the_highest_ranks(size, lowest):
    state = new_game(2, Rules(deck_size=size), seed=1)
    cards = sorted([*state.stock, *state.hands[0], *state.hands[1]])
    assert (cards[0].code, cards) == (lowest, ALL_CARDS[-size:])


@pytest.mark.parametrize(
    ("seed", "data"),
    [(7, b"7"), (-5, b"-5"), (0, b"0"), ("", b""), ("я", b"\xd1\x8f"), (b"\xff", b"\xff")],
)
def test_a_seed_orders_the_deck_by_sha256(seed, data):
    deck = sorted(
        deck_of(Rules()), key=lambda c: hashlib.sha256(data + b":" + c.code.encode()).digest()
    )
    assert new_game(seed=seed) == new_game(deck=deck) == new_game(deck=codes(deck))


def test_without_a_seed_the_operating_system_gives_32_bytes(monkeypatch):
    monkeypatch.setattr("os.urandom", lambda size: b"x" * size)
    assert new_game() == new_game(seed=b"x" * 32)


def test_without_a_seed_the_global_generator_plays_no_part():
    deals = set()
    for _ in range(3):
        random.seed(1)
        before = random.getstate()
        deals.add(new_game())
        assert random.getstate() == before
    assert len(deals) == 3


@pytest.mark.parametrize("players", range(2, 9))
def test_every_table_size_plays_to_the_end(players):
    state = played_out(new_game(players, Rules(deck_size=52), seed=players))
    assert state.outcome is not None
    assert legal_moves(state) == ()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": 1}, "players must be from 2 to 8"),
        ({"players": 9}, "players must be from 2 to 8"),
        ({"players": 7}, "need 42 cards, but the deck has 36"),
        ({"seed": 0, "deck": []}, "^give a seed or a deck, not both$"),
        ({"deck": deck_of(Rules())[1:]}, "all 36 cards, but has 35"),
        ({"deck": ["AS", *deck_of(Rules())[1:]]}, "AS appears twice: in the deck"),
        ({"deck": ["2C", *deck_of(Rules())[1:]]}, "2C is not in a deck of 36"),
        ({"deck": ["AS"] * 1000}, "too many items in deck"),
        ({"leader": 2}, "leader must be from 0 to 1"),
        ({"leader": -1}, "leader must be from 0 to 1"),
        ({"seed": 10**5000}, "^the seed has too many digits"),
        ({"seed": "\ud800"}, "not valid Unicode"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_deal_names_its_cause(arguments, message):
    with pytest.raises(SetupError, match=message):
        new_game(**arguments)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("players", True),
        ("players", "2"),
        ("rules", {}),
        ("seed", 1.0),
        ("seed", True),
        ("deck", 5),
        ("leader", True),
    ],
)
def test_a_wrong_type_names_the_argument(name, value):
    with pytest.raises(TypeError, match=f"{name} must be"):
        new_game(**{name: value})


@pytest.mark.parametrize(
    ("option", "fool", "leader"),
    [("after_fool", 1, 2), ("after_fool", 3, 0), ("at_fool", 2, 1), ("at_fool", 0, 3)],
)
def test_the_fool_decides_who_leads_the_next_game(option, fool, leader):
    rules = Rules(next_lead=option)
    over = resign(new_game(4, rules, seed=1), fool)
    assert next_game(over, seed=2) == new_game(4, rules, seed=2, leader=leader)


@pytest.mark.parametrize("seed", range(6))
def test_the_lowest_trump_leads_the_next_game_by_option_or_after_a_draw(seed):
    rules = Rules(next_lead="lowest_trump")
    assert next_game(resign(new_game(4, rules), 1), seed=seed) == new_game(4, rules, seed=seed)
    drawn = play(position(hands=["7H", "8H"], trump="S"), "0 attack 7H", "1 defend 8H on 7H")
    assert next_game(drawn, seed=seed) == new_game(seed=seed)


def test_the_next_game_takes_a_deck_but_only_after_the_end():
    state, deck = new_game(), deck_of(Rules())
    assert next_game(resign(state, 0), deck=deck) == new_game(deck=deck, leader=1)
    with pytest.raises(SetupError, match=r"^the game is not over yet$"):
        next_game(state)


def test_a_deck_that_is_too_small_is_refused_with_every_number():
    message = r"^7 players with a hand_size of 6 need 42 cards, but the deck has 36$"
    with pytest.raises(SetupError, match=message):
        new_game(7)
