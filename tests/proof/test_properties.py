"""Properties of play, over all options and seat counts."""

import json
import os
import pickle
import subprocess
import sys
from collections import Counter
from itertools import pairwise

import attrs
import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from durak_rules import (
    Attack,
    Leave,
    Record,
    Rules,
    ShowTrump,
    State,
    SwapTrump,
    Take,
    Transfer,
    apply,
    cheat,
    format_move,
    format_record,
    from_dict,
    legal_moves,
    new_game,
    parse_move,
    parse_record,
    step,
    strategies,
    to_dict,
    why_illegal,
)
from tests.helpers import ROOT, accepted_moves, deck_of, random_game, replayed, storable_values
from tests.proof.invariants import (
    cheats_in,
    check_generator_against_validator,
    check_move,
    check_state,
)

any_rules = st.sampled_from([2, 4]).flatmap(lambda n: strategies.rules(players=n, all_options=True))


class GameMachine(RuleBasedStateMachine):
    """Play, go back, and store and reload, in any order."""

    @initialize(state=strategies.states(finished=False, all_options=True))
    def start(self, state):
        self.history, self.checked = [(state, to_dict(state))], {}

    @property
    def state(self):
        return self.history[-1][0]

    @precondition(lambda self: self.state.outcome is None)
    @rule(data=st.data())
    def move(self, data):
        results = {move: apply(self.state, move) for move in accepted_moves(self.state)}
        results |= {move: cheat(self.state, move) for move in cheats_in(self.state)}
        for after in results.values():
            check_move(self.state, after)
        after = results[data.draw(st.sampled_from(list(results)))]
        self.history.append((after, to_dict(after)))

    @precondition(lambda self: len(self.history) > 1)
    @rule()
    def undo(self):
        self.history.pop()

    @rule()
    def reload(self):
        twin = from_dict(State, self.history[-1][1])
        assert (twin, legal_moves(twin)) == (self.state, legal_moves(self.state))
        self.history.append((twin, to_dict(twin)))

    @invariant()
    def sound(self):
        # Going back returns to a state that has been checked.
        if self.state is not self.checked.get(len(self.history)):
            check_state(self.state)
            self.checked[len(self.history)] = self.state

    @invariant()
    def old_states_never_change(self):
        assert all(to_dict(state) == data for state, data in self.history[-3:])


TestGameMachine = GameMachine.TestCase


@given(strategies.states(all_options=True))
def test_apply_accepts_exactly_the_listed_moves_the_leaves_and_the_challenges(state):
    check_generator_against_validator(state, deck_of(state.rules))


def with_option(state, option, value):
    stored = to_dict(state)
    if option == "allow_leaving":
        stored["left"] = []
    return from_dict(State, stored | {"rules": stored["rules"] | {option: value}})


def a_partner_stands_in(record):
    """Whether the same moves would give a turn to another player if nobody stood in."""
    if not record.start.rules.teams:
        return False
    twin = with_option(record.start, "partner_stands_in", False)
    for move, state in zip(record.moves, record.states()[1:], strict=False):
        if why_illegal(twin, move) and move not in cheats_in(twin):
            return True
        twin = replayed(twin, move).state
        if not state.outcome and (twin.attacker, twin.defender) != (state.attacker, state.defender):
            return True
    return False


