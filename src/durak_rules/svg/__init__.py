"""A picture of a view or a state. Both also show it by themselves in a notebook."""

from collections.abc import Mapping, Sequence
from math import ceil

from .._game.state import State
from .._game.view import View, seats_from, state_or_view, view
from .._values.cards import Card, CardSet
from ..text import describe
from ..text._board import board_lines, in_hand_order, role_of
from ..text._languages import language
from ..text._names import Names
from ._drawing import (
    CARD_HEIGHT,
    CARD_WIDTH,
    CREAM,
    GOLD,
    INK,
    back,
    box,
    clipped,
    empty_place,
    face,
    group,
    label,
    plain,
    suit_sign,
    text_width,
)

__all__ = ["render"]

_WIDTH = 760
_MARGIN = 20
_GAP = 10
_INNER = _WIDTH - 2 * _MARGIN
_SEATS_IN_A_ROW = 4
_PAIRS_IN_A_ROW = 6
_TEAM_COLORS = ("#d9b8ff", "#8fe3cf")
_ROLE_COLORS = {"attacks": "#ffb08a", "defends": "#a5d2ff", "takes": "#a5d2ff", "fool": GOLD}


def render(
    value: State | View,
    *,
    names: Sequence[str] | Mapping[int, str] | None = None,
    lang: str = "en",
) -> str:
    """Draw the table as an SVG document, which can also be put inline in HTML.

    A state shows every hand. A view shows card backs for what its seat does not know. The
    view's own seat, or seat 0, is at the bottom, and the others follow clockwise. A gold frame
    marks the seats that the game is waiting for, and a letter marks each team.

    :param value: What to draw.
    :param names: The seats' names. They are escaped, and cut short if they do not fit.
    :param lang: ``"en"`` or ``"ru"``.
    :raises SetupError: for another language.
    """
    return _Picture(state_or_view(value, "value"), names, lang).document()


