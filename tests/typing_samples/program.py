"""A user's program. Both type checkers must pass it, and it must run."""

import json
import random
from typing import assert_never, assert_type

import durak_rules as durak
from durak_rules import (
    Attack,
    BoutEnded,
    BoutStarted,
    Card,
    CardSet,
    Defend,
    Drew,
    Event,
    GameEnded,
    Leave,
    Move,
    Moved,
    Pass,
    Rank,
    Rules,
    ShowTrump,
    State,
    Suit,
    SwapTrump,
    Take,
    Throwers,
    Transfer,
    View,
    WentOut,
    encoding,
    svg,
    text,
)


def cards_of(move: Move) -> CardSet:
    match move:
        case Attack(_, cards) | Transfer(_, cards):
            return cards
        case Defend(_, card, _) | ShowTrump(_, card) | SwapTrump(_, card):
            return CardSet([card])
        case Take() | Pass() | Leave():
            return CardSet()
        case _:
            assert_never(move)


def seat_of(event: Event) -> int | None:
    match event:
        case Moved(move):
            return move.seat
        case Drew(seat) | WentOut(seat) | BoutStarted(_, seat):
            return seat
        case BoutEnded():
            return event.taken_by
        case GameEnded(outcome):
            return outcome.fool
        case _:
            assert_never(event)


rules = Rules(trump_show=True, throwers="neighbors", throw_in_order=durak.ThrowInOrder.FREE)
assert_type(rules.throwers, Throwers)
seven = Card(Rank.SEVEN, Suit.SPADES)
assert_type(Attack(0, seven).cards | {seven}, CardSet)
assert_type(sorted(Transfer(0, [seven]).cards), list[Card])

start = state = durak.new_game(3, rules, seed=7)
played: list[Move] = []
while moves := durak.legal_moves(state, state.to_move):
    seen = durak.view(state, state.to_move)
    assert_type(durak.why_illegal(seen, moves[0]), durak.Reason | None)
    assert_type(encoding.observation(seen), list[float])
    assert_type(durak.sample_state(seen, random.Random(0)), State)
    assert_type(durak.from_dict(View, json.loads(json.dumps(durak.to_dict(seen)))), View)
    played.append(random.choice(moves))
    result = durak.step(state, played[-1])
    print(cards_of(played[-1]), [(seat_of(e), text.describe(e, "en")) for e in result.events])
    state = result.state
record = durak.Record(durak.new_game(3, Rules(allow_leaving=True))).after(Leave(0))
assert_type(record.last_step, durak.Step | None)
assert_type(record.final.left, tuple[int, ...])
assert_type(durak.resign(record, 1).places, tuple[tuple[int, ...], ...])
assert_type(durak.resign(record.final, 1), State)
assert_type(text.option_label("bout_limit", None), str)
print(svg.render(durak.Record(start, played, tags={"event": "a test"}).final, names=["North"]))
