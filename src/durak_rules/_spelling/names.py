"""The words for ranks and suits that the readers know. All are lowercase, with е for ё."""

from .._bits.cards import RANK_CODES, SUIT_CODES, SuitIndex

# For each rank: its English name, the stems of its Russian name, and any other words for it.
_RANK_WORDS = {
    "2": ("two", "двойк", "deuce два"),
    "3": ("three", "тройк", "три"),
    "4": ("four", "четверк", "четыре"),
    "5": ("five", "пятерк", "пять"),
    "6": ("six", "шестерк", "шесть"),
    "7": ("seven", "семерк", "семь"),
    "8": ("eight", "восьмерк", "восемь"),
    "9": ("nine", "девятк", "девять"),
    "10": ("ten", "десятк", "t 0 десять"),
    "J": ("jack", "валет вальт", "в knave валет"),
    "Q": ("queen", "дам", "д"),
    "K": ("king", "корол", "к король"),
    "A": ("ace", "туз", "т а туз"),
}
# These Russian plurals are not a stem and an ending.
_IRREGULAR_PLURALS = {
    "2": "двоек",
    "3": "троек",
    "4": "четверок",
    "5": "пятерок",
    "6": "шестерок",
    "7": "семерок",
    "8": "восьмерок",
    "9": "девяток",
    "10": "десяток",
    "Q": "дам",
}
# For each suit: the stems of its Russian adjective, and its other names.
_SUIT_WORDS = {
    "C": (
        "трефов крестов",
        "c ♣ ♧ club clubs т к треф трефы трефа трефи трефей крести крестей кресты крест желуди"
        " желудей",
    ),
    "D": ("бубнов", "d ♦ ♢ diamond diamonds б бубен бубны бубна бубни буби бубей бубней буба"),
    "H": ("червов червонн", "h ♥ ♡ ❤ heart hearts ч червей черви червы черва черв чирва"),
    "S": ("пиков винов", "s ♠ ♤ spade spades п пик пики пика пикей вини виней вины винни"),
}
ADJECTIVE_ENDINGS = "ый ая ое ые ой ую ого ому ым ом ою ых ыми"


def forms(stems: str, endings: str) -> list[str]:
    return [stem + ending for stem in stems.split() for ending in endings.split()]


def _declined(feminine: str, masculine: str, king: str) -> dict[str, int]:
    """Every rank's Russian name, with the endings that each kind of stem takes."""
    endings = {"J": masculine, "K": king, "A": masculine}
    return {
        word: RANK_CODES.index(code)
        for code, (_, stems, _) in _RANK_WORDS.items()
        for word in forms(stems, endings.get(code, feminine))
    }


# Each of these gives a word's rank, as its place in RANK_CODES.
# In a defense, the instrumental case marks the card that beats, and the accusative its target.
INSTRUMENTAL = _declined("ой ою", "ом", "ем")
ACCUSATIVE = _declined("у", "а", "я")
# One plural may serve for several suits: "дамами бубен и пик".
PLURALS = {
    **_declined("и ы ам ами ах", "ы ов ам ами ах", "и ей ям ями ях"),
    **{word: RANK_CODES.index(code) for code, word in _IRREGULAR_PLURALS.items()},
    **{
        english + ("es" if english == "six" else "s"): RANK_CODES.index(code)
        for code, (english, _, _) in _RANK_WORDS.items()
    },
}
RANKS = {
    **{
        word: RANK_CODES.index(code)
        for code, (english, _, others) in _RANK_WORDS.items()
        for word in (code.lower(), english, *others.split())
    },
    **_declined("а е", "у е", "ю е"),
    **INSTRUMENTAL,
    **ACCUSATIVE,
    **PLURALS,
}

ADJECTIVES: dict[str, SuitIndex] = {
    word: SUIT_CODES.index(code)
    for code, (stems, _) in _SUIT_WORDS.items()
    for word in forms(stems, ADJECTIVE_ENDINGS)
}
SUITS = ADJECTIVES | {
    word: SUIT_CODES.index(code)
    for code, (_, names) in _SUIT_WORDS.items()
    for word in names.split()
}

# Unicode's playing cards run from the ace up in each suit, with a knight that Durak lacks.
PICTURES = {
    chr(first + offset): f" {rank}{suit} "
    for first, suit in ((0x1F0A1, "s"), (0x1F0B1, "h"), (0x1F0C1, "d"), (0x1F0D1, "c"))
    for offset, rank in enumerate(["a", *range(2, 11), "j", None, "q", "k"])
    if rank
}
