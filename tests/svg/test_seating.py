"""Where the players and the cards are in the picture."""

import re
from itertools import combinations, pairwise
from math import atan2, hypot, tau
from typing import NamedTuple
from xml.etree import ElementTree

import pytest

from durak_rules import Rank, Rules, new_game, position, resign, view
from durak_rules.svg import render
from tests.helpers import ALL_CARDS, LANGUAGES

SVG = "{http://www.w3.org/2000/svg}"
PANEL_COLOR = "#154b36"


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def center(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def distance(self, other):
        across = max(self.left - other.right, other.left - self.right, 0)
        return hypot(across, max(self.top - other.bottom, other.top - self.bottom, 0))

    def holds(self, other):
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


def layout(picture):
    """The boxes of the whole picture, of each player's panel and of each upright face, by name."""
    root = ElementTree.fromstring(picture)
    panels, cards = {}, {}

    def walk(parent, x, y, scale):
        for child in parent.iterfind(f"{SVG}g"):
            transform = child.get("transform")
            dx, dy = map(float, re.findall(r"-?[\d.]+", transform)[:2])
            zoom = re.search(r"scale\((.*)\)", transform)
            left, top, size = x + dx * scale, y + dy * scale, scale * float(zoom[1] if zoom else 1)
            rect, title = child.find(f"{SVG}rect"), child.find(f"{SVG}title")
            if rect is not None and "rotate" not in transform:
                width, height = (size * float(rect.get(side)) for side in ("width", "height"))
                box = Box(left, top, left + width, top + height)
                if rect.get("fill") == PANEL_COLOR:
                    panels[child.find(f"{SVG}text").text] = box
                elif title is not None:
                    cards[title.text] = box
            walk(child, left, top, size)

    walk(root, 0, 0, 1)
    return Box(0, 0, float(root.get("width")), float(root.get("height"))), panels, cards


@pytest.mark.parametrize(
    ("players", "viewer"), [(n, seat) for n in range(2, 9) for seat in (None, *range(n))]
)
def test_players_sit_clockwise_from_the_viewer_at_the_bottom(players, viewer):
    state = new_game(players, Rules(deck_size=52), seed=1)
    whole, panels, _ = layout(render(view(state, viewer)))
    ring = [panels[f"Seat {((viewer or 0) + step) % players}"] for step in range(players)]
    assert all(other.bottom < ring[0].top for other in ring[1:])

    # The angle grows clockwise from straight down. The y axis of SVG points down.
    x, y = whole.center()
    angles = [atan2(x - a, b - y) % tau for a, b in map(Box.center, ring)]
    assert angles[0] == 0
    assert all(one < other for one, other in pairwise(angles))
    if players > 2:
        assert ring[1].center()[0] < x < ring[-1].center()[0]
    if players > 3:
        assert all(one.distance(other) < 70 for one, other in pairwise([*ring, ring[0]]))


@pytest.mark.parametrize(("players", "big"), [(n, seat) for n in range(2, 9) for seat in range(n)])
def test_a_big_hand_and_a_full_table_overlap_nothing(players, big):
    attacks = [card for card in ALL_CARDS if card.rank is Rank.TWO]
    covers = [card for card in ALL_CARDS if card.rank is Rank.THREE]
    rest = [card for card in ALL_CARDS if card not in attacks + covers]
    table = [*zip(attacks[:2], covers[:2], strict=True), (covers[2], None), (covers[3], None)]
    table.append((attacks[2], None))
    hands = [rest[23 + 3 * at : 26 + 3 * at] for at in range(players - 1)]
    hands.insert(big, rest[:23])
    state = position(hands=hands, table=table, trump="S", rules=Rules(deck_size=52))

    whole, panels, cards = layout(render(state))
    assert all(whole.holds(box) for box in (*panels.values(), *cards.values()))
    assert all(one.distance(other) > 0 for one, other in combinations(panels.values(), 2))
    for seat, hand in enumerate(hands):
        assert all(panels[f"Seat {seat}"].holds(cards[str(card)]) for card in hand)
    for attack, _ in table:
        assert all(cards[str(attack)].distance(panel) > 0 for panel in panels.values())


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_long_result_wraps_and_names_every_loser(lang):
    state = resign(new_game(8, Rules(teams=True, deck_size=52), seed=1), 0)
    names = [f"{seat}{'W' * 40}" for seat in range(8)]
    heading = ElementTree.fromstring(render(state, names=names, lang=lang)).find(f"{SVG}g")
    lines = [text.text for text in heading]
    assert len(lines) > 1
    assert set(re.findall(r"(\d)W", " ".join(lines))) == set("0246")


@pytest.mark.parametrize("players", range(2, 9))
def test_every_label_can_be_read_on_a_phone(players):
    root = ElementTree.fromstring(render(new_game(players, Rules(deck_size=52), seed=1)))
    smallest = min(int(text.get("font-size")) for text in root.iter(f"{SVG}text"))
    assert smallest * 358 / int(root.get("width")) >= 11  # a screen of 390 pixels, less margins
