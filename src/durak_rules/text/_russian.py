"""The game in Russian.

A player's name is always the subject of a verb in the present tense. That way we never have to
decline a name or know the player's gender.
"""

import re
from collections.abc import Iterable
from typing import assert_never

from .._base.details import CardCode, CardKind, Choices, Place, Quoted, Term, Verb
from .._base.errors import DurakError, NotationError
from .._game.sampling import pass_ends_the_bout
from .._game.view import View
from .._values.cards import Card, CardSet, Rank, Suit
from .._values.events import (
    BoutEnded,
    BoutStarted,
    Drew,
    Event,
    GameEnded,
    Moved,
    Returned,
    WentOut,
)
from .._values.moves import (
    Attack,
    Challenge,
    Defend,
    Leave,
    Move,
    Pass,
    ShowTrump,
    SwapTrump,
    Take,
    Transfer,
)
from .._values.outcome import Ending, Outcome
from .._values.reasons import IllegalMoveError, Reason
from .._values.table import cards_in_pairs
from ._names import Names, listed
from ._plurals import fill
from ._russian_errors import CARD_KINDS, MESSAGES, NOTHING_DUE, TERMS, VERBS

SEAT = "Игрок {}"
REASONS = {
    Reason.GAME_OVER: "Партия окончена.",
    Reason.NO_SUCH_SEAT: "За этим столом нет такого места.",
    Reason.NOT_YOUR_SEAT: "Нельзя ходить за другого игрока.",
    Reason.SEAT_IS_OUT: "Вы уже вышли из игры.",
    Reason.NOT_YOUR_TURN: "Сейчас не ваш ход.",
    Reason.MUST_LEAD: "Ваш ход: нужно положить карту.",
    Reason.MUST_ANSWER: "Вы отбиваетесь: бейте или берите.",
    Reason.ALREADY_TAKING: "Вы уже сказали «беру».",
    Reason.ALREADY_PASSED: "Вы уже отказались подкидывать.",
    Reason.NOT_A_THROWER: "По правилам стола вы этому игроку не подкидываете.",
    Reason.NOT_THE_DEFENDER: "Это может сделать только тот, кто отбивается.",
    Reason.NO_CARDS: "Нужно положить хотя бы одну карту.",
    Reason.CARD_NOT_HELD: "У вас нет такой карты.",
    Reason.MIXED_RANKS: "Вместе можно класть только карты одного достоинства.",
    Reason.ONE_CARD_ONLY: "За этим столом карты кладут по одной.",
    Reason.RANK_NOT_ON_TABLE: "На столе нет карты такого достоинства.",
    Reason.BOUT_LIMIT_REACHED: "В этом заходе столько карт класть нельзя.",
    Reason.DEFENDER_HAND_TOO_SHORT: "У отбивающегося не хватит карт, чтобы отбиться.",
    Reason.TARGET_NOT_OPEN: "На столе нет такой непобитой карты.",
    Reason.DOES_NOT_BEAT: "Этой картой не побить.",
    Reason.TRANSFERS_OFF: "За этим столом играют без перевода.",
    Reason.NO_FIRST_BOUT_TRANSFER: "За этим столом в первом заходе не переводят.",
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
    Reason.LEAVING_OFF: "За этим столом нельзя уйти посреди партии.",
    Reason.SEAT_HAS_LEFT: "Вы уже ушли из-за стола.",
    Reason.HOUSE_RULE: "По правилам этого стола так ходить нельзя.",
    Reason.ATTACK_HAS_MIXED_RANKS: "Карты разного достоинства перевести нельзя.",
    Reason.CHEATING_OFF: "За этим столом играют без шулеров.",
    Reason.NO_OPPONENT_TO_BLAME: "Ловить некого: шулерских карт соперников на столе нет.",
    Reason.TOO_LATE: "Поздно: положение на столе уже изменилось.",
    Reason.ALREADY_PLAYED: "Этот ход уже сделан.",
}
REASONS_ABOUT_ANOTHER = {
    Reason.SEAT_IS_OUT: "{} уже вне игры.",
    Reason.NOT_YOUR_TURN: "{} не может ходить: сейчас очередь другого игрока.",
    Reason.MUST_LEAD: "Сейчас ходит {}: нужно положить карту.",
    Reason.MUST_ANSWER: "{} отбивается: нужно бить или брать.",
    Reason.ALREADY_TAKING: "{} уже берёт.",
    Reason.ALREADY_PASSED: "{} уже пасует.",
    Reason.NOT_A_THROWER: "По правилам стола {} этому игроку не подкидывает.",
    Reason.CARD_NOT_HELD: "{} не может сыграть этой картой: её нет на руках.",
    Reason.ALREADY_BEATEN: "{} уже отбивается и не может перевести.",
    Reason.SEAT_HAS_LEFT: "{} больше не играет.",
}
CANNOT = "{} не может так ходить."
CAPTIONS = {
    "attacks": "ходит",
    "defends": "отбивается",
    "takes": "берёт",
    "passed": "пас",
    "out": "вне игры",
    "left": "не играет",
    "fool": "дурак",
    "teams": "АБ",
    "bout": "Заход {}",
    "stock": "Колода: {}",
    "discard": "В отбое: {}",
    "trump": "Козырь: {}",
    "table": "На столе: {}",
    "hand": "На руках: {}",
    "hand_size": "{:карта/карты/карт}",
    "known": "известно: {}",
    "you": "{} (вы)",
}
# The keys, and the limits on the phrases, are explained in the English module.
OPTIONS = {
    "transfer=True": "Переводной дурак",
    "transfer=False": "Подкидной дурак",
    "simple": "Простой дурак",
    "trump_show=True": "перевод показом козыря",
    "first_bout_limit": "первый отбой — {:карта/карты/карт}",
    "first_bout_transfer=False": "в первом заходе не переводят",
    "first_bout_until_discard=True": "правила первого захода действуют, пока в отбое пусто",
    "bout_limit": "за заход кладут не больше {:карты/карт/карт}",
    "bout_limit=None": "подкидывают, пока у отбивающегося есть карты",
    "throwers=neighbors": "подкидывают только соседи отбивающегося",
    "throwers=attacker": "подкидывает только тот, кто ходил",
    "throwers=nobody": "никто не подкидывает",
    "throw_in_order=free": "подкидывают без очереди",
    "throw_in_order=attacker_first": "сначала подкидывает тот, кто ходил, потом все",
    "throw_in_after_take=False": "вдогонку не подкидывают",
    "multi_card=False": "карты кладут по одной",
    "allow_draw=False": "играют без ничьих",
    "next_lead=at_fool": "в новой партии ходят под дурака",
    "next_lead=lowest_trump": "каждую партию начинает тот, у кого младший козырь",
    "deck_size": "колода из {:карты/карт/карт}",
    "hand_size": "сдают по {:карте/карты/карт}",
    "stall_limit": "партию прерывают после {:захода/заходов/заходов} без сброса и добора карт",
    "stall_limit=None": "затянувшуюся партию не прерывают",
    "teams=True": "играют команда на команду",
    "partner_stands_in=False": "напарник не играет за вышедшего",
    "trump_swap=True": "младший козырь можно обменять на открытый",
    "show_lowest_trump=True": "кто ходит первым, показывает младший козырь",
    "redeal=True": "пересдача при пяти картах одной масти",
    "spades_by_spades=True": "пики бьют только пиками",
    "epaulettes=True": "играют с погонами",
    "allow_leaving=True": "можно уйти, а остальные доиграют",
    "allow_cheating=True": "играют с шулерами",
    "trump_show=False": "при переводе карту кладут на стол",
    "first_bout_limit=None": "в первом заходе карт столько же, сколько в остальных",
    "first_bout_transfer=True": "переводить можно с первого захода",
    "first_bout_until_discard=False": "правила первого захода действуют только в нём",
    "throwers=all": "подкидывают все",
    "throw_in_order=in_turn": "подкидывают по очереди",
    "throw_in_after_take=True": "можно подкидывать вдогонку",
    "multi_card=True": "можно класть несколько карт сразу",
    "allow_draw=True": "возможна ничья",
    "next_lead=after_fool": "в новой партии ходят из-под дурака",
    "teams=False": "каждый играет за себя",
    "partner_stands_in=True": "напарник играет за вышедшего",
    "trump_swap=False": "открытый козырь не меняют",
    "show_lowest_trump=False": "младший козырь не показывают",
    "redeal=False": "играют без пересдачи",
    "spades_by_spades=False": "пики бьют и козырем",
    "epaulettes=False": "играют без погон",
    "allow_leaving=False": "если кто-то сдаётся, партия заканчивается",
    "allow_cheating=False": "играют без шулеров",
}
DUTIES = {
    "lead": ("{} ходит.", "Ваш ход."),
    "move": ("{} ходит.", "Ваш ход."),
    "take": ("{} может только взять.", "Ваш ход: берите."),
    "beat take": ("{} отбивается.", "Ваш ход: бейте или берите."),
    "transfer take": ("{} переводит или берёт.", "Ваш ход: переводите или берите."),
    "beat transfer take": (
        "{} отбивается или переводит.",
        "Ваш ход: бейте, переводите или берите.",
    ),
    "pass": ("{} может только сказать «пас».", "Скажите «пас»."),
    "close": ("{} может только сказать «бито».", "Скажите «бито»."),
    "throw pass": ("{} подкидывает или говорит «пас».", "Подкиньте или скажите «пас»."),
    "throw close": ("{} подкидывает или говорит «бито».", "Подкиньте или скажите «бито»."),
    "may throw": ("{} может подкинуть.", "Вы можете подкинуть."),
    "show": ("{} показывает младший козырь: {}.", "Вы показываете младший козырь: {1}."),
}

