"""The house rules as command-line flags, one for each keyword of Rules."""

import argparse
from enum import StrEnum

import attrs

from durak_rules import DurakError, Rules, new_game


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def limit(text: str) -> int | None:
    return None if text.lower() == "none" else int(text)


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("house rules")
    for option in attrs.fields(Rules):
        flag, default = "--" + option.name.replace("_", "-"), option.default
        if isinstance(default, bool):
            action = group.add_argument(flag, action=argparse.BooleanOptionalAction)
        elif isinstance(default, StrEnum):
            action = group.add_argument(flag, choices=[word.value for word in type(default)])
        elif option.name.endswith("_limit"):
            action = group.add_argument(flag, type=limit, metavar="N|none")
        else:
            action = group.add_argument(flag, type=int, metavar="N")
        action.default, action.help = default, "default: %(default)s"


def rules_of(parser: argparse.ArgumentParser, args: argparse.Namespace, players: int) -> Rules:
    """The chosen rules. If they cannot be, or cannot seat the players, exit and say why."""
    try:
        rules = Rules(**{option.name: getattr(args, option.name) for option in attrs.fields(Rules)})
        new_game(players, rules)
    except DurakError as error:
        parser.error(str(error))
    return rules
