"""Cards as people type them."""

import unicodedata

import pytest

from durak_rules import (
    Card,
    CardSet,
    NotationError,
    format_move,
    parse_move,
)
from durak_rules.text import describe
from tests.helpers import ALL_CARDS, LANGUAGES, codes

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
    for lang in LANGUAGES:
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
