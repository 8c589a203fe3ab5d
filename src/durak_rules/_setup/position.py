"""Positions built by hand."""

from collections.abc import Iterable

from .._base.checks import (
    MAX_PLAYERS,
    at_most,
    existing_seat,
    expect,
    in_range,
    player_count,
    wrong_type,
)
from .._base.errors import NotationError, SetupError
from .._bits.cards import OF_SUIT, SAME_RANK, SUIT_CODES, mask_of
from .._bits.seats import seat_mask
from .._bits.table import PAIR, UNBEATEN, cards_on
from .._engine.assembly import assemble, before_the_lead
from .._engine.config import Config
from .._game.state import State, state_of
from .._spelling.reading import read_card, read_cards, read_suit
from .._values.cards import Card, Suit
from .._values.rules import PEREVODNOY, Rules
from .._values.table import Pair
from .validate import check_known, check_position

# Above any deck, so that a card listed twice is reported as that.
_MOST_CARDS = 104


def position(
    *,
    hands: Iterable[Iterable[Card | str] | str],
    trump: Suit | str,
    stock: Iterable[Card | str] | str = (),
    table: Iterable[Pair | tuple[Card | str, Card | str | None]] = (),
    attacker: int = 0,
    taking: bool = False,
    leader: int | None = None,
    passed: Iterable[int] = (),
    trump_shown: bool = False,
    bout: int | None = None,
    rules: Rules = PEREVODNOY,
    defender: int | None = None,
    known: Iterable[Iterable[Card | str] | str] | None = None,
    swap_open: bool | None = None,
    left: Iterable[int] = (),
) -> State:
    """Build a game from the cards that you choose, for a test or a puzzle.

    >>> from durak_rules import format_move, legal_moves, position
    >>> state = position(hands=["8H", "9S 7D"], trump="S", table=[("7H", None)])
    >>> [format_move(move) for move in legal_moves(state)]
    ['1 defend 9S on 7H', '1 take']

    Cards are :class:`Card` values or text. Any card of the deck that you do not place is in the
    discard pile. If there is no stock, players with no cards are out, in seat order, unless they
    have left.

    :param hands: Each seat's cards.
    :param trump: The trump suit.
    :param stock: The cards left to draw, starting with the next one. The last is the turned-up
        card, so it must be a trump.
    :param table: The attack cards in the order played, each paired with the card that has beaten
        it or with ``None``. Under :attr:`Rules.allow_cheating`, a cover may be wrong. An attack
        card then counts as right whatever its rank, so play a wrong one with :func:`cheat`.
    :param attacker: The seat that leads this bout, or the seat that transferred last.
    :param taking: Whether the defender has decided to take.
    :param leader: The seat that led this bout, if a transfer has made another seat the attacker.
    :param passed: The seats that have passed since the defender's last move.
    :param trump_shown: Whether a player has transferred in this bout by showing a trump.
    :param bout: The bout's number. The default is 1 if the discard pile is empty, and otherwise 2.
    :param rules: The options of the game.
    :param defender: The seat under attack. The default is the attacker's next opponent who is still
        in the game. Another seat is possible only in a team game in which a player is out.
    :param known: For each seat, the cards in its hand that everyone has seen.
    :param swap_open: Whether the lowest trump may still be swapped. By default it may, if the rules
        and the cards allow it.
    :param left: The seats that have left, first to last, under :attr:`Rules.allow_leaving`.
    :returns: The game at that point.
    :raises SetupError: If the position breaks the rules, or play cannot go on from it.
    :raises NotationError: If a card given as text cannot be read.
    """
    held = [listed_cards(hand, "a hand") for hand in at_most(MAX_PLAYERS, hands, "hands")]
    players = player_count(len(held))
    pile = listed_cards(stock, "stock")
    layout = b"".join(map(_pair, at_most(_MOST_CARDS, table, "table")))
    config = Config(
        expect(rules, Rules, "rules"), players, _suit(trump), pile[-1] if pile else None
    )

    masks = [mask_of(hand) for hand in held]
    attacker = existing_seat(attacker, players, "attacker")
    if bout is None:
        placed = sum(map(len, held)) + len(pile) + len(cards_on(layout))
        bout = 1 if placed == rules.deck_size else 2
    public = before_the_lead(config, attacker, masks, pile, _seats(left, players, "left"))._replace(
        leader=attacker if leader is None else existing_seat(leader, players, "leader"),
        table=layout,
        taking=expect(taking, bool, "taking"),
        trump_shown=expect(trump_shown, bool, "trump_shown"),
        passed=seat_mask(_seats(passed, players, "passed")),
        bout=in_range(bout, "bout", 1),
    )
    if defender is not None:
        public = public._replace(defender=existing_seat(defender, players, "defender"))
    if swap_open is not None:
        public = public._replace(swap_open=expect(swap_open, bool, "swap_open"))
    check_position(public, held, pile)

    seen = SAME_RANK[layout[0]] & OF_SUIT[config.trump] & sum(masks) if trump_shown else 0
    if known is not None:
        listed = [listed_cards(cards, "known") for cards in at_most(MAX_PLAYERS, known, "known")]
        check_known(public, held, listed)
        seen |= mask_of(b"".join(listed))
    return state_of(assemble(public, masks, seen, pile))


def listed_cards(cards: Iterable[Card | str] | str, what: str) -> bytes:
    """Cards in the order given, repeats included."""
    if isinstance(cards, str):
        return bytes(read_cards(cards))
    return bytes(map(card_index, at_most(_MOST_CARDS, cards, what)))


def card_index(card: object) -> int:
    if isinstance(card, Card):
        return card._index
    if isinstance(card, str):
        return read_card(card)
    raise wrong_type(card, "a card", "a Card or a str")


def _suit(suit: object) -> int:
    if isinstance(suit, Suit):
        return SUIT_CODES.index(suit)
    try:
        return read_suit(suit)
    except NotationError as error:
        raise SetupError(f"trump: {error}") from None


def _pair(pair: object) -> bytes:
    match pair:
        case Pair(attack, cover) | (attack, cover):
            return PAIR[card_index(attack)][UNBEATEN if cover is None else card_index(cover)]
        case _:
            raise wrong_type(pair, "a table entry", "a Pair, or an attack card and its cover")


def _seats(seats: Iterable[int], players: int, what: str) -> tuple[int, ...]:
    listed = at_most(MAX_PLAYERS, seats, what)
    return tuple([existing_seat(seat, players, f"a seat that {what}") for seat in listed])
