"""Records, and their text."""

import re
import textwrap
from contextlib import suppress
from itertools import cycle, islice

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak_rules import (
    GameEnded,
    IllegalMoveError,
    NotationError,
    Pass,
    Record,
    Rules,
    SetupError,
    Take,
    apply,
    default_move,
    format_record,
    new_game,
    parse_move,
    parse_record,
    parse_records,
    position,
    position_key,
    resign,
    step,
    strategies,
    view,
)
from tests.helpers import play, random_game

TEXT = """\
durak-rules record 1
tag "Seat 0": "North"
rules: trump_show=true bout_limit=none throwers=neighbors
hand 0: 7C 9H
hand 1: 7D 8C
hand 2: 10C 10D
stock: 6S
trump: 6S
attacker: 0
bout: 2

0 attack 7C
1 transfer 7D
2 defend 10C on 7C
2 defend 10D on 7D

0 attack 9H
1 resign

result: resigned, fool 1
"""
START = position(
    hands=["7C 9H", "7D 8C", "10C 10D"],
    stock="6S",
    trump="S",
    rules=Rules(trump_show=True, bout_limit=None, throwers="neighbors"),
)
MOVES = [parse_move(line) for line in TEXT.splitlines()[11:17] if line]
RECORD = Record(START, MOVES, 1, tags={"Seat 0": "North"})


def test_a_record_is_a_header_one_move_a_line_and_the_result():
    assert format_record(RECORD) == TEXT
    assert parse_record(TEXT) == RECORD


def test_the_states_run_from_the_start_to_the_final_one():
    states = RECORD.states()
    assert (states[0], states[1]) == (START, apply(START, MOVES[0]))
    assert states[-1] == RECORD.final == resign(states[-2], 1)
    assert attrs.evolve(RECORD, resigned=None).states() == states[:-1]
    assert Record(START).states() == (START,)


def test_a_record_is_always_a_legal_game():
    with pytest.raises(IllegalMoveError):
        Record(START, [Pass(0)])
    with pytest.raises(IllegalMoveError):
        Record(START, MOVES, resigned=2)


def test_tags_are_copied_and_their_order_does_not_matter():
    tags = {"b": "1", "a": "2"}
    record = Record(START, tags=tags)
    tags["c"] = record.tags["c"] = "3"
    assert record == Record(START, tags={"a": "2", "b": "1"}) != Record(START)


@pytest.mark.parametrize(
    ("tags", "error"),
    [
        ({"a" * 101: ""}, SetupError),
        ({"a": "x" * 1001}, SetupError),
        (dict.fromkeys(map(str, range(51)), ""), SetupError),
        ({"a": 1}, TypeError),
        (["ab"], TypeError),
    ],
)
def test_tags_that_could_not_be_read_back_are_refused(tags, error):
    with pytest.raises(error):
        Record(START, tags=tags)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "\n\n \t\n"),
        lambda text: text.replace("\n", '  # a "comment": yes\n# another\n'),
        lambda text: "# first\n" + text.rstrip(),
        lambda text: text.upper().replace('"SEAT 0": "NORTH"', '"Seat 0": "North"'),
        lambda text: (
            re.sub(r"(?<!Seat) ", " \u00a0\t", text).replace(":", " : ").replace("=", " = ")
        ),
        lambda text: text.replace("\n", " \n    "),
        lambda text: text.replace("7C", "7♣").replace("10D", "десятка бубен"),
        lambda text: text.replace('"Seat 0": "North"', "“Seat 0”: «North»"),
        lambda text: text.replace('"Seat 0": "North"', "Seat 0: North # bare"),
        lambda text: text.replace("true ", "true, "),
        lambda text: f"Hi! 2 things: look at this.\n{text}Thanks,\nSouth",
        lambda text: f"Look:\n```text\n{text}```\nOdd, no?",
        lambda text: "```" + text.replace("\n\nresult: resigned, fool 1\n", "```\nOdd, no?"),
        lambda text: text.replace("result: resigned, fool 1", "-- \nSouth"),
        lambda text: "North wrote:\n" + "".join(f"> > {line}\n" for line in text.splitlines()),
        lambda text: text.replace("hand 0: 7C ", "hand 0: 7C\n").replace("stock: ", "stock:\n"),
        lambda text: text.replace("=true ", "=true\n").replace("Seat 0", "Seat\n0"),
        lambda text: text.replace("\n", "\u2028").replace("durak-", "durak–"),
        lambda text: text.replace("0 attack 7C", "0 attack: 7C"),
        lambda text: text.replace("result: resigned, fool 1", ""),
        lambda text: text.replace("attacker: 0\nbout: 2", "bout: 2\ntaking: false\nattacker: 0"),
    ],
)
def test_a_record_reads_the_same_as_people_save_and_edit_it(change):
    assert change(TEXT) != TEXT
    assert parse_record(change(TEXT)) == RECORD


