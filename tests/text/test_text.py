"""English and Russian."""

import re
from typing import get_args

import pytest

from durak_rules import (
    BoutEnded,
    BoutStarted,
    Card,
    CardSet,
    Drew,
    Ending,
    Event,
    GameEnded,
    Move,
    Moved,
    Outcome,
    Pair,
    Rank,
    Reason,
    SetupError,
    Suit,
    SwapTrump,
    Take,
    WentOut,
    parse_move,
)
from durak_rules.text import describe, label
from tests.helpers import ALL_CARDS

TABLE = (Pair(Card.parse("7S"), Card.parse("8S")),)
SENTENCES = [
    (parse_move("0 attack 7S"), "A attacks with the seven of spades.", "A ходит семёркой пик."),
    (
        Moved(parse_move("0 attack JC JD JH"), throw_in=True),
        "A throws in the jack of clubs, the jack of diamonds and the jack of hearts.",
        "A подкидывает валета треф, валета бубен и валета червей.",
    ),
    (
        parse_move("1 defend KS on QS"),
        "B beats the queen of spades with the king of spades.",
        "B бьёт даму пик королём пик.",
    ),
    (
        parse_move("1 transfer AH"),
        "B transfers with the ace of hearts.",
        "B переводит тузом червей.",
    ),
    (
        parse_move("1 show AC"),
        "B transfers by showing the ace of clubs.",
        "B показывает туза треф и переводит.",
    ),
    (
        SwapTrump(1, Card.parse("6C")),
        "B swaps the six of clubs for the turned-up card.",
        "B меняет шестёрку треф на открытый козырь.",
    ),
    (
        Outcome("played_out", 1, [0, 2], losers=[1, 3], epaulettes=CardSet.parse("6C")),
        "B is the fool. B and Seat 3 lose together. Epaulettes: the six of clubs.",
        "B остаётся в дураках. B и Игрок 3 проигрывают вместе. Погоны: шестёрка треф.",
    ),
    (parse_move("1 take"), "B takes.", "B берёт."),
    (parse_move("0 pass"), "A passes.", "A пасует."),
    (
        BoutEnded(TABLE, None),
        "The attack is beaten off: 2 cards go to the discard pile.",
        "Бито: карты уходят в отбой.",
    ),
    (
        BoutEnded((*TABLE, Pair(Card.parse("7D"))), 1),
        "B picks up 3 cards.",
        "B забирает со стола 3 карты.",
    ),
    (Drew(0, 1, None), "A draws 1 card.", "A берёт из колоды 1 карту."),
    (
        Drew(0, 1, CardSet.parse("KD")),
        "A draws the king of diamonds.",
        "A берёт из колоды короля бубен.",
    ),
    (WentOut(0), "A has no cards left and is out.", "A выходит из игры."),
    (BoutStarted(2, 1, 0), "Bout 2: B attacks A.", "Заход 2: ходит B, отбивается A."),
    (GameEnded(Outcome("played_out", 0, [1])), "A is the fool.", "A остаётся в дураках."),
    (Outcome("played_out", 1, [0]), "B is the fool.", "B остаётся в дураках."),
    (Outcome("draw", None, [0, 1]), "The game is a draw.", "Ничья."),
    (
        Outcome("stalled", None, []),
        "The game has stalled, and nobody is the fool.",
        "Игра зашла в тупик: дурака нет.",
    ),
    (Outcome("resigned", 1, []), "B resigns and is the fool.", "B сдаётся и остаётся в дураках."),
]


@pytest.mark.parametrize(("value", "english", "russian"), SENTENCES)
def test_sentences(value, english, russian):
    assert describe(value, names=["A", "B"]) == english
    assert describe(value, "ru", names={0: "A", 1: "B"}) == russian


def test_every_kind_of_move_event_and_ending_has_a_sentence():
    values = [value for value, _, _ in SENTENCES]
    assert set(map(type, values)) == {*get_args(Move), *get_args(Event), Outcome}
    assert {value.ending for value in values if isinstance(value, Outcome)} == set(Ending)


@pytest.mark.parametrize(("lang", "foreign"), [("en", "[а-яё_]"), ("ru", "[a-z_]")])
@pytest.mark.parametrize(
    "members", [Reason, Rank, Suit, ALL_CARDS], ids=["reasons", "ranks", "suits", "cards"]
)
def test_every_member_has_its_own_wording(members, lang, foreign):
    texts = [describe(member, lang) for member in members]
    assert len(set(filter(None, texts))) == len(members)
    assert not re.search(foreign, " ".join(texts), re.IGNORECASE)


@pytest.mark.parametrize(
    ("count", "word"),
    [
        (1, "карту"),
        (2, "карты"),
        (4, "карты"),
        (5, "карт"),
        (11, "карт"),
        (14, "карт"),
        (20, "карт"),
        (21, "карту"),
        (22, "карты"),
    ],
)
def test_russian_plurals(count, word):
    assert describe(Drew(0, count, None), "ru") == f"Игрок 0 берёт из колоды {count} {word}."


def test_every_kind_of_move_has_a_label():
    moves = [value for value, _, _ in SENTENCES if isinstance(value, Move)]
    assert [label(move) for move in moves] == [
        "Play 7♠",
        "Beat Q♠ with K♠",
        "Transfer with A♥",
        "Show A♣",
        "Swap 6♣",
        "Take",
        "Pass",
    ]
    assert [label(move, "ru") for move in moves] == [
        "Положить 7♠",
        "Крыть: K♠ на Q♠",
        "Перевести: A♥",
        "Показать A♣",
        "Обменять 6♣",
        "Беру",
        "Пас",
    ]


def test_names_are_used_as_they_are_and_may_be_missing():
    assert (
        describe(Outcome("resigned", 0, []), names=["{x} %s"]) == "{x} %s resigns and is the fool."
    )
    assert describe(Take(1), names=["A"]) == describe(Take(1)) == "Seat 1 takes."
    assert describe(CardSet()) == "no cards"


def test_a_language_tag_may_have_a_region():
    assert describe(Take(0), "RU-ru") == describe(Take(0), "ru_RU") == "Игрок 0 берёт."
    with pytest.raises(SetupError, match="'en' or 'ru'"):
        describe(Take(0), "de")


@pytest.mark.parametrize(("value", "names"), [("7S", None), (Take(0), "AB"), (Take(0), [1])])
def test_wrong_types(value, names):
    with pytest.raises(TypeError):
        describe(value, names=names)
