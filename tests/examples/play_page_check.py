"""The manual's Play page in Chromium. ``nox -s browser`` builds it with a local Pyodide."""

import json

import pytest
from playwright.sync_api import expect

from durak_rules import (
    Record,
    Rules,
    View,
    apply,
    format_record,
    from_dict,
    legal_moves,
    new_game,
    view,
)
from durak_rules.text import option_label
from tests.examples.browsing import (
    SCREENS,
    SHOTS,
    axe_violations,
    inspect,
    opened,
    play_by_taps,
    table_of,
)


def seeded_and_hurried(route):
    """Change the worker so that every run plays the same game, and the bots do not pause."""
    seeding = "import random, secrets; from parts.browser import solo; secrets.token_hex = str"
    seeding += "; solo.Random = lambda: random.Random(0)"
    response, ready = route.fetch(), "return pyodide.pyimport"
    script = response.text().replace("PACE = 700", "PACE = 5")
    route.fulfill(
        response=response, body=script.replace(ready, f"pyodide.runPython({seeding!r}); {ready}")
    )


@pytest.mark.parametrize(
    ("screen", "seats", "level", "rules"),
    [
        (
            "tall",
            "4",
            "medium",
            {
                "teams": True,
                "epaulettes": True,
                "trump_swap": True,
                "hand_size": 4,
                "deck_size": 24,
            },
        ),
        ("wide", "2", "hard", {"deck_size": 24, "bout_limit": None, "allow_leaving": True}),
    ],
)
def test_a_whole_game_and_its_python(address, screen, seats, level, rules):
    with opened(screen) as page:
        asked = []
        page.context.on("request", lambda request: asked.append(request.url))
        page.context.route("**/worker.js", seeded_and_hurried)
        page.goto(address)
        page.get_by_label("Seats").select_option(seats)
        page.get_by_label("Bots").select_option(level)
        page.get_by_text("House rules", exact=True).last.click()
        for name, value in rules.items():
            page.get_by_label(option_label(name, value)).check()
        page.screenshot(path=SHOTS / f"manual-{screen}-form.png")
        assert not any("pyodide" in url for url in asked)
        with page.expect_event(
            "framenavigated", lambda frame: "solo" in frame.url, timeout=90_000
        ) as shown:
            page.get_by_role("button", name="Start").click()
            expect(page.locator("#play-progress")).to_be_visible()
        page.wait_for_timeout(1000)  # the manual scrolls smoothly
        last = play_by_taps(page, shown.value, f"manual-{screen}")
        names = {}
        exec(page.locator("#play-code").text_content(), names)
        assert view(names["state"], 0, memory=False) == from_dict(View, last)
        assert all(url.startswith(address.removesuffix("play.html")) for url in asked)


def test_the_page_says_why_it_cannot_start(address):
    with opened("small") as page:
        page.context.route("**/pyodide.asm.wasm", lambda route: route.abort())
        page.goto(address)
        page.get_by_text("House rules", exact=True).last.click()
        page.get_by_label("Seats").select_option("7")
        page.get_by_role("button", name="Start").click()
        expect(page.locator("#play-status")).to_contain_text("could not run", timeout=30_000)
        page.context.unroute("**/pyodide.asm.wasm")
        page.get_by_role("button", name="Start").click()
        expect(page.locator("#play-status")).to_contain_text("a deck of 52 cards", timeout=90_000)
        expect(page.locator("#play-status")).to_be_in_viewport()
        page.get_by_label("A deck of 52 cards").check()
        expect(page.locator("#play-status")).to_be_empty()


def test_a_game_fits_every_screen_and_lasts_until_the_reader_discards_it(address):
    start = new_game(2, Rules(hand_size=15), seed="stored", leader=1)
    lead = max(legal_moves(start), key=lambda move: len(move.cards))
    record = Record(start, [lead], tags={"seed": "stored"})
    stored = json.dumps({"files": {"1.durak": format_record(record)}, "playing": True})
    with opened("wide") as page:
        page.context.route("**/worker.js", seeded_and_hurried)
        page.goto(address.replace("play.html", "rules.html"))
        page.evaluate("(text) => localStorage.setItem('durak-rules game', text)", stored)
        page.goto(address)
        table = table_of(page)
        for screen, (width, height) in SCREENS.items():
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("document.documentElement.classList.add('show-back-to-top')")
            page.locator("#play-table").evaluate(
                "(node) => node.scrollIntoView({behavior: 'instant'})"
            )
            page.wait_for_timeout(200)
            page.screenshot(path=SHOTS / f"manual-15-cards-{screen}.png")
            inspect(table)
            expect(page.locator(".back-to-top")).to_be_hidden()
            assert table.locator("#pairs .card").first.bounding_box()["width"] >= 44

        table.get_by_role("button", name="Take").click()
        table.wait_for_function("table.view.bout > 1 && table.view.to_move === 0")
        before = inspect(table)["view"]
        page.goto(address.replace("play.html", "rules.html"))
        page.go_back()
        assert inspect(table_of(page))["view"] == before

        page.once("dialog", lambda question: question.dismiss())
        page.get_by_role("button", name="Start").click()
        assert inspect(table_of(page))["view"] == before
        page.once("dialog", lambda question: question.accept())
        page.get_by_role("button", name="Start").click()
        expect(page.locator("#play-code")).to_contain_text("rules = Rules()")

        # As another tab would. A refused Start must not make this tab's game the newer one.
        page.evaluate("(text) => localStorage.setItem('durak-rules game', text)", stored)
        page.get_by_label("Seats").select_option("8")
        page.once("dialog", lambda question: question.accept())
        page.get_by_role("button", name="Start").click()
        expect(page.locator("#play-status")).to_contain_text("need 48 cards")
        page.frame_locator("#play-table").locator("#level").select_option("easy")
        expect(page.locator("#play-status")).to_contain_text("another tab")
        assert page.evaluate("JSON.parse(localStorage['durak-rules game'])") == json.loads(stored)


