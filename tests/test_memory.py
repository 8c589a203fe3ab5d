"""Programs that have corrupted the memory of a compiled build.

Each runs in a process of its own, in development mode, where using freed memory crashes at once.
"""

import subprocess
import sys

PRELUDE = """
import sys, weakref
from concurrent.futures import ThreadPoolExecutor
from durak_rules import State, Take, apply, from_dict, legal_moves, new_game, to_dict
start = new_game(seed=7)
lead = legal_moves(start)[0]
"""


def output_of(program):
    command = [sys.executable, "-X", "dev", "-c", PRELUDE + program]
    return subprocess.check_output(command, encoding="utf-8", timeout=120).strip()


def test_freeing_a_deep_tree_of_states_harms_no_other_state():
    """Python puts off freeing what is deeply nested."""
    program = """
kept, tree = [], None
for _ in range(3_000):
    kept.append(apply(start, lead))
    tree = (tree, apply(start, lead))
del tree
print({apply(state, Take(state.defender)).ply for state in kept})
"""
    assert output_of(program) == "{2}"


def test_moves_can_be_played_while_a_state_is_being_freed():
    program = """
game = from_dict(State, to_dict(start))
weakref.finalize(game.rules, lambda: print(apply(apply(new_game(seed=7), lead), Take(0)).ply))
del game
print("freed")
"""
    assert output_of(program).split() == ["2", "freed"]


def test_threads_can_play_while_another_is_freeing_a_state():
    """The dictionary's callback lets another thread run in the middle of freeing a state."""
    program = """
sys.setswitchinterval(1e-6)
stored, names = to_dict(start), weakref.WeakKeyDictionary()
def play(thread):
    plies, data = set(), stored | {"rules": stored["rules"] | {"stall_limit": thread + 1}}
    for _ in range(500):
        game = from_dict(State, data)
        names[game.rules] = thread
        del game
        plies |= {apply(apply(start, lead), Take(0)).ply for _ in range(20)}
    return plies
with ThreadPoolExecutor(4) as pool:
    print(set().union(*pool.map(play, range(4))))
"""
    assert output_of(program) == "{2}"
