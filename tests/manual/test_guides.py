"""The code of the guides, run on games that have cheats, challenges and a leave in them."""

import doctest
import json
import sqlite3
from collections import Counter
from contextlib import closing
from functools import cache, partial

import pytest

from durak_rules import (
    Card,
    Challenge,
    IllegalMoveError,
    Leave,
    Record,
    Rules,
    View,
    cheat,
    default_move,
    event_from_dict,
    format_move,
    from_dict,
    new_game,
    parse_move,
    position,
    to_dict,
    view,
    why_illegal,
)
from durak_rules.text import describe
from tests.helpers import ROOT

pytestmark = pytest.mark.untraced

RULES = Rules(allow_cheating=True, allow_leaving=True, throw_in_order="free")
MOVES = (
    "0 attack 7H, 0 attack 9C, 1 defend 10C on 9C, 2 attack 10D, 3 leave, 1 challenge,"
    " 1 defend 6D on 7H, 2 challenge, 1 defend 8H on 7H, 0 pass, 2 pass, 1 attack 6D, 2 take,"
    " 1 pass, 0 pass, 0 attack 9C, 1 defend 10C on 9C"
)
GAME = Record(
    position(hands=["7H 9C", "6D 8H 10C", "10D KD", "QC"], trump="S", rules=RULES),
    map(parse_move, MOVES.split(", ")),
)
TURNS = list(zip(GAME.states(), GAME.moves, strict=False))


@cache
def guide(name):
    """Run a guide, and return the names that it defines."""
    text = (ROOT / f"docs/howto/{name}.rst").read_text(encoding="utf-8")
    test = doctest.DocTestParser().get_doctest(text, {}, name, None, 0)
    assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0
    return test.globs


def test_the_game_has_it_all():
    assert (GAME.final.caught, GAME.final.left, GAME.final.outcome.fool) == ((0, 1), (3,), 2)


def test_host_plays_a_challenge_and_a_leave_once_and_refuses_a_cheat():
    record, receive = Record(GAME.start), guide("host")["receive"]
    for state, move in TURNS:
        message = move.seat, state.ply, format_move(move)
        record, answer = receive(record, *message)
        if reason := why_illegal(state, move):
            assert answer == describe(reason)
            record = cheat(record, move)
        else:
            assert (record, answer) == receive(record, *message) == (record, "OK")
    assert record == GAME


def test_cheating_lists_the_cheats_and_holds_back_only_the_end_of_a_bout():
    names = guide("cheating")
    assert names["cheats_of"](GAME) == [GAME.moves[1], GAME.moves[6]]
    records = [Record(GAME.start, GAME.moves[:ply]) for ply in range(len(TURNS) + 1)]
    held = [record.final.ply for record in records[1:] if names["delay"](record, 0, now=1)]
    assert held == [11, 15, 17]
    assert not any(names["delay"](record, 0, now=2) for record in records[1:])


def test_cheating_lets_nobody_catch_another_by_pointing_at_their_own_card():
    moves = ["0 attack 7H", "0 attack 9C", "1 defend 6D on 7H"]
    start = position(hands=["7H 9C KC", "6D 8H 10C"], trump="S", rules=RULES)
    record, point_at = Record(start, map(parse_move, moves)), guide("cheating")["point_at"]
    for seat, own, other in [(0, "9C", "6D"), (1, "6D", "9C")]:
        for card in (own, "7H"):
            with pytest.raises(IllegalMoveError, match="No opponent is to blame"):
                point_at(record, seat, 3, Card.parse(card))
        assert point_at(record, seat, 3, Card.parse(other)).final.caught == (0, 1)


def test_reconnect_sends_each_event_once_whenever_the_client_returns():
    everything = [to_dict(event) for step in GAME.steps() for event in step.events_for(2)]
    catch_up = guide("reconnect")["catch_up"]
    for length in range(len(GAME.moves)):
        first = catch_up(1, Record(GAME.start, GAME.moves[:length]), 2, [1, 0])
        assert first["events"] + catch_up(1, GAME, 2, first["cursor"])["events"] == everything


