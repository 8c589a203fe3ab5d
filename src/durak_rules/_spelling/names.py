"""The words for ranks and suits that the readers know. All are lowercase, with е for ё."""

from .._bits.cards import RANK_CODES


def _numbered(*rows: str) -> dict[str, int]:
    return {word: number for number, row in enumerate(rows) for word in row.split()}


def _forms(stems: str, endings: str) -> str:
    return " ".join(stem + ending for stem in stems.split() for ending in endings.split())


def _declined(feminine: str, masculine: str, king: str) -> dict[str, int]:
    """Every rank's Russian name, with the endings that each kind of stem takes."""
    stems = "двойк тройк четверк пятерк шестерк семерк восьмерк девятк десятк"
    return _numbered(
        *(_forms(stem, feminine) for stem in stems.split()),
        _forms("валет вальт", masculine),
        _forms("дам", feminine),
        _forms("корол", king),
        _forms("туз", masculine),
    )


_ENGLISH = [
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
    "ace",
]

# In a defense, the instrumental case marks the card that beats, and the accusative its target.
INSTRUMENTAL = _declined("ой ою", "ом", "ем")
ACCUSATIVE = _declined("у", "а", "я")
# One of these may serve for several suits: "дамами бубен и пик".
PLURALS = (
    _declined("и ы ам ами ах", "ы ов ам ами ах", "и ей ям ями ях")
    | _numbered(*(name + ("es" if name == "six" else "s") for name in _ENGLISH))
    | _numbered(
        *[
            "двоек",
            "троек",
            "четверок",
            "пятерок",
            "шестерок",
            "семерок",
            "восьмерок",
            "девяток",
            "десяток",
        ],
        "",
        "дам",
    )
)
RANKS = {
    **_numbered(*(code.lower() for code in RANK_CODES)),
    **_numbered(*_ENGLISH),
    **_numbered(
        "deuce два", *["три", "четыре", "пять", "шесть", "семь", "восемь", "девять"], "t 0 десять"
    ),
    **_numbered(*[""] * 9, "в knave валет", "д", "к король", "т а туз"),
    **_declined("а е", "у е", "ю е"),
    **INSTRUMENTAL,
    **ACCUSATIVE,
    **PLURALS,
}

_ADJECTIVE = "ый ая ое ые ой ую ого ому ым ом ою ых ыми"
ADJECTIVES = _numbered(
    *(
        _forms(stems, _ADJECTIVE)
        for stems in ("трефов крестов", "бубнов", "червов червонн", "пиков винов")
    )
)
SUITS = ADJECTIVES | _numbered(
    "c ♣ ♧ club clubs т к треф трефы трефа трефи трефей крести крестей кресты крест желуди желудей",
    "d ♦ ♢ diamond diamonds б бубен бубны бубна бубни буби бубей бубней буба",
    "h ♥ ♡ ❤ heart hearts ч червей черви червы черва черв чирва",
    "s ♠ ♤ spade spades п пик пики пика пикей вини виней вины винни",
)

# Unicode's playing cards run from the ace up in each suit, with a knight that Durak lacks.
PICTURES = {
    chr(first + offset): f" {rank}{suit} "
    for first, suit in ((0x1F0A1, "s"), (0x1F0B1, "h"), (0x1F0C1, "d"), (0x1F0D1, "c"))
    for offset, rank in enumerate(["a", *range(2, 11), "j", None, "q", "k"])
    if rank
}
