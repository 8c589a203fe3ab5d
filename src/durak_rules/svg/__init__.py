"""Draw a game as an SVG picture.

A Jupyter notebook shows the same picture for a state or a view, with no need to import this module.
"""

from collections.abc import Mapping, Sequence
from html import escape
from math import ceil

from .._game.state import State
from .._game.view import View, seats_from, state_or_view, view
from .._values.cards import Card, CardSet
from ..text._captions import Captions
from ._drawing import (
    CARD_HEIGHT,
    CARD_WIDTH,
    CREAM,
    GOLD,
    back,
    badge_row,
    box,
    clipped,
    empty_place,
    face,
    group,
    label,
    suit_sign,
    wrapped,
)

__all__ = ["render"]

_WIDTH = 520
_TEXT = 16  # with that width, it is 11 pixels high on a phone
_MARGIN = 14
_GAP = 10
_INNER = _WIDTH - 2 * _MARGIN
_SIDE_WIDTH = 130  # of a player who sits at the left or right edge
_NARROW = 200  # in a narrower panel, the role gets a line of its own
_OTHERS_SCALE = 0.75  # the viewer's cards are drawn larger than the other players'
_PAIR_WIDTH = 84
_ROW_HEIGHT = 118
_TEAM_COLORS = ("#d9b8ff", "#8fe3cf")
_ROLE_COLORS = {"attacks": "#ffb08a", "defends": "#a5d2ff", "takes": "#a5d2ff", "fool": GOLD}


def render(
    value: State | View,
    *,
    names: Sequence[str] | Mapping[int, str] | None = None,
    lang: str = "en",
) -> str:
    """Draw the table as an SVG document, which you can save to a file or put inline in HTML.

    The picture of a state shows every hand, so do not send it to a player. The picture of a view
    shows the backs of the cards that its player does not know.

    The view's player sits at the bottom. For a state or a spectator's view, seat 0 sits there. The
    other players follow clockwise, so the next seat is on the left. A gold frame marks each player
    whom the game is waiting for. In a team game, a letter shows each player's team.

    >>> from durak_rules import new_game, view
    >>> from durak_rules.svg import render
    >>> picture = render(view(new_game(seed=7), 0), names=["South", "North"])
    >>> picture[:39]
    '<svg xmlns="http://www.w3.org/2000/svg"'

    :param value: The state or the view to draw.
    :param names: The players' names, as a list in seat order or a mapping from seat to name. Names
        are escaped, and shortened if they do not fit. The default is "Seat 0", "Seat 1" and so on.
    :param lang: The language of the captions and the card faces: ``"en"`` or ``"ru"``.
    :returns: The text of the SVG document. The picture is 520 pixels wide, and shrinks to fit a
        narrower page. Its height depends on the number of players and cards.
    :raises SetupError: If *lang* is neither English nor Russian.
    """
    return _Picture(state_or_view(value, "value"), names, lang).document()


