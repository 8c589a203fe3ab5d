"""Advice for a game at a real table. Give the house rules as flags, then type what happens."""

import argparse
import json
import re
from contextlib import suppress
from functools import partial, reduce
from itertools import accumulate
from pathlib import Path
from random import Random

from durak_rules import (
    Attack,
    Card,
    DurakError,
    IllegalMoveError,
    Leave,
    Move,
    Moved,
    NotationError,
    Pass,
    Rules,
    SetupError,
    View,
    bots,
    cards_due,
    find_moves,
    follow,
    from_dict,
    new_view,
    parse_move,
    sample_state,
    to_dict,
)
from durak_rules.text import board, describe, faces, label
from parts.shared import console, saving
from parts.shared.flags import add_rule_flags, rules_of
from parts.shared.phrases import ADVISER, PHRASES

SOLVER_BUDGET = 60_000
END_OF_BOUT = re.compile(r"\b(done|бито)\b", re.IGNORECASE)

# The passes that nobody announced, and then the move that was typed.
Reading = list[Move]


class CancelledError(Exception):
    """The player typed undo in answer to a question."""


def passes_to_end(seen: View) -> list[Move]:
    """Return the passes that would end the bout, one for each player yet to pass."""
    passes: list[Move] = []
    while seen.table and seen.to_move not in (None, seen.defender):
        passes.append(Pass(seen.waiting_for[0]))
        if cards_due(seen, passes[-1]):
            break
        seen = follow(seen, passes[-1])
    return passes


def passes_before(seen: View, seat: int) -> list[Move]:
    """Return the passes that a throw-in implies: those of the players who had to go first."""
    passes = passes_to_end(seen)[:-1]
    for count, later in enumerate(accumulate(passes, follow, initial=seen)):
        if seat in later.waiting_for:
            return passes[:count]
    return []


def readings_by(seen: View, seat: int, text: str) -> list[Reading]:
    """Read the text as this seat's move."""
    earlier = passes_before(seen, seat)
    moves = find_moves(reduce(follow, earlier, seen), text, seat=seat)
    return [[move] if isinstance(move, Leave) else [*earlier, move] for move in moves]


def readings(seen: View, text: str) -> list[Reading]:
    """Return all that the text may mean. Unless it starts with a seat, it is anyone's move."""
    named, _, rest = text.replace(":", " ").partition(" ")
    if named in map(str, range(seen.players)):
        with suppress(NotationError):  # then the number was a rank
            return readings_by(seen, int(named), rest)
    seats = [*seen.waiting_for, *range(seen.players)]
    if is_a_pass(text):
        if END_OF_BOUT.search(text) and (not seen.table or passes_to_end(seen)):
            return [passes_to_end(seen)]  # none if the bout has already ended by itself
        # A pass is yours if you may pass, and otherwise that of a player whose turn it is.
        seats = [seat for seat in seen.waiting_for if seat == seen.seat] or [*seen.waiting_for]
    found, refusals = [], []
    for seat in dict.fromkeys(seats or [0]):
        try:
            found += readings_by(seen, seat, text)
        except IllegalMoveError as error:
            refusals.append(error)
    if not found:
        raise refusals[0]
    return found


def is_a_pass(text: str) -> bool:
    try:
        return parse_move(text, 0) == Pass(0)
    except NotationError:
        return False


