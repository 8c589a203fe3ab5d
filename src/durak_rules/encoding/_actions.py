"""Moves as numbers."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import cast

from .._base.checks import MAX_PLAYERS, existing_seat, expect, in_range
from .._base.errors import SetupError
from .._bits.cards import members, suit_of
from .._game.view import View
from .._values.cards import CARDS
from .._values.moves import (
    Attack,
    Defend,
    Leave,
    Move,
    Pass,
    ShowTrump,
    SwapTrump,
    Take,
    Transfer,
    cards_named,
    expect_move,
    format_move,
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
_SWAPS_END = len(_ACTIONS)
_ACTIONS.append((Leave, ()))
_NUMBERS = {action: number for number, action in enumerate(_ACTIONS)}


def action_count(rules: Rules) -> int:
    """Return the size of the action space under some rules.

    >>> from durak_rules import Rules, encoding
    >>> encoding.action_count(Rules())
    1424

    :param rules: The options of the game. A larger deck needs more numbers. So do ``trump_swap``
        and ``allow_leaving``, whose numbers come after those of the largest deck.
    :returns: A number that is above the action number of every legal move.
    :raises TypeError: If *rules* is not a :class:`~durak_rules.Rules`.
    """
    if expect(rules, Rules, "rules").allow_leaving:
        return len(_ACTIONS)
    if rules.trump_swap:
        return _SWAPS_END - (52 - rules.deck_size)
    return _COUNTS[rules.deck_size // 4]


def to_action(move: Move) -> int:
    """Return a move's action number, which is the same for every seat and under all rules.

    >>> from durak_rules import encoding, parse_move
    >>> encoding.to_action(parse_move("1 attack AC"))
    2

    :param move: The move.
    :returns: The action number.
    :raises SetupError: If the move is a :class:`~durak_rules.Challenge`, which has no number, or
        could not be legal in any game, such as an attack of mixed ranks.
    """
    cards = tuple([card._index for card in cards_named(expect_move(move))])
    try:
        return _NUMBERS[type(move), cards]
    except KeyError:
        raise SetupError(f"'{format_move(move)}' is listed in no game, so has no number") from None


def from_action(action: int, seat: int) -> Move:
    """Return the move that an action number stands for.

    >>> from durak_rules import encoding
    >>> encoding.from_action(2, seat=1)
    Attack(seat=1, cards=CardSet.parse('AC'))

    :param action: The action number. A NumPy integer is accepted.
    :param seat: The seat that makes the move.
    :returns: The move. It may or may not be legal in your game.
    :raises SetupError: If there is no such action number, or *seat* is not from 0 to 7.
    """
    number = in_range(action, "action", 0, len(_ACTIONS) - 1)
    return _move_numbered(number, existing_seat(seat, MAX_PLAYERS))


@cache
def _move_numbered(number: int, seat: int) -> Move:
    kind, cards = _ACTIONS[number]
    return cast(Move, move_from(kind, seat, [CARDS[card] for card in cards]))


# The cache stays small, because only legal moves go through it.
_number_of_legal = cache(to_action)


def legal_actions(view: View) -> list[int]:
    """Return the action numbers of a player's legal moves.

    >>> from durak_rules import encoding, position, view
    >>> encoding.legal_actions(view(position(hands=["AC AD", "6C 7C"], trump="S"), 0))
    [2, 3, 4]

    :param view: The player's view.
    :returns: The numbers, in rising order.
    :raises TypeError: If *view* is not a :class:`~durak_rules.View`.
    """
    return sorted(map(_number_of_legal, expect(view, View, "view").legal_moves))


def action_mask(view: View) -> list[int]:
    """Return a mask of a player's legal moves.

    >>> from durak_rules import encoding, position, view
    >>> encoding.action_mask(view(position(hands=["AC AD", "6C 7C"], trump="S"), 0))[:8]
    [0, 0, 1, 1, 1, 0, 0, 0]

    :param view: The player's view.
    :returns: A list of :func:`action_count` items: 1 for each legal move, and 0 for the others.
    :raises TypeError: If *view* is not a :class:`~durak_rules.View`.
    """
    mask = [0] * action_count(expect(view, View, "view").rules)
    for move in view.legal_moves:
        mask[_number_of_legal(move)] = 1
    return mask


def write_action_mask(view: View, out: object) -> None:
    """Write :func:`action_mask` straight into an array, which is faster than building the list.

    >>> from durak_rules import encoding, new_game, view
    >>> seen = view(new_game(seed=7), 1)
    >>> mask = bytearray(encoding.action_count(seen.rules))
    >>> encoding.write_action_mask(seen, mask)
    >>> sum(mask) == len(seen.legal_moves)
    True

    :param view: The player's view.
    :param out: A one-dimensional buffer of single bytes, such as a NumPy array of ``int8``,
        ``uint8`` or ``bool``.
    :raises TypeError: If *out* is not a writable buffer of such items.
    :raises SetupError: If *out* does not have exactly :func:`action_count` items.
    """
    mask = bytearray(action_count(expect(view, View, "view").rules))
    for move in view.legal_moves:
        mask[_number_of_legal(move)] = 1
    fill(out, mask, ("b", "B", "?", "c"), len(mask), "single bytes")
