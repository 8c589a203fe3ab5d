"""Short ways to set up, play and read positions."""

import copy
import random
from pathlib import Path

import pytest

from durak_rules import (
    Card,
    Challenge,
    IllegalMoveError,
    Leave,
    Rank,
    Record,
    Suit,
    apply,
    cheat,
    format_move,
    legal_moves,
    parse_move,
    view,
    why_illegal,
)
from durak_rules.text._languages import _LANGUAGES

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
LANGUAGES = list(_LANGUAGES)
ALL_CARDS = [Card(rank, suit) for rank in Rank for suit in Suit]


def by_language(**expected):
    """Each language with what a test expects of it. A new language fails until it has its own."""
    return [(lang, expected[lang]) for lang in LANGUAGES]


def deck_of(rules):
    return ALL_CARDS[-rules.deck_size :]


def codes(cards):
    return " ".join(card.code for card in cards)


def hands(state):
    return [codes(hand) for hand in state.hands]


def leaves(state):
    """Like the challenges, these are legal moves that no list offers."""
    seats = range(state.players if state.rules.allow_leaving and not state.outcome else 0)
    return tuple(Leave(seat) for seat in seats if seat not in state.out + state.left)


def challenges(state):
    tries = map(Challenge, range(state.players) if state.rules.allow_cheating else ())
    return tuple(move for move in tries if why_illegal(state, move) is None)


def accepted_moves(state):
    return legal_moves(state) + leaves(state) + challenges(state)


def listed(state, *seat):
    return [format_move(move) for move in legal_moves(state, *seat)]


def play(state, *moves):
    """Make moves given as text, each of which must also be listed, unless no list offers it."""
    for text in moves:
        move = parse_move(text)
        assert move in accepted_moves(state), f"{text} is not listed in {state}"
        state = apply(state, move)
    return state


def replayed(state, move):
    """The step of a move from a record, which may be a cheat."""
    return Record(state, [move]).last_step


def refused(state, move):
    """The reason for a refusal, on which the list, the question and the action must agree."""
    if isinstance(move, str):
        move = parse_move(move)
    assert move not in legal_moves(state)
    with pytest.raises(IllegalMoveError) as caught:
        apply(state, move)
    assert caught.value.move == move
    assert caught.value.reason is why_illegal(state, move)
    return caught.value.reason


def random_move(rng, state, leaving=0.003):
    """Any listed move, or with the chance `leaving`, a leave."""
    may_leave = leaves(state)
    return rng.choice(may_leave if may_leave and rng.random() < leaving else legal_moves(state))


def random_game(state, seed=0, **chances):
    """Yield (state, move) to the end of the game."""
    rng = random.Random(seed)
    while not state.outcome:
        move = random_move(rng, state, **chances)
        yield state, move
        state = apply(state, move)


def rough_turn(rng, state, cheating=0.3, challenging=0.15):
    """A random move, which may be a cheat or a challenge."""
    if state.rules.allow_cheating:
        if rng.random() < challenging and (moves := challenges(state)):
            return rng.choice(moves)
        if rng.random() < cheating:
            seat = rng.choice(legal_moves(state)).seat
            if moves := view(state, seat).possible_cheats:
                return rng.choice(moves)
    return random_move(rng, state)


def rough_game(start, seed):
    """A whole game with many cheats and challenges."""
    rng, state, moves = random.Random(seed), start, []
    while not state.outcome:
        moves.append(rough_turn(rng, state))
        state = (cheat if why_illegal(state, moves[-1]) else apply)(state, moves[-1])
    return Record(start, moves)


def played_out(state, seed=0):
    *_, (last, move) = random_game(state, seed)
    return apply(last, move)


def storable_values(record):
    """One value of every kind that a game has to store or send."""
    state = record.final
    values = [record, state, state.rules, view(state, 0), view(state, None, memory=False)]
    for before, move in list(zip(record.states(), record.moves, strict=False))[-3:]:
        result = replayed(before, move)
        values += [*result.events, *result.events_for(None)]
    return values + ([state.outcome] if state.outcome else [])


def changed(data, path, value):
    """A copy of JSON data with the value at a dotted path replaced, or removed by ``...``."""
    data = parent = copy.deepcopy(data)
    *steps, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    for key in steps:
        parent = parent[key]
    if value is ...:
        del parent[last]
    else:
        parent[last] = value
    return data
