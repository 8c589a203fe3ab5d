"""The example server's page in Chromium. Start it with ``nox -s browser``."""

import math
import re

import pytest
from playwright.sync_api import expect

from durak_rules import (
    Record,
    Rules,
    View,
    from_dict,
    new_game,
    position,
    resign,
    view,
)
from parts.shared import saving
from tests.examples.browsing import (
    LOWEST_SCREEN,
    SCREENS,
    SHOTS,
    center,
    inspect,
    moves_in,
    opened,
    pause_before_each_input,
    play_by_taps,
)
from tests.examples.serving import serving, serving_files
from tests.helpers import ALL_CARDS, ROOT

TWO_PEOPLE = "--players 2 --humans 2"
TWO_USES = position(
    hands=["7S 9H 10D", "6C 6D 6H"], table=[("7H", None)], attacker=1, stock="AC 6S", trump="S"
)


@pytest.fixture
def page():
    with opened() as page:
        yield page


@pytest.mark.parametrize(
    ("screen", "players", "options", "locale"),
    [
        (
            "tall",
            4,
            {"teams": True, "trump_swap": True, "epaulettes": True, "show_lowest_trump": True},
            "en",
        ),
        ("small", 8, {"deck_size": 32, "hand_size": 3}, "ru"),
        ("sideways", 3, {"trump_show": True, "deck_size": 24}, "ru"),
        ("desktop", 3, {"throw_in_order": "free", "deck_size": 24}, "en"),
    ],
)
def test_a_whole_game_by_taps(screen, players, options, locale, tmp_path):
    start = new_game(players, Rules(**options), seed=8)
    with (
        opened(screen, locale=locale) as page,
        serving(tmp_path, "--pace 0.01 --level easy", start) as server,
    ):
        page.goto(server.links[0])
        expect(page.locator("#resign")).to_have_text({"en": "Resign", "ru": "Сдаться"}[locale])
        if "teams" in options:
            expect(page.locator(".seat.friend")).to_contain_text(["Bot 3"])
            expect(page.locator("#log")).to_contain_text("the lowest trump: ")
            expect(page.locator("#rules")).to_contain_text("teams")
        last = play_by_taps(page, page.main_frame, f"server-{screen}")
        expect(page.locator("#log li").last).to_have_text(page.locator("#status").inner_text())
    assert from_dict(View, last) == view(saving.load(tmp_path / "1.durak").final, 0, memory=False)


def test_the_others_play_on_through_a_restart_after_the_defender_leaves(tmp_path):
    start = position(
        hands=["9C 10D QH", "JC KD AH", "8C 9H 10S", "7D QC KH"],
        table=[("6C", "7C"), ("6D", None)],
        stock="8D 6S",
        trump="S",
        rules=Rules(allow_leaving=True, allow_draw=False),
    )
    with opened("tall") as page:
        with serving(tmp_path, "--humans 2 --pace 100", start) as server:
            page.goto(server.links[1])
            expect(page.locator("#actions button")).to_have_text(["Take"])
            page.once("dialog", lambda question: question.accept())
            page.get_by_role("button", name="Leave").tap()
            expect(page.locator(".seat.gone")).to_have_text("You6has left")
            expect(page.locator("main button:enabled, #resign:visible")).to_have_count(0)
            page.screenshot(path=SHOTS / "leaver.png")
        assert moves_in(tmp_path) == ["1 leave"]
        with serving(tmp_path, "--pace 0.01 --level easy") as server:
            page.goto(server.links[0])
            expect(page.locator(".seat.gone")).to_have_text("Player 26has left")
            play_by_taps(page, page.main_frame, "after-leaving")
            record, names = saving.load(tmp_path / "1.durak"), ["You", "Player 2", "Bot 3", "Bot 4"]
            expect(page.locator("#places li")).to_have_text(
                [f"{place} {names[seat]}" for place, (seat,) in enumerate(record.places, 1)]
            )
    assert (record.final.outcome.ending, record.places[3]) == ("played_out", (1,))


def crowded(players):
    """Seat 0 holds 24 cards, and faces four unbeaten cards beside two beaten pairs."""
    table = [("2C", "3C"), ("2D", "3D"), ("2H", None), ("2S", None), ("3H", None), ("3S", None)]
    hands = [ALL_CARDS[-24:], *([card] for card in ALL_CARDS[8 : 7 + players])]
    rules = Rules(deck_size=52, teams=players == 8)
    return position(
        hands=hands, table=table, attacker=players - 1, stock="7S 7C", trump="C", rules=rules
    )


