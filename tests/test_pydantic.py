"""The pydantic fields, in models and through FastAPI."""

import doctest
import importlib
import json
import sys
from typing import Annotated

import jsonschema
import pytest
from fastapi import Body, FastAPI
from fastapi.testclient import TestClient
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError

from durak_rules import (
    Attack,
    Card,
    Leave,
    Moved,
    Record,
    Rules,
    Take,
    new_game,
    parse_move,
    to_dict,
    view,
)
from durak_rules import pydantic as fields

RECORD = Record(new_game(seed=7), [parse_move("1 attack 7S")], tags={"a": "b"})
SAMPLES = {
    "card": (fields.CardField, Card.parse("10H"), "10H"),
    "move": (fields.MoveField, Leave(2), "2 leave"),
    **{
        name: (field, value, to_dict(value))
        for name, field, value in [
            ("rules", fields.RulesField, Rules(transfer=False)),
            ("event", fields.EventField, RECORD.last_step.events[0]),
            ("state", fields.StateField, RECORD.final),
            (
                "view",
                fields.ViewField,
                view(RECORD.final, 0).restrict(lambda move: move == Take(0)),
            ),
            ("record", fields.RecordField, RECORD),
        ]
    },
}
each_field = pytest.mark.parametrize(("field", "value", "stored"), SAMPLES.values(), ids=SAMPLES)
BAD = [
    None,
    7,
    True,
    "",
    "9 take",
    "\ud83d",
    [],
    {"version": 1},
    {"tranfser": False},
    {"hand_size": "6"},
]


def echo_client(field):
    app = FastAPI()

    @app.post("/")
    def echo(value: Annotated[field, Body(embed=True)]) -> field:
        return value

    return TestClient(app)


@each_field
def test_a_field_reads_the_value_or_its_stored_form_and_writes_the_stored_form(
    field, value, stored
):
    class Model(BaseModel):
        one: field
        optional: field | None = None
        many: list[field] = []

    model = Model(one=value, many=[stored])
    assert model.one == model.many[0] == value
    expected = {"one": stored, "optional": None, "many": [stored]}
    assert model.model_dump() == json.loads(model.model_dump_json()) == expected
    assert Model.model_validate_json(model.model_dump_json()) == model.model_copy(deep=True)


