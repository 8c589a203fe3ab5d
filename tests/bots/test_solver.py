"""The solver, against plain minimax over the reference engine."""

import copy
import inspect
import sys
from random import Random

import pytest

from durak_rules import (
    Rules,
    SetupError,
    State,
    format_move,
    from_dict,
    legal_moves,
    new_game,
    position,
    resign,
    to_dict,
    view,
)
from durak_rules.bots import Verdict, solve
from tests.helpers import ALL_CARDS, random_game
from tests.proof.comparison import reference_for, text_of
from tests.proof.exhaustion import random_rules


def identity(game):
    idle = game.idle_bouts if game.rules.stall_limit else 0
    hands = [sorted(hand) for hand in game.hands]
    roles = (
        game.attacker,
        game.defender,
        game.leader,
        game.taking,
        game.trump_shown,
        sorted(game.passed),
    )
    return repr(
        [
            hands,
            game.stock,
            sorted(game.table.items()),
            roles,
            game.out,
            game.outcome,
            idle,
            game.first_bout(),
            game.swap_open(),
        ]
    )


def after(game, move):
    child = copy.copy(game)
    vars(child).update(copy.deepcopy({k: v for k, v in vars(game).items() if k != "rules"}))
    child.play(move)
    return child


def own_moves(game):
    return [
        move
        for move in game.legal_moves()
        if move[0] == game.waiting_for()[0] and move[1] != "leave"
    ]


def minimax(start):
    """Each move's value. Backward induction over the whole graph needs no care for cycles."""
    games, children, todo = {}, {}, [start]
    while todo:
        game = todo.pop()
        if (key := identity(game)) not in games:
            next_games = [after(game, move) for move in own_moves(game)]
            games[key], children[key] = game, list(map(identity, next_games))
            todo += next_games

    me, values = start.waiting_for()[0], dict.fromkeys(games, 0)
    for key, game in games.items():
        if game.outcome and game.outcome["fool"] is not None:
            values[key] = -1 if me in game.outcome["losers"] else 1
    while True:
        best = {
            key: (max if game.partners(me, game.waiting_for()[0]) else min)(
                map(values.get, children[key])
            )
            for key, game in games.items()
            if not game.outcome
        }
        if best.items() <= values.items():
            return dict(
                zip(
                    map(text_of, own_moves(start)),
                    map(values.get, children[identity(start)]),
                    strict=True,
                )
            )
        values |= best


def small_game(seed):
    rng, players = Random(seed), 2 + 2 * (seed % 3 == 0)
    cards = rng.sample(ALL_CARDS[-20:-12], 5)
    stock = [cards.pop()] if seed % 4 == 1 else []
    fixed = {"teams": players == 4, "stall_limit": rng.choice([None, None, 1, 2, 3])}
    rules = random_rules(rng, players, deck_size=20, hand_size=2, **fixed)
    hands = [cards[seat::players] for seat in range(players)]
    return position(hands=hands, stock=stock, trump=stock[0].suit if stock else "S", rules=rules)


@pytest.mark.untraced
@pytest.mark.parametrize("seed", range(60))
def test_the_solver_agrees_with_minimax(seed):
    for state, _ in list(random_game(small_game(seed), seed))[:6:2]:
        verdicts = {format_move(move): verdict for move, verdict in solve(state).items()}
        assert verdicts == minimax(reference_for(state))


def test_a_position_that_repeats_does_not_mislead_the_solver():
    rules = Rules(teams=True, partner_stands_in=False, stall_limit=None)
    state = position(hands=["10H JC", "10S QD", "QC JD", "JH"], trump="S", bout=2, rules=rules)
    verdicts = {format_move(move): verdict for move, verdict in solve(state).items()}
    assert verdicts == {"0 attack 10H": -1, "0 attack JC": 1}  # as minimax finds


def test_a_stall_by_the_states_own_count_is_a_draw():
    state = position(hands=["6H AS", "7H"], trump="S", bout=200)
    last_moment = from_dict(State, to_dict(state) | {"idle_bouts": 99})
    assert list(solve(state).values()) == [Verdict.LOSS, Verdict.WIN]
    assert list(solve(last_moment).values()) == [Verdict.LOSS, Verdict.DRAW]


@pytest.mark.untraced
def test_what_the_budget_does_not_settle_is_left_out():
    deal = new_game(seed=1)
    state = position(hands=deal.hands, trump=deal.trump)
    some, all_of_them = solve(state, budget=1_500), solve(state)
    assert list(all_of_them) == list(legal_moves(state))
    assert solve(state, budget=0) == {} != some
    assert some.items() < all_of_them.items()


def test_a_long_line_needs_no_deep_stack():
    deal = new_game(2, Rules(deck_size=52, hand_size=26, stall_limit=None), seed=1)
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack()) + 40)
    try:
        assert set(solve(deal, budget=5_000)) <= set(legal_moves(deal))
    finally:
        sys.setrecursionlimit(limit)


@pytest.mark.parametrize(
    ("state", "budget", "error", "message"),
    [
        (new_game(3), 1, SetupError, "two sides"),
        (resign(new_game(), 0), 1, SetupError, "is over"),
        (new_game(), -1, SetupError, "at least 0"),
        (new_game(), 1.5, TypeError, "budget must be"),
        (view(new_game(), 0), 1, TypeError, "state must be"),
    ],
)
def test_what_cannot_be_solved(state, budget, error, message):
    with pytest.raises(error, match=message):
        solve(state, budget=budget)