def test_a_resumed_game_brings_back_its_form_and_its_language_and_stays_in_view(address):
    state = start = new_game(3, Rules(deck_size=52, throwers="neighbors"), seed="stored")
    moves = []
    while state.ply < 60 or state.to_move != 0:
        moves.append(legal_moves(state)[0])
        state = apply(state, moves[-1])
    files = {
        "1.durak": format_record(Record(start, moves, tags={"seed": "stored"})),
        "table.json": json.dumps({"level": "easy", "game": 1, "late": []}),
    }
    with opened() as page:
        page.goto(address.replace("play.html", "rules.html"))
        page.evaluate(
            "(text) => localStorage.setItem('durak-rules game', text)", json.dumps({"files": files})
        )
        page.goto(address)
        table = table_of(page)
        expect(page.locator("#play-level")).to_have_value("easy")
        steps_back = page.evaluate("history.length")
        table.get_by_text("Русский").click()
        page.wait_for_function("localStorage.getItem('durak-rules game').includes('\"ru\"')")
        expect(table_of(page).locator("#resign")).to_have_text("Сдаться")
        assert page.evaluate("history.length") == steps_back
        table_of(page).locator("#level").select_option("hard")
        expect(page.locator("#play-level")).to_have_value("hard")
        page.reload()
        expect(table_of(page).locator("#resign")).to_have_text("Сдаться")
        expect(page.get_by_label("Seats")).to_have_value("3")
        expect(page.locator("#play-level")).to_have_value("hard")
        ticked = page.locator("#play-rules :checked").evaluate_all(
            "(all) => all.map((box) => box.value)"
        )
        assert ticked == ['"neighbors"', "52"]

        code = page.locator("#play-code")
        assert code.bounding_box()["width"] > 450
        expect(code).to_be_in_viewport(ratio=0.9)
        assert code.evaluate("(pre) => pre.scrollTop > 0")
        page.screenshot(path=SHOTS / "manual-resumed.png")
        assert axe_violations(page) == []

        page.set_viewport_size({"width": 390, "height": 720})
        page.locator("#play-table").evaluate("(node) => node.scrollIntoView({behavior: 'instant'})")
        for width, height in [(720, 390), (390, 720)]:
            page.wait_for_timeout(200)
            page.set_viewport_size({"width": width, "height": height})
            expect(page.locator("#play-table")).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("custom rule", "howto/house_rule.html"),
        ("migrate", "changelog.html"),
        ("let players cheat and catch them", "howto/cheating.html"),
        ("FastAPI model", "howto/web.html"),
    ],
)
def test_the_search_finds_the_page_that_a_newcomer_means(address, query, expected):
    with opened() as page:
        page.goto(address.replace("play.html", f"search.html?q={query}"))
        expect(page.locator(".search-summary")).to_contain_text("Search finished")
        assert expected in page.locator("ul.search li > a").first.get_attribute("href")


def test_the_search_answers_why_a_move_was_refused(address):
    with opened() as page:
        page.goto(address.replace("play.html", "search.html?q=why+was+my+move+refused"))
        expect(page.locator(".search-summary")).to_contain_text("Search finished")
        assert "why_illegal" in " ".join(page.locator("ul.search li > a").all_inner_texts()[:3])


def test_a_search_term_is_highlighted_after_a_picture_whose_description_has_it(address):
    with opened() as page:
        page.goto(address.replace("play.html", "durak.html?highlight=trump+contents"))
        expect(page.locator("section:has(.picture) ~ section p .highlighted").last).to_be_attached()
        assert page.locator("svg title", has_text="trump").count() > 0
