"""Fuzzing the readers. ``nox -s fuzz`` does the same with a coverage-guided fuzzer."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak_rules import (
    Record,
    Rules,
    apply,
    default_move,
    format_record,
    from_dict,
    new_game,
    parse_record,
    position,
    strategies,
    to_dict,
    view,
)
from tests.helpers import changed, played_out, random_game, storable_values
from tests.proof.readers import check_data, check_text, paths

WORDS = (
    '0 1 7 10 S s ♠ ♥️ Т T к of on на attack defend take show ten пик , / : # " \\ = - \n \u200b ² ٣'
)
fragments = st.lists(
    st.sampled_from([" ", *WORDS.split(" ")]) | st.text(max_size=2), max_size=8
).map("".join)
scalars = (
    st.none()
    | st.booleans()
    | st.integers(-1, 9)
    | st.integers()
    | st.floats()
    | fragments
    | strategies.cards().map(lambda card: card.code)
)
json_values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(fragments, inner, max_size=2),
    max_leaves=5,
)
MANY = settings(max_examples=settings().max_examples * 5)


@MANY
@given(fragments | st.text())
def test_any_text(text):
    check_text(text)


@pytest.mark.slow
@MANY
@given(strategies.records(all_options=True), st.booleans(), st.data())
def test_a_record_with_a_piece_replaced(record, from_the_middle, data):
    text = format_record(Record(record.final) if from_the_middle else record)
    at = data.draw(st.integers(0, len(text)))
    check_text(text[:at] + data.draw(fragments) + text[at + data.draw(st.integers(0, 12)) :])


@pytest.mark.slow
@MANY
@given(strategies.records(all_options=True), json_values | st.just(...), st.data())
def test_any_stored_value_with_one_field_replaced(record, new, data):
    value = data.draw(st.sampled_from(storable_values(record)))
    stored = to_dict(value)
    check_data(type(value), changed(stored, data.draw(st.sampled_from(list(paths(stored)))), new))


def stored_states():
    start = new_game(3, Rules(deck_size=20, hand_size=3, trump_show=True), seed=3)
    states = [state for state, _ in random_game(start)]
    return [
        next(state for state in states if state.passed and state.stock),
        next(state for state in states if state.out and state.table),
        played_out(start),
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    "look", [lambda state: state, lambda state: view(state, 1)], ids=["state", "view"]
)
@pytest.mark.parametrize("state", stored_states(), ids=["stock", "endgame", "over"])
def test_every_field_of_a_stored_state_damaged_in_every_way(state, look):
    stored = to_dict(look(state))
    damage = [
        ...,
        None,
        True,
        False,
        -1,
        0,
        1,
        2,
        3,
        10**30,
        1.5,
        "",
        "S",
        "AS",
        "10C",
        "draw",
        [],
        [0],
        [1, 2],
        ["AS"],
        {},
    ]
    results = [
        check_data(type(look(state)), changed(stored, path, new))
        for path in paths(stored)
        for new in damage
    ]
    assert None in results
    assert look(state) in results


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are set with Linux resource limits")
def test_bulk_nesting_and_huge_numbers_are_refused_under_caps_on_memory_and_cpu():
    program = """
import resource
from durak_rules import *
with open("/proc/self/statm", "rb") as sizes:  # a free-threaded Python reserves far more to start
    cap = int(sizes.read().split()[0]) * resource.getpagesize() + (350 << 20)
resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
deep, loop, wide = [], [], [[]]
for _ in range(100_000):
    deep = [deep]
loop.append(loop)
for _ in range(9):
    wide = [wide] * 1000
text = "7S " * 10_000_000
huge = 1 << 10_000_000
monsters = [deep, loop, wide, huge, text, [0] * 3_000_000, {text: 1}, {"bout_limit": huge}]
calls = [(read, text) for read in (Card.parse, CardSet.parse, parse_move, parse_record)]
digits, accents = "9" * 11_000, "\\u0301\\u0316" * 5_000
for line in (digits + " take", "bout: " + digits, 'tag "' + " " * 11_000 + "x", accents):
    calls.append((parse_record, "durak-rules record 1\\n" + line))
for value in (new_game(), view(new_game(), 0), Record(new_game())):
    data = to_dict(value)
    calls += [(from_dict, type(value), data | {key: bad}) for key in data for bad in monsters]
for function, *arguments in calls:
    try:
        function(*arguments)
    except NotationError as error:
        assert len(str(error)) < 400
    else:
        raise SystemExit("accepted")
print(len(calls))
"""
    assert int(subprocess.check_output([sys.executable, "-c", program])) > 400


@pytest.mark.parametrize(
    ("write", "read"),
    [(format_record, parse_record), (to_dict, lambda data: from_dict(Record, data))],
)
def test_the_work_of_reading_grows_in_step_with_the_record(write, read):
    """Calls are counted in place of time, so that the test cannot flake."""
    start = state = position(
        hands=["6C 6D", "7C 7D", "8C 8D"], trump="S", rules=Rules(stall_limit=None)
    )
    moves = []
    for _ in range(1_200):
        moves.append(default_move(view(state, state.to_move)))
        state = apply(state, moves[-1])

    def calls(length):
        stored, events = write(Record(start, moves[:length])), []
        read(stored)
        sys.setprofile(lambda *_: events.append(None))
        try:
            read(stored)
        finally:
            sys.setprofile(None)
        return len(events)

    assert 5 < calls(1_200) / calls(120) < 10.5
