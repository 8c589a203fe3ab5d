"""Play the example page in headless Chromium. Start it with ``nox -s browser``."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

import saving
from durak_rules import Rules, new_game, position
from tests.examples.serving import serving
from tests.helpers import ALL_CARDS, ROOT

SHOTS = ROOT / "build" / "screenshots"
FREE = Rules(throw_in_order="free")


@pytest.fixture
def page():
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=os.environ.get("CHROMIUM") or next(found, None)
        )
        page = browser.new_page(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
        errors = []
        page.on("pageerror", lambda error: errors.append(str(error)))
        yield page
        browser.close()
    assert not errors


def test_a_whole_game_by_clicking(page, tmp_path):
    with serving(tmp_path, "--players 4 --pace 0.02", new_game(4, FREE, seed=8)) as server:
        page.goto(server.links[0])
        fullest = 0
        while True:
            page.wait_for_function("table?.view.outcome || table?.view.to_move === 0")
            seen = page.evaluate("table.view")
            if seen["outcome"]:
                break
            if len(seen["table"]) > fullest:
                fullest = len(seen["table"])
                page.screenshot(path=SHOTS / "playing.png")
            # In the page itself, since a bot's move may redraw it at any moment.
            page.evaluate("""() => {
                document.querySelector("#hand .card:enabled")?.click();
                if (chosen || !document.querySelector("#hand .card:enabled"))
                    document.querySelector("#actions button")?.click();
            }""")
            page.wait_for_function(f"table.view.ply > {seen['ply']}")
        expect(page.locator("#status")).to_contain_text("fool")
        page.screenshot(path=SHOTS / "over.png")
        page.get_by_text("Deal again").click()
        expect(page.locator("#hand .card")).to_have_count(6)
    assert saving.load(tmp_path / "1.durak").final.outcome is not None


def test_a_card_with_two_uses_asks_which_and_a_reload_keeps_the_seat(page, tmp_path):
    start = position(
        hands=["7S 9H 10D", "6C 6D 6H"],
        table=[("7H", None)],
        attacker=1,
        stock="AC 6S",
        trump="S",
        rules=FREE,
    )
    with serving(tmp_path, "--players 2 --humans 2", start) as server:
        page.goto(server.links[0])
        page.locator("#hand [data-card='7S']").click()
        expect(page.locator("#actions button")).to_have_text(
            ["Beat 7♥ with 7♠", "Transfer with 7♠", "Take"]
        )
        page.screenshot(path=SHOTS / "choosing.png")
        page.get_by_text("Transfer with").click()
        expect(page.locator("#pairs .card")).to_have_count(2)
        page.reload()
        expect(page.locator("#hand .card")).to_have_count(2)


def test_eight_seats_and_a_large_hand_fit_a_phone_in_russian(page, tmp_path):
    hands = [ALL_CARDS[:14], *(ALL_CARDS[14 + 5 * at : 19 + 5 * at] for at in range(7))]
    start = position(hands=hands, stock=ALL_CARDS[-3:], trump="S", rules=Rules(deck_size=52))
    with serving(tmp_path, "--players 8 --deck-size 52", start) as server:
        page.set_viewport_size({"width": 390, "height": 844})
        page.goto(server.links[0].replace("#", "?lang=ru#"))
        expect(page.locator("#status")).to_contain_text("Ваш ход")
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        page.screenshot(path=SHOTS / "phone.png")
