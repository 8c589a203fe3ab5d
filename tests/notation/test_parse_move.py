"""The exact reader of moves."""

import pytest

from durak_rules import (
    Attack,
    CardSet,
    NotationError,
    Rules,
    SetupError,
    Take,
    format_move,
    parse_move,
)
from durak_rules.encoding import action_count, from_action
from durak_rules.text import label
from tests.helpers import LANGUAGES


@pytest.mark.parametrize(
    ("canonical", "typed"),
    [
        ("0 attack 7D 7S", " 0  ATTACK 7♠, 7♦ "),
        ("0 attack 7S", "0 хожу семёркой пик"),
        ("1 defend 9S on 7S", "1 Defend nine of spades ON 7s"),
        ("1 defend 9S on 7S", "1 крою 9п на 7п"),
        ("1 defend 9S on 7S", "1 defend 7S with 9S"),
        ("1 defend 9S on 7S", "1 defend with 9S on 7S"),
        ("0 attack 7S", "0 attack with the seven of spades"),
        ("1 transfer 7H", "1 перевод 7ч"),
        ("1 show 7C", "1 show ♣7\n"),
        ("1 take", "1 Беру!"),
        ("1 defend 9S on 7S", "1 бью семёрку пик девяткой пик"),
        ("1 defend 9S on 7S", "1 бью девяткой пик семёрку пик"),
        ("1 defend 9S on 7S", "1 крою пиковой девяткой 7п"),
        ("1 defend AS on KS", "1 бью Тп короля пик"),
        ("1 defend JH on 7C", "1 Крыть: J♥ на 7♣"),
        ("0 attack QD", "0 Положить Q♦"),
        ("1 show 6H", "1 Показать 6♥"),
        ("0 attack QD QS", "0 хожу дамами бубен и пик"),
        ("0 attack 6D 6S 7H", "0 throw in sixes of diamonds and spades, 7h"),
        ("0 attack 7H", "0 кидаю 7ч"),
        ("0 attack 7H", "0 я хожу с семёрки червей"),
        *(("1 take", f"1 {word}") for word in ("взял", "взяла", "забираю", "беру карты")),
        *(("0 pass", f"0 {word}") for word in ("пасую", "бита")),
        ("0 pass", "0 Pass."),
        ("0 pass", "0\u00a0pass"),
    ],
)
def test_moves_as_text(canonical, typed):
    assert format_move(parse_move(typed)) == format_move(parse_move(canonical)) == canonical


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_player_can_type_what_a_button_says(lang):
    rules = Rules(deck_size=52, trump_swap=True)
    for action in range(action_count(rules)):
        move = from_action(action, 1)
        assert parse_move(label(move, lang), 1, rules=rules) == move


def test_the_longest_legal_move_is_24_bytes():
    assert len(format_move(Attack(7, CardSet.parse("10C 10D 10H 10S"))).encode()) == 24


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a move"),
        ("0", "not a move"),
        ("0 fold", "not a move"),
        ("-1 take", "not a move"),
        ("take", "whose move"),
        ("0 take 7S", "nothing may follow"),
        ("0 attack", "needs a card"),
        ("0 attack 7S 7s", "named twice"),
        ("0 show 7S 7D", "exactly one"),
        ("0 defend 9S 7S", "'on'"),
        ("0 defend with 9S", "'on'"),
        ("0 бью семёркой пик девяткой пик", "'on'"),
        ("0 transfer with", "needs a card"),
        ("0 defend 9S 8S on", "'on'"),
        ("0 defend 9S on 7S 8S", "'on'"),
        ("0 defend 7S on 7S", "named twice"),
    ],
)
def test_what_is_not_a_move_is_refused(text, message):
    with pytest.raises(NotationError, match=message):
        parse_move(text)


def test_an_authenticated_seat_cannot_be_overridden():
    assert parse_move("take", 1) == parse_move("1 take", seat=1) == Take(1)
    with pytest.raises(NotationError, match="another seat"):
        parse_move("0 take", seat=1)
    with pytest.raises(NotationError, match="spectator"):
        parse_move("0 take", seat=None)
    with pytest.raises(SetupError):
        parse_move("take", seat=-1)
    with pytest.raises(TypeError):
        parse_move("take", seat=True)
