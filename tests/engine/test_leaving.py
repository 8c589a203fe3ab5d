"""Leaving in mid-game, while the others play on."""

import pytest

from durak_rules import (
    BoutEnded,
    BoutStarted,
    CardSet,
    Drew,
    GameEnded,
    IllegalMoveError,
    Leave,
    Moved,
    Outcome,
    Reason,
    Rules,
    WentOut,
    legal_moves,
    new_game,
    next_game,
    position,
    resign,
    step,
    to_dict,
)
from tests.helpers import codes, hands, listed, play, refused

HANDS = ["7C 7D 6H", "8C 7H 10D", "7S KD KH", "8D 9H QC"]


def table(hands=HANDS, stock="", known=None, **options):
    rules = Rules(allow_leaving=True, **options)
    return position(hands=hands, stock=stock, known=known, trump="S", rules=rules, bout=5)


def roles(state):
    return state.bout, state.leader, state.attacker, state.defender


# Who may leave


def test_every_seat_in_the_game_may_leave_but_no_leave_is_listed():
    state = play(table(["7C 6D", "", "8C 9D", "9H"]), "0 attack 7C")
    assert listed(state) == listed(state, 2) == ["2 defend 8C on 7C", "2 take"]
    assert listed(state, 0) == listed(state, 3) == []
    assert [step(state, Leave(seat)).state.left for seat in (0, 2, 3)] == [(0,), (2,), (3,)]


def test_leaving_is_a_move():
    assert play(table(), "3 leave").ply == 1


@pytest.mark.parametrize(
    "start",
    [
        table(HANDS[:2]),
        table(["7C 6D", "", "8C 9D"]),
        play(table(HANDS[:3]), "1 leave"),
        table(teams=True),
    ],
    ids=["two seats", "one is out", "one has left", "teams"],
)
@pytest.mark.parametrize("moves", [[], ["0 attack 7C"]])
def test_with_teams_or_two_players_leaving_is_resigning(start, moves):
    state = play(start, *moves)
    result = step(state, Leave(0))
    assert to_dict(result.state) == to_dict(resign(state, 0)) | {"ply": state.ply + 1}
    assert (result.state.outcome.fool, result.state.left) == (0, state.left)
    assert result.events == (Moved(Leave(0)), GameEnded(result.state.outcome))


def test_without_the_option_nobody_may_leave():
    assert refused(new_game(3), "0 leave") is Reason.LEAVING_OFF


def test_only_a_seat_that_is_in_the_game_may_leave():
    state = play(table([*HANDS, ""]), "3 leave")
    assert refused(state, "3 leave") is Reason.SEAT_HAS_LEFT
    assert refused(state, "4 leave") is Reason.SEAT_IS_OUT
    assert refused(state, "5 leave") is Reason.NO_SUCH_SEAT
    assert refused(resign(state, 0), "1 leave") is Reason.GAME_OVER


# A seat that has left


@pytest.mark.parametrize(
    "move", ["attack 7D", "defend 8C on 7C", "transfer 7D", "show 7S", "take", "pass", "swap 6S"]
)
@pytest.mark.parametrize("answer", [[], ["1 take"]])
def test_a_leaver_makes_no_move(move, answer):
    start = table(
        ["7C 6D", "9C 9D", "7D 8C 7S 6S"],
        "AS",
        trump_swap=True,
        trump_show=True,
        throw_in_order="free",
    )
    state = play(start, "0 attack 7C", "2 leave", *answer)
    assert refused(state, f"2 {move}") is Reason.SEAT_HAS_LEFT
    assert legal_moves(state, 2) == ()


def test_a_leaver_cannot_resign():
    with pytest.raises(IllegalMoveError) as caught:
        resign(play(table(), "2 leave"), 2)
    assert (caught.value.reason, caught.value.move) == (Reason.SEAT_HAS_LEFT, None)


