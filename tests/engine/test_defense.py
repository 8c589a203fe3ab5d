"""Beating, taking, transferring and showing a trump."""

import pytest

from durak_rules import PODKIDNOY, Reason, Rules, Transfer, position, position_key
from tests.helpers import codes, hands, listed, play, refused

SHOW = Rules(trump_show=True)


def facing(cards, *held, rules=SHOW, **more):
    """Seat 1 faces unbeaten cards, with spades as trumps."""
    table = [(card, None) for card in cards.split()]
    return position(hands=held, table=table, trump="S", rules=rules, **more)


def test_a_card_is_beaten_by_a_higher_one_of_its_suit_or_by_a_trump():
    state = facing("9H", "6C", "8H 10H AD 6S")
    assert listed(state) == ["1 defend 6S on 9H", "1 defend 10H on 9H", "1 take"]
    assert refused(state, "1 defend 8H on 9H") is Reason.DOES_NOT_BEAT
    assert refused(state, "1 defend AD on 9H") is Reason.DOES_NOT_BEAT
    assert refused(state, "1 defend AH on 9H") is Reason.CARD_NOT_HELD


def test_a_trump_is_beaten_only_by_a_higher_trump():
    assert listed(facing("9S", "6C", "8S 10S AH")) == ["1 defend 10S on 9S", "1 take"]


def test_the_defender_may_beat_any_unbeaten_card_first():
    state = play(facing("7C 7D", "6C", "8C 8D 9D"), "1 defend 8D on 7D")
    assert [str(pair) for pair in state.table] == ["7♣/-", "7♦/8♦"]
    assert refused(state, "1 defend 9D on 7D") is Reason.TARGET_NOT_OPEN
    assert refused(state, "1 defend 9D on 6D") is Reason.TARGET_NOT_OPEN


def test_taking_is_always_allowed_and_is_the_defenders_last_move():
    state = play(facing("7C", "6C", "8C 7D", "9C 9D"), "1 take")
    assert state.taking
    for move in ("1 defend 8C on 7C", "1 transfer 7D", "1 take", "1 pass"):
        assert refused(state, move) is Reason.ALREADY_TAKING


def test_only_the_defender_answers_and_only_while_a_card_is_unbeaten():
    state = facing("7C", "9C 7S", "8C 8D")
    for move in ("0 take", "0 defend 9C on 7C", "0 transfer 7S", "0 show 7S"):
        assert refused(state, move) is Reason.NOT_THE_DEFENDER
    assert refused(play(state, "1 defend 8C on 7C"), "1 take") is Reason.NOT_YOUR_TURN


def test_the_three_sevens():
    state = position(hands=["7S 6C", "7D 8C", "7H 9C", "10C JC QC"], trump="C")
    state = play(state, "0 attack 7S", "1 transfer 7D")
    assert (state.attacker, state.defender, len(state.table)) == (1, 2, 2)
    state = play(state, "2 transfer 7H")
    assert (state.leader, state.attacker, state.defender) == (0, 2, 3)
    assert [str(pair) for pair in state.table] == ["7♠/-", "7♦/-", "7♥/-"]
    assert hands(state) == ["6C", "8C", "9C", "10C JC QC"]


def test_the_third_seven_is_refused_if_the_next_seat_holds_two_cards():
    state = position(hands=["7S 6C", "7D 8C", "7H 9C", "10C JC"], trump="C")
    state = play(state, "0 attack 7S", "1 transfer 7D")
    assert refused(state, "2 transfer 7H") is Reason.NEXT_HAND_TOO_SHORT


def test_a_transfer_lays_held_cards_of_the_attacks_rank():
    state = facing("7C", "6C 6D 6H", "7D 7H 8D")
    assert listed(state) == ["1 transfer 7D", "1 transfer 7H", "1 transfer 7D 7H", "1 take"]
    assert refused(state, "1 transfer 8D") is Reason.RANK_NOT_ON_TABLE
    assert refused(state, "1 transfer 7D 8D") is Reason.MIXED_RANKS
    assert refused(state, "1 transfer 7S") is Reason.CARD_NOT_HELD
    assert refused(state, Transfer(1, ())) is Reason.NO_CARDS


def test_a_transfer_may_go_back_to_the_seat_that_led_and_on_again():
    state = play(facing("7C", "7H 6D", "7D 8D 9D 10D"), "1 transfer 7D", "0 transfer 7H")
    assert (state.attacker, state.defender) == (0, 1)


def test_a_trump_of_the_rank_can_beat_transfer_or_be_shown():
    assert listed(facing("7C", "6C 6D", "7S")) == [
        "1 defend 7S on 7C",
        "1 transfer 7S",
        "1 show 7S",
        "1 take",
    ]


