"""The end of the game: the fool, draws, stalls, epaulettes, resignations and places."""

from .._bits.cards import CardMask, lowest_rank, mask_of
from .._bits.seats import CLOCKWISE, ONLY_SEAT, SEATS_IN, SeatMask, seat_mask
from .._values.outcome import Ending, Outcome, outcome_of
from .config import Config
from .position import Position
from .seating import team_of


def find_outcome(position: Position, seats: SeatMask, last_table: bytes) -> Outcome | None:
    """Return the outcome if the game is over, after a bout that leaves `seats` in the game."""
    config, defender = position.config, position.defender
    if seats and seats & config.opponents[SEATS_IN[seats][0]]:
        # Two sides are left, so only a stall can end the game.
        limit = config.stall_limit
        stalled = limit is not None and position.idle_bouts >= limit
        return _outcome(position, Ending.STALLED) if stalled else None
    if not seats and config.rules.allow_draw:
        return _outcome(position, Ending.DRAW)
    # The fool is the first player still in the game, counting clockwise from the last defender.
    # If everyone is out, it is the last defender.
    fool = CLOCKWISE[defender][seats][0] if seats else defender
    epaulettes = _epaulettes(config, last_table) if fool == defender else 0
    return _outcome(position, Ending.PLAYED_OUT, fool, epaulettes)


def _outcome(
    position: Position, ending: Ending, fool: int | None = None, epaulettes: CardMask = 0
) -> Outcome:
    team = () if fool is None else team_of(position.config, fool)
    return outcome_of(ending, fool, position.out, team, epaulettes, position.left)


def _epaulettes(config: Config, last_table: bytes) -> CardMask:
    """The last bout's attack cards, beaten or not, if all are of the deck's lowest rank."""
    if not config.epaulettes:
        return 0
    attacks = mask_of(last_table[::2])
    return 0 if attacks & ~lowest_rank(config.rules.deck_size) else attacks


def resignation(position: Position, seat: int) -> Outcome:
    return _outcome(position, Ending.RESIGNED, seat)


def end_game(position: Position, outcome: Outcome) -> None:
    position.outcome = outcome
    position.must_answer = False
    position.may_attack = ()


def places(
    position: Position, out_before_last_bout: tuple[int, ...]
) -> tuple[tuple[int, ...], ...]:
    """Groups of tied seats, best first. Those who go out in a drawn game's last bout are tied."""
    outcome = position.outcome
    if outcome is None:
        return ()
    not_losers = SEATS_IN[position.config.everyone & ~seat_mask(outcome.losers)]
    if position.config.rules.teams:
        groups = [not_losers, outcome.losers]
    else:
        ahead = out_before_last_bout if outcome.ending is Ending.DRAW else outcome.finished
        groups = [ONLY_SEAT[seat] for seat in ahead]
        groups.append(tuple([seat for seat in not_losers if seat not in ahead]))
        groups.append(() if outcome.fool is None else ONLY_SEAT[outcome.fool])
        groups += [ONLY_SEAT[seat] for seat in reversed(outcome.left)]
    return tuple([group for group in groups if group])