def test_a_leavers_cards_stay_in_the_hand_and_no_more_of_them_become_known():
    start = table(known=["", "", "KD", ""])
    state = play(start, "2 leave")
    assert (state.hands, state.known, state.discard) == (start.hands, start.known, start.discard)


def test_leavers_are_listed_in_order_and_are_not_out():
    state = play(table(), "3 leave", "1 leave")
    assert (state.left, state.out) == ((3, 1), ())


def test_a_transfer_and_the_next_lead_skip_a_leaver():
    state = play(table(), "2 leave", "0 attack 7C")
    assert state.transfer_target == 3
    assert play(state, "1 transfer 7H").defender == 3
    assert roles(play(state, "1 take", "0 pass", "3 pass")) == (6, 3, 3, 0)


def test_a_leaver_draws_nothing_and_does_not_go_out_with_no_cards():
    start = table(["7C", "8C 9D", "KD"], "AD AS", hand_size=2)
    state = play(start, "0 attack 7C", "0 leave", "1 defend 8C on 7C", "2 pass")
    assert (hands(state), state.stock) == (["", "9D AS", "KD AD"], ())
    assert (state.left, state.out, state.outcome) == ((0,), (), None)


# Before the lead


@pytest.mark.parametrize(("leaver", "leader", "defender"), [(0, 1, 2), (1, 0, 2)])
def test_before_the_lead_the_next_seat_replaces_a_leader_or_defender(leaver, leader, defender):
    result = step(table(), Leave(leaver))
    assert roles(result.state) == (5, leader, leader, defender)
    assert result.state.waiting_for == (leader,)
    assert result.events == (Moved(Leave(leaver)), BoutStarted(5, leader, defender))


def test_before_the_lead_another_leaver_changes_no_role():
    result = step(table(), Leave(2))
    assert (roles(result.state), result.events) == ((5, 0, 0, 1), (Moved(Leave(2)),))


def test_the_new_roles_skip_seats_that_are_out_or_have_left():
    state = play(table(["7C", "8C", "", "9C", "10C", "JC"]), "3 leave", "0 leave")
    assert roles(state) == (5, 1, 1, 4)


def test_the_room_is_that_of_the_new_defender():
    start = table(["7C 7D", "8C 8D", "9C"])
    assert refused(play(start, "1 leave"), "0 attack 7C 7D") is refused(
        table(["7C 7D", "9C"]), "0 attack 7C 7D"
    )
    assert (start.room, play(start, "1 leave").room) == (2, 1)


def test_the_first_bout_is_still_the_first_after_its_leader_leaves():
    deal = new_game(3, Rules(allow_leaving=True, first_bout_limit=2), seed=1, leader=2)
    state = play(deal, "2 leave")
    assert (roles(state), state.room) == ((1, 0, 0, 1), 2)


# The defender


@pytest.mark.parametrize("answer", [[], ["1 take"], ["1 defend 8C on 7C"]])
def test_a_defender_who_leaves_takes_the_table_at_once(answer):
    before = play(table(stock="AD AS", hand_size=3), "0 attack 7C", *answer)
    result = step(before, Leave(1))
    assert hands(result.state) == ["6H 7D AD", "7C 7H 8C 10D", "7S KD KH", "8D 9H QC"]
    assert codes(result.state.known[1]) == ("7C 8C" if before.table[0].defense else "7C")
    assert result.state.discard == before.discard
    assert result.events == (
        Moved(Leave(1)),
        BoutEnded(before.table, 1),
        Drew(0, 1, CardSet.parse("AD")),
        BoutStarted(6, 2, 3),
    )


def test_a_bout_that_the_defender_left_is_idle_unless_somebody_drew():
    for stock, idle in (("", 1), ("AD AS", 0)):
        assert play(table(stock=stock), "0 attack 7C", "1 leave").idle_bouts == idle


