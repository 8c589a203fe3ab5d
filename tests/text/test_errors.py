"""Errors in a player's words."""

import ast
import pickle
import re
from functools import partial

import pytest

from durak_rules import (
    Card,
    CardSet,
    DurakError,
    IllegalMoveError,
    NotationError,
    Pass,
    Reason,
    Record,
    Rules,
    SetupError,
    State,
    Take,
    find_moves,
    follow,
    format_record,
    from_dict,
    new_game,
    new_view,
    next_game,
    parse_move,
    parse_record,
    position,
    resign,
    to_dict,
    view,
)
from durak_rules._values.rules import OPTIONS
from durak_rules.text import describe
from durak_rules.text._english import PLAIN_MESSAGES
from durak_rules.text._russian_errors import MESSAGES, NOTHING_DUE, TERMS
from tests.helpers import LANGUAGES, ROOT, by_language

SEEN = view(new_game(seed=7), 1)
ENDGAME = {"hands": ["7C", "8C 8D"], "trump": "S"}
SHOWING = partial(
    new_view, 2, Rules(show_lowest_trump=True), seat=0, hand="7S 8S 9S 10S JS QS", trump_card="6S"
)
BEATEN = {"table": [("7H", "8H")], "trump": "S"}
DRAWING = view(position(hands=["7C", "8C"], stock="9D 6S", **BEATEN), 0)
SWAP = Rules(trump_swap=True, hand_size=2)
SWAPPING = position(hands=["6C", "9C"], table=[("7C", None)], stock="6S AS", trump="S", rules=SWAP)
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
    partial(parse_move, "шулер", 1, rules=Rules()),
    partial(parse_move, "беру"),
    partial(parse_move, "беру", None),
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
    *(partial(find_moves, SEEN, text) for text in ("не беру", "дама", "две семёрки", "9 козырей")),
    partial(find_moves, view(position(**ENDGAME, table=[("AS", None)]), 1), "бью"),
    partial(parse_move, "ухожу", 1, rules=Rules()),
    partial(CardSet.parse, "Д К Т червей"),
    partial(position, **ENDGAME, passed=[5]),
    partial(position, **ENDGAME, left=[5]),
    partial(describe, Take(0), "фр"),
    partial(
        new_view, seat=0, hand="7S 8S 9S 10S JS QS", trump_card="6S", leader=0, lead_trump="AS"
    ),
    partial(SHOWING, leader=0, lead_trump="8S"),
    *(partial(follow, DRAWING, Pass(0), drawn=cards) for cards in ("9D JD", "7H 6S")),
    partial(follow, view(SWAPPING, 0, memory=False), parse_move("1 defend 9C on 7C"), drawn="KD"),
]


# In either language, these quote words of the stored format.
WITH_FORMAT_WORDS = [
    partial(Rules, throwers="фу"),
    partial(from_dict, State, to_dict(new_game()) | {"trump": "фу"}),
    partial(parse_record, format_record(Record(new_game())).partition("result")[0]),
]


def calls_in_the_source():
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in (ROOT / "src").rglob("*.py")]
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]


def error_of(cause):
    with pytest.raises(DurakError) as caught:
        cause()
    return pickle.loads(pickle.dumps(caught.value))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_whatever_a_player_can_cause_has_a_sentence_of_its_own(lang):
    texts = [describe(error_of(cause), lang) for cause in CAUSES]
    assert len(set(texts)) == len(CAUSES)
    assert all(text.endswith(".") for text in texts)
    assert bool(re.search("[a-z]{2}", " ".join(texts))) == (lang == "en")
    assert not re.search("[_=]", " ".join(texts))


def test_those_causes_reach_every_message():
    def templates(error):
        inner = getattr(error, "_cause", None) or getattr(error, "_details", {}).get("cause")
        return {error._template} | (templates(inner) if inner else set())

    reached = set().union(*(templates(error_of(cause)) for cause in [*CAUSES, *WITH_FORMAT_WORDS]))
    assert reached >= set(MESSAGES)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("verb", ["attack", "transfer", "show", "swap"])
def test_the_move_that_a_message_suggests_can_be_typed(verb, lang):
    told = describe(error_of(partial(parse_move, f"1 {verb}")), lang)
    suggestion = re.findall("['«](.*?)['»]", told)[-1]
    assert parse_move(suggestion, 1) == parse_move(f"1 {verb} 7S")


def test_every_term_that_a_check_can_name_has_a_translation():
    # Which argument of each function is the term.
    checks = {"Term": 0, "in_range": 1, "listed_cards": 1}
    checks |= dict.fromkeys(["existing_seat", "one_of", "at_most", "short_text", "_seats"], 2)
    terms = {
        argument.value
        for call in calls_in_the_source()
        if (name := ast.unparse(call.func)) in checks
        for argument in call.args[checks[name] :][:1]
        if isinstance(argument, ast.Constant)
    }
    terms |= {name for name, option in OPTIONS.items() if not isinstance(option.default, bool)}
    assert set(TERMS) >= terms > {"passed", "a move's text", "deck_size"}


@pytest.mark.parametrize(("lang", "you"), by_language(en=r"\byour?\b", ru=r"\b(вы|вас|ваш)\b"))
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
        for node in calls_in_the_source()
        if ast.unparse(node.func) in ("translatable_error", "invalid_position")
        if isinstance(node.args[1], ast.Constant)
        and (node.keywords or node.func.id == "translatable_error")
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
        (
            partial(position, **ENDGAME, passed=[5]),
            "Место спасовавшего: нужно от 0 до 1, а указано 5.",
        ),
        (
            WITH_FORMAT_WORDS[-1],
            "Строка 7: в записи нет результата: возможно, она обрезана. Если запись полная,"
            " добавьте строку «result: unfinished».",
        ),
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