def test_a_record_may_start_from_a_game_that_is_over():
    text = format_record(Record(RECORD.final))
    assert "\noutcome: resigned, fool 1\n" in text
    assert parse_record(text).start == RECORD.final


def test_the_shortest_header():
    text = "durak-rules record 1\nhand 0: 7C\nhand 1: 8C\nstock:\ntrump: S\nattacker: 0\n"
    text += "result: unfinished"
    assert parse_record(text) == Record(position(hands=["7C", "8C"], trump="S", bout=1))
    assert parse_record(text.replace("stock:", "rules: default\nstock:")) == parse_record(text)


@given(
    st.text(max_size=20), st.text(st.characters() | st.sampled_from('"\\\n\r#:“\u2028\ud83d\ude00'))
)
def test_any_name_stays_a_name(name, value):
    record = Record(START, tags={name: value + '"\n0 attack 7C # \\u{41}'})
    text = format_record(record)
    assert parse_record(text.encode().decode()) == record
    assert len(text.splitlines()) == len(format_record(Record(START)).splitlines()) + 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (TEXT, "", "line 1: a record must start with"),
        ("record 1", "record 2", "line 1: format version 2: upgrade"),
        ('"North"', '"North', "line 2: a tag must look like"),
        ("North", r"C:\games", "line 2: unknown escape"),
        ("North", r"\u{110000}", "line 2: unknown escape"),
        ("North", "x" * 1001, "line 2: the tag 'Seat 0' is too long"),
        ("North", "x" * 12_000, "line 2: too long"),
        ("rules:", "tag Seat 0: South\nrules:", "line 3: this tag was already given"),
        (
            "rules:",
            "".join(f"tag {n}: x\n" for n in range(50)) + "rules:",
            "line 52: too many tags",
        ),
        ("=true", "=yes", "line 3: trump_show must be of type bool"),
        ("=true", "", "line 3: write each option once"),
        ("=none", "=1 bout_limit=2", "line 3: write each option once"),
        ("trump_show", "jokers", "line 3: unknown option 'jokers'"),
        ("trump_show", "teams", "line 3: teams need 4, 6 or 8 players, not 3"),
        ("hand 1: 7D", "hand 1: 7C", "line 5: 7C appears twice"),
        ("hand 1: 7D", "hand 1: 7X", "line 5: '7x' is not a card"),
        ("hand 1", "hand 0", "line 5: 'hand 0' was already given on line 4"),
        ("hand 1", "hand 3", "line 12: the header has no 'hand 1' line"),
        ("trump: 6S", "trump: 7S", "line 8: the turned-up card must be"),
        ("attacker: 0", "attacker: 3", "line 9: seat must be from 0 to 2"),
        ("bout: 2", "bout: two", "line 10: expected a whole number"),
        ("bout: 2", "round: 2", "line 10: 'round' is not a header line"),
        ("bout: 2", "taking: 1", "line 10: expected true or false"),
        ("bout: 2", "table: 6D", "line 10: write the table as pairs"),
        ("bout: 2", "known 1: AS", "line 10: AS is known to be with seat 1"),
        ("bout: 2", "outcome: fool 1", "line 10: write an outcome like"),
        ("transfer 7D", "transfer 8C", "line 13: Cannot play '1 transfer 8C'"),
        ("transfer 7D", "transfers 7D", "line 13: '1 transfers 7D' is not a move"),
        ("bout: 2", "hello", "line 10: 'hello' is neither a header line nor a move"),
        ("durak-rules record 1", "hello", "line 2: a record must start with"),
        ("fool 1\n", "fool 1\n" + TEXT, "line 21: a second record"),
        ("1 resign", "1 resign\n```\n1 take", "line 20: this line belongs to no record"),
        ("1 resign", "```\n1 resign", "line 17: the record has no result"),
        ("1 resign", "ply: 3", "line 18: expected a move or the result"),
        ("1 resign", "2 resign", "line 18: Cannot resign"),
        ("1 resign", "1 resign\n1 take", "line 19: Cannot play '1 take'. The game is over"),
        ("1 resign", "", "line 20: the moves give another result: unfinished"),
        ("fool 1", "fool 0", "line 20: the moves give another result: resigned, fool 1"),
        ("fool 1", "fool 1\n0 pass", "line 21: nothing may follow the result"),
        ("North", "x" * 2_000_000, "the record is too long"),
    ],
    ids=lambda value: value[:20],
)
def test_an_error_names_the_line(old, new, message):
    with pytest.raises(NotationError) as caught:
        parse_record(TEXT.replace(old, new))
    assert str(caught.value).startswith(message)


