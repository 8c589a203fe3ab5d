"""Cards and moves as people type them."""

import unicodedata

import pytest

from durak_rules import (
    Attack,
    Card,
    CardSet,
    NotationError,
    Rules,
    SetupError,
    Take,
    format_move,
    parse_move,
)
from durak_rules.encoding import action_count, from_action
from durak_rules.text import describe, label
from tests.helpers import ALL_CARDS, codes

SPELLINGS = {
    "10H": "10h|TH|th|HT|h10|10♥|♥10|10♡|10♥️|❤️10|10ч|Ч10|T♥|10 H|１０Ｈ|\ufeff10\u00a0♥\u200b|"
    "ten of hearts|TEN  Hearts|10 of hearts|десятка"
    " червей|0H|10-H|h-10|10_of_hearts|ten-of-hearts|\U0001f0ba|десятки червей|десятке"
    " червей|червовой десяткою|10 черви|червовая десятка",
    "6S": "6-S|6_of_spades|\U0001f0a6|6–пик|пиковую шестёрку",
    "AS": "\U0001f0a1|тузу пик|as|SA|Т♠|т♤|Тп|А♠|ace of spades|туз пик|туз вини|пиковый туз",
    "QD": "\U0001f0cd|Дб|бД|q♦|дама бубен|дама буби|queen of diamonds",
    "7S": "семёрка пик|семерка пик|СЕМЁРКА ВИНЕЙ|7п|7 пики|"
    + unicodedata.normalize("NFD", "семёрка пик"),
    "KC": "\U0001f0de|королю треф|КТ|кк|Kт|король крестей|король треф",
    "AC": "ТК|ТТ|туз крести",
    "JC": "Вт|J♧|валет треф|jack of clubs",
}


@pytest.mark.parametrize(
    ("code", "text"), [(c, t) for c, row in SPELLINGS.items() for t in row.split("|")]
)
def test_a_card_as_people_type_it(code, text):
    assert Card.parse(text).code == code
    assert codes(CardSet.parse(f"2c, {text}")) == f"2C {code}"
    assert format_move(parse_move(f"0 attack {text}")) == f"0 attack {code}"


def test_every_card_reads_back_from_each_form_that_we_write():
    for card in ALL_CARDS:
        for text in (card.code, str(card), describe(card), describe(card, "ru")):
            assert Card.parse(text) == card
    for lang in ("en", "ru"):
        assert CardSet.parse(describe(CardSet(ALL_CARDS), lang)) == set(ALL_CARDS)


@pytest.mark.parametrize(
    "text", ["ТS", "Тh", "SТ", "Tп", "Tч", "бT", "КT", "TТ", "T пик", "Т of spades"]
)
def test_a_t_beside_a_suit_of_the_other_alphabet_is_ambiguous(text):
    with pytest.raises(NotationError, match="ambiguous"):
        Card.parse(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        " ",
        "7",
        "S",
        "1S",
        "11S",
        "07S",
        "7X",
        "77",
        "7S 8S",
        "7S8",
        "cats",
        "7,S",
        "7S-9S",
        "7 of",
        "6-Т",
        "6-S-9",
        "\U0001f0ac",
    ],
)
def test_what_is_not_one_card_is_refused(text):
    with pytest.raises(NotationError):
        Card.parse(text)


@pytest.mark.parametrize(
    "text",
    [
        "7S 10H",
        "10H,7S",
        "7s; 10h",
        "7S/10H",
        "7S|10H",
        "7S + 10H",
        "7♠10♥",
        "♠7♥10",
        "7♠️10♥️",
        "7S10H",
        "7sTh",
        "Th7s",
        "7п10ч",
        "[7S, 10H]",
        "['7S', '10H']",
        "«7♠», «10♥».",
        "7♠ · 10♥",
        "7S. 10H!",
        "7S\t\n10H",
        "7S\u200910H",
        "7 ♠ 10 ♥",
        "seven of spades and ten of hearts",
        "семёрка пик и десятка червей",
    ],
)
def test_the_usual_separators(text):
    assert codes(CardSet.parse(text)) == "7S 10H"


def test_letters_that_run_together_put_each_rank_first():
    assert codes(CardSet.parse("AsKh")) == codes(CardSet.parse("ТпКч")) == "KH AS"
    with pytest.raises(NotationError, match="'cats' is not a card"):
        CardSet.parse("cats")
    with pytest.raises(NotationError, match="ambiguous"):
        CardSet.parse("KhТs")


@pytest.mark.parametrize("text", ["6S-9S", "6S – 9S", "6S..9S", "6S... 9S", "6S … 9S"])
def test_what_may_be_a_range_is_not_read_as_its_two_ends(text):
    with pytest.raises(NotationError):
        CardSet.parse(text)


def test_no_text_is_no_cards_and_a_repeat_is_refused():
    assert CardSet.parse(" ") == CardSet()
    with pytest.raises(NotationError, match="7S is named twice"):
        CardSet.parse("7S 7♠")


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


@pytest.mark.parametrize("lang", ["en", "ru"])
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


@pytest.mark.parametrize(
    ("read", "text", "limit"),
    [(Card.parse, "7S", 100), (CardSet.parse, "7S", 2000), (parse_move, "0 take", 200)],
)
def test_each_reader_has_a_limit_and_never_repeats_a_long_input(read, text, limit):
    assert read(text.ljust(limit)) == read(text)
    with pytest.raises(NotationError, match=f"the limit is {limit}$"):
        read(text.ljust(limit + 1))
    for junk in ("x" * limit, "\0" * 39, "9" * limit):
        with pytest.raises(NotationError) as caught:
            read(junk)
        assert len(str(caught.value)) < 140
    with pytest.raises(TypeError):
        read(text.encode())
