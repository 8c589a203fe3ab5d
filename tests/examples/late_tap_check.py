"""A tap or a key does what the player saw, however the page changes just before it."""

import pytest
from playwright.sync_api import expect

from durak_rules import Rules, position
from parts.shared import saving
from tests.examples.browsing import SHOTS, center, moves_in, opened, pause_before_each_input
from tests.examples.serving import serving, serving_with_a_stopped_clock

PEOPLE = "--players 3 --humans 3"
FREE = Rules(throw_in_order="free")
CHANGED, TOO_LATE = "The table has just changed. Choose again.", "Too late: your time ran out."


@pytest.fixture
def page():
    with opened("tall") as page:
        yield page


def button(page, name):
    return page.get_by_role("button", name=name)


def corner(page, code):
    box = page.locator(f"#hand [data-card='{code}']").bounding_box()
    return box["x"] + 12, box["y"] + 14


def ply_reaches(page, ply):
    page.wait_for_function("(ply) => table?.view.ply >= ply", arg=ply)


def moves_received(page, folder):
    """Wait until the server has answered all that the page has sent."""
    page.evaluate("send({})")
    expect(page.get_by_role("alert")).to_have_text("That request cannot be granted.")
    return moves_in(folder)


@pytest.mark.parametrize("seconds", [0.5, 1, 5])
def test_a_second_tap_on_pass_never_swaps_the_trump(page, seconds, tmp_path):
    start = position(
        hands=["6S 9C 9D 10C 10D JC", "8D 8H KC KD KH"],
        table=[("7C", None)],
        taking=True,
        stock="AC AS",
        trump="S",
        rules=Rules(trump_swap=True),
    )
    with serving(tmp_path, PEOPLE, start) as server:
        page.goto(server.links[0])
        spot, swap = center(button(page, "Pass")), button(page, "Swap").bounding_box()
        page.touchscreen.tap(*spot)
        expect(page.locator("#status")).to_have_text("Your move: lead.")
        assert button(page, "Swap").bounding_box() == swap
        pause_before_each_input(page, seconds)
        page.touchscreen.tap(*spot)
        assert moves_received(page, tmp_path) == ["0 pass"]


@pytest.mark.parametrize("taking", [False, True])
def test_enter_plays_nothing_just_after_another_player_throws_in(page, taking, tmp_path):
    table = [("7C", None if taking else "8C")]
    hands = ["7D 6C", "9D 9H 10H", "7H 6D"]
    start = position(hands=hands, table=table, taking=taking, trump="S", rules=FREE)
    with serving(tmp_path, PEOPLE, start) as server:
        page.goto(server.links[0])
        button(page, "Pass").press("Shift")
        server.join(2).move("attack 7H")
        ply_reaches(page, 1)
        pause_before_each_input(page, 0.2)
        page.keyboard.press("Enter")
        expect(button(page, "Pass") if taking else page.locator("#hand")).to_be_focused()
        expect(page.locator("#refusal")).to_have_text(CHANGED if taking else "")
        assert moves_received(page, tmp_path) == ["2 attack 7H"]


def test_a_take_waits_a_moment_after_more_cards_are_thrown_in(page, tmp_path):
    hands = ["7S 6C 6D", "9D 7H", "7D 9H 10H"]
    start = position(hands=hands, table=[("7C", None)], attacker=2, trump="S", rules=FREE)
    with serving(tmp_path, PEOPLE, start) as server:
        page.goto(server.links[0])
        expect(page.locator("#hand .transfers")).to_have_count(1)
        page.keyboard.press("Shift")
        server.join(1).move("attack 7H")
        server.join(2).move("attack 7D")
        ply_reaches(page, 2)
        pause_before_each_input(page, 0.4)
        page.touchscreen.tap(*center(button(page, "Take")))
        expect(page.get_by_role("alert")).to_have_text(CHANGED)
        page.screenshot(path=SHOTS / "changed.png")
        page.touchscreen.tap(*center(button(page, "Take")))
        ply_reaches(page, 3)


