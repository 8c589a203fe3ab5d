"""When a host's ban removes the move that a bot prefers, it plays the best one left."""

from functools import partial
from random import Random

import pytest

from durak_rules import (
    Attack,
    Defend,
    Take,
    Transfer,
    apply,
    cards_of,
    format_move,
    new_game,
    position,
    view,
)
from durak_rules.bots import hard, medium
from durak_rules.bots._facts import Turn
from durak_rules.bots._move_filter import may_have_begun_to_cover
from tests.bots.test_blunders import early_game
from tests.helpers import play

thinkers = pytest.mark.parametrize(
    "bot", [medium, partial(hard, effort=0.2)], ids=["medium", "hard"]
)


def in_order(seen):
    first = next((pair.attack for pair in seen.table if not pair.defense), None)
    return seen.restrict(lambda move: not isinstance(move, Defend) or move.target == first)


def without(kind, cards=lambda seen, card: True):
    def ban(seen):
        return seen.restrict(
            lambda move: (
                not isinstance(move, kind) or not any(cards(seen, c) for c in cards_of(move))
            )
        )

    return ban


def is_trump(seen, card):
    return card.suit is seen.trump


def answers(bot, state, ban):
    """The defender's moves, until it is somebody else's turn."""
    seat, moves = state.defender, []
    while state.unbeaten and state.to_move == state.defender == seat:
        moves.append(bot(ban(view(state, seat)), Random(0)))
        state = apply(state, moves[-1])
    return moves


@thinkers
def test_a_bot_covers_in_the_order_that_the_host_demands(bot):
    state = position(
        hands=["9C 10C JC QC", "8H 8D 9S KC AC KS"],
        trump="S",
        table=[("7H", None), ("7D", None)],
        stock="6C 6D 6H 10D 6S",
    )
    moves = answers(bot, state, in_order)
    assert [move.target for move in moves] == [pair.attack for pair in state.table]
    assert [move.card.rank for move in answers(medium, state, in_order)] == [8, 8]


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 4])
def test_medium_gives_up_no_attack_in_order_that_it_would_have_covered_freely(players):
    compared = 0
    for seed in range(40):
        state, move = new_game(players, seed=seed), None
        while len(state.stock) > 1:
            seen = view(state, state.to_move)
            if (
                len(seen.unbeaten) > 1
                and not isinstance(move, Defend)
                and seen.seat == seen.defender
            ):
                free, ordered = (answers(medium, state, ban) for ban in (lambda s: s, in_order))
                assert not isinstance(ordered[-1], Take) or ordered == free, (seed, state.ply)
                compared += Turn(seen).covers is not None
            move = medium(seen, Random(0))
            state = apply(state, move)
    assert compared > 40


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (["0 attack 7C 7H", "1 defend AC on 7C"], True),
        (["0 attack 7H", "1 transfer 7D", "0 defend AH on 7H"], True),
        (["0 attack 7H", "1 defend 8H on 7H", "0 attack 7C"], False),
        (["0 attack 7C", "1 defend AC on 7C", "0 attack AH"], False),
        (["0 attack 7C 7H"], False),
    ],
)
def test_a_table_shows_whether_a_defense_may_have_been_begun(moves, expected):
    state = play(position(hands=["7C 7H AH 9D", "7D 8H AC 9S"], trump="S"), *moves)
    assert may_have_begun_to_cover(view(state, state.defender)) == expected


@thinkers
@pytest.mark.parametrize(
    ("hands", "table", "ban", "expected"),
    [
        (
            ["6C JD KH AH 7S", "8C 8D"],
            [],
            without(Attack, lambda _, c: c.rank == 6),
            ["attack JD", "attack KH"],
        ),
        (["6S 7S AH", "8C 8D"], [], without(Attack, is_trump), ["attack AH"]),
        (["7S 7D AH", "8C 8D"], [("7C", "9C")], without(Attack, is_trump), ["attack 7D"]),
        (["9C 9D KD", "7D 8H AS"], [("7H", None)], without(Transfer), ["defend 8H on 7H"]),
        (
            ["9C 9D KD", "7S 6C AS"],
            [("7H", None)],
            without(Defend, is_trump),
            ["take", "transfer 7S"],
        ),
    ],
)
def test_other_bans_leave_a_sensible_move(bot, hands, table, ban, expected):
    state = early_game(hands, "S", table=table)
    assert format_move(bot(ban(view(state, state.to_move)), Random(0)))[2:] in expected
