"""Going out, the fool, draws, stalls and resigning."""

import pytest

from durak_rules import (
    IllegalMoveError,
    Outcome,
    Reason,
    Rules,
    apply,
    default_move,
    legal_moves,
    position,
    resign,
    to_dict,
    view,
)
from tests.helpers import play, refused


def test_a_seat_goes_out_in_mid_bout_but_the_defender_still_answers():
    state = play(position(hands=["7C", "8C 9C"], trump="S"), "0 attack 7C")
    assert (state.out, state.outcome, state.waiting_for) == ((0,), None, (1,))
    for answer in ("1 take", "1 defend 8C on 7C"):
        assert play(state, answer).outcome == Outcome("played_out", 1, (0,))


def test_the_last_seat_with_cards_is_the_fool_even_if_it_attacked():
    state = play(position(hands=["7C 6D", "8C"], trump="S"), "0 attack 7C", "1 defend 8C on 7C")
    assert state.outcome == Outcome("played_out", 0, (1,))


@pytest.mark.parametrize(
    ("allow_draw", "outcome"),
    [(True, Outcome("draw", None, (2, 0, 1))), (False, Outcome("played_out", 1, (2, 0)))],
)
def test_with_no_seat_left_it_is_a_draw_or_the_last_defender_loses(allow_draw, outcome):
    state = position(hands=["7C", "8C", ""], trump="S", rules=Rules(allow_draw=allow_draw))
    state = play(state, "0 attack 7C", "1 defend 8C on 7C")
    assert (state.outcome, state.out) == (outcome, (2, 0, 1))


def test_at_the_end_the_table_is_clear_and_nothing_is_accepted():
    state = play(position(hands=["7C", "8D 9D"], trump="S", bout=9), "0 attack 7C", "1 take")
    assert (state.table, state.bout, state.attacker, state.defender) == ((), 9, 0, 1)
    assert (state.waiting_for, state.to_move, legal_moves(state)) == ((), None, ())
    for move in ("1 attack 8D", "1 take", "0 pass", "1 transfer 7C"):
        assert refused(state, move) is Reason.GAME_OVER


def always_taking(limit, bouts):
    state = position(hands=["6C 6D", "7C 7D", "8C 8D"], trump="S", rules=Rules(stall_limit=limit))
    while state.outcome is None and state.idle_bouts < bouts:
        state = apply(state, default_move(view(state, state.to_move)))
    return state


@pytest.mark.parametrize("limit", [1, 3, 100])
def test_idle_bouts_in_a_row_stall_the_game(limit):
    state = always_taking(limit, 200)
    assert (state.outcome, state.idle_bouts) == (Outcome("stalled", None, ()), limit)


def test_without_a_stall_limit_play_goes_round_for_ever():
    assert always_taking(None, 200).outcome is None


def test_a_discard_or_a_draw_resets_the_idle_count():
    state = position(
        hands=["6C 7C 9C", "8C 8D"], stock="AC AS", trump="S", rules=Rules(hand_size=2)
    )
    state = play(state, "0 attack 6C", "1 take", "0 pass")
    assert state.idle_bouts == 1
    assert play(state, "0 attack 7C", "1 take", "0 pass").idle_bouts == 0
    assert play(state, "0 attack 7C", "1 defend 8C on 7C", "0 pass").idle_bouts == 0


def test_a_fool_comes_before_a_stall():
    state = position(hands=["7C", "8D"], trump="S", rules=Rules(stall_limit=1))
    assert play(state, "0 attack 7C", "1 take").outcome == Outcome("played_out", 1, (0,))


@pytest.mark.parametrize("seat", [1, 2])
def test_resigning_ends_the_game_and_leaves_the_cards_where_they_are(seat):
    state = play(position(hands=["7C", "8C 9C", "6D"], trump="S"), "0 attack 7C")
    after = resign(state, seat)
    assert after.outcome == Outcome("resigned", seat, (0,))
    assert to_dict(after) | {"outcome": None} == to_dict(state)
    assert (after.room, after.waiting_for, legal_moves(after)) == (state.room, (), ())
    assert refused(after, legal_moves(state)[0]) is Reason.GAME_OVER


@pytest.mark.parametrize(
    ("seat", "reason"),
    [
        (0, Reason.SEAT_IS_OUT),
        (3, Reason.NO_SUCH_SEAT),
        (-1, Reason.NO_SUCH_SEAT),
        (None, Reason.NO_SUCH_SEAT),
    ],
)
def test_only_a_seat_in_a_running_game_can_resign(seat, reason):
    state = position(hands=["", "8C", "6D"], trump="S", attacker=1)
    with pytest.raises(IllegalMoveError, match="Cannot resign") as caught:
        resign(state, seat)
    assert (caught.value.reason, caught.value.move) == (reason, None)
    with pytest.raises(IllegalMoveError, match="over"):
        resign(resign(state, 1), 2)
