"""Following a game that is played elsewhere, from one player's view.

The unseen cards are placed so that the reported move is possible, and the ordinary engine plays it.
"""

from collections.abc import Iterable
from itertools import accumulate

from .._base.checks import existing_seat, expect
from .._base.details import CardCode, Term
from .._base.errors import SetupError, translatable_error
from .._base.mypyc import bit_count
from .._bits.cards import CARD_BIT, CODES, OF_SUIT, deck_of, lowest, mask_of, members, suit_of
from .._engine.assembly import assemble, before_the_lead
from .._engine.config import Config
from .._engine.effects import play
from .._engine.legality import refusal
from .._engine.position import Position
from .._game.hidden_cards import complete_position, hidden_counts, stock_bottom
from .._game.view import View, view_of
from .._setup.new_game import check_deal
from .._setup.position import card_index, listed_cards
from .._setup.validate import check_places
from .._values.cards import Card
from .._values.events import Drew, Event
from .._values.moves import Move, cards_of, expect_move
from .._values.reasons import IllegalMoveError, Reason
from .._values.rules import PEREVODNOY, Rules


def new_view(
    players: int = 2,
    rules: Rules = PEREVODNOY,
    *,
    seat: int | None,
    hand: Iterable[Card | str] | str,
    trump_card: Card | str,
    leader: int,
    lead_trump: Card | str | None = None,
) -> View:
    """Start following a game that was dealt elsewhere, from what one player knows.

    >>> from durak_rules import new_view
    >>> seen = new_view(2, seat=0, hand="6C 9C 9D 10D 10H KS", trump_card="KH", leader=1)
    >>> seen.stock_size, seen.to_move
    (24, 1)

    Cards are :class:`Card` values or text.

    :param players: The number of players, from 2 to 8.
    :param rules: The options of the game.
    :param seat: The player's seat. For a spectator, pass ``seat=None`` and ``hand=()``.
    :param hand: The player's cards.
    :param trump_card: The turned-up card. If the deal used the whole deck, the last seat holds it.
    :param leader: The seat that attacks first.
    :param lead_trump: The trump that the leader showed, under :attr:`~Rules.show_lowest_trump`.
    :returns: The player's view before the first move. Pass it to :func:`follow`.
    :raises SetupError: If no deal could give this view.
    :raises NotationError: If a card given as text cannot be read.
    """
    players = check_deal(players, rules)
    leader = existing_seat(leader, players, "leader")
    own, turned_up = listed_cards(hand, "hand"), card_index(trump_card)
    check_places({"hand": own}, rules)
    check_places({"trump_card": bytes([turned_up])}, rules)
    size = 0 if seat is None else rules.hand_size
    if len(own) != size:
        raise translatable_error(
            SetupError, "the hand must have {due} cards, not {got}", due=size, got=len(own)
        )

    held = [b""] * players
    if seat is not None:
        seat = existing_seat(seat, players)
        held[seat] = own

    def give(to: int, card: int) -> None:
        if card not in held[to]:
            held[to] += bytes([card])
        if len(held[to]) > rules.hand_size:
            raise translatable_error(
                SetupError,
                "seat {seat} must hold {card}, but does not",
                seat=to,
                card=CardCode(CODES[card]),
            )

    bottom = bytes([turned_up]) if players * rules.hand_size < rules.deck_size else b""
    if not bottom:
        give(players - 1, turned_up)
    shown = b"" if lead_trump is None else bytes([card_index(lead_trump)])
    for card in shown:
        give(leader, card)
    check_places(
        {f"hands[{at}]": cards for at, cards in enumerate(held)} | {"stock": bottom}, rules
    )

    # Put the unseen trumps in the stock, so that no hand gets a lower trump than the one shown.
    config = Config(rules, players, suit_of(turned_up), turned_up)
    rest = members(deck_of(rules.deck_size) & ~mask_of(b"".join(held) + bottom))
    rest.sort(key=lambda card: suit_of(card) != config.trump)
    hands = [mask_of(c + bytes(rest.pop() for _ in range(rules.hand_size - len(c)))) for c in held]
    if shown:
        _check_lead_trump(config, hands, shown[0])
    stock = bytes(rest) + bottom
    position = assemble(before_the_lead(config, leader, hands, stock), hands, mask_of(shown), stock)
    return view_of(position, seat, memory=True)


def _check_lead_trump(config: Config, hands: list[int], card: int) -> None:
    if not config.rules.show_lowest_trump:
        raise translatable_error(
            SetupError,
            "{what} needs {other}, which is off",
            what=Term("lead_trump"),
            other=Term("show_lowest_trump"),
        )
    if CARD_BIT[card] != lowest(sum(hands) & OF_SUIT[config.trump]):
        raise translatable_error(
            SetupError, "{card} cannot be the lowest trump in the hands", card=CardCode(CODES[card])
        )