def test_animate_flies_every_card_that_leaves_or_enters_a_hand():
    for (before, _), step in zip(TURNS, GAME.steps(), strict=True):
        change = Counter()
        for event in step.events_for(0):
            for flight in guide("animate")["flights"](event, view(before, 0)):
                cards, route = flight.split(": ")
                count = 1 if cards == "all cards" else len(cards.split())
                change.update(dict(zip(route.split(" -> "), (-count, count), strict=True)))
        for seat in range(4):
            grown = len(step.state.hands[seat]) - len(before.hands[seat])
            assert change[f"seat {seat}"] == grown


def test_replay_has_a_frame_for_every_move():
    frames = json.loads(json.dumps(guide("replay")["replay"](GAME, 2)))
    views = [view(state, 2, memory=False) for state in GAME.states()]
    assert [from_dict(View, frame["view"]) for frame in frames] == views
    events = [tuple(map(event_from_dict, frame["events"])) for frame in frames[1:]]
    assert events == [step.events_for(2) for step in GAME.steps()]


def test_language_has_words_for_every_event():
    for step in GAME.steps():
        for event in step.events:
            assert "None" not in str(guide("language")["event_words"](event, "ABCD"))


def test_review_judges_only_a_choice_between_listed_moves():
    decisions = guide("review")["decisions"]
    plies = [[state.ply for state, _ in decisions(GAME, seat)] for seat in range(4)]
    assert plies == [[0], [2, 8, 11, 16], [12], []]


@pytest.mark.parametrize(
    ("moves", "mistakes"),
    [
        ("0 attack 7H, 1 defend 6D on 7H, 0 challenge, 1 take", [3]),
        ("0 attack 7H, 1 defend 6D on 7H, 0 challenge, 1 leave", []),
        ("0 attack 7H, 0 attack 9C, 1 take", []),
    ],
)
def test_review_finds_a_mistake_after_a_challenge_and_none_under_a_wrong_card(moves, mistakes):
    review, start = guide("review"), position(hands=["7H 9C", "6D 8H 10C"], trump="S", rules=RULES)
    record = Record(start, map(parse_move, moves.split(", ")))
    assert [state.ply for state, *_ in review["mistakes"](record, 1)] == mistakes
    assert [number - 1 for number, _ in review["doubtful_moves"](record, 1)] == mistakes


def test_clocks_restart_at_a_challenge_and_not_at_another_players_leave():
    clocks = guide("clocks")
    game = clocks["TimedGame"](GAME.start, now=0)
    for now, ((_, move), step) in enumerate(zip(TURNS, GAME.steps(), strict=True), 1):
        before = game.deadlines
        game.update(step.state, now)
        assert tuple(game.deadlines) == step.state.waiting_for
        if isinstance(move, Challenge | Leave):
            assert game.deadlines == (before if move == Leave(3) else {1: now + 30})
        late = clocks["TimedGame"](step.state, now=0)
        assert bool(clocks["expire"](late, now=30)) == (step.state.outcome is None)


def test_database_stores_every_move(monkeypatch):
    names = guide("database")
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE games (id INTEGER PRIMARY KEY, version, record, ending, fool)")
        monkeypatch.setitem(names, "db", db)
        game_id = names["create"](Record(GAME.start))
        for state, move in TURNS:
            make = cheat if why_illegal(state, move) else Record.after
            names["update"](game_id, partial(make, move=move))
        assert names["load"](game_id) == (len(TURNS), GAME)


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(allow_leaving=True), Rules(allow_leaving=True, teams=True)]
)
def test_disconnect_deals_no_absent_player_back_in(rules):
    names = guide("disconnect")
    record, _ = names["drop"](Record(new_game(6, rules)), 1)
    record, _ = names["drop"](record, 2)
    while not record.final.outcome:
        record = record.after(default_move(view(record.final, record.final.to_move)))
    assert names["deal_again"](record.final, {1, 2}).players == 4
