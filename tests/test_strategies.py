"""The strategies that we publish."""

import importlib
import sys
from functools import partial
from random import Random

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

from durak_rules import (
    PODKIDNOY,
    Attack,
    Challenge,
    Defend,
    Leave,
    Rules,
    SetupError,
    legal_moves,
    new_game,
    resign,
    strategies,
)
from durak_rules._values.rules import OPTIONS

# A search stops at its first match. The limit is far beyond what any needs, so none needs luck.
SEARCH = settings(max_examples=30_000, phases=[Phase.generate])


@given(strategies.cards(Rules(deck_size=20)))
def test_cards_come_from_the_deck(card):
    assert card.rank >= 10


@given(strategies.rules(players=8))
def test_rules_can_be_dealt(rules):
    assert new_game(8, rules).players == 8


@given(strategies.states(rules=PODKIDNOY, players=3, finished=False), st.data())
def test_the_arguments_are_kept_and_moves_are_legal(state, data):
    assert (state.rules, state.players, state.outcome) == (PODKIDNOY, 3, None)
    assert data.draw(strategies.moves(state)) in legal_moves(state)
    assert strategies.moves(resign(state, state.to_move)).is_empty


@given(strategies.records(rules=strategies.rules(), finished=True))
def test_finished_games_are_over(record):
    assert record.final.outcome is not None


PHASES = {
    "a lead": lambda state: not state.table and state.ply and state.outcome is None,
    "a take": lambda state: state.taking and state.passed,
    "a shown trump": lambda state: state.trump_shown,
    "an endgame": lambda state: state.out and state.outcome is None,
    "a resignation": lambda state: state.outcome and state.outcome.ending == "resigned",
    "a draw": lambda state: state.outcome and state.outcome.ending == "draw",
}


@pytest.mark.hypothesis
@pytest.mark.slow
@pytest.mark.parametrize("phase", PHASES)
def test_states_reach_every_phase(phase):
    # Short games under rules that allow a draw come to one far sooner.
    rules = Rules(deck_size=20, hand_size=1) if phase == "a draw" else None
    assert PHASES[phase](find(strategies.states(rules=rules), PHASES[phase], settings=SEARCH))


@pytest.mark.hypothesis
@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_examples_shrink_to_the_shortest_game_under_the_plainest_rules(seed):
    shrunk = settings(SEARCH, phases=[Phase.generate, Phase.shrink])
    smallest = partial(find, settings=shrunk, random=Random(seed))
    assert smallest(strategies.rules(), lambda rules: rules.trump_show) == Rules(trump_show=True)
    record = smallest(strategies.records(), lambda record: len(record.moves) >= 2)
    assert (record.start, len(record.moves), record.resigned) == (new_game(2, seed=0), 2, None)


def simplest(strategy):
    """Hypothesis always tries the simplest example first."""
    return find(strategy, lambda _: True, settings=SEARCH)


def test_the_simplest_examples_are_plain():
    start = new_game(2, seed=0)
    assert simplest(strategies.rules(all_options=True)) == Rules()
    assert simplest(strategies.cards()).code == "6C"
    assert simplest(strategies.moves(start)) == legal_moves(start)[0]
    assert simplest(strategies.states()) == start
    assert simplest(strategies.states(rules=Rules(), players=2, finished=False)) == start
    assert simplest(strategies.states(finished=True)) == resign(start, 0)


def test_a_game_may_be_played_to_its_end():
    games = strategies.states(rules=Rules(), players=2, finished=True)
    assert find(games, lambda state: state.outcome.ending != "resigned", settings=SEARCH).ply


def test_impossible_arguments_are_refused_at_once():
    with pytest.raises(SetupError, match="need 48 cards"):
        strategies.states(rules=Rules(), players=8)
    for arguments in ({"rules": {}}, {"finished": "yes"}, {"allow_leaving": 1}):
        with pytest.raises(TypeError):
            strategies.states(**arguments)


def test_without_hypothesis_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "hypothesis", None)
    monkeypatch.delitem(sys.modules, "durak_rules.strategies")
    with pytest.raises(ImportError, match=r"durak-rules\[hypothesis\]"):
        importlib.import_module("durak_rules.strategies")


@pytest.mark.slow
@pytest.mark.parametrize("all_options", [False, True])
def test_every_value_of_every_option_is_drawn(all_options):
    rules = strategies.rules(players=4, all_options=all_options)
    for name in OPTIONS.keys() - (() if all_options else {"allow_leaving", "allow_cheating"}):
        for value in strategies._samples(OPTIONS[name]):
            find(rules, lambda rules: getattr(rules, name) == value, settings=SEARCH)  # noqa: B023


@given(strategies.rules(), strategies.states())
def test_leaving_and_cheating_are_drawn_only_on_request(rules, state):
    assert not any(each.allow_leaving or each.allow_cheating for each in (rules, state.rules))


@given(strategies.rules(allow_leaving=True))
def test_leaving_does_not_bring_cheating(rules):
    assert not rules.allow_cheating


@pytest.mark.parametrize("kind", [Attack, Defend, Challenge])
def test_with_all_options_the_games_have_cheats_and_challenges(kind):
    def has_one(record):
        turns = zip(record.states(), record.moves, strict=False)
        return any(type(move) is kind and move not in legal_moves(state) for state, move in turns)

    assert find(strategies.records(players=2, all_options=True), has_one, settings=SEARCH)


@pytest.mark.hypothesis
@pytest.mark.slow
@pytest.mark.parametrize("keyword", ["allow_leaving", "all_options"])
def test_on_request_the_games_have_leaves(keyword):
    states = strategies.states(players=6, **{keyword: True})
    assert find(states, lambda state: state.left, settings=SEARCH)


@pytest.mark.hypothesis
@pytest.mark.slow
def test_players_leave_so_rarely_that_most_games_are_played_out():
    ended_by_leaving = []

    @settings(max_examples=settings().max_examples // 2)
    @given(strategies.records(rules=Rules(allow_leaving=True), finished=True))
    def collect(record):
        if record.resigned is None:
            ended_by_leaving.append(isinstance(record.moves[-1], Leave))

    collect()
    assert sum(ended_by_leaving) < len(ended_by_leaving) / 2


@given(strategies.states(rules=Rules(teams=True)))
def test_teams_get_a_table_that_fits(state):
    assert state.players in (4, 6)
