"""Leaving in words and pictures."""

import pytest

from durak_rules import Leave, Outcome, Rules, position, resign, step, view
from durak_rules.svg import render
from durak_rules.text import board, describe, label
from tests.helpers import by_language, play
from tests.svg.test_svg import faces, texts

NAMES = ["North", "East", "South", "West"]
HANDS = ["7C 7D", "8C 7H", "7S KD", "8D 9H"]
LED = play(position(hands=HANDS, trump="S", rules=Rules(allow_leaving=True)), "0 attack 7C")
GONE = play(LED, "1 leave")


@pytest.mark.parametrize(
    ("lang", "button", "other", "own"),
    [
        ("en", "Leave", "East leaves the game.", "You leave the game."),
        ("ru", "Уйти", "East уходит из-за стола.", "Вы уходите из-за стола."),
    ],
)
def test_a_leave_in_words(lang, button, other, own):
    event = step(LED, Leave(1)).events[0]
    assert label(Leave(1), lang) == button
    assert describe(event, lang, names=NAMES) == other
    assert describe(event, lang, names=NAMES, you=1) == own


@pytest.mark.parametrize(
    ("outcome", "you", "english", "russian"),
    [
        (
            Outcome("played_out", 0, (2,), left=(3, 1)),
            None,
            "West and East left, and lost.",
            "Поражение за уход: West и East.",
        ),
        (Outcome("resigned", 0, (), left=(1,)), 1, "You left, and lost.", "Поражение за уход: вы."),
        (
            Outcome("draw", None, (0, 2), left=(1,)),
            0,
            "East left, and lost.",
            "Поражение за уход: East.",
        ),
        (
            Outcome("stalled", None, (), left=(1,)),
            0,
            "East left, and lost.",
            "Поражение за уход: East.",
        ),
    ],
)
def test_an_outcome_names_the_leavers_after_the_usual_result(outcome, you, english, russian):
    usual = Outcome(outcome.ending, outcome.fool, outcome.finished)
    for lang, sentence in by_language(en=english, ru=russian):
        result = describe(usual, lang, names=NAMES, you=you)
        assert describe(outcome, lang, names=NAMES, you=you) == f"{result} {sentence}"


def test_the_board_marks_a_leaver_and_shows_only_their_known_cards():
    assert board(view(GONE, 0), names=NAMES).splitlines()[2:] == [
        "North (you): 1",
        "East: 3, left",
        "  known: 7♣",
        "South: 2, attacks",
        "West: 2, defends",
        "Hand: 7♦",
        "South must lead.",
    ]
    assert "East: 3 карты, не играет" in board(view(GONE, 0), "ru", names=NAMES)


def test_a_leaver_is_shown_as_neither_the_attacker_nor_the_fool():
    state = play(LED, "0 leave")
    assert "North: 1, left" in board(view(state, None), names=NAMES)
    assert "North: 1, left" in board(view(resign(state, 2), None), names=NAMES)
    shown = texts(render(resign(state, 2)))
    assert (shown.count("left"), shown.count("fool")) == (1, 1)


@pytest.mark.parametrize(("lang", "caption"), by_language(en="left", ru="не играет"))
def test_a_picture_marks_a_leaver(lang, caption):
    assert texts(render(view(GONE, 0), lang=lang)).count(caption) == 1


def test_a_picture_keeps_a_leavers_cards_face_down():
    assert faces(render(view(GONE, 0))) == ["7♣", "7♦"]
