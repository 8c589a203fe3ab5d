"""Starting a game, from a seed or a deck."""

import os
from collections.abc import Iterable

from .._engine.dealing import deal, shuffled
from .._engine.seating import next_games_leader
from .._values.cards import Card
from .._values.checks import existing_seat, expect, integer, player_count, wrong_type
from .._values.errors import SetupError
from .._values.rules import PEREVODNOY, Rules
from .setup import listed_cards
from .state import State, position_of, state_of
from .validate import check_places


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
    :raises SetupError: if the deck is too small for the seats, *deck* is not exactly the
        rules' cards, both *seed* and *deck* are given, or *leader* is no seat.
    :raises NotationError: if a card given as text cannot be read.
    """
    players = player_count(players)
    dealt = players * expect(rules, Rules, "rules").hand_size
    if dealt > rules.deck_size:
        raise SetupError(
            f"{players} players with a hand_size of {rules.hand_size} need {dealt} cards,"
            f" but the deck has {rules.deck_size}"
        )
    if seed is not None and deck is not None:
        raise SetupError("give a seed or a deck, not both")
    cards = shuffled(_seed_bytes(seed), rules.deck_size) if deck is None else _stacked(deck, rules)
    if leader is not None:
        leader = existing_seat(leader, players, "leader")
    return state_of(deal(rules, players, cards, leader))


def next_game(
    state: State,
    *,
    seed: int | str | bytes | None = None,
    deck: Iterable[Card | str] | str | None = None,
) -> State:
    """Deal again for the same seats and rules, with the lead that ``next_lead`` gives.

    *seed* and *deck* are as for :func:`new_game`.

    :raises SetupError: if the game is not over, or as :func:`new_game` does.
    """
    outcome = position_of(state).outcome
    if outcome is None:
        raise SetupError("the game is not over yet")
    leader = next_games_leader(state.rules, state.players, outcome.fool)
    return new_game(state.players, state.rules, seed=seed, deck=deck, leader=leader)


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
