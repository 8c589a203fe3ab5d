"""The code of the guides, run on games that have cheats, challenges and a leave in them."""

import doctest
import json
import sqlite3
from collections import Counter
from contextlib import closing
from functools import cache, partial

import pytest

from durak_rules import (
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
    legal_moves,
    new_game,
    parse_move,
    position,
    to_dict,
    view,
    why_illegal,
)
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


def test_host_plays_a_challenge_and_a_leave_and_refuses_a_cheat():
    history = {0: GAME.start}
    for state, move in TURNS:
        submit = partial(guide("host")["submit"], history, move.seat, state.ply, format_move(move))
        if why_illegal(state, move):
            with pytest.raises(IllegalMoveError):
                submit()
            history[state.ply + 1] = cheat(state, move)
        else:
            assert submit() == "played"
            assert not isinstance(move, Challenge) or submit() == "dropped"
    assert tuple(history.values()) == GAME.states()


def test_cheating_plays_every_move():
    record = Record(GAME.start)
    for state, move in TURNS:
        record = guide("cheating")["submit"](record, move.seat, state.ply, format_move(move))
    assert record == GAME
    assert guide("cheating")["cheats_of"](GAME) == [GAME.moves[1], GAME.moves[6]]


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


def test_review_judges_only_the_listed_moves():
    review = guide("review")
    start = position(hands=["7H 9C", "6D 8H"], trump="S", rules=RULES)
    moves = ["0 attack 7H", "1 defend 6D on 7H", "0 challenge", "1 leave"]
    for record in (GAME, Record(start, map(parse_move, moves))):
        for seat in range(record.start.players):
            turns = list(review["decisions"](record, seat))
            assert all(move in legal_moves(state) for state, move in turns)
            assert len([*review["mistakes"](record, seat)]) <= len(turns)
            assert len([*review["doubtful_moves"](record, seat)]) <= len(turns)
    assert [move for _, move in review["decisions"](GAME, 1)][:2] == [GAME.moves[2], GAME.moves[8]]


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
