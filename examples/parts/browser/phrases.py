"""What the browser table says, in English and Russian. The library describes the game."""

TABLE = {
    "en": {
        "player": "Player {}",
        "bot": "Bot {}",
        "late": "Time ran out. {}",
        "absent": "{} has not joined yet.",
        "replaced": "A bot has your seat.",
        "too_late": "Too late: your time ran out.",
        "refused": "That request cannot be granted.",
        "unsaved": "The game cannot be saved ({}), so nothing has changed.",
    },
    "ru": {
        "player": "Игрок {}",
        "bot": "Бот {}",
        "late": "Время вышло. {}",
        "absent": "{} ещё не за столом.",
        "replaced": "На вашем месте играет бот.",
        "too_late": "Поздно: ваше время вышло.",
        "refused": "Этого сделать нельзя.",
        "unsaved": "Не удалось сохранить партию ({}), поэтому ничего не изменилось.",
    },
}
