"""Every public name is fully documented where `help` and the API reference find it."""

import doctest
import inspect
import pydoc
import re
import sys
import typing
from enum import Enum

import attrs
import pytest

from durak_rules import Rules
from tests.exports import EXPORTS


def members_of(cls):
    """The methods and properties that we wrote, by name."""
    for name, member in inspect.getmembers(cls):
        function = member.fget if isinstance(member, property) else member
        ours = inspect.isfunction(function) and function.__module__.startswith("durak_rules")
        if ours and name[0] != "_":
            yield name, member


CLASSES = {name: value for name, value in EXPORTS.items() if isinstance(value, type)}
MEMBERS = {
    f"{owner}.{name}": member for owner, cls in CLASSES.items() for name, member in members_of(cls)
}
FUNCTIONS = {
    name: value for name, value in (EXPORTS | MEMBERS).items() if inspect.isfunction(value)
}
DOCUMENTED = CLASSES | MEMBERS | FUNCTIONS


def parameters(value):
    if isinstance(value, type) and (issubclass(value, Enum) or "__init__" not in vars(value)):
        return []
    return [name for name in inspect.signature(value).parameters if name != "self"]


def fields(kind, value):
    return re.findall(rf"^:{kind} ?(\w*): \S", inspect.getdoc(value), re.MULTILINE)


@pytest.mark.parametrize("name", CLASSES | FUNCTIONS)
def test_every_parameter_is_explained_in_order(name):
    assert fields("param", DOCUMENTED[name]) == parameters(DOCUMENTED[name])


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_tells_its_result_and_its_errors(name):
    function = FUNCTIONS[name]
    returns_nothing = inspect.signature(function).return_annotation is None
    assert bool(fields("returns", function)) != returns_nothing
    assert fields("raises", function) or not parameters(function)


@pytest.mark.parametrize("name", CLASSES | FUNCTIONS)
def test_there_is_an_example_that_runs_with_nothing_but_its_own_imports(name):
    examples = doctest.DocTestParser().get_doctest(DOCUMENTED[name].__doc__, {}, name, None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 0) == (0, True)


def test_help_explains_every_option():
    for option in attrs.fields(Rules):
        assert f":param {option.name}: " in pydoc.render_doc(Rules)


@pytest.mark.parametrize("name", CLASSES | FUNCTIONS)
def test_help_and_editors_see_every_public_name_in_either_build(name):
    value = DOCUMENTED[name]
    assert inspect.getsourcefile(sys.modules[value.__module__]).endswith(".py")
    assert value.__doc__.splitlines()[0] in pydoc.render_doc(value)


@pytest.mark.parametrize("name", MEMBERS | FUNCTIONS)
def test_a_function_or_a_property_has_a_docstring_and_full_types_with_no_any(name):
    function = getattr(DOCUMENTED[name], "fget", DOCUMENTED[name])
    assert function.__doc__
    hints = typing.get_type_hints(function)
    assert set(hints) == {*parameters(function), "return"}
    assert ("Any" in str(hints)) == (name == "durak_rules.to_dict")
