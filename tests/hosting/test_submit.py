"""Moves from a network, judged by what their players saw."""

import pytest

from durak_rules import (
    Challenge,
    IllegalMoveError,
    Reason,
    Record,
    Rules,
    Take,
    parse_move,
    position,
    resign,
    submit,
)
from tests.engine.test_challenge import HANDS

RULES = Rules(allow_cheating=True, allow_leaving=True, throw_in_order="free")
LED = Record(position(hands=HANDS, trump="S", rules=RULES), [parse_move("0 attack 7H")])


def moves_in(text):
    return tuple(parse_move(each) for each in text.split(", ") if each)


def race(seen, since):
    """The record after both runs of moves, and the ply between them."""
    record = Record(LED.start, LED.moves + moves_in(seen) + moves_in(since))
    return record, 1 + len(moves_in(seen))


def refusal(record, move, **keywords):
    with pytest.raises(IllegalMoveError) as refused:
        submit(record, move, **keywords)
    assert refused.value.move == move
    return refused.value.reason


@pytest.mark.parametrize(
    ("seen", "since", "text"),
    [
        pytest.param("", "", "1 take", id="a timely move"),
        pytest.param("", "", "0 attack 9C", id="a timely cheat"),
        pytest.param("1 defend 9H on 7H", "0 attack 9C", "2 attack 9D", id="a late throw-in"),
        pytest.param("", "2 attack 10D", "0 attack KD", id="a late cheat"),
        pytest.param("", "1 defend 9H on 7H", "0 attack 9C", id="a cheat that has come right"),
        pytest.param(
            "0 attack 9C, 3 attack QD", "1 defend 9H on 7H", "2 challenge", id="a true challenge"
        ),
        pytest.param("", "1 take, 0 pass, 2 pass, 3 pass", "3 leave", id="a leave"),
        pytest.param("1 take, 0 pass, 2 pass, 3 pass, 2 attack 6H", "", "3 take", id="a new take"),
    ],
)
def test_a_move_that_still_means_the_same_is_played(seen, since, text):
    (record, ply), move = race(seen, since), parse_move(text)
    longer = submit(record, move, ply=ply, cheats=True)
    assert longer == Record(record.start, [*record.moves, move])
    assert longer.last_step == longer.steps()[-1]


@pytest.mark.parametrize(
    ("seen", "since", "text", "reason"),
    [
        # A challenge of a clean table is false, whatever has been laid since.
        ("", "0 attack 9C", "2 challenge", Reason.NO_OPPONENT_TO_BLAME),
        ("", "0 attack 9C, 2 challenge", "2 challenge", Reason.NO_OPPONENT_TO_BLAME),
        ("", "1 take, 0 pass, 2 pass, 3 pass", "2 challenge", Reason.NO_OPPONENT_TO_BLAME),
        # A true one is never false.
        ("0 attack 9C", "3 challenge", "2 challenge", Reason.TOO_LATE),
        ("0 attack 9C", "3 challenge, 3 attack QD", "2 challenge", Reason.TOO_LATE),
        ("2 attack 10D", "3 challenge, 3 attack QD", "0 challenge", Reason.TOO_LATE),
        ("0 attack 9C", "2 challenge", "2 challenge", Reason.ALREADY_PLAYED),
        # A repeat, after a challenge has returned its card.
        ("", "0 attack 9C, 2 challenge", "0 attack 9C", Reason.ALREADY_PLAYED),
        (
            "0 attack 9C",
            "1 defend 10C on 9C, 2 attack 10D, 3 challenge",
            "2 attack 10D",
            Reason.ALREADY_PLAYED,
        ),
        # An honest throw-in whose rank has left the table does not become a cheat.
        ("0 attack 9C", "3 challenge", "2 attack 9D", Reason.TOO_LATE),
        # A cheat by a player who has been caught meanwhile.
        ("0 attack 9C", "3 challenge", "0 attack KD", Reason.TOO_LATE),
        # A take that is still legal, but would now pick up more.
        ("", "0 attack 9C", "1 take", Reason.TOO_LATE),
        ("", "1 take", "0 pass", Reason.NOT_YOUR_TURN),
        ("", "", "4 challenge", Reason.NO_SUCH_SEAT),
    ],
)
def test_a_refusal_gives_the_first_reason_that_applies(seen, since, text, reason):
    record, ply = race(seen, since)
    assert refusal(record, parse_move(text), ply=ply, cheats=True) is reason


def test_a_cheat_needs_both_the_option_and_the_hosts_consent():
    move = parse_move("0 attack 9C")
    assert refusal(LED, move, ply=1) is Reason.RANK_NOT_ON_TABLE
    honest = Record(position(hands=HANDS, trump="S", rules=Rules(throw_in_order="free")), LED.moves)
    assert refusal(honest, move, ply=1, cheats=True) is Reason.RANK_NOT_ON_TABLE


def test_plies_count_from_the_deal_in_a_record_that_starts_later():
    record = Record(LED.final, tags={"Table": "5"})
    for ply in (-1, 0, 2, 2**80):
        assert refusal(record, Take(1), ply=ply) is Reason.TOO_LATE
    longer = submit(record, Take(1), ply=1)
    assert (longer.moves, longer.tags) == ((Take(1),), {"Table": "5"})
    assert refusal(longer, Take(1), ply=1) is Reason.ALREADY_PLAYED


def test_a_resignation_overtakes_a_move_although_the_ply_stays():
    over = resign(LED, 3)
    assert refusal(over, Take(1), ply=1) is Reason.TOO_LATE
    assert refusal(over, Challenge(1), ply=1) is Reason.NO_OPPONENT_TO_BLAME


def test_only_a_late_move_replays_the_game(monkeypatch):
    monkeypatch.setattr("durak_rules._game.record._replay_move", None)
    longer = submit(LED, Take(1), ply=1)
    assert longer.last_step.state.taking
    with pytest.raises(TypeError, match="not callable"):
        submit(longer, Take(1), ply=1)


@pytest.mark.parametrize(
    ("name", "value"),
    [("record", LED.final), ("move", "1 take"), ("ply", True), ("ply", "1"), ("cheats", "no")],
)
def test_an_argument_of_the_wrong_type_is_named(name, value):
    with pytest.raises(TypeError, match=rf"\b{name} must be"):
        submit(**{"record": LED, "move": Take(1), "ply": 9} | {name: value})
