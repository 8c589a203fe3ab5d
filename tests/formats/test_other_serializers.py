"""Serializers and stores that are not ours keep a value whole, or it is refused."""

from contextlib import suppress

import attrs
import msgspec
import pytest
from fastapi.encoders import jsonable_encoder
from hypothesis import example, given

from durak_rules import (
    CardSet,
    Challenge,
    Leave,
    NotationError,
    Pass,
    Record,
    Rules,
    Take,
    from_dict,
    new_game,
    parse_move,
    resign,
    strategies,
    to_dict,
    view,
)
from tests.helpers import storable_values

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


@pytest.mark.parametrize(
    "value", [Rules(transfer=False, bout_limit=None), Take(1), Pass(0), Leave(1), Challenge(0)]
)
def test_what_msgspec_builds_without_its_constructor_can_be_hashed(value):
    assert {msgspec.json.decode(msgspec.json.encode(value), type=type(value))} == {value}


def test_msgspec_builds_rules_that_deal_and_a_move_that_plays():
    rules = msgspec.json.decode(b'{"transfer":false}', type=Rules)
    assert new_game(rules=rules, seed=7) == new_game(rules=Rules(transfer=False), seed=7)
    with pytest.raises(msgspec.ValidationError, match="multiple of 4"):
        msgspec.json.decode(b'{"deck_size":30}', type=Rules)
    (lead,) = RECORD.moves
    data = {"seat": 1, "cards": "7S"}
    assert {msgspec.convert(data, type(lead), dec_hook=lambda _, x: CardSet.parse(x))} == {lead}


def test_no_limit_survives_fastapis_exclude_none():
    rules = Rules(bout_limit=None, stall_limit=None)
    assert from_dict(Rules, jsonable_encoder(to_dict(rules), exclude_none=True)) == rules


def without(data, dropped):
    """The data as a store returns it that drops these values, at any depth."""
    if isinstance(data, dict):
        inner = {key: without(value, dropped) for key, value in data.items()}
        return {key: value for key, value in inner.items() if value not in dropped}
    if isinstance(data, list):
        return [item for item in (without(item, dropped) for item in data) if item not in dropped]
    return data


@given(strategies.records(all_options=True))
@example(resign(Record(new_game(rules=Rules(bout_limit=None), seed=7)), 0))
def test_a_value_that_has_lost_its_nulls_or_empty_lists_reads_back_equal_or_is_refused(record):
    for value in storable_values(record):
        for dropped in ([None], [[]], [None, []], [None, [], {}]):
            with suppress(NotationError):
                assert from_dict(type(value), without(to_dict(value), dropped)) == value
