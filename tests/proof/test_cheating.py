"""Properties of games with cheats."""

from functools import partial
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from durak_rules import (
    Attack,
    Defend,
    Leave,
    Record,
    Take,
    Transfer,
    apply,
    bots,
    cheat,
    legal_moves,
    strategies,
    view,
)
from tests.helpers import deck_of
from tests.proof.invariants import cheats_in, check_cheat_against_reference

cheating_rules = strategies.rules(players=4, all_options=True).filter(lambda r: r.allow_cheating)
games = strategies.records(rules=cheating_rules, finished=False)


@settings(max_examples=settings().max_examples // 2)
@given(games)
def test_cheat_accepts_exactly_the_cheats(record):
    check_cheat_against_reference(record.final, deck_of(record.start.rules))


@given(games, st.randoms())
def test_an_opponent_moves_before_a_cheat_can_profit_from_the_end_of_the_bout(record, rng):
    """Unless the cheater takes, no run of moves by the cheater's side ends the bout."""
    for before in record.states()[-10:]:
        for move in cheats_in(before):
            state, side = cheat(before, move), before.team_of(move.seat)
            while own := [
                each for each in legal_moves(state) if each.seat in side and type(each) is not Take
            ]:
                assert (state.bout, state.outcome) == (before.bout, None)
                state = apply(state, rng.choice(own))
            assert (state.bout, state.outcome) == (before.bout, None)


@given(games)
def test_a_record_lists_the_cheats_of_its_bout_and_takes_any_card_back(record):
    states = record.states()
    this_bout = [at for at in range(len(record.moves)) if states[at].bout == record.final.bout]
    assert record.cheats == tuple(
        record.moves[at] for at in this_bout if record.moves[at] in cheats_in(states[at])
    )
    for at in this_bout:
        if isinstance(record.moves[at], Attack | Defend | Transfer):
            back = record.take_back(record.moves[at])
            assert (back.start, back.moves[:at]) == (record.start, record.moves[:at])
            leaves = [move for move in record.moves[at:] if isinstance(move, Leave)]
            assert back.moves[at:] == tuple(move for move in leaves if move in back.moves)
            assert leaves or back == Record(record.start, record.moves[:at])


@given(games, st.sampled_from([bots.easy, bots.medium, partial(bots.hard, effort=0.01)]))
def test_a_bot_plays_on_honestly_after_a_cheat(record, bot):
    for before in record.states()[-3:]:
        for move in cheats_in(before)[:1]:
            state = cheat(before, move)
            assert bot(view(state, state.to_move), Random(0)) in legal_moves(state)