def test_the_reader_stops_at_the_limit_of_moves(monkeypatch):
    monkeypatch.setattr("durak_rules._formats.record_text.MOST_MOVES", 1)
    with pytest.raises(NotationError, match="too many moves: the limit is 1"):
        parse_record(TEXT)


@pytest.mark.slow
def test_the_largest_record_that_can_be_built_can_be_read():
    start = position(hands=["6C 6D", "7C 7D", "8C 8D"], trump="S", rules=Rules(stall_limit=None))
    state, moves, seen_at = start, [], {}
    while (key := position_key(state)) not in seen_at:
        seen_at[key] = len(moves)
        moves.append(default_move(view(state, state.to_move)))
        state = apply(state, moves[-1])
    moves += islice(cycle(moves[seen_at[key] :]), 50_001 - len(moves))
    with pytest.raises(SetupError, match="too many items in moves"):
        Record(start, moves)
    record = Record(start, moves[:-1], tags={f"{n:100}": "\U0010ffff" * 1000 for n in range(50)})
    with pytest.raises(SetupError, match="too many items in moves"):
        record.after(moves[-1])
    text = format_record(record)
    assert parse_record(text) == record
    with pytest.raises(NotationError, match="too many moves"):
        parse_record(text.replace("result: unfinished", "0 pass"))


@pytest.mark.parametrize(
    "change",
    [
        {"start": position(hands=START.hands, stock="6S", trump="S", rules=START.rules, bout=3)},
        {"moves": MOVES[:-1]},
        {"resigned": 0},
        {"tags": {}},
    ],
)
def test_records_that_differ_in_any_member_are_unequal(change):
    assert attrs.evolve(RECORD, **change) != RECORD


@pytest.mark.parametrize("quotes", ["‘’", "””", "''", "„“", "»«", "‚‘", "「」"])
def test_a_tag_in_any_quotes_keeps_its_whole_value(quotes):
    line = "tag {0}Seat 0{1}: {0}O’Neil's #1{1} # a comment".format(*quotes)
    assert parse_record(TEXT.replace('tag "Seat 0": "North"', line)).tags == {
        "Seat 0": "O’Neil's #1"
    }


def test_a_lone_apostrophe_starts_a_bare_value_unless_that_would_cut_it():
    assert parse_record(TEXT.replace('"North"', "'tis")).tags == {"Seat 0": "'tis"}
    with pytest.raises(NotationError, match="a tag must look like"):
        parse_record(TEXT.replace('"North"', "'a #1"))


def mailed(record, width):
    lines = format_record(record).splitlines()
    parts = [part for line in lines for part in textwrap.wrap(line, width, break_on_hyphens=False)]
    return "\r\n".join(f"> {part}" for part in parts)


