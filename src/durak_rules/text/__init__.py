"""Cards, moves, events, reasons and outcomes in English and Russian.

The result is plain text: escape it before you put it in HTML or in a chat's markup. It is for
people, and a later release may improve the wording, so do not parse or store it.
"""

from collections.abc import Mapping, Sequence

from .._values.cards import Card, CardSet, Rank, Suit
from .._values.checks import wrong_type
from .._values.events import Event, GameEnded, Moved
from .._values.moves import Move, expect_move
from .._values.outcome import Outcome
from .._values.reasons import Reason
from ._languages import language
from ._names import namer

__all__ = ["describe", "label"]


def describe(
    value: Card | CardSet | Rank | Suit | Move | Event | Reason | Outcome,
    lang: str = "en",
    *,
    names: Sequence[str] | Mapping[int, str] | None = None,
) -> str:
    """Name cards, a rank or a suit, or tell anything else as a sentence.

    >>> from durak_rules.text import describe
    >>> describe(Card.parse("7S"), "ru")
    'семёрка пик'
    >>> describe(parse_move("1 defend AS on 7S"), names=["North", "South"])
    'South beats the seven of spades with the ace of spades.'

    :param value: What to put in words. A reason is addressed to the player who was refused.
    :param lang: ``"en"`` or ``"ru"``.
    :param names: The seats' names, which are used as they are. The default is "Seat 0".
    :raises SetupError: for another language.
    """
    words = language(lang)
    name = namer(names, words.SEAT)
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
        case _:
            return words.event(_as_event(value), name)


def label(move: Move, lang: str = "en") -> str:
    """A few words for the button or the menu line that makes a move.

    :func:`~durak_rules.parse_move`, given the seat, reads them back.

    >>> from durak_rules.text import label
    >>> label(parse_move("1 defend AS on 7S"))
    'Beat 7♠ with A♠'

    :raises SetupError: for a language other than ``"en"`` and ``"ru"``.
    """
    return language(lang).label(expect_move(move))


def _as_event(value: object) -> Event:
    if isinstance(value, Move):
        return Moved(value)
    if isinstance(value, Outcome):
        return GameEnded(value)
    if isinstance(value, Event):
        return value
    raise wrong_type(value, "value", "a card, a move, an event, a Reason or an Outcome")
