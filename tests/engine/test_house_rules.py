"""Attacker first, no throw-ins, the shown trump, redeals, spades, epaulettes, and new seats."""

from collections import Counter

import pytest

from durak_rules import Card, Reason, Rules, SetupError, new_game, next_game, position, resign
from tests.helpers import codes, deck_of, listed, play, refused

FOUR = {"hands": ["7C 7D", "8C 9C 10C JC", "7H 6D", "7S 6H"], "trump": "D"}


def test_attacker_first_asks_the_attacker_alone_and_then_everyone_at_once():
    state = play(position(**FOUR, rules=Rules(throw_in_order="attacker_first")), "0 attack 7C")
    assert listed(state, 0) == ["0 attack 7D"]
    assert refused(state, "2 attack 7H") is Reason.ATTACKER_GOES_FIRST
    assert refused(state, "0 pass") is Reason.NOT_YOUR_TURN
    state = play(state, "1 defend 8C on 7C")
    assert (state.waiting_for, refused(state, "2 pass")) == ((0,), Reason.ATTACKER_GOES_FIRST)
    assert play(state, "0 pass").waiting_for == (2, 3)
    assert listed(play(state, "0 pass", "3 attack 7S"), 2) == ["2 attack 7H"]
    assert play(state, "0 pass", "3 attack 7S", "1 take").waiting_for == (0,)


def test_with_nobody_to_throw_in_a_bout_ends_with_the_answer():
    state = play(position(**FOUR, rules=Rules(throwers="nobody")), "0 attack 7C")
    assert refused(state, "2 attack 7H") is Reason.THROW_INS_OFF
    assert [play(state, answer).attacker for answer in ("1 defend 8C on 7C", "1 take")] == [1, 2]


def test_the_trump_that_wins_the_lead_is_shown_unless_the_leader_is_given():
    rules = Rules(show_lowest_trump=True)
    assert list(map(codes, new_game(2, rules, seed=7).known)) == ["", "8H"]
    assert not any(new_game(2, rules, seed=7, leader=1).known)
    assert not any(new_game(2, Rules(deck_size=52, hand_size=25), seed=7, leader=0).known)
    no_trumps = [card for card in deck_of(rules) if card.suit != "S"]
    deck = no_trumps[:12] + sorted(set(deck_of(rules)) - set(no_trumps[:12]), reverse=True)
    assert not any(new_game(2, rules, deck=deck).known)


def longest_suit(state):
    return max(Counter(card.suit for card in hand).most_common(1)[0][1] for hand in state.hands)


def test_five_of_a_suit_is_dealt_again_from_the_numbered_seed():
    assert longest_suit(new_game(seed=10)) == 5
    assert new_game(2, Rules(redeal=True), seed=10).hands == new_game(seed="10#2").hands
    assert max(longest_suit(new_game(6, Rules(redeal=True))) for _ in range(300)) == 4


def test_the_hundredth_deal_stands_and_a_given_deck_is_dealt_as_it_is():
    rules = Rules(redeal=True, hand_size=17)
    assert new_game(2, rules, seed=1).hands == new_game(2, Rules(hand_size=17), seed="1#100").hands
    deck = sorted(deck_of(rules), key=lambda card: card.suit)
    assert longest_suit(new_game(2, Rules(redeal=True), deck=deck)) == 5


def test_only_a_higher_spade_beats_a_spade():
    rules = Rules(spades_by_spades=True)
    state = position(hands=["6C", "8S AH 6S"], table=[("7S", None)], trump="H", rules=rules)
    assert listed(state) == ["1 defend 8S on 7S", "1 take"]
    assert refused(state, "1 defend AH on 7S") is Reason.ONLY_SPADES_BEAT_SPADES
    assert refused(state, "1 defend 6S on 7S") is Reason.DOES_NOT_BEAT
    ace = Card.parse("AH")
    assert [ace.beats(Card.parse(code), "H", rules=rules) for code in ("7S", "7C")] == [False, True]


@pytest.mark.parametrize(
    ("hands", "moves", "options", "epaulettes"),
    [
        (["6C 6D", "8H 9H"], "0 attack 6C 6D|1 take", {}, "6C 6D"),
        (["6C", "8C 9H"], "0 attack 6C|1 defend 8C on 6C", {}, "6C"),
        (["6C", "8C"], "0 attack 6C|1 defend 8C on 6C", {"allow_draw": False}, "6C"),
        (["9C", "10H"], "0 attack 9C|1 take", {"deck_size": 24}, "9C"),
        (["6C", "8H"], "0 attack 6C|1 take", {"deck_size": 40}, ""),
        (["6C", "8H"], "0 attack 6C|1 take", {"epaulettes": False}, ""),
        (["6C 8D", "8C 9H"], "0 attack 6C|1 defend 8C on 6C|0 attack 8D|1 take", {}, ""),
        (["6C 9H", "8C"], "0 attack 6C|1 defend 8C on 6C", {}, ""),
    ],
)
def test_epaulettes_are_a_last_attack_on_the_fool_all_of_the_lowest_rank(
    hands, moves, options, epaulettes
):
    start = position(hands=hands, trump="S", rules=Rules(**{"epaulettes": True} | options))
    assert codes(play(start, *moves.split("|")).outcome.epaulettes) == epaulettes


def test_the_next_lead_counts_from_the_fools_new_seat_by_the_new_rules():
    over = resign(new_game(3), 2)
    moved = next_game(over, seats=[0, 2, None, None])
    assert (moved.players, moved.attacker) == (4, 2)
    rules = Rules(next_lead="at_fool")
    changed = next_game(over, seats=[2, None, 1], rules=rules)
    assert (changed.rules, changed.attacker) == (rules, 2)


def test_the_lowest_trump_leads_if_the_fool_has_left_or_there_was_none():
    draw = play(position(hands=["7C", "8C"], trump="S"), "0 attack 7C", "1 defend 8C on 7C")
    for over in (resign(new_game(3), 2), draw):
        for seed in range(6):
            assert next_game(over, seats=[None, 0, 1], seed=seed) == new_game(3, seed=seed)


@pytest.mark.parametrize(
    ("seats", "message"),
    [
        ([0, 0], "^the old seat 0 is named twice"),
        ([0, 3], "^an old seat must be from 0 to 2"),
        ([], "players must be from 2 to 8"),
        ([2], "players must be from 2 to 8"),
        ([None] * 9, "^too many items in seats"),
    ],
)
def test_impossible_seats_name_their_cause(seats, message):
    with pytest.raises(SetupError, match=message):
        next_game(resign(new_game(3), 2), seats=seats)
