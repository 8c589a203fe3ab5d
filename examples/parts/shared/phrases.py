"""What the two terminal programs say, in English and Russian. The library describes the game."""

ENGLISH = {
    "you": "Player",
    "bot": "Bot {}",
    "prompt": "Your move (or 'help'): ",
    "prompt_look": "Before the bout ends: 'challenge', or Enter to go on: ",
    "prompt_over": "undo, save FILE, load FILE or quit: ",
    "help": "Type a move's number, its cards (7s), or the move in full (attack 7s 7d,"
    " defend 9s on 7s, transfer 7h, show 7c, take, pass).\n"
    "Commands: hint, undo, save FILE, load FILE, resign, quit.",
    "cheating": "To play a wrong card, type 'cheat 9c' or 'cheat 6d on 7h'. To catch a bot's wrong"
    " card, type 'challenge'.",
    "caught": "You have been caught, and cannot cheat again in this game.",
    "honest": "That move is legal. Type it without 'cheat'.",
    "no_cheat": "You cannot cheat with that now. A cheat must fit in the bout, come before a take,"
    " and leave an opponent a turn.",
    "no_challenge": "You cannot challenge again in this bout.",
    "hint": "The best moves, with your chances:",
    "hint_challenge": "A bot has played a wrong card. Type 'challenge' to catch it.",
    "no_number": "No move has that number.",
    "which": "Those cards can be played in more than one way. Type the move's number.",
    "see_help": "Type 'help' for examples.",
    "nothing_to_undo": "There is no move of yours to undo.",
    "saved": "Saved to {}.",
    "exists": "{} already exists. Choose another name.",
    "file_error": "Cannot use {}: {}",
    "bye": "Goodbye.",
}

RUSSIAN = {
    "you": "Игрок",
    "bot": "Бот {}",
    "prompt": "Ваш ход (или «помощь»): ",
    "prompt_look": "Пока заход не окончен: «шулер» или Enter, чтобы продолжить: ",
    "prompt_over": "Команда (назад, сохранить ФАЙЛ, загрузить ФАЙЛ, выход): ",
    "help": "Введите номер хода, карты (7п) или ход целиком (хожу 7п 7б, бью 7п картой 9п,"
    " перевожу 7ч, показываю 7т, беру, бито, пас).\n"
    "Команды: подсказка, назад, сохранить ФАЙЛ, загрузить ФАЙЛ, сдаюсь, выход.",
    "cheating": "Чтобы сжульничать, введите «мухлюю 9т» или «мухлюю 6б на 7ч». Чтобы поймать бота,"
    " введите «шулер».",
    "caught": "Вас уже поймали: в этой партии жульничать больше нельзя.",
    "honest": "Это честный ход. Введите его без слова «мухлюю».",
    "no_cheat": "Сейчас так сжульничать нельзя. Карта должна поместиться в заход, лечь до «беру» и"
    " оставить сопернику ход.",
    "no_challenge": "В этом заходе ловить шулера больше нельзя.",
    "hint": "Лучшие ходы и ваши шансы:",
    "hint_challenge": "Бот сжульничал. Введите «шулер», чтобы его поймать.",
    "no_number": "Хода с таким номером нет.",
    "which": "Этими картами можно сыграть по-разному. Введите номер хода.",
    "see_help": "Введите «помощь», чтобы увидеть примеры.",
    "nothing_to_undo": "Вы ещё не ходили: отменять нечего.",
    "saved": "Партия сохранена в {}.",
    "exists": "Файл {} уже существует. Выберите другое имя.",
    "file_error": "Не удалось прочитать или записать файл {}: {}",
    "bye": "До свидания.",
}

PHRASES = {"en": ENGLISH, "ru": RUSSIAN}

ADVISER = {
    "en": {
        "seats": "Your seat is {}. Seats run clockwise from 0 to {}.",
        "trump_card": "The turned-up card: ",
        "hand": "Your hand: ",
        "leader": "The seat that leads: ",
        "lead_trump": "The trump that it showed, if any: ",
        "next": "What happened (or 'help'): ",
        "which": "Which of these? ",
        "drawn": "The cards that you drew ({}): ",
        "holds": "Seat {} holds {}",
        "hold_back": "Hold back for now",
        "cancelled": "Nothing was changed.",
        "nothing_to_undo": "There is nothing to undo.",
        "help": "Type anyone's move: 7s, beat 7s with 9s, transfer 7h, take. To say whose it"
        " is, start with the seat: 2 7s.\n"
        "'pass' is one player's pass. Type 'done' when the bout ends, also after a take.\n"
        "With --allow-leaving, type '2 leave' when seat 2 leaves the game.\n"
        "Commands: undo, save FILE, load FILE, quit.",
        "WIN": "wins",
        "DRAW": "draws",
        "LOSS": "loses",
    },
    "ru": {
        "seats": "Ваше место — {}. Места идут по часовой стрелке от 0 до {}.",
        "trump_card": "Открытый козырь: ",
        "hand": "Ваши карты: ",
        "leader": "Кто ходит первым (номер места): ",
        "lead_trump": "Какой козырь показали (если показывали): ",
        "next": "Что произошло (или «помощь»): ",
        "which": "Какой из этих ходов? ",
        "drawn": "Какие карты вы добрали ({}): ",
        "holds": "У игрока {}: {}",
        "hold_back": "Пока не подкидывать",
        "cancelled": "Ничего не изменилось.",
        "nothing_to_undo": "Отменять нечего.",
        "help": "Введите ход любого игрока: 7п, бью 7п картой 9п, перевожу 7ч, беру. Чтобы"
        " указать, кто ходит, начните с номера места: 2 7п.\n"
        "«Пас» относится к одному игроку. Когда заход окончен, в том числе после «беру», введите"
        " «бито».\n"
        "Если игрок 2 покинул партию (нужен флаг --allow-leaving), введите «2 ухожу».\n"
        "Команды: назад, сохранить ФАЙЛ, загрузить ФАЙЛ, выход.",
        "WIN": "выигрыш",
        "DRAW": "ничья",
        "LOSS": "проигрыш",
    },
}

COMMANDS = {
    "?": "help",
    "помощь": "help",
    "подсказка": "hint",
    "назад": "undo",
    "сохранить": "save",
    "загрузить": "load",
    "сдаюсь": "resign",
    "мухлюю": "cheat",
    "выход": "quit",
    "exit": "quit",
    "q": "quit",
}