_NOMINATIVE, _ACCUSATIVE, _INSTRUMENTAL = range(3)


def _feminine(stem: str) -> tuple[str, ...]:
    return stem + "а", stem + "у", stem + "ой"


# The court cards and the ace decline as animate nouns: "бьёт туза", not "бьёт туз".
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
    Rank.QUEEN: ("дама", "даму", "дамой"),
    Rank.KING: ("король", "короля", "королём"),
    Rank.ACE: ("туз", "туза", "тузом"),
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
    nothing = "нет карт" if case == _NOMINATIVE else "без карт"
    return listed([card(each, case) for each in cards] or [nothing], "и")


def error(error: DurakError) -> str:
    if isinstance(error, IllegalMoveError):
        return REASONS[error.reason]
    details = getattr(error, "_details", {})
    if error._template in MESSAGES:
        templates = NOTHING_DUE if details.get("due") == 0 else MESSAGES
        message = fill(templates[error._template], **{k: _detail(v) for k, v in details.items()})
    elif isinstance(error, NotationError):
        message = "не удалось это прочитать"
    else:
        message = "такой позиции или игры быть не может"
    return message[0].upper() + message[1:].removesuffix(".") + "."


def _detail(value: object) -> object:
    match value:
        case DurakError():
            cause = error(value)
            return cause[0].lower() + cause[1:]
        case Term():
            return TERMS[value]
        case Verb():
            return VERBS[value]
        case CardKind():
            return CARD_KINDS[value]
        case CardCode():
            return faces([Card.parse(value)])
        case Place():
            return re.sub("^line", "строка", value)
        case Quoted():
            return _requoted(value)
        case Choices():
            return ", ".join(map(_requoted, value.split(", ")))
        case _:
            return value


