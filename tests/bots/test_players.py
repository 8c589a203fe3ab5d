"""The three players, and their scores for moves."""

import math
from collections import Counter
from functools import partial
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak_rules import (
    Rules,
    SetupError,
    apply,
    format_move,
    new_game,
    position,
    resign,
    sample_state,
    strategies,
    view,
)
from durak_rules.bots import LEVELS, Verdict, easy, hard, medium, score_moves, solve
from durak_rules.bots._playout import Playout
from tests.helpers import play

QUICK = {"easy": easy, "medium": medium, "hard": partial(hard, effort=0.01)}


def choice(player, state, **options):
    return format_move(player(view(state, state.to_move, **options), Random(0)))[2:]


@pytest.mark.parametrize("level", QUICK)
@given(
    strategies.states(finished=False, all_options=True),
    st.booleans(),
    st.integers(),
)
def test_a_bot_gives_a_legal_move_and_the_same_one_again(level, state, memory, seed):
    for seat in state.waiting_for:
        seen = view(state, seat, memory=memory)
        move = QUICK[level](seen, Random(seed))
        assert move in seen.legal_moves
        assert QUICK[level](seen, Random(seed)) == move


@given(strategies.states(finished=False, all_options=True), st.booleans())
def test_every_move_is_scored_from_0_to_1_and_the_best_comes_first(state, memory):
    seen = view(state, state.to_move, memory=memory)
    scores = score_moves(seen, Random(1), effort=0.01)
    assert set(scores) == set(seen.legal_moves)
    assert list(scores.values()) == sorted(scores.values(), reverse=True)
    assert all(0 <= score <= 1 for score in scores.values())
    proven_wins = [move for move, score in scores.items() if score == 1]
    if proven_wins:
        verdicts = solve(sample_state(seen, Random(0)))
        assert all(verdicts[move] is Verdict.WIN for move in proven_wins if move in verdicts)


def test_an_open_endgame_is_played_and_scored_exactly():
    state = position(hands=["6H AS", "7H"], trump="S")
    assert choice(hard, state) == "attack AS"
    assert list(score_moves(view(state, 0), Random()).values()) == [1, 0]
    draw = position(hands=["6H", "7H"], trump="S")
    assert list(score_moves(view(draw, 0), Random()).values()) == [0.5]


def test_a_bot_scores_for_its_team():
    """Seat 0 goes out whatever it does, but its partner can never shed all these cards."""
    hands = ["AS", "KS", "6C 7D 8H 9C", ""]
    for teams, score in ((True, 0), (False, 1)):
        state = position(hands=hands, known=hands, trump="S", rules=Rules(teams=teams))
        (found,) = score_moves(view(state, 0), Random(0), effort=0.1).values()
        assert round(found) == score


STOCK = {"stock": "AC AD AH KC KD KH QC QD QH JC JD JH 10C 10D AS", "trump": "S"}


@pytest.mark.parametrize(
    ("hands", "more", "expected"),
    [
        (["6S 7C 9D KS", "8C 8D 9C"], {}, "attack 7C"),
        (["6D 6H", "8C 9C KS"], {"table": [("7C", None)]}, "defend 8C on 7C"),
        (["6D 6H", "7D KS 9H"], {"table": [("7C", None)]}, "transfer 7D"),
        (["7S 9D", "8C 8D 9C"], {"table": [("7C", None)], "taking": True}, "pass"),
        (["7D 9D", "8C 8D 9C"], {"table": [("7C", None)], "taking": True}, "attack 7D"),
        (["6S 7C", "8C"], {"rules": Rules(trump_swap=True)}, "swap 6S"),
    ],
)
def test_medium_knows_the_craft(hands, more, expected):
    assert choice(medium, position(hands=hands, **STOCK, **more)) == expected


def test_easy_plays_its_lowest_card_but_slips():
    seen, rng = view(new_game(seed=7), 1), Random(0)
    choices = Counter(format_move(easy(seen, rng)) for _ in range(400))
    assert 300 < choices["1 attack 7S"] < 370
    assert len(choices) == 3


def losses(player, opponent, deals, **options):
    lost = 0
    for deal, seat in product(range(deals), range(2)):
        state, rng = new_game(2, Rules(**options), seed=f"test/{deal}"), Random(deal)
        while (mover := state.to_move) is not None:
            state = apply(state, (player if mover == seat else opponent)(view(state, mover), rng))
        lost += state.outcome.fool == seat
    return lost / (2 * deals)


@pytest.mark.slow
def test_the_levels_are_in_order():
    assert losses(easy, lambda seen, rng: rng.choice(seen.legal_moves), 40) < 0.3
    assert losses(medium, easy, 50) < 0.3
    # Short games, which are quick to search.
    assert losses(partial(hard, effort=0.1), medium, 20, deck_size=20, hand_size=8) < 0.45


@pytest.mark.parametrize("function", [easy, medium, hard, score_moves])
def test_only_a_seat_that_is_waited_for_may_ask(function):
    free = play(new_game(3, Rules(throw_in_order="free"), seed=7), "1 attack 10H")
    for seen in (view(free, 1), view(free, None), view(resign(free, 0), 2)):
        with pytest.raises(SetupError, match="waiting for"):
            function(seen, Random())
    for arguments in ((free, Random()), (view(free, 2), 7)):
        with pytest.raises(TypeError, match="must be of type"):
            function(*arguments)


@pytest.mark.parametrize(
    ("effort", "error"),
    [
        (0, SetupError),
        (math.inf, SetupError),
        (math.nan, SetupError),
        ("1", TypeError),
        (True, TypeError),
    ],
)
def test_effort_is_a_positive_number(effort, error):
    with pytest.raises(error, match="effort must be"):
        hard(view(new_game(seed=7), 1), Random(), effort=effort)


def test_the_levels_cannot_be_changed():
    assert dict(LEVELS) == {"easy": easy, "medium": medium, "hard": hard}
    with pytest.raises(TypeError):
        LEVELS["hard"] = easy


def test_a_playout_that_does_not_end_counts_as_a_draw():
    rules = Rules(transfer=False, multi_card=False, throwers="nobody", stall_limit=None)
    hands = ["JC JH", "AS", "10C JS KH KS AH"]
    state = position(hands=hands, known=hands, trump="D", rules=rules)
    stopped, _ = Playout(state).play_on(state)
    assert stopped.outcome is None
    assert list(score_moves(view(state, 0), Random(0), effort=0.01).values()) == [0.5, 0.5]


@pytest.mark.parametrize(
    ("rules", "more"),
    [
        (Rules(trump_show=True), {"table": [("7C", None)]}),
        (Rules(), {"table": [("7C", None)], "taking": True}),
        (Rules(), {"table": [("7C", None)], "taking": True, "passed": [0]}),
        (Rules(), {"table": [("7C", "8C")], "passed": [0]}),
    ],
)
def test_moves_are_scored_in_the_middle_of_a_bout(rules, more):
    hands = ["6D 9H", "7S 10C JD", "7D QH"]
    state = position(hands=hands, stock="KD AS", trump="S", rules=rules, **more)
    seen = view(state, state.to_move)
    assert set(score_moves(seen, Random(0), effort=0.01)) == set(seen.legal_moves)
