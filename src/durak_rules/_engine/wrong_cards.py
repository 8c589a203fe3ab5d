"""Which cards on the table are wrong, and who is to blame for them.

The table is judged as it lies, pair by pair. When a cover was laid does not matter.
"""

from typing import NamedTuple

from .._bits.cards import CARD_BIT, SAME_RANK, CardMask, members
from .._bits.seats import SEAT_BIT, SeatMask
from .._bits.table import PAIR, UNBEATEN
from .config import Config
from .position import LaidBy, Position


class Judgment(NamedTuple):
    wrong: CardMask
    to_blame: SeatMask
    stays: bytes  # the table after a challenge
    goes_back: list[CardMask]  # to each seat


def judge(config: Config, table: bytes, defender: int, laid_by: LaidBy) -> Judgment:
    """An attack card that `laid_by` lacks counts as right, so that nobody is blamed on a guess."""
    wrong = to_blame = earlier_ranks = ranks_that_stay = 0
    players, stays, goes_back = dict(laid_by), b"", [0] * config.players
    for attack, cover in zip(table[::2], table[1::2], strict=True):
        attack_is_wrong = (
            bool(stays) and attack in players and not ranks_that_stay & CARD_BIT[attack]
        )
        cover_is_wrong = cover != UNBEATEN and not config.beaters[attack] & CARD_BIT[cover]
        if cover_is_wrong:
            wrong |= CARD_BIT[cover]
            to_blame |= SEAT_BIT[defender]
        if attack_is_wrong:
            wrong |= CARD_BIT[attack]
            goes_back[players[attack]] |= CARD_BIT[attack]
            # A player who honestly matched a card that goes back is not to blame.
            if not earlier_ranks & CARD_BIT[attack]:
                to_blame |= SEAT_BIT[players[attack]]

        cover_goes_back = cover != UNBEATEN and (cover_is_wrong or attack_is_wrong)
        if cover_goes_back:
            goes_back[defender] |= CARD_BIT[cover]
        if not attack_is_wrong:
            kept = UNBEATEN if cover_goes_back else cover
            stays += PAIR[attack][kept]
            ranks_that_stay |= _ranks_of(attack, kept)
        earlier_ranks |= _ranks_of(attack, cover)
    return Judgment(wrong, to_blame, stays, goes_back)


def _ranks_of(attack: int, cover: int) -> CardMask:
    return SAME_RANK[attack] | (0 if cover == UNBEATEN else SAME_RANK[cover])


def judgment_of(position: Position) -> Judgment:
    return judge(position.config, position.table, position.defender, position.laid_by)


def note_who_laid(position: Position, seat: int, cards: CardMask) -> None:
    position.laid_by += tuple([(card, seat) for card in members(cards)])
    forget_right_cards(position)


def forget_right_cards(position: Position) -> None:
    """A cover can put a wrong card right, but a right one never becomes wrong."""
    wrong = judgment_of(position).wrong
    position.laid_by = tuple(
        sorted([each for each in position.laid_by if wrong & CARD_BIT[each[0]]])
    )
