"""The tables that the engine builds at import, against their plain definitions."""

from durak_rules._bits import beating
from durak_rules._bits import cards as card_bits
from durak_rules._bits import seats as seat_bits
from durak_rules._bits import table as table_bits


def test_clockwise_order_for_every_set_of_seats():
    for start in range(8):
        around = [(start + step) % 8 for step in range(8)]
        expected = [tuple(seat for seat in around if seats >> seat & 1) for seats in range(256)]
        assert seat_bits.CLOCKWISE[start] == expected


def test_any_cards_of_one_rank_have_a_slot_of_their_own():
    masks = {suits << rank for rank in range(0, 52, 4) for suits in range(16)}
    assert len({mask % card_bits.RANK_SLOTS for mask in masks}) == len(masks)


def test_the_beaters_of_every_card():
    for trump in range(4):
        for card in range(52):
            assert card_bits.members(beating.cards_that_beat(card, trump, False)) == [
                other
                for other in range(52)
                if (other > card if other % 4 == card % 4 else other % 4 == trump)
            ]


def test_counting_cards():
    masks = [0, 1, 0b1010, card_bits.EVERY_CARD]
    for count in (card_bits.how_many, card_bits.count_one_by_one):
        assert list(map(count, masks)) == [0, 1, 2, 52]


def test_the_pairs_that_cards_of_one_rank_add():
    assert table_bits._laid_together() == table_bits.LAID_TOGETHER
    for cards, layout in ((0b0001, [0, 52]), (0b0101, [0, 52, 2, 52]), (0b1000 << 48, [51, 52])):
        assert list(table_bits._laid_together()[cards % card_bits.RANK_SLOTS]) == layout
