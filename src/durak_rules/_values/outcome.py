"""How a game ended."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import final

import attrs

from .._base.checks import MAX_PLAYERS, at_most, existing_seat, one_of
from .._base.errors import SetupError
from .._bits.cards import CardMask
from .cards import Card, CardSet, Rank, card_set


class Ending(StrEnum):
    """The way in which a game ended. Each member is also a string.

    >>> from durak_rules import Ending, new_game, resign
    >>> resign(new_game(), 0).outcome.ending is Ending.RESIGNED
    True
    """

    #: Only one player, or one team, has cards left.
    PLAYED_OUT = "played_out"
    #: The last players went out in the same bout, so there is no fool.
    DRAW = "draw"
    #: Play went round in circles until :attr:`Rules.stall_limit` ended it. There is no fool.
    STALLED = "stalled"
    #: A player resigned, and is the fool.
    RESIGNED = "resigned"


def _ending(ending: Ending | str) -> Ending:
    return one_of(ending, Ending, "ending")


def _fool(seat: int | None) -> int | None:
    return None if seat is None else existing_seat(seat, MAX_PLAYERS, "fool")


def _finished(seats: Iterable[int]) -> tuple[int, ...]:
    listed = at_most(MAX_PLAYERS, seats, "finished")
    return tuple([existing_seat(seat, MAX_PLAYERS, "a finished seat") for seat in listed])


def _left(seats: Iterable[int]) -> tuple[int, ...]:
    listed = at_most(MAX_PLAYERS, seats, "left")
    return tuple([existing_seat(seat, MAX_PLAYERS, "a seat that left") for seat in listed])


def _losers(seats: Iterable[int] | None) -> tuple[int, ...] | None:
    if seats is None:
        return None
    listed = at_most(MAX_PLAYERS, seats, "losers")
    return tuple(sorted([existing_seat(seat, MAX_PLAYERS, "a loser") for seat in listed]))


def _cards(cards: Iterable[Card]) -> CardSet:
    return CardSet(cards)


@final
@attrs.frozen
class Outcome:
    """The result of a game, as found in :attr:`State.outcome`.

    >>> from durak_rules import apply, parse_move, position
    >>> state = position(hands=["", "8C 9C"], table=[("7C", None)], trump="S")
    >>> apply(state, parse_move("1 defend 8C on 7C")).outcome
    Outcome(ending='played_out', fool=1, finished=(0,))

    To recognize a draw, check :attr:`ending`, because a stalled game has no loser either.

    :param ending: The way in which the game ended.
    :param fool: The seat that lost, or ``None`` after a draw or a stall.
    :param finished: The seats that went out, first to last. The fool is never among them.
    :param losers: The fool and the fool's partners. It is needed only for a team game.
    :param epaulettes: Under :attr:`Rules.epaulettes`, the cards of the last attack, if they were
        all of the deck's lowest rank and the fool was defending. Otherwise the set is empty.
    :param left: The seats that left in mid-game, first to last. They are always among the losers.
    :raises SetupError: If the arguments contradict each other.
    """

    ending: Ending = attrs.field(converter=_ending)
    fool: int | None = attrs.field(converter=_fool)
    finished: tuple[int, ...] = attrs.field(converter=_finished)
    # The losers are stored only for a team, so that `attrs.evolve` can name another fool.
    _team: tuple[int, ...] | None = attrs.field(
        default=None, converter=_losers, alias="losers", kw_only=True
    )
    epaulettes: CardSet = attrs.field(default=CardSet(), converter=_cards, kw_only=True)
    left: tuple[int, ...] = attrs.field(default=(), converter=_left, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if (self.fool is None) != (self.ending in (Ending.DRAW, Ending.STALLED)):
            has = "a" if self.fool is None else "no"
            raise SetupError(f"a game with the ending '{self.ending}' has {has} fool")
        if len({self.fool, *self.finished}) <= len(self.finished):
            raise SetupError("a seat is named twice among the fool and those who finished")
        if len({self.fool, *self.finished, *self.left}) <= len(self.finished) + len(self.left):
            raise SetupError("a seat that left cannot leave again, finish or be the fool")
        if self._team and self.left:
            stayed = tuple([seat for seat in self._team if seat not in self.left])
            object.__setattr__(self, "_team", stayed)
        if self._team == (() if self.fool is None else (self.fool,)):
            object.__setattr__(self, "_team", None)
        if self._team is not None:
            self._check_team(self._team)
        if self.epaulettes and self.ending is not Ending.PLAYED_OUT:
            raise SetupError("only a game that was played out has epaulettes")
        if len({card.rank for card in self.epaulettes}) > 1 or any(
            card.rank > Rank.TEN for card in self.epaulettes
        ):
            raise SetupError("epaulettes are all of one rank, the lowest of a deck")

    def _check_team(self, team: tuple[int, ...]) -> None:
        if self.fool is None:
            raise SetupError("a game with no fool has no losers")
        if self.fool not in team:
            raise SetupError("the fool must be among the losers")
        if self.left:
            raise SetupError("when seats have left, the only other loser is the fool")
        players = 2 * len(team)
        if team != tuple(range(self.fool % 2, players, 2)):
            raise SetupError("the losers must be the fool alone, or the fool's whole team")
        if max(self.finished, default=0) >= players:
            raise SetupError(f"with {len(team)} losers, only seats below {players} can finish")

    @property
    def losers(self) -> tuple[int, ...]:
        """The seats that lost, in rising order: the fool, the fool's partners, and any who left.

        To see whether a game had a fool, check :attr:`fool`, because leavers lose even in a draw.
        """
        stayed = self._team or (() if self.fool is None else (self.fool,))
        return tuple(sorted(stayed + self.left)) if self.left else stayed

    def __repr__(self) -> str:
        parts = f"ending={self.ending.value!r}, fool={self.fool}, finished={self.finished}"
        parts += f", losers={self._team}" if self._team else ""
        parts += f", epaulettes={self.epaulettes!r}" if self.epaulettes else ""
        parts += f", left={self.left}" if self.left else ""
        return f"Outcome({parts})"


@lru_cache(maxsize=256)  # the same few recur from game to game
def outcome_of(
    ending: Ending,
    fool: int | None,
    out: tuple[int, ...],
    losers: tuple[int, ...],
    epaulettes: CardMask,
    left: tuple[int, ...],
) -> Outcome:
    """Build the engine's outcome without the checks, which would cost as much as three moves."""
    outcome, fill = object.__new__(Outcome), object.__setattr__
    fill(outcome, "ending", ending)
    fill(outcome, "fool", fool)
    fill(outcome, "finished", tuple([seat for seat in out if seat != fool]))
    fill(outcome, "_team", losers if len(losers) > 1 else None)
    fill(outcome, "epaulettes", card_set(epaulettes))
    fill(outcome, "left", left)
    return outcome