@pytest.mark.parametrize("players", [2, 8])
def test_a_crowded_table_fits_every_screen(players, tmp_path):
    saving.save(tmp_path / "1.durak", resign(Record(crowded(players)), 0))
    saving.save(tmp_path / "2.durak", Record(crowded(players)))
    with opened(locale="ru") as page, serving(tmp_path) as server:
        page.goto(server.links[0])
        page.locator("#hand [data-card='AC']").click(position={"x": 10, "y": 10})
        expect(page.locator("#actions button")).to_have_count(5)
        for screen, (width, height) in SCREENS.items():
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_timeout(200)
            page.screenshot(path=SHOTS / f"crowded-{players}-{screen}.png")
            expect(page.locator("#tally")).to_be_in_viewport(ratio=1)
            inspect(page.main_frame)


@pytest.mark.parametrize(("attack", "buttons"), [("JH", 5), ("6C 6D 6H 7H 8H", 7)])
def test_every_kind_of_button_and_the_badges_fit_beside_a_hand_of_two_rows(
    attack, buttons, tmp_path
):
    start = position(
        hands=["6S 7C 7D 8C 8D 9C 9D 10C 10D JC JD JS QC QD QH KC KD KH AD", "7S 8S 9S"],
        table=[(card, None) for card in attack.split()],
        attacker=1,
        stock="AC AS",
        trump="S",
        rules=Rules(trump_show=True, trump_swap=True, allow_cheating=True),
    )
    with opened(locale="ru") as page, serving(tmp_path, TWO_PEOPLE, start) as server:
        page.goto(server.links[0])
        page.locator("#hand [data-card='JS']").click(position={"x": 10, "y": 10})
        expect(page.locator("#actions button")).to_have_count(buttons)
        for screen, (width, height) in (SCREENS | LOWEST_SCREEN).items():
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_timeout(200)
            page.screenshot(path=SHOTS / f"buttons-{buttons}-{screen}.png")
            inspect(page.main_frame)


def test_a_card_with_two_uses_shows_it_and_asks_which(page, tmp_path):
    with serving(tmp_path, TWO_PEOPLE, TWO_USES) as server:
        page.goto(server.links[0])
        expect(page.locator("#stock")).to_contain_text("spades")
        page.locator("#hand .transfers").click()
        expect(page.locator("#actions button")).to_have_text(
            ["Beat 7♥ with 7♠", "Transfer with 7♠", "Take"]
        )
        page.get_by_role("button", name="Transfer with").click()
        expect(page.locator("#log")).to_have_text("You transfer with the seven of spades.")


def test_a_trump_that_was_shown_is_no_longer_selected(page, tmp_path):
    rules = Rules(trump_show=True, throw_in_order="free")
    start = position(
        hands=["7S 9H", "6C 6D"], table=[("7H", None)], attacker=1, trump="S", rules=rules
    )
    with serving(tmp_path, TWO_PEOPLE, start) as server:
        server.join(1)
        page.goto(server.links[0])
        page.locator("#hand [data-card='7S']").click()
        page.get_by_role("button", name="Show 7♠").click()
        expect(page.locator("#log")).to_contain_text("You transfer by showing")
        expect(page.locator("#hand [data-card='7S']")).to_be_enabled()
        expect(page.locator(".chosen, #choices button")).to_have_count(0)


def slow_double_click(page, locator):
    """Slow enough for the server's answer to come between the two halves."""
    box = locator.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    for count in (1, 2):
        pause_before_each_input(page, 5 if count == 1 else 0.15)
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(150)


def test_one_gesture_is_one_move(page, tmp_path):
    start = position(
        hands=["AS KS QS", "6C 6D"],
        table=[("7H", None), ("7D", None), ("7C", None)],
        attacker=1,
        trump="S",
    )
    with serving(tmp_path, TWO_PEOPLE, start) as server:
        page.goto(server.links[0])
        slow_double_click(page, page.locator("#hand [data-card='KS']"))
        slow_double_click(page, page.get_by_role("button", name="Beat 7♥"))
        assert moves_in(tmp_path) == ["0 defend KS on 7H"]
        other = server.join(1)
        other.send(resign=1)
        expect(page.locator("#log li").last).to_have_text("Player 2 resigns and is the fool.")
        expect(page.locator("#tally")).to_have_text("Times the fool: Player 2 – 1")
        slow_double_click(page, page.get_by_text("Deal again"))
        expect(page.locator("#hand .card:enabled")).to_have_count(6)
        assert moves_in(tmp_path, game=2) == []


