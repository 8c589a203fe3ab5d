"""Challenges, caught seats and wrong cards, as they are stored and read."""

import pytest

from durak_rules import (
    CardSet,
    Challenge,
    IllegalMoveError,
    NotationError,
    Reason,
    Record,
    Returned,
    Rules,
    SetupError,
    State,
    View,
    encoding,
    event_from_dict,
    find_moves,
    format_record,
    from_dict,
    new_game,
    parse_move,
    parse_record,
    to_dict,
    view,
)
from durak_rules.text import describe, label
from tests.engine.test_challenge import game
from tests.helpers import LANGUAGES

WRONG = game("0 attack 7H, 1 defend 6D on 7H, 0 challenge, 2 attack 10D, 0 attack 9C")
TEXT = format_record(Record(WRONG))


def test_the_two_keys_are_written_only_when_they_say_something():
    for value in (WRONG, view(WRONG, None, memory=False)):
        data = to_dict(value)
        assert (data["laid_by"], data["caught"]) == ({"9C": 0, "10D": 2}, [1])
        assert from_dict(type(value), data) == value
    assert {"laid_by: 9C/0 10D/2", "caught: 1"} < set(TEXT.splitlines())
    assert parse_record(TEXT).start == WRONG
    honest = game("0 attack 7H")
    assert to_dict(honest).keys() == to_dict(new_game()).keys()
    assert from_dict(State, to_dict(honest) | {"laid_by": {}, "caught": []}) == honest


def test_the_order_of_the_cards_and_the_player_of_a_right_one_make_no_difference():
    for value in (WRONG, view(WRONG, 1)):
        data = to_dict(value) | {"laid_by": {"10D": 2, "7H": 3, "9C": 0}}
        assert from_dict(type(value), data) == value


def test_neither_key_changes_the_observation():
    seen = view(WRONG, 0)
    plain = from_dict(View, to_dict(seen) | {"laid_by": {}, "caught": []})
    assert encoding.observation(seen) == encoding.observation(plain)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"laid_by": {"KD": 0}}, "$.laid_by: KD is not an attack card on the table"),
        ({"laid_by": {"9C": 1}}, "$.laid_by: seat 1 is not an opponent of the defender"),
        ({"laid_by": {"9C": 4}}, "$.laid_by.9C: the number must be from 0 to 3"),
        ({"laid_by": {"9C": 0, "9c": 2}}, "$.laid_by: 9C is named twice"),
        ({"laid_by": ["9C"]}, "$.laid_by: expected an object"),
        ({"caught": [4]}, "$.caught[0]: the number must be from 0 to 3"),
        ({"rules": {}}, "$: unknown key 'laid_by': it needs the option allow_cheating"),
    ],
)
def test_impossible_json_is_refused(change, message):
    with pytest.raises(NotationError) as caught:
        from_dict(State, to_dict(WRONG) | change)
    assert str(caught.value).startswith(message)


def test_a_seat_that_the_attack_skipped_cannot_have_laid_a_wrong_card():
    state = game("0 attack 7H, 0 attack 9C", ["7H 9C 6C", "", "8C 8D AH"])
    with pytest.raises(NotationError, match="laid_by: a seat that the attack skipped"):
        from_dict(State, to_dict(state) | {"laid_by": {"9C": 1}})


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("9C/0 10D/2", "9C/0 10D", "write each card with the seat that laid it"),
        ("allow_cheating=true", "", "laid_by needs the option allow_cheating"),
    ],
)
def test_an_impossible_header_is_refused_at_its_line(old, new, message):
    line = TEXT.splitlines().index("laid_by: 9C/0 10D/2") + 1
    with pytest.raises(NotationError, match=f"line {line}: {message}"):
        parse_record(TEXT.replace(old, new))


def test_an_event_must_return_a_card():
    data = to_dict(Returned(2, CardSet.parse("9C"), caught=False))
    assert data == {"version": 1, "type": "returned", "seat": 2, "cards": ["9C"], "caught": False}
    with pytest.raises(NotationError, match=r"^\$.cards: at least one card"):
        event_from_dict(data | {"cards": []})


@pytest.mark.parametrize("text", ["challenge", "Challenge!", "1 challenge", "шулер", "Шулер!"])
def test_a_challenge_is_read_from_a_whole_line(text):
    assert parse_move(text, 1, rules=WRONG.rules) == Challenge(1)
    assert find_moves(view(WRONG, 1), text) == (Challenge(1),)
    assert find_moves(view(WRONG, 0), text, seat=1) == (Challenge(1),)
    with pytest.raises(IllegalMoveError) as false:
        find_moves(view(game("0 attack 7H"), 1), text)
    assert false.value.reason is Reason.NO_OPPONENT_TO_BLAME


@pytest.mark.parametrize("text", ["cheater", "Cheater!", "call cheat", "Call  bluff.", "catch"])
def test_a_player_has_more_words_for_a_challenge_than_a_record_has(text):
    assert find_moves(view(WRONG, 1), text) == (Challenge(1),)
    assert find_moves(view(WRONG, 0), text, seat=1) == (Challenge(1),)
    with pytest.raises(NotationError):
        parse_move(text, 1)


@pytest.mark.parametrize(
    ("text", "english", "russian"),
    [
        ("challenge 6D", "challenge", "шулер"),
        ("1 шулер 6б", "challenge", "шулер"),
        ("leave 6D", "leave", "ухожу"),
    ],
)
def test_nothing_may_follow_a_challenge_or_a_leave(text, english, russian):
    with pytest.raises(NotationError, match=f"nothing may follow '{english}', but '6") as refused:
        find_moves(view(WRONG, 1), text)
    assert f"«{russian}» ничего" in describe(refused.value, "ru")


@pytest.mark.parametrize(
    "text",
    ["I challenge", "ok challenge", "ты шулер", "шулер?", "шулер все", "nice catch", "catch 9C"],
)
def test_a_remark_about_cheating_is_no_challenge(text):
    with pytest.raises(NotationError):
        find_moves(view(WRONG, 1), text)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_label_reads_back_only_under_the_option(lang):
    assert parse_move(label(Challenge(1), lang), 1) == Challenge(1)
    with pytest.raises(NotationError) as caught:
        parse_move(label(Challenge(1), lang), 1, rules=Rules())
    assert describe(caught.value, lang) == describe(Reason.CHEATING_OFF, lang)


def test_a_challenge_has_no_action_number():
    with pytest.raises(SetupError, match="has no number"):
        encoding.to_action(Challenge(0))


@pytest.mark.parametrize("line", ["caught: 1 1", "caught: 1\npassed: 3 3", "caught: 1\nout: 3 3"])
def test_a_header_refuses_a_seat_that_is_named_twice(line):
    with pytest.raises(NotationError, match="a seat is named twice"):
        parse_record(format_record(Record(WRONG)).replace("caught: 1", line))
