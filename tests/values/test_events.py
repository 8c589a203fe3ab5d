"""Events that a host builds for itself are checked like every other value."""

import pytest

from durak_rules import (
    BoutEnded,
    BoutStarted,
    Card,
    CardSet,
    Drew,
    GameEnded,
    Moved,
    Pair,
    Pass,
    SetupError,
    WentOut,
    apply,
    new_game,
    position,
    step,
)


@pytest.mark.parametrize(
    ("kind", "fields", "named"),
    [
        (Moved, ["0 pass"], "move"),
        (Moved, [Pass(0), 0], "throw_in"),
        (BoutEnded, [[("7S", None)], None], "a table entry"),
        (BoutEnded, [[], False], "seat"),
        (Drew, [0, 1, [Card.parse("7S")]], "cards"),
        (Drew, [0, 1.0, None], "count"),
        (WentOut, [True], "seat"),
        (BoutStarted, ["2", 0, 1], "bout"),
        (GameEnded, [new_game().outcome], "outcome"),
    ],
)
def test_a_field_of_the_wrong_type_is_named(kind, fields, named):
    with pytest.raises(TypeError, match=f"^{named} must be"):
        kind(*fields)


@pytest.mark.parametrize(
    ("kind", "fields", "message"),
    [
        (Moved, [Pass(0), True], "only an attack"),
        (BoutEnded, [[], 8], "from 0 to 7, not 8"),
        (Drew, [-1, 1, None], "from 0 to 7, not -1"),
        (Drew, [0, 0, None], "from 1 to 52, not 0"),
        (Drew, [0, 1, CardSet()], "the count is 1, but cards has 0"),
        (WentOut, [8], "from 0 to 7, not 8"),
        (BoutStarted, [2, 8, 0], "from 0 to 7, not 8"),
        (BoutStarted, [2, 0, 8], "from 0 to 7, not 8"),
        (BoutStarted, [2, 1, 1], "cannot attack itself"),
    ],
)
def test_an_event_that_cannot_happen_is_refused(kind, fields, message):
    with pytest.raises(SetupError, match=message):
        kind(*fields)


def test_a_table_given_as_a_list_is_frozen():
    pair = Pair(Card.parse("7S"))
    assert {BoutEnded([pair], 1)} == {BoutEnded((pair,), 1)}


def test_reporting_events_refuses_nothing_that_apply_accepts():
    last = 2**53 - 1
    state = position(hands=["7C", "9D 9H"], table=[("7H", None)], taking=True, trump="S", bout=last)
    result = step(state, Pass(0))
    assert result.state == apply(state, Pass(0))
    assert result.events[-1] == BoutStarted(last + 1, 0, 1)
