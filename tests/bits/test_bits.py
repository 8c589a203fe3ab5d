"""The tables that the engine builds at import, against their plain definitions."""

from itertools import combinations

from durak_rules import Pair
from durak_rules._bits import beating
from durak_rules._bits import cards as card_bits
from durak_rules._bits import seats as seat_bits
from durak_rules._bits import table as table_bits
from durak_rules._values.table import pairs_of
from tests.helpers import ALL_CARDS


def test_clockwise_order_for_every_set_of_seats():
    for start in range(8):
        around = [(start + step) % 8 for step in range(8)]
        expected = [tuple(seat for seat in around if seats >> seat & 1) for seats in range(256)]
        assert seat_bits.CLOCKWISE[start] == expected


def test_the_beaters_of_every_card():
    for trump in range(4):
        for card in range(52):
            assert card_bits.members(beating.cards_that_beat(card, trump, False)) == [
                other
                for other in range(52)
                if (other > card if other % 4 == card % 4 else other % 4 == trump)
            ]


def test_cards_played_together_lie_unbeaten_in_sorted_order():
    groups = [
        group
        for first in range(0, 52, 4)
        for size in range(1, 5)
        for group in combinations(range(first, first + 4), size)
    ]
    layouts = table_bits._laid_together()  # called here, so that mutation testing sees it
    for group in groups:
        layout = layouts[sum(2**card for card in group) % card_bits.RANK_SLOTS]
        assert pairs_of(layout) == tuple(Pair(ALL_CARDS[card]) for card in group)
