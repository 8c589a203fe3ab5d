"""The end of the game: the fool, draws, stalls, epaulettes and resignations."""

from .._bits.cards import CardMask, lowest_rank, mask_of
from .._bits.seats import CLOCKWISE, RISING, SeatMask
from .._values.outcome import Ending, Outcome, outcome_of
from .config import Config
from .position import Position
from .seating import team_of


def result(position: Position, seats: SeatMask, last_table: bytes) -> Outcome | None:
    """Return the outcome if the game is over, after a bout that leaves `seats` in the game."""
    config, defender = position.config, position.defender
    if seats and seats & config.opponents[RISING[seats][0]]:
        # Two sides are left, so only a stall can end the game.
        limit = config.stall_limit
        stalled = limit is not None and position.idle_bouts >= limit
        return outcome_of(Ending.STALLED, None, position.out, (), 0) if stalled else None
    if not seats and config.rules.allow_draw:
        return outcome_of(Ending.DRAW, None, position.out, (), 0)
    # The last defender, if it is in the game or nobody is; else the next seat that is.
    fool = CLOCKWISE[defender][seats][0] if seats else defender
    epaulettes = _epaulettes(config, last_table) if fool == defender else 0
    return outcome_of(Ending.PLAYED_OUT, fool, position.out, team_of(config, fool), epaulettes)


def _epaulettes(config: Config, last_table: bytes) -> CardMask:
    """The last bout's attack cards, beaten or not, if all are of the deck's lowest rank."""
    if not config.rules.epaulettes:
        return 0
    attacks = mask_of(last_table[::2])
    return 0 if attacks & ~lowest_rank(config.rules.deck_size) else attacks


def resignation(position: Position, seat: int) -> Outcome:
    return outcome_of(Ending.RESIGNED, seat, position.out, team_of(position.config, seat), 0)


def resigned(before: Position, seat: int) -> Position:
    """The game ends at once, with the cards where they are."""
    position = before.copy()
    end_game(position, resignation(position, seat))
    return position


def end_game(position: Position, outcome: Outcome) -> None:
    position.outcome = outcome
    position.must_answer = False
    position.may_attack = ()
