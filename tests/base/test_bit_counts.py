"""The bit counts that compiled code uses."""

from random import Random

from durak_rules._base.bit_counts import bit_count, bit_length
from durak_rules._bits import cards as card_bits


def test_counting_cards_as_compiled_code_does():
    rng = Random(1)
    masks = [0, card_bits.EVERY_CARD, *(rng.getrandbits(size) for size in [*range(53)] * 20)]
    assert list(map(bit_count, masks)) == list(map(int.bit_count, masks))
    assert list(map(bit_length, masks)) == list(map(int.bit_length, masks))
