"""What every public value promises, and the traps that Python sets for a card game."""

import copy
import pickle
import subprocess
import sys
from enum import Enum
from itertools import combinations

import attrs
import pytest

import durak_rules
from durak_rules import (
    Attack,
    Card,
    CardSet,
    Challenge,
    Defend,
    DurakError,
    IllegalMoveError,
    Leave,
    NotationError,
    Outcome,
    Pass,
    Reason,
    Record,
    Returned,
    Rules,
    SetupError,
    ShowTrump,
    State,
    Step,
    SwapTrump,
    Take,
    Transfer,
    View,
    apply,
    default_move,
    format_move,
    from_dict,
    is_stale,
    legal_moves,
    new_game,
    next_game,
    position,
    position_key,
    resign,
    step,
    to_dict,
    view,
    why_illegal,
)
from tests.helpers import ROOT, play, played_out, random_game


def one_of_each():
    seven = Card.parse("7S")
    start = new_game(3, seed=1)
    game = list(random_game(start))
    state = next(state for state, _ in game if state.table and any(state.known))
    events = {type(e): e for state, move in game for e in step(state, move).events}
    return [
        seven,
        CardSet([seven]),
        Rules(trump_show=True),
        Attack(0, seven),
        Transfer(0, seven),
        Defend(0, Card.parse("8S"), seven),
        ShowTrump(0, seven),
        SwapTrump(0, seven),
        Take(0),
        Pass(0),
        Leave(0),
        Challenge(0),
        Returned(0, CardSet([seven]), caught=True),
        state,
        state.table[0],
        view(state, 1),
        step(*game[0]),
        played_out(start).outcome,
        Record(start, [move for _, move in game], tags={"a": "b"}),
        *events.values(),
    ]


CLASSES = [
    value
    for value in vars(durak_rules).values()
    if isinstance(value, type) and not issubclass(value, Enum | Exception)
]


@pytest.mark.parametrize("cls", CLASSES)
def test_a_value_is_frozen_final_hashable_and_picklable(cls):
    values = one_of_each()
    at = list(map(type, values)).index(cls)
    value = values[at]
    assert type(value).__final__
    for name in (cls.__match_args__[0] if cls.__match_args__ else "transfer", "anything"):
        with pytest.raises(AttributeError):
            setattr(value, name, None)
    twins = [pickle.loads(pickle.dumps(value, protocol)) for protocol in (2, 5)]
    for twin in (*twins, copy.copy(value), copy.deepcopy(value), one_of_each()[at]):
        assert (twin, hash(twin), repr(twin)) == (value, hash(value), repr(value))
    assert [other for other in values if other == value] == [value]
    assert len(repr(value)) < 250
    assert repr(value).isascii()


@pytest.mark.parametrize("cls", [State, View, Step])
def test_states_views_and_steps_come_only_from_our_functions(cls):
    assert all(name.startswith("_") for name in cls.__match_args__)
    with pytest.raises(TypeError, match=f"^a {cls.__name__} comes from"):
        cls()


def told_apart(one, other):
    return one != other and hash(one) != hash(other)


MID_BOUT = {
    "hands": ["7S 6C", "8C 8D 9C", "9D 9H"],
    "stock": "AC AD 6S",
    "table": [("7C", None), ("7D", None)],
    "trump": "S",
    "bout": 3,
    "rules": Rules(trump_show=True),
}


def stored_with(state, **changes):
    return from_dict(State, to_dict(state) | changes)


def pairs_that_differ():
    """For each stored member, two states that differ in it and in as little else as can be."""
    base = position(**MID_BOUT)
    no_stock = position(**MID_BOUT | {"stock": ""})
    endgame = position(hands=["", "", "7C", "8C"], trump="S", attacker=2)
    over = play(position(hands=["", "7C", "8D 9D"], trump="S", attacker=1), "1 attack 7C", "2 take")
    changes = {
        "rules": {"stall_limit": 9, "trump_show": True},
        "hands": [["7S", "9D"], ["8C", "8D", "9C"], ["6C", "9H"]],
        "stock": ["AD", "AC", "6S"],
        "known": [["7S"], [], []],
        "table": to_dict(base)["table"][::-1],
        "leader": 2,
        "taking": True,
        "trump_shown": True,
        "passed": [2],
        "bout": 4,
        "ply": 1,
        "idle_bouts": 1,
    }
    return {name: (base, stored_with(base, **{name: new})) for name, new in changes.items()} | {
        "trump": (no_stock, stored_with(no_stock, trump="H")),
        "trump_card": (no_stock, stored_with(no_stock, trump_card="AS")),
        "discard": (base, position(**MID_BOUT | {"stock": "AD 6S"})),
        "attacker": (over, stored_with(over, attacker=0)),
        "defender": (over, stored_with(over, defender=0)),
        "out": (endgame, stored_with(endgame, out=[1, 0])),
        "outcome": (resign(base, 0), resign(base, 1)),
    }


