"""The Play page's stored game belongs to the tab in which the reader last started or moved."""

import json

import pytest
from playwright.sync_api import expect

from durak_rules import Record, format_record, new_game, parse_record
from tests.examples.browsing import opened, table_of

# Holds the worker's messages back, as if Python were slow to load or to answer.
HOLD_THE_WORKER = """{
    window.held = [];
    window.release = () => { holding = false; held.splice(0).forEach((deliver) => deliver()); };
    Object.defineProperty(Worker.prototype, "onmessage", {set(deliver) {
        this.addEventListener("message", (event) =>
            window.holding ? held.push(() => deliver(event)) : deliver(event));
    }});
}"""
OLD_GAME = Record(new_game(6, seed="stored", leader=0), tags={"seed": "stored"})
ANOTHER_TAB = "The game has gone on in another tab"


@pytest.fixture
def new_tab(address):
    """Opens the page, in a browser that has stored OLD_GAME if `stored` is true."""
    with opened() as first:
        first.context.add_init_script(HOLD_THE_WORKER)
        first.goto(address.replace("play.html", "rules.html"))

        def new_tab(*, stored=False, holding=False):
            if stored:
                text = json.dumps({"files": {"1.durak": format_record(OLD_GAME)}, "playing": True})
                first.evaluate("(text) => { localStorage['durak-rules game'] = text; }", text)
            tab = first.context.new_page()
            tab.add_init_script(f"window.holding = {json.dumps(holding)}")
            tab.on("dialog", lambda question: question.accept())
            tab.goto(address)
            return tab

        yield new_tab


def start(tab, seats):
    tab.get_by_label("Seats").select_option(str(seats))
    tab.get_by_role("button", name="Start").click()


def stored_game(tab):
    return parse_record(
        tab.evaluate("JSON.parse(localStorage['durak-rules game']).files['1.durak']")
    )


def move(tab):
    """Make the reader's next move, and wait until it has been played."""
    table = table_of(tab)
    table.wait_for_function("table.view.to_move === 0")
    ply = table.evaluate("play(table.moves[0]), table.view.ply")
    table.wait_for_function("(ply) => table.view.ply > ply", arg=ply)


def test_a_slow_start_leaves_a_later_game_alone(new_tab):
    slow, quick = new_tab(holding=True), new_tab()
    start(slow, 3)
    start(quick, 2)
    move(quick)
    slow.evaluate("release()")
    expect(slow.locator("#play-status")).to_contain_text(ANOTHER_TAB, timeout=90_000)
    expect(quick.locator("#play-status")).to_be_empty()
    kept = stored_game(quick)
    assert (kept.start.players, any(each.seat == 0 for each in kept.moves)) == (2, True)


def test_a_language_takes_the_game_from_no_tab_and_a_move_takes_it_from_a_slow_start(new_tab):
    first, second = new_tab(stored=True), new_tab()
    table_of(second)
    table_of(first).get_by_text("Русский").click()
    expect(first.frame_locator("#play-table").locator("#resign")).to_have_text("Сдаться")
    expect(first.locator("#play-code")).to_contain_text("'ru', names")
    first.evaluate("holding = true")
    start(first, 2)
    move(second)
    first.evaluate("release()")
    expect(first.locator("#play-status")).to_contain_text(ANOTHER_TAB)
    kept = stored_game(second)
    assert (kept.start, len(kept.moves) > 0) == (OLD_GAME.start, True)


@pytest.mark.parametrize("another_tab", [False, True])
def test_a_start_wins_over_a_bots_move_in_the_old_game(new_tab, another_tab):
    old = new_tab(stored=True)
    new = new_tab() if another_tab else old
    table_of(new)
    table = table_of(old)
    old.evaluate("holding = true")
    table.evaluate("play(table.moves[0])")
    old.wait_for_function("held.length > 1")  # a bot has moved too
    new.evaluate("holding = true")
    start(new, 2)
    for tab in (old, new):
        tab.evaluate("release()")
    expect(new.locator("#play-code")).to_contain_text("new_game(2,")
    expect(new.locator("#play-status")).to_be_empty()
    assert stored_game(old).start.players == 2


def test_a_start_survives_an_immediate_reload_and_a_table_that_does_not_load(new_tab):
    tab = new_tab(stored=True)
    table_of(tab)
    for seats, file in enumerate(["table.html", "table.js"], 2):
        tab.route(f"**/{file}*", lambda route: route.abort())
        start(tab, seats)
        expect(tab.locator("#play-status")).to_contain_text("Check the connection", timeout=90_000)
        tab.unroute(f"**/{file}*")
    tab.reload()
    expect(tab.locator("#play-code")).to_contain_text("new_game(3,", timeout=90_000)

    tab.evaluate("holding = true")
    start(tab, 4)
    tab.reload()
    tab.locator("#play-level").select_option("easy")
    expect(tab.locator("#play-code")).to_contain_text("new_game(4,", timeout=90_000)
    expect(tab.get_by_label("Seats")).to_have_value("4")
    expect(tab.locator("#play-level")).to_have_value("easy")


def test_what_the_reader_chooses_while_a_game_resumes_stays_chosen(new_tab):
    tab = new_tab(stored=True, holding=True)
    expect(tab.locator("#play-status")).to_have_text("Resuming your game…")
    tab.get_by_label("Seats").select_option("3")
    tab.locator("#play-level").select_option("hard")
    tab.evaluate("release()")
    move(tab)
    expect(tab.get_by_label("Seats")).to_have_value("3")
    expect(tab.locator("#play-level")).to_have_value("hard")