def rare_places(record):
    states = record.states()
    turns = list(zip(states, record.moves, states[1:], strict=False))
    transfers = Counter(s.bout for s, move, _ in turns if isinstance(move, Transfer | ShowTrump))
    reached = {
        "draw": record.final.outcome.ending == "draw",
        "stall": record.final.outcome.ending == "stalled",
        "three transfers in a bout": any(count >= 3 for count in transfers.values()),
        "swap": any(isinstance(move, SwapTrump) for move in record.moves),
        "epaulettes": bool(record.final.outcome.epaulettes),
        "a partner stands in": a_partner_stands_in(record),
        "shown trump": any(state.trump_shown for state in states),
        "out in mid-bout": any(b.out != a.out and b.table for a, _, b in turns),
        "out by a transfer": any(b.out != a.out and isinstance(m, Transfer) for a, m, b in turns),
        "out at the refill": any(b.out and a.stock for a, _, b in turns),
        "the defender leaves": any(
            a.table and b.left == (*a.left, a.defender) for a, _, b in turns
        ),
        "a leaver is the attacker": any(s.attacker in s.left and not s.outcome for s in states),
        "a leave ends the game": any(isinstance(m, Leave) and b.outcome for _, m, b in turns),
    }
    return {place for place, seen in reached.items() if seen}


def check_game(record):
    for before, after in pairwise(record.states()[: len(record.moves) + 1]):
        check_state(after)
        check_move(before, after)


def seeded_game(players, rules, seed):
    start = new_game(players, rules, seed=seed)
    return Record(start, [move for _, move in random_game(start, seed)])


# Two-card hands often end together, which gives draws and exits at the refill.
TIGHT = {"deck_size": 20, "hand_size": 2}
# For each rare place, the players, rules and seed of a game that reaches it.
RARE_GAMES = {
    "draw": (2, Rules(deck_size=20, hand_size=1), 130),
    "stall": (3, Rules(stall_limit=1), 0),
    "three transfers in a bout": (4, Rules(deck_size=24, trump_show=True), 45),
    "swap": (3, Rules(trump_swap=True), 3),
    "epaulettes": (2, Rules(epaulettes=True, **TIGHT), 7),
    "a partner stands in": (4, Rules(teams=True), 1),
    "shown trump": (3, Rules(trump_show=True), 0),
    "out in mid-bout": (3, Rules(), 0),
    "out by a transfer": (4, Rules(**TIGHT), 2),
    "out at the refill": (6, Rules(**TIGHT), 63),
    "the defender leaves": (4, Rules(allow_leaving=True), 13),
    "a leaver is the attacker": (4, Rules(allow_leaving=True), 9),
    "a leave ends the game": (2, Rules(allow_leaving=True), 0),
}


@pytest.mark.parametrize("place", RARE_GAMES)
def test_a_game_that_reaches_a_rare_place_keeps_the_invariants(place):
    record = seeded_game(*RARE_GAMES[place])
    assert place in rare_places(record)
    check_game(record)


def test_no_partner_stands_in_when_the_option_is_off():
    record = seeded_game(4, Rules(teams=True, partner_stands_in=False), 1)
    assert any(state.out and not state.outcome for state in record.states())
    assert "a partner stands in" not in rare_places(record)


whole_games = strategies.records(finished=True, all_options=True) | strategies.records(
    rules=any_rules.map(lambda rules: attrs.evolve(rules, **TIGHT)), finished=True
)


@given(whole_games)
def test_whole_games_keep_the_invariants(record):
    check_game(record)


@pytest.mark.hypothesis
@pytest.mark.parametrize("place", RARE_GAMES)
@pytest.mark.skipif(settings().derandomize, reason="a long search; nox -s properties runs it")
def test_generated_games_reach_the_rare_places(place):
    search = settings(max_examples=30_000, phases=[Phase.generate])
    check_game(find(whole_games, lambda record: place in rare_places(record), settings=search))


@given(
    strategies.records(
        rules=strategies.rules(players=8, all_options=True).map(
            lambda rules: attrs.evolve(rules, teams=True)
        )
    )
)
def test_partners_never_attack_each_other(record):
    for state, move in zip(record.states(), record.moves, strict=False):
        after = replayed(state, move).state
        assert after.attacker % 2 != after.defender % 2
        attacks = [each for each in legal_moves(state) if isinstance(each, Attack)]
        assert all(attack.seat % 2 != state.defender % 2 for attack in attacks)


