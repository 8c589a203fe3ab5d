"""What --help says."""

import argparse
import sys

import pytest

from parts.shared.flags import add_rule_flags

TELEGRAM_BOT = pytest.param("telegram_bot", marks=pytest.mark.slow)  # aiogram is slow to import


@pytest.mark.parametrize("name", ["adviser", "server", TELEGRAM_BOT, "terminal", "tournament"])
def test_every_flag_says_what_it_does(name, monkeypatch):
    def check(parser):
        for action in parser._actions:
            assert len((action.help or "").partition("(default")[0].split()) > 3, action.dest
        assert "`" not in parser.format_help()
        sys.exit()

    program = pytest.importorskip(name, exc_type=ModuleNotFoundError)
    monkeypatch.setattr(argparse.ArgumentParser, "parse_args", check)
    with pytest.raises(SystemExit):
        program.main()


def test_a_house_rule_is_explained_and_names_other_rules_as_flags():
    parser = argparse.ArgumentParser(formatter_class=argparse.RawTextHelpFormatter)
    add_rule_flags(parser)
    assert (
        "--first-bout-limit N|none The most attack cards in the first bout,"
        " or 'none' for --bout-limit. (default: None) --first-bout-transfer"
    ) in " ".join(parser.format_help().split())


def test_by_default_no_flag_offers_cheating():
    parser = argparse.ArgumentParser()
    add_rule_flags(parser)
    assert "cheat" not in parser.format_help()
