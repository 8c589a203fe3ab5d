"""Moves as text."""

from types import EllipsisType

from .card_text import cards_in, distinct, words_of
from .cards import CARDS, Card
from .checks import MAX_PLAYERS, existing_seat, expect, short_text
from .errors import NotationError, quote
from .moves import (
    KINDS,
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
from .rules import PEREVODNOY, Rules

MOVE_LIMIT = 200

_OTHER_VERBS: dict[type[Move], str] = {
    Attack: "play ход хожу подкидываю положить",
    Defend: "beat бью крою крыть",
    Transfer: "перевод перевожу перевести",
    ShowTrump: "показ показываю показать",
    SwapTrump: "exchange обмен меняю обменять поменять",
    Take: "беру",
    Pass: "пас бито",
}
_KIND_OF = {word: kind for kind in KINDS for word in (kind._verb, *_OTHER_VERBS[kind].split())}


def format_move(move: Move) -> str:
    """Write a move as text, such as ``0 attack 7D 7S`` or ``1 defend 9S on 7S``.

    The text is ASCII with no colon, and is at most 24 bytes for a legal move.
    """
    move = expect_move(move)
    cards = (" on " if isinstance(move, Defend) else " ").join(c.code for c in cards_named(move))
    return f"{quote(move.seat)} {move._verb} {cards}".rstrip()


def parse_move(
    text: str, seat: int | EllipsisType | None = ..., *, rules: Rules = PEREVODNOY
) -> Move:
    """Read a move, with its cards spelled in any way that :meth:`Card.parse` accepts.

    With *seat*, the text may leave its seat out and may not name another. A server passes the
    seat that it has authenticated; ``None`` is a spectator, and is refused.

    A swap is read only if the *rules* have ``trump_swap``, so a host meets none unless it asks.

    >>> parse_move("Defend 9♠ on 7♠", seat=1)
    Defend(seat=1, card=Card.parse('9S'), target=Card.parse('7S'))

    :raises NotationError: if the text is not a move for that seat, or is too long.
    :raises SetupError: if no game has such a *seat*.
    """
    swaps = expect(rules, Rules, "rules").trump_swap
    move = read_move(text, seat)
    if isinstance(move, SwapTrump) and not swaps:
        raise NotationError("a swap is a move only under the option trump_swap")
    return move


def read_move(text: str, seat: int | EllipsisType | None = ...) -> Move:
    """Read a move of any kind."""
    words = words_of(short_text(text, MOVE_LIMIT, "a move's text"))
    named = int(words.pop(0)) if words and words[0].isascii() and words[0].isdigit() else None
    mover = _mover(named, seat)
    kind = _KIND_OF.get(words[0].removesuffix(":")) if words else None
    if kind is None:
        raise NotationError(
            f"{quote(text)} is not a move: expected attack, defend, transfer, show, take or pass"
        )
    if mover is None:
        raise NotationError(f"{quote(text)} does not say whose move it is: start with the seat")
    return _move(mover, kind, words[1:])


def _mover(named: int | None, seat: int | EllipsisType | None) -> int | None:
    if seat is ...:
        return named
    if seat is None:
        raise NotationError("a spectator cannot move")
    seat = existing_seat(seat, MAX_PLAYERS)
    if named not in (None, seat):
        raise NotationError(f"seat {seat} cannot move for another seat ({quote(named)})")
    return seat


def _move(seat: int, kind: type[Move], words: list[str]) -> Move:
    verb = kind._verb
    if words and move_from(kind, seat, ()):
        raise NotationError(f"nothing may follow '{verb}', but {quote(words[0])} does")
    if words[:1] == ["with"]:
        words = words[1:]
    if kind is Defend:
        return _defense(seat, words)
    cards = _cards(words)
    move = move_from(kind, seat, cards)
    if move is None:
        wanted = "exactly one card" if cards else "a card"
        raise NotationError(f"'{verb}' needs {wanted}, as in '{verb} 7S'")
    return move


def _defense(seat: int, words: list[str]) -> Defend:
    # Without a word between them, it would be a guess which card covers which.
    for at, word in enumerate(words):
        if word in ("on", "на", "with"):
            cards = _cards([*words[:at], ",", *words[at + 1 :]])
            if len(cards) == 2 and len(_cards(words[:at])) == 1:
                card, target = reversed(cards) if word == "with" else cards
                return Defend(seat, card, target)
    raise NotationError("'defend' needs your card, 'on' and its target, as in 'defend 9S on 7S'")


def _cards(words: list[str]) -> list[Card]:
    return [CARDS[card] for card in distinct(cards_in(words))]
