"""Cards and sets of cards as values."""

import operator
from collections.abc import Set as AbstractSet

import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak_rules import Card, CardSet, Pair, Rank, SetupError, Suit
from tests.helpers import ALL_CARDS, codes

card_sets = st.frozensets(st.sampled_from(ALL_CARDS))


def test_cards_sort_by_rank_then_suit():
    assert sorted(set(ALL_CARDS)) == ALL_CARDS
    assert codes(ALL_CARDS[:5]) == "2C 2D 2H 2S 3C"


def test_the_forms_of_a_card():
    card = Card(10, "H")
    assert (card.rank, card.suit) == (Rank.TEN, Suit.HEARTS)
    assert (card.code, str(card), repr(card)) == ("10H", "10♥", "Card.parse('10H')")


@pytest.mark.parametrize("trump", Suit)
def test_what_beats_what(trump):
    for card in ALL_CARDS:
        for other in ALL_CARDS:
            expected = card.rank > other.rank if card.suit == other.suit else card.suit == trump
            assert card.beats(other, trump) is expected


def test_the_cheapest_card_sorts_first():
    cards = sorted(CardSet.parse("2C AS 7H 7D AC"), key=lambda card: card.sort_key(Suit.CLUBS))
    assert codes(cards) == "7D 7H AS 2C AC"


@pytest.mark.parametrize(
    ("rank", "suit", "error"),
    [
        (1, "S", SetupError),
        (15, "S", SetupError),
        (7, "X", SetupError),
        ("7", "S", TypeError),
        (7, 0, TypeError),
    ],
)
def test_a_card_that_does_not_exist(rank, suit, error):
    with pytest.raises(error):
        Card(rank, suit)


@given(card_sets, card_sets)
def test_a_card_set_behaves_as_the_frozenset_it_equals(left, right):
    cards = CardSet(left)
    assert isinstance(cards, AbstractSet)
    assert (cards, hash(cards), len(cards), list(cards)) == (
        left,
        hash(left),
        len(left),
        sorted(left),
    )
    assert [card in cards for card in ALL_CARDS] == [card in left for card in ALL_CARDS]
    for a, b in ((cards, right), (cards, CardSet(right)), (left, CardSet(right))):
        for operation in (operator.and_, operator.or_, operator.sub, operator.xor):
            assert type(operation(a, b)) is CardSet
            assert operation(a, b) == operation(left, right)
        for comparison in (operator.eq, operator.ne, operator.le, operator.gt):
            assert comparison(a, b) == comparison(left, right)
    assert eval(repr(cards)) == cards


def test_a_card_set_holds_nothing_but_cards():
    cards = CardSet.parse("7S 10H")
    assert "7S" not in cards
    assert cards != ["7S"]
    assert (cards & {"7S"}, cards - {None}) == (set(), cards)
    for build in (
        lambda: CardSet("7S"),
        lambda: CardSet(["7S"]),
        lambda: cards | {1},
        lambda: Pair(1),
    ):
        with pytest.raises(TypeError):
            build()


def test_an_operator_leaves_what_is_no_collection_to_the_other_operand():
    class Other:
        __ror__ = __rand__ = __rxor__ = __rsub__ = lambda self, cards: "mine"

    hand, other = CardSet.parse("7S"), Other()
    assert [hand | other, hand & other, hand ^ other, hand - other] == ["mine"] * 4
    assert hand | [Card.parse("8S")] == CardSet.parse("7S 8S")


def test_a_ranks_code_and_a_suits_symbol():
    assert " ".join(rank.code for rank in Rank) == "2 3 4 5 6 7 8 9 10 J Q K A"
    assert {suit.value: suit.symbol for suit in Suit} == {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
