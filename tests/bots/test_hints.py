"""Scores for moves, in turn and out of it."""

from fractions import Fraction
from random import Random

import pytest
from hypothesis import given

from durak_rules import (
    Pass,
    Rules,
    SetupError,
    Take,
    apply,
    cheat,
    format_move,
    legal_moves,
    new_game,
    parse_move,
    position,
    resign,
    strategies,
    view,
)
from durak_rules.bots import Verdict, hard, score_moves, solve
from tests.helpers import play

FREE = Rules(throw_in_order="free")


def scored(state, seat, seed=0, **options):
    scores = score_moves(view(state, seat), Random(seed), **options)
    return {format_move(move)[2:]: score for move, score in scores.items()}


@pytest.mark.untraced
def test_each_opening_move_has_an_estimate_of_its_own():
    first, second = (scored(new_game(seed=7), 1, seed) for seed in (1, 2))
    gaps = {round(first[move] - second[move], 6) for move in first}
    assert len(gaps) == len(first) == 7
    assert max(first.values()) > first["attack 8H"]  # the only trump


@pytest.mark.slow
def test_more_effort_gives_steadier_scores_at_the_deal():
    def spread(effort):
        scores = [
            scored(new_game(seed=7), 1, seed, effort=effort)["attack 7S"] for seed in range(8)
        ]
        return max(scores) - min(scores)

    assert spread(0.5) < spread(0.001) / 2


@pytest.mark.slow
def test_effort_changes_hards_choice_at_the_deal():
    views = [view(new_game(seed=seed, leader=0), 0) for seed in range(20)]
    assert any(hard(seen, Random(0), effort=0.001) != hard(seen, Random(0)) for seen in views)


@pytest.mark.untraced
def test_the_other_moves_keep_real_scores_beside_a_swap():
    state = new_game(2, Rules(trump_swap=True), seed=7)
    state = position(
        hands=["6H 7S JD JS KD AC", "6C 9C 9D 10D 10H KS"],
        stock=[card for card in state.stock if card.code != "6H"],
        trump="H",
        rules=state.rules,
    )
    scores = scored(state, 0)
    assert next(iter(scores)) == "swap 6H"
    assert min(scores.values()) > 0.2


def test_in_a_lost_ending_hard_leaves_the_opponent_room_to_go_wrong():
    """Every lead loses against best play. After the ace, a careless opponent loses instead."""
    state = position(hands=["10S KD AS", "10H QS"], trump="S")
    assert set(scored(state, 0).values()) == {0}
    assert format_move(hard(view(state, 0), Random(0))) == "0 attack AS"


def test_a_throw_in_out_of_turn_is_compared_with_holding_back():
    """A second king at once leaves seat 0 too few cards to receive a transfer."""
    state = position(hands=["KH AS", "QC KC"], table=[("KS", None)], trump="S", rules=FREE)
    assert scored(state, 0, out_of_turn=True) == {"attack KH": 1, "pass": 0}


@given(strategies.states(finished=False))
def test_any_player_in_the_game_can_ask_out_of_turn(state):
    for seat in set(range(state.players)) - set(state.out):
        scores = score_moves(view(state, seat), Random(0), effort=0.001, out_of_turn=True)
        holding_back = [] if seat in state.waiting_for else [Pass(seat)]
        assert set(scores) == {*legal_moves(state, seat), *holding_back}
        assert list(scores.values()) == sorted(scores.values(), reverse=True)


def test_out_of_turn_changes_nothing_for_a_player_who_is_waited_for():
    state = play(new_game(3, FREE, seed=7), "1 attack 10H")
    assert scored(state, 2, effort=0.1, out_of_turn=True) == scored(state, 2, effort=0.1)


def test_nobody_outside_the_game_can_ask_out_of_turn():
    state = position(hands=["7C", "8C", ""], trump="S")
    for seen in (view(state, 2), view(state, None), view(resign(state, 0), 1)):
        with pytest.raises(SetupError, match="in the game"):
            score_moves(seen, Random(), out_of_turn=True)
    with pytest.raises(TypeError, match="out_of_turn must be"):
        score_moves(view(state, 0), Random(), out_of_turn=1)


def test_a_player_who_goes_out_at_the_refill_cannot_lose():
    hands = ["7C", "8C", "9D", "10D"]
    state = position(hands=hands, table=[("7D", "8D")], stock="6C 6D 6H 9C 9H 6S", trump="S")
    state = play(state, "0 attack 7C")
    assert scored(state, 1, effort=0.01)["defend 8C on 7C"] > 0.9


def test_hard_does_not_think_about_its_only_move():
    assert (
        format_move(hard(view(position(hands=["6H", "7H"], trump="S"), 0), Random()))
        == "0 attack 6H"
    )


@pytest.mark.parametrize("effort", [1e308, 10**400, 5e-324, Fraction(1, 2)])
def test_any_finite_effort_above_zero_works(effort):
    seen = view(position(hands=["6H AS", "7H"], trump="S"), 0)
    assert hard(seen, Random(0), effort=effort) in seen.legal_moves
    assert set(score_moves(seen, Random(0), effort=effort)) == set(seen.legal_moves)


def test_a_budget_may_be_any_kind_of_integer():
    class Nine:
        def __index__(self):
            return 9

    state = position(hands=["6H AS", "7H"], trump="S")
    assert solve(state, budget=Nine()) == solve(state, budget=9) != {}


@pytest.mark.parametrize(
    ("hands", "best"),
    [
        (["9C", "6D"], 0.001),  # the take loses, but a challenge wins
        (["9C JD", "10C"], 1),  # the cover wins with no challenge
    ],
)
def test_no_loss_is_proven_for_a_player_who_could_challenge(hands, best):
    rules = Rules(allow_cheating=True)
    start = position(hands=hands, table=[("7H", "8H")], trump="S", rules=rules)
    scores = score_moves(view(cheat(start, parse_move("0 attack 9C")), 1), Random(0))
    assert (min(scores.values()), max(scores.values())) == (0.001, best)


def test_no_win_is_proven_for_a_player_who_could_be_challenged():
    rules = Rules(allow_cheating=True)
    start = position(hands=["9C 9D", "6D 6C 6H"], table=[("7H", "8H")], trump="S", rules=rules)
    state = apply(cheat(start, parse_move("0 attack 9C")), Take(1))
    assert set(solve(state).values()) == {Verdict.WIN}
    assert set(score_moves(view(state, 0), Random(0)).values()) == {0.999}