class Adviser:
    def __init__(self, lang: str) -> None:
        self.lang, self.says = lang, PHRASES[lang] | ADVISER[lang]
        self.views: list[View] = []  # the view at the deal, then one after each entry
        self.files = console.Files(lang, self.save, self.load)

    def ask(self, question: str, *details: object) -> str:
        answer = input(self.says[question].format(*details)).strip()
        match console.command_in(answer):
            case ["quit"]:
                raise EOFError
            case ["undo"]:
                raise CancelledError
        return answer

    def set_up(self, players: int, rules: Rules, seat: int) -> None:
        """Ask for the deal. A bad answer repeats the question, and undo goes back one."""
        questions = ["trump_card", "hand", "leader", *["lead_trump"] * rules.show_lowest_trump]
        answers: list[str] = []
        print(describe(rules, self.lang), self.says["seats"].format(seat, players - 1))
        while len(answers) < len(questions):
            try:
                answer = self.ask(questions[len(answers)])
                match [*answers, answer]:
                    case [trump_card]:
                        Card.parse(trump_card)
                    case [trump_card, hand]:
                        new_view(
                            players, rules, seat=seat, hand=hand, trump_card=trump_card, leader=seat
                        )
                    case [trump_card, hand, leader, *shown] if leader in map(str, range(players)):
                        deal = partial(
                            new_view, players, rules, seat=seat, hand=hand, trump_card=trump_card
                        )
                        self.views = [deal(leader=int(leader), lead_trump="".join(shown) or None)]
                    case _:
                        print(self.says["seats"].format(seat, players - 1))
                        continue
                answers.append(answer)
            except CancelledError:
                del answers[-1:]
            except DurakError as error:
                print(describe(error, self.lang))

    def run(self) -> None:
        shown = None
        while True:
            if self.views[-1] is not shown:
                shown = self.views[-1]
                self.show(shown)
            try:
                self.obey(input(self.says["prompt_over" if shown.outcome else "next"]).strip())
            except CancelledError:
                print(self.says["cancelled"])
            except DurakError as error:
                print(describe(error, self.lang, you=shown.seat))

    def obey(self, line: str) -> None:
        match console.command_in(line):
            case ["quit"]:
                raise EOFError
            case ["help"] | ["save"] | ["load"]:
                print(self.says["help"])
            case ["undo"] if len(self.views) > 1:
                self.views.pop()
            case ["undo"]:
                print(self.says["nothing_to_undo"])
            case ["save" | "load" as command, name]:
                self.files.use(command, name)
            case _:
                if reading := self.choose(readings(self.views[-1], line)):
                    self.views.append(reduce(self.follow, reading, self.views[-1]))

    def choose(self, found: list[Reading]) -> Reading:
        if len(found) == 1:
            return found[0]
        numbered = {str(number): reading for number, reading in enumerate(found, 1)}
        for number, (*_, move) in numbered.items():
            told = Moved(move, throw_in=isinstance(move, Attack) and bool(self.views[-1].table))
            print(f"{number:>4}. {describe(told, self.lang, you=self.views[-1].seat)}")
        while (answer := self.ask("which")) not in numbered:
            print(self.says["no_number"])
        return numbered[answer]

    def follow(self, seen: View, move: Move) -> View:
        while due := cards_due(seen, move):
            try:
                return follow(seen, move, drawn=self.ask("drawn", due))
            except DurakError as error:
                print(describe(error, self.lang, you=seen.seat))
        return follow(seen, move)

    def show(self, seen: View) -> None:
        print("\n" + board(seen, self.lang))
        if seen.outcome:
            return
        rng, verdicts = Random(0), {}
        samples = {sample_state(seen, rng) for _ in range(40)}
        if len(samples) == 1:  # nothing is hidden any more
            (state,) = samples
            for seat, hand in enumerate(state.hands):
                if hand and seat not in (seen.seat, *seen.left):
                    print(self.says["holds"].format(seat, faces(hand, self.lang)))
            with suppress(SetupError):  # more than two sides are left
                verdicts = (
                    dict(bots.solve(state, budget=SOLVER_BUDGET))
                    if state.to_move == seen.seat
                    else {}
                )
        if seen.seat in seen.waiting_for or seen.playable:
            scores = bots.score_moves(seen, rng, out_of_turn=True)
            best = {
                move: (verdicts[move] + 1) / 2 if move in verdicts else scores[move]
                for move in scores
            }
            for move in sorted(best, key=best.__getitem__, reverse=True):
                worth = (
                    self.says[verdicts[move].name] if move in verdicts else f"{scores[move]:.0%}"
                )
                print(f"{worth:>10}  {self.advice(seen, move)}")

    def advice(self, seen: View, move: Move) -> str:
        if isinstance(move, Pass) and seen.seat not in seen.waiting_for:
            return self.says["hold_back"]
        return label(move, self.lang, view=seen)

    def save(self, path: Path) -> None:
        saving.write(path, json.dumps([to_dict(seen) for seen in self.views]))

    def load(self, path: Path) -> None:
        stored = saving.read_json(path)
        if not stored or not isinstance(stored, list):
            raise NotationError("this is not a game that the adviser saved")
        self.views = [from_dict(View, data) for data in stored]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--players",
        type=int,
        default=2,
        help="the number of players, from 2 to 8 (default: %(default)s)",
    )
    parser.add_argument(
        "--seat",
        type=int,
        default=0,
        help="your seat, counting clockwise from 0 at the dealer's left (default: %(default)s)",
    )
    parser.add_argument(
        "--lang",
        choices=ADVISER,
        default="en",
        help="the language of the game's messages (default: %(default)s)",
    )
    parser.add_argument(
        "--load", metavar="FILE", help="continue the game that is saved in this file"
    )
    add_rule_flags(parser)
    parser.set_defaults(throw_in_order="free")
    args = parser.parse_args()
    rules = rules_of(parser, args, args.players)
    if not 0 <= args.seat < args.players:
        parser.error(f"--seat must be from 0 to {args.players - 1}")
    console.use_utf8()
    adviser = Adviser(args.lang)
    try:
        if args.load:
            adviser.files.use("load", args.load)
        else:
            adviser.set_up(args.players, rules, args.seat)
        if not adviser.views:
            raise SystemExit(2)
        adviser.run()
    except (EOFError, KeyboardInterrupt):
        print("\n" + adviser.says["bye"])


if __name__ == "__main__":
    console.run(main)
