"""The lead, the room of a bout, and throwing in."""

import pytest

from durak_rules import Attack, Pass, Reason, Rules, Take, position
from tests.helpers import codes, deck_of, listed, play, refused

FREE = Rules(throw_in_order="free")
FIVE_HANDS = ["7C 7D 6C", "8C 8D 9D 10D JD AH", "7H 6D", "KC 7S", "8H 6H"]


def five_seats(rules=None, **more):
    """Seat 0 has led, and seat 1 has beaten it."""
    start = position(hands=FIVE_HANDS, trump="S", rules=rules or Rules(), **more)
    return play(start, "0 attack 7C", "1 defend 8C on 7C")


def test_the_attacker_leads_one_card_or_several_of_a_rank():
    state = position(hands=["7S 7H 7C 9D", "6C 6D"], trump="S")
    assert listed(state) == [
        *("0 attack 7C", "0 attack 7H", "0 attack 7S"),
        *("0 attack 7C 7H", "0 attack 7C 7S", "0 attack 7H 7S", "0 attack 9D"),
    ]
    assert refused(state, "0 attack 7S 9D") is Reason.MIXED_RANKS
    assert refused(state, "0 attack 6C") is Reason.CARD_NOT_HELD
    assert refused(state, "0 attack 7S 7D") is Reason.CARD_NOT_HELD
    assert refused(state, Attack(0, [])) is Reason.NO_CARDS
    assert [str(pair) for pair in play(state, "0 attack 7S 7C").table] == ["7♣/-", "7♠/-"]


def test_all_four_of_a_rank_can_be_led_at_once():
    state = position(hands=["7C 7D 7H 7S 8C", "9C 9D 9H 9S"], trump="S")
    assert len(play(state, "0 attack 7C 7D 7H 7S").table) == 4


@pytest.mark.parametrize("rules", [Rules(), FREE])
def test_nobody_else_moves_before_the_lead_and_the_attacker_cannot_pass(rules):
    state = position(hands=["7S", "8S", "9S"], trump="S", rules=rules)
    assert state.waiting_for == (0,)
    assert refused(state, "0 pass") is refused(state, "0 take") is Reason.MUST_LEAD
    for move in ("1 attack 8S", "2 attack 9S", "1 take", "2 pass"):
        assert refused(state, move) is Reason.NOT_YOUR_TURN


def test_the_defender_is_the_next_seat_still_in_the_game():
    state = position(hands=["", "7S", "8S", ""], trump="S", attacker=2)
    assert (state.defender, state.out) == (1, (0, 3))
    assert refused(state, "3 pass") is Reason.SEAT_IS_OUT


@pytest.mark.parametrize("seat", [-1, 2, 8, 10**30, -(10**5000)], ids=range(5))
def test_a_seat_that_does_not_exist_cannot_move(seat):
    lead = position(hands=["7S 6S", "8S"], trump="S")
    for state in (lead, play(lead, "0 attack 7S")):
        for move in (Take(seat), Pass(seat), Attack(seat, state.hands[-1])):
            assert refused(state, move) is Reason.NO_SUCH_SEAT


def test_without_multi_card_one_card_is_laid_a_move():
    state = position(
        hands=["7S 7H", "7C 7D 8C", "9C 9D 9H"], trump="S", rules=Rules(multi_card=False)
    )
    assert refused(state, "0 attack 7H 7S") is Reason.ONE_CARD_ONLY
    assert refused(play(state, "0 attack 7H"), "1 transfer 7C 7D") is Reason.ONE_CARD_ONLY


def test_no_attack_exceeds_the_defenders_hand():
    state = position(hands=["7S 7H 7D", "8C 9C"], trump="S")
    assert state.room == 2
    assert refused(state, "0 attack 7D 7H 7S") is Reason.DEFENDER_HAND_TOO_SHORT


def test_no_more_is_thrown_after_take_than_the_defender_holds():
    state = play(position(hands=["7S 7H 7D 6C", "8C 9C"], trump="S"), "0 attack 7S", "1 take")
    assert state.room == 1
    assert refused(state, "0 attack 7D 7H") is Reason.DEFENDER_HAND_TOO_SHORT
    assert codes(play(state, "0 attack 7D").hands[1]) == "7D 7S 8C 9C"


@pytest.mark.parametrize(("limit", "room"), [(6, 6), (2, 2), (9, 9), (None, 12)])
def test_the_bout_limit_bounds_the_room(limit, room):
    deck = deck_of(Rules())
    assert (
        position(hands=[deck[:4], deck[4:16]], trump="S", rules=Rules(bout_limit=limit)).room
        == room
    )


def test_the_bout_ends_when_its_limit_is_reached():
    state = position(hands=["7C 7D 7H", "8C 8D 9C 9D"], trump="S", rules=Rules(bout_limit=2))
    assert refused(state, "0 attack 7C 7D 7H") is Reason.BOUT_LIMIT_REACHED
    assert play(state, "0 attack 7C 7D", "1 defend 8C on 7C", "1 defend 8D on 7D").table == ()


@pytest.mark.parametrize(
    ("options", "bout", "room"),
    [
        ({"first_bout_limit": 5}, 1, 5),
        ({"first_bout_limit": 5}, 2, 6),
        ({"first_bout_limit": 5, "bout_limit": 3}, 1, 3),
        ({"first_bout_limit": 5, "bout_limit": None}, 1, 5),
        ({"first_bout_transfer": False, "bout_limit": None}, 1, 12),
    ],
)
def test_the_first_bout_has_the_smaller_of_the_two_limits(options, bout, room):
    deck = deck_of(Rules())
    assert (
        position(hands=[deck[:4], deck[4:16]], trump="S", bout=bout, rules=Rules(**options)).room
        == room
    )


