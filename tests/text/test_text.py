"""English and Russian."""

import re
from functools import partial
from typing import get_args

import pytest

from durak_rules import (
    BoutEnded,
    BoutStarted,
    Card,
    CardSet,
    Challenge,
    Drew,
    Ending,
    Event,
    GameEnded,
    IllegalMoveError,
    Leave,
    Move,
    Moved,
    Outcome,
    Pair,
    Rank,
    Reason,
    Returned,
    Rules,
    SetupError,
    Suit,
    SwapTrump,
    Take,
    WentOut,
    find_moves,
    legal_moves,
    new_game,
    parse_move,
    position,
    view,
)
from durak_rules._values.rules import OPTIONS
from durak_rules.strategies import _samples
from durak_rules.text import describe, faces, label
from tests.helpers import ALL_CARDS, LANGUAGES, by_language, play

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
        "В дураках остаются B и Игрок 3. Погоны: шестёрка треф.",
    ),
    (parse_move("1 take"), "B takes.", "B берёт."),
    (parse_move("0 pass"), "A passes.", "A пасует."),
    (Leave(0), "A leaves the game.", "A уходит из-за стола."),
    (Challenge(0), "A makes a challenge.", "A ловит шулера."),
    (
        Returned(1, CardSet.parse("9C QD"), caught=True),
        "B is caught cheating, and takes back the nine of clubs and the queen of diamonds.",
        "B попадается на шулерстве и забирает обратно девятку треф и даму бубен.",
    ),
    (
        Returned(0, CardSet.parse("AS"), caught=False),
        "A takes back the ace of spades.",
        "A забирает обратно туза пик.",
    ),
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
    (Drew(0, 1, None), "A draws 1 card.", "A добирает 1 карту."),
    (
        Drew(0, 1, CardSet.parse("KD")),
        "A draws the king of diamonds.",
        "A добирает короля бубен.",
    ),
    (WentOut(0), "A has no cards left and is out.", "A выходит из игры."),
    (BoutStarted(2, 1, 0), "Bout 2: B attacks A.", "Заход 2: ходит B, отбивается A."),
    (GameEnded(Outcome("played_out", 0, [1])), "A is the fool.", "A остаётся в дураках."),
    (Outcome("played_out", 1, [0]), "B is the fool.", "B остаётся в дураках."),
    (Outcome("draw", None, [0, 1]), "The game is a draw.", "Ничья."),
    (
        Outcome("stalled", None, []),
        "The game has stalled, and nobody is the fool.",
        "Партия зашла в тупик: никто не остаётся в дураках.",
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


@pytest.mark.parametrize(("lang", "foreign"), by_language(en="[а-яё_]", ru="[a-z_]"))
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
    assert describe(Drew(0, count, None), "ru") == f"Игрок 0 добирает {count} {word}."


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
        "Leave",
        "Challenge",
    ]
    assert [label(move, "ru") for move in moves] == [
        "Ходить 7♠",
        "Побить Д♠ картой К♠",
        "Перевести: Т♥",
        "Перевести, показав Т♣",
        "Обменять 6♣",
        "Беру",
        "Пас",
        "Уйти",
        "Шулер!",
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


SECOND_PERSON = [
    (
        parse_move("0 attack QD QS"),
        "You attack with the queen of diamonds and the queen of spades.",
        "Вы ходите дамой бубен и дамой пик.",
    ),
    (
        parse_move("0 defend 9S on 7S"),
        "You beat the seven of spades with the nine of spades.",
        "Вы бьёте семёрку пик девяткой пик.",
    ),
    (
        parse_move("0 show AC"),
        "You transfer by showing the ace of clubs.",
        "Вы показываете туза треф и переводите.",
    ),
    (parse_move("0 pass"), "You pass.", "Вы пасуете."),
    (parse_move("1 pass"), "*(s)* passes.", "*(s)* пасует."),
    (WentOut(0), "You have no cards left and are out.", "Вы выходите из игры."),
    (BoutStarted(2, 0, 1), "Bout 2: you attack *(s)*.", "Заход 2: ходите вы, отбивается *(s)*."),
    (BoutStarted(2, 1, 0), "Bout 2: *(s)* attacks you.", "Заход 2: ходит *(s)*, отбиваетесь вы."),
    (
        Outcome("resigned", 0, [], losers=[0, 2]),
        "You resign and are the fool. You and C lose together.",
        "Вы сдаётесь. В дураках остаётесь вы и C.",
    ),
]


@pytest.mark.parametrize(("value", "english", "russian"), SECOND_PERSON)
def test_one_seat_is_spoken_to(value, english, russian):
    said = [describe(value, lang, names=["A", "*(s)*", "C"], you=0) for lang in LANGUAGES]
    assert said == [english, russian]


def test_with_a_view_a_label_tells_a_lead_from_a_throw_in_and_a_beaten_bout_from_a_take():
    start = position(hands=["QD QS 6C", "KD 7C 7H"], trump="H")
    states = [start, *(play(start, "0 attack QD", a) for a in ("1 defend KD on QD", "1 take"))]
    labels = {
        lang: [label(move, lang, view=view(s, 0)) for s in states for move in legal_moves(s)[-2:]]
        for lang in LANGUAGES
    }
    assert labels["en"] == ["Lead Q♠", "Lead Q♦ Q♠", "Throw in Q♠", "Pass", "Throw in Q♠", "Pass"]
    assert labels["ru"] == [
        "Ходить Д♠",
        "Ходить Д♦ Д♠",
        "Подкинуть Д♠",
        "Бито",
        "Подкинуть Д♠",
        "Пас",
    ]


def test_faces():
    assert (faces(Card.parse("QS")), faces(CardSet.parse("10C JD QH KS AS"), "ru")) == (
        "Q♠",
        "10♣ В♦ Д♥ К♠ Т♠",
    )


@pytest.mark.parametrize(("lang", "foreign"), by_language(en="[а-яё_]", ru="[a-z_]"))
def test_every_value_of_every_option_has_its_own_words(lang, foreign):
    rules = {Rules(transfer=False, throwers="nobody")} | {
        Rules(**{option.needs or name: True, name: value})
        for name, option in OPTIONS.items()
        for value in _samples(option)
    }
    texts = {describe(each, lang) for each in rules}
    assert len(texts) == len(rules)
    # A caption is cut out of the sentence at these marks.
    assert all(text.count(":") <= 1 for text in texts)
    assert all(describe(each, lang).count(";") < max(repr(each).count("="), 1) for each in rules)
    assert not re.search(foreign, " ".join(texts), re.IGNORECASE)


def test_rules_are_told_by_what_differs():
    assert describe(Rules()) == "Transfer Durak."
    assert (
        describe(Rules(transfer=False, deck_size=24, teams=True))
        == "Throw-in Durak: a deck of 24 cards; two teams play against each other."
    )


@pytest.mark.parametrize(
    ("option", "lang", "phrases"),
    [
        ("first_bout_limit", "ru", ["— 1 карта", "— 2 карты", "— 5 карт", "— 21 карта"]),
        ("bout_limit", "ru", ["больше 1 карты", "больше 2 карт", "больше 11 карт", "21 карты"]),
        ("hand_size", "ru", ["по 1 карте", "по 4 карты", "по 5 карт", "по 12 карт"]),
        ("deck_size", "ru", ["из 20 карт", "из 24 карт", "из 52 карт"]),
        ("stall_limit", "ru", ["1 захода", "3 заходов", "101 захода", "111 заходов"]),
        ("bout_limit", "en", ["1 attack card", "2 attack cards", "21 attack cards"]),
    ],
)
def test_an_options_noun_agrees_with_its_number(option, lang, phrases):
    for phrase in phrases:
        rules = Rules(**{option: int(re.search(r"\d+", phrase)[0])})
        assert re.search(rf" {phrase}\b", describe(rules, lang))


# A label is move text, which a chat may have stored. Never change or remove these.
STORED_LABELS = {
    "attack QD QS": "Play Q♦ Q♠|Lead Q♦ Q♠|Throw in Q♦ Q♠|Ходить Д♦ Д♠|Подкинуть Д♦ Д♠",
    "defend AS on 10S": "Beat 10♠ with A♠|Побить 10♠ картой Т♠",
    "transfer JC JH": "Transfer with J♣ J♥|Перевести: В♣ В♥",
    "show KC": "Show K♣|Перевести, показав К♣",
    "swap 6C": "Swap 6♣|Обменять 6♣",
    "take": "Take|Беру",
    "pass": "Pass|Пас|Бито",
}


@pytest.mark.parametrize(("move", "labels"), STORED_LABELS.items())
def test_stored_labels_read_back(move, labels):
    read = partial(parse_move, seat=1)
    assert {read(text) for text in labels.split("|")} == {read(move)}


def test_stored_russian_plurals_read_back():
    assert CardSet.parse("тузов бубен и пик") == CardSet.parse("AD AS")


@pytest.mark.parametrize(
    ("lang", "words"),
    by_language(en=("Seat 0 draws 1 card.", "king"), ru=("Игрок 0 добирает 1 карту.", "короля")),
)
def test_you_are_not_told_which_cards_another_player_drew(lang, words):
    drew, (counted, card) = Drew(0, 1, CardSet.parse("KD")), words
    assert describe(drew, lang, you=1) == counted
    assert card in describe(drew, lang, you=0)
    assert card in describe(drew, lang)


def test_you_are_not_told_what_another_players_view_offers():
    rules = Rules(throw_in_order="free")
    state = position(hands=["7D 9C", "7H 8C"], table=[("7C", None)], trump="S", rules=rules)
    assert describe(view(state, 1), you=1) == "Your move: beat, transfer or take."
    assert describe(view(state, 1), you=0) == "Seat 1 must beat or take."
    assert describe(view(state, 0), you=1) == "Your move: beat or take."


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_spectator_is_told_no_more_than_another_player(lang):
    drew = Drew(0, 2, CardSet.parse("7S 9D"))
    with pytest.raises(IllegalMoveError) as refusal:
        find_moves(view(new_game(seed=7), 1), "queen")
    for value in (drew, refusal.value):
        told = describe(value, lang, you=None)
        assert told == describe(value, lang, you=2) != describe(value, lang)
    assert describe(drew, you=None) == "Seat 0 draws 2 cards."
