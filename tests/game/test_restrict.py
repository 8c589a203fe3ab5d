"""A host's own rules: views with some of their moves removed."""

from functools import partial
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak_rules import (
    IllegalMoveError,
    Leave,
    NotationError,
    Reason,
    Rules,
    SetupError,
    SwapTrump,
    Take,
    Transfer,
    View,
    bots,
    cards_of,
    default_move,
    encoding,
    find_moves,
    follow,
    format_move,
    from_dict,
    parse_move,
    position,
    position_key,
    sample_state,
    strategies,
    to_dict,
    view,
    why_illegal,
)
from durak_rules.text import describe, label
from tests.helpers import codes

BOUT = position(
    hands=["9C 9D", "7S 8H 6C", "6D 6H"],
    table=[("7H", None)],
    trump="S",
    rules=Rules(allow_leaving=True),
)
WHOLE = view(BOUT, 1)
NO_TRANSFER = WHOLE.restrict(lambda move: not isinstance(move, Transfer))
BOTS = [bots.easy, bots.medium, partial(bots.hard, effort=0.01)]


def only(seen, *texts):
    return seen.restrict(lambda move: format_move(move)[2:] in texts)


def test_a_removed_move_breaks_a_house_rule_and_any_other_keeps_its_reason():
    assert why_illegal(NO_TRANSFER, parse_move("1 transfer 7S")) is Reason.HOUSE_RULE
    assert why_illegal(NO_TRANSFER, parse_move("1 transfer 8H")) is Reason.RANK_NOT_ON_TABLE
    assert why_illegal(NO_TRANSFER, Take(1)) is None


@pytest.mark.parametrize("text", ["transfer", "transfer 7s", "7s", "seven", "play a trump"])
def test_typed_text_for_a_removed_move_names_the_house_rule(text):
    with pytest.raises(IllegalMoveError) as caught:
        find_moves(only(WHOLE, "take", "defend 8H on 7H"), text)
    assert describe(caught.value) == "A house rule at this table forbids that move."


def test_restricting_twice_applies_both_and_gives_another_view():
    seen = NO_TRANSFER.restrict(lambda move: "7S" not in codes(cards_of(move)))
    assert seen == only(WHOLE, "defend 8H on 7H", "take") != NO_TRANSFER != WHOLE
    assert WHOLE.restrict(lambda move: True) == WHOLE


def test_a_player_who_is_waited_for_keeps_a_move_that_is_not_a_swap():
    state = position(hands=["6S 7C", "8C"], stock="AS", trump="S", rules=Rules(trump_swap=True))
    for kept in ([], ["swap 6S"]):
        with pytest.raises(SetupError, match="waiting for seat 0"):
            only(view(state, 0), *kept)
    assert only(view(state, 1)) == view(state, 1)
    assert default_move(only(view(state, 0), "swap 6S", "attack 6S")) == parse_move("0 attack 6S")
    with pytest.raises(TypeError, match="allowed must be a function"):
        WHOLE.restrict([Take(1)])


def test_the_clock_and_the_board_do_not_offer_a_take_that_was_removed():
    seen = WHOLE.restrict(lambda move: move != Take(1))
    assert default_move(seen) == parse_move("1 defend 8H on 7H")
    assert describe(seen, you=1) == "Your move."


def test_the_restriction_covers_only_the_listed_moves_of_one_turn():
    seen, transfer = only(WHOLE, "take"), parse_move("1 transfer 7S")
    assert follow(seen, transfer) == follow(WHOLE, transfer)
    assert view(sample_state(seen, Random(0)), 1) == WHOLE
    assert position_key(seen) == position_key(WHOLE)
    assert (why_illegal(seen, Leave(1)), find_moves(seen, "leave")) == (None, (Leave(1),))


@pytest.mark.parametrize(
    "moves", [[], ["1 take", "1 defend 8H on 7H"], ["1 take", "1 take"], ["1 pass", "1 take"]]
)
def test_a_stored_view_must_list_some_of_the_true_moves_in_order(moves):
    with pytest.raises(NotationError, match=r"^\$\.legal_moves: "):
        from_dict(View, to_dict(WHOLE) | {"legal_moves": moves})


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_plays_on_when_only_foolish_moves_are_left(bot):
    table = [("7H", None), ("7C", None)]
    state = position(hands=["9C 9D", "8H 9H"], table=table, stock="6D 6S", trump="S")
    seen = only(view(state, 1), "defend 8H on 7H", "defend 9H on 7H")
    assert bot(seen, Random(0)) in seen.legal_moves


@given(strategies.states(finished=False, all_options=True), st.randoms(), st.booleans())
def test_under_any_restriction_nothing_offers_a_removed_move(state, rng, memory):
    for seat in set(range(state.players)) - {*state.out, *state.left}:
        whole = view(state, seat, memory=memory)
        kept = {move for move in whole.legal_moves if rng.random() < 0.4}
        if seat in state.waiting_for:
            kept.add(rng.choice([m for m in whole.legal_moves if not isinstance(m, SwapTrump)]))
        seen = whole.restrict(kept.__contains__)

        assert set(seen.legal_moves) == kept
        assert from_dict(View, to_dict(seen)) == seen
        assert seen.playable == {card for move in kept for card in cards_of(move)}
        actions = sorted(map(encoding.to_action, kept))
        assert encoding.legal_actions(seen) == actions
        assert [at for at, on in enumerate(encoding.action_mask(seen)) if on] == actions
        for move in set(whole.legal_moves) - kept:
            assert why_illegal(seen, move) is Reason.HOUSE_RULE
            assert move not in seen.moves_with(cards_of(move))
            with pytest.raises(IllegalMoveError, match="house rule"):
                find_moves(seen, label(move, view=seen))
        if whole.legal_moves:
            scored = set(bots.score_moves(seen, Random(0), effort=0.001, out_of_turn=True))
            assert scored & set(whole.legal_moves) == kept
        if seat in state.waiting_for:
            assert {default_move(seen), *(bot(seen, Random(0)) for bot in BOTS)} <= kept
