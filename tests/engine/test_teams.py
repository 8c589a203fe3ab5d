"""Teams: who throws in, how partners take turns, and who loses."""

import pytest

from durak_rules import Outcome, Reason, Rules, SetupError, new_game, position, resign
from tests.helpers import deck_of, play, refused

TEAMS = Rules(teams=True)
SKIPPING = Rules(teams=True, partner_stands_in=False)


def roles(state):
    return state.attacker, state.defender


@pytest.mark.parametrize("players", [2, 3, 5, 7])
def test_teams_need_four_six_or_eight_seats(players):
    rules = Rules(teams=True, hand_size=2)
    hands = [[card] for card in deck_of(rules)[:players]]
    for build in (
        lambda: new_game(players, rules),
        lambda: position(hands=hands, trump="S", rules=rules),
    ):
        with pytest.raises(SetupError, match=f"^teams need 4, 6 or 8 players, not {players}$"):
            build()


def test_skipping_a_seat_that_is_out_needs_teams():
    with pytest.raises(SetupError, match=r"^partner_stands_in=False needs teams"):
        Rules(partner_stands_in=False)


def test_only_the_defenders_opponents_throw_in():
    start = position(hands=["7C 6C", "8C 9C", "7D 6D", "7H 6H"], trump="S", rules=TEAMS)
    state = play(start, "0 attack 7C", "1 take", "0 pass")
    assert state.waiting_for == (2,)
    assert refused(state, "3 attack 7H") is Reason.PARTNER_DEFENDS
    assert play(state, "2 pass").bout == 3


@pytest.mark.parametrize(("throwers", "queue"), [("all", (0, 4, 6, 2)), ("neighbors", (0, 4, 2))])
def test_the_queue_is_the_attacker_then_clockwise_from_the_defender(throwers, queue):
    rules = Rules(teams=True, throwers=throwers, throw_in_order="free")
    hands = ["6C", "", "6D", "8D 9D", "6H", "10D", "6S", "JD"]
    state = position(hands=hands, table=[("7C", "8C")], trump="S", rules=rules)
    assert (state.defender, state.waiting_for) == (3, queue)


@pytest.mark.parametrize(("rules", "target"), [(TEAMS, 2), (SKIPPING, 4)])
def test_a_transfer_goes_to_the_attackers_next_partner_or_else_the_next_opponent(rules, target):
    hands = ["7C 6C", "", "8C 9C", "7D 6D", "8H 9H", "AC"]
    state = play(position(hands=hands, trump="S", rules=rules), "0 attack 7C", "3 transfer 7D")
    assert roles(state) == (3, target)


@pytest.mark.parametrize("rules", [TEAMS, SKIPPING])
def test_there_is_no_transfer_once_the_attackers_team_is_out(rules):
    state = play(
        position(hands=["7C", "7D 6D", "", "8C 9C"], trump="S", rules=rules), "0 attack 7C"
    )
    assert refused(state, "1 transfer 7D") is Reason.NO_NEXT_SEAT


@pytest.mark.parametrize(("rules", "next_bout"), [(TEAMS, (0, 3)), (SKIPPING, (3, 0))])
def test_a_team_that_takes_leads_next_only_if_seats_are_skipped(rules, next_bout):
    start = position(hands=["7C 6C", "8D", "", "9D"], trump="S", rules=rules)
    assert roles(play(start, "0 attack 7C", "1 take")) == next_bout


def test_a_seat_whose_partner_is_out_faces_each_opponent_in_turn():
    start = position(hands=["7C 6C AD", "8C 9D", "", "10D JD"], trump="S", rules=TEAMS)
    state = play(start, "0 attack 7C", "1 defend 8C on 7C", "0 pass")
    assert roles(state) == (1, 0)
    assert roles(play(state, "1 attack 9D", "0 defend AD on 9D", "3 pass")) == (0, 3)


def test_the_partner_of_a_defender_who_went_out_leads():
    start = position(hands=["7C 6C", "8C", "9D", "10D"], trump="S", rules=TEAMS)
    assert roles(play(start, "0 attack 7C", "1 defend 8C on 7C")) == (3, 2)


def test_the_last_team_loses_and_the_fool_is_the_last_defender_or_else_the_next_seat():
    start = position(hands=["7C", "8C", "", "9D"], trump="S", rules=TEAMS)
    assert play(start, "0 attack 7C", "1 take").outcome == Outcome(
        "played_out", 1, [2, 0], losers=[1, 3]
    )
    beaten = play(start, "0 attack 7C", "1 defend 8C on 7C").outcome
    assert (beaten.fool, beaten.finished, beaten.losers) == (3, (2, 0, 1), (1, 3))


def test_however_a_game_ends_the_losers_are_the_fool_and_the_fools_partners():
    assert resign(new_game(6, TEAMS), 2).outcome.losers == (0, 2, 4)
    assert resign(new_game(6), 2).outcome.losers == (2,)
    for allow_draw, losers in ((True, ()), (False, (1, 3))):
        rules = Rules(teams=True, allow_draw=allow_draw)
        start = position(hands=["7C", "8C", "", ""], trump="S", rules=rules)
        assert play(start, "0 attack 7C", "1 defend 8C on 7C").outcome.losers == losers


def test_a_position_may_name_its_defender_only_where_the_attacker_does_not_settle_it():
    one_out = {"hands": ["7C", "8C", "", "9D"], "trump": "S"}
    assert position(**one_out, rules=TEAMS).defender == 1
    assert position(**one_out, rules=TEAMS, defender=3).defender == 3
    nobody_out = {"hands": ["7C", "8C", "6D", "9D"], "trump": "S", "rules": TEAMS}
    for settled in (one_out | {"rules": SKIPPING}, one_out, nobody_out):
        with pytest.raises(SetupError, match=r"next opponent: seat 1$"):
            position(**settled, defender=3)
    with pytest.raises(SetupError, match="partners cannot attack each other"):
        position(**nobody_out, defender=2)
