"""Typed text that describes a move only in part."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak_rules import (
    Attack,
    CardSet,
    Defend,
    DurakError,
    IllegalMoveError,
    NotationError,
    Pass,
    Rules,
    ShowTrump,
    SwapTrump,
    Take,
    Transfer,
    cards_of,
    find_moves,
    format_move,
    parse_move,
    position,
    strategies,
    view,
)
from durak_rules.text import describe
from tests.helpers import codes


def seen_by(seat, hand, table=(), **more):
    hands = ["6C 6D 8C 8D", "6C 6D 8C 8D"]
    hands[seat] = hand
    return view(position(hands=hands, table=table, trump="H", **more), seat)


DEFENDER = seen_by(1, "7D 9S AS 6H KC", [("7S", None)])
ATTACKER = seen_by(0, "7S 7D QC")
THROWER = seen_by(0, "7D QC", [("7S", "9S")])
BEATERS = "defend 6H on 7S|defend 9S on 7S|defend AS on 7S"


def found(seen, text, **more):
    return "|".join(format_move(move)[2:] for move in find_moves(seen, text, **more))


MEANINGS = [
    (
        DEFENDER,
        "defend 9S on 7S",
        "play 9s|кладу 9п|9s beats 7s|бьёт 9п|nine|бью девяткой|кладу девятку|9 on 7|1 beats 9s"
        "|I'll beat it with my nine|beat the seven with a nine|бью семёрку девяткой|7п бью 9п"
        "|play 9s on the seven|крою пиковой девяткой|beat: nine|beat : nine",
    ),
    (
        DEFENDER,
        "defend 6H on 7S",
        "six of trumps|бью козырем|beat it with a trump|бью семёрку козырем|бью козырем 7п"
        "|козырной шестёркой|бью червой|козырем",
    ),
    (DEFENDER, BEATERS, "beat 7s|бью 7п|beat|бью|beat it|бью семёрку|beat on 7s|отобьюсь|бью пику"),
    (DEFENDER, "defend 9S on 7S|defend AS on 7S", "beat with a spade|бью пикой"),
    (
        DEFENDER,
        "defend AS on 7S",
        "AS|play a|a s|beat with an ace|бью тузом|ace of spades|A of spades",
    ),
    (
        DEFENDER,
        "transfer 7D",
        "transfer|перевожу|переводит 7б|pass it on|play 7d|seven|pass the attack on|pass on|pass 7D"
        "|pass the seven on|I'll pass it on with my seven",
    ),
    (
        seen_by(1, "7D 8S", [("7S", None)]),
        "defend 8S on 7S",
        "бью 7♠ — 8♠|бью 8♠ — 7♠|бью 7п-8п|beat the 7s with my 8s",
    ),
    (
        DEFENDER,
        "take",
        "takes|I'll take it|берёт|ладно, беру|ok I’ll take them all|всё, беру|беру всё 😭",
    ),
    (
        ATTACKER,
        "attack QC",
        "the queen of clubs|queen|дама|хожу с дамы|play my qc|a queen|play clubs",
    ),
    (
        ATTACKER,
        "attack 7D 7S",
        "two sevens|две семёрки|both sevens|sevens|a pair of sevens|хожу парой|двумя семёрками"
        "|all my sevens|все семёрки|2 sevens|7 7|play my sevens of diamonds and spades"
        "|two 7s|both 7s|the 7's|7’s|две 7|2 7s|a pair of 7s|all my 7's|play both",
    ),
    (ATTACKER, "attack 7S|attack 7D 7S", "play my 7s|the 7s"),
    (ATTACKER, "attack 7S", "7s|play 7s|0 attack 7S|ok 7s|ход 7п"),
    (seen_by(0, "QC QS AC AS"), "attack QC QS", "two Qs|both q's"),
    (seen_by(0, "QC QS AC AS"), "attack AS|attack AC AS", "play my As"),
    (seen_by(0, "QC QS AC AS"), "attack AC AS", "the A's|as and ac|play both As"),
    (ATTACKER, "attack 7D|attack 7S", "seven|one seven|хожу семёркой|a 7"),
    (ATTACKER, "attack 7D|attack 7S|attack 7D 7S", "хожу с семёрки"),
    (THROWER, "attack 7D", "add 7d|ещё 7б|подкидывает 7б|another seven|подкину семёрку|ещё"),
    (
        THROWER,
        "pass",
        "всё|no more|бито 👍|that's all|всё, бито|ну всё, бито|у меня всё|больше нет|pass 👍🏽"
        "|That's it.|that’s it|thats it|nothing to add|All done!|skip|finish  attack|нет больше"
        "|Нечего|закончить ход",
    ),
    (seen_by(0, "7S JS 6H"), "attack 7S|attack JS", "хожу в пики|хожу в пику"),
    (seen_by(0, "7S JS 6H"), "attack JS", "хожу В пик|Вп|В♠|хожу в"),
    (seen_by(0, "7S JS 6H"), "attack 6H", "хожу в козыри"),
    (seen_by(0, "7C KS"), "attack 7C|attack KS", "хожу к"),
    (
        seen_by(1, "7H 9D", [("7S", None)], rules=Rules(trump_show=True)),
        "transfer 7H|show 7H",
        "transfer",
    ),
    (seen_by(0, "6H 9D", stock="AH", rules=Rules(trump_swap=True)), "swap 6H", "swap|меняю"),
    (seen_by(0, "6H 9D", stock="AH", rules=Rules(trump_swap=True)), "attack 6H", "play 6h"),
]


@pytest.mark.parametrize(
    ("seen", "text", "moves"),
    [(seen, text, moves) for seen, moves, texts in MEANINGS for text in texts.split("|")],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_moves_that_fit(seen, text, moves):
    assert found(seen, text) == moves


@pytest.mark.parametrize(
    "text",
    [
        "не беру",
        "don't take",
        "do not take",
        "can't beat",
        "take?",
        "take 👎",
        "беру ❌",
        "бери",
        "no",
        "ok",
        "👍",
        "play",
        "beat with",
        "take or beat",
        "take pass",
        "take 9s",
        "take the seven",
        "I'll leave it",
        "leave it",
        "7s",
        "play 7s",
        "on 7s",
        "на 7п",
        "0 beat",
        "0 beat 7s",
        "t",
        "бью т",
        "beat with two nines",
        "two 9s",
        "nine nine nine",
        "beat with ace and nine",
        "к к к к к к к к к",
        "бью к к к к к к к к к",
        "pass",
    ],
)
def test_text_that_plays_nothing(text):
    seen = seen_by(1, "7D 9S AS 6H KC", [("7S", None)], rules=Rules(allow_leaving=True))
    with pytest.raises(DurakError):
        find_moves(seen, text)


CHATTER = (
    "❤️|♠|ah well|а ну|as well|it's|k|a|к|well done!|всё хорошо|вот это ход|ход|его ход|so what"
    "|as the|and as|my as|ok as|both as|with as|as 👍|spades|a spade|trump|a trump|with hearts"
    "|пикой|I'd play|I'd beat it|а я бью|а ещё|всё ещё|и ещё|я ещё|ah, beat it|it takes|take that"
    "|the attack|my lead|a cover|I am nine|six of|and seven|both|another|nothing|enough|пару"
    "|это всё|всё ок|ок всё|ну всё|всё 👍|у меня всё ок|ещё пожалуйста|ну ещё|ладно, ещё 7б"
    "|I'll pass on it|pass on them|passing on everything|play a card|ok skip|skip it|I skip"
    "|that's it 👍|that it|all done please|нечего сказать|ну нечего|нет|nothing to|0 skip"
)
HAND = "7C 7D 7H 7S 6S 9D KH KS AC AH AS"


@pytest.mark.parametrize("text", CHATTER.split("|"))
@pytest.mark.parametrize(
    "seen",
    [
        seen_by(0, HAND),
        seen_by(0, HAND, [("QS", "JH"), ("JC", "KC"), ("KD", "AD")]),
        seen_by(1, HAND, [("9S", None)]),
    ],
    ids=["leading", "throwing in", "defending"],
)
def test_chatter_is_no_move(seen, text):
    with pytest.raises(NotationError):
        find_moves(seen, text)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("text", ["take?", "не беру", "не бью 7п", "no 7s", "take it easy", "it's"])
def test_a_refusal_says_that_the_text_was_not_understood(text, seat):
    with pytest.raises(NotationError, match="not understood as") as caught:
        find_moves(DEFENDER, text, seat=seat)
    assert describe(caught.value, "ru").startswith(f"«{text}» — не ход, или его не удалось понять")


SHOWER = seen_by(1, "AH 9D", [("AS", None)], rules=Rules(trump_show=True))
VAGUE_SHOWS = (
    "show|show my cards|show cards|show trump|show the trump|show a trump|show a heart|show a card"
    "|show hearts|show it|shows|показываю|показать козырь|показать карты|перевести, показав"
)


@pytest.mark.parametrize("text", VAGUE_SHOWS.split("|"))
def test_a_show_that_names_no_rank_is_refused(text):
    with pytest.raises(NotationError):
        find_moves(SHOWER, text)


@pytest.mark.parametrize(
    "text", ["Show A♥", "Перевести, показав Т♥", "show an ace", "показываю туза", "проездной"]
)
def test_a_show_that_is_named_is_read(text):
    assert found(SHOWER, text) == "show AH"


def test_a_seat_of_none_is_a_spectator():
    with pytest.raises(NotationError, match="a spectator cannot move"):
        find_moves(DEFENDER, "take", seat=None)


def test_a_letter_that_may_be_a_card_is_not_dropped_where_it_can_only_be_one():
    for text in ("play a", "a s", "a spades", "хожу в"):
        with pytest.raises(IllegalMoveError):
            find_moves(seen_by(0, "7S"), text)


@pytest.mark.parametrize(
    ("seen", "text", "reason", "english", "russian"),
    [
        (DEFENDER, "queen", "card_not_held", "You hold no queen.", "У вас нет дамы."),
        (ATTACKER, "play a trump", "card_not_held", "You hold no trump.", "У вас нет козырей."),
        (THROWER, "play a spade", "card_not_held", "You hold no spade.", "У вас нет пик."),
        (ATTACKER, "six of trumps", "card_not_held", "You do not hold that card.", "такой карты"),
        (ATTACKER, "three sevens", "card_not_held", "You do not hold that many.", "столько"),
        (DEFENDER, "beat the queen with nine", "card_not_held", "You hold no queen.", "дамы"),
        (DEFENDER, "nine on queen", "target_not_open", "not an unbeaten card", "непобитой"),
        (DEFENDER, "king", "does_not_beat", "Your card does not beat", "не побить"),
        (DEFENDER, "play kc", "does_not_beat", "Your card does not beat", "не побить"),
        (DEFENDER, "всё", "must_answer", "You are defending", "бейте или берите"),
        (THROWER, "queen", "rank_not_on_table", "No card of that rank", "достоинства"),
        (seen_by(1, "9D KC", [("7S", None)]), "beat", "does_not_beat", "no card", "подходящей"),
        (seen_by(1, "9D KC", [("7S", None)]), "transfer", "rank_not_on_table", "no card", "нет"),
    ],
)
def test_when_nothing_fits_the_error_says_why(seen, text, reason, english, russian):
    with pytest.raises(IllegalMoveError) as caught:
        find_moves(seen, text)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.reason == reason
    assert english in describe(error)
    assert english in str(error)
    assert russian in describe(error, "ru")


@pytest.mark.parametrize("text", ["nine", "beat", "beat with a spade", "play 9s on the seven"])
def test_another_seats_move_needs_whole_cards(text):
    attackers_view = view(position(hands=["6C", "9S AS"], table=[("7S", None)], trump="H"), 0)
    with pytest.raises(NotationError):
        find_moves(attackers_view, text, seat=1)
    assert found(DEFENDER, "nine", seat=1) == "defend 9S on 7S"


@pytest.mark.parametrize(
    "text",
    [
        "Д К Т червей",
        "♠ 6 9 К ♥ 7 10 Т",
        "♠6 9 К ♥7 10 Т",
        "Д К Т♥",
        "♠ 6 9 ♥",
        "a spade",
        "в пики",
    ],
)
def test_the_exact_readers_refuse_what_has_two_readings(text):
    for read in (CardSet.parse, lambda text: parse_move(f"0 attack {text}")):
        with pytest.raises(NotationError, match="ambiguous"):
            read(text)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("9 к", "9C"),
        ("6 т 7 т", "6C 7C"),
        ("9 т, 7 п", "7S 9C"),
        ("Дк Тч", "QC AH"),
        ("♠ 6 ♥ 9", "6S 9H"),
        ("a of spade", "AS"),
        ("В пик и пиковая дама", "JS QS"),
    ],
)
def test_the_exact_readers_keep_what_has_one_reading(text, cards):
    assert codes(CardSet.parse(text)) == cards


@pytest.mark.parametrize("text", ["0 takes", "0 attack queen", "0 add 7d", "0 pass 👍", "0 всё"])
def test_the_stored_form_of_a_move_gains_no_word(text):
    with pytest.raises(NotationError):
        parse_move(text)


VERBS = {
    Attack: ["attacks", "подкидывает"],
    Defend: ["beats", "бьёт"],
    Transfer: ["transfers", "переводит"],
    ShowTrump: ["shows", "показывает"],
    SwapTrump: ["swaps", "меняет"],
    Take: ["takes", "берёт"],
    Pass: ["no more", "пасует"],
}


@given(strategies.states(finished=False, all_options=True), st.data())
def test_a_description_of_a_move_finds_it_and_only_moves_that_fit(state, data):
    seen = view(state, state.to_move)
    move = data.draw(st.sampled_from(seen.legal_moves))
    cards, words, tests = cards_of(move), [], []

    def say(text, test, optional=True):
        if not optional or data.draw(st.booleans()):
            words.append(text)
            tests.append(test)

    kinds = (Transfer, ShowTrump) if isinstance(move, Transfer) else type(move)
    say(data.draw(st.sampled_from(VERBS[type(move)])), lambda m: isinstance(m, kinds), bool(cards))
    if cards:
        card, marker = min(cards), "with" if words and isinstance(move, Defend) else "my"
        rank = describe(card.rank)
        if len(cards) > 1:
            plural = f"{len(cards)} {rank}{'es' if rank == 'six' else 's'}"
            say(plural, lambda m: [c.rank for c in cards_of(m)] == [card.rank] * len(cards), False)
        else:
            said = len(words)
            say(
                f"{marker} {rank}",
                lambda m: [c.rank for c in cards_of(m)] == [card.rank],
                bool(words) and not isinstance(move, ShowTrump),
            )
            suit = "trumps" if card.suit is seen.trump else describe(card.suit)
            suit = f"of {suit}" if len(words) > said else f"{marker} {suit}"
            say(suit, lambda m: [c.suit for c in cards_of(m)] == [card.suit])
    if isinstance(move, Defend):
        say(f"on the {describe(move.target)}", lambda m: m.target == move.target)
    moves = find_moves(seen, " ".join(words))
    assert move in moves
    assert all(test(each) for each in moves for test in tests)
