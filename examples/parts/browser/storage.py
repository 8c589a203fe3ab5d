"""A table's folder: the players' tokens, the settings, and one record for each game."""

import json
import logging
import secrets
from collections import Counter
from pathlib import Path

import attrs
from attrs.validators import deep_iterable, ge, gt, in_, instance_of, le

from durak_rules import NotationError, Record, Rules, from_dict, new_game, to_dict
from durak_rules.bots import LEVELS
from parts.shared import saving

LONGEST_WAIT = 10**9  # seconds
REPAIR = "Repair the file, or move it away to go on "

_NUMBERS = deep_iterable(instance_of(int), instance_of(list))


@attrs.frozen(kw_only=True)
class Settings:
    """What a table must remember besides its games."""

    level: str = attrs.field(default="medium", validator=in_(LEVELS))
    clock: float = attrs.field(default=45, validator=[gt(0), le(LONGEST_WAIT)])
    pace: float = attrs.field(default=1, validator=[ge(0), le(LONGEST_WAIT)])
    # The seats of the people who have opened their links, and have not left since.
    opened: list[int] = attrs.field(factory=list, validator=_NUMBERS)
    # The seats of absent people that the others have given to bots.
    given: list[int] = attrs.field(factory=list, validator=_NUMBERS)
    # The plies of game number `game` at which a clock ran out.
    late: list[int] = attrs.field(factory=list, validator=_NUMBERS)
    game: int = 1
    # Each game has these too. They are kept here in case the only game is lost.
    players: int | None = None
    rules: Rules | None = None


class Folder:
    """Reading raises UnusableFileError, and writing raises OSError."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def game_file(self, number: int) -> Path:
        return self.path / f"{number}.durak"

    def game_numbers(self) -> list[int]:
        return sorted(int(path.stem) for path in self.path.glob("*.durak") if path.stem.isdecimal())

    def game(self, number: int) -> Record:
        with saving.using(self.game_file(number), REPAIR + "without that game.") as path:
            return saving.load(path)

    def save_game(self, number: int, record: Record) -> None:
        saving.save(self.game_file(number), record)

    def losses_in(self, numbers: list[int]) -> Counter[int]:
        """Count each seat's losses. A damaged old game is no reason to stop the present one."""
        losses: Counter[int] = Counter()
        for number in numbers:
            try:
                outcome = self.game(number).final.outcome
                losses.update(outcome.losers if outcome else ())
            except saving.UnusableFileError as error:
                logging.warning("%s. That game is left out of the tally.", error)
        return losses

    def settings(self) -> Settings:
        advice = REPAIR + "with the default level, clock and pace."
        with saving.using(self.path / "table.json", advice) as path:
            if not path.exists():
                return Settings()
            stored = saving.read_json(path)
            if not isinstance(stored, dict) or not stored.keys() >= {"level", "game", "late"}:
                raise NotationError("it does not hold a table's settings")
            # Release 1.1 stored a level of null until a player chose one.
            stored = {name: got for name, got in stored.items() if got is not None}
            try:
                if "rules" in stored:
                    stored["rules"] = from_dict(Rules, stored["rules"])
                    new_game(stored.get("players", 0), stored["rules"])  # as a check
                return Settings(**stored)
            except (TypeError, ValueError) as error:
                raise NotationError(f"a setting is wrong: {error.args[0]}") from None

    def save_settings(self, settings: Settings) -> None:
        text = json.dumps(attrs.asdict(settings, recurse=False), default=to_dict)
        saving.write(self.path / "table.json", text)

    def tokens(self, humans: int | None, opened: list[int]) -> list[str]:
        """Return the secret in each person's link. A new table gets `humans` of them, or one."""
        advice = (
            "Restore the file, or move it away and make new links by giving the number of people"
            f" with --humans, which is at least {max(opened, default=0) + 1}"
        )
        with saving.using(self.path / "tokens.json", advice) as path:
            if not path.exists():
                if opened and (humans or 0) <= max(opened):
                    raise NotationError("the file is missing")
                links = [secrets.token_urlsafe(16) for _ in range(humans or 1)]
                saving.write(path, json.dumps(links))
            tokens = saving.read_json(path)
            if not isinstance(tokens, list) or not tokens or not all(map(_is_a_token, tokens)):
                raise NotationError("it does not hold a list of the players' tokens")
            return tokens


def _is_a_token(value: object) -> bool:
    return isinstance(value, str) and value.isascii() and value != ""
