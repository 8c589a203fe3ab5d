"""A record's cheats, and taking a move back."""

import pytest

from durak_rules import (
    IllegalMoveError,
    Record,
    Rules,
    SetupError,
    cheat,
    format_move,
    parse_move,
    position,
    resign,
)

HANDS = ["7C 9D KS", "6D 7D 8C AH", "7H 10D 9S", "QC QD"]
RULES = Rules(allow_cheating=True, allow_leaving=True)
WRONG_COVER, WRONG_RANK = parse_move("1 defend 6D on 7C"), parse_move("0 attack 9D")


def game(*texts, hands=HANDS, rules=RULES, **more):
    start = position(hands=hands, trump="H", rules=rules, **more)
    return Record(start, map(parse_move, texts), tags={"a": "b"})


def moves_of(record):
    return list(map(format_move, record.moves))


def test_a_record_grows_by_a_cheat_only_through_cheat():
    record = game("0 attack 7C")
    with pytest.raises(IllegalMoveError):
        record.after(WRONG_COVER)
    assert cheat(record, WRONG_COVER) == game("0 attack 7C", "1 defend 6D on 7C")


def test_the_cheats_of_the_current_bout_are_listed_in_order():
    record = game("0 attack 7C", "1 defend 6D on 7C", "0 attack 9D", "1 take")
    assert record.cheats == (WRONG_COVER, WRONG_RANK)
    assert resign(record, 0).cheats == game().cheats == ()
    for text in ("0 pass", "2 pass", "3 pass"):
        record = record.after(parse_move(text))
    assert record.cheats == ()
    wrong = parse_move("3 defend QC on 10D")
    assert cheat(record.after(parse_move("2 attack 10D")), wrong).cheats == (wrong,)


def test_taking_back_undoes_every_later_move_too():
    record = game("0 attack 7C", "1 defend 6D on 7C", "0 attack 9D", "1 take")
    assert record.take_back(WRONG_COVER) == game("0 attack 7C")
    assert record.take_back(WRONG_RANK).cheats == (WRONG_COVER,)


def test_an_honest_move_can_be_taken_back_under_any_rules():
    record = game("0 attack 7C", "1 transfer 7D", rules=Rules())
    assert moves_of(record.take_back(record.moves[1])) == ["0 attack 7C"]
    assert moves_of(record.take_back(record.moves[0])) == []


def test_those_who_have_left_since_leave_again():
    record = game("0 attack 7C", "1 defend 6D on 7C", "3 leave", "0 pass", "0 leave")
    assert moves_of(record.take_back(WRONG_COVER)) == ["0 attack 7C", "3 leave", "0 leave"]


def test_a_leave_that_is_no_longer_possible_is_skipped():
    """Without the transfer, seat 1 leaves as the defender, which ends the bout and the game."""
    rules = Rules(allow_leaving=True, stall_limit=1)
    record = game("0 attack 7C", "1 transfer 7D", "1 leave", "3 leave", rules=rules)
    record = record.take_back(record.moves[1])
    assert (moves_of(record), record.final.outcome.ending) == (
        ["0 attack 7C", "1 leave"],
        "stalled",
    )


@pytest.mark.parametrize(
    ("record", "text", "message"),
    [
        (game("0 attack 7C", "1 take"), "1 take", "only an attack, a defense or a transfer"),
        (game("0 attack 7C"), "0 attack 9D", "not played in the current bout"),
        (game("0 attack 7C", "1 leave"), "0 attack 7C", "not played in the current bout"),
        (game("0 attack 7C", "1 leave", "2 attack 7H"), "0 attack 7C", "not played in the current"),
        (resign(game("0 attack 7C"), 0), "0 attack 7C", "the game is over"),
    ],
)
def test_what_cannot_be_taken_back(record, text, message):
    with pytest.raises(SetupError, match=message):
        record.take_back(parse_move(text))


def test_cards_that_lay_there_at_the_start_are_neither_listed_nor_taken_back():
    record = game(hands=["9D", "AH"], table=[("7C", "6D")])
    assert record.cheats == ()
    with pytest.raises(SetupError):
        record.take_back(WRONG_COVER)
