"""Following a game from its events."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak_rules import Leave, Record, Rules, new_game, position, strategies, view
from parts.shared.follower import Follower
from tests.helpers import rough_game


@given(strategies.records(all_options=True), st.data())
def test_a_client_that_follows_its_events_arrives_at_its_next_view(record, data):
    seat = data.draw(st.sampled_from([None, *range(record.start.players)]))
    check_following(record, seat)


@pytest.mark.parametrize("seat", [None, 0, 1])
def test_a_defender_who_leaves_and_then_a_leave_that_ends_the_game(seat):
    rules = Rules(allow_leaving=True)
    start = position(hands=["7D", "9D", "7H"], table=[("7C", None)], trump="S", rules=rules)
    check_following(Record(start, [Leave(1), Leave(2)]), seat)


@pytest.mark.parametrize("players", range(2, 9))
def test_a_game_with_many_cheats_and_challenges(players):
    rules = Rules(allow_cheating=True, allow_leaving=players > 4, hand_size=4)
    records = [rough_game(new_game(players, rules, seed=seed), seed) for seed in range(3)]
    assert any(record.final.caught for record in records)
    for record, seat in zip(records, (None, 0, 1), strict=True):
        check_following(record, seat)


def check_following(record, seat):
    follower = Follower(view(record.start, seat))
    for result in record.steps()[: len(record.moves)]:
        for event in result.events_for(seat):
            follower.follow(event)
        assert vars(follower) == vars(Follower(view(result.state, seat)))
        assert list(follower.table) == [pair.attack for pair in result.state.table]