def time_runs_out_once(page, server):
    """Give the page a pause first, and only then let it hear of the clock's move."""
    page.add_init_script("""{
        const held = (window.held = []);
        Object.defineProperty(WebSocket.prototype, "onmessage", {set(deliver) {
            this.addEventListener("message", (event) => {
                const isFirst = typeof table !== "object";
                if (isFirst || window.released) deliver(event);
                else held.push(() => deliver(event));
            });
        }});
    }""")
    page.goto(server.links[0])
    page.wait_for_function("held.length")
    page.keyboard.press("Shift")
    return lambda: page.evaluate("window.released = true; held.forEach((deliver) => deliver())")


def test_the_result_stays_when_take_is_tapped_just_after_the_clock_took(page, tmp_path):
    start = position(hands=["6C", ""], table=[("7H", None)], attacker=1, trump="S")
    with serving(tmp_path, PEOPLE + " --clock 0.1", start) as server:
        release = time_runs_out_once(page, server)
        spot = center(button(page, "Take"))
        release()
        pause_before_each_input(page, 0.3)
        for place in (spot, center(button(page, "Deal again"))):
            page.touchscreen.tap(*place)
            expect(page.get_by_role("alert")).to_have_text(TOO_LATE)
        assert moves_received(page, tmp_path) == ["0 take"]
        expect(page.locator("#status")).to_have_text("You are the fool.")
        assert not (tmp_path / "2.durak").exists()


@pytest.mark.parametrize("page_knows", [False, True])
def test_a_move_just_after_the_clocks_is_too_late_and_the_next_move_leaves_that_shown(
    page, page_knows, tmp_path
):
    start = position(hands=["6C 9D", "8C 9H 10H"], trump="S", rules=FREE)
    with serving(tmp_path, PEOPLE + " --clock 0.1", start) as server:
        release = time_runs_out_once(page, server)
        spot = corner(page, "9D")
        if page_knows:
            release()
        pause_before_each_input(page, 0.3)
        page.touchscreen.tap(*spot)
        if not page_knows:
            release()
        expect(page.get_by_role("alert")).to_have_text(TOO_LATE)
        # The refusal's own timer is stopped, so that only a move could wipe it.
        page.evaluate("clearTimeout(refusalTimer)")
        server.join(1)
        ply_reaches(page, 2)
        expect(page.get_by_role("alert")).to_have_text(TOO_LATE)
    assert saving.load(tmp_path / "1.durak").moves[0].cards == {min(start.hands[0])}


def test_a_phone_says_that_the_clocks_pass_ended_the_bout(page, tmp_path):
    start = position(hands=["6C 9D", "9H 10H"], table=[("7C", "8C")], trump="S")
    with serving(tmp_path, PEOPLE + " --clock 0.1", start) as server:
        page.goto(server.links[0])
        expect(page.locator("#late")).to_have_text("Time ran out. You pass.")
        expect(page.locator("#late")).to_be_in_viewport()
        expect(page.locator("#latest")).to_be_empty()


@pytest.mark.parametrize(
    ("start", "cards", "moves"),
    [
        (
            position(
                hands=["6C 7D 8H KC", "9D 9H 10H"], table=[("7C", "8C")], trump="S", rules=FREE
            ),
            ("7D", "8H"),
            ["0 attack 7D", "0 attack 8H"],
        ),
        (
            position(
                hands=["6C 8D AS KC", "9D"],
                table=[("7D", None), ("7H", None)],
                attacker=1,
                trump="S",
            ),
            ("8D", "AS"),
            ["0 defend 8D on 7D", "0 defend AS on 7H"],
        ),
    ],
    ids=["throwing in", "covering"],
)
def test_a_quick_player_plays_two_cards_where_they_lay(page, start, cards, moves, tmp_path):
    with serving(tmp_path, PEOPLE, start) as server:
        page.goto(server.links[0])
        for ply, spot in enumerate([corner(page, code) for code in cards], 1):
            page.touchscreen.tap(*spot)
            ply_reaches(page, ply)
            pause_before_each_input(page, 0.3)
    assert moves_in(tmp_path) == moves