class _Picture:
    """Each part is drawn at a given height, and returns its SVG and the height that it took."""

    def __init__(
        self, value: State | View, names: Sequence[str] | Mapping[int, str] | None, lang: str
    ) -> None:
        self.lang = lang
        self.words = language(lang)
        self.captions = self.words.CAPTIONS
        self.name = Names(names, self.words.SEAT)
        self.shows_all = isinstance(value, State)
        self.seen = seen = view(value, None) if isinstance(value, State) else value
        self.face_up: Sequence[CardSet] = (
            value.hands
            if isinstance(value, State)
            else [seen.hand if seat == seen.seat else c for seat, c in enumerate(seen.known)]
        )

    def document(self) -> str:
        own, *others = seats_from(self.seen)
        across = ceil(len(others) / ceil(len(others) / _SEATS_IN_A_ROW))
        rows = [self.seats(others[at : at + across], 0.75) for at in range(0, len(others), across)]
        rows += [self.middle(), self.seats([own], 1)]

        parts, y = [], float(_MARGIN)
        for content, height in rows:
            parts.append(group(_MARGIN, y, content))
            y += height + _GAP
        size = ceil(y - _GAP + _MARGIN)
        felt = box(
            3, 3, _WIDTH - 6, size - 6, 22, 'fill="#1c6045" stroke="#6b4a2e" stroke-width="6"'
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {size}"'
            f' width="{_WIDTH}" height="{size}" style="max-width:100%;height:auto" role="img"'
            ' font-family="system-ui,Segoe UI,Helvetica,Arial,sans-serif">'
            f"<title>{plain(self.in_words())}</title>{felt}{''.join(parts)}</svg>"
        )

    def in_words(self) -> str:
        """The position, for those who cannot see the picture."""
        lines = [self.headline(), *board_lines(self.seen, self.words, self.name)]
        for seat, hand in enumerate(self.face_up if self.shows_all else ()):
            lines.append(f"{clipped(self.name(seat), 14, 200)}: {self.words.faces(hand)}")
        return "; ".join(line.strip() for line in lines)

    def face(self, card: Card) -> str:
        return face(card, self.words.faces([card]))

    def headline(self) -> str:
        if self.seen.outcome is None:
            return self.captions["bout"].format(self.seen.bout)
        names = [clipped(self.name(seat), 14, 200) for seat in range(self.seen.players)]
        return describe(self.seen.outcome, self.lang, names=names)

    def seats(self, seats: list[int], scale: float) -> tuple[str, float]:
        width = (_INNER - _GAP * (len(seats) - 1)) / len(seats)
        fans = [self.fan(seat, width - 2 * _GAP, scale) for seat in seats]
        height = 54 + max(height for _, height in fans) + _GAP
        panels = [
            group(at * (width + _GAP), 0, self.plate(seat, width, height) + group(_GAP, 54, fan))
            for at, (seat, (fan, _)) in enumerate(zip(seats, fans, strict=True))
        ]
        return "".join(panels), height

    def plate(self, seat: int, width: float, height: float) -> str:
        waited_for = seat in self.seen.waiting_for
        frame = f' stroke="{GOLD}" stroke-width="2.5"' if waited_for else ""
        name = clipped(self.name(seat), 15, width - 2 * _GAP)
        parts = [
            box(0, 0, width, height, 12, f'fill="#154b36"{frame}'),
            label(width / 2, 21, name, 15, GOLD if waited_for else CREAM, ' font-weight="600"'),
        ]
        badges = [(str(self.seen.hand_sizes[seat]), CREAM)]
        if self.seen.rules.teams:
            badges.insert(0, (self.captions["teams"][seat % 2], _TEAM_COLORS[seat % 2]))
        if role := role_of(self.seen, seat):
            badges.append((self.captions[role], _ROLE_COLORS.get(role, "#c3cfc7")))
        widths = [text_width(text, 11) + 12 for text, _ in badges]
        x = (width - sum(widths) - 4 * (len(badges) - 1)) / 2
        for (text, color), wide in zip(badges, widths, strict=True):
            parts.append(box(x, 29, wide, 17, 8.5, f'fill="{color}"'))
            parts.append(label(x + wide / 2, 41.5, text, 11, INK, ' font-weight="600"'))
            x += wide + 4
        return "".join(parts)

    def fan(self, seat: int, width: float, scale: float) -> tuple[str, float]:
        """Backs squeeze together; faces keep their corners clear, and wrap when they must."""
        shown = in_hand_order(self.face_up[seat], self.seen)
        hidden = self.seen.hand_sizes[seat] - len(shown)
        room = width / scale - CARD_WIDTH
        face_step = min(max(room / max(len(shown) + hidden, 1), 22), 56)
        back_step = min(12, room / max(hidden, 1))
        cards = [(back(), back_step)] * hidden + [(self.face(card), face_step) for card in shown]

        lines: list[list[tuple[str, float]]] = [[]]
        x = 0.0
        for card, step in cards:
            if x > room:
                lines.append([])
                x = 0
            lines[-1].append((card, x))
            x += step
        drawn = "".join(
            group((room - line[-1][1]) / 2 + x, row * 44, card)
            for row, line in enumerate(lines)
            for card, x in line
        )
        height = (CARD_HEIGHT + (len(lines) - 1) * 44) * scale if cards else 0
        return group(0, 0, drawn, f" scale({scale})"), height

    def middle(self) -> tuple[str, float]:
        table = self.seen.table
        rows = [table[at : at + _PAIRS_IN_A_ROW] for at in range(0, len(table), _PAIRS_IN_A_ROW)]
        height = 44 + 116 * max(len(rows), 1)
        parts = [label(_INNER / 2, 20, clipped(self.headline(), 11, _INNER), 14)]
        for row, pairs in enumerate(rows):
            left = (_INNER + 36 - 84 * len(pairs)) / 2
            for at, pair in enumerate(pairs):
                x, y = left + 84 * at, 36 + 116 * row
                parts.append(group(x, y, self.face(pair.attack)))
                if pair.defense is not None:
                    parts.append(group(x + 25, y + 14, self.face(pair.defense), " rotate(5)"))
        top = height / 2 - 54
        parts += [group(4, top, self.stock()), group(_INNER - 74, top, self.discard())]
        return "".join(parts), height

    def stock(self) -> str:
        seen = self.seen
        caption = label(50, 104, self.captions["stock"].format(seen.stock_size), 12)
        if not seen.stock_size or seen.trump_card is None:
            disk = box(10, 22, 40, 40, 20, f'fill="{CREAM}"') + suit_sign(30, 42, seen.trump, 24)
            return group(20, 0, empty_place() + disk) + caption
        turned_up = group(104, 12, self.face(seen.trump_card), " rotate(90)")
        return turned_up + self.pile(seen.stock_size - 1) + caption

    def discard(self) -> str:
        size = self.seen.discard_size
        caption = label(30, 104, self.captions["discard"].format(size), 12)
        return (self.pile(size) or empty_place()) + caption

    def pile(self, size: int) -> str:
        return "".join(group(2 * at, -2 * at, back()) for at in range(min(size, 3)))
