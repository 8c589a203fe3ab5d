"""Programs keep working. Each release wrote its own folder in ``data``, which is never edited."""

import json

import pytest

from tests.helpers import DATA
from tests.promises.snapshot import digests, interface, with_null_limits

WITH_NULL_LIMITS = [f"release-{number}" for number in ("1.0.0", "1.1.0", "1.2.0", "2.0.0", "3.0.0")]
RELEASES = [*WITH_NULL_LIMITS, "release-3.1.0"]
BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
# The breaks that the changelog lists.
REMOVED = {"durak_rules.Record.cheats", "durak_rules.Record.take_back"}
NEW_DEFAULTS = {
    ("durak_rules.parse_move", "rules"): "None",
    ("durak_rules.text.describe", "you"): "Ellipsis",
}


def stored(release, name):
    return json.loads((DATA / release / name).read_text(encoding="utf-8"))


def takes_every_old_call(old, new):
    by_position = [each for each in old if each[1] in BY_POSITION]
    return (
        new[: len(by_position)] == by_position
        and all(each in new for each in old)
        and all(each in old or each[2] is not None for each in new)
    )


KEPT = {
    "parameters": takes_every_old_call,
    "bases": lambda old, new: set(old) <= set(new),
    "values": lambda old, new: old.items() <= new.items(),
    "match_args": lambda old, new: old == new[: len(old)],
}


def breaks(old, new):
    gone = [f"{name} is gone" for name in old if name not in new]
    return gone + [
        f"{name}: {aspect}"
        for name in old.keys() & new.keys()
        for aspect, was in old[name].items()
        if aspect not in new[name] or not KEPT[aspect](was, new[name][aspect])
    ]


@pytest.mark.parametrize("release", RELEASES)
def test_every_public_name_and_signature_is_kept(release):
    names = stored(release, "interface.json")
    names = {name: facts for name, facts in names.items() if name not in REMOVED}
    for (name, changed), default in NEW_DEFAULTS.items():
        for parameter in names[name]["parameters"]:
            if parameter[0] == changed:
                parameter[2] = default
    assert breaks(names, interface()) == []


@pytest.mark.parametrize(
    ("new", "broken"),
    [
        ([["a", "POSITIONAL_OR_KEYWORD", "1"], ["b", "KEYWORD_ONLY", "None"]], False),
        ([["a", "POSITIONAL_OR_KEYWORD", "1"], ["b", "KEYWORD_ONLY", None]], True),
        ([["b", "POSITIONAL_OR_KEYWORD", "1"], ["a", "POSITIONAL_OR_KEYWORD", "1"]], True),
        ([["a", "POSITIONAL_OR_KEYWORD", "2"]], True),
        ([["a", "KEYWORD_ONLY", "1"]], True),
    ],
)
def test_only_a_new_parameter_with_a_default_is_no_break(new, broken):
    old = {"f": {"parameters": [["a", "POSITIONAL_OR_KEYWORD", "1"]]}}
    assert bool(breaks(old, {"f": {"parameters": new}})) == broken
    assert breaks(old, {}) == ["f is gone"]


def distinct_games():
    """A game that several releases stored alike is played once, for the latest of them."""
    games = {
        json.dumps(game): (release, game)
        for release in RELEASES
        for game in stored(release, "games.json")
    }
    return [
        pytest.param(release, game, marks=() if release == RELEASES[-1] else pytest.mark.slow)
        for release, game in games.values()
    ]


@pytest.mark.parametrize(("release", "game"), distinct_games())
def test_a_seeded_game_gives_the_same_bytes(release, game):
    promised = game["digests"].keys()
    if release == "release-1.2.0" and game["table"]["options"].get("allow_leaving"):
        promised -= {"moves", "actions", "json"}  # these had the leave in their lists of moves
    found = digests(
        **game["table"], rewrite=with_null_limits if release in WITH_NULL_LIMITS else str
    )
    assert {form: found[form] for form in promised} == {f: game["digests"][f] for f in promised}