def test_a_second_tap_does_not_play_the_card_that_lay_underneath(page, tmp_path):
    hands = ["6C 6D 6H 7D 8H KC KD KH QC", "9D 9H 10H"]
    start = position(hands=hands, table=[("7C", "8C")], trump="S", rules=FREE)
    with serving(tmp_path, PEOPLE, start) as server:
        page.goto(server.links[0])
        spot = corner(page, "8H")
        page.touchscreen.tap(*spot)
        ply_reaches(page, 1)
        pause_before_each_input(page, 1)
        page.touchscreen.tap(*spot)
        expect(page.get_by_role("alert")).to_have_text(CHANGED)
        assert moves_received(page, tmp_path) == ["0 attack 8H"]


@pytest.mark.parametrize("tapped", ["before", "just after"])
def test_a_selection_does_not_outlive_the_clocks_move(page, tapped, tmp_path):
    start = position(hands=["7C 7D 7H KC", "9D 9H 10H"], trump="S", rules=FREE)
    with serving_with_a_stopped_clock(tmp_path, PEOPLE + " --clock 4", start) as (server, set_time):
        page.goto(server.links[0])
        seven = corner(page, "7D")
        page.touchscreen.tap(*seven)
        gold = center(button(page, "Lead 7♦"))
        if tapped == "just after":
            page.touchscreen.tap(*seven)
        set_time(4)
        server.join(None)
        ply_reaches(page, 1)
        if tapped == "just after":
            pause_before_each_input(page, 0.6)
            page.touchscreen.tap(*seven)
            expect(page.get_by_role("alert")).to_have_text(TOO_LATE)
        page.touchscreen.tap(*gold)
        assert moves_received(page, tmp_path) == ["0 attack 7C"]
        expect(page.locator("#late")).to_contain_text("Time ran out.")


@pytest.mark.parametrize(
    ("hand", "taking", "theirs", "mine"),
    [
        ("6C KD", False, "1 defend 8C on 7C", "0 pass"),
        ("6C 8D", False, "1 defend 8C on 7C", "0 attack 8D"),
        ("6C KD", True, "2 attack 7H", "0 pass"),
    ],
    ids=["a new button", "a new card", "the only move, on another table"],
)
def test_a_quick_tap_counts_if_it_could_mean_nothing_else(
    page, hand, taking, theirs, mine, tmp_path
):
    hands = [hand, "8C 9H 10H", "7H 6D"]
    start = position(hands=hands, table=[("7C", None)], taking=taking, trump="S", rules=FREE)
    with serving(tmp_path, PEOPLE, start) as server:
        other = server.join(int(theirs[0]))
        page.goto(server.links[0])
        ply_reaches(page, 0)
        page.keyboard.press("Shift")
        other.move(theirs)
        ply_reaches(page, 1)
        pause_before_each_input(page, 0.1)
        spot = center(button(page, "Pass")) if "pass" in mine else corner(page, "8D")
        page.touchscreen.tap(*spot)
        assert moves_received(page, tmp_path) == [theirs, mine]


def test_a_card_that_was_to_be_thrown_in_does_not_lead_the_next_bout(page, tmp_path):
    hands, table = ["7D 6C KD", "7H 6D", "9H 10H"], [("7C", None)]
    start = position(hands=hands, table=table, taking=True, attacker=1, trump="S", rules=FREE)
    with serving(tmp_path, PEOPLE, start) as server:
        other = server.join(1)
        page.goto(server.links[0])
        spot = corner(page, "7D")
        page.keyboard.press("Shift")
        other.move("attack 7H")
        expect(page.locator("#status")).to_have_text("Your move: lead.")
        pause_before_each_input(page, 0.6)
        page.touchscreen.tap(*spot)
        expect(page.get_by_role("alert")).to_have_text(CHANGED)
        assert moves_received(page, tmp_path) == ["1 attack 7H"]
