"""Pictures."""

import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak_rules import Rules, new_game, position, resign, strategies, view
from durak_rules.svg import render
from tests.helpers import ALL_CARDS, play

SVG = "{http://www.w3.org/2000/svg}"


def faces(picture):
    """The cards drawn face up. Each has its name as a tooltip."""
    return sorted(
        title.text for title in ElementTree.fromstring(picture).iterfind(f".//{SVG}g/{SVG}title")
    )


def texts(picture):
    return [text.text for text in ElementTree.fromstring(picture).iter(f"{SVG}text")]


@given(strategies.states(all_options=True))
def test_a_picture_shows_exactly_the_cards_that_may_be_seen(state):
    public = [
        *state.stock[-1:],
        *(c for pair in state.table for c in (pair.attack, pair.defense) if c),
    ]
    for value, hands in (
        (state, state.hands),
        (view(state, 1), [state.known[0], state.hands[1], *state.known[2:]]),
        (view(state, None, memory=False), []),
    ):
        assert faces(render(value)) == sorted(
            str(card) for cards in (public, *hands) for card in cards
        )


def test_roles_and_the_seat_to_move_are_marked():
    state = position(hands=["7C 6C", "8C 9C", "", "9D"], trump="S")
    assert {"attacks", "defends", "out", "Stock: 0", "Discard: 31"} <= set(texts(render(state)))
    state = play(state, "0 attack 7C", "1 take", "0 pass")
    assert {"пас", "берёт"} <= set(texts(render(state, lang="ru")))
    assert re.findall(r'fill="#f4c95d"[^>]*>(Seat \d)', render(state)) == ["Seat 3"]
    assert {"fool", "Seat 3 resigns and is the fool."} <= set(texts(render(resign(state, 3))))


@given(st.text(st.characters() | st.sampled_from("<>&\"'\0\ud800")))
def test_a_name_stays_text(name):
    state = resign(new_game(seed=1), 0)
    tags = [
        [element.tag for element in ElementTree.fromstring(render(state, names=[n]))]
        for n in (name, "x")
    ]
    assert tags[0] == tags[1]


def test_names_are_escaped_and_long_ones_cut():
    picture = render(new_game(), names=["<script>&", "W" * 100_000])
    assert "<script>&" in texts(picture)
    assert "<script" not in picture
    assert max(texts(picture), key=len).endswith("W…")


@pytest.mark.parametrize("big", [0, 1])
def test_eight_seats_and_a_hand_of_thirty_stay_inside_the_picture(big):
    hands = [ALL_CARDS[30 + 3 * at : 33 + 3 * at] for at in range(7)]
    hands.insert(big, ALL_CARDS[:30])
    root = ElementTree.fromstring(
        render(position(hands=hands, trump="S", rules=Rules(deck_size=52)))
    )
    corners = []

    def walk(element, x, y, scale):
        for child in element.iterfind(f"{SVG}g"):
            dx, dy, *rest = map(float, re.findall(r"-?[\d.]+", child.get("transform")))
            place = x + dx * scale, y + dy * scale, scale * (rest[0] if rest else 1)
            if child.find(f"{SVG}title") is not None:
                corners.append(place)
            walk(child, *place)

    walk(root, 0, 0, 1)
    assert len(corners) == 51
    for at, (x, y, scale) in enumerate(corners):
        assert 0 < x < float(root.get("width")) - 60 * scale
        assert 0 < y < float(root.get("height")) - 84 * scale
        assert all(abs(x - a) > 21 * scale or abs(y - b) > 40 * scale for a, b, _ in corners[:at])


def test_a_notebook_shows_states_and_views_by_itself():
    for value in (new_game(), view(new_game(), 0)):
        assert value._repr_svg_() == render(value)


def test_teams_are_lettered_and_lose_together():
    state = new_game(4, Rules(teams=True), seed=1)
    shown = texts(render(view(state, None), lang="ru"))
    assert [shown[shown.index(f"Игрок {seat}") + 1] for seat in range(4)] == list("АБАБ")
    assert texts(render(resign(state, 1))).count("fool") == 2


@pytest.mark.parametrize("name", ["👩\u200d👩\u200d👧", "نامه\u200cها", "\U0001fae8"])
def test_joiners_and_new_emoji_stay_in_a_name(name):
    assert name in texts(render(new_game(), names=[name]))


def test_the_pictures_label_tells_the_position_and_russian_faces_are_russian():
    picture = render(view(play(new_game(seed=7), "1 attack JD"), 0), lang="ru")
    title = ElementTree.fromstring(picture).find(f"{SVG}title").text
    for part in ("Козырь: червы", "На столе: В♦/-", "На руках: 6♣ 9♣", "Игрок 0 отбивается."):
        assert part in title
    assert {"В", "К"} <= set(texts(picture))
