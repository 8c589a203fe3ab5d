"""What every reader owes any input: a sound value, or one of our errors."""

import random
from contextlib import suppress

from durak_rules import (
    Card,
    CardSet,
    DurakError,
    NotationError,
    Record,
    Rules,
    State,
    View,
    apply,
    find_moves,
    format_move,
    format_record,
    from_dict,
    parse_move,
    parse_record,
    position,
    sample_state,
    to_dict,
    view,
    why_illegal,
)
from tests.helpers import codes, random_game
from tests.proof.invariants import check_state

TEXT_READERS = [
    (Card.parse, lambda card: card.code),
    (CardSet.parse, codes),
    (parse_record, format_record),
]
BOUT = position(
    hands=["7H 7C QC 6H", "7D 9S AS 10H KC"],
    table=[("7S", None)],
    stock="AH",
    trump="H",
    rules=Rules(throw_in_order="free", trump_show=True, trump_swap=True, allow_leaving=True),
)
TYPING = [view(BOUT, seat) for seat in (0, 1, None)]


def attempt(read, *arguments):
    try:
        return read(*arguments)
    except NotationError as error:
        message = str(error)
    assert 0 < len(message) < 400
    message.encode()
    return None


def check_playable(state):
    check_state(state)
    for now, move in random_game(state):
        check_state(apply(now, move))
        if now.rules.stall_limit is None and now.ply > state.ply + 500:
            break


def check_text(text):
    for read, write in TEXT_READERS:
        if (value := attempt(read, text)) is not None:
            assert read(write(value)) == value
            if isinstance(value, Record):
                check_playable(value.final)
    if (move := attempt(parse_move, text)) and move.seat < 8:
        assert parse_move(format_move(move)) == move
    check_typed(text)


def check_typed(text):
    for seen in TYPING:
        with suppress(DurakError):
            moves = find_moves(seen, text)
            assert moves
            assert all(why_illegal(seen, move) is None for move in moves)


def check_data(cls, data):
    """Returns the value, if the data was accepted."""
    value = attempt(from_dict, cls, data)
    if value is not None:
        assert from_dict(cls, to_dict(value)) == value
        if isinstance(value, State | Record):
            check_playable(value if isinstance(value, State) else value.final)
        elif isinstance(value, View):
            check_playable(sample_state(value, random.Random(0)))
    return value


def paths(data, prefix=""):
    """The dotted path of every value in JSON data."""
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield f"{prefix}{key}"
            yield from paths(value, f"{prefix}{key}.")
