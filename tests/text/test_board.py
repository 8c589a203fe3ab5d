"""The whole table in words."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak_rules import CardSet, Pass, Rules, new_game, position, resign, strategies, view
from durak_rules.text import board, describe, label
from tests.helpers import LANGUAGES, play
from tests.proof.invariants import table_cards


def test_a_board_in_both_languages():
    rules = Rules(teams=True, throw_in_order="free")
    hands = ["6S QD 7H", "KC 9D", "7S 8H", "JD"]
    state = position(
        hands=hands,
        stock="AD AS",
        trump="S",
        table=[("7C", "QC")],
        known=["", "KC", "", ""],
        rules=rules,
    )
    assert board(view(state, 2), names=["North"]).splitlines() == [
        "Trump: spades ♠ (A♠)",
        "Stock: 2   Discard: 24",
        "[A] North: 3, attacks",
        "[B] Seat 1: 2, defends",
        "  known: K♣",
        "[A] Seat 2 (you): 2",
        "[B] Seat 3: 1",
        "Table: 7♣/Q♣",
        "Hand: 8♥ 7♠",
        "Your move: throw in or pass.",
        "North may throw in, or pass.",
    ]
    assert board(view(play(state, "0 attack QD"), 1, memory=False), "ru").splitlines() == [
        "Козырь: пики ♠ (Т♠)",
        "Колода: 2   В отбое: 24",
        "[А] Игрок 0: 2 карты, ходит",
        "[Б] Игрок 1 (вы): 2 карты,",
        "  отбивается",
        "[А] Игрок 2: 2 карты",
        "[Б] Игрок 3: 1 карта",
        "На столе: 7♣/Д♣ Д♦/-",
        "На руках: 9♦ К♣",
        "Ваш ход: берите.",
    ]


@given(
    strategies.states(all_options=True),
    st.text(),
    st.sampled_from(LANGUAGES),
)
def test_a_board_fits_a_phone_and_names_only_the_cards_that_may_be_seen(state, name, lang):
    seen = view(state, 0, memory=False)
    assert max(map(len, board(seen, lang, names=[name]).splitlines())) <= 36
    named = CardSet.parse(" ".join(re.findall(r"\w+[♣♦♥♠]", board(seen, lang))))
    assert named == {*seen.hand, *state.stock[-1:], *table_cards(state)}


def test_a_name_cannot_add_a_line():
    seen = view(new_game(seed=1), 0)
    assert board(seen, names=["a\nb\u2028c"]) == board(seen, names=["a b c"])


def test_a_view_is_described_by_who_must_do_what():
    deal = new_game(2, Rules(show_lowest_trump=True), seed=7)
    assert describe(view(deal, 0)) == "Seat 1 shows the lowest trump: 8♥. Seat 1 must lead."
    assert describe(view(deal, 1), "ru", you=1) == "Вы показываете младший козырь: 8♥. Ваш ход."
    assert describe(view(deal, 0, memory=False)) == "Seat 1 must lead."
    assert describe(view(resign(deal, 0), 1)) == "Seat 0 resigns and is the fool."
    state = position(hands=["8C 9C", "7S 9D"], table=[("7H", None)], trump="S")
    assert describe(view(state, 1), you=1) == "Your move: beat, transfer or take."
    assert describe(view(state, 0)) == "Seat 1 must beat or take."


@pytest.mark.parametrize(("answer", "word"), [("1 defend KD on QD", "бито"), ("1 take", "пас")])
def test_a_russian_prompt_uses_the_word_on_its_button(answer, word):
    state = play(position(hands=["QD QS 6C", "KD 7C 7H"], trump="H"), "0 attack QD", answer)
    seen = view(state, 0)
    assert label(Pass(0), "ru", view=seen).lower() == word
    assert describe(seen, "ru", you=0) == f"Подкиньте или скажите «{word}»."
    assert describe(seen, "ru") == f"Игрок 0 подкидывает или говорит «{word}»."


@pytest.mark.parametrize("order", ["in_turn", "free", "attacker_first"])
def test_only_the_pass_that_ends_the_bout_has_the_russian_word_for_beaten(order):
    rules = Rules(throw_in_order=order)
    state = position(hands=["7D", "9C", "8H"], table=[("7C", "8C")], trump="S", rules=rules)
    assert label(Pass(0), "ru", view=view(state, 0)) == "Пас"
    assert "бито" not in describe(view(state, 0), "ru")
    last = view(play(state, "0 pass"), 2)
    assert label(Pass(2), "ru", view=last) == "Бито"
    assert describe(last, "ru", you=2) == "Подкиньте или скажите «бито»."


def test_a_player_who_may_throw_in_out_of_turn_is_told_so():
    rules = Rules(throw_in_order="free")
    state = position(hands=["7D", "8C 9C", "9H"], table=[("7C", None)], trump="S", rules=rules)
    assert board(view(state, 0)).endswith("Seat 1 must beat or take.\nYou may throw in.")
    assert board(view(state, 0), "ru").endswith("Вы можете подкинуть.")
    assert "may throw in" not in board(view(state, 2))


@pytest.mark.parametrize("control", ["\x1b", "\x9b", "\x07", "\x08", "\u202e", "\u2066", "\u200f"])
def test_no_control_character_in_a_name_reaches_the_terminal(control):
    seen, names = view(new_game(seed=7), None), [f"A{control}[2J", f"B{control}"]
    assert "A [2J: 6" in board(seen, names=names)
    assert control not in board(seen, names=names) + describe(Pass(1), names=names)


@pytest.mark.parametrize(
    ("hands", "cover", "english", "russian"),
    [
        (["9C 9D", "6C 8D"], None, "take", "Ваш ход: берите."),
        (["9C 9D", "6C 8H"], None, "beat or take", "Ваш ход: бейте или берите."),
        (["9C 9D", "6C 7D"], None, "transfer or take", "Ваш ход: переводите или берите."),
        (["9C 9D", "6C"], "8H", "pass", "Скажите «бито»."),
        (["9C 9D", "6C", "6D"], "8H", "pass", "Скажите «пас»."),
        (["8C 9D", "6C", "6D"], "8H", "throw in or pass", "Подкиньте или скажите «пас»."),
    ],
)
def test_a_prompt_names_only_the_moves_that_the_player_has(hands, cover, english, russian):
    state = position(hands=hands, table=[("7H", cover)], trump="S")
    seen = view(state, state.to_move)
    assert board(seen).endswith(f"Your move: {english}.")
    assert board(seen, "ru").endswith(russian)
    # Nobody else may learn from the prompt what the player holds.
    for you in (None, 1 - seen.seat):
        assert describe(seen, you=you) == describe(view(state, None))
