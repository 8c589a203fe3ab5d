"""The game in Russian.

A seat's name is always the subject of a verb in the present tense, so it needs neither a case
nor a gender.
"""

from collections.abc import Callable, Iterable
from typing import assert_never

from .._values.cards import Card, Rank, Suit
from .._values.events import BoutEnded, BoutStarted, Drew, Event, GameEnded, Moved, WentOut
from .._values.moves import Attack, Defend, Move, Pass, ShowTrump, SwapTrump, Take, Transfer
from .._values.outcome import Ending, Outcome
from .._values.reasons import Reason
from .._values.table import cards_in_pairs

SEAT = "Игрок {}"
REASONS = {
    Reason.GAME_OVER: "Игра окончена.",
    Reason.NO_SUCH_SEAT: "За этим столом нет такого места.",
    Reason.NOT_YOUR_SEAT: "Нельзя ходить за другого игрока.",
    Reason.SEAT_IS_OUT: "Вы уже вышли из игры.",
    Reason.NOT_YOUR_TURN: "Сейчас не ваш ход.",
    Reason.MUST_LEAD: "Ваш ход: нужно положить карту.",
    Reason.MUST_ANSWER: "Вы отбиваетесь: ответьте на ход или возьмите карты.",
    Reason.ALREADY_TAKING: "Вы уже сказали «беру».",
    Reason.ALREADY_PASSED: "Вы уже спасовали.",
    Reason.NOT_A_THROWER: "По правилам этого стола вам нельзя подкидывать этому игроку.",
    Reason.NOT_THE_DEFENDER: "Это может сделать только тот, кто отбивается.",
    Reason.NO_CARDS: "Нужно положить хотя бы одну карту.",
    Reason.CARD_NOT_HELD: "У вас нет такой карты.",
    Reason.MIXED_RANKS: "Вместе можно класть только карты одного достоинства.",
    Reason.ONE_CARD_ONLY: "За этим столом карты кладут по одной.",
    Reason.RANK_NOT_ON_TABLE: "На столе нет карты такого достоинства.",
    Reason.BOUT_LIMIT_REACHED: "В этом заходе нельзя положить столько карт.",
    Reason.DEFENDER_HAND_TOO_SHORT: "У отбивающегося не хватит карт, чтобы ответить.",
    Reason.TARGET_NOT_OPEN: "На столе нет такой непобитой карты.",
    Reason.DOES_NOT_BEAT: "Ваша карта не бьёт эту.",
    Reason.TRANSFERS_OFF: "За этим столом играют без перевода.",
    Reason.NO_FIRST_BOUT_TRANSFER: "За этим столом первый заход не переводят.",
    Reason.ALREADY_BEATEN: "Нельзя переводить, если вы уже начали отбиваться.",
    Reason.NO_NEXT_SEAT: "Переводить не на кого.",
    Reason.NEXT_HAND_TOO_SHORT: "У следующего игрока слишком мало карт для перевода.",
    Reason.TRUMP_SHOW_OFF: "За этим столом нельзя переводить показом козыря.",
    Reason.TRUMP_ALREADY_SHOWN: "В этом заходе козырь уже показывали.",
    Reason.NOT_A_TRUMP: "Показать можно только козырь.",
    Reason.PARTNER_DEFENDS: "Напарнику не подкидывают.",
    Reason.THROW_INS_OFF: "За этим столом не подкидывают.",
    Reason.ATTACKER_GOES_FIRST: "Первым подкидывает тот, кто ходил.",
    Reason.ONLY_SPADES_BEAT_SPADES: "За этим столом пики бьют только пиками.",
    Reason.TRUMP_SWAP_OFF: "За этим столом открытый козырь не меняют.",
    Reason.NOT_THE_LOWEST_TRUMP: "Обменять можно только самый младший козырь колоды.",
    Reason.SWAP_CLOSED: "Открытый козырь уже нельзя обменять.",
}
CAPTIONS = {
    "attacks": "ходит",
    "defends": "отбивается",
    "takes": "берёт",
    "passed": "пас",
    "out": "вне игры",
    "fool": "дурак",
    "teams": "АБ",
    "bout": "Заход {}",
    "stock": "Колода: {}",
    "discard": "Отбой: {}",
}

_NOMINATIVE, _ACCUSATIVE, _INSTRUMENTAL = range(3)


def _feminine(stem: str) -> tuple[str, str, str]:
    return stem + "а", stem + "у", stem + "ой"


