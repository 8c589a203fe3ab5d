"""Annotations that make the library's values usable as fields of a pydantic model, or in FastAPI.

They need pydantic 2, which the ``pydantic`` extra installs.

>>> from pydantic import BaseModel
>>> from durak_rules.pydantic import CardField, RulesField
>>> class Table(BaseModel):
...     rules: RulesField
...     lucky_card: CardField
>>> table = Table(rules={"transfer": False}, lucky_card="7S")
>>> table.rules
Rules(transfer=False)
>>> table.model_dump()["lucky_card"]
'7S'

Each field accepts the library's own value or its stored form. Anything else is a
``ValidationError``. A field writes the stored form, to which ``include`` and ``exclude`` apply at
any depth. It refuses to write a value of another class, such as a state that was assigned to a
``ViewField``. In a union such as ``ViewField | str``, only JSON mode raises an error:
``model_dump()`` warns, and returns the object unchanged. To a type checker a field is the
library's type, and in OpenAPI it is described by the library's JSON Schema.
"""

import json
from collections.abc import Callable, Mapping
from functools import partial
from importlib.resources import files
from typing import Annotated, Any, TypeAlias

import attrs

try:
    from pydantic import GetJsonSchemaHandler, SerializerFunctionWrapHandler
    from pydantic_core import core_schema
except ImportError as error:
    raise ImportError(
        'durak_rules.pydantic needs pydantic 2: pip install "durak-rules[pydantic]"'
    ) from error

from ._base.checks import wrong_type
from ._base.errors import DurakError
from ._formats.cursor import JsonCursor
from ._formats.from_dict import event_from_dict, from_dict, stored_move
from ._formats.to_dict import storable_move, to_dict
from ._game.record import Record
from ._game.state import State
from ._game.view import View
from ._values.cards import CARDS, Card
from ._values.events import Event
from ._values.moves import Move
from ._values.rules import PEREVODNOY, Rules

__all__ = [
    "CardField",
    "EventField",
    "MoveField",
    "RecordField",
    "RulesField",
    "StateField",
    "ViewField",
]

_DEFINITIONS = json.loads(files("durak_rules").joinpath("schema.json").read_bytes())["$defs"]


@attrs.frozen
class _Stored:
    """Tells pydantic how to read, write and describe one kind of value."""

    kind: Any
    definition: str  # its name in schema.json
    read: Callable[[Any], object]
    write: Callable[[Any], object] = to_dict

    def validate(self, value: object) -> object:
        try:
            if not isinstance(value, self.kind):
                return self.read(value)
            if self.kind in (Move, Event):
                self.write(value)  # one that was built by hand may have no stored form
            return value
        except DurakError as error:
            # FastAPI puts an error's attributes into its response, and ours are not JSON.
            raise ValueError(str(error)) from None

    def serialize(self, value: object, handler: SerializerFunctionWrapHandler) -> Any:
        # By default pydantic does not validate an assignment, so the value may be anything.
        if not isinstance(value, self.kind):
            # Offer a list, which is no stored form. In a union pydantic then tries the next member.
            # Elsewhere it would only warn, and write the value anyway.
            handler([])
            raise wrong_type(value, "the field's value", f"the library's {self.definition}")
        return handler(self.write(value))

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> Any:
        is_text = self.kind in (Card, Move)
        stored = core_schema.str_schema() if is_text else core_schema.dict_schema()
        return core_schema.no_info_plain_validator_function(
            self.validate,
            serialization=core_schema.wrap_serializer_function_ser_schema(
                self.serialize, schema=stored
            ),
        )

    def __get_pydantic_json_schema__(self, schema: object, handler: GetJsonSchemaHandler) -> Any:
        stored = _inlined(_DEFINITIONS[self.definition])
        if self.kind is Rules and handler.mode == "validation":
            # A generated client takes the first form that fits, and any object fits the options.
            return {"anyOf": [stored, _inlined(_DEFINITIONS["options"])]}
        return stored


def _inlined(schema: Any) -> Any:
    """Resolve each reference, which pydantic cannot, and each allOf, which generators ignore."""
    if isinstance(schema, list):
        return list(map(_inlined, schema))
    if not isinstance(schema, dict):
        return schema
    flat = {key: _inlined(value) for key, value in schema.items()}
    if "$ref" in flat:
        name = flat.pop("$ref").removeprefix("#/$defs/")
        flat = _inlined(_DEFINITIONS[name]) | flat
    for part in flat.pop("allOf", ()):
        flat["properties"] = flat.get("properties", {}) | part["properties"]
        flat["required"] = flat.get("required", []) + part["required"]
    if "unevaluatedProperties" in flat:
        flat["additionalProperties"] = flat.pop("unevaluatedProperties")
    return flat


def _read_card(data: object) -> Card:
    return CARDS[JsonCursor(data, "$").card()]


def _read_move(data: object) -> Move:
    return stored_move(JsonCursor(data, "$"))


def _read_rules(data: object) -> Rules:
    is_stored = isinstance(data, Mapping) and "version" in data
    return from_dict(Rules, data if is_stored else to_dict(PEREVODNOY) | {"rules": data})


_RULES = _Stored(Rules, "rules", _read_rules)

CardField: TypeAlias = Annotated[Card, _Stored(Card, "card", _read_card, lambda card: card.code)]
MoveField: TypeAlias = Annotated[Move, _Stored(Move, "move", _read_move, storable_move)]
RulesField: TypeAlias = Annotated[Rules, _RULES]
EventField: TypeAlias = Annotated[Event, _Stored(Event, "event", event_from_dict)]
StateField: TypeAlias = Annotated[State, _Stored(State, "state", partial(from_dict, State))]
ViewField: TypeAlias = Annotated[View, _Stored(View, "view", partial(from_dict, View))]
RecordField: TypeAlias = Annotated[Record, _Stored(Record, "record", partial(from_dict, Record))]

# To put a default into a schema, pydantic asks the default's own class how it is written.
Rules.__get_pydantic_core_schema__ = _RULES.__get_pydantic_core_schema__  # type: ignore[attr-defined]