@given(strategies.records(all_options=True), st.integers(40, 78))
def test_a_record_that_a_mail_program_wrapped_and_quoted(record, width):
    tags = {"Event": "the long evening game, at table #2 " * 3 + "with everyone"}
    for game in (attrs.evolve(record, tags=tags), Record(record.final)):
        assert parse_record(mailed(game, width)) == game


@pytest.mark.parametrize("width", [30, 40, 45, 50])
def test_an_outcome_that_was_wrapped_keeps_its_epaulettes(width):
    start = position(hands=["6C 6D 6H 6S", "7C 8C 9C 10C"], trump="S", rules=Rules(epaulettes=True))
    record = Record(Record(start, map(parse_move, ["0 attack 6C 6D 6H 6S", "1 take"])).final)
    assert len(record.final.outcome.epaulettes) == 4
    assert parse_record(mailed(record, width)) == record


def test_every_record_in_a_text_is_read_until_damage_is_reached():
    open_ended = TEXT.replace("result: resigned, fool 1", "")
    text = f"Three games.\n{TEXT}\nThe next:\n{open_ended}{TEXT}\n0 atack 7C\n{TEXT}"
    records = parse_records(text)
    assert [next(records) for _ in range(3)] == [RECORD] * 3
    with pytest.raises(NotationError, match=r"^line 65: nothing may follow the result"):
        next(records)
    assert list(parse_records("No games today.")) == []


def test_the_limit_holds_for_each_record_and_not_for_their_sum():
    padded = TEXT.replace("1 resign", "#" * 1_500_000 + "\n1 resign")
    assert list(parse_records(padded * 2)) == [RECORD] * 2
    with pytest.raises(NotationError, match="the record is too long"):
        list(parse_records(padded.replace("#", "##")))


def test_a_record_grows_by_one_move_and_gives_its_steps():
    record = Record(START, tags=RECORD.tags)
    for count, move in enumerate(MOVES, 1):
        record, whole = record.after(move), Record(START, MOVES[:count], tags=RECORD.tags)
        assert (record, record.final, format_record(record)) == (
            whole,
            whole.final,
            format_record(whole),
        )
    for closed, move in ((record, Pass(0)), (RECORD, Take(1))):
        with pytest.raises(IllegalMoveError):
            closed.after(move)
    assert [each.state for each in RECORD.steps()] == list(RECORD.states()[1:])
    assert RECORD.steps()[0] == step(START, MOVES[0])
    assert RECORD.steps()[-1].events == (GameEnded(RECORD.final.outcome),)


def test_a_name_with_escapes_reads_back():
    record = Record(START, tags={"Seat 0": 'a "b" \\ \n \u2028'})
    assert r'"a \"b\" \\ \n \u{2028}"' in format_record(record)
    assert parse_record(format_record(record)) == record


def test_a_record_may_start_at_any_position_of_a_game():
    start = new_game(3, Rules(deck_size=20, hand_size=3), seed=3)
    states = [state for state, _ in random_game(start)]
    taking = next(state for state in states if state.taking and state.passed)
    draw = play(position(hands=["6C", "7C"], trump="S"), "0 attack 6C", "1 defend 7C on 6C")
    assert draw.outcome.ending == "draw"
    for state in (taking, draw):
        assert parse_record(format_record(Record(state))).start == state


def test_a_game_without_a_resignation_has_one_step_for_each_move():
    record = Record(START, MOVES)
    assert [each.state for each in record.steps()] == list(record.states()[1:])


@pytest.mark.parametrize(
    "title",
    [
        "[25/12/2026, 14:00] North: durak-rules record 1",
        "**durak-rules record 1**",
        "__durak-rules record 1__",
    ],
)
def test_a_title_may_have_a_prefix_or_be_bold(title):
    text = TEXT.replace("durak-rules record 1", title)
    assert parse_record(text) == RECORD
    assert list(parse_records(TEXT.replace("result: resigned, fool 1", "") + text)) == [RECORD] * 2


@pytest.mark.parametrize(
    "damaged",
    [
        TEXT.replace("\n", " "),
        "Look: " + TEXT.replace("\n", " "),
        *(textwrap.indent(TEXT, prefix) for prefix in ("[14:00] <al> ", "North: ", "al #2 | ")),
    ],
)
def test_a_record_that_cannot_be_read_is_never_skipped(damaged):
    records = parse_records(f"{TEXT}{damaged}\n{TEXT}")
    assert next(records) == RECORD
    with pytest.raises(NotationError, match=r"^line 21: a record starts here"):
        next(records)


