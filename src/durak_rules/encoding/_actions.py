"""Moves as numbers."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import cast

from .._game.view import View
from .._values.card_bits import (
    members,
    suit_of,
)
from .._values.cards import CARDS
from .._values.checks import MAX_PLAYERS, existing_seat, expect, in_range
from .._values.errors import SetupError
from .._values.move_text import format_move
from .._values.moves import (
    Attack,
    Defend,
    Move,
    Pass,
    ShowTrump,
    SwapTrump,
    Take,
    Transfer,
    cards_named,
    expect_move,
    move_from,
)
from .._values.rules import Rules
from ._buffers import fill

# A kind of move, and the cards that it names.
_Action = tuple[type[Move], tuple[int, ...]]


def _actions_of_rank(first: int) -> Iterator[_Action]:
    """The moves whose lowest card is one of the four from index `first`."""
    own = range(first, first + 4)
    for kind in (Attack, Transfer):
        yield from ((kind, tuple(members(suits << first))) for suits in range(1, 16))
    yield from ((ShowTrump, (card,)) for card in own)
    for target in range(first, 52):
        for card in range(first, 52):
            could_beat = card > target or suit_of(card) != suit_of(target)
            if could_beat and min(card, target) in own:
                yield Defend, (card, target)


# Aces come first, so that every deck's moves are a prefix of the next larger deck's.
_BLOCKS: list[list[_Action]] = [[(Take, ()), (Pass, ())]]
_BLOCKS += [list(_actions_of_rank(first)) for first in range(48, -1, -4)]
_COUNTS = list(accumulate(map(len, _BLOCKS)))
_ACTIONS = [action for block in _BLOCKS for action in block]
# Then the swaps, of every card that is some deck's lowest trump, from the tens down.
_ACTIONS += [(SwapTrump, (first + suit,)) for first in range(32, -1, -4) for suit in range(4)]
_NUMBERS = {action: number for number, action in enumerate(_ACTIONS)}


def action_count(rules: Rules) -> int:
    """How many action numbers a game under these rules uses.

    It depends on the deck, and on ``trump_swap``, whose numbers follow those of the largest deck.
    """
    if expect(rules, Rules, "rules").trump_swap:
        return len(_ACTIONS) - (52 - rules.deck_size)
    return _COUNTS[rules.deck_size // 4]


def to_action(move: Move) -> int:
    """A move's number, which is the same for every seat and under all rules.

    :raises SetupError: for a move that is legal in no game, such as one of mixed ranks.
    """
    cards = tuple([card._index for card in cards_named(expect_move(move))])
    try:
        return _NUMBERS[type(move), cards]
    except KeyError:
        raise SetupError(f"'{format_move(move)}' is legal in no game, so has no number") from None


def from_action(action: int, seat: int) -> Move:
    """The move with that number, made by *seat*. NumPy integers are accepted.

    :raises SetupError: if there is no such number, or no game has such a seat.
    """
    kind, cards = _ACTIONS[in_range(action, "action", 0, len(_ACTIONS) - 1)]
    return cast(Move, move_from(kind, existing_seat(seat, MAX_PLAYERS), [CARDS[c] for c in cards]))


# There are only so many legal moves, and a move remembers its hash.
_number_of_legal = cache(to_action)


def legal_actions(view: View) -> list[int]:
    """The numbers of the view's legal moves, in rising order."""
    return sorted(map(_number_of_legal, expect(view, View, "view").legal_moves))


def action_mask(view: View) -> list[int]:
    """For each action number, 1 if the view's seat may make that move now, else 0."""
    mask = [0] * action_count(expect(view, View, "view").rules)
    for move in view.legal_moves:
        mask[_number_of_legal(move)] = 1
    return mask


def write_action_mask(view: View, out: object) -> None:
    """Write :func:`action_mask` into a buffer of single bytes: ``int8``, ``uint8`` or ``bool``.

    :raises TypeError: if *out* is not a writable buffer of such items.
    :raises SetupError: if it is not a row of :func:`action_count` of them.
    """
    mask = bytearray(action_count(expect(view, View, "view").rules))
    for move in view.legal_moves:
        mask[_number_of_legal(move)] = 1
    fill(out, mask, ("b", "B", "?", "c"), len(mask), "single bytes")
