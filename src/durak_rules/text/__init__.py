"""The game in English and Russian: cards, moves, events, rules, errors, and the whole table.

The result is plain text: escape it before you put it in HTML or in a chat's markup. It is for
people, and a later release may improve the wording, so do not parse or store it.
"""

from collections.abc import Mapping, Sequence

from .._game.view import View
from .._values.cards import Card, CardSet, Rank, Suit
from .._values.checks import expect, wrong_type
from .._values.errors import DurakError
from .._values.events import Event, GameEnded, Moved
from .._values.moves import Move, expect_move, one_or_more
from .._values.outcome import Outcome
from .._values.reasons import IllegalMoveError, Reason
from .._values.rules import Rules
from ._board import board_lines, rules_in_words, turn_lines, wrapped
from ._languages import language
from ._names import Names

__all__ = ["board", "describe", "faces", "label"]


def board(
    view: View, lang: str = "en", *, names: Sequence[str] | Mapping[int, str] | None = None
) -> str:
    """The whole table, in lines short enough for a phone's chat.

    >>> from durak_rules.text import board
    >>> print(board(view(new_game(seed=7), 1), names=["North", "South"]))
    Trump: hearts ♥ (K♥)
    Stock: 24   Discard: 0
    North: 6, defends
    South (you): 6, attacks
    Hand: 7♠ J♦ J♠ K♦ A♣ 8♥
    Your move: lead.

    :param names: The seats' names. Each is kept to one line, and cut short if it is long.
    :raises SetupError: for a language other than ``"en"`` and ``"ru"``.
    """
    words = language(lang)
    seats = Names(names, words.SEAT, expect(view, View, "view").seat)
    return wrapped(board_lines(view, words, seats))


def faces(cards: Card | CardSet, lang: str = "en") -> str:
    """A card or a set of cards in short: ``Q♠``, or ``Д♠`` in Russian.

    :raises SetupError: for a language other than ``"en"`` and ``"ru"``.
    """
    return language(lang).faces(one_or_more(cards))


def describe(
    value: Card
    | CardSet
    | Rank
    | Suit
    | Move
    | Event
    | Reason
    | Outcome
    | Rules
    | View
    | DurakError,
    lang: str = "en",
    *,
    names: Sequence[str] | Mapping[int, str] | None = None,
    you: int | None = None,
) -> str:
    """Name cards, a rank or a suit, or tell anything else as a sentence.

    >>> from durak_rules.text import describe
    >>> describe(Card.parse("7S"), "ru")
    'семёрка пик'
    >>> describe(parse_move("1 defend AS on 7S"), names=["North", "South"])
    'South beats the seven of spades with the ace of spades.'

    :param value: What to put in words. A reason or an error is addressed to the player who caused
        it. Rules give what differs from the defaults. A view gives who must do what, and at the
        deal a lowest trump that it remembers being shown.
    :param lang: ``"en"`` or ``"ru"``.
    :param names: The seats' names, which are used as they are. The default is "Seat 0".
    :param you: The seat to speak to in the second person.
    :raises SetupError: for another language.
    """
    words = language(lang)
    seats = Names(names, words.SEAT, you)
    match value:
        case Card():
            return words.card(value)
        case CardSet():
            return words.cards(value)
        case Rank():
            return words.RANKS[value]
        case Suit():
            return words.SUITS[value]
        case Reason():
            return words.REASONS[value]
        case IllegalMoveError():
            return words.REASONS[value.reason]
        case DurakError():
            return words.error(value)
        case Rules():
            return rules_in_words(value, words)
        case View():
            return " ".join(turn_lines(value, words, seats))
        case _:
            return words.event(_as_event(value), seats)


def label(move: Move, lang: str = "en", *, view: View | None = None) -> str:
    """A few words for the button or the menu line that makes a move.

    :func:`~durak_rules.parse_move`, given the seat, reads them back. With the *view* in which the
    move is offered, they tell a lead from a throw-in, and «Бито» from «Пас».

    >>> from durak_rules.text import label
    >>> label(parse_move("1 defend AS on 7S"))
    'Beat 7♠ with A♠'

    :raises SetupError: for a language other than ``"en"`` and ``"ru"``.
    """
    return language(lang).label(expect_move(move), view and expect(view, View, "view"))


def _as_event(value: object) -> Event:
    if isinstance(value, Move):
        return Moved(value)
    if isinstance(value, Outcome):
        return GameEnded(value)
    if isinstance(value, Event):
        return value
    raise wrong_type(
        value, "value", "a card, a move, an event, a Reason, an Outcome, Rules, a View or an error"
    )