@pytest.mark.parametrize(
    "prose",
    [
        "Here is a durak-rules record 1",
        "I saved a durak-rules record 1\nThe rules: the usual ones.",
        "# durak-rules record 1",
        "Look at my hand 0: it is poor.",
        "Tag me when you have read it",
        "Tag me when you have read it\nHere it is:",
    ],
)
def test_prose_that_only_mentions_a_record_is_skipped(prose):
    assert list(parse_records(f"{prose}\n{TEXT}{prose}")) == [RECORD]


def test_a_tag_may_end_with_the_titles_words():
    text = TEXT.replace('"North"', "durak-rules record 1")
    assert parse_record(text).tags == {"Seat 0": "durak-rules record 1"}


@pytest.mark.parametrize("prose", ["Rules: as last week", "left: 2", "Left: my keys."])
def test_prose_that_reads_as_a_header_line_is_named(prose):
    with pytest.raises(NotationError, match=f"^line 2: .*'{prose}'"):
        parse_record(f"Hi!\n{prose}\n{TEXT}")
    with pytest.raises(NotationError, match=f"^line 21: .*'{prose}'"):
        parse_record(TEXT + prose)


@pytest.mark.parametrize("prose", ["Tag me when you have read it", 'Tag "South" when you are done'])
@pytest.mark.parametrize("prefix", ["", "North: ", "**"])
def test_prose_that_starts_like_a_tag_does_not_swallow_the_title(prose, prefix):
    assert list(parse_records(f"{prose}\n{prefix}{TEXT}" * 2)) == [RECORD] * 2


def test_a_record_without_its_result_is_refused_unless_its_last_line_ends_the_game():
    start = position(hands=["7C 7D", "8C 8D"], trump="S")
    text = format_record(Record(start, [parse_move("0 attack 7C 7D")]))
    with pytest.raises(NotationError, match=r"^line 10: .* cut short.* 'result: unfinished'$"):
        parse_record(text[: text.rindex(" 7D")])
    over = Record(start, map(parse_move, ["0 attack 7C 7D", "1 take"]))
    assert parse_record(format_record(over).partition("result")[0]) == over
    with pytest.raises(NotationError, match="add the line 'result: played_out, fool 1'"):
        parse_record(format_record(Record(over.final)).partition("result")[0])


def records_before_an_error(text):
    with suppress(NotationError):
        yield from parse_records(text)


@settings(max_examples=settings().max_examples // 6)
@pytest.mark.slow
@given(
    strategies.records(all_options=True), st.integers(0, 6), st.sampled_from(["", "North: ", "**"])
)
def test_no_prefix_of_a_record_opens_as_a_different_record(game, length, prefix):
    first = max(len(game.moves) - length, 0)
    record = Record(game.states()[first], game.moves[first:], game.resigned, tags={"a": "b"})
    text = format_record(record)
    for cut in (text[:size] for size in range(len(text))):
        assert set(records_before_an_error(cut)) <= {record}
        assert set(records_before_an_error(f"{cut}\n{prefix}{TEXT}")) <= {record, RECORD}


def test_a_wrapped_tag_is_given_up_after_300_lines_that_could_each_have_ended_it():
    """Each such line makes the reader parse the whole tag again, so their number is limited."""

    def wrapped_tag(line, times):
        return TEXT.replace('"North"', "«x\n" + f"{line}\n" * times + "y»")

    assert parse_record(wrapped_tag(":", 298)).tags == {"Seat 0": "x " + ": " * 298 + "y"}
    with pytest.raises(NotationError, match="a tag must look like"):
        parse_record(wrapped_tag(":", 301))
    assert parse_record(wrapped_tag("a", 490)).tags == {"Seat 0": "x " + "a " * 490 + "y"}


def test_a_tag_may_be_wrapped_before_a_bare_value():
    assert parse_record(TEXT.replace(' "North"', "\nNorth")) == RECORD
