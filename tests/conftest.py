"""Property tests are seeded and quick unless ``--hypothesis-profile=long`` is given."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.helpers", "tests.proof.invariants", "tests.proof.readers")

# Generating a game means playing it, which a busy machine can make too slow for that check.
common = settings(deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow])
settings.register_profile("quick", common, max_examples=60, derandomize=True)
settings.register_profile("long", common, max_examples=1_500, derandomize=False)
settings.load_profile("quick")


def pytest_collection_modifyitems(items):
    slow = {Path(__file__).with_name(folder) for folder in ("proof", "promises", "examples")}
    for item in items:
        if item.path.parent in slow:
            item.add_marker("untraced")