def test_a_defender_who_leaves_can_stall_the_game():
    state = play(table(stall_limit=1), "0 attack 7C", "1 leave")
    assert state.outcome == Outcome("stalled", None, (), left=(1,))
    assert state.outcome.losers == (1,)


def test_the_refill_after_a_defender_left_can_end_the_game_with_no_epaulettes():
    start = table(["6C", "8C 9C 10C", "6D"], "AS", epaulettes=True, throw_in_order="free")
    result = step(play(start, "0 attack 6C", "2 attack 6D"), Leave(1))
    outcome = Outcome("played_out", 0, (2,), left=(1,))
    assert result.events[-2:] == (WentOut(2), GameEnded(outcome))


# Any other seat, in mid-bout


def test_a_thrower_who_leaves_drops_out_of_the_queue():
    state = play(table(), "0 attack 7C", "1 take", "0 pass")
    result = step(state, Leave(2))
    assert (state.waiting_for, result.state.waiting_for) == ((2,), (3,))
    assert (result.state.table, result.events) == (state.table, (Moved(Leave(2)),))


def test_passes_stand_even_the_leavers_own():
    state = play(table(), "0 attack 7C", "1 take", "0 pass", "2 pass", "2 leave")
    assert (state.passed, state.waiting_for) == ((0, 2), (3,))


def test_an_attacker_who_leaves_keeps_the_role_until_a_transfer():
    state = play(table(), "0 attack 7C", "0 leave")
    assert (roles(state), codes(state.unbeaten), state.waiting_for) == ((5, 0, 0, 1), "7C", (1,))
    assert roles(play(state, "1 transfer 7H")) == (5, 0, 1, 2)


@pytest.mark.parametrize(
    ("options", "waiting_for"),
    [
        ({"throw_in_order": "attacker_first"}, (2, 3, 4)),
        ({"throw_in_order": "free", "throwers": "neighbors"}, (2, 4)),
    ],
)
def test_who_throws_in_after_the_attacker_left(options, waiting_for):
    state = play(table([*HANDS, "AC"], **options), "0 attack 7C", "1 take", "0 leave")
    assert state.waiting_for == waiting_for


@pytest.mark.parametrize(
    ("answer", "taken_by", "leader"), [("take", 1, 2), ("defend 8C on 7C", None, 1)]
)
def test_the_bout_ends_when_the_last_seat_to_ask_leaves(answer, taken_by, leader):
    state = play(table(throwers="attacker"), "0 attack 7C", f"1 {answer}")
    assert step(state, Leave(0)).events[1:] == (
        BoutEnded(state.table, taken_by),
        BoutStarted(6, leader, leader + 1),
    )


# The fool and the losers


def test_the_fool_is_found_among_those_who_stayed_and_the_leavers_also_lose():
    state = play(table(["7C", "8D", "9C 9D", "AS"]), "3 leave", "1 leave", "0 attack 7C", "2 take")
    assert state.outcome == Outcome("played_out", 2, (0,), left=(3, 1))
    assert state.outcome.losers == (1, 2, 3)


@pytest.mark.parametrize(("allow_draw", "fool", "losers"), [(True, None, (2,)), (False, 1, (1, 2))])
def test_a_leaver_loses_even_when_the_others_run_out_together(allow_draw, fool, losers):
    start = table(["7C", "8C", "9D"], allow_draw=allow_draw)
    outcome = play(start, "2 leave", "0 attack 7C", "1 defend 8C on 7C").outcome
    assert (outcome.fool, outcome.losers, outcome.left) == (fool, losers, (2,))


def test_the_next_game_counts_from_the_fool_and_the_host_drops_the_leavers():
    over = resign(play(table(), "2 leave"), 1)
    assert over.outcome == Outcome("resigned", 1, (), left=(2,))
    again = next_game(over, seed=1)
    assert (again.attacker, again.left) == (2, ())
    assert next_game(over, seed=1, seats=[1, 3, 0]).attacker == 1
