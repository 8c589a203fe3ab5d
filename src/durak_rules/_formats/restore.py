"""Rebuilding a state from JSON or from a record, and reporting where the input is at fault."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .._base.details import Place, quote
from .._base.errors import DurakError, NotationError, SetupError, translatable_error
from .._bits.cards import mask_of
from .._engine.assembly import assemble
from .._engine.position import PublicPosition
from .._engine.wrong_cards import forget_right_cards
from .._game.state import State, state_of
from .._setup.validate import check_known, check_position
from .._values.rules import OPTIONS, Rules, changed_options, rules_from

FORMAT_VERSION = 1
NO_LIMIT = "none"  # how a limit of None is stored


@contextmanager
def errors_at(place: str) -> Iterator[None]:
    """Report an error of ours as unreadable input at a path or a line."""
    try:
        yield
    except DurakError as error:
        raise _placed(place, error) from error


@contextmanager
def position_errors_at(place_of: Callable[[str], str]) -> Iterator[None]:
    """Report an impossible position at the path or the line of the member that is at fault."""
    try:
        yield
    except SetupError as error:
        raise _placed(place_of(error._member), error) from error


def _placed(place: str, error: DurakError) -> NotationError:
    return translatable_error(NotationError, "{place}: {cause}", place=Place(place), cause=error)


def check_version(version: int) -> None:
    if version != FORMAT_VERSION:
        hint = "upgrade durak-rules to read it" if version > FORMAT_VERSION else "there is none"
        raise NotationError(
            f"format version {quote(version)}: {hint} (this release writes {FORMAT_VERSION})"
        )


def stored_options(rules: Rules) -> dict[str, object]:
    """Some stores drop a null, and an option that is missing would read back as its default."""
    options = changed_options(rules)
    return {name: NO_LIMIT if value is None else value for name, value in options.items()}


def restore_rules(options: dict[str, object], place_of: Callable[[str], str]) -> Rules:
    checked: dict[str, object] = {}
    for name, value in options.items():
        if name not in OPTIONS:
            raise NotationError(f"{place_of('')}: unknown option {quote(name)}")
        no_limit = OPTIONS[name].or_none and isinstance(value, str) and value == NO_LIMIT
        with errors_at(place_of(name)):
            checked[name] = OPTIONS[name].checked_setting(None if no_limit else value)
    with errors_at(place_of("")):
        return rules_from(checked)


def restore_state(
    public: PublicPosition,
    hands: list[bytes],
    known: list[bytes],
    stock: bytes,
    place_of: Callable[[str], str],
) -> State:
    with position_errors_at(place_of):
        check_position(public, hands, stock)
        check_known(public, hands, known)
    masks = [mask_of(hand) for hand in hands]
    position = assemble(public, masks, mask_of(b"".join(known)), stock)
    forget_right_cards(position)
    return state_of(position)