@pytest.mark.parametrize("member", sorted(to_dict(new_game()).keys() - {"version", "type"}))
def test_states_that_differ_in_any_member_are_unequal(member):
    one, other = pairs_that_differ()[member]
    assert getattr(one, member) != getattr(other, member)
    assert told_apart(one, other)
    assert told_apart(view(one, 0), view(other, 0)) == (member != "stock")


def test_views_of_one_state_differ_by_seat_and_by_memory():
    views = [view(new_game(seed=1), s, memory=m) for s in (0, 1, None) for m in (True, False)]
    assert all(told_apart(*pair) for pair in combinations(views, 2))


def test_a_state_that_is_put_together_again_has_every_member_of_the_one_that_was_played():
    names = [name for name in dir(State) if not name.startswith("_") and name != "team_of"]
    for state, _ in random_game(new_game(3, Rules(trump_show=True, deck_size=24), seed=1)):
        twin = pickle.loads(pickle.dumps(state))
        assert [getattr(twin, name) for name in names] == [getattr(state, name) for name in names]
        assert twin.team_of(1) == state.team_of(1)
        assert legal_moves(twin) == legal_moves(state) == legal_moves(state, state.to_move)


def test_listing_moves_leaves_no_trace():
    fresh, used = new_game(seed=1), new_game(seed=1)
    legal_moves(used)
    assert (fresh, hash(fresh), pickle.dumps(fresh)) == (used, hash(used), pickle.dumps(used))


def test_a_move_listed_for_one_state_is_checked_in_the_next():
    state = new_game(seed=7)
    first, second, *_ = legal_moves(state)
    with pytest.raises(IllegalMoveError):
        apply(apply(state, first), second)


def test_threads_can_share_a_state_while_they_fill_the_caches_of_moves():
    """The threads run in a new process, where the caches are still empty."""
    program = """
import pickle, sys, threading
from concurrent.futures import ThreadPoolExecutor
from durak_rules import new_game
from tests.helpers import played_out
sys.setswitchinterval(1e-6)
start, together = new_game(4, seed=1), threading.Barrier(4)
def play(_):
    together.wait()
    return [played_out(start, seed) for seed in range(10)]
with ThreadPoolExecutor(4) as pool:
    pickle.dump(list(pool.map(play, range(4))), sys.stdout.buffer)
"""
    results = pickle.loads(subprocess.check_output([sys.executable, "-c", program], cwd=ROOT))
    assert results == [[played_out(new_game(4, seed=1), seed) for seed in range(10)]] * 4


def test_errors_are_value_errors_that_pickle():
    for error in (IllegalMoveError(Reason.MUST_LEAD, Pass(0)), SetupError("a"), NotationError("b")):
        twin = pickle.loads(pickle.dumps(error))
        assert isinstance(twin, DurakError)
        assert isinstance(twin, ValueError)
        assert (type(twin), str(twin), vars(twin)) == (type(error), str(error), vars(error))


def test_a_refusal_is_in_a_players_words():
    with pytest.raises(IllegalMoveError) as caught:
        apply(play(new_game(seed=7), "1 attack 7S"), Defend(0, Card.parse("9C"), Card.parse("7S")))
    assert str(caught.value) == "Cannot play '0 defend 9C on 7S'. Your card does not beat that one."


SEAT_TAKERS = [
    legal_moves,
    view,
    lambda state, seat: step(state, legal_moves(state)[0]).events_for(seat),
]


@pytest.mark.parametrize("function", SEAT_TAKERS)
@pytest.mark.parametrize("seat", [-1, 2, 10**30])
def test_a_seat_that_does_not_exist_is_a_setup_error(function, seat):
    with pytest.raises(SetupError, match="seat must be from 0 to 1"):
        function(new_game(), seat)


@pytest.mark.parametrize("function", [*SEAT_TAKERS, resign, lambda _, seat: Take(seat)])
@pytest.mark.parametrize("seat", [True, "0", 1.0])
def test_true_is_not_a_seat(function, seat):
    with pytest.raises(TypeError, match="seat must be of type int"):
        function(new_game(), seat)


def test_none_is_a_spectator_and_never_anyone():
    state = new_game(seed=7)
    assert legal_moves(state, None) == legal_moves(state, 0) == ()
    assert legal_moves(state, 1) == legal_moves(state) != ()


def test_an_integer_from_another_library_is_a_seat():
    class Integer:
        def __index__(self):
            return 1

    assert Take(Integer()) == Take(1)
    assert legal_moves(new_game(seed=7), Integer()) != ()


