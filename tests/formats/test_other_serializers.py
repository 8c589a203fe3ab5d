"""Serializers that are not ours refuse a game, rather than write it without its cards."""

import attrs
import msgspec
import pytest

from durak_rules import Record, from_dict, new_game, parse_move, to_dict, view

RECORD = Record(new_game(seed=7), [parse_move("1 attack 7S")])
OPAQUE = [RECORD.final, view(RECORD.final, 0), RECORD.last_step, RECORD.final.hands[0]]


@pytest.mark.parametrize("value", [*OPAQUE, RECORD, *RECORD.moves, *RECORD.last_step.events])
@pytest.mark.parametrize(
    "write", [msgspec.json.encode, msgspec.msgpack.encode, msgspec.to_builtins]
)
def test_msgspec_refuses_whatever_holds_a_game_or_a_set_of_cards(write, value):
    with pytest.raises(TypeError, match="unsupported"):
        write(value)


@pytest.mark.parametrize("value", OPAQUE)
def test_asdict_refuses_a_value_whose_fields_are_private(value):
    with pytest.raises(attrs.exceptions.NotAnAttrsClassError):
        attrs.asdict(value)


@pytest.mark.parametrize("value", OPAQUE[:2])
def test_to_dict_serves_as_msgspecs_hook(value):
    text = msgspec.json.encode({"game": value}, enc_hook=to_dict)
    assert from_dict(type(value), msgspec.json.decode(text)["game"]) == value
