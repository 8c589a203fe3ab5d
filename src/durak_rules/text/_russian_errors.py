"""The errors that a player can cause, in Russian. The keys are their English templates."""

MESSAGES = {
    "{what} must be at least {low}, not {got}": "{what}: нужно не меньше {low}, а указано {got}",
    "{what} must be from {low} to {high}, not {got}": (
        "{what}: нужно от {low} до {high}, а указано {got}"
    ),
    "{what} must be one of {choices}, not {got}": "{what}: варианта {got} нет, есть {choices}",
    "{what} must be a multiple of {step}, not {got}": (
        "{what}: нужно число, кратное {step}, а указано {got}"
    ),
    "{what} needs {other}, which is off": "нельзя задать «{what}» без правила «{other}»",
    "too many items in {what}: the limit is {limit}": "{what}: их должно быть не больше {limit}",
    "{what} is too long: {size} characters, and the limit is {limit}": (
        "{what}: {size:знак/знака/знаков}, а можно не больше {limit}"
    ),
    "{players} players with a hand_size of {size} need {dealt} cards, but the deck has {deck}": (
        "на {players} игроков нужно {dealt:карту/карты/карт}, а в колоде {deck}"
    ),
    "teams need 4, 6 or 8 players, not {players}": (
        "командами играют вчетвером, вшестером или ввосьмером, а за столом"
        " {players:игрок/игрока/игроков}"
    ),
    "the game is not over yet": "партия ещё не окончена",
    "the old seat {seat} is named twice in seats": "прежнее место {seat} названо дважды",
    "lang must be 'en' or 'ru', not {text}": ("языка {text} нет: есть только английский и русский"),
    "expected one card, such as 7S or 10H, but got {text}": (
        "нужна одна карта, например 7п или 10ч, а не {text}"
    ),
    "{text} is not a suit: write C, D, H or S": (
        "{text} — не масть: напишите трефы, бубны, червы или пики"
    ),
    "{text} is not a card: write a rank and a suit, as in 7S or 10H": (
        "{text} — не карта: напишите достоинство и масть, например 7п или 10ч"
    ),
    "{text} is ambiguous: a Latin T is the ten, a Cyrillic one the ace. Write 10 or A": (
        "{text} можно понять двояко: латинская Т — десятка, а русская — туз. Напишите «10» или"
        " «туз»"
    ),
    "{card} is named twice": "карта {card} названа дважды",
    "{card} is not in a deck of {deck} cards": (
        "в колоде из {deck:карты/карт/карт} нет карты {card}"
    ),
    "{card} appears twice: in {one} and in {other}": "карта {card} встречается дважды",
    "{text} is not a move: expected attack, defend, transfer, show, take or pass": (
        "{text} — не ход: напишите «хожу», «бью», «перевожу», «беру», «бито» или «пас»"
    ),
    "{text} is not a move, or was not understood as one: write, for example, 'play 7S',"
    " 'beat 7S with 9S', 'take' or 'pass'": (
        "{text} — не ход, или его не удалось понять: напишите, например, «хожу 7п»,"
        " «бью 7п картой 9п», «беру» или «пас»"
    ),
    "{text} does not say whose move it is: start with the seat": (
        "непонятно, чей это ход — {text}: начните с номера места"
    ),
    "nothing may follow '{verb}', but {text} does": (
        "после «{verb}» ничего писать не нужно: уберите {text}"
    ),
    "'{verb}' needs a card, as in '{verb} 7S'": (
        "после «{verb}» нужна карта, например «{verb} 7п»"
    ),
    "'{verb}' needs exactly one card, as in '{verb} 7S'": (
        "после «{verb}» нужна ровно одна карта, например «{verb} 7п»"
    ),
    "'defend' needs your card, 'on' and its target, as in 'defend 9S on 7S'": (
        "непонятно, что чем бить: напишите, например, «бью 7п картой 9п»"
    ),
    "you hold no {card_name}": "у вас нет {card_name}",
    "you do not hold that card": "у вас нет такой карты",
    "you do not hold that many": "у вас нет столько таких карт",
    "you hold no card that can be played in that way": "у вас нет подходящей карты",
    "{text} is ambiguous: write each card as one word, as in 7S or 10H": (
        "{text} можно понять двояко: пишите каждую карту слитно, например 7п или 10ч"
    ),
    "a spectator cannot move": "зритель не может ходить",
    "seat {seat} cannot move for another seat ({other})": (
        "нельзя ходить за другого игрока: ваше место — {seat}, а указано {other}"
    ),
    "leaving is a move only under the option allow_leaving": (
        "за этим столом нельзя уйти посреди партии"
    ),
    "a swap is a move only under the option trump_swap": (
        "за этим столом открытый козырь не меняют"
    ),
    "a challenge is a move only under the option allow_cheating": (
        "за этим столом играют без шулеров"
    ),
    "the hand must have {due} cards, not {got}": "нужно назвать {due:карту/карты/карт}, а не {got}",
    "seat {seat} must hold {card}, but does not": (
        "у игрока {seat} должна быть карта {card}, но её нет"
    ),
    "{card} cannot be the lowest trump in the hands": (
        "{card} не может быть младшим козырем на руках"
    ),
    "this seat draws {due} cards here, not {got}": (
        "сейчас нужно добрать {due:карту/карты/карт}, а не {got}"
    ),
    "the turned-up card, {card}, is among those drawn": (
        "среди добранных карт должен быть открытый козырь — {card}"
    ),
    "{card} cannot be drawn: it is not in the stock": (
        "карту {card} добрать нельзя: её нет в колоде"
    ),
    "the lowest trump must be among the cards drawn": (
        "среди добранных карт должен быть младший козырь"
    ),
    "the record has no result, so it may have been cut short. If it is complete, add the line"
    " 'result: {result}'": (
        "в записи нет результата: возможно, она обрезана. Если запись полная, добавьте строку"
        " «result: {result}»"
    ),
    "{place}: {cause}": "{place}: {cause}",
}

