"""What one browser is sent. No message names a card outside that seat's own view and events."""

from collections import Counter
from dataclasses import dataclass

from durak_rules import (
    BoutEnded,
    Card,
    CardSet,
    Event,
    Move,
    Moved,
    Outcome,
    Rules,
    Step,
    Suit,
    View,
    cards_of,
    format_move,
    to_dict,
    view,
)
from durak_rules.text import describe, faces, label
from parts.browser.host import Host, Message
from parts.browser.phrases import TABLE
from parts.browser.storage import Settings


@dataclass
class Subscriber:
    """A player or a spectator, and how much of the game they have been sent."""

    host: Host
    owner: int | None  # the seat that the link is for
    lang: str
    first_number: int = 1  # the number in the name of seat 0
    game: int = 0
    steps: int = 0
    settings: Settings | None = None

    @property
    def seat(self) -> int | None:
        return self.host.seat_for(self.owner)

    @property
    def names(self) -> list[str]:
        says, host = TABLE[self.lang], self.host
        return [
            says["bot" if host.is_bot(seat) else "player"].format(seat + self.first_number)
            for seat in range(host.state.players)
        ]

    def tell(self, value: Card | Event | Outcome | Rules | Suit | View) -> str:
        return describe(value, self.lang, names=self.names, you=self.seat)

    def is_behind(self) -> bool:
        now = self.host.number, len(self.host.steps), self.host.settings
        return (self.game, self.steps, self.settings) != now

    def update(self) -> Message:
        """Return the table as it is now, with the part of the log that has not been sent."""
        host, lang, fresh = self.host, self.lang, self.game != self.host.number
        steps = host.steps if fresh else host.steps[self.steps :]
        self.game, self.steps, self.settings = host.number, len(host.steps), host.settings

        seen = view(host.state, self.seat, memory=False)
        events = steps[-1].events_for(self.seat) if steps and not fresh else ()
        log = [entry for step in steps for entry in self.log_of(step)]
        if fresh and seen.rules.show_lowest_trump:
            log.insert(0, ("deal", self.tell(view(host.record.start, self.seat))))
        losses = host.tally + Counter(seen.outcome.losers if seen.outcome else ())
        moves = {format_move(move): move for move in seen.legal_moves}
        laid = cards_to_draw(seen, events)
        shown = seen.hand | laid | CardSet(filter(None, [seen.trump_card]))
        return {
            "type": "table",
            "game": self.game,
            "level": host.settings.level,
            "bots": any(map(host.is_bot, range(seen.players))),
            "names": self.names,
            "view": to_dict(seen),
            "events": list(map(to_dict, events)),
            "fresh": fresh,
            "log": [line for _, line in log],
            "log_kinds": [kind for kind, _ in log],
            "late": self.lateness(seen),
            "timed_out": bool(events) and host.timed_out(self.seat, seen.ply - len(steps)),
            "latest": self.latest(),
            "absent": list(filter(host.is_absent, range(seen.players))),
            "replaced": self.seat != self.owner,
            "laid_by": who_laid(laid, host.record.moves),
            "card_names": {card.code: self.tell(card) for card in shown},
            "moves": list(moves),
            "labels": {text: label(move, lang, view=seen) for text, move in moves.items()},
            "cards": {text: [card.code for card in cards_of(move)] for text, move in moves.items()},
            "team": seen.team_of(self.seat or 0) if seen.rules.teams else (),
            "left": seen.left,
            "places": host.record.places,
            "ranks": {
                card.rank.code: faces(card, lang)[:-1] for card in CardSet.parse("JS QS KS AS")
            },
            "trump": self.tell(seen.trump),
            "rules": self.tell(seen.rules),
            "turn": self.turn(seen),
            "result": seen.outcome and self.tell(seen.outcome),
            "tally": [losses[seat] for seat in range(seen.players)],
        }

    def turn(self, seen: View) -> str:
        if self.seat != self.owner:
            return TABLE[self.lang]["replaced"]
        absent = list(filter(self.host.is_absent, seen.waiting_for))
        if absent and self.seat not in seen.waiting_for:
            return TABLE[self.lang]["absent"].format(self.names[absent[0]])
        return self.tell(seen)

    def latest(self) -> str:
        """Tell the last move. A resignation, which may follow it, is no move."""
        steps = self.host.steps[: len(self.host.record.moves)]
        return self.sentence(steps[-1].events_for(self.seat)[0], steps[-1]) if steps else ""

    def log_of(self, step: Step) -> list[tuple[str, str]]:
        """Return the kind of each of the step's events, and its sentence."""
        return [
            (str(to_dict(event)["type"]), self.sentence(event, step))
            for event in step.events_for(self.seat)
        ]

    def sentence(self, event: Event, step: Step) -> str:
        late = isinstance(event, Moved) and step.state.ply in self.host.late
        return TABLE[self.lang]["late"].format(self.tell(event)) if late else self.tell(event)

    def lateness(self, seen: View) -> str:
        """Tell of a player whose last move was made by the clock, unless its bout has ended.

        If there are several, it is this player, or else the latest. This player also hears of a
        move of theirs that ended the last bout.
        """
        moves = zip(self.host.record.moves, self.host.steps, strict=False)
        last_steps = {move.seat: step for move, step in moves}
        late = {
            seat: step
            for seat, step in last_steps.items()
            if step.state.ply in self.host.late
            and (step.state.table or seat == self.seat)
            and step.state.bout == seen.bout
        }
        if not late:
            return ""
        step = late[max(late, key=lambda seat: (seat == self.seat, late[seat].state.ply))]
        return self.sentence(step.events_for(self.seat)[0], step)


def cards_to_draw(seen: View, events: tuple[Event, ...]) -> CardSet:
    """The cards on the table, or those that have just been cleared from it."""
    pairs = next((event.table for event in events if isinstance(event, BoutEnded)), seen.table)
    return CardSet(card for pair in pairs for card in (pair.attack, pair.defense) if card)


def who_laid(cards: CardSet, moves: tuple[Move, ...]) -> dict[str, int]:
    """The seat that last played each of the cards. It looks back only as far as it must."""
    seats: dict[str, int] = {}
    for move in reversed(moves):
        if not cards:
            break
        seats.update({card.code: move.seat for card in cards_of(move) & cards})
        cards -= cards_of(move)
    return seats
