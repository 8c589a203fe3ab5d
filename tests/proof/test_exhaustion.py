import pytest

from tests.proof.exhaustion import exhaust, small_endgame


@pytest.mark.parametrize("seed", range(36))
def test_every_reachable_state_of_a_small_endgame(seed):
    assert exhaust(small_endgame(seed, count=5)) > 2
