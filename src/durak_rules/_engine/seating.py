"""Who is in the game, who defends, who may throw in, and who leads next."""

from .._base.mypyc import i64
from .._bits.seats import (
    ALL_BUT,
    CLOCKWISE,
    LEFT_OF,
    ONLY_SEAT,
    SEAT_BIT,
    SEATS_IN,
    TEAM_OF,
    SeatMask,
    seat_mask,
)
from .._values.rules import NextLead, Rules, Throwers
from .config import Config
from .position import Position


def in_game(position: Position) -> SeatMask:
    """While the stock lasts, a seat with no cards is still in the game, unless it has left."""
    if not position.stock:
        return position.seats_with_cards
    everyone = position.config.everyone
    return everyone ^ seat_mask(position.left) if position.left else everyone


def next_opponent(config: Config, seat: i64, seats: SeatMask) -> i64:
    """The next opponent clockwise among `seats`; the seat itself if there is none."""
    return LEFT_OF[seat][seats & config.opponents[seat]]


def next_partner(seat: i64, seats: SeatMask) -> i64:
    """The next seat of its team clockwise among `seats`; the seat itself if there is no other."""
    return LEFT_OF[seat][seats & TEAM_OF[seat]]


def team_of(config: Config, seat: int) -> tuple[int, ...]:
    """A seat and its partners, out or not."""
    return SEATS_IN[config.everyone & ALL_BUT[config.opponents[seat]]]


def possible_defenders(position: Position) -> SeatMask:
    """The seats that could be defending. There are several only once partners stand in."""
    config, seats = position.config, in_game(position)
    opponents = seats & config.opponents[position.attacker]
    if config.partner_stands_in and position.out:
        return opponents
    return opponents & SEAT_BIT[next_opponent(config, position.attacker, seats)]


def transfer_target(position: Position) -> i64:
    """The seat that a transfer would go to; the defender itself if there is none."""
    return next_defender(position.config, position.attacker, position.defender, in_game(position))


def next_defender(config: Config, attacker: i64, defender: i64, seats: SeatMask) -> i64:
    if config.partner_stands_in:
        partner = next_partner(attacker, seats)
        return partner if seats & SEAT_BIT[partner] else defender
    return next_opponent(config, defender, seats)


def throwers(position: Position) -> SeatMask:
    """The defender's opponents that the options let throw in."""
    config = position.config
    opponents = in_game(position) & config.opponents[position.defender]
    if config.rules.throwers is Throwers.ALL or not opponents:
        return opponents
    if config.rules.throwers is Throwers.NOBODY:
        return 0
    allowed = SEAT_BIT[position.attacker]
    if config.rules.throwers is Throwers.NEIGHBORS:
        around = CLOCKWISE[position.defender][opponents]
        allowed |= SEAT_BIT[around[0]] | SEAT_BIT[around[-1]]
    return opponents & allowed


def drawing_order(position: Position) -> tuple[int, ...]:
    """The seat that led draws first, then the others clockwise, and the defender last."""
    others = position.config.everyone ^ SEAT_BIT[position.defender]
    return CLOCKWISE[position.leader][others] + ONLY_SEAT[position.defender]


def next_bout(position: Position, seats: SeatMask, took: bool) -> tuple[i64, i64]:
    """The next leader and defender. A defender who took, or went out, does not lead."""
    config, leader = position.config, position.defender
    if config.partner_stands_in:
        # Partners take turns, so a team that takes never leads next.
        attackers_partner = next_partner(position.attacker, seats)
        defenders_partner = next_partner(position.defender, seats)
        if took:
            return attackers_partner, defenders_partner
        return leader if seats & SEAT_BIT[leader] else defenders_partner, attackers_partner
    if took or not seats & SEAT_BIT[leader]:
        leader = LEFT_OF[leader][seats]
    return leader, next_opponent(config, leader, seats)


def next_games_leader(rules: Rules, players: int, fool: int | None) -> int | None:
    """The fool's neighbor, or None if the lowest trump decides."""
    if fool is None or rules.next_lead is NextLead.LOWEST_TRUMP:
        return None
    return (fool + 1 if rules.next_lead is NextLead.AFTER_FOOL else fool - 1) % players
