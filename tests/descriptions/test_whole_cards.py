"""What a tap, or typed text, may mean."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak_rules import (
    Card,
    IllegalMoveError,
    NotationError,
    Pass,
    Rules,
    cards_of,
    find_moves,
    format_move,
    new_game,
    parse_move,
    position,
    resign,
    strategies,
    view,
)
from durak_rules.text import faces, label
from tests.helpers import LANGUAGES, codes, play

DEFENDING = view(
    position(
        hands=["6C 6D 6H", "7S 9S 9H 7D 6S"],
        table=[("7H", None), ("7C", None)],
        trump="S",
        rules=Rules(trump_show=True),
    ),
    1,
)
LEADING = view(
    position(hands=["7H 7S 9D 6S", "8C 9C"], stock="AS", trump="S", rules=Rules(trump_swap=True)), 0
)
THROWING = view(position(hands=["7H 9D", "9C"], table=[("7C", "8C")], trump="S"), 0)


@pytest.mark.parametrize(
    ("seen", "text", "moves"),
    [
        (LEADING, "7ч", "attack 7H"),
        (LEADING, "7 пик", "attack 7S"),
        (LEADING, "7h 7s", "attack 7H 7S"),
        (LEADING, "0 хожу семёркой червей", "attack 7H"),
        (LEADING, "6s", "swap 6S|attack 6S"),
        (THROWING, "бито", "pass"),
        (DEFENDING, "9ч", "defend 9H on 7H"),
        (DEFENDING, "бью 9п", "defend 9S on 7C|defend 9S on 7H"),
        (DEFENDING, "бью 7т 9п", "defend 9S on 7C"),
        (DEFENDING, "бью 9п 7т", "defend 9S on 7C"),
        (DEFENDING, "9s on 7c", "defend 9S on 7C"),
        (DEFENDING, "7h 7s", "defend 7S on 7H"),
        (DEFENDING, "бью семёрку треф", "defend 6S on 7C|defend 7S on 7C|defend 9S on 7C"),
        (DEFENDING, "7s", "defend 7S on 7C|defend 7S on 7H|transfer 7S|show 7S"),
    ],
)
def test_the_moves_that_text_may_mean(seen, text, moves):
    assert [format_move(move)[2:] for move in find_moves(seen, text)] == moves.split("|")


@pytest.mark.parametrize(
    ("seen", "text", "reason"),
    [
        (LEADING, "AH", "card_not_held"),
        (LEADING, "7h 9d", "mixed_ranks"),
        (LEADING, "бью 9б", "must_lead"),
        (THROWING, "9d", "rank_not_on_table"),
        (THROWING, "беру", "not_the_defender"),
        (DEFENDING, "AH", "card_not_held"),
        (DEFENDING, "7d 7s", "next_hand_too_short"),
        (DEFENDING, "бью 7б", "does_not_beat"),
        (DEFENDING, "бью 7т 9ч", "does_not_beat"),
        (DEFENDING, "9ч 7т", "does_not_beat"),
        (DEFENDING, "бью 8т 9ч", "target_not_open"),
        (
            view(position(hands=["6C", "7D 8D"], table=[("7H", None)], trump="S"), 1),
            "7d",
            "next_hand_too_short",
        ),
        (
            view(position(hands=["6C", "7D 8D"], table=[("7H", None)], trump="S"), 1),
            "8d",
            "does_not_beat",
        ),
        (view(new_game(seed=7), 0), "6c", "not_your_turn"),
        (view(resign(new_game(seed=7), 0), 0), "6c", "game_over"),
    ],
)
def test_text_with_no_legal_meaning_gets_the_most_telling_reason(seen, text, reason):
    with pytest.raises(IllegalMoveError) as caught:
        find_moves(seen, text)
    assert caught.value.reason == reason


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a move"),
        ("hello", "not a move"),
        ("7x", "not a card"),
        (",", "one card"),
        ("бью 9п 9ч 7п", "'on'"),
        ("0 take", "another seat"),
        ("swap 6s", "trump_swap"),
    ],
)
def test_text_that_means_nothing(text, message):
    with pytest.raises(NotationError, match=message):
        find_moves(DEFENDING, text)


def test_another_seats_move_is_found_if_that_seat_could_hold_the_cards():
    seen = view(play(new_game(seed=7), "1 attack 7S"), 1)
    assert list(map(format_move, find_moves(seen, "7ч", seat=0))) == [
        "0 defend 7H on 7S",
        "0 transfer 7H",
    ]
    with pytest.raises(IllegalMoveError, match="do not hold"):
        find_moves(seen, "JS", seat=0)


@given(strategies.states(finished=False), st.sampled_from(LANGUAGES))
def test_every_move_is_found_by_its_label_its_cards_and_a_tap(state, lang):
    seen = view(state, state.to_move)
    assert seen.playable == {card for move in seen.legal_moves for card in cards_of(move)}
    for move in seen.legal_moves:
        assert find_moves(seen, label(move, lang, view=seen)) == (move,)
        assert move in seen.moves_with(cards_of(move))
        if cards_of(move):
            assert find_moves(seen, faces(cards_of(move), lang)) == seen.moves_with(cards_of(move))


def test_moves_are_found_only_in_a_view():
    with pytest.raises(TypeError, match="view must be of type View"):
        find_moves(new_game(), "7s", seat=0)


def test_a_tap():
    assert codes(THROWING.playable) == "7H"
    assert THROWING.moves_with(Card.parse("7H")) == (parse_move("0 attack 7H"),)
    assert (THROWING.moves_with(Card.parse("9D")), THROWING.moves_with([])) == ((), (Pass(0),))
    assert (codes(DEFENDING.unbeaten), codes(THROWING.unbeaten)) == ("7C 7H", "")
    assert codes(cards_of(parse_move("1 defend 9S on 7S"))) == "9S"
