"""What one seat knows about the cards, and ways to place those that it cannot see."""

from collections.abc import Callable
from typing import NamedTuple

from .._base.mypyc import bit_count
from .._bits.cards import CARD_BIT, CardMask, deck_of, mask_of, members
from .._bits.table import masks_on
from .._engine.assembly import assemble
from .._engine.position import Position, PublicPosition, new_tuple


class SeatKnowledge(NamedTuple):
    """The cards and counts as one seat sees them."""

    seat: int | None
    memory: bool
    hand: CardMask
    hand_sizes: tuple[int, ...]
    stock_size: int
    discard_size: int
    known: tuple[CardMask, ...]
    discard: CardMask


def knowledge_of(position: Position, seat: int | None, memory: bool) -> SeatKnowledge:
    remembered = position.revealed if memory else 0
    hands, discard = position.hands, position.discard
    fields = (
        seat,
        memory,
        0 if seat is None else hands[seat],
        tuple([bit_count(hand) for hand in hands]),
        len(position.stock),
        bit_count(discard),
        tuple([hand & remembered for hand in hands]),
        discard if memory else 0,
    )
    return new_tuple(SeatKnowledge, fields)


def stock_bottom(public: PublicPosition, knowledge: SeatKnowledge) -> bytes:
    """The turned-up card, while it is in the stock."""
    card = public.config.trump_card
    return bytes([card]) if knowledge.stock_size and card is not None else b""


def unseen_cards(public: PublicPosition, knowledge: SeatKnowledge) -> CardMask:
    unbeaten, beaten, covers = masks_on(public.table)
    placed = knowledge.hand | knowledge.discard | sum(knowledge.known) | unbeaten | beaten | covers
    if knowledge.stock_size and public.config.trump_card is not None:
        placed |= CARD_BIT[public.config.trump_card]
    return deck_of(public.config.rules.deck_size) & ~placed


def unseen_in_order(public: PublicPosition, knowledge: SeatKnowledge) -> bytes:
    unseen = members(unseen_cards(public, knowledge))
    keep_swap_open(public, knowledge, unseen, lambda _: 0)
    return bytes(unseen)


def keep_swap_open(
    public: PublicPosition,
    knowledge: SeatKnowledge,
    unseen: list[int],
    choose: Callable[[int], int],
) -> None:
    """A trump that can still be swapped is in play, so keep it out of the discard pile.

    Without memory, the last `discard_size` cards of `unseen` become that pile.
    """
    if public.swap_open and not knowledge.memory:
        card, in_play = public.config.lowest_trump, len(unseen) - knowledge.discard_size
        if in_play > 0 and card in unseen[in_play:]:
            here, there = unseen.index(card), choose(in_play)
            unseen[here], unseen[there] = unseen[there], card


def _named_in_hand(knowledge: SeatKnowledge, seat: int) -> CardMask:
    return knowledge.hand if seat == knowledge.seat else knowledge.known[seat]


def hidden_counts(knowledge: SeatKnowledge) -> list[int]:
    """How many cards of each hand the viewer cannot name."""
    return [
        size - bit_count(_named_in_hand(knowledge, seat))
        for seat, size in enumerate(knowledge.hand_sizes)
    ]


def deal_out(
    public: PublicPosition, knowledge: SeatKnowledge, unseen: bytes
) -> tuple[list[int], bytes]:
    """Fill the hands, then the stock. Without memory, what is left is the discard pile."""
    hands = []
    for seat, missing in enumerate(hidden_counts(knowledge)):
        hands.append(_named_in_hand(knowledge, seat) | mask_of(unseen[:missing]))
        unseen = unseen[missing:]
    bottom = stock_bottom(public, knowledge)
    return hands, unseen[: knowledge.stock_size - len(bottom)] + bottom


def complete_position(public: PublicPosition, knowledge: SeatKnowledge, unseen: bytes) -> Position:
    hands, stock = deal_out(public, knowledge, unseen)
    return assemble(public, hands, sum(knowledge.known), stock)
