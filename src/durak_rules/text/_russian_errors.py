"""The errors that a player can cause, in Russian. The keys are the templates given to `worded`."""

MESSAGES = {
    "{what} must be at least {low}, not {got}": "{what}: нужно не меньше {low}, а не {got}",
    "{what} must be from {low} to {high}, not {got}": (
        "{what}: нужно от {low} до {high}, а не {got}"
    ),
    "{what} must be one of {choices}, not {got}": "{what}: выберите из {choices}, а не {got}",
    "{what} must be a multiple of {step}, not {got}": (
        "{what}: нужно число, кратное {step}, а не {got}"
    ),
    "{what} needs {other}, which is off": "{what}: для этого нужно правило «{other}»",
    "too many items in {what}: the limit is {limit}": "{what}: слишком много, предел — {limit}",
    "{what} is too long: {size} characters, and the limit is {limit}": (
        "{what}: слишком длинно, знаков — {size}, а предел — {limit}"
    ),
    "{players} players with a hand_size of {size} need {dealt} cards, but the deck has {deck}": (
        "не хватает карт: игроков — {players}, каждому по {size}, нужно {dealt}, а в колоде {deck}"
    ),
    "teams need 4, 6 or 8 players, not {players}": (
        "командами играют вчетвером, вшестером или ввосьмером, а игроков — {players}"
    ),
    "the game is not over yet": "партия ещё не окончена",
    "the old seat {seat} is named twice in seats": "прежнее место {seat} названо дважды",
    "lang must be 'en' or 'ru', not {text}": (
        "есть только английский и русский языки, а не {text}"
    ),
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
        "карты {card} в этой колоде нет: карт в ней — {deck}"
    ),
    "{card} appears twice: in {one} and in {other}": "карта {card} встречается дважды",
    "{text} is not a move: expected attack, defend, transfer, show, take or pass": (
        "{text} — не ход: напишите «хожу», «бью», «перевожу», «беру» или «пас»"
    ),
    "{text} does not say whose move it is: start with the seat": (
        "в {text} не сказано, чей это ход: начните с номера места"
    ),
    "nothing may follow '{verb}', but {text} does": (
        "после «{verb}» ничего не пишут, а здесь стоит {text}"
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
    "a spectator cannot move": "зритель не может ходить",
    "seat {seat} cannot move for another seat ({other})": (
        "нельзя ходить за другого игрока: ваше место — {seat}, а не {other}"
    ),
    "a swap is a move only under the option trump_swap": (
        "за этим столом открытый козырь не меняют"
    ),
    "the hand must have {due} cards, not {got}": "карт на руках должно быть {due}, а не {got}",
    "seat {seat} must hold {card}, but does not": (
        "карта {card} должна быть у игрока {seat}, а её там нет"
    ),
    "{card} cannot be the lowest trump in the hands": (
        "карта {card} не может быть младшим козырем на руках"
    ),
    "this seat draws {due} cards here, not {got}": "добрать нужно карт: {due}, а не {got}",
    "the turned-up card, {card}, is among those drawn": (
        "среди добранных должен быть открытый козырь, {card}"
    ),
    "{card} cannot be drawn: it is not in the stock": "карты {card} не может быть в колоде",
    "the lowest trump must be among the cards drawn": (
        "среди добранных должен быть младший козырь"
    ),
    "{place}: {cause}": "{place}: {cause}",
}

# What the templates are about.
NOUNS = {
    "the number of players": "число игроков",
    "seat": "место",
    "a seat": "место",
    "an old seat": "прежнее место",
    "seats": "места",
    "leader": "место того, кто ходит",
    "attacker": "место того, кто ходит",
    "defender": "место отбивающегося",
    "hand": "карты на руках",
    "drawn": "добранные карты",
    "moves": "ходы",
    "the number": "число",
    "the record": "запись партии",
    "a card's text": "название карты",
    "a suit's text": "название масти",
    "the text of cards": "список карт",
    "a move's text": "текст хода",
    "first_bout_limit": "предел карт в первом заходе",
    "bout_limit": "предел карт в заходе",
    "stall_limit": "предел холостых заходов",
    "deck_size": "число карт в колоде",
    "hand_size": "число карт на руках",
    "throwers": "кто подкидывает",
    "throw_in_order": "порядок подкидывания",
    "next_lead": "первый ход в новой партии",
    "transfer": "перевод",
    "trump_show": "перевод показом козыря",
    "teams": "команда на команду",
    "partner_stands_in=False": "пропуск вышедшего",
    "lead_trump": "показанный козырь",
    "show_lowest_trump": "младший козырь показывают",
    "attack": "хожу",
    "show": "показываю",
    "swap": "меняю",
    "take": "беру",
    "pass": "пас",
}
