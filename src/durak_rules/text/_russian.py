"""The game in Russian.

A seat's name is always the subject of a verb in the present tense, so it needs neither a case
nor a gender.
"""

import re
from collections.abc import Iterable
from typing import assert_never

from .._game.view import View
from .._values.cards import Card, CardSet, Rank, Suit
from .._values.errors import DurakError, NotationError
from .._values.events import BoutEnded, BoutStarted, Drew, Event, GameEnded, Moved, WentOut
from .._values.moves import Attack, Defend, Move, Pass, ShowTrump, SwapTrump, Take, Transfer
from .._values.outcome import Ending, Outcome
from .._values.reasons import IllegalMoveError, Reason
from .._values.table import cards_in_pairs
from ._names import Names, listed
from ._russian_errors import MESSAGES, NOUNS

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
    "trump": "Козырь: {}",
    "table": "На столе: {}",
    "hand": "На руках: {}",
    "known": "известны: {}",
    "you": "{} (вы)",
}
# By "option=value", or by option where any number fits.
OPTIONS = {
    "transfer=True": "Переводной дурак",
    "transfer=False": "Подкидной дурак",
    "simple": "Простой дурак",
    "trump_show=True": "перевод показом козыря",
    "first_bout_limit": "предел карт в первом заходе — {}",
    "first_bout_transfer=False": "первый заход не переводят",
    "first_bout_until_discard=True": "первый заход длится до первого отбоя",
    "bout_limit": "предел карт в заходе — {}",
    "bout_limit=None": "заход без предела карт",
    "throwers=neighbors": "подкидывают только соседи",
    "throwers=attacker": "подкидывает только ходящий",
    "throwers=nobody": "никто не подкидывает",
    "throw_in_order=free": "подкидывают все сразу",
    "throw_in_order=attacker_first": "сначала подкидывает ходящий, потом все",
    "throw_in_after_take=False": "вдогонку не подкидывают",
    "multi_card=False": "по одной карте за ход",
    "allow_draw=False": "без ничьих",
    "next_lead=at_fool": "в новой партии ходят под дурака",
    "next_lead=lowest_trump": "каждую партию начинает младший козырь",
    "deck_size": "карт в колоде — {}",
    "hand_size": "карт на руках — {}",
    "stall_limit": "предел холостых заходов — {}",
    "stall_limit=None": "холостые заходы без предела",
    "teams=True": "команда на команду",
    "partner_stands_in=False": "вышедшего пропускают",
    "trump_swap=True": "младший козырь меняют на открытый",
    "show_lowest_trump=True": "младший козырь показывают",
    "redeal=True": "пересдача при пяти картах одной масти",
    "spades_by_spades=True": "пики пиками",
    "epaulettes=True": "погоны",
}
DUTIES = {
    "lead": ("{} ходит.", "Ваш ход."),
    "answer": ("{} отбивается.", "Ваш ход: отбивайтесь или берите."),
    "transfer": ("{} отбивается или переводит.", "Ваш ход: отбивайтесь, переводите или берите."),
    "throw": ("{} подкидывает или пасует.", "Ваш ход: подкиньте или пасуйте."),
    "show": ("{} показывает младший козырь: {}.", "Вы показываете младший козырь: {1}."),
}

_NOMINATIVE, _ACCUSATIVE, _INSTRUMENTAL, _PLURAL = range(4)


def _feminine(stem: str) -> tuple[str, ...]:
    return stem + "а", stem + "у", stem + "ой", stem + "и", stem + "и", stem + "ами"


# Three cases, then their plurals. The court cards and the ace decline as living beings: "бьёт
# туза".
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
    Rank.JACK: ("валет", "валета", "валетом", "валеты", "валетов", "валетами"),
    Rank.QUEEN: ("дама", "даму", "дамой", "дамы", "дам", "дамами"),
    Rank.KING: ("король", "короля", "королём", "короли", "королей", "королями"),
    Rank.ACE: ("туз", "туза", "тузом", "тузы", "тузов", "тузами"),
}
RANKS = {rank: forms[_NOMINATIVE] for rank, forms in _RANK_FORMS.items()}
SUITS = dict(zip(Suit, ("трефы", "бубны", "червы", "пики"), strict=True))
_OF_SUIT = dict(zip(Suit, ("треф", "бубен", "червей", "пик"), strict=True))
_FACES = str.maketrans("JQKA", "ВДКТ")


def faces(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards)).translate(_FACES)


def card(card: Card, case: int = _NOMINATIVE) -> str:
    return f"{_RANK_FORMS[card.rank][case]} {_OF_SUIT[card.suit]}"


def cards(cards: CardSet, case: int = _NOMINATIVE) -> str:
    ranks = {each.rank for each in cards}
    if len(cards) > len(ranks) == 1:
        suits = listed([_OF_SUIT[each.suit] for each in cards], "и")
        return f"{_RANK_FORMS[ranks.pop()][_PLURAL + case]} {suits}"
    nothing = "нет карт" if case == _NOMINATIVE else "без карт"
    return listed([card(each, case) for each in cards] or [nothing], "и")


