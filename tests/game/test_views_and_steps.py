"""Views and events."""

import pytest

from durak_rules import (
    BoutEnded,
    BoutStarted,
    CardSet,
    Drew,
    GameEnded,
    IllegalMoveError,
    Moved,
    Outcome,
    Pass,
    Reason,
    Rules,
    SetupError,
    Take,
    WentOut,
    new_game,
    parse_move,
    position,
    resign,
    step,
    view,
    why_illegal,
)
from tests.helpers import codes, play


def picked_up():
    """Seat 1 has picked up 7C, and seat 0 has drawn the turned-up card."""
    start = position(
        hands=["7C 8C", "9D 10D", "JD QD"], stock="6S", trump="S", rules=Rules(hand_size=2)
    )
    return play(start, "0 attack 7C", "1 take", "0 pass", "2 pass")


def test_a_view_has_the_seats_hand_and_the_counts():
    state = new_game(seed=7)
    seen = view(state, 1)
    assert (seen.seat, seen.memory, seen.hand) == (1, True, state.hands[1])
    assert (seen.hand_sizes, seen.stock_size, seen.discard_size) == ((6, 6), 24, 0)
    assert seen.unseen == state.hands[0] | set(state.stock[:-1])
    assert not hasattr(seen, "hands")
    assert not hasattr(seen, "stock")


def test_a_spectator_sees_no_hand_and_has_no_moves():
    seen = view(picked_up(), None)
    assert (seen.hand, seen.legal_moves) == (set(), ())
    assert [codes(cards) for cards in seen.known] == ["6S", "7C", ""]
    assert codes(seen.unseen) == "8C 9D 10D JD QD"


def test_without_memory_known_and_discarded_cards_are_unseen_but_for_ones_own():
    state = picked_up()
    seen = view(state, 1, memory=False)
    assert (seen.discard, seen.known, seen.discard_size) == (set(), (set(),) * 3, 29)
    assert seen.unseen == state.discard | state.hands[0] | state.hands[2]
    deal = new_game(seed=7)
    assert deal.trump_card not in view(deal, 0, memory=False).unseen


def test_a_view_answers_only_for_its_own_seat():
    seen = view(new_game(seed=7), 0)
    assert why_illegal(seen, Pass(0)) is Reason.NOT_YOUR_TURN
    assert why_illegal(seen, parse_move("1 attack 7S")) is Reason.NOT_YOUR_SEAT
    assert why_illegal(view(new_game(), None), Pass(0)) is Reason.NOT_YOUR_SEAT
    assert why_illegal(seen, Pass(2)) is why_illegal(seen, Pass(-1)) is Reason.NO_SUCH_SEAT


def test_the_events_of_a_bouts_end_come_in_order():
    start = position(hands=["7C", "8C", "9D"], stock="6S", trump="S")
    state, move = play(start, "0 attack 7C"), parse_move("1 defend 8C on 7C")
    result = step(state, move)
    (pair,) = result.events[1].table
    assert str(pair) == "7♣/8♣"
    assert result.events == (
        Moved(move),
        BoutEnded((pair,), None),
        Drew(0, 1, CardSet.parse("6S")),
        WentOut(1),
        BoutStarted(3, 2, 0),
    )
    assert result.events_for(0) == result.events
    assert result.events_for(1)[2] == result.events_for(None)[2] == Drew(0, 1, None)


def test_the_events_of_the_last_bout():
    lead = step(position(hands=["7C", "8D"], trump="S"), parse_move("0 attack 7C"))
    assert lead.events == (Moved(parse_move("0 attack 7C"), throw_in=False), WentOut(0))
    assert step(lead.state, Take(1)).events == (
        Moved(Take(1)),
        BoutEnded(lead.state.table, 1),
        GameEnded(Outcome("played_out", 1, [0])),
    )


@pytest.mark.parametrize("answer", ["1 defend 7S on 7C", "1 transfer 7S"])
def test_a_defender_who_plays_a_last_card_goes_out_at_once(answer):
    state = position(hands=["8D 9D", "7S"], table=[("7C", None)], trump="S")
    assert step(state, parse_move(answer)).events[1] == WentOut(1)


def test_a_steps_repr_lists_its_events():
    result = step(position(hands=["7C", "8D"], trump="S"), parse_move("0 attack 7C"))
    assert repr(result) == "<Step to ply 1: Moved, WentOut>"


def test_a_throw_in_is_told_from_a_lead():
    state = position(hands=["7D 6C", "8D 9D"], table=[("7C", "8C")], trump="S")
    assert step(state, parse_move("0 attack 7D")).events[0].throw_in is True


def test_step_refuses_as_apply_does():
    with pytest.raises(IllegalMoveError) as caught:
        step(new_game(seed=7), Pass(1))
    assert (caught.value.reason, caught.value.move) == (Reason.MUST_LEAD, Pass(1))


@pytest.mark.parametrize("memory", [True, False])
def test_a_view_can_follow_a_resignation(memory):
    state = picked_up()
    assert resign(view(state, 1, memory=memory), 2) == view(resign(state, 2), 1, memory=memory)


def test_the_transfer_target_goes_by_seating_alone():
    hands = ["7C", "8C 9C", "", "6D"]
    state = position(hands=hands, trump="S", rules=Rules(transfer=False))
    assert state.transfer_target == view(state, None).transfer_target == 3
    assert resign(state, 0).transfer_target is None
    last_card = play(position(hands=["7C", "7D 9C"], trump="S"), "0 attack 7C")
    assert last_card.transfer_target is None


def test_a_team_is_a_seat_and_its_partners():
    assert view(new_game(6, Rules(teams=True)), None).team_of(4) == (0, 2, 4)
    assert new_game(6).team_of(4) == (4,)
    with pytest.raises(SetupError, match="seat must be from 0 to 5"):
        new_game(6).team_of(6)
