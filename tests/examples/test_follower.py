"""Following a game from its events."""

from hypothesis import given
from hypothesis import strategies as st

from durak_rules import step, strategies, view
from parts.shared.follower import Follower


@given(strategies.records(all_options=True), st.data())
def test_a_client_that_follows_its_events_arrives_at_its_next_view(record, data):
    seat = data.draw(st.sampled_from([None, *range(record.start.players)]))
    follower = Follower(view(record.start, seat))
    for state, move in zip(record.states(), record.moves, strict=False):
        result = step(state, move)
        for event in result.events_for(seat):
            follower.follow(event)
        assert vars(follower) == vars(Follower(view(result.state, seat)))
        assert list(follower.table) == [pair.attack for pair in result.state.table]