def _requoted(quoted: str) -> str:
    """A string as `quote` shows it, in Russian quotation marks. A cut one has no closing quote."""
    text = re.sub(r"\\([\\'])", r"\1", quoted[1:].removesuffix(quoted[0]))
    return f"«{text}»"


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
            return "Бито" if view and pass_ends_the_bout(view, move.seat) else "Пас"
        case Leave():
            return "Уйти"
        case Challenge():
            return "Шулер!"
        case _:
            assert_never(move)


def _count(number: int) -> str:
    """A number of cards, in the accusative."""
    return fill("{:карту/карты/карт}", number)


def _does(names: Names, seat: int, verbs: str) -> str:
    """A sentence about a player. Write its verbs in the third person, between asterisks."""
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
        case Leave():
            return "*уходит* из-за стола"
        case Challenge():
            return "*ловит* шулера"
        case _:
            assert_never(move)


def event(event: Event, names: Names) -> str:
    match event:
        case Moved(move, throw_in):
            return _does(names, move.seat, f"{_action(move, throw_in)}.")
        case Returned(seat, returned, caught):
            blame = "*попадается* на шулерстве и " if caught else ""
            return _does(names, seat, f"{blame}*забирает* обратно {cards(returned, _ACCUSATIVE)}.")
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
        Ending.STALLED: "Партия зашла в тупик: никто не остаётся в дураках.",
        Ending.RESIGNED: "*сдаётся* и *остаётся* в дураках.",
    }[outcome.ending]
    if outcome.fool is None:
        sentences = [sentence]
    elif outcome.left or len(outcome.losers) == 1:
        sentences = [_does(names, outcome.fool, sentence)]
    else:
        resigned = outcome.ending is Ending.RESIGNED
        sentences = [_does(names, outcome.fool, "*сдаётся*.")] if resigned else []
        verb = "остаётесь" if names.you in outcome.losers else "остаются"
        sentences.append(f"В дураках {verb} {listed(names.all_of(outcome.losers, 'вы'), 'и')}.")
    if outcome.left:
        sentences.append(f"Поражение за уход: {listed(names.all_of(outcome.left, 'вы'), 'и')}.")
    if outcome.epaulettes:
        sentences.append(f"Погоны: {cards(outcome.epaulettes)}.")
    return " ".join(sentences)
