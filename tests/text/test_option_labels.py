"""A phrase for each setting of each option."""

import re

import attrs
import pytest

from durak_rules import Rules, SetupError, Throwers
from durak_rules._values.rules import OPTIONS
from durak_rules.strategies import _samples
from durak_rules.text import describe, option_label
from tests.helpers import LANGUAGES, by_language


@pytest.mark.parametrize(("lang", "foreign"), by_language(en="[а-яё]", ru="[a-z]"))
def test_every_setting_has_a_phrase_of_its_own(lang, foreign):
    settings = [(name, value) for name, option in OPTIONS.items() for value in _samples(option)]
    phrases = {option_label(name, value, lang): value for name, value in settings}
    assert len(phrases) == len(settings)
    for phrase, value in phrases.items():
        assert not re.search(foreign + r"|None|True|False|[{}|*_]|\.$", phrase), phrase
        assert type(value) is not int or str(value) in phrase


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_a_phrase_is_the_one_that_describes_the_rules(option, lang):
    for value in _samples(option)[1:]:
        rules = attrs.evolve(Rules(teams=option.needs == "teams"), **{option.name: value})
        assert option_label(option.name, value, lang) in describe(rules, lang)


def test_some_phrases():
    assert option_label("allow_leaving", True) == "a player may leave while the others play on"
    assert option_label("allow_leaving", True, "ru") == "можно уйти, а остальные доиграют"
    assert option_label("throwers", "all") == "everyone may throw in"
    assert option_label("throwers", Throwers.ALL, "ru") == "подкидывают все"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("jokers", True), "unknown option 'jokers'"),
        (("throwers", "some"), "throwers must be"),
        (("deck_size", 37), "deck_size must be"),
        (("hand_size", None), "hand_size must be"),
        (("transfer", 1), "transfer must be"),
        (("bout_limit", True), "bout_limit must be"),
        (("teams", True, "de"), "lang"),
    ],
)
def test_an_unknown_name_value_or_language_is_refused(arguments, message):
    with pytest.raises(SetupError, match=message):
        option_label(*arguments)