@given(strategies.records(all_options=True))
def test_every_position_of_a_game_loads_again(record):
    for state in record.states()[-40:]:
        assert from_dict(State, to_dict(state)) == state
        assert parse_record(format_record(Record(state))).start == state


def stubborn(state):
    """Drag the game out: never beat a card, and lay as little as possible."""
    moves = legal_moves(state)
    return next((move for move in moves if isinstance(move, Take)), moves[-1])


@given(strategies.states(rules=any_rules.filter(lambda rules: rules.stall_limit)), st.data())
def test_every_game_ends_whatever_the_players_do(state, data):
    """Every move lowers a measure that cannot fall for ever."""

    def measure(state):
        beaten = sum(pair.defense is not None for pair in state.table)
        return (
            state.outcome is None,
            -len(state.left),
            -len(state.caught),
            len(state.stock) - len(state.discard),
            -state.idle_bouts,
            state.swap_open,
            -(len(state.table) + beaten + state.taking + state.trump_shown),
            -len(state.passed),
        )

    choose = data.draw(st.sampled_from([stubborn, lambda state: legal_moves(state)[0]]))
    while state.outcome is None:
        assert state.idle_bouts < state.rules.stall_limit
        for move in accepted_moves(state):
            assert measure(apply(state, move)) < measure(state)
        for move in cheats_in(state)[:2]:
            assert measure(cheat(state, move)) < measure(state)
        state = apply(state, choose(state))


@pytest.mark.parametrize(
    ("option", "strict", "loose"),
    [
        ("throw_in_order", "in_turn", "free"),
        ("throw_in_order", "in_turn", "attacker_first"),
        ("throw_in_order", "attacker_first", "free"),
        ("transfer", False, True),
        ("trump_show", False, True),
        ("first_bout_transfer", False, True),
        ("multi_card", False, True),
        ("allow_leaving", False, True),
        ("allow_cheating", False, True),
    ],
)
@given(data=st.data())
def test_a_game_under_a_stricter_option_replays_under_the_looser(option, strict, loose, data):
    def restrict(rules):
        needed = {"transfer": {"trump_show": False}, "trump_show": {"transfer": True}}
        return attrs.evolve(rules, **{option: strict}, **needed.get(option, {}))

    def loosen(state):
        return with_option(state, option, loose)

    record = data.draw(strategies.records(rules=any_rules.map(restrict), finished=True))
    assert attrs.evolve(record, start=loosen(record.start)).final == loosen(record.final)


@given(strategies.records(allow_leaving=True))
def test_a_step_leads_where_apply_does(record):
    for state, move in zip(record.states(), record.moves, strict=False):
        assert step(state, move).state == apply(state, move)


@given(strategies.records(all_options=True))
def test_text_json_records_and_pickles_round_trip(record):
    assert [parse_move(format_move(m)) for m in record.moves] == list(record.moves)
    for game in (record, Record(record.final)):
        assert parse_record(format_record(game)) == game
    for value in storable_values(record):
        assert from_dict(type(value), json.loads(json.dumps(to_dict(value)))) == value
        assert pickle.loads(pickle.dumps(value)) == value


def test_results_do_not_depend_on_the_hash_seed():
    program = """
import pickle, random, sys
from durak_rules import *
from durak_rules import encoding, svg
from tests.helpers import random_game
start = new_game(4, Rules(throw_in_order="free", trump_show=True), seed="x")
assert pickle.load(sys.stdin.buffer) in {start}
for state, move in random_game(start):
    seen = view(state, move.seat)
    print(ascii([legal_moves(state), to_dict(state), step(state, move).events, svg.render(seen),
                 encoding.observation(seen), sample_state(seen, random.Random(1))]))
"""
    start = new_game(4, Rules(throw_in_order="free", trump_show=True), seed="x")
    hash(start)  # a hash remembered here must not travel in the pickle
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", program],
            input=pickle.dumps(start),
            cwd=ROOT,
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in ("1", "2", "3")
    }
    assert len(outputs) == 1