def error(error: DurakError) -> str:
    if isinstance(error, IllegalMoveError):
        return REASONS[error.reason]
    details = getattr(error, "_details", {})
    if error._template in MESSAGES:
        message = MESSAGES[error._template].format(**{k: _detail(k, v) for k, v in details.items()})
    elif isinstance(error, NotationError):
        message = "не удалось это прочитать"
    else:
        message = "такой позиции или игры быть не может"
    return message[0].upper() + message[1:].removesuffix(".") + "."


def _detail(name: str, value: object) -> object:
    if isinstance(value, DurakError):
        cause = error(value)
        return cause[0].lower() + cause[1:] if cause[1].islower() else cause
    if name == "card":
        return faces([Card.parse(str(value))])
    if name == "place":
        return str(value).replace("line", "строка", 1) if str(value).startswith("line") else value
    return NOUNS.get(str(value), value) if name in ("what", "other", "verb") else value


def label(move: Move, view: View | None) -> str:
    match move:
        case Attack():
            return f"{'Подкинуть' if view and view.table else 'Ходить'} {faces(move.cards)}"
        case Defend():
            return f"Побить {faces([move.target])} картой {faces([move.card])}"
        case Transfer():
            return f"Перевести: {faces(move.cards)}"
        case ShowTrump():
            return f"Перевести, показав {faces([move.card])}"
        case SwapTrump():
            return f"Обменять {faces([move.card])}"
        case Take():
            return "Беру"
        case Pass():
            return "Бито" if view and view.table and not view.unbeaten else "Пас"
        case _:
            assert_never(move)


def _count(number: int) -> str:
    """A number of cards, in the accusative."""
    if number % 100 in range(11, 15) or number % 10 not in range(1, 5):
        return f"{number} карт"
    return f"{number} карту" if number % 10 == 1 else f"{number} карты"


def _does(names: Names, seat: int, verbs: str) -> str:
    """The seat as the subject of verbs that are written in the third person, between stars."""
    if seat != names.you:
        return f"{names(seat)} {verbs.replace('*', '')}"
    return "Вы " + re.sub(r"\*(\w+)т(ся)?\*", lambda v: v[1] + ("тесь" if v[2] else "те"), verbs)


def _action(move: Move, throw_in: bool) -> str:
    match move:
        case Attack() if throw_in:
            return f"*подкидывает* {cards(move.cards, _ACCUSATIVE)}"
        case Attack():
            return f"*ходит* {cards(move.cards, _INSTRUMENTAL)}"
        case Defend():
            return f"*бьёт* {card(move.target, _ACCUSATIVE)} {card(move.card, _INSTRUMENTAL)}"
        case Transfer():
            return f"*переводит* {cards(move.cards, _INSTRUMENTAL)}"
        case ShowTrump():
            return f"*показывает* {card(move.card, _ACCUSATIVE)} и *переводит*"
        case SwapTrump():
            return f"*меняет* {card(move.card, _ACCUSATIVE)} на открытый козырь"
        case Take():
            return "*берёт*"
        case Pass():
            return "*пасует*"
        case _:
            assert_never(move)


def event(event: Event, names: Names) -> str:
    match event:
        case Moved(move, throw_in):
            return _does(names, move.seat, f"{_action(move, throw_in)}.")
        case BoutEnded(table, taken_by):
            if taken_by is None:
                return "Бито: карты уходят в отбой."
            return _does(names, taken_by, f"*забирает* со стола {_count(cards_in_pairs(table))}.")
        case Drew(seat, number, drawn):
            what = _count(number) if drawn is None else cards(drawn, _ACCUSATIVE)
            return _does(names, seat, f"*добирает* {what}.")
        case WentOut(seat):
            return _does(names, seat, "*выходит* из игры.")
        case BoutStarted(bout, attacker, defender):
            attacks = "ходите вы" if attacker == names.you else f"ходит {names(attacker)}"
            defends = "отбиваетесь вы" if defender == names.you else f"отбивается {names(defender)}"
            return f"Заход {bout}: {attacks}, {defends}."
        case GameEnded(outcome):
            return _outcome(outcome, names)
        case _:
            assert_never(event)


def _outcome(outcome: Outcome, names: Names) -> str:
    sentence = {
        Ending.PLAYED_OUT: "*остаётся* в дураках.",
        Ending.DRAW: "Ничья.",
        Ending.STALLED: "Игра зашла в тупик: дурака нет.",
        Ending.RESIGNED: "*сдаётся* и *остаётся* в дураках.",
    }[outcome.ending]
    if outcome.fool is None:
        return sentence
    sentences = [_does(names, outcome.fool, sentence)]
    if len(outcome.losers) > 1:
        verb = "проигрываете" if names.you in outcome.losers else "проигрывают"
        sentences.append(f"{listed(names.all_of(outcome.losers, 'Вы'), 'и')} {verb} вместе.")
    if outcome.epaulettes:
        sentences.append(f"Погоны: {cards(outcome.epaulettes)}.")
    return " ".join(sentences)
