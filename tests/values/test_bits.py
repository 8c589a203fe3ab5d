"""The tables that the engine builds at import, against their plain definitions."""

from durak_rules._values import card_bits as _bits


def test_clockwise_order_for_every_set_of_seats():
    for start in range(8):
        around = [(start + step) % 8 for step in range(8)]
        expected = [tuple(seat for seat in around if seats >> seat & 1) for seats in range(256)]
        assert _bits._clockwise_from(start) == _bits.CLOCKWISE[start] == expected


def test_the_beaters_of_every_card():
    for trump in range(4):
        for card in range(52):
            assert _bits.members(_bits._cards_that_beat(card, trump)) == [
                other
                for other in range(52)
                if (other > card if other % 4 == card % 4 else other % 4 == trump)
            ]
