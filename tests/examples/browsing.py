"""Play the table's page in Chromium as a person does, checking the screen at every turn."""

import os
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from durak_rules import format_move
from parts.shared import saving
from tests.helpers import ROOT

SHOTS = ROOT / "build" / "screenshots"
SCREENS = {
    "tall": (390, 720),
    "small": (360, 640),
    "narrow": (320, 640),
    "sideways": (640, 360),
    "squat": (667, 375),
    "wide": (844, 390),
    "desktop": (1280, 800),
}
LOWEST_SCREEN = {"low": (667, 320)}  # it has room for every button, but not for eight seats too
# The page's stopwatch moves only at a tap or a key, by `pause` milliseconds. So whatever the page
# is sent arrives just after the last input, and the next input comes exactly that much later.
STOPWATCH = """{
    let time = 0;
    window.pause = 5000;
    performance.now = () => time;
    for (const input of ["pointerdown", "keydown"])
        addEventListener(input, () => (time += pause), true);
}"""

AXE = ROOT / "build/axe/node_modules/axe-core/axe.min.js"
INSPECT = Path(__file__).with_name("inspect.js").read_text(encoding="utf-8")
# Once the player is to move, messages are held back until the next tap, as on a slow network.
# Otherwise a bot that may also move could change the screen between looking at it and tapping it.
TURN_OR_END = """() => {
    if (typeof table !== "object") return false;
    if (table.view.outcome) return true;
    if (!table.view.waiting_for.includes(table.view.seat)) return false;
    const deliver = receive, held = [];
    receive = (message) => held.push(message);
    addEventListener("click", () => { receive = deliver; held.forEach(deliver); }, {once: true});
    return true;
}"""


@contextmanager
def opened(screen="desktop", **options):
    width, height = SCREENS[screen]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=os.environ["CHROMIUM"])
        context = browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=True,
            reduced_motion="reduce",
            **options,
        )
        context.add_init_script(STOPWATCH)
        errors = []
        context.on("weberror", lambda error: errors.append(str(error.error)))
        yield context.new_page()
        browser.close()
    assert not errors, errors


def pause_before_each_input(page, seconds):
    page.evaluate("(seconds) => { pause = 1000 * seconds; }", seconds)


def center(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def moves_in(folder, game=1):
    return list(map(format_move, saving.load(folder / f"{game}.durak").moves))


def inspect(frame):
    frame.wait_for_function("typeof table === 'object'")
    found = frame.evaluate(INSPECT)
    assert not found["faults"], found["faults"]
    return found


def axe_violations(page):
    for frame in page.frames:
        frame.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run()")["violations"]
    return [(rule["id"], node["target"]) for rule in found for node in rule["nodes"]]


def next_control(controls):
    """The cheapest card, or else the first button, which confirms a card that is selected."""
    controls = sorted(controls, key=lambda control: control["swaps"], reverse=True)
    cards = [control for control in controls if control["card"]]
    buttons = [control for control in controls if not control["card"]]
    return cards[0] if cards and not any(card["chosen"] for card in cards) else buttons[0]


def tap(page, frame, place):
    """Wait for the page to show the result, or the next tap would aim at a button that is gone."""
    progress = "JSON.stringify([table.view.ply, chosen])"
    before = frame.evaluate(progress)
    corner = {"x": 0, "y": 0} if frame is page.main_frame else frame.frame_element().bounding_box()
    page.touchscreen.tap(place[0] + corner["x"], place[1] + corner["y"])
    frame.wait_for_function(f"(before) => {progress} !== before", arg=before)


def play_by_taps(page, frame, name):
    """Play to the end of the game. Gives the last view."""
    fullest, deadline = 0, time.monotonic() + 240
    while True:
        assert time.monotonic() < deadline
        frame.wait_for_function(TURN_OR_END)
        found = inspect(frame)
        seen, controls = found["view"], found["controls"]
        if seen["outcome"]:
            page.screenshot(path=SHOTS / f"{name}-over.png")
            return seen
        if (busy := len(seen["table"]) + len(controls)) > fullest:
            fullest = busy
            page.screenshot(path=SHOTS / f"{name}.png")
        control = next_control(controls)
        tap(page, frame, (control["x"], control["y"]))


def table_of(page):
    """The frame of the Play page's table, once Python has dealt."""
    expect(page.frame_locator("#play-table").locator("#hand .card").first).to_be_visible(
        timeout=90_000
    )
    return page.locator("#play-table").element_handle().content_frame()
