"""Shapes, text and cards as SVG fragments.

Suits are drawn as paths, so a picture needs no special font. No element has an id, so any number
of pictures can share a page.
"""

import unicodedata
from html import escape

from .._values.cards import Card, Suit

CARD_WIDTH = 60
CARD_HEIGHT = 84

CREAM = "#f6f1e2"
GOLD = "#f4c95d"
INK = "#1d2128"
RED = "#c4262e"

# Each path fills a square from -10 to 10.
_SUIT_PATHS = {
    Suit.CLUBS: "M0-10a4.7 4.7 0 0 1 3.6 7.7a4.7 4.7 0 1 1-2.6 6.2Q1.3 8 4 10H-4Q-1.3 8-1 3.9"
    "a4.7 4.7 0 1 1-2.6-6.2A4.7 4.7 0 0 1 0-10Z",
    Suit.DIAMONDS: "M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10Z",
    Suit.HEARTS: "M0 10C-3 5-9.5 1-9.5-4C-9.5-10.5-1.5-11 0-4.5"
    "C1.5-11 9.5-10.5 9.5-4C9.5 1 3 5 0 10Z",
    Suit.SPADES: "M0-10C3-5.5 9-2.5 9 2.2C9 7 3 7.5 1 4Q1.3 8 4 10H-4Q-1.3 8-1 4"
    "C-3 7.5-9 7-9 2.2C-9-2.5-3-5.5 0-10Z",
}


def group(x: float, y: float, content: str, transform: str = "") -> str:
    return f'<g transform="translate({x:.1f} {y:.1f}){transform}">{content}</g>'


def box(x: float, y: float, width: float, height: float, radius: float, style: str) -> str:
    return (
        f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
        f' rx="{radius}" {style}/>'
    )


def label(x: float, y: float, text: str, size: int, color: str = CREAM, style: str = "") -> str:
    """Centered text, escaped so that it cannot add markup."""
    return (
        f'<text x="{x:.1f}" y="{y:.1f}" font-size="{size}" fill="{color}" text-anchor="middle"'
        f"{style}>{escape(text)}</text>"
    )


def badge_row(center: float, y: float, badges: list[tuple[str, str]], size: int) -> str:
    """Texts side by side, each on a rounded patch of its own color."""
    widths = [text_width(text, size) + 12 for text, _ in badges]
    x, parts = center - (sum(widths) + 4 * (len(badges) - 1)) / 2, []
    for (text, color), width in zip(badges, widths, strict=True):
        parts.append(box(x, y, width, size + 5, (size + 5) / 2, f'fill="{color}"'))
        parts.append(label(x + width / 2, y + size, text, size, INK, ' font-weight="600"'))
        x += width + 4
    return "".join(parts)


def text_width(text: str, size: int) -> float:
    """An estimate on the high side, since the browser chooses the font."""
    text = "".join(char for char in text if unicodedata.category(char) not in ("Cf", "Mn"))
    wide = [unicodedata.east_asian_width(char) in "WF" or char in "MWmwЖШЩЮжшщю@" for char in text]
    return size * sum(1.1 if is_wide else 0.7 for is_wide in wide)


def clipped(text: str, size: int, width: float) -> str:
    kept = text[: int(width)]
    while text_width(kept, size) > width:
        kept = kept[:-1]
    return text if kept == text else kept[:-1] + "…"


def wrapped(text: str, size: int, width: float) -> list[str]:
    """Break text at spaces into lines that fit the width."""
    first, *words = text.split(" ")
    lines = [first]
    for word in words:
        if text_width(longer := f"{lines[-1]} {word}", size) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def suit_sign(x: float, y: float, suit: Suit, size: float) -> str:
    path = f'<path d="{_SUIT_PATHS[suit]}" fill="{_color(suit)}"/>'
    return group(x, y, path, f" scale({size / 20:g})")


def _color(suit: Suit) -> str:
    return RED if suit in (Suit.DIAMONDS, Suit.HEARTS) else INK


def face(card: Card, name: str) -> str:
    """A card face up. Its rank and suit are in the corner, since the next card hides the rest."""
    rank = name[:-1]
    narrow = ' textLength="19" lengthAdjust="spacingAndGlyphs"' if len(rank) > 1 else ""
    return (
        f"<title>{name}</title>"
        + box(0, 0, CARD_WIDTH, CARD_HEIGHT, 6, 'fill="#fffdf7" stroke="#6f7a72"')
        + label(12.5, 20, rank, 18, _color(card.suit), f' font-weight="700"{narrow}')
        + suit_sign(12.5, 32, card.suit, 14)
        + suit_sign(40, 60, card.suit, 28)
    )


def back() -> str:
    return (
        box(0, 0, CARD_WIDTH, CARD_HEIGHT, 6, f'fill="{CREAM}" stroke="#6f7a72"')
        + box(3.5, 3.5, CARD_WIDTH - 7, CARD_HEIGHT - 7, 4, 'fill="#8e2431"')
        + f'<path d="M30 16L48 42L30 68L12 42ZM30 29L39 42L30 55L21 42Z" fill="none"'
        f' stroke="{GOLD}" stroke-width="1.5" opacity=".7"/>'
    )


def empty_place() -> str:
    style = f'fill="none" stroke="{CREAM}" stroke-dasharray="4 4" opacity=".35"'
    return box(0, 0, CARD_WIDTH, CARD_HEIGHT, 6, style)
