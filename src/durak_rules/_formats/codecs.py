"""How each kind of value in a position is written and read, as JSON and in a record's header."""

import re
from typing import Generic, Protocol, TypeVar

from .._base.checks import existing_seat, in_range, one_of
from .._base.details import quote
from .._base.errors import NotationError
from .._bits.cards import CODES, mask_of
from .._bits.seats import SEATS_IN, seat_mask
from .._bits.table import PAIR, UNBEATEN, cards_on
from .._engine.position import LaidBy, PublicPosition
from .._engine.seating import team_of
from .._spelling.reading import distinct, read_card, words_of
from .._values.cards import CardSet, card_set, codes
from .._values.outcome import Ending, Outcome
from .._values.table import Pair, pair_codes, pairs_of
from .cursor import JsonCursor
from .restore import errors_at

T = TypeVar("T")


class Codec(Protocol, Generic[T]):
    """Writes and reads one kind of value. `so_far` has the fields that were read before it."""

    def to_json(self, value: T, /) -> object: ...
    def from_json(self, data: JsonCursor, players: int, /) -> T: ...
    def to_text(self, value: T, /) -> str: ...
    def from_text(self, text: str, so_far: PublicPosition, /) -> T: ...


def plain_words(text: str) -> list[str]:
    return [word for word in words_of(text) if word != ","]


def read_number(text: str, low: int = 0) -> int:
    if not re.fullmatch(r"[0-9]{1,20}", text):
        raise NotationError(f"expected a whole number, not {quote(text)}")
    return in_range(int(text), "the number", low)


class Flag:
    def to_json(self, value: bool) -> object:
        return value

    def from_json(self, data: JsonCursor, players: int) -> bool:
        return data.flag()

    def to_text(self, value: bool) -> str:
        return str(value).lower()

    def from_text(self, text: str, so_far: PublicPosition) -> bool:
        if text not in ("true", "false"):
            raise NotationError(f"expected true or false, not {quote(text)}")
        return text == "true"


class Number:
    def __init__(self, low: int = 0) -> None:
        self.low = low

    def to_json(self, value: int) -> object:
        return in_range(value, "the number", self.low)

    def from_json(self, data: JsonCursor, players: int) -> int:
        return data.number(self.low)

    def to_text(self, value: int) -> str:
        return str(value)

    def from_text(self, text: str, so_far: PublicPosition) -> int:
        return read_number(text, self.low)


class Seat(Number):
    def from_json(self, data: JsonCursor, players: int) -> int:
        return data.seat(players)

    def from_text(self, text: str, so_far: PublicPosition) -> int:
        return existing_seat(read_number(text), so_far.config.players)


class SeatList:
    def to_json(self, seats: tuple[int, ...]) -> object:
        return list(seats)

    def from_json(self, data: JsonCursor, players: int) -> tuple[int, ...]:
        return data.seats(players)

    def to_text(self, seats: tuple[int, ...]) -> str:
        return " ".join(map(str, seats))

    def from_text(self, text: str, so_far: PublicPosition) -> tuple[int, ...]:
        seats = tuple([Seat().from_text(word, so_far) for word in plain_words(text)])
        if len(set(seats)) < len(seats):
            raise NotationError("a seat is named twice")
        return seats


class SeatSet:
    def to_json(self, seats: int) -> object:
        return list(SEATS_IN[seats])

    def from_json(self, data: JsonCursor, players: int) -> int:
        return seat_mask(data.seats(players))

    def to_text(self, seats: int) -> str:
        return SeatList().to_text(SEATS_IN[seats])

    def from_text(self, text: str, so_far: PublicPosition) -> int:
        return seat_mask(SeatList().from_text(text, so_far))


class Table:
    def to_json(self, layout: bytes) -> object:
        return pairs_to_json(pairs_of(layout))

    def from_json(self, data: JsonCursor, players: int) -> bytes:
        return layout_from_json(data)

    def to_text(self, layout: bytes) -> str:
        return pair_codes(pairs_of(layout))

    def from_text(self, text: str, so_far: PublicPosition) -> bytes:
        # `plain_words` drops the slashes, so "7S/9S 7D/-" is four words.
        words = plain_words(text)
        if len(words) % 2:
            raise NotationError("write the table as pairs, with a dash for no cover: 7S/9S 7D/-")
        return b"".join(
            PAIR[read_card(attack)][UNBEATEN if cover == "-" else read_card(cover)]
            for attack, cover in zip(words[::2], words[1::2], strict=True)
        )


