"""Putting a position together from its parts, unchecked."""

from .._bits.cards import CARD_BIT, EVERY_CARD, SAME_RANK, CardMask, deck_of, mask_of
from .._bits.seats import SEAT_BIT, seat_mask
from .._bits.table import cards_on, masks_on
from .config import Config
from .ending import end_game
from .position import Position, PublicPosition
from .room import room_against
from .seating import next_opponent
from .swap import swap_can_be_open
from .turn import await_lead, find_turn


def before_the_lead(
    config: Config, leader: int, hands: list[CardMask], stock: bytes, left: tuple[int, ...] = ()
) -> PublicPosition:
    """The start of a bout. It supplies the defaults for built positions and for records."""
    empty = [seat for seat, hand in enumerate(hands) if not hand and seat not in left]
    out = () if stock else tuple(empty)
    defender = next_opponent(config, leader, config.everyone ^ seat_mask(out + left))
    swap_open = swap_can_be_open(config, hands, stock)
    return PublicPosition(config, leader, defender, leader, swap_open=swap_open, out=out, left=left)


def assemble(
    public: PublicPosition, hands: list[CardMask], known: CardMask, stock: bytes
) -> Position:
    """Cards that are not placed are the discard pile."""
    position = Position()
    position.config = config = public.config
    position.attacker = public.attacker
    position.defender = public.defender
    position.leader = public.leader
    position.laid_by = public.laid_by
    position.caught = public.caught
    position.taking = public.taking
    position.trump_shown = public.trump_shown
    position.passed = public.passed
    position.bout = public.bout
    position.ply = public.ply
    position.idle_bouts = public.idle_bouts
    position.swap_open = public.swap_open
    position.out = public.out
    position.left = public.left
    position.outcome = None
    position.verified_moves = ()

    set_table(position, public.table)
    laid = position.unbeaten | position.beaten
    position.hands = hands
    position.stock = stock
    position.discard = deck_of(config.rules.deck_size) & ~(sum(hands) | mask_of(stock) | laid)
    position.revealed = known | (0 if config.trump_card is None else CARD_BIT[config.trump_card])
    holders = sum([SEAT_BIT[seat] for seat, hand in enumerate(hands) if hand])
    position.seats_with_cards = holders & ~seat_mask(public.left)
    position.room = room_against(position, position.defender)
    if public.outcome is not None:
        end_game(position, public.outcome)
    elif public.table:
        find_turn(position)
    else:
        await_lead(position)
    return position


def set_table(position: Position, table: bytes) -> None:
    position.table = table
    position.unbeaten, beaten, covers = masks_on(table)
    position.beaten = beaten | covers
    position.playable_ranks = 0 if table else EVERY_CARD
    for card in cards_on(table):
        position.playable_ranks |= SAME_RANK[card]
