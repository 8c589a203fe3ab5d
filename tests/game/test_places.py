"""The final places of a record."""

import pickle

import pytest

from durak_rules import (
    Record,
    Rules,
    format_record,
    from_dict,
    parse_move,
    parse_record,
    position,
    resign,
    to_dict,
)

# Seats 0 and 1 go out in the first bout, and seats 2 and 3 in the second.
HANDS = ["7C", "8C", "9D", "10D"]
FIRST_BOUT = ["0 attack 7C", "1 defend 8C on 7C"]
DRAW = [*FIRST_BOUT, "2 attack 9D", "3 defend 10D on 9D"]


def game(moves, hands=HANDS, **options):
    rules = Rules(**options)
    start = position(hands=hands, trump="S", rules=rules)
    return Record(start, [parse_move(text) for text in moves])


def test_an_unfinished_game_has_no_places():
    assert game([]).places == game(FIRST_BOUT).places == ()


def test_those_who_went_out_come_in_order_and_then_the_fool():
    moves = [*FIRST_BOUT, "3 attack 9D", "4 take"]
    assert game(moves, ["7C", "8C", "", "9D", "10D"]).places == ((2,), (0,), (1,), (3,), (4,))


def test_those_who_go_out_in_the_last_bout_of_a_draw_are_tied():
    assert game(DRAW).places == ((0,), (1,), (2, 3))


def test_a_thrower_who_goes_out_in_the_last_bout_shares_the_draw():
    moves = ["0 attack 7C", "1 defend 8C on 7C", "3 attack 7D", "1 defend 8D on 7D"]
    assert game(moves, ["7C", "8C 8D", "", "7D"]).places == ((2,), (0, 1, 3))


def test_without_draws_the_fool_is_last_although_out():
    assert game(DRAW, allow_draw=False).places == ((0,), (1,), (2,), (3,))


def test_those_still_in_the_game_are_tied_at_a_stall_or_a_resignation():
    assert game(["0 attack 7C", "1 take"], stall_limit=1).places == ((0,), (1, 2, 3))
    assert resign(game(["0 attack 7C"]), 2).places == ((0,), (1, 3), (2,))
    assert resign(game([], HANDS[:2]), 0).places == ((1,), (0,))


def test_leavers_come_after_the_fool_with_the_first_to_leave_last():
    record = game(["1 leave", "3 leave", "0 leave"], allow_leaving=True)
    assert record.places == ((2,), (0,), (3,), (1,))


def test_leavers_come_after_a_draw():
    record = game(["4 leave", *DRAW], [*HANDS, "AS"], allow_leaving=True)
    assert record.places == ((0,), (1,), (2, 3), (4,))


def test_a_team_shares_its_place():
    assert resign(game(["0 attack 7C"], teams=True), 2).places == ((1, 3), (0, 2))
    assert game(["1 leave"], teams=True, allow_leaving=True).places == ((0, 2), (1, 3))
    assert game(DRAW, teams=True, partner_stands_in=False).places == ((0, 1, 2, 3),)


@pytest.mark.parametrize(
    ("cut", "places"),
    [(3, ((0,), (1,), (2, 3), (4,))), (4, ((0, 1, 2, 3), (4,))), (5, ((0, 1, 2, 3), (4,)))],
)
def test_a_drawn_record_that_starts_after_the_last_lead_ties_all_who_stayed(cut, places):
    whole = game(["4 leave", *DRAW], [*HANDS, "AS"], allow_leaving=True)
    assert Record(whole.states()[cut], whole.moves[cut:]).places == places


def test_the_places_are_the_same_however_the_record_was_made():
    whole = game(DRAW)
    for record in (
        game(DRAW[:-1]).after(whole.moves[-1]),
        parse_record(format_record(whole)),
        from_dict(Record, to_dict(whole)),
        pickle.loads(pickle.dumps(whole)),
    ):
        assert record.places == ((0,), (1,), (2, 3))