def pairs_to_json(pairs: tuple[Pair, ...]) -> object:
    return [{"attack": p.attack.code, "defense": p.defense and p.defense.code} for p in pairs]


def layout_from_json(data: JsonCursor) -> bytes:
    def pair(item: JsonCursor) -> bytes:
        attack, cover = item["attack"].card(), item["defense"].optional(JsonCursor.card)
        return PAIR[attack][UNBEATEN if cover is None else cover]

    layout = b"".join([item.whole(pair) for item in data.items(52)])
    with errors_at(data.path):
        distinct(cards_on(layout))
    return layout


class CardsWithSeats:
    def to_json(self, laid_by: LaidBy) -> object:
        return {CODES[card]: seat for card, seat in laid_by}

    def from_json(self, data: JsonCursor, players: int) -> LaidBy:
        cards = JsonCursor(list(data.entries), data.path).cards()
        return tuple(zip(cards, [data[key].seat(players) for key in data.entries], strict=True))

    def to_text(self, laid_by: LaidBy) -> str:
        return " ".join(f"{CODES[card]}/{seat}" for card, seat in laid_by)

    def from_text(self, text: str, so_far: PublicPosition) -> LaidBy:
        words = plain_words(text)
        if len(words) % 2:
            raise NotationError("write each card with the seat that laid it: 9C/0 10D/2")
        seats = [Seat().from_text(word, so_far) for word in words[1::2]]
        return tuple(zip(distinct(map(read_card, words[::2])), seats, strict=True))


class Result:
    """An outcome, or None while the game goes on."""

    def to_json(self, outcome: Outcome | None) -> object:
        return outcome and outcome_to_json(outcome)

    def from_json(self, data: JsonCursor, players: int) -> Outcome | None:
        return data.optional(lambda outcome: outcome.whole(outcome_from_json))

    def to_text(self, outcome: Outcome | None) -> str:
        epaulettes = outcome and outcome.epaulettes and f", epaulettes {codes(outcome.epaulettes)}"
        return format_result(outcome) + (epaulettes or "")

    def from_text(self, text: str, so_far: PublicPosition) -> Outcome | None:
        result, _, epaulettes = text.partition("epaulettes")
        match plain_words(result):
            case [ending]:
                fool = None
            case [ending, "fool", number]:
                fool = Seat().from_text(number, so_far)
            case _:
                raise NotationError("write an outcome like 'draw' or 'played_out, fool 1'")
        return Outcome(
            one_of(ending, Ending, "ending"),
            fool,
            [seat for seat in so_far.out if seat != fool],
            losers=() if fool is None else team_of(so_far.config, fool),
            epaulettes=CardSet.parse(epaulettes),
            left=so_far.left,
        )


def format_result(outcome: Outcome | None) -> str:
    if outcome is None:
        return "unfinished"
    return outcome.ending.value + ("" if outcome.fool is None else f", fool {outcome.fool}")


def outcome_to_json(outcome: Outcome) -> dict[str, object]:
    data: dict[str, object] = {
        "ending": outcome.ending.value,
        "fool": outcome.fool,
        "finished": list(outcome.finished),
    }
    if len(outcome.losers) > 1 or outcome.left:
        data["losers"] = list(outcome.losers)
    if outcome.epaulettes:
        data["epaulettes"] = [card.code for card in outcome.epaulettes]
    if outcome.left:
        data["left"] = list(outcome.left)
    return data


def outcome_from_json(data: JsonCursor) -> Outcome:
    ending = data["ending"].text(lambda text: one_of(text, Ending, "ending"))
    fool, finished = data["fool"].optional(JsonCursor.seat), data["finished"].seats()
    losers = data["losers"].seats() if "losers" in data.entries else None
    epaulettes = data["epaulettes"].cards() if "epaulettes" in data.entries else b""
    left = data["left"].seats() if "left" in data.entries else ()
    with errors_at(data.path):
        return Outcome(
            ending,
            fool,
            finished,
            losers=losers,
            epaulettes=card_set(mask_of(epaulettes)),
            left=left,
        )
