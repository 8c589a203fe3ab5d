"""Properties of games with cheats."""

from functools import partial
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from durak_rules import (
    Take,
    apply,
    bots,
    cheat,
    legal_moves,
    strategies,
    view,
    why_illegal,
)
from tests.helpers import challenges, deck_of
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
def test_a_player_who_makes_only_listed_moves_is_never_caught(record):
    turns = zip(record.states(), record.moves, strict=False)
    cheaters = {move.seat for state, move in turns if why_illegal(state, move)}
    assert set(record.final.caught) <= cheaters


@given(games, st.sampled_from([bots.easy, bots.medium, partial(bots.hard, effort=0.01)]))
def test_a_bot_plays_on_honestly_after_a_cheat_and_a_challenge(record, bot):
    for before in record.states()[-3:]:
        for move in cheats_in(before)[:1]:
            cheated = cheat(before, move)
            for state in (cheated, apply(cheated, challenges(cheated)[0])):
                assert bot(view(state, state.to_move), Random(0)) in legal_moves(state)