@pytest.mark.parametrize(("until_discard", "room"), [(True, 1), (False, 6)])
def test_the_first_bout_can_last_until_something_is_discarded(until_discard, room):
    rules = Rules(first_bout_limit=1, first_bout_until_discard=until_discard)
    deck = deck_of(rules)
    start = position(hands=[deck[:8], deck[8:16]], stock=deck[16:], trump="S", rules=rules)
    assert play(start, "0 attack 6C", "1 take").room == room
    assert play(start, "0 attack 6C", "1 defend 8C on 6C").room == 6


def test_a_throw_in_matches_an_attack_or_a_defense_card():
    state = five_seats()
    assert listed(state) == ["0 attack 7D", "0 pass"]
    assert refused(state, "0 attack 6C") is Reason.RANK_NOT_ON_TABLE
    assert listed(play(state, "0 pass", "2 pass", "3 pass")) == ["4 attack 8H", "4 pass"]


def test_the_queue_is_the_attacker_then_clockwise_from_the_defender():
    state = position(
        hands=["6C", "6D", "6H", "AS KS", "6S"],
        table=[("7C", "8C")],
        attacker=2,
        trump="S",
        rules=FREE,
    )
    assert state.waiting_for == (2, 4, 0, 1)
    assert listed(state) == ["2 pass", "4 pass", "0 pass", "1 pass"]


def test_an_empty_hand_is_left_out_of_the_queue():
    state = position(hands=["7C", "8C 9C", "6D"], trump="S", stock="6S")
    state = play(state, "0 attack 7C", "1 defend 8C on 7C")
    assert (state.waiting_for, state.out) == ((2,), ())


@pytest.mark.parametrize(
    ("throwers", "queue"), [("all", (0, 2, 3, 4)), ("neighbors", (0, 2)), ("attacker", (0,))]
)
def test_the_throwers_option_limits_the_queue(throwers, queue):
    state = five_seats(Rules(throwers=throwers, throw_in_order="free"))
    assert state.waiting_for == queue
    if throwers != "all":
        assert refused(state, "3 attack 7S") is Reason.NOT_A_THROWER


def test_when_a_neighbor_goes_out_the_next_seat_becomes_the_neighbor():
    rules = Rules(throwers="neighbors", throw_in_order="free")
    state = position(hands=["7C", *FIVE_HANDS[1:]], trump="S", rules=rules)
    assert play(state, "0 attack 7C", "1 take").waiting_for == (2, 4)


def test_in_turn_nobody_moves_while_the_defender_must_answer():
    state = play(five_seats(), "0 attack 7D")
    assert state.waiting_for == (1,)
    for move in ("2 attack 7H", "2 pass", "0 pass"):
        assert refused(state, move) is Reason.NOT_YOUR_TURN
    assert refused(state, "1 pass") is refused(state, "1 attack 8D") is Reason.MUST_ANSWER


def test_in_turn_only_the_head_of_the_queue_moves():
    state = five_seats()
    assert refused(state, "2 attack 7H") is refused(state, "2 pass") is Reason.NOT_YOUR_TURN
    assert refused(play(state, "0 pass"), "0 attack 7D") is Reason.ALREADY_PASSED


@pytest.mark.parametrize("answer", ["1 defend AH on 7H", "1 take"])
def test_a_move_of_the_defender_clears_the_passes(answer):
    state = play(five_seats(), "0 pass", "2 attack 7H")
    assert state.passed == (0,)
    state = play(state, answer)
    assert (state.passed, state.waiting_for) == ((), (0,))


def test_in_free_order_seats_throw_in_at_any_time_but_pass_only_when_all_is_answered():
    state = play(five_seats(FREE), "4 pass", "3 attack 7S", "2 attack 7H")
    assert (state.waiting_for, state.to_move) == ((1,), 1)
    assert listed(state) == ["1 defend AH on 7H", "1 take", "0 attack 7D"]
    assert listed(state, 0) == ["0 attack 7D"]
    assert refused(state, "0 pass") is Reason.NOT_YOUR_TURN
    assert refused(state, "4 attack 8H") is Reason.ALREADY_PASSED


@pytest.mark.parametrize(
    ("limit", "reason"), [(1, Reason.BOUT_LIMIT_REACHED), (2, Reason.DEFENDER_HAND_TOO_SHORT)]
)
def test_a_throw_in_that_lost_the_race_is_told_why(limit, reason):
    rules = Rules(throw_in_order="free", bout_limit=limit)
    state = play(position(hands=["7C 6C", "8C", "7D"], trump="S", rules=rules), "0 attack 7C")
    assert refused(state, "2 attack 7D") is reason
    assert refused(state, "2 pass") is Reason.NOT_YOUR_TURN


def test_a_seat_with_no_matching_card_is_still_asked():
    state = position(hands=["7C 6C", "8C 9C", "AD"], trump="S")
    assert listed(play(state, "0 attack 7C", "1 defend 8C on 7C", "0 pass")) == ["2 pass"]


def test_without_throw_in_after_take_the_take_ends_the_bout():
    state = play(five_seats(Rules(throw_in_after_take=False)), "0 attack 7D", "1 take")
    assert (state.table, state.attacker) == ((), 2)
