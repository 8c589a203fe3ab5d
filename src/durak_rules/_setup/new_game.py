"""Starting a game, from a seed or a deck."""

import os
from collections.abc import Iterable

from .._base.checks import (
    MAX_PLAYERS,
    at_most,
    existing_seat,
    expect,
    integer,
    player_count,
    wrong_type,
)
from .._base.errors import SetupError, translatable_error
from .._engine.dealing import deal, deck_from
from .._engine.seating import next_games_leader
from .._game.state import State, position_of, state_of
from .._values.cards import Card
from .._values.rules import PEREVODNOY, Rules
from .position import listed_cards
from .validate import check_places, check_teams


def new_game(
    players: int = 2,
    rules: Rules = PEREVODNOY,
    *,
    seed: int | str | bytes | None = None,
    deck: Iterable[Card | str] | str | None = None,
    leader: int | None = None,
) -> State:
    """Shuffle and deal a new game.

    >>> from durak_rules import new_game
    >>> state = new_game(players=2, seed=7)
    >>> print(state.hands[0])
    6♣ 9♣ 9♦ 10♦ 10♥ K♠
    >>> print(state.trump_card, state.to_move)
    K♥ 1

    For a real game, pass neither *seed* nor *deck*. The shuffle then uses the operating system's
    random numbers.

    :param players: The number of players, from 2 to 8.
    :param rules: The options of the game.
    :param seed: A value that fixes the shuffle. It gives the same deal in every release. Anyone
        who can guess it knows every hand.
    :param deck: Every card of the deck in dealing order, as :class:`Card` values or as text, to use
        in place of a shuffle.
    :param leader: The seat that attacks first. By default it is the one with the lowest trump.
    :returns: The game before its first move.
    :raises SetupError: If *players* or *leader* is out of range, if the deck is too small for the
        players, if ``teams`` is on without 4, 6 or 8 players, if *deck* is not exactly the cards
        that the rules use, or if both *seed* and *deck* are given.
    :raises NotationError: If a card given as text cannot be read.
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
    leader: int | None = None,
) -> State:
    """Deal the next game, in which the last game's loser determines who attacks first.

    >>> from durak_rules import new_game, next_game, resign
    >>> over = resign(new_game(players=3), 1)
    >>> next_game(over).attacker  # the player to the loser's left
    2

    The option :attr:`~Rules.next_lead` says who leads, counting from the loser's new seat. If there
    was no loser, or the loser is no longer at the table, the lowest trump leads.

    :param state: The finished game.
    :param seed: A value that fixes the shuffle, as for :func:`new_game`.
    :param deck: The cards in dealing order, as for :func:`new_game`.
    :param seats: For each seat of the new game, that player's seat in the old game, or ``None`` for
        a newcomer. With ``[0, 2, None]``, the player from seat 1 leaves, the one from seat 2 moves
        up, and a new player joins. By default everyone stays in place.
    :param rules: The new game's rules. By default they stay the same.
    :param leader: The seat of the new game that attacks first, whatever ``next_lead`` says.
    :returns: The new game before its first move.
    :raises SetupError: If the game is not over, if *seats* names an old seat twice or one that did
        not exist, or for any reason that :func:`new_game` gives.
    :raises NotationError: If a card given as text cannot be read.
    """
    outcome = position_of(state).outcome
    if outcome is None:
        raise translatable_error(SetupError, "the game is not over yet")
    rules = state.rules if rules is None else expect(rules, Rules, "rules")
    old_seats = _old_seats(range(state.players) if seats is None else seats, state.players)
    stays = outcome.fool is not None and outcome.fool in old_seats
    if leader is None:
        fool = old_seats.index(outcome.fool) if stays else None
        leader = next_games_leader(rules, len(old_seats), fool)
    return new_game(len(old_seats), rules, seed=seed, deck=deck, leader=leader)


def check_deal(players: object, rules: Rules) -> int:
    count = player_count(players)
    check_teams(expect(rules, Rules, "rules"), count)
    if count * rules.hand_size > rules.deck_size:
        raise translatable_error(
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
            raise translatable_error(
                SetupError, "the old seat {seat} is named twice in seats", seat=old
            )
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
