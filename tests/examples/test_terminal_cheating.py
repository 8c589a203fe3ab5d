"""The terminal game under --allow-cheating."""

from collections import Counter
from random import Random

import pytest

from durak_rules import Challenge, Record, Rules, cheat, parse_move, position, view
from parts.shared import cheating, saving
from tests.examples.test_terminal import FIRST_MOVES, SOMEONE_LOSES, run

RULES = Rules(allow_cheating=True)
DEFENDING = position(
    hands=["6D 9H QC", "KC KD"], table=[("7H", None)], attacker=1, trump="S", rules=RULES
)
THROWING = position(hands=["6D 9D QC", "KC KD"], table=[("7H", "8H")], trump="S", rules=RULES)


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Type lines in a position, against bots that never cheat and notice every cheat."""
    monkeypatch.setattr(cheating, "DARING", 0)
    monkeypatch.setitem(cheating.ALERTNESS, "easy", 1)

    def play(state, *typed, lang="en"):
        saving.save(tmp_path / "game.durak", Record(state))
        return run("--load", tmp_path / "game.durak", "--lang", lang, typed=typed)

    return play


@pytest.mark.parametrize("line", ["cheat 6D on 7H", "Cheat 6♦", "cheat six of diamonds"])
def test_a_person_cheats_and_is_caught_and_cannot_cheat_again(play, line):
    output = play(DEFENDING, line, "cheat QC")
    assert (
        "You beat the seven of hearts with the six of diamonds.\n"
        "  Bot 1 makes a challenge.\n"
        "  You are caught cheating, and take back the six of diamonds.\n"
    ) in output
    assert "You have been caught" in output


def test_a_person_cheats_with_a_throw_in_in_russian(play):
    output = play(THROWING, "мухлюю 9б", lang="ru")
    assert "Вы попадаетесь на шулерстве и забираете обратно девятку бубен." in output


@pytest.mark.parametrize(
    ("state", "line", "answer"),
    [
        (DEFENDING, "6D", "Your card does not beat that one."),
        (DEFENDING, "defend 6D on 7H", "Your card does not beat that one."),
        (THROWING, "9D", "No card of that rank is on the table."),
        (DEFENDING, "cheat 9H", "That move is legal."),
        (DEFENDING, "cheat AS", "You do not hold that card."),
        (DEFENDING, "cheat 6X", "'6x' is not a card"),
        (DEFENDING, "cheat", "Type a move's number"),
        (
            position(hands=["6D", "KC"], table=[("7H", None)], attacker=1, trump="S", rules=RULES),
            "cheat 6D",
            "You cannot cheat with that now.",
        ),
        (position(hands=["6D", "KC"], trump="S"), "challenge", "This table plays without cheating"),
    ],
)
def test_nothing_else_is_played_as_a_cheat(play, state, line, answer):
    assert f"(or 'help'): {answer}" in play(state, line)


@pytest.mark.parametrize("line", ["challenge", "Challenge!", "шулер", "call bluff"])
def test_a_person_catches_a_bot(play, line):
    state = position(hands=["KC KD", "6D 9H"], table=[("7H", None)], trump="S", rules=RULES)
    output = play(cheat(state, parse_move("1 defend 6D on 7H")), line)
    assert "Bot 1 is caught cheating, and takes back the six of diamonds." in output


def last_card(card):
    """Bot 1 has thrown in its last card, and bot 2 can end the game by covering it."""
    rules = Rules(allow_cheating=True, throwers="attacker")
    start = position(
        hands=["KC KD", card, "10C"], table=[("7H", "8H")], attacker=1, trump="S", rules=rules
    )
    return Record(start, [parse_move(f"1 attack {card}")]).final


@pytest.mark.parametrize("line", ["", "1"])
@pytest.mark.parametrize("card", ["9C", "8C"])
def test_a_person_is_asked_before_a_bout_ends_whether_or_not_there_is_a_cheat(
    play, card, line, monkeypatch
):
    monkeypatch.setitem(cheating.ALERTNESS, "easy", 0)
    before, after = play(last_card(card), line).split("Before the bout ends")
    assert f"Table: 7♥/8♥ {card[0]}♣/-" in before
    assert ("the fool" in before, "You are the fool" in after) == (False, True)


def test_a_person_catches_a_bots_last_card_with_a_hint(play, monkeypatch):
    monkeypatch.setitem(cheating.ALERTNESS, "easy", 0)
    output = play(last_card("9C"), "hint", "challenge")
    assert "go on: A bot has played a wrong card. Type 'challenge'" in output
    assert "Bot 1 is caught cheating, and takes back the nine of clubs." in output
    assert "Bot 2 beats" not in output.partition("is beaten off")[0]
    assert "has played a wrong card" not in play(last_card("8C"), "hint")


def test_a_person_is_not_asked_about_a_table_that_they_have_just_seen(play):
    output = play(position(hands=["7H 7C KC", "6D"], trump="S", rules=RULES), "7H")
    assert ("Bot 1 takes." in output, "Before the bout ends" in output) == (True, False)


def test_a_false_challenge_bars_another_until_the_next_bout(play, monkeypatch):
    monkeypatch.setattr(cheating, "DARING", 1)
    state = position(
        hands=["7H 8C KC", "6D 6C 6H 7D"],
        trump="S",
        rules=Rules(allow_cheating=True, transfer=False),
    )
    output = play(state, "challenge", "7H", "0 challenge", "pass", "challenge")
    answers = [part.partition("\n")[0] for part in output.split("(or 'help'): ")[1:]]
    barred = "You cannot challenge again in this bout."
    assert "Bot 1 beats the seven of hearts with the six of clubs." in output
    assert answers[2] == barred
    assert (
        answers[0]
        == answers[4]
        == f"No opponent is to blame for a wrong card on the table. {barred}"
    )


@pytest.mark.parametrize("players", range(2, 9))
def test_whole_games_have_cheats_and_challenges_at_every_table(players):
    flags = ["--allow-cheating", "--players", players, "--hand-size", 4, *SOMEONE_LOSES]
    typed = [line for move in FIRST_MOVES[:600] for line in ("challenge", move)]
    assert " the fool." in run(*flags, typed=typed)
    watched = (run(*flags, "--watch", "--seed", seed, "--level", "medium") for seed in range(30))
    assert any("caught cheating" in output for output in watched)


@pytest.mark.usefixtures("quick_hard_bot")
def test_a_better_bot_catches_more_cheats():
    state = position(hands=["KC", "9H"], table=[("7H", "6D")], trump="S", rules=RULES)
    rng, seen = Random(0), view(state, 0)
    caught = Counter(
        level
        for level in cheating.ALERTNESS
        for _ in range(200)
        if cheating.sly_bot(level)(seen, rng) == Challenge(0)
    )
    assert 0 < caught["easy"] < caught["medium"] < caught["hard"] < 200