# The court cards and the ace decline as living beings: "бьёт туза".
_RANK_FORMS = {
    Rank.TWO: _feminine("двойк"),
    Rank.THREE: _feminine("тройк"),
    Rank.FOUR: _feminine("четвёрк"),
    Rank.FIVE: _feminine("пятёрк"),
    Rank.SIX: _feminine("шестёрк"),
    Rank.SEVEN: _feminine("семёрк"),
    Rank.EIGHT: _feminine("восьмёрк"),
    Rank.NINE: _feminine("девятк"),
    Rank.TEN: _feminine("десятк"),
    Rank.JACK: ("валет", "валета", "валетом"),
    Rank.QUEEN: _feminine("дам"),
    Rank.KING: ("король", "короля", "королём"),
    Rank.ACE: ("туз", "туза", "тузом"),
}
RANKS = {rank: forms[_NOMINATIVE] for rank, forms in _RANK_FORMS.items()}
SUITS = dict(zip(Suit, ("трефы", "бубны", "червы", "пики"), strict=True))
_OF_SUIT = dict(zip(Suit, ("треф", "бубен", "червей", "пик"), strict=True))


def card(card: Card, case: int = _NOMINATIVE) -> str:
    return f"{_RANK_FORMS[card.rank][case]} {_OF_SUIT[card.suit]}"


def cards(cards: Iterable[Card], case: int = _NOMINATIVE) -> str:
    nothing = "нет карт" if case == _NOMINATIVE else "без карт"
    return _listed([card(each, case) for each in cards] or [nothing])


def _listed(items: Iterable[str]) -> str:
    *first, last = items
    return f"{', '.join(first)} и {last}" if first else last


def _count(number: int) -> str:
    """A number of cards, in the accusative."""
    if number % 100 in range(11, 15) or number % 10 not in range(1, 5):
        return f"{number} карт"
    return f"{number} карту" if number % 10 == 1 else f"{number} карты"


def label(move: Move) -> str:
    match move:
        case Attack():
            return f"Положить {move.cards}"
        case Defend():
            return f"Крыть: {move.card} на {move.target}"
        case Transfer():
            return f"Перевести: {move.cards}"
        case ShowTrump():
            return f"Показать {move.card}"
        case SwapTrump():
            return f"Обменять {move.card}"
        case Take():
            return "Беру"
        case Pass():
            return "Пас"
        case _:
            assert_never(move)


def _action(move: Move, throw_in: bool) -> str:
    match move:
        case Attack() if throw_in:
            return f"подкидывает {cards(move.cards, _ACCUSATIVE)}"
        case Attack():
            return f"ходит {cards(move.cards, _INSTRUMENTAL)}"
        case Defend():
            return f"бьёт {card(move.target, _ACCUSATIVE)} {card(move.card, _INSTRUMENTAL)}"
        case Transfer():
            return f"переводит {cards(move.cards, _INSTRUMENTAL)}"
        case ShowTrump():
            return f"показывает {card(move.card, _ACCUSATIVE)} и переводит"
        case SwapTrump():
            return f"меняет {card(move.card, _ACCUSATIVE)} на открытый козырь"
        case Take():
            return "берёт"
        case Pass():
            return "пасует"
        case _:
            assert_never(move)


def event(event: Event, name: Callable[[int], str]) -> str:
    match event:
        case Moved(move, throw_in):
            return f"{name(move.seat)} {_action(move, throw_in)}."
        case BoutEnded(table, taken_by):
            if taken_by is None:
                return "Бито: карты уходят в отбой."
            return f"{name(taken_by)} забирает со стола {_count(cards_in_pairs(table))}."
        case Drew(seat, number, drawn):
            what = _count(number) if drawn is None else cards(drawn, _ACCUSATIVE)
            return f"{name(seat)} берёт из колоды {what}."
        case WentOut(seat):
            return f"{name(seat)} выходит из игры."
        case BoutStarted(bout, attacker, defender):
            return f"Заход {bout}: ходит {name(attacker)}, отбивается {name(defender)}."
        case GameEnded(outcome):
            return _outcome(outcome, name)
        case _:
            assert_never(event)


def _outcome(outcome: Outcome, name: Callable[[int], str]) -> str:
    sentence = {
        Ending.PLAYED_OUT: "{} остаётся в дураках.",
        Ending.DRAW: "Ничья.",
        Ending.STALLED: "Игра зашла в тупик: дурака нет.",
        Ending.RESIGNED: "{} сдаётся и остаётся в дураках.",
    }[outcome.ending]
    if outcome.fool is None:
        return sentence
    sentences = [sentence.format(name(outcome.fool))]
    if len(outcome.losers) > 1:
        sentences.append(f"{_listed(map(name, outcome.losers))} проигрывают вместе.")
    if outcome.epaulettes:
        sentences.append(f"Погоны: {cards(outcome.epaulettes)}.")
    return " ".join(sentences)
