"""Who sits in each seat of the server's table, and how long each of them has."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from durak_rules import Rules, new_game, position
from tests.examples.browsing import SCREENS, SHOTS, axe_violations, inspect, opened
from tests.examples.serving import serving, serving_with_a_stopped_clock

FREE = Rules(throw_in_order="free", allow_leaving=True)
TO_BOT = "Let a bot play for Player 2"


@pytest.fixture
def page():
    with opened("small") as page:
        yield page


def test_a_friend_who_has_not_opened_their_link_is_named(page, tmp_path):
    with serving(tmp_path, "--players 2 --humans 2", new_game(seed=7)) as server:
        page.goto(server.links[0])
        expect(page.locator("#status")).to_have_text("Player 2 has not joined yet.")
        expect(page.locator(".seat .clock")).to_have_text("away")
        server.join(1)
        expect(page.locator("#status")).to_have_text("Player 2 must lead.")
        expect(page.locator("#seating button")).to_have_count(0)


def test_a_bot_can_be_seated_while_the_player_could_still_throw_in(page, tmp_path):
    start = position(hands=["7C 7D 9H", "8C 8D", "JC JD", "QC QD"], trump="S", rules=FREE)
    with serving(tmp_path, "--humans 2 --pace 0 --level easy", start) as server:
        page.goto(server.links[0])
        page.locator("#hand [data-card='7C']").click()
        page.get_by_role("button", name="Lead 7♣").click()
        expect(page.locator("#status")).to_have_text("Player 2 has not joined yet.")
        expect(page.locator("#hand [data-card='7D']")).to_be_enabled()
        assert axe_violations(page) == []
        for screen, (width, height) in SCREENS.items():
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_timeout(100)
            page.screenshot(path=SHOTS / f"absent-{screen}.png")
            inspect(page.main_frame)
        page.get_by_role("button", name=TO_BOT).click()
        expect(page.locator("#log")).to_contain_text("Bot 2")


def test_a_leavers_open_tab_gets_the_seat_back_only_when_they_ask(page, tmp_path):
    start = new_game(2, Rules(allow_leaving=True, next_lead="at_fool"), seed=7)
    leaver = page.context.new_page()
    with serving(tmp_path, "--humans 2 --pace 0 --level easy", start) as server:
        port = f"--port {urlsplit(server.address).port}"
        page.goto(server.links[0])
        leaver.goto(server.links[1])
        leaver.once("dialog", lambda question: question.accept())
        leaver.get_by_role("button", name="Leave").click()
        page.get_by_role("button", name="Deal again").click()
        expect(page.locator("#status")).to_have_text("Your move: lead.")
        page.evaluate("play(table.moves[0])")
        expect(page.locator("#status")).to_have_text("Player 2 has not joined yet.")

    expect(leaver.locator("#status")).to_contain_text("No connection")
    with serving(tmp_path, port):
        expect(leaver.locator("#status")).to_contain_text("Your move")
        page.get_by_role("button", name=TO_BOT).click()
        expect(leaver.locator("#log")).to_contain_text("Bot 2")
        expect(leaver.locator("#log")).not_to_contain_text("You ")

    expect(leaver.locator("#status")).to_contain_text("No connection")
    with serving(tmp_path, port):
        for _ in ("reconnected", "reloaded"):
            expect(leaver.locator("#status")).to_have_text("A bot has your seat.")
            expect(leaver.locator("#hand .card, #resign:visible")).to_have_count(0)
            leaver.reload()
        leaver.screenshot(path=SHOTS / "replaced.png")
        expect(page.locator(".seat")).to_contain_text("Bot 2")
        leaver.get_by_role("button", name="Take my seat back").click()
        expect(page.locator(".seat")).to_contain_text("Player 2")
        expect(leaver.locator("#hand .card").first).to_be_visible()


def test_a_table_whose_only_game_was_moved_away_is_the_same_table(page, tmp_path):
    with serving(tmp_path, "--players 4 --humans 4 --teams --bout-limit none") as server:
        tokens = [link.partition("#")[2] for link in server.links]
        rules = server.join(0).table["rules"]
    (tmp_path / "1.durak").unlink()
    with serving(tmp_path) as server:
        assert [link.partition("#")[2] for link in server.links] == tokens
        page.goto(server.links[3])
        expect(page.locator(".seat strong")).to_contain_text(["Player 1", "Player 2", "Player 3"])
        expect(page.locator("#rules")).to_have_text(rules)


def test_one_players_pass_leaves_the_others_clocks_running(page, tmp_path):
    hands = ["7D 6C", "9D 9H", "6D 7H", "6H"]
    start = position(hands=hands, table=[("7C", "8C")], trump="S", rules=FREE)
    flags = "--players 4 --humans 4 --clock 20"
    page.clock.set_fixed_time(0)
    with serving_with_a_stopped_clock(tmp_path, flags, start) as (server, set_time):
        second, third = server.join(2), server.join(3)
        page.goto(server.links[0])
        expect(page.locator("#clock")).to_have_text("20")
        set_time(8)
        third.move("pass")
        expect(page.locator("#clock")).to_have_text("12")
        expect(page.locator(".seat .clock")).to_have_text(["away", "12", ""])
        set_time(15)
        second.move("attack 7H")
        defender = server.join(1)
        expect(page.locator(".seat .clock")).to_have_text(["20", "", ""])
        set_time(35)
        defender.send()
        expect(page.locator("#late")).to_have_text("Time ran out. Player 2 takes.")
        expect(page.locator("#clock")).to_have_text("20")