def test_the_log_and_the_clock_stand_after_a_reload_and_in_the_other_language(page, tmp_path):
    with serving(tmp_path, TWO_PEOPLE + " --clock 600", TWO_USES) as server:
        page.goto(server.links[0])
        page.get_by_role("button", name="Take").click()
        server.join(1).move("pass")
        page.goto(server.links[1])
        expect(page.locator("#clock")).to_have_text(re.compile(r"^5(?!99|98)\d\d$"))
        page.get_by_text("Русский").click()
        expect(page.locator("#log li").first).to_have_text("Игрок 1 берёт.")
        assert int(page.locator("#clock").inner_text()) <= 597
    with serving(tmp_path, "--clock 0.2") as server:
        page.goto(server.links[1].replace("#", "?lang=ru#"))
        expect(page.locator("#log")).to_contain_text("Время вышло. Вы ходите")


def test_the_keyboard_keeps_its_place_and_a_refusal_clears(page, tmp_path):
    start = position(hands=["7C 8D 8H", "8C 9D 10H"], trump="S")
    with serving(tmp_path, TWO_PEOPLE, start) as server:
        page.goto(server.links[0])
        page.locator("#hand [data-card='7C']").focus()
        page.keyboard.press("Enter")
        expect(page.locator("#pairs .card")).to_have_count(1)
        page.evaluate("play('0 pass')")
        expect(page.get_by_role("alert")).to_have_text("It is not your turn.")
        server.join(1).move("defend 8C on 7C")
        expect(page.locator("#status")).to_have_text("Your move: throw in or pass.")
        expect(page.locator("#hand")).to_be_focused()
        page.keyboard.press("Tab")
        expect(page.locator("#hand [data-card='8D']")).to_be_focused()
        page.get_by_role("button", name="Pass").press("Enter")
        expect(page.locator("#refusal")).to_be_empty()


def test_a_stopped_server_and_a_wrong_link_offer_nothing(page, tmp_path):
    controls = page.locator("main button:enabled, #resign:visible, #level:visible")
    with serving(tmp_path, TWO_PEOPLE, TWO_USES) as server:
        page.goto(server.address + "?lang=en#wrong")
        expect(page.locator("#status")).to_have_text("This link is not for this table.")
        expect(controls).to_have_count(0)
        page.goto(server.links[0])
        expect(controls).to_have_count(4)  # with no bots, there is no menu of levels
    expect(page.locator("#status")).to_contain_text("No connection")
    expect(controls).to_have_count(0)


def test_a_page_of_another_origin_gets_no_seat(page, tmp_path):
    connects = """(address) => new Promise((answer) => {
        const socket = new WebSocket(address);
        socket.onopen = socket.onerror = (event) => answer(event.type === "open");
    })"""
    with serving(tmp_path) as server, serving_files(ROOT / "docs/_static") as other_site:
        for site, allowed in ((other_site, False), (server.address, True)):
            page.goto(site)
            assert page.evaluate(connects, server.address.replace("http", "ws") + "play") is allowed


def test_cards_are_selected_in_the_hand_and_confirmed_once(page, tmp_path):
    start = position(hands=["7C 7D 7H 7S 9C 9D", "8C 8D 8H 10D"], trump="S")
    with serving(tmp_path, TWO_PEOPLE, start) as server:
        page.goto(server.links[0])
        for card, button in [
            ("9C", "Lead 9♣"),
            ("7C", "Lead 7♣"),
            ("7H", "Lead 7♣ 7♥"),
            ("7D", "Lead 7♣ 7♦ 7♥"),
            ("7C", "Lead 7♦ 7♥"),
        ]:
            page.locator(f"#hand [data-card='{card}']").click()
            expect(page.locator("#actions button")).to_have_text([button])
        expect(page.get_by_role("button", pressed=True)).to_have_count(2)
        page.locator("#actions button").click()
        expect(page.locator("#pairs .card")).to_have_count(2)
    assert moves_in(tmp_path) == ["0 attack 7D 7H"]


def test_a_final_take_leaves_no_card_on_the_table(page, tmp_path):
    start = position(hands=["6C", ""], table=[("7H", None)], attacker=1, trump="S")
    with serving(tmp_path, TWO_PEOPLE, start) as server:
        page.goto(server.links[0])
        page.get_by_role("button", name="Take").click()
        expect(page.locator("#hand .card")).to_have_count(2)
        expect(page.locator("#pairs .card")).to_have_count(0)


