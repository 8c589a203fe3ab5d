"""Following a game from one seat's view."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak_rules import (
    Card,
    Drew,
    IllegalMoveError,
    Reason,
    Rules,
    SetupError,
    Take,
    cards_due,
    follow,
    legal_moves,
    new_game,
    new_view,
    parse_move,
    position,
    resign,
    sample_state,
    strategies,
    view,
)
from tests.helpers import codes, deck_of
from tests.proof.invariants import conceivable_moves


def first_view(deal, seat):
    shown = deal.known[deal.leader] - {deal.trump_card}
    hand = () if seat is None else deal.hands[seat]
    return new_view(
        deal.players,
        deal.rules,
        seat=seat,
        hand=hand,
        trump_card=deal.trump_card,
        leader=deal.leader,
        lead_trump=min(shown, default=None),
    )


@pytest.mark.parametrize("seat", [None, 0, 1, 2])
def test_the_first_view_shows_the_lowest_trump_to_anyone(seat):
    deal = new_game(3, Rules(show_lowest_trump=True), seed=7)
    assert deal.known[deal.leader]
    assert first_view(deal, seat) == view(deal, seat)


@given(strategies.records(all_options=True), st.data())
def test_following_gives_the_views_of_the_game(record, data):
    seats = [None, *range(record.start.players)]
    assert [first_view(record.start, seat) for seat in seats] == [
        view(record.start, s) for s in seats
    ]
    seat, memory = data.draw(st.sampled_from(seats)), data.draw(st.booleans())
    seen = view(record.start, seat, memory=memory)
    for move, result in zip(record.moves[:200], record.steps(), strict=False):
        draws = [e.cards for e in result.events_for(seat) if isinstance(e, Drew) and e.cards]
        drawn = draws[0] if draws else ()
        assert cards_due(seen, move) == len(drawn)
        seen, expected = follow(seen, move, drawn=drawn), view(result.state, seat, memory=memory)
        assert (seen, seen.legal_moves) == (expected, expected.legal_moves)
    if record.resigned is not None:
        assert resign(view(record.states()[-2], seat), record.resigned) == view(record.final, seat)


@pytest.mark.untraced
@pytest.mark.parametrize("memory", [True, False])
@pytest.mark.parametrize("table", [[], [("JC", None)], [("JC", "QC")]])
def test_a_move_is_followed_exactly_if_some_state_allows_it(table, memory):
    rules = Rules(deck_size=20, trump_swap=True, trump_show=True)
    state = position(
        hands=["JD 10S", "JS KC", "QD AD"],
        stock="AS",
        table=table,
        known=["JD", "", ""],
        trump="S",
        rules=rules,
    )
    seen, rng = view(state, 2, memory=memory), Random(0)
    allowed = {move for _ in range(4_000) for move in legal_moves(sample_state(seen, rng))}
    followed = set()
    for move in (
        m for seat in range(-1, 4) for m in conceivable_moves(tuple(deck_of(rules)), seat)
    ):
        with suppress(IllegalMoveError):
            cards_due(seen, move)
            followed.add(move)
    assert followed == allowed


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_move_from_outside_the_table_is_not_followed(seat):
    with pytest.raises(IllegalMoveError) as refused:
        follow(view(new_game(2, seed=7), 0), Take(seat))
    assert refused.value.reason is Reason.NO_SUCH_SEAT


BOUT_ENDS = view(
    position(hands=["6C", "9C"], table=[("7C", None)], stock="AD KD 6S", trump="S", attacker=0), 0
)


@pytest.mark.parametrize(
    ("drawn", "message"),
    [
        ("AD KD", "draws 3 cards here, not 2"),
        ("AD AD 6S", "AD appears twice"),
        ("AD 2D 6S", "not in a deck"),
        ("AD KD QD", "the turned-up card, 6S, is among"),
        ("AD 6C 6S", "6C cannot be drawn"),
        ("AD 9C 6S", "9C cannot be drawn"),
    ],
)
def test_impossible_draws_are_refused(drawn, message):
    with pytest.raises(SetupError, match=message):
        follow(BOUT_ENDS, parse_move("1 defend 9C on 7C"), drawn=drawn)


def test_a_trump_that_can_be_swapped_is_never_taken_for_a_discard():
    rules = Rules(trump_swap=True, hand_size=2)
    state = position(
        hands=["6C", "9C"], table=[("7C", None)], stock="6S AS", trump="S", rules=rules
    )
    seen, move = view(state, 0, memory=False), parse_move("1 defend 9C on 7C")
    assert codes(follow(seen, move, drawn=Card.parse("6S")).hand) == "6C 6S"
    with pytest.raises(SetupError, match="lowest trump must be among"):
        follow(seen, move, drawn="KD")
    no_room = view(
        position(hands=["6C", "6S"], table=[("7C", None)], stock="AS", trump="S", rules=rules),
        0,
        memory=False,
    )
    with pytest.raises(IllegalMoveError, match="do not hold"):
        follow(no_room, move)


DEAL = {"seat": 0, "hand": "6C 9C 9D 10D 10H KS", "trump_card": "KH", "leader": 1}
SHOWING = Rules(show_lowest_trump=True)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"hand": "6C"}, "must have 6 cards, not 1"),
        ({"seat": None}, "must have 0 cards"),
        ({"seat": 2}, "seat must be from 0 to 1"),
        ({"leader": 2}, "leader must be from 0 to 1"),
        ({"trump_card": "10H"}, "10H appears twice"),
        ({"trump_card": "2H"}, "not in a deck"),
        ({"players": 6, "seat": 5}, "seat 5 must hold KH"),
        ({"players": 6, "trump_card": "10H"}, "10H appears twice"),
        ({"lead_trump": "8H"}, "needs show_lowest_trump"),
        ({"lead_trump": "8C", "rules": SHOWING}, "8C cannot be the lowest trump"),
        ({"lead_trump": "JH", "rules": SHOWING}, "JH cannot be the lowest trump"),
        ({"lead_trump": "8H", "rules": SHOWING, "leader": 0}, "seat 0 must hold 8H"),
    ],
)
def test_a_deal_that_cannot_be(changes, message):
    with pytest.raises(SetupError, match=message):
        new_view(**DEAL | changes)