@pytest.mark.parametrize("function", [apply, step, why_illegal])
def test_what_is_not_a_move_or_a_state_is_a_type_error(function):
    lead = new_game(seed=7)
    for state in (lead, play(lead, "1 attack 7S")):
        with pytest.raises(TypeError, match=r"^move must be a Move, not str$"):
            function(state, "0 take")
    with pytest.raises(TypeError, match=r"^state must be .*State.*, not NoneType$"):
        function(None, Take(0))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: legal_moves(1.5), "state must be of type State"),
        (lambda: apply(1.5, Take(0)), "state must be of type State"),
        (lambda: next_game(1.5), "state must be of type State"),
        (lambda: position_key(1.5), "state must be a State or a View"),
        (lambda: default_move(1.5), "view must be of type View"),
        (lambda: format_move(1.5), "move must be a Move"),
        (lambda: Record(1.5), "start must be of type State"),
        (lambda: new_game(seed=1.5), "seed must be an int, a str or bytes"),
        (lambda: next_game(resign(new_game(), 0), rules=1.5), "rules must be of type Rules"),
        (lambda: resign(1.5, 0), "state must be a State, a View or a Record"),
        (lambda: is_stale(Take(0), seen=1.5, now=new_game()), "seen must be a State or a View"),
        (lambda: is_stale(Take(0), seen=new_game(), now=1.5), "now must be a State or a View"),
    ],
)
def test_a_wrong_type_is_named_with_its_argument(call, message):
    with pytest.raises(TypeError, match=f"^{message}, not float$"):
        call()


def test_a_subclass_of_a_move_is_refused_and_not_mistaken_for_another_kind():
    class Mine(Defend):
        pass

    with pytest.raises(TypeError, match="not Mine"):
        apply(play(new_game(seed=7), "1 attack 7S"), Mine(0, Card.parse("KS"), Card.parse("7S")))


def test_a_move_takes_one_card_or_any_iterable_and_holds_each_once():
    seven = Card.parse("7S")
    assert Attack(0, seven) == Attack(0, iter([seven, seven])) == Attack(0, CardSet([seven]))
    for build in (
        lambda: Attack(0, "7S"),
        lambda: ShowTrump(0, "7S"),
        lambda: Defend(0, seven, None),
    ):
        with pytest.raises(TypeError):
            build()


@pytest.mark.parametrize(
    "parts",
    [
        ("draw", 0, ()),
        ("resigned", None, ()),
        ("played_out", 0, (0,)),
        ("draw", None, (1, 1)),
        ("won", 0, ()),
    ],
)
def test_an_outcome_cannot_contradict_itself(parts):
    with pytest.raises(SetupError):
        Outcome(*parts)


@pytest.mark.parametrize(
    ("parts", "more", "message"),
    [
        (("draw", None, ()), {"losers": [0]}, "no fool has no losers"),
        (("resigned", 0, ()), {"losers": []}, "among the losers"),
        (("resigned", 0, ()), {"losers": [1, 3]}, "among the losers"),
        (("resigned", 0, ()), {"losers": [0, 1]}, "whole team"),
        (("resigned", 0, ()), {"losers": [0, 0]}, "whole team"),
        (("resigned", 0, (4,)), {"losers": [0, 2]}, "only seats below 4"),
        (("resigned", 0, ()), {"epaulettes": CardSet.parse("6C")}, "played out"),
        (("played_out", 0, ()), {"epaulettes": CardSet.parse("6C 7C")}, "one rank"),
        (("played_out", 0, ()), {"epaulettes": CardSet.parse("JC")}, "one rank"),
    ],
)
def test_an_outcomes_losers_and_epaulettes_cannot_contradict_it(parts, more, message):
    with pytest.raises(SetupError, match=message):
        Outcome(*parts, **more)


def test_an_outcome_without_teams_is_still_its_three_parts():
    outcome = Outcome("resigned", 1, [0], losers=[1])
    assert attrs.evolve(outcome, fool=2) == Outcome("resigned", 2, [0])
    assert attrs.evolve(outcome, fool=2).losers == (2,)
    assert repr(outcome) == "Outcome(ending='resigned', fool=1, finished=(0,))"
    team = Outcome("played_out", 1, [0, 2], losers=[3, 1], epaulettes=CardSet.parse("6C"))
    assert eval(repr(team)) == team != attrs.evolve(team, losers=None)


def test_a_copy_of_a_large_value_is_the_value_itself():
    state = new_game()
    for value in (state, view(state, 0), Record(state), state.rules):
        assert copy.copy(value) is copy.deepcopy(value) is value
