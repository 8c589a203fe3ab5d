"""What the browser table says, in English and Russian. The library describes the game."""

TABLE = {
    "en": {
        "player": "Player {}",
        "bot": "Bot {}",
        "late": "Time ran out. {}",
        "refused": "That request cannot be granted.",
    },
    "ru": {
        "player": "Игрок {}",
        "bot": "Бот {}",
        "late": "Время вышло. {}",
        "refused": "Этого сделать нельзя.",
    },
}
