"""Errors in a player's words."""

import ast
import pickle
import re
from functools import partial

import pytest

from durak_rules import (
    Card,
    DurakError,
    IllegalMoveError,
    NotationError,
    Reason,
    Record,
    Rules,
    SetupError,
    Take,
    find_moves,
    follow,
    format_record,
    new_game,
    new_view,
    next_game,
    parse_move,
    parse_record,
    resign,
    view,
)
from durak_rules.text import describe
from durak_rules.text._english import PLAIN_MESSAGES
from durak_rules.text._russian_errors import MESSAGES, NOTHING_DUE
from tests.helpers import ROOT

SEEN = view(new_game(seed=7), 1)
CAUSES = [
    *(partial(Card.parse, text) for text in ("", "7х", "Тs", "7" * 200)),
    *(
        partial(parse_move, text, 1)
        for text in (
            "фу",
            "беру 7п",
            "хожу",
            "показ 7п 7ч",
            "бью 7п 9п",
            "0 пас",
            "ход 7п 7п",
            "ы" * 300,
        )
    ),
    partial(parse_move, "меняю 6п", 1, rules=Rules()),
    partial(parse_move, "беру"),
    partial(parse_move, "беру", None),
    partial(find_moves, SEEN, "6 треф"),
    *(
        partial(Rules, **{name: 0})
        for name in ("bout_limit", "first_bout_limit", "stall_limit", "hand_size", "deck_size")
    ),
    partial(Rules, deck_size=22),
    partial(Rules, transfer=False, trump_show=True),
    partial(Rules, partner_stands_in=False),
    *(partial(new_game, players) for players in (1, 7)),
    partial(new_game, 3, Rules(teams=True)),
    partial(new_game, leader=2),
    partial(next_game, new_game()),
    *(
        partial(next_game, resign(new_game(), 0), seats=seats)
        for seats in ([0, 0], [0, 5], [None] * 9)
    ),
    *(
        partial(new_view, seat=0, hand=hand, trump_card="6S", leader=0)
        for hand in ("7S", "2S", "7S 7S")
    ),
    partial(follow, SEEN, parse_move("1 attack 7S"), drawn="6C"),
]


def error_of(cause):
    with pytest.raises(DurakError) as caught:
        cause()
    return pickle.loads(pickle.dumps(caught.value))


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_whatever_a_player_can_cause_has_a_sentence_of_its_own(lang):
    texts = [describe(error_of(cause), lang) for cause in CAUSES]
    assert len(set(texts)) == len(CAUSES)
    assert all(text.endswith(".") for text in texts)
    assert bool(re.search("[a-z]{2}", " ".join(texts))) == (lang == "en")
    assert not re.search("[_=]", " ".join(texts))


@pytest.mark.parametrize(("lang", "you"), [("en", r"\byour?\b"), ("ru", r"\b(вы|вас|ваш)\b")])
@pytest.mark.parametrize("reason", Reason)
def test_a_refusal_names_the_player_unless_the_move_is_yours(reason, lang, you):
    error, names = IllegalMoveError(reason, Take(1)), ["North", "{South}"]
    told = describe(error, lang, names=names, you=0)
    assert "{South}" in told
    assert not re.search(you, told, re.IGNORECASE)
    for own in (describe(error, lang, you=1), describe(error, lang)):
        assert own == describe(reason, lang)
    assert describe(IllegalMoveError(reason, None), lang, you=0) == describe(reason, lang)


def test_every_template_has_a_translation_with_no_detail_of_its_own():
    templates = {
        node.args[1].value
        for path in (ROOT / "src").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("worded", "flaw")
        if isinstance(node.args[1], ast.Constant) and (node.keywords or node.func.id == "worded")
    }
    assert templates == set(MESSAGES) > set(PLAIN_MESSAGES)
    for english, russian in MESSAGES.items():
        assert set(re.findall(r"{\w+", russian)) <= set(re.findall(r"{\w+", english))
    assert set(NOTHING_DUE) == {english for english in MESSAGES if "{due}" in english}


def test_a_records_error_keeps_its_line_and_any_other_error_gets_a_general_sentence():
    text = format_record(Record(new_game(seed=7))).replace("result: unfinished", "1 pass")
    assert (
        describe(error_of(partial(parse_record, text)), "ru")
        == "Строка 9: ваш ход: нужно положить карту."
    )
    assert describe(NotationError("x"), "ru") == "Не удалось это прочитать."
    assert describe(SetupError("x"), "ru") == "Такой позиции или игры быть не может."
    assert describe(SetupError("hand_size is wrong")) == "hand_size is wrong."
    assert describe(error_of(partial(parse_move, "take", None))) == "A spectator cannot move."


@pytest.mark.parametrize(
    ("cause", "russian"),
    [
        (partial(new_game, 7), "На 7 игроков нужно 42 карты, а в колоде 36."),
        (partial(new_game, 8, Rules(hand_size=5)), "На 8 игроков нужно 40 карт, а в колоде 36."),
        (partial(new_game, 10**30), "Число игроков: нужно от 2 до 8, а указано огромное число."),
        (partial(follow, SEEN, parse_move("1 attack 7S"), drawn="6C"), "Сейчас добирать не нужно."),
        (
            partial(new_view, seat=None, hand="7S", trump_card="6S", leader=0),
            "У зрителя не бывает карт.",
        ),
        (
            partial(Rules, throw_in_order="абв"),
            "Порядок подкидывания: варианта «абв» нет, есть «in_turn», «free», «attacker_first».",
        ),
    ],
)
def test_russian_errors(cause, russian):
    assert describe(error_of(cause), "ru") == russian


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        *((text, text) for text in ("абв", "а'б", "а'б\"", "а\\б", "а, б", "seat")),
        ("а\nб", "а\\nб"),
        ("ы" * 50, "ы" * 39 + "..."),
    ],
)
def test_typed_text_is_in_russian_quotation_marks(typed, shown):
    assert describe(error_of(partial(parse_move, typed, 0)), "ru").startswith(f"«{shown}» — не ход")


def test_a_cause_is_not_capitalized_after_its_line():
    text = format_record(Record(new_game(seed=7))).replace("result: unfinished", "1 attack 6C")
    error = error_of(partial(parse_record, text))
    assert describe(error, "ru") == "Строка 9: у вас нет такой карты."
