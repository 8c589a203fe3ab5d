"""Both type checkers must flag exactly the lines that are marked."""

from typing import assert_never

from durak_rules import (
    Attack,
    Defend,
    Leave,
    Move,
    Pass,
    Rules,
    ShowTrump,
    SwapTrump,
    Take,
    Transfer,
    apply,
    encoding,
    new_game,
    view,
)

state = new_game()
state.attacker = 1  # flagged
state.hands[0].add(state.stock[0])  # flagged
Take(0).seat = 1  # flagged
apply(state, "0 take")  # flagged
Rules(transfers=False)  # flagged
print(state.outcome.fool)  # flagged
print(view(state, 0).hands)  # flagged
encoding.observation(state)  # flagged


def forgets_show_trump(move: Move) -> None:
    match move:
        case Attack() | Defend() | Transfer() | Take() | Pass():
            pass
        case _:
            assert_never(move)  # flagged


def forgets_leave(move: Move) -> None:
    match move:
        case Attack() | Defend() | Transfer() | ShowTrump() | SwapTrump() | Take() | Pass():
            pass
        case _:
            assert_never(move)  # flagged


def forgets_challenge(move: Move) -> None:
    match move:
        case (
            Attack() | Defend() | Transfer() | ShowTrump() | SwapTrump() | Take() | Pass() | Leave()
        ):
            pass
        case _:
            assert_never(move)  # flagged
