"""Wrong cards, who is to blame for them, and catching a cheat."""

import pytest

from durak_rules import (
    CardSet,
    Challenge,
    IllegalMoveError,
    Moved,
    Reason,
    Record,
    Returned,
    Rules,
    apply,
    cheat,
    legal_moves,
    parse_move,
    position,
    position_key,
    resign,
    step,
    view,
    why_illegal,
)
from tests.helpers import challenges, codes, hands, listed, play, refused

HANDS = ["7H 9C 6C KD", "6D 7D 9H 10C JH AH", "10D 6H 9D", "QD QS"]


def game(moves, hands=HANDS, stock="", **options):
    """The state after these moves, of which any may be a cheat."""
    rules = Rules(**{"allow_cheating": True, "throw_in_order": "free"} | options)
    start = position(hands=hands, trump="S", stock=stock, rules=rules)
    return Record(start, map(parse_move, moves.split(", "))).final


def table(state):
    return " ".join(map(str, state.table))


def challengers(state):
    return [move.seat for move in challenges(state)]


CHAIN = "0 attack 7H, 0 attack 9C, 1 defend 10C on 9C, 2 attack 10D"


def test_a_challenge_returns_a_cheat_its_cover_and_what_matched_them():
    before = game(CHAIN)
    assert codes(before.wrong_cards) == "9C 10D"
    result = step(before, Challenge(3))
    assert result.events == result.events_for(None)
    assert result.events == (
        Moved(Challenge(3)),
        Returned(0, CardSet.parse("9C"), caught=True),
        Returned(1, CardSet.parse("10C"), caught=False),
        Returned(2, CardSet.parse("10D"), caught=False),
    )
    after = result.state
    assert (table(after), after.caught, after.ply, after.room) == ("7♥/-", (0,), 5, 5)
    assert hands(after) == hands(game("0 attack 7H"))
    assert (list(map(codes, after.known)), after.wrong_cards) == (["9C", "10C", "10D", ""], set())


@pytest.mark.parametrize(
    ("moves", "wrong", "may_challenge", "stays"),
    [
        ("1 defend 9H on 7H, 0 attack 9C", "", [], None),
        ("1 defend 6D on 7H", "6D", [0, 2, 3], "7♥/-"),
        ("1 defend 6D on 7H, 0 attack 6C", "6C 6D", [0, 2, 3], "7♥/-"),
        ("0 attack 9C, 2 attack 9D", "9C 9D", [1, 2, 3], "7♥/-"),
        ("0 attack 9C, 1 defend 9H on 7H", "", [], None),
        ("0 attack 9C, 2 attack 9D, 1 defend 10C on 9C, 1 defend 9H on 7H", "", [], None),
        ("0 attack 6C, 1 defend 6D on 7H", "6C 6D", [0, 2, 3], "7♥/-"),
        ("0 attack KD, 1 defend 6D on KD", "6D KD", [0, 1, 2, 3], "7♥/-"),
        ("0 attack KD, 1 defend 9H on 7H, 2 attack 9D", "KD", [1, 2, 3], "7♥/9♥ 9♦/-"),
        ("0 attack 9C, 2 attack 10D, 1 defend 10C on 9C", "9C 10D", [1, 2, 3], "7♥/-"),
        ("2 attack 10D, 0 attack 9C, 1 defend 10C on 9C", "9C 10D", [0, 1, 2, 3], "7♥/-"),
        (
            "1 defend 9H on 7H, 0 attack 9C, 1 defend 10C on 9C, 0 attack KD",
            "KD",
            [1, 2, 3],
            "7♥/9♥ 9♣/10♣",
        ),
    ],
    ids=[
        "honest play",
        "a wrong cover",
        "matching a wrong cover is no cheat",
        "matching a wrong throw-in is no cheat",
        "a right cover of an earlier card puts a throw-in right",
        "and with it those that matched it",
        "a wrong cover of an earlier card only takes the blame away",
        "both cards of a pair",
        "the later cards stay",
        "when a cover was laid does not matter",
        "a later pair excuses nothing",
        "right pairs stay",
    ],
)
def test_the_table_is_judged_as_it_lies(moves, wrong, may_challenge, stays):
    state = game(f"0 attack 7H, {moves}")
    assert codes(state.wrong_cards) == codes(view(state, None, memory=False).wrong_cards) == wrong
    assert challengers(state) == may_challenge
    for seat in range(4):
        assert why_illegal(view(state, seat), Challenge(seat)) is why_illegal(
            state, Challenge(seat)
        )
    if stays:
        assert table(apply(state, Challenge(3))) == stays


def test_one_challenge_returns_many_cheats_by_several_players():
    before = game(
        "0 attack 7H, 0 attack 9C, 0 attack KD, 2 attack 9D, 2 attack 7C,"
        " 1 defend 8C on 9C, 1 defend 6H on 7C",
        hands=["7H 9C KD AC", "6H 8C JH QH KH AH", "9D 7C AD"],
    )
    assert before.wrong_cards == CardSet.parse("9C KD 9D 8C 6H")
    assert step(before, Challenge(2)).events[1:] == (
        Returned(0, CardSet.parse("9C KD"), caught=True),
        Returned(1, CardSet.parse("8C 6H"), caught=True),
        Returned(2, CardSet.parse("9D"), caught=False),
    )


def test_the_lowest_card_of_a_full_deck_can_be_wrong():
    state = game("0 attack 7H, 0 attack 2C", hands=["7H 2C AC", "8H 9H"], deck_size=52)
    assert codes(state.wrong_cards) == "2C"


def test_a_challenge_is_never_listed_and_no_ban_applies_to_it():
    state = game(CHAIN)
    assert not any(isinstance(move, Challenge) for move in legal_moves(state))
    assert why_illegal(view(state, 3).restrict(lambda _: False), Challenge(3)) is None


