"""Property tests are seeded and quick unless ``--hypothesis-profile=long`` is given."""

import gc
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.helpers", "tests.proof.invariants", "tests.proof.readers")

# Generating a game means playing it, which a busy machine can make too slow for that check.
common = settings(deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow])
settings.register_profile("quick", common, max_examples=60, derandomize=True)
settings.register_profile("long", common, max_examples=1_500, derandomize=False)
settings.load_profile("quick")

gc.set_threshold(50_000)  # at the default, collecting garbage takes a twentieth of the time


def pytest_collection_modifyitems(items):
    untraced = {Path(__file__).with_name(folder) for folder in ("proof", "promises", "examples")}
    for item in items:
        if item.path.parent in untraced:
            item.add_marker("untraced")