@each_field
def test_through_fastapi_a_field_comes_back_as_its_openapi_schema_says(field, value, stored):
    client = echo_client(field)
    assert client.post("/", json={"value": stored}).json() == stored
    operation = client.get("/openapi.json").json()["paths"]["/"]["post"]
    schema = operation["responses"]["200"]["content"]["application/json"]["schema"]
    jsonschema.validate(stored, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate("7X" if isinstance(stored, str) else stored | {"more": 1}, schema)


@each_field
def test_bad_input_is_a_validation_error(field, value, stored):
    others = [form for _, *forms in SAMPLES.values() if forms[0] != value for form in forms]
    for bad in BAD + others:
        with pytest.raises(ValidationError):
            TypeAdapter(field).validate_python(bad)


# pydantic warns of a wrong value too. Under the default filters, only an error stops a response.
only_errors_count = pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")


@only_errors_count
@each_field
def test_a_field_refuses_to_write_any_other_value(field, value, stored):
    others = [other for _, other, _ in SAMPLES.values() if other != value]
    for wrong in [*others, to_dict(RECORD.final)]:
        for kind, holder in [
            (field, wrong),
            (field | None, wrong),
            (list[field], [value, wrong]),
            (dict[str, field], {"a": wrong}),
        ]:
            for write in (TypeAdapter(kind).dump_python, TypeAdapter(kind).dump_json):
                with pytest.raises(PydanticSerializationError, match="must be the library's"):
                    write(holder)
    for wrong in others:
        with pytest.raises(PydanticSerializationError):
            TypeAdapter(field | int).dump_json(wrong)


@only_errors_count
@pytest.mark.parametrize("kind", [fields.ViewField, fields.ViewField | str])
@pytest.mark.parametrize("slip", ["assigned", "copied", "constructed", "returned"])
def test_no_slip_sends_a_state_through_a_view_field(kind, slip):
    class Reply(BaseModel):
        table: kind

    app, state = FastAPI(), RECORD.final

    @app.get("/")
    def look() -> Reply:
        reply = Reply(table=view(state, 0))
        if slip == "copied":
            return reply.model_copy(update={"table": state})
        reply.table = state
        return {"assigned": reply, "constructed": Reply.model_construct(table=state)}.get(
            slip, {"table": state}
        )

    response = TestClient(app, raise_server_exceptions=False).get("/")
    assert (response.status_code, response.text) == (500, "Internal Server Error")


@each_field
def test_a_union_writes_each_of_its_members(field, value, stored):
    adapter = TypeAdapter(field | fields.RecordField | str)
    for member, written in [(value, stored), (RECORD, to_dict(RECORD)), ("waiting", "waiting")]:
        assert adapter.dump_python(member) == json.loads(adapter.dump_json(member)) == written


def test_include_and_exclude_reach_any_depth():
    class Saved(BaseModel):
        games: list[fields.RecordField]

    def written(**choice):
        saved = Saved(games=[RECORD])
        choice = {key: {"games": {"__all__": value}} for key, value in choice.items()}
        assert saved.model_dump(**choice) == json.loads(saved.model_dump_json(**choice))
        return saved.model_dump(**choice)["games"][0]

    assert written(include={"start": {"trump"}}) == {"start": {"trump": "H"}}
    assert written(exclude={"start"}).keys() == to_dict(RECORD).keys() - {"start"}
    hands = written(exclude={"start": {"hands": {0}}})["start"]["hands"]
    assert hands == to_dict(RECORD.start)["hands"][1:]


def test_fastapi_can_exclude_the_hands_and_keeps_an_option_that_is_none():
    app, state = FastAPI(), new_game(rules=Rules(bout_limit=None))

    @app.get("/", response_model_exclude={"hands", "stock"}, response_model_exclude_none=True)
    def look() -> fields.StateField:
        return state

    public = {key: value for key, value in to_dict(state).items() if key not in ("hands", "stock")}
    assert TestClient(app).get("/").json() == public
    assert public["rules"] == {"bout_limit": "none"}


@each_field
def test_an_objects_schema_lists_all_its_keys_itself(field, value, stored):
    schema = TypeAdapter(field).json_schema(mode="serialization")
    assert "allOf" not in json.dumps(schema)
    if "properties" in schema:
        assert set(schema["required"]) <= stored.keys() <= schema["properties"].keys()


def test_a_move_or_an_event_with_no_stored_form_is_refused():
    for field, value in ((fields.MoveField, Attack(0, [])), (fields.EventField, Moved(Take(9)))):
        with pytest.raises(ValidationError):
            TypeAdapter(field).validate_python(value)


def test_a_record_with_an_illegal_move_gets_a_response_that_names_it():
    response = echo_client(fields.RecordField).post(
        "/", json={"value": to_dict(RECORD) | {"moves": ["1 pass"]}}
    )
    assert response.status_code == 422
    assert "$.moves[0]: Cannot play '1 pass'" in response.json()["detail"][0]["msg"]


def test_rules_may_also_be_plain_options_but_are_written_in_full():
    adapter = TypeAdapter(fields.RulesField)
    assert adapter.validate_python({"transfer": False}) == Rules(transfer=False)
    assert adapter.validate_python({}) == Rules()
    for no_limit in ("none", None):
        assert adapter.validate_python({"bout_limit": no_limit}) == Rules(bout_limit=None)
        jsonschema.validate({"bout_limit": no_limit}, adapter.json_schema())
    jsonschema.validate({"transfer": False}, adapter.json_schema())
    jsonschema.validate(to_dict(Rules()), adapter.json_schema())
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"transfer": False}, adapter.json_schema(mode="serialization"))


def test_a_field_may_have_a_default():
    class Model(BaseModel):
        rules: fields.RulesField = Field(default_factory=Rules)

    assert Model().model_dump() == {"rules": to_dict(Rules())}
    assert "required" not in Model.model_json_schema()


def test_plain_rules_as_a_default_are_written_into_the_schema():
    class Model(BaseModel):
        rules: fields.RulesField = Rules(transfer=False)

    assert Model.model_json_schema()["properties"]["rules"]["default"] == to_dict(Model().rules)


def test_the_example_in_the_docstring_runs():
    failed, tried = doctest.testmod(fields)
    assert (failed, tried > 0) == (0, True)


def test_without_pydantic_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pydantic", None)
    monkeypatch.delitem(sys.modules, "durak_rules.pydantic")
    with pytest.raises(ImportError, match=r"durak-rules\[pydantic\]"):
        importlib.import_module("durak_rules.pydantic")
