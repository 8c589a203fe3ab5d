"""The table as a screen reader meets it, through Chromium's accessibility tree."""

import re

import pytest
from playwright.sync_api import expect

from durak_rules import Rules, new_game, position
from durak_rules.text import describe
from parts.shared import saving
from tests.examples.browsing import TURN_OR_END, axe_violations, opened
from tests.examples.serving import serving

NAMES = ["Player 1", "Bot 2", "Bot 3"]
# Notes each line that appears in a live region while that region is rendered.
LISTEN = """window.heard = [];
new MutationObserver((changes) => changes.forEach(({target, addedNodes}) => {
    if (target.closest?.("[role=log], [role=status]")?.checkVisibility())
        heard.push(...[...addedNodes].map((node) => node.textContent));
})).observe(document, {childList: true, subtree: true})"""


def tree_of(page):
    """Each node's role, name and properties, in reading order."""
    session = page.context.new_cdp_session(page)
    nodes = {node["nodeId"]: node for node in session.send("Accessibility.getFullAXTree")["nodes"]}
    session.detach()

    def walk(node):
        if not node["ignored"]:
            properties = {each["name"]: each["value"].get("value") for each in node["properties"]}
            yield node["role"]["value"], node.get("name", {}).get("value", ""), properties
        for child in node["childIds"]:
            yield from walk(nodes[child]) if child in nodes else ()

    return list(walk(next(iter(nodes.values()))))


def test_everything_on_the_table_has_a_name(tmp_path):
    start = position(
        hands=["8S 9H 10D", "6C", "6D 6H 7C 7S JC QC"],
        table=[("8D", "KD"), ("8H", None)],
        attacker=2,
        stock="AC 6S",
        trump="S",
    )
    with opened("small") as page, serving(tmp_path, start=start) as server:
        page.goto(server.links[0])
        expect(page.get_by_role("timer")).to_be_visible()
        tree = [(role, name) for role, name, _ in tree_of(page)]
        assert set(tree) >= {
            ("image", "eight of diamonds, beaten by the king of diamonds"),
            ("image", "eight of hearts, not beaten"),
            ("image", "Bot 2, 1 card"),
            ("image", "Bot 3, 6 cards, attacks"),
            ("image", "Trump: spades, Stock: 2, turned up: six of spades"),
            ("group", "Your hand"),
            ("button", "eight of spades, trump"),
            ("timer", "Seconds left"),
            ("combobox", "Level of the bots"),
        }
        assert not [name for _, name in tree if re.search("[♣♦♥♠★]", name)]
        mark = "(card) => getComputedStyle(card, '::before').content"
        assert page.locator("#hand .card").evaluate_all(f"(all) => all.map({mark})") == [
            "none",
            "none",
            '"★" / ""',
        ]
        assert axe_violations(page) == []
        page.set_viewport_size({"width": 1280, "height": 800})
        assert axe_violations(page) == []


def test_only_a_card_that_is_selected_first_is_a_toggle_and_tab_leads_to_its_button(tmp_path):
    start = position(hands=["7C 7D 9H", "8C 8D"], trump="S")
    with opened() as page, serving(tmp_path, start=start) as server:
        page.goto(server.links[0])
        page.get_by_role("button", name="seven of diamonds").press("Enter")
        toggles = {
            name: has.get("pressed")
            for _, name, has in tree_of(page)
            if " of " in name and has.get("focusable")
        }
        assert toggles.items() >= {
            ("seven of clubs", "false"),
            ("seven of diamonds", "true"),
            ("nine of hearts", None),
        }
        expect(page.get_by_role("log")).to_contain_text("Buttons after your cards: Lead 7♦")
        for _ in range(2):
            page.keyboard.press("Tab")
        expect(page.get_by_role("button", name="Lead 7♦")).to_be_focused()
        expect(page.get_by_role("link", name="Русский")).to_have_attribute("lang", "ru")


@pytest.mark.parametrize("name", ["Resign", "Leave", "a lost connection"])
def test_the_focus_rests_visibly_on_the_hand_when_its_button_goes(name, tmp_path):
    start = new_game(3, Rules(allow_leaving=name == "Leave"), seed=7, leader=0)
    with opened() as page:
        with serving(tmp_path, "--pace 100", start) as server:
            page.goto(server.links[0])
            page.once("dialog", lambda question: question.accept())
            page.locator("#resign").press("Shift" if "lost" in name else "Enter")
            expect(page.locator("#resign")).to_be_visible(visible="lost" in name)
        expect(page.locator("#hand")).to_be_focused()
        expect(page.locator("#hand")).to_have_css("outline-style", "solid")


def next_button(tree):
    """The first card that can be played, or the button that confirms it, takes or passes."""
    buttons = [
        (name, has) for role, name, has in tree if role == "button" and not has.get("disabled")
    ]
    cards = {name: has.get("pressed") for name, has in buttons if re.match(r"\w+ of \w+s", name)}
    if cards and "true" not in cards.values():
        return next(iter(cards))
    return next(name for name, _ in buttons if re.match("Lead|Throw|Beat|Transfer|Take|Pass", name))


def test_a_whole_game_by_ear_on_a_phone(tmp_path):
    start = new_game(3, Rules(deck_size=24), seed=8)
    with opened("small") as page, serving(tmp_path, "--pace 0.01 --level easy", start) as server:
        page.add_init_script(LISTEN)
        page.goto(server.links[0])
        while True:
            page.wait_for_function(TURN_OR_END)
            tree = tree_of(page)
            if any(name == "Deal again" for _, name, _ in tree):
                break
            page.get_by_role("button", name=next_button(tree), exact=True).press("Enter")
            page.wait_for_timeout(50)
        assert {has["live"] for role, _, has in tree if role in ("log", "status")} == {"polite"}
        heard = page.evaluate("heard")
        assert axe_violations(page) == []
    steps = saving.load(tmp_path / "1.durak").steps()
    told = [describe(event, names=NAMES, you=0) for step in steps for event in step.events_for(0)]
    *moves, result = told
    assert [line for line in heard if line in moves] == moves
    assert result in heard
