"""Play the table's page in Chromium as a person does, checking the screen at every turn."""

import math
import os
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.helpers import ROOT

SHOTS = ROOT / "build" / "screenshots"
SCREENS = {
    "tall": (390, 720),
    "small": (360, 640),
    "sideways": (640, 360),
    "wide": (844, 390),
    "desktop": (1280, 800),
}

INSPECT = Path(__file__).with_name("inspect.js").read_text(encoding="utf-8")


@contextmanager
def opened(screen="desktop", **options):
    width, height = SCREENS[screen]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=os.environ["CHROMIUM"])
        page = browser.new_page(
            viewport={"width": width, "height": height},
            has_touch=True,
            reduced_motion="reduce",
            **options,
        )
        errors = []
        page.on("pageerror", lambda error: errors.append(str(error)))
        yield page
        browser.close()
    assert not errors


def inspect(frame):
    frame.wait_for_function("typeof table === 'object'")
    found = frame.evaluate(INSPECT)
    assert not found["faults"], found["faults"]
    return found


def play_by_taps(page, frame, name):
    """Play the cheapest card, or else the first button, to the end. Gives the last view."""
    fullest, last, deadline = 0, None, time.monotonic() + 240
    while True:
        assert time.monotonic() < deadline
        frame.wait_for_function(
            "typeof table === 'object' && (table.view.outcome ||"
            " table.view.waiting_for.includes(table.view.seat))"
        )
        found = inspect(frame)
        seen, controls = found["view"], found["controls"]
        if seen["outcome"]:
            page.screenshot(path=SHOTS / f"{name}-over.png")
            return seen
        if (busy := len(seen["table"]) + len(controls)) > fullest:
            fullest = busy
            page.screenshot(path=SHOTS / f"{name}.png")
        buttons = [control for control in controls if not control["card"]]
        choosing = any(control["chosen"] for control in controls)
        for control in (
            buttons[:1] if choosing else [c for c in controls if c["card"]][:1] or buttons
        ):
            place = control["x"], control["y"]
            if last and math.dist(place, last) < 20:
                page.wait_for_timeout(360)  # or it would be a double tap
            offset = (
                {"x": 0, "y": 0}
                if frame is page.main_frame
                else frame.frame_element().bounding_box()
            )
            page.touchscreen.tap(place[0] + offset["x"], place[1] + offset["y"])
            last = place
