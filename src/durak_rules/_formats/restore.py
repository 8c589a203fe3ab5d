"""What the readers of JSON and of records share: rebuilding a state, and saying where it fails."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain

from .._engine.position import Facts, assemble
from .._game.state import State, state_of
from .._game.validate import flaws, known_flaws
from .._values.card_bits import mask_of
from .._values.errors import DurakError, NotationError, SetupError, quote
from .._values.rules import DEFAULTS, Rules, rules_from

FORMAT_VERSION = 1


@contextmanager
def blame(place: str) -> Iterator[None]:
    """Report an error of ours as unreadable input at a path or a line."""
    try:
        yield
    except DurakError as error:
        raise NotationError(f"{place}: {error}") from error


def check_version(version: int) -> None:
    if version != FORMAT_VERSION:
        hint = "upgrade durak-rules to read it" if version > FORMAT_VERSION else "there is none"
        raise NotationError(
            f"format version {quote(version)}: {hint} (this release writes {FORMAT_VERSION})"
        )


def restore_rules(options: dict[str, object], place_of: Callable[[str], str]) -> Rules:
    for name, value in options.items():
        if name not in DEFAULTS:
            raise NotationError(f"{place_of('')}: unknown option {quote(name)}")
        with blame(place_of(name)):
            try:
                # Each option alone shows which one is at fault.
                rules_from({name: value})
            except TypeError as error:
                raise SetupError(str(error)) from None
    with blame(place_of("")):
        return rules_from(options)


def restore_state(
    facts: Facts,
    hands: list[bytes],
    known: list[bytes],
    stock: bytes,
    place_of: Callable[[str], str],
) -> State:
    for member, message in chain(flaws(facts, hands, stock), known_flaws(facts, hands, known)):
        raise NotationError(f"{place_of(member)}: {message}")
    masks = [mask_of(hand) for hand in hands]
    return state_of(assemble(facts, masks, mask_of(b"".join(known)), stock))
