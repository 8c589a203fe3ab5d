"""Describe the game in English or Russian: cards, moves, events, rules, errors and the table.

The result is plain text, so escape it before you put it in HTML or in a chat's markup. It is meant
for people, and a later release may improve the wording, so do not parse or store it.
"""

from collections.abc import Mapping, Sequence
from types import EllipsisType

from .._base.checks import expect, wrong_type
from .._base.details import quote
from .._base.errors import DurakError, SetupError
from .._game.view import View
from .._values.cards import Card, CardSet, Rank, Suit
from .._values.events import Event, GameEnded, Moved, event_for
from .._values.moves import Move, expect_move, one_or_more
from .._values.outcome import Outcome
from .._values.reasons import IllegalMoveError, Reason
from .._values.rules import OPTIONS, Rules
from ._board import board_lines, option_in_words, rules_in_words, turn_lines, wrapped
from ._languages import Language, language
from ._names import Names

__all__ = ["board", "describe", "faces", "label", "option_label"]


def board(
    view: View, lang: str = "en", *, names: Sequence[str] | Mapping[int, str] | None = None
) -> str:
    """Describe the whole table in text, with lines short enough for a chat on a phone.

    >>> from durak_rules import new_game, view
    >>> from durak_rules.text import board
    >>> print(board(view(new_game(seed=7), 1), names=["North", "South"]))
    Trump: hearts ♥ (K♥)
    Stock: 24   Discard: 0
    North: 6, defends
    South (you): 6, attacks
    Hand: 7♠ J♦ J♠ K♦ A♣ 8♥
    Your move: lead.

    :param view: The view of the player who will read it.
    :param lang: ``"en"`` or ``"ru"``. A tag such as ``"ru-RU"`` also works.
    :param names: The players' names, by seat. Each is kept to one line, and shortened if it is
        long.
    :returns: Several lines of text. Each card on the table is followed by a slash, and then the
        card that beat it or a dash.
    :raises SetupError: If *lang* is another language.
    """
    words = language(lang)
    seats = Names(names, words.SEAT, expect(view, View, "view").seat)
    return wrapped(board_lines(view, words, seats))


def faces(cards: Card | CardSet, lang: str = "en") -> str:
    """Write cards in short form, as they appear on their faces.

    >>> from durak_rules import CardSet
    >>> from durak_rules.text import faces
    >>> faces(CardSet.parse("QS 10H")), faces(CardSet.parse("QS 10H"), "ru")
    ('10♥ Q♠', '10♥ Д♠')

    :param cards: A card, or a set of cards.
    :param lang: ``"en"`` or ``"ru"``.
    :returns: The cards in sorted order, separated by spaces.
    :raises SetupError: If *lang* is another language.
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
    you: int | EllipsisType | None = ...,
) -> str:
    """Put a value of the library into words.

    >>> from durak_rules import Card, parse_move
    >>> from durak_rules.text import describe
    >>> describe(parse_move("1 defend AS on 7S"), names=["North", "South"])
    'South beats the seven of spades with the ace of spades.'
    >>> describe(Card.parse("7S"), "ru")
    'семёрка пик'

    =============================== ==========================================================
    Value                           Result
    =============================== ==========================================================
    Cards, a rank or a suit         The name.
    A move, an event or an outcome  A sentence that says what happened.
    A reason or an error            A sentence addressed to the player who caused it.
    Rules                           The kind of game, and each option that is not the default.
    A view                          Who must do what, or the result. At the deal, it also
                                    names a lowest trump that was shown.
    =============================== ==========================================================

    :param value: What to describe.
    :param lang: ``"en"`` or ``"ru"``.
    :param names: The players' names, by seat. Control characters in them become spaces. The default
        is "Seat 0" and so on.
    :param you: The seat to address as "you", or ``None`` for a spectator. The refusal of another
        player's move then names that player, and the cards that another player draws are only
        counted. Leave it out to narrate a game with open cards.
    :returns: The text.
    :raises SetupError: If *lang* is another language, or *you* is not from 0 to 7.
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
            return _refusal(value, words, seats)
        case DurakError():
            return words.error(value)
        case Rules():
            return rules_in_words(value, words)
        case View():
            return " ".join(turn_lines(value, words, seats))
        case _:
            return words.event(_as_heard_by(seats.you, _as_event(value)), seats)


def label(move: Move, lang: str = "en", *, view: View | None = None) -> str:
    """Return a few words for the button or menu item that makes a move.

    >>> from durak_rules import parse_move
    >>> from durak_rules.text import label
    >>> label(parse_move("1 defend AS on 7S"))
    'Beat 7♠ with A♠'

    :func:`~durak_rules.parse_move` reads a label back, if you give it the seat and the rules.

    :param move: The move.
    :param lang: ``"en"`` or ``"ru"``.
    :param view: The view in which the move is offered. With it, an attack is labeled as a lead or a
        throw-in, and in Russian the pass that ends a beaten bout is «Бито» instead of «Пас».
    :returns: The label.
    :raises SetupError: If *lang* is another language.
    """
    return language(lang).label(expect_move(move), view and expect(view, View, "view"))


def option_label(name: str, value: bool | int | str | None, lang: str = "en") -> str:
    """Return a short phrase for one setting of one option, such as a checkbox's caption.

    >>> from durak_rules.text import option_label
    >>> option_label("deck_size", 24)
    'a deck of 24 cards'
    >>> option_label("throwers", "attacker")
    'only the attacker may throw in'

    :param name: The option's keyword in :class:`~durak_rules.Rules`.
    :param value: Any value that the option accepts, including its default.
    :param lang: ``"en"`` or ``"ru"``.
    :returns: The phrase, with no final period. It is capitalized only if it names a game.
    :raises SetupError: If there is no such option or value, or *lang* is another language.
    """
    if expect(name, str, "name") not in OPTIONS:
        raise SetupError(f"unknown option {quote(name)}")
    return option_in_words(name, OPTIONS[name].checked_setting(value), language(lang))


def _refusal(error: IllegalMoveError, words: Language, names: Names) -> str:
    reason = words.REASONS[error.reason]
    if error.move is None or names.may_know_cards_of(error.move.seat):
        return words.error(error._cause) if error._cause else reason
    sentence = words.REASONS_ABOUT_ANOTHER.get(error.reason, f"{words.CANNOT} {reason}")
    return sentence.format(names(error.move.seat))


def _as_heard_by(seat: int | EllipsisType | None, event: Event) -> Event:
    return event if seat is ... else event_for(seat, event)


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