class _Picture:
    """A part whose size varies is drawn at the origin, and returned as its SVG and its height."""

    def __init__(
        self, value: State | View, names: Sequence[str] | Mapping[int, str] | None, lang: str
    ) -> None:
        self.shows_all = isinstance(value, State)
        self.seen = seen = view(value, None) if isinstance(value, State) else value
        self.captions = Captions(seen, names, lang)
        self.short_names = [clipped(self.captions.name(s), _TEXT, 200) for s in range(seen.players)]
        self.headline = self.captions.headline(self.short_names)
        self.face_up: Sequence[CardSet] = (
            value.hands
            if isinstance(value, State)
            else [seen.hand if seat == seen.seat else c for seat, c in enumerate(seen.known)]
        )

    def document(self) -> str:
        own, *others = seats_from(self.seen)
        # Clockwise from the bottom: up the left side, along the top, and down the right side.
        per_side = len(others) // 3
        top_end = len(others) - per_side
        left, top, right = others[:per_side], others[per_side:top_end], others[top_end:]
        rows = [
            self.heading(),
            self.row(top, _INNER, _OTHERS_SCALE),
            self.between(left[::-1], right) if per_side else self.wide_middle(),
            self.row([own], _INNER, 1),
        ]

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
            f"<title>{escape(self.in_words())}</title>{felt}{''.join(parts)}</svg>"
        )

    def in_words(self) -> str:
        """The position as text, for screen readers."""
        lines = [self.headline, *self.captions.board()]
        for seat, hand in enumerate(self.face_up if self.shows_all else ()):
            lines.append(f"{self.short_names[seat]}: {self.captions.faces(hand)}")
        return "; ".join(line.strip() for line in lines)

    def face(self, card: Card) -> str:
        return face(card, self.captions.faces([card]))

    def heading(self) -> tuple[str, float]:
        lines = wrapped(self.headline, _TEXT, _INNER)
        labels = [label(_INNER / 2, 15 + 20 * at, line, _TEXT) for at, line in enumerate(lines)]
        return "".join(labels), 20 * len(lines)

    def row(self, seats: list[int], full_width: float, scale: float) -> tuple[str, float]:
        width = (full_width - _GAP * (len(seats) - 1)) / len(seats)
        fans = [self.fan(seat, width - 2 * _GAP, scale) for seat in seats]
        top = 84 if width < _NARROW else 60
        height = top + max(height for _, height in fans) + _GAP
        panels = [
            group(at * (width + _GAP), 0, self.plate(seat, width, height) + group(_GAP, top, fan))
            for at, (seat, (fan, _)) in enumerate(zip(seats, fans, strict=True))
        ]
        return "".join(panels), height

    def plate(self, seat: int, width: float, height: float) -> str:
        waited_for = seat in self.seen.waiting_for
        frame = f' stroke="{GOLD}" stroke-width="2.5"' if waited_for else ""
        name = clipped(self.captions.name(seat), _TEXT, width - _GAP)
        parts = [
            box(0, 0, width, height, 12, f'fill="#154b36"{frame}'),
            label(width / 2, 22, name, _TEXT, GOLD if waited_for else CREAM, ' font-weight="600"'),
        ]
        badges = [(str(self.seen.hand_sizes[seat]), CREAM)]
        if self.seen.rules.teams:
            team = self.seen.team_of(seat)[0]
            badges.insert(0, (self.captions["teams"][team], _TEAM_COLORS[team]))
        role = self.captions.role(seat)
        roles = [(self.captions[role], _ROLE_COLORS.get(role, "#c3cfc7"))] if role else []
        for at, line in enumerate([badges, roles] if width < _NARROW else [badges + roles]):
            parts.append(badge_row(width / 2, 30 + 24 * at, line, _TEXT))
        return "".join(parts)

    def fan(self, seat: int, width: float, scale: float) -> tuple[str, float]:
        """A hand. Backs may overlap freely, but faces wrap so that each corner stays readable."""
        shown = self.captions.in_hand_order(self.face_up[seat])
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

    def wide_middle(self) -> tuple[str, float]:
        """The cards in play, with the stock on their left and the discard pile on their right."""
        pairs, height = self.pairs(_INNER + 12, 3)
        top = (height - _ROW_HEIGHT) / 2 + 6
        piles = group(4, top, self.stock()) + group(_INNER - 84, top, self.discard())
        return pairs + piles, height

    def between(self, left: list[int], right: list[int]) -> tuple[str, float]:
        """Two columns of players, each listed from the top, and the middle of the table."""
        width = _INNER - 2 * (_SIDE_WIDTH + _GAP)
        pairs, pairs_height = self.pairs(width, 2)
        piles = group(0, 6, self.stock()) + group(width - 80, 6, self.discard())
        middle = piles + group(0, _ROW_HEIGHT, pairs), _ROW_HEIGHT + pairs_height
        columns = {
            0: [self.row([seat], _SIDE_WIDTH, _OTHERS_SCALE) for seat in left],
            _SIDE_WIDTH + _GAP: [middle],
            _INNER - _SIDE_WIDTH: [self.row([seat], _SIDE_WIDTH, _OTHERS_SCALE) for seat in right],
        }
        needed = {x: sum(high + _GAP for _, high in items) - _GAP for x, items in columns.items()}
        height = max(needed.values())
        parts = []
        for x, items in columns.items():
            y = (height - needed[x]) / 2
            for content, high in items:
                parts.append(group(x, y, content))
                y += high + _GAP
        return "".join(parts), height

    def pairs(self, width: float, in_a_row: int) -> tuple[str, float]:
        """The attack cards, each under the card that beat it, in centered rows."""
        table = self.seen.table
        rows = [table[at : at + in_a_row] for at in range(0, len(table), in_a_row)]
        parts = []
        for row, pairs in enumerate(rows):
            left = (width - _PAIR_WIDTH * len(pairs)) / 2
            for at, pair in enumerate(pairs):
                x, y = left + _PAIR_WIDTH * at, 8 + _ROW_HEIGHT * row
                parts.append(group(x, y, self.face(pair.attack)))
                if pair.defense is not None:
                    parts.append(group(x + 25, y + 14, self.face(pair.defense), " rotate(5)"))
        return "".join(parts), _ROW_HEIGHT * max(len(rows), 1)

    def stock(self) -> str:
        seen = self.seen
        caption = label(50, 106, self.captions["stock"].format(seen.stock_size), _TEXT)
        if not seen.stock_size or seen.trump_card is None:
            disk = box(10, 22, 40, 40, 20, f'fill="{CREAM}"') + suit_sign(30, 42, seen.trump, 24)
            return group(20, 0, empty_place() + disk) + caption
        turned_up = group(104, 12, self.face(seen.trump_card), " rotate(90)")
        return turned_up + self.pile(seen.stock_size - 1) + caption

    def discard(self) -> str:
        size = self.seen.discard_size
        caption = label(30, 106, self.captions["discard"].format(size), _TEXT)
        return (self.pile(size) or empty_place()) + caption

    def pile(self, size: int) -> str:
        return "".join(group(2 * at, -2 * at, back()) for at in range(min(size, 3)))
