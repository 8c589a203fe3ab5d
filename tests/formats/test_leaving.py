"""Building, storing and loading positions in which players have left."""

import json
import re

import pytest

from durak_rules import (
    Leave,
    NotationError,
    Outcome,
    Record,
    Rules,
    SetupError,
    State,
    View,
    format_record,
    from_dict,
    new_game,
    parse_record,
    position,
    resign,
    to_dict,
    view,
)
from tests.formats.test_json import VALIDATOR
from tests.helpers import changed, play

LEAVING = Rules(allow_leaving=True)
HANDS = ["7C 7D", "8C 7H", "7S KD", "8D 9H"]


def table(hands=HANDS, stock="", **options):
    return position(hands=hands, stock=stock, trump="S", rules=Rules(allow_leaving=True, **options))


REACHABLE = {
    "before the lead": play(table(), "0 leave", "3 leave"),
    "the attacker left": play(table(), "0 attack 7C", "0 leave"),
    "the leader left, then a transfer": play(table(), "0 attack 7C", "0 leave", "1 transfer 7H"),
    "a leaver passed": play(
        table(throwers="neighbors"), "0 attack 7C", "1 take", "0 pass", "0 leave"
    ),
    "a leaver with no cards and no stock": play(
        table(["7C", "8C 9D", "KD"], "AS"), "0 attack 7C", "0 leave", "1 take", "2 pass"
    ),
    "a leaver holds the trump to swap": play(
        table(["7C", "8C", "6S"], "AS", trump_swap=True), "2 leave"
    ),
    "stalled as the defender left": play(table(stall_limit=1), "0 attack 7C", "1 leave"),
    "played out as the defender left": play(
        table(["6C", "8C 9C 10C", "6D"], "AS", throw_in_order="free"),
        *["0 attack 6C", "2 attack 6D", "1 leave"],
    ),
    "a draw": play(table(["7C", "8C", "9D"]), "2 leave", "0 attack 7C", "1 defend 8C on 7C"),
    "a resignation": resign(play(table(), "0 attack 7C", "0 leave"), 1),
    "the last but one left": play(table(), "0 leave", "1 leave", "2 leave"),
}


@pytest.mark.parametrize("state", REACHABLE.values(), ids=REACHABLE)
def test_a_reachable_position_loads_again_and_fits_the_schema(state):
    assert parse_record(format_record(Record(state))).start == state
    values = [state, view(state, 0), view(state, None, memory=False), Record(state), state.outcome]
    for value in filter(None, values):
        data = json.loads(json.dumps(to_dict(value)))
        assert from_dict(type(value), data) == value
    VALIDATOR.validate(to_dict(state))


def test_a_position_can_be_built_with_leavers():
    state = position(hands=["7C", "", "8C", "", "9C"], trump="S", rules=LEAVING, left=[4, 1])
    assert (state.left, state.out, state.defender) == ((4, 1), (3,), 2)


def test_the_new_keys_are_written_only_under_the_option():
    assert "left" not in to_dict(new_game()) | to_dict(view(new_game(), 0))
    assert to_dict(table())["left"] == to_dict(view(table(), 0))["left"] == []
    assert "left" not in to_dict(resign(table(), 0).outcome)
    draw = to_dict(REACHABLE["a draw"].outcome)
    assert (draw["fool"], draw["losers"], draw["left"]) == (None, [2], [2])


def test_a_record_holds_its_leaves_as_moves():
    record = Record(table(), [Leave(1), Leave(0), Leave(3)])
    text = format_record(record)
    assert re.findall(r"\d leave", text) == ["1 leave", "0 leave", "3 leave"]
    assert parse_record(text) == record == from_dict(Record, to_dict(record))
    with pytest.raises(NotationError, match="cannot leave"):
        from_dict(Record, to_dict(Record(new_game(4))) | {"moves": ["1 leave"]})


def with_header(state, **lines):
    """The text of a record that starts at `state`, with these header lines in place of its own."""
    first, *rest = format_record(Record(state)).splitlines()
    kept = [line for line in rest if line.partition(":")[0] not in lines]
    new = [f"{key}: {' '.join(map(str, seats))}" for key, seats in lines.items()]
    return "\n".join([first, kept[0], *new, *kept[1:]])


@pytest.mark.parametrize(
    ("start", "left", "cause"),
    [
        (table(), [1], "seat 1 has left, so it cannot defend"),
        (play(table(), "0 attack 7C"), [1], "seat 1 has left, so it cannot defend"),
        (table(), [0], "seat 0 has left, so it cannot lead"),
        (position(hands=HANDS, trump="S"), [2], "allow_leaving"),
        (table(teams=True), [2], "no seat can have left a team game"),
        (table(), [1, 2, 3], "at least two seats must not have left"),
        (table(HANDS[:2]), [0, 1], "at least two seats must not have left"),
        (table(), [2, 2], "a seat is named twice"),
        (table(), [4], "must be from 0 to 3"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause_however_it_comes(start, left, cause):
    with pytest.raises(SetupError, match=cause):
        position(
            hands=start.hands,
            table=start.table,
            trump="S",
            rules=start.rules,
            defender=1,
            left=left,
        )
    for cls, value in ((State, start), (View, view(start, None))):
        with pytest.raises(NotationError, match=cause):
            from_dict(cls, to_dict(value) | {"left": left})
    with pytest.raises(NotationError, match=cause):
        parse_record(with_header(start, left=left, defender=[1]))


def test_no_seat_has_both_left_and_gone_out():
    state, cause = table([*HANDS, ""]), "seat 4 cannot have both left and gone out"
    for value in (state, view(state, 0)):
        with pytest.raises(NotationError, match=cause):
            from_dict(type(value), to_dict(value) | {"left": [4]})
    with pytest.raises(NotationError, match=cause):
        parse_record(with_header(state, left=[4], out=[4]))


def test_a_seat_that_may_have_to_lead_needs_cards():
    with pytest.raises(SetupError, match="seat 2 has no cards to start the bout with"):
        table(["7C", "8C", ""], "AS")


@pytest.mark.parametrize("name", ["a draw", "a resignation", "stalled as the defender left"])
def test_the_outcome_must_name_the_same_leavers_as_the_state(name):
    state = REACHABLE[name]
    outcome = to_dict(Outcome(state.outcome.ending, state.outcome.fool, state.outcome.finished))
    del outcome["version"], outcome["type"]
    with pytest.raises(NotationError, match=r"^\$\.outcome: "):
        from_dict(State, to_dict(state) | {"outcome": outcome})


def test_the_key_is_required_under_the_option():
    with pytest.raises(NotationError, match=r"\$\.left: this key is missing"):
        from_dict(State, changed(to_dict(table()), "left", ...))


@pytest.mark.parametrize("left", [[8], [1, 1], "1", None])
def test_the_schema_takes_only_distinct_seats_as_leavers(left):
    for value in (table(), REACHABLE["a draw"].outcome):
        assert not VALIDATOR.is_valid(to_dict(value) | {"left": left})


def test_a_stored_view_may_end_its_moves_with_the_viewers_own_leave():
    seen = view(table(), 0)
    data = to_dict(seen)
    assert from_dict(View, data | {"legal_moves": [*data["legal_moves"], "0 leave"]}) == seen
    with pytest.raises(NotationError, match="legal_moves"):
        from_dict(View, data | {"legal_moves": [*data["legal_moves"], "1 leave"]})