def cards_due(view: View, move: Move) -> int:
    """Return how many cards the viewer will draw after a move.

    >>> from durak_rules import Pass, cards_due, follow, new_view, parse_move
    >>> seen = new_view(2, seat=0, hand="6C 9C 9D 10D 10H KS", trump_card="KH", leader=1)
    >>> seen = follow(seen, parse_move("1 attack 7S"))
    >>> seen = follow(seen, parse_move("0 defend KS on 7S"))
    >>> cards_due(seen, Pass(1))  # this pass ends the bout
    1

    :param view: The view before the move.
    :param move: A move by any seat. It may be a :func:`cheat`.
    :returns: The number of cards to give :func:`follow` as *drawn*. It includes the turned-up card.
    :raises IllegalMoveError: If the move is illegal wherever the unseen cards are.
    """
    return len(_places_drawn(expect(view, View, "view"), move))


def follow(view: View, move: Move, *, drawn: Card | Iterable[Card | str] | str = ()) -> View:
    """Update a view with a move by any player, without knowing the hidden cards.

    >>> from durak_rules import follow, new_view, parse_move
    >>> seen = new_view(2, seat=0, hand="6C 9C 9D 10D 10H KS", trump_card="KH", leader=1)
    >>> seen = follow(seen, parse_move("1 attack 7S"))
    >>> seen = follow(seen, parse_move("0 defend KS on 7S"))
    >>> seen = follow(seen, parse_move("1 pass"), drawn="QC")
    >>> print(seen.hand)
    6♣ 9♣ 9♦ 10♦ 10♥ Q♣

    :param view: The view before the move.
    :param move: A move by any seat. It may be a :func:`cheat`.
    :param drawn: The cards that the viewer draws after this move. :func:`cards_due` says how many
        there must be.
    :returns: The view after the move. It equals what :func:`view` would return for the real state.
    :raises IllegalMoveError: If the move is illegal wherever the unseen cards are.
    :raises SetupError: If *drawn* has too many or too few cards, or one that cannot be in the
        stock.
    :raises NotationError: If a card given as text cannot be read.
    """
    places = _places_drawn(expect(view, View, "view"), move)
    cards = listed_cards([drawn] if isinstance(drawn, Card) else drawn, "drawn")
    check_places({"drawn": cards}, view.rules)
    if len(cards) != len(places):
        raise translatable_error(
            SetupError,
            "this seat draws {due} cards here, not {got}",
            due=len(places),
            got=len(cards),
        )
    if view.stock_size - 1 in places:
        (turned_up,) = stock_bottom(view._position, view._knowledge)
        if turned_up not in cards:
            raise translatable_error(
                SetupError,
                "the turned-up card, {card}, is among those drawn",
                card=CardCode(CODES[turned_up]),
            )
        cards = cards.replace(bytes([turned_up]), b"")
    if impossible := members(mask_of(cards) & ~(view.unseen - cards_of(move))._mask):
        raise translatable_error(
            SetupError,
            "{card} cannot be drawn: it is not in the stock",
            card=CardCode(CODES[impossible[0]]),
        )
    position = _position_for(view, move, dict(zip(places, cards, strict=False)))
    if position is None:
        raise translatable_error(SetupError, "the lowest trump must be among the cards drawn")
    return view_of(play(position, move, None, cheats_pass=True), view.seat, view.memory)


def why_impossible(view: View, move: Move) -> Reason | None:
    """Why no state that gives this view allows a move, by whichever seat."""
    position = _position_for(view, move, {})
    return Reason.CARD_NOT_HELD if position is None else refusal(position, move)


def _places_drawn(view: View, move: Move) -> range:
    """Return where in the stock the viewer's next cards lie. No hidden card affects that."""
    position = _position_for(view, move, {})
    if position is None:
        raise IllegalMoveError(Reason.CARD_NOT_HELD, move)
    log: list[Event] = []
    play(position, move, log, cheats_pass=True)
    start = 0
    for event in log:
        if isinstance(event, Drew):
            if event.seat == view.seat:
                return range(start, start + event.count)
            start += event.count
    return range(0)


def _position_for(view: View, move: Move, in_stock: dict[int, int]) -> Position | None:
    """Complete a view so that the mover holds the move's cards, and the stock has `in_stock`.

    If the mover cannot hold those cards, they go elsewhere and the engine refuses the move. Return
    None if no place is left for the lowest trump while it can still be swapped.
    """
    knowledge, unseen = view._knowledge, view.unseen._mask
    # The hidden places, as `complete_position` fills them: hands, stock, discard pile.
    starts = list(accumulate(hidden_counts(knowledge), initial=0))
    placed = {starts[-1] + place: card for place, card in in_stock.items()}
    if 0 <= expect_move(move).seat < view.players:
        in_hand = range(starts[move.seat], starts[move.seat + 1])
        placed |= zip(in_hand, members(cards_of(move)._mask & unseen), strict=False)

    rest = unseen & ~mask_of(bytes(placed.values()))
    first = rest & CARD_BIT[view._position.config.lowest_trump] if view.swap_open else 0
    others = iter(members(first) + members(rest ^ first))
    order = [placed[at] if at in placed else next(others) for at in range(bit_count(unseen))]
    position = complete_position(view._position, knowledge, bytes(order))
    return None if position.discard & first else position
