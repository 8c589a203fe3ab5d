"""The properties again, with far more leaves, cheats and challenges than generated games have."""

from random import Random

import pytest

from durak_rules import (
    Drew,
    Record,
    State,
    View,
    cards_due,
    follow,
    format_move,
    format_record,
    from_dict,
    new_game,
    parse_record,
    sample_state,
    to_dict,
    view,
)
from tests.helpers import random_game, rough_game
from tests.proof.comparison import check_next_lead, check_returned, check_same, text_of
from tests.proof.exhaustion import random_rules
from tests.proof.invariants import check_move, check_state
from tests.proof.reference import Reference
from tests.proof.test_secrecy import check_twins
from tests.proof.test_symmetry import check_turning


def game_with_leavers(seed):
    rng = Random(seed)
    players = rng.randint(3, 8)
    sizes = {"deck_size": 20, "hand_size": rng.randint(1, 20 // players)}
    rules = random_rules(rng, players, allow_leaving=True, teams=False, **sizes)
    start = new_game(players, rules, seed=seed)
    return Record(start, [move for _, move in random_game(start, seed, leaving=0.1)])


def check_loads_again(state, seen):
    assert from_dict(State, to_dict(state)) == state
    assert from_dict(View, to_dict(seen)) == seen
    assert parse_record(format_record(Record(state))).start == state


def game_with_cheaters(seed):
    rng = Random(seed)
    players = rng.randint(2, 8)
    sizes = {"deck_size": 24, "hand_size": rng.randint(3, 24 // players)}
    rules = random_rules(rng, players, allow_cheating=True, **sizes)
    return rough_game(new_game(players, rules, seed=seed), seed)


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("make", [game_with_leavers, game_with_cheaters])
def test_every_property_holds_all_through_a_game(make, seed):
    record, rng = make(seed), Random(seed)
    state, seat, memory = record.start, rng.randrange(record.start.players), seed % 4 > 0
    game, seen = Reference.deal(state.players, state.rules, seed), view(state, seat, memory=memory)
    for move, result in zip(record.moves, record.steps(), strict=True):
        before, state = state, result.state
        moves = game.accepted_moves() + game.cheats()
        game.play(next(each for each in moves if text_of(each) == format_move(move)))
        check_returned(result.events, game)
        check_same(state, game)
        check_state(state)
        check_move(before, state)

        draws = [e.cards for e in result.events if isinstance(e, Drew) and e.seat == seat]
        drawn = draws[0] if draws else ()
        assert cards_due(seen, move) == len(drawn)
        seen = follow(seen, move, drawn=drawn)
        assert seen == view(state, seat, memory=memory)
        check_loads_again(state, seen)
        if (state.left, state.caught) != (before.left, before.caught) or (
            state.wrong_cards and state.ply % 8 == 0
        ):
            assert view(sample_state(seen, rng), seat, memory=memory) == seen
            check_twins(state, seat, memory, seed)
    assert record.places == game.places()
    assert parse_record(format_record(record)) == record
    check_next_lead(state, game)
    check_turning(record, by=min(2, state.players - 1))
