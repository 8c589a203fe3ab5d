"""A user's program. Both type checkers must pass it, and it must run."""

import json
import random
from typing import assert_never, assert_type

from pydantic import BaseModel

import durak_rules as durak
from durak_rules import (
    Attack,
    BoutEnded,
    BoutStarted,
    Card,
    CardSet,
    Challenge,
    Defend,
    Drew,
    Event,
    GameEnded,
    Leave,
    Move,
    Moved,
    Pass,
    Rank,
    Returned,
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
from durak_rules.pydantic import (
    CardField,
    EventField,
    MoveField,
    RecordField,
    RulesField,
    StateField,
    ViewField,
)


def cards_of(move: Move) -> CardSet:
    match move:
        case Attack(_, cards) | Transfer(_, cards):
            return cards
        case Defend(_, card, _) | ShowTrump(_, card) | SwapTrump(_, card):
            return CardSet([card])
        case Take() | Pass() | Leave() | Challenge():
            return CardSet()
        case _:
            assert_never(move)


def seat_of(event: Event) -> int | None:
    match event:
        case Moved(move):
            return move.seat
        case Drew(seat) | Returned(seat) | WentOut(seat) | BoutStarted(_, seat):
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
assert_type(seven.rank.code + seven.suit.symbol, str)
assert_type(durak.view(start, 0).restrict(lambda move: move.seat == 0), View)


def cheats_after(record: durak.Record, move: Move) -> tuple[Move, ...]:
    assert_type(durak.cheat(record.final, move), State)
    seen = durak.view(durak.cheat(record, move).after(Challenge(0)).final, 0)
    assert_type((seen.wrong_cards, seen.caught), tuple[CardSet, tuple[int, ...]])
    return seen.possible_cheats


class Saved(BaseModel):
    card: CardField
    move: MoveField
    rules: RulesField
    events: list[EventField]
    state: StateField
    view: ViewField | None
    record: RecordField


saved = Saved(
    card=seven, move=Take(0), rules=rules, events=[], state=state, view=None, record=record
)
assert_type((saved.card, saved.rules, saved.state), tuple[Card, Rules, State])
assert_type(saved.move, Move)
assert_type(saved.events, list[Event])
assert_type(saved.view, View | None)
assert_type(saved.record, durak.Record)
print(svg.render(durak.Record(start, played, tags={"event": "a test"}).final, names=["North"]))
