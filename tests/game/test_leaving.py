"""What views, hosts and searches see of a player who leaves."""

from random import Random

import attrs
import pytest

from durak_rules import (
    CardSet,
    IllegalMoveError,
    Leave,
    NotationError,
    Outcome,
    Pass,
    Reason,
    Rules,
    SetupError,
    Take,
    cards_due,
    cards_of,
    default_move,
    find_moves,
    follow,
    format_move,
    is_stale,
    parse_move,
    position,
    position_key,
    resign,
    sample_state,
    step,
    view,
    why_illegal,
)
from tests.helpers import codes, play

LEAVING = Rules(allow_leaving=True, hand_size=3)
HANDS = ["7C 7D 6H", "8C 7H 10D", "7S KD KH", "8D 9H QC"]
START = position(hands=HANDS, stock="AC AD AS", trump="S", rules=LEAVING)
LED = play(START, "0 attack 7C")
GONE = play(LED, "1 leave")


@pytest.mark.parametrize("seat", [0, 2, None])
def test_others_see_of_a_leavers_hand_only_what_they_knew(seat):
    seen = view(GONE, seat)
    assert (seen.left, seen.hand_sizes[1], codes(seen.known[1])) == ((1,), 4, "7C")
    assert not CardSet.parse(HANDS[1]) - seen.unseen


def test_the_events_of_a_leave_do_not_depend_on_the_leavers_hand():
    hands = [HANDS[0], HANDS[3], HANDS[2], HANDS[1]]
    twin = play(position(hands=hands, stock=START.stock, trump="S", rules=LEAVING), "0 attack 7C")
    for seat in (0, 2, None):
        assert step(twin, Leave(1)).events_for(seat) == step(LED, Leave(1)).events_for(seat)
        assert view(play(twin, "1 leave"), seat) == view(GONE, seat)


def test_a_leaver_still_sees_their_own_hand_and_has_no_move():
    seen = view(GONE, 1)
    assert (seen.hand, seen.legal_moves, default_move(seen)) == (GONE.hands[1], (), None)
    assert why_illegal(seen, Leave(1)) is Reason.SEAT_HAS_LEFT


def test_a_leave_plays_no_card_and_is_in_no_list_of_a_view():
    assert not cards_of(Leave(0))
    assert view(LED, 1).moves_with([]) == (Take(1),)
    assert (view(LED, 3).legal_moves, view(LED, 3).moves_with([])) == ((), ())
    assert why_illegal(view(LED, 3), Leave(3)) is None


def test_a_built_position_keeps_the_order_of_leaving_and_skips_the_leavers():
    state = position(hands=HANDS, trump="S", rules=LEAVING, left=[2, 1])
    assert (state.left, state.out, state.defender) == ((2, 1), (), 3)


def test_a_clock_never_makes_a_player_leave():
    moves = [
        default_move(view(state, state.to_move)) for state in (START, LED, play(LED, "1 take"))
    ]
    assert moves == [parse_move("0 attack 6H"), Take(1), Pass(0)]
    assert default_move(view(LED, 3)) is None


def test_a_leave_is_never_stale():
    for now in (LED, GONE, resign(GONE, 0)):
        assert not is_stale(Leave(3), seen=START, now=now)


def test_a_lead_is_stale_once_its_defender_has_left():
    lead = parse_move("0 attack 7C")
    assert is_stale(lead, seen=START, now=play(START, "1 leave"))
    assert not is_stale(lead, seen=START, now=play(START, "3 leave"))


@pytest.mark.parametrize("memory", [True, False])
@pytest.mark.parametrize(("seat", "drawn"), [(0, "AC"), (1, ""), (2, ""), (None, "")])
def test_a_leave_can_be_followed(seat, drawn, memory):
    seen = view(LED, seat, memory=memory)
    assert cards_due(seen, Leave(1)) == len(drawn.split())
    assert follow(seen, Leave(1), drawn=drawn) == view(GONE, seat, memory=memory)


def test_a_leaver_is_due_no_cards():
    state = play(LED, "0 leave", "1 take", "2 pass")
    assert cards_due(view(state, 0), Pass(3)) == 0
    assert follow(view(state, 0), Pass(3)) == view(play(state, "3 pass"), 0)