def test_no_transfer_once_a_card_is_beaten():
    state = play(facing("7C 7D", "6C 6D 6H", "8C 7S"), "1 defend 8C on 7C")
    assert refused(state, "1 transfer 7S") is refused(state, "1 show 7S") is Reason.ALREADY_BEATEN


def test_a_transfer_keeps_to_the_bouts_limit_but_a_show_adds_no_card():
    state = facing("7C 7D", "6C 6D 6H", "7S 8C", rules=Rules(bout_limit=2, trump_show=True))
    assert refused(state, "1 transfer 7S") is Reason.BOUT_LIMIT_REACHED
    assert play(state, "1 show 7S").defender == 0


def test_a_seat_cannot_transfer_to_itself():
    state = facing("7C", "", "7S 8D 9D")
    assert refused(state, "1 transfer 7S") is refused(state, "1 show 7S") is Reason.NO_NEXT_SEAT


def test_a_transfer_skips_a_seat_that_is_out_but_not_one_that_will_draw():
    held = ("6C", "7D 8D", "", "9C 9D")
    assert play(facing("7C", *held), "1 transfer 7D").defender == 3
    assert refused(facing("7C", *held, stock="6S"), "1 transfer 7D") is Reason.NEXT_HAND_TOO_SHORT


def test_a_transfer_of_the_last_card_goes_out_and_the_game_goes_on():
    state = play(facing("7C", "8C 8D", "7D"), "1 transfer 7D")
    assert (state.out, state.outcome, state.to_move) == ((1,), None, 0)
    assert play(state, "0 take").outcome.fool == 0


@pytest.mark.parametrize("move", ["1 defend 7S on 7C", "1 take", "1 transfer 7S", "1 show 7S"])
def test_every_answer_clears_the_passes_of_a_built_position(move):
    state = facing("7C", "6C 6D", "7S 8D", "9C 9D", passed=[2])
    assert (state.passed, play(state, move).passed) == ((2,), ())


def test_throw_in_durak_has_no_transfer():
    state = facing("7C", "6C 6D", "7S", rules=PODKIDNOY)
    assert refused(state, "1 transfer 7S") is refused(state, "1 show 7S") is Reason.TRANSFERS_OFF


@pytest.mark.parametrize("move", ["1 transfer 7S", "1 show 7S"])
def test_transfers_can_be_banned_in_the_first_bout(move):
    rules = Rules(first_bout_transfer=False, trump_show=True)
    assert (
        refused(facing("7C", "6C 6D", "7S", rules=rules, bout=1), move)
        is Reason.NO_FIRST_BOUT_TRANSFER
    )
    assert play(facing("7C", "6C 6D", "7S", rules=rules, bout=2), move).defender == 0


def test_the_ban_on_first_bout_transfers_makes_the_bouts_different_positions():
    rules = Rules(first_bout_transfer=False)
    first, second = (facing("7C", "6C 6D", "7S", rules=rules, bout=bout) for bout in (1, 2))
    assert position_key(first) != position_key(second)


def test_a_shown_trump_stays_in_the_hand_and_is_known():
    state = play(facing("7C", "6C", "7S 8D"), "1 show 7S")
    assert (state.attacker, state.defender, state.trump_shown, len(state.table)) == (1, 0, True, 1)
    assert (hands(state)[1], codes(state.known[1])) == ("7S 8D", "7S")


def test_a_show_needs_the_option_and_the_trump_of_the_rank():
    held = ("6C 6D", "7S 7D 8S")
    assert refused(facing("7C", *held, rules=Rules()), "1 show 7S") is Reason.TRUMP_SHOW_OFF
    assert refused(facing("7C", *held), "1 show 7D") is Reason.NOT_A_TRUMP
    assert refused(facing("7C", *held), "1 show 8S") is Reason.RANK_NOT_ON_TABLE
    assert refused(facing("7C", "7S 6D", "8S"), "1 show 7S") is Reason.CARD_NOT_HELD


def test_a_show_needs_the_next_seat_to_hold_as_many_cards_as_lie_on_the_table():
    assert refused(facing("7C 7D", "6C", "7S 8D"), "1 show 7S") is Reason.NEXT_HAND_TOO_SHORT


def test_one_show_a_bout_but_the_card_can_still_be_played():
    state = play(facing("7C", "7D 6C 6D 6H", "7S 8D"), "1 show 7S", "0 transfer 7D")
    assert refused(state, "1 show 7S") is Reason.TRUMP_ALREADY_SHOWN
    state = play(state, "1 transfer 7S")
    assert not state.known[1]
    assert not play(state, "0 take").trump_shown
