"""Who is in the game, who defends, who may throw in, and who leads next."""

from .._values.rules import NextLead, Rules, Throwers
from .._values.seat_bits import ALL_BUT, CLOCKWISE, LEFT_OF, SEAT_BIT
from .position import Position


def in_game(position: Position) -> int:
    """While the stock lasts, a seat with no cards is still in the game."""
    return position.config.everyone if position.stock else position.seats_with_cards


def defender_against(attacker: int, seats: int) -> int:
    """The next of `seats` clockwise; the attacker itself if there is none."""
    return LEFT_OF[attacker][seats]


def transfer_target(position: Position) -> int:
    """The seat that a transfer would go to; the defender itself if there is none."""
    return LEFT_OF[position.defender][in_game(position)]


def throwers(position: Position) -> int:
    """The seats that the house rules let throw in on this defender."""
    others = in_game(position) & ALL_BUT[SEAT_BIT[position.defender]]
    option = position.config.rules.throwers
    if option is Throwers.ATTACKER:
        return others & SEAT_BIT[position.attacker]
    if option is Throwers.NEIGHBORS and others:
        around = CLOCKWISE[position.defender][others]
        return SEAT_BIT[around[0]] | SEAT_BIT[around[-1]]
    return others


def drawing_order(position: Position) -> tuple[int, ...]:
    """The seat that led draws first, then the others clockwise, and the defender last."""
    others = position.config.everyone ^ SEAT_BIT[position.defender]
    return (*CLOCKWISE[position.leader][others], position.defender)


def next_bout(position: Position, seats: int, took: bool) -> tuple[int, int]:
    """The next leader and defender. A defender who took, or went out, is skipped."""
    leader = position.defender
    if took or not seats & SEAT_BIT[leader]:
        leader = LEFT_OF[leader][seats]
    return leader, LEFT_OF[leader][seats]


def next_games_leader(rules: Rules, players: int, fool: int | None) -> int | None:
    """The fool's neighbor, or None if the lowest trump decides."""
    if fool is None or rules.next_lead is NextLead.LOWEST_TRUMP:
        return None
    return (fool + 1 if rules.next_lead is NextLead.AFTER_FOOL else fool - 1) % players
