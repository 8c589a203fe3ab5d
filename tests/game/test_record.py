"""A record's last step, and resigning in a record."""

import pickle

import pytest

from durak_rules import (
    GameEnded,
    IllegalMoveError,
    Reason,
    Record,
    Rules,
    new_game,
    resign,
)
from tests.helpers import random_game

DEAL = new_game(3, Rules(deck_size=20, hand_size=2, allow_leaving=True), seed=7)
MOVES = [move for _, move in random_game(DEAL)]


def test_a_record_with_no_steps_has_no_last_step():
    assert Record(DEAL).last_step is None
    assert Record(resign(DEAL, 0)).last_step is None


def test_the_last_step_is_the_last_of_the_steps_however_the_record_was_made():
    record = Record(DEAL)
    for move, expected in zip(MOVES, Record(DEAL, MOVES).steps(), strict=True):
        record = record.after(move)
        assert record.last_step == Record(DEAL, record.moves).last_step == expected
    assert pickle.loads(pickle.dumps(record)).last_step == expected


def test_the_last_step_of_a_growing_record_needs_no_replay():
    record = Record(DEAL, MOVES[:3])
    for longer in (record.after(MOVES[3]), resign(record, 0)):
        assert longer.last_step.state is longer.final


def test_resigning_a_record_keeps_its_moves_and_tags():
    record = Record(DEAL, MOVES[:3], tags={"table": "7"})
    over = resign(record, 1)
    assert over == Record(DEAL, MOVES[:3], 1, tags={"table": "7"})
    assert (record.resigned, over.final) == (None, resign(record.final, 1))
    assert over.steps() == (*record.steps(), over.last_step)
    assert over.last_step.events == (GameEnded(over.final.outcome),)
    assert resign(Record(DEAL), 1).last_step.state == resign(DEAL, 1)


@pytest.mark.parametrize(
    ("record", "seat", "reason"),
    [
        (Record(DEAL, MOVES), 0, Reason.GAME_OVER),
        (Record(DEAL, [], 1), 0, Reason.GAME_OVER),
        (Record(DEAL), 3, Reason.NO_SUCH_SEAT),
        (Record(DEAL), None, Reason.NO_SUCH_SEAT),
    ],
)
def test_a_record_refuses_a_resignation_as_its_state_does(record, seat, reason):
    for game in (record, record.final):
        with pytest.raises(IllegalMoveError) as caught:
            resign(game, seat)
        assert (caught.value.reason, caught.value.move) == (reason, None)