@pytest.mark.parametrize("players", [5, 6, 8])
def test_players_sit_clockwise_with_their_clocks_and_their_cards(players, page, tmp_path):
    start = new_game(players, Rules(deck_size=52), seed=1, leader=2)
    with serving(tmp_path, "--humans 3 --pace 100", start) as server:
        page.goto(server.links[0])
        expect(page.locator(".seat.waiting .clock")).to_have_text("away")
        leader = server.join(2)
        expect(page.locator(".seat.waiting .clock")).to_have_text(re.compile(r"^\d\d$"))
        leader.move(leader.table["moves"][0])
        expect(page.locator("#pairs .by")).to_have_text(["Player 3"])
        for screen, (width, height) in SCREENS.items():
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_timeout(100)
            page.screenshot(path=SHOTS / f"round-{players}-{screen}.png")
            inspect(page.main_frame)
            middle_x, middle_y = center(page.locator("#middle"))
            places = [center(page.locator(f"[data-seat='{n}']")) for n in range(1, players)]
            # From the bottom of the screen, where the viewer sits.
            angles = [math.atan2(middle_x - x, y - middle_y) % math.tau for x, y in places]
            assert angles == sorted(angles)
            assert angles[-1] - angles[0] > 0.8 * math.pi


def test_a_time_out_stays_on_a_phone_while_the_others_move(tmp_path):
    start = position(hands=["7C 8D 9D", "8C 9H 10H"], trump="S")
    with opened("small") as page:
        with serving(tmp_path, TWO_PEOPLE + " --clock 0.1", start) as server:
            server.join(0).until(1)
        with serving(tmp_path, "--clock 600") as server:
            page.goto(server.links[0])
            server.join(1).move("defend 8C on 7C")
            expect(page.locator("#latest")).to_contain_text("Player 2 beats")
            expect(page.locator("#late")).to_contain_text("Time ran out. You attack")
            page.screenshot(path=SHOTS / "late.png")
            page.get_by_role("button", name="Pass").tap()
            expect(page.locator("#late")).to_be_empty()


def test_two_cards_are_selected_by_quick_keys_but_a_repeated_key_is_one_move(page, tmp_path):
    start = position(hands=["7C 7D 9H", "8C 8D 8H"], trump="S")
    with serving(tmp_path, TWO_PEOPLE, start) as server:
        page.goto(server.links[0])
        page.locator("#hand [data-card='7C']").focus()
        for key in ("Space", "Tab", "Space", "Space"):
            page.keyboard.press(key)
            pause_before_each_input(page, 0.1)
        expect(page.locator("#actions button")).to_have_text(["Lead 7♣ 7♦"])


def test_a_swap_has_a_button_and_a_tap_on_the_card_does_not_make_it(page, tmp_path):
    rules = Rules(trump_swap=True)
    start = position(
        hands=["6S 9C", "8D"], table=[("7C", "8C")], stock="AS", trump="S", rules=rules
    )
    with serving(tmp_path, TWO_PEOPLE, start) as server:
        page.goto(server.links[0])
        page.locator("#hand [data-card='6S']").click()
        expect(page.get_by_role("button", pressed=True)).to_have_count(1)
        assert moves_in(tmp_path) == []
        page.get_by_role("button", name="Swap").click()
        expect(page.locator("#hand [data-card='AS']")).to_be_visible()


def test_a_take_that_crosses_a_throw_in_is_answered(page, tmp_path):
    rules = Rules(throw_in_order="free")
    start = position(
        hands=["6C 6D", "7D 9H"], table=[("7H", None)], attacker=1, trump="S", rules=rules
    )
    with serving(tmp_path, TWO_PEOPLE, start) as server:
        page.goto(server.links[0])
        other = server.join(1)
        other.move("attack 7D")
        other.until(1)
        expect(page.locator("#pairs .card")).to_have_count(2)
        page.evaluate("send({move: 'take', game: 1, ply: 0})")
        expect(page.get_by_role("alert")).to_have_text("Too late: the table has changed.")


def test_a_level_that_cannot_be_saved_goes_back(page, tmp_path):
    with serving(tmp_path, "--players 2", TWO_USES) as server:
        page.goto(server.links[0])
        expect(page.locator("#level")).to_have_value("medium")
        (tmp_path / "table.json.part").mkdir()
        page.locator("#level").select_option("hard")
        expect(page.get_by_role("alert")).to_contain_text("cannot be saved")
        expect(page.locator("#level")).to_have_value("medium")


def test_a_page_whose_script_does_not_load_says_so(page, tmp_path):
    page.route("**/table.js", lambda route: route.abort())
    with serving(tmp_path) as server:
        page.goto(server.links[0])
        expect(page.locator("#status")).to_contain_text("No connection")