def test_who_may_not_challenge():
    state = game("0 attack 7H, 1 defend 6D on 7H", allow_leaving=True)
    assert refused(state, "1 challenge") is Reason.NO_OPPONENT_TO_BLAME
    assert refused(play(state, "3 leave"), "3 challenge") is Reason.SEAT_HAS_LEFT
    assert refused(resign(state, 3), "0 challenge") is Reason.GAME_OVER
    assert refused(game("0 attack 7H", allow_cheating=False), "1 challenge") is Reason.CHEATING_OFF


def test_a_partner_may_not_challenge():
    assert challengers(game("0 attack 7H, 1 defend 6D on 7H", teams=True)) == [0, 2]


def test_a_challenger_who_has_cheated_is_caught_too():
    state = game("0 attack 7H, 0 attack KD, 1 defend 6D on 7H, 0 challenge")
    assert state.caught == view(state, 2).caught == (0, 1)


def test_a_caught_player_cannot_cheat_again_in_this_game():
    state = game("0 attack 7H, 0 attack KD, 1 challenge")
    with pytest.raises(IllegalMoveError) as error:
        cheat(state, parse_move("0 attack KD"))
    assert error.value.reason is Reason.RANK_NOT_ON_TABLE
    assert not view(state, 0).possible_cheats
    state = play(cheat(state, parse_move("1 defend 6D on 7H")), "2 challenge", "1 take")
    assert play(state, "0 pass", "2 pass", "3 pass").caught == (0, 1)


def test_nothing_can_be_challenged_once_its_bout_has_ended():
    state = game("0 attack 7H, 0 attack KD, 1 take, 0 pass, 2 pass, 3 pass")
    assert (state.wrong_cards, challengers(state)) == (set(), [])
    assert not play(state, "2 attack 6H").wrong_cards


def test_a_challenge_clears_the_passes():
    state = game("0 attack 7H, 1 defend 9H on 7H, 3 attack QD, 1 defend AH on QD, 0 pass, 2 pass")
    assert state.passed == (0, 2)
    state = play(state, "0 challenge")
    assert (state.passed, state.waiting_for) == ((), (0, 2, 3))


@pytest.mark.parametrize(
    ("moves", "taking"),
    [
        ("0 attack KD", False),
        ("1 defend 6D on 7H, 0 attack KD", False),
        ("1 defend 6D on 7H, 0 attack 6C", True),
    ],
)
def test_a_take_is_withdrawn_unless_only_the_defender_is_caught(moves, taking):
    state = game(f"0 attack 7H, {moves}, 1 take, 2 challenge")
    assert (state.taking, state.to_move) == (taking, 0 if taking else 1)


def test_the_defender_may_transfer_again_even_if_caught():
    assert "1 transfer 7D" in listed(game("0 attack 7H, 1 defend 6D on 7H, 0 challenge"))


@pytest.mark.parametrize("stock", ["", "AS"])
def test_a_player_who_gets_a_card_back_is_in_the_game_again(stock):
    cards = ["7H", "8H 9H AH", "KD", "QD"]
    state = game("0 attack 7H, 1 defend 8H on 7H, 2 attack KD", cards, stock)
    assert state.out == (() if stock else (0, 2))
    state = play(state, "1 challenge")
    assert (state.out, state.waiting_for) == (() if stock else (0,), (2, 3))


def test_a_player_who_has_left_gets_the_card_and_stays_away():
    moves = "0 attack 7H, 1 defend 9H on 7H, 3 attack QD, 3 leave, 1 challenge"
    state = game(moves, allow_leaving=True)
    assert (hands(state)[3], state.left, state.caught) == ("QD QS", (3,), (3,))
    assert state.waiting_for == (0, 2)


def test_a_challenge_ends_the_bout_if_nobody_is_left_to_ask():
    moves = "0 attack 7H, 1 defend 9H on 7H, 0 attack KD, 0 leave"
    result = step(game(moves, allow_leaving=True, throwers="attacker"), Challenge(1))
    kinds = [type(event).__name__ for event in result.events]
    assert kinds == ["Moved", "Returned", "BoutEnded", "BoutStarted"]


def test_a_built_attack_card_counts_as_right_and_a_built_cover_does_not():
    pairs = [("7H", "6D"), ("KD", None)]
    state = position(
        hands=["KC", "8C 9C"],
        table=pairs,
        trump="S",
        rules=Rules(allow_cheating=True, throw_in_order="free"),
    )
    assert codes(play(state, "0 attack KC").wrong_cards) == "6D"
    assert table(play(state, "0 challenge")) == "7♥/- K♦/-"


def test_only_who_laid_a_wrong_card_counts_in_equality_and_none_of_it_in_the_key():
    def laid_by(seat, *more):
        cards = ["7H 6C", "8C 9H AH", "QC", "QD"]
        cards[seat] += " 9C"
        return game(", ".join(["0 attack 7H", f"{seat} attack 9C", *more]), cards)

    assert laid_by(2) != laid_by(3)
    assert position_key(laid_by(2)) == position_key(laid_by(3))
    assert laid_by(2, "1 defend 9H on 7H") == laid_by(3, "1 defend 9H on 7H")


def test_everyone_can_see_who_laid_each_wrong_attack_card():
    state = game("0 attack 7H, 0 attack 9C, 1 defend 6D on 7H, 2 attack 9D")
    for seen in (state, view(state, 3), view(state, None, memory=False)):
        assert {card.code: seat for card, seat in seen.laid_by.items()} == {"9C": 0, "9D": 2}
    with pytest.raises(TypeError):
        state.laid_by[state.table[0].attack] = 1
    assert play(state, "3 challenge").laid_by == {}
