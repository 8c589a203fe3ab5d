"""What the terminal game says in its own words. The library supplies the rest."""

ENGLISH = {
    "you": "Player",
    "bot": "Bot {}",
    "prompt": "Your move (or 'help'): ",
    "prompt_over": "undo, save FILE, load FILE or quit: ",
    "help": "Type a move's number, its cards (7s), or the move in full (attack 7s 7d,"
    " defend 9s on 7s, transfer 7h, show 7c, take, pass).\n"
    "Commands: undo, save FILE, load FILE, resign, quit.",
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
    "prompt_over": "назад, сохранить ФАЙЛ, загрузить ФАЙЛ или выход: ",
    "help": "Введите номер хода, его карты (7п) или ход целиком (ход 7п 7б, крою 9п на 7п,"
    " перевод 7ч, показ 7т, беру, пас).\n"
    "Команды: назад, сохранить ФАЙЛ, загрузить ФАЙЛ, сдаюсь, выход.",
    "no_number": "Хода с таким номером нет.",
    "which": "Этими картами можно сыграть по-разному. Введите номер хода.",
    "see_help": "Введите «помощь», чтобы увидеть примеры.",
    "nothing_to_undo": "Вы ещё не ходили: отменять нечего.",
    "saved": "Партия сохранена в {}.",
    "exists": "Файл {} уже существует. Выберите другое имя.",
    "file_error": "Ошибка с файлом {}: {}",
    "bye": "До свидания.",
}

PHRASES = {"en": ENGLISH, "ru": RUSSIAN}

COMMANDS = {
    "?": "help",
    "помощь": "help",
    "назад": "undo",
    "сохранить": "save",
    "загрузить": "load",
    "сдаюсь": "resign",
    "выход": "quit",
    "exit": "quit",
    "q": "quit",
}
