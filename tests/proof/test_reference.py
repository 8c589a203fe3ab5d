"""The library against the reference engine, after every move, under all options."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from durak_rules import Record, apply, cheat, new_game, parse_move, resign, strategies
from tests.proof.comparison import check_next_lead, check_same, text_of
from tests.proof.reference import Reference

LONGEST_GAME = 600
# Players who choose uniformly take so often that they seldom reach a draw or a long transfer.
STYLES = [{}, {"take": 0.02, "pass": 0.1}, {"take": 0.02, "transfer": 50, "show": 50}]


@settings(max_examples=settings().max_examples * 5)
@given(st.integers(2, 8), st.integers(0, 2**32), st.sampled_from(STYLES), st.data())
def test_every_member_and_every_move_agree_all_through_a_game(players, seed, style, data):
    rules = data.draw(strategies.rules(players=players, all_options=True))
    rng, played = random.Random(seed), []
    style = style | {"leave": data.draw(st.sampled_from([0.001, 0.02])), "challenge": 0.3}
    state, game = new_game(players, rules, seed=seed), Reference.deal(players, rules, seed)
    start = state
    check_same(state, game)
    while (moves := game.accepted_moves()) and game.ply < LONGEST_GAME:
        cheats = game.cheats() if rng.random() < 0.1 else []
        (move,) = rng.choices(cheats or moves, [style.get(m[1], 1) for m in cheats or moves])
        game.play(move)
        played.append(parse_move(text_of(move)))
        state = (cheat if cheats else apply)(state, played[-1])
        check_same(state, game)
    resigned = state.to_move
    if moves:
        state = resign(state, resigned)
        game.resign(game.waiting_for()[0])
        check_same(state, game)
    check_next_lead(state, game)
    assert Record(start, played, resigned).places == game.places()
