"""The bots never leave, and treat a leaver's cards as hidden and out of play."""

from functools import partial
from random import Random

import pytest

from durak_rules import Pass, Rules, SetupError, apply, format_move, new_game, position, view
from durak_rules.bots import Verdict, easy, hard, medium, score_moves, solve
from tests.helpers import play

LEAVING = Rules(allow_leaving=True)
PLAYERS = [easy, medium, partial(hard, effort=0.01)]


def endgame(hands, **more):
    """Seat 2 has left."""
    return position(hands=hands, trump="S", rules=LEAVING, left=[2], **more)


def by_text(values):
    return {format_move(move): value for move, value in values.items()}


@pytest.mark.parametrize("player", PLAYERS)
def test_a_bot_does_not_leave_even_a_lost_game(player):
    seen = view(endgame(["6C", "AS", "9D"]), 0)
    assert {format_move(player(seen, Random(seed))) for seed in range(40)} == {"0 attack 6C"}
    seen = view(endgame(["", "6C 6D", "9D"], table=[("AS", None)]), 1)
    assert {format_move(player(seen, Random(seed))) for seed in range(40)} == {"1 take"}


@pytest.mark.parametrize("player", PLAYERS)
def test_bots_finish_a_game_that_a_player_left(player):
    state = play(
        new_game(4, Rules(allow_leaving=True, deck_size=20, hand_size=3), seed=1), "1 leave"
    )
    rng = Random(0)
    while state.outcome is None:
        state = apply(state, player(view(state, state.to_move), rng))
    assert state.left == (1,)
    assert state.outcome.ending in ("played_out", "draw")


@pytest.mark.parametrize("leaver_holds", ["", "9D", "KS QS 8H"])
def test_the_solver_ignores_a_leavers_cards_and_lists_no_leave(leaver_holds):
    verdicts = by_text(solve(endgame(["6H AS", "7H", leaver_holds])))
    assert verdicts == {"0 attack 6H": Verdict.LOSS, "0 attack AS": Verdict.WIN}


def test_a_draw_stays_a_draw_although_the_leaver_loses():
    state = endgame(["6H", "7H", "9D"], known=["", "7H", ""])
    assert list(solve(state).values()) == [Verdict.DRAW]
    assert list(score_moves(view(state, 0), Random(0)).values()) == [0.5]


@pytest.mark.parametrize("known", [["", "7H", ""], ["", "", "KS 9D"]])
def test_an_endgame_is_scored_exactly_once_the_opponents_cards_can_be_counted(known):
    seen = view(endgame(["6H AS", "7H", "KS 9D"], known=known), 0)
    assert by_text(score_moves(seen, Random(0))) == {"0 attack AS": 1, "0 attack 6H": 0}


def test_a_bot_cannot_tell_the_leavers_unseen_cards_from_the_opponents():
    """The six of hearts draws against a higher heart, and wins against the nine of diamonds."""
    seen = view(endgame(["6H", "7H", "9D"]), 0)
    (score,) = score_moves(seen, Random(0), effort=0.1).values()
    assert 0.5 < score < 1


def test_out_of_turn_a_seat_may_hold_back_but_not_leave():
    rules = Rules(allow_leaving=True, throw_in_order="free")
    start = position(hands=["7C 7D", "8C 9C", "KD", "QD"], trump="S", rules=rules)
    state = play(start, "0 attack 7C", "3 leave")
    assert view(state, 2).legal_moves == ()
    score = partial(score_moves, rng=Random(0), effort=0.01, out_of_turn=True)
    assert list(score(view(state, 2))) == [Pass(2)]
    assert by_text(score(view(state, 0))).keys() == {"0 attack 7D", "0 pass"}
    with pytest.raises(SetupError, match="in the game"):
        score(view(state, 3))


@pytest.mark.parametrize("player", [*PLAYERS, score_moves])
@pytest.mark.parametrize("seat", [1, 2])
def test_being_free_to_leave_is_no_turn_for_a_bot(player, seat):
    with pytest.raises(SetupError, match="waiting for"):
        player(view(endgame(["6H", "7H", "9D"]), seat), Random(0))