def test_a_leavers_move_cannot_be_followed():
    with pytest.raises(IllegalMoveError) as caught:
        follow(view(GONE, 0), parse_move("1 attack 7C"))
    assert caught.value.reason is Reason.SEAT_HAS_LEFT


def test_a_sample_deals_unseen_cards_to_the_leaver_too():
    seen, rng = view(GONE, 0), Random(0)
    samples = [sample_state(seen, rng) for _ in range(60)]
    assert {view(sample, 0) for sample in samples} == {seen}
    assert {card for sample in samples for card in sample.hands[1]} == {
        *seen.unseen,
        *seen.known[1],
    }


def test_keys_tell_who_has_left():
    states = [START, play(START, "2 leave"), play(START, "3 leave")]
    assert len({position_key(state) for state in states}) == 3
    assert len({position_key(view(state, 0)) for state in states}) == 3


def test_equal_keys_stay_equal_when_a_leave_ends_the_game():
    twins = [
        position(hands=HANDS[1:3], table=[("7C", None)], trump="S", rules=LEAVING, passed=passed)
        for passed in ([], [0])
    ]
    assert len({position_key(state) for state in twins}) == 1
    assert len({position_key(play(state, "1 leave")) for state in twins}) == 1


# Text


@pytest.mark.parametrize("text", ["leave", "2 leave", " Leave ", "ухожу", "Уйти"])
def test_a_leave_is_read_unless_the_rules_lack_it(text):
    assert format_move(Leave(2)) == "2 leave"
    assert parse_move(text, seat=2) == parse_move(text, seat=2, rules=LEAVING) == Leave(2)
    assert find_moves(view(START, 2), text) == (Leave(2),)
    with pytest.raises(NotationError, match="allow_leaving"):
        parse_move(text, seat=2, rules=Rules())
    with pytest.raises(NotationError, match="allow_leaving"):
        find_moves(view(position(hands=HANDS, trump="S"), 2), text)


@pytest.mark.parametrize(
    "text",
    ["I'll leave it", "I leave", "leave it", "leave 7S", "please leave", "я ухожу", "не ухожу"],
)
def test_no_remark_is_read_as_a_leave(text):
    with pytest.raises(NotationError):
        parse_move(text, seat=2, rules=LEAVING)
    with pytest.raises(NotationError):
        find_moves(view(START, 2), text)


# The outcome


@pytest.mark.parametrize("losers", [None, [1], [0, 1, 3]])
def test_the_losers_include_the_leavers_whether_or_not_they_are_given(losers):
    outcome = Outcome("played_out", 1, (2,), losers=losers, left=[3, 0])
    assert (outcome.losers, outcome.left) == ((0, 1, 3), (3, 0))
    assert repr(outcome) == "Outcome(ending='played_out', fool=1, finished=(2,), left=(3, 0))"
    assert {outcome} == {Outcome("played_out", 1, (2,), left=(3, 0))}
    assert outcome != Outcome("played_out", 1, (2,), left=(0, 3))


@pytest.mark.parametrize("o", [resign(GONE, 0).outcome, Outcome("draw", None, (0, 2), left=(1,))])
def test_an_outcome_can_be_built_from_its_members(o):
    twin = Outcome(
        o.ending, o.fool, o.finished, losers=o.losers, epaulettes=o.epaulettes, left=o.left
    )
    assert twin == o


def test_the_fool_of_an_outcome_with_leavers_can_be_changed():
    assert attrs.evolve(resign(GONE, 0).outcome, fool=2).losers == (1, 2)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"left": [1]}, "a seat that left cannot"),
        ({"left": [2]}, "a seat that left cannot"),
        ({"left": [3, 3]}, "a seat that left cannot"),
        ({"left": [8]}, "a seat that left must be"),
        ({"left": [0], "losers": [1, 3]}, "the only other loser is the fool"),
        ({"left": [0], "losers": [0]}, "the fool must be among the losers"),
        ({"left": [0], "losers": []}, "the fool must be among the losers"),
    ],
)
def test_an_outcome_that_contradicts_itself_is_refused(arguments, message):
    with pytest.raises(SetupError, match=message):
        Outcome("played_out", 1, (2,), **arguments)
