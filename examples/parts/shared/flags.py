"""The options of Rules as command-line flags."""

import argparse
import re
from enum import StrEnum

import attrs

from durak_rules import DurakError, Rules, new_game
from durak_rules.text import describe

# Only a program that lets its players cheat and challenge offers that option.
OPTIONS = [option for option in attrs.fields(Rules) if option.name != "allow_cheating"]


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def limit(text: str) -> int | None:
    return None if text.lower() == "none" else int(text)


def explanation(option: str) -> str:
    """Return what the documentation of Rules says about an option, reworded for flags."""
    entry = re.search(rf":param {option}:(.*?)\n\s*:", Rules.__doc__ or "", re.DOTALL)
    words = entry[1] if entry else ""  # `python -OO` removes docstrings
    words = re.sub(r":\w+:`~?(.*?)`", r"\1", words).replace("``None``", "'none'")
    return re.sub(r"``(\w+)``", lambda name: flag_for(name[1]), words)


def flag_for(option: str) -> str:
    return "--" + option.replace("_", "-")


def add_rule_flags(parser: argparse.ArgumentParser, *, cheating: bool = False) -> None:
    group = parser.add_argument_group("house rules")
    for option in attrs.fields(Rules) if cheating else OPTIONS:
        flag, default = flag_for(option.name), option.default
        if isinstance(default, bool):
            action = group.add_argument(flag, action=argparse.BooleanOptionalAction)
        elif isinstance(default, StrEnum):
            action = group.add_argument(flag, choices=[word.value for word in type(default)])
        elif option.name.endswith("_limit"):
            action = group.add_argument(flag, type=limit, metavar="N|none")
        else:
            action = group.add_argument(flag, type=int, metavar="N")
        action.default = default
        action.help = explanation(option.name).replace("%", "%%") + " (default: %(default)s)"


def rules_of(parser: argparse.ArgumentParser, args: argparse.Namespace, players: int) -> Rules:
    """Return the chosen rules. If they are invalid for this many players, say why and exit."""
    try:
        rules = Rules(
            **{name: getattr(args, name) for name in attrs.fields_dict(Rules) if name in args}
        )
        new_game(players, rules)
    except DurakError as error:
        parser.error(describe(error))
    return rules
