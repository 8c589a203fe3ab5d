"""Starting a game, from a seed or a deck."""

import os
from collections.abc import Iterable

from .._engine.dealing import deal, deck_from
from .._engine.seating import next_games_leader
from .._values.cards import Card
from .._values.checks import (
    MAX_PLAYERS,
    at_most,
    existing_seat,
    expect,
    integer,
    player_count,
    wrong_type,
)
from .._values.errors import SetupError, worded
from .._values.rules import PEREVODNOY, Rules
from .setup import listed_cards
from .state import State, position_of, state_of
from .validate import check_places, check_teams


def new_game(
    players: int = 2,
    rules: Rules = PEREVODNOY,
    *,
    seed: int | str | bytes | None = None,
    deck: Iterable[Card | str] | str | None = None,
    leader: int | None = None,
) -> State:
    """Deal a game. With neither *seed* nor *deck*, the operating system shuffles.

    :param players: The number of seats, from 2 to 8.
    :param rules: The house rules.
    :param seed: Gives the same deal in every release. Whoever can guess it knows every hand.
    :param deck: In place of a seed, every card in dealing order.
    :param leader: The seat that leads, in place of the one with the lowest trump.
    :raises SetupError: if the deck is too small for the seats, they make no teams, *deck* is not
        exactly the rules' cards, both *seed* and *deck* are given, or *leader* is no seat.
    :raises NotationError: if a card given as text cannot be read.
    """
    players = check_deal(players, rules)
    if seed is not None and deck is not None:
        raise SetupError("give a seed or a deck, not both")
    cards = deck_from(_seed_bytes(seed), rules, players) if deck is None else _stacked(deck, rules)
    if leader is not None:
        leader = existing_seat(leader, players, "leader")
    return state_of(deal(rules, players, cards, leader))


def next_game(
    state: State,
    *,
    seed: int | str | bytes | None = None,
    deck: Iterable[Card | str] | str | None = None,
    seats: Iterable[int | None] | None = None,
    rules: Rules | None = None,
) -> State:
    """Deal again, with the lead that ``next_lead`` gives, counted from the fool's new seat.

    If the fool has left, the lowest trump leads. *seed* and *deck* are as for :func:`new_game`.

    :param seats: For each seat of the new game, its seat in the old one, or ``None`` for a
        newcomer: ``[0, 2, None]``. By default everyone stays.
    :param rules: The new game's rules; by default, the same.
    :raises SetupError: if the game is not over, *seats* names an old seat twice or one that did
        not exist, or as :func:`new_game` does.
    """
    outcome = position_of(state).outcome
    if outcome is None:
        raise worded(SetupError, "the game is not over yet")
    rules = state.rules if rules is None else expect(rules, Rules, "rules")
    old_seats = _old_seats(range(state.players) if seats is None else seats, state.players)
    stays = outcome.fool is not None and outcome.fool in old_seats
    leader = next_games_leader(
        rules, len(old_seats), old_seats.index(outcome.fool) if stays else None
    )
    return new_game(len(old_seats), rules, seed=seed, deck=deck, leader=leader)


def check_deal(players: object, rules: Rules) -> int:
    count = player_count(players)
    check_teams(expect(rules, Rules, "rules"), count)
    if count * rules.hand_size > rules.deck_size:
        raise worded(
            SetupError,
            "{players} players with a hand_size of {size} need {dealt} cards, but the deck has"
            " {deck}",
            players=count,
            size=rules.hand_size,
            dealt=count * rules.hand_size,
            deck=rules.deck_size,
        )
    return count


def _old_seats(seats: Iterable[int | None], old_players: int) -> list[int | None]:
    listed: list[int | None] = []
    for seat in at_most(MAX_PLAYERS, seats, "seats"):
        old = None if seat is None else existing_seat(seat, old_players, "an old seat")
        if old is not None and old in listed:
            raise worded(SetupError, "the old seat {seat} is named twice in seats", seat=old)
        listed.append(old)
    return listed


def _seed_bytes(seed: object) -> bytes:
    if seed is None:
        return os.urandom(32)
    if isinstance(seed, bytes):
        return seed
    try:
        return seed.encode() if isinstance(seed, str) else b"%d" % integer(seed, "seed")
    except TypeError:
        raise wrong_type(seed, "seed", "an int, a str or bytes") from None
    except ValueError:
        raise SetupError(
            "the seed has too many digits, or is not valid Unicode: pass it as bytes"
        ) from None


def _stacked(deck: Iterable[Card | str] | str, rules: Rules) -> bytes:
    cards = listed_cards(deck, "deck")
    check_places({"the deck": cards}, rules)
    if len(cards) != rules.deck_size:
        raise SetupError(f"the deck must have all {rules.deck_size} cards, but has {len(cards)}")
    return cards
