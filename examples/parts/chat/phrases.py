"""What the chat bot says, in English and Russian. The library describes the game."""

CHAT = {
    "en": {
        "help": "/start opens a table, or shows yours again. Move with the buttons, or type:"
        " 7s, take. /resign gives up this game. /leave gives your seat to a bot. /ru — по-русски.",
        "lobby": "{rules}\nSeats: {seats}. Here: {people}.\n{bots}Invite a friend: {link}",
        "bots": "{} fill the rest.\n",
        "deal": "Deal",
        "easy": "Easy bots",
        "medium": "Medium bots",
        "hard": "Hard bots",
        "seated": "You are at another table. /leave it first.",
        "no_seat": "That table has no free seat now. /start opens your own.",
        "left": "You have left the table. /start opens a new one.",
        "gone": "{} has left, and a bot takes the seat.",
        "partners": "Friends play on one team",
        "late": "Time ran out. {}",
        "unsaved": "The game cannot be saved ({}), so nothing has changed.",
    },
    "ru": {
        "help": "/start — открыть стол или вернуться к своему. Нажимайте кнопки или пишите ходы:"
        " 7п, беру. /resign — сдаться. /leave — уступить место боту. /en — in English.",
        "lobby": "{rules}\nМест: {seats}. За столом: {people}.\n{bots}Позвать друга: {link}",
        "bots": "{} займут свободные места.\n",
        "deal": "Сдать карты",
        "easy": "Слабые боты",
        "medium": "Средние боты",
        "hard": "Сильные боты",
        "seated": "Вы за другим столом. Сначала выйдите: /leave.",
        "no_seat": "За этим столом нет свободных мест. Открыть свой: /start.",
        "left": "Вы вышли из-за стола. Новый стол: /start.",
        "gone": "{} уходит из-за стола. Дальше играет бот.",
        "partners": "Друзья играют в одной команде",
        "late": "Время вышло. {}",
        "unsaved": "Не удалось сохранить партию ({}), поэтому ничего не изменилось.",
    },
}