# These replace the messages above when `due` is 0.
NOTHING_DUE = {
    "the hand must have {due} cards, not {got}": "у зрителя не бывает карт",
    "this seat draws {due} cards here, not {got}": "сейчас добирать не нужно",
}

TERMS = {
    "a huge number": "огромное число",
    "the number of players": "число игроков",
    "seat": "место",
    "you": "ваше место",
    "a seat that passed": "место спасовавшего",
    "a seat that left": "место ушедшего",
    "passed": "спасовавшие",
    "left": "ушедшие",
    "finished": "вышедшие",
    "losers": "проигравшие",
    "known": "известные карты",
    "stock": "карты в колоде",
    "deck": "карты в колоде",
    "tags": "пометки",
    "ending": "исход партии",
    "a rank": "достоинство карты",
    "a suit": "масть",
    "count": "число карт",
    "action": "номер хода",
    "an old seat": "прежнее место",
    "seats": "места",
    "leader": "место того, кто ходит",
    "attacker": "место того, кто ходит",
    "defender": "место отбивающегося",
    "hand": "карты на руках",
    "a hand": "карты на руках",
    "hands": "руки игроков",
    "table": "карты на столе",
    "bout": "номер захода",
    "fool": "место дурака",
    "a loser": "место проигравшего",
    "a finished seat": "место вышедшего",
    "drawn": "добранные карты",
    "moves": "ходы",
    "the number": "число",
    "the record": "запись партии",
    "a card's text": "название карты",
    "a suit's text": "название масти",
    "the text of cards": "список карт",
    "a move's text": "текст хода",
    "first_bout_limit": "число карт в первом заходе",
    "bout_limit": "число карт в заходе",
    "stall_limit": "число заходов без сброса и добора",
    "deck_size": "число карт в колоде",
    "hand_size": "число карт на руках",
    "throwers": "кто подкидывает",
    "throw_in_order": "порядок подкидывания",
    "next_lead": "первый ход в новой партии",
    "transfer": "перевод",
    "trump_show": "перевод показом козыря",
    "teams": "команда на команду",
    "partner_stands_in=False": "напарник не играет за вышедшего",
    "lead_trump": "показанный козырь",
    "show_lowest_trump": "младший козырь показывают",
}
VERBS = {
    "attack": "хожу",
    "transfer": "перевожу",
    "show": "показываю",
    "swap": "меняю",
    "take": "беру",
    "pass": "пас",
    "leave": "ухожу",
    "challenge": "шулер",
}
# These follow «нет», so they are in the genitive.
CARD_KINDS = {
    "two": "двойки",
    "three": "тройки",
    "four": "четвёрки",
    "five": "пятёрки",
    "six": "шестёрки",
    "seven": "семёрки",
    "eight": "восьмёрки",
    "nine": "девятки",
    "ten": "десятки",
    "jack": "валета",
    "queen": "дамы",
    "king": "короля",
    "ace": "туза",
    "club": "треф",
    "diamond": "бубен",
    "heart": "червей",
    "spade": "пик",
    "trump": "козырей",
}
