"""The shuffle, the deal and the first lead."""

import os
from collections.abc import Iterable
from hashlib import sha256

from .._engine.position import Facts, Setting, assemble
from .._values.card_bits import CODES, OF_SUIT, lowest, mask_of, suit_of
from .._values.cards import Card
from .._values.checks import existing_seat, expect, integer, player_count, wrong_type
from .._values.errors import SetupError
from .._values.rules import PEREVODNOY, NextLead, Rules
from .setup import listed_cards
from .state import State, game_of, state_of
from .validate import misplaced_cards

_DECK = [(b":" + code.encode(), bytes([card])) for card, code in enumerate(CODES)]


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
    cards = _shuffled(seed, rules) if deck is None else _stacked(deck, rules)

    hands = [mask_of(cards[seat:dealt:players]) for seat in range(players)]
    # The next card is turned up and goes under the stock; with none left, the last one dealt.
    trump_card = cards[min(dealt, len(cards) - 1)]
    stock = cards[dealt + 1 :] + cards[dealt : dealt + 1]
    trump = suit_of(trump_card)
    if leader is None:
        leader = _first_leader(hands, trump)
    else:
        leader = existing_seat(leader, players, "leader")
    facts = Facts(
        Setting(rules, players, trump, trump_card), leader, (leader + 1) % players, leader
    )
    return state_of(assemble(facts, hands, 0, stock))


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
    outcome = game_of(state).outcome
    if outcome is None:
        raise SetupError("the game is not over yet")
    leader = None
    if outcome.fool is not None and state.rules.next_lead is not NextLead.LOWEST_TRUMP:
        side = 1 if state.rules.next_lead is NextLead.AFTER_FOOL else -1
        leader = (outcome.fool + side) % state.players
    return new_game(state.players, state.rules, seed=seed, deck=deck, leader=leader)


def _first_leader(hands: list[int], trump: int) -> int:
    """The lowest trump leads; if nobody holds a trump, the lowest card."""
    held = sum(hands)
    deciding = lowest(held & OF_SUIT[trump] or held)
    return [hand & deciding for hand in hands].index(deciding)


def _shuffled(seed: object, rules: Rules) -> bytes:
    """Order the cards by the SHA-256 digest of the seed, a colon and the card's code."""
    prefix = _seed_bytes(seed)
    tagged = [sha256(prefix + code).digest() + card for code, card in _DECK[-rules.deck_size :]]
    tagged.sort()
    return b"".join(tagged)[32::33]  # the card after each digest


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
    for _, message in misplaced_cards({"the deck": cards}, rules):
        raise SetupError(message)
    if len(cards) != rules.deck_size:
        raise SetupError(f"the deck must have all {rules.deck_size} cards, but has {len(cards)}")
    return cards
