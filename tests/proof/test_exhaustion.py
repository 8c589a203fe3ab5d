import pytest

from tests.proof.exhaustion import exhaust, small_endgame


@pytest.mark.parametrize("seed", range(36))
def test_every_reachable_state_of_a_small_endgame(seed):
    assert exhaust(small_endgame(seed, count=5, allow_leaving=False, allow_cheating=False)) > 2


@pytest.mark.parametrize("seed", range(4))
def test_every_reachable_state_when_players_may_leave(seed):
    start = small_endgame(
        seed, count=4, players=3 + seed % 2, teams=False, allow_leaving=True, allow_cheating=False
    )
    assert exhaust(start) > 100


@pytest.mark.parametrize("seed", range(4))
def test_every_reachable_state_when_players_may_cheat(seed):
    start = small_endgame(seed, count=5, players=2, allow_leaving=False, allow_cheating=True)
    assert exhaust(start) > 2
