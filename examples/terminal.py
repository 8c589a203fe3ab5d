"""Play Durak in the terminal against computer players."""

import argparse
import io
import sys
from pathlib import Path
from random import Random

import attrs

import saving
from durak_rules import (
    Attack,
    CardSet,
    Defend,
    DurakError,
    GameEnded,
    IllegalMoveError,
    Move,
    NotationError,
    Record,
    ShowTrump,
    SwapTrump,
    Transfer,
    View,
    new_game,
    parse_move,
    step,
    view,
)
from durak_rules.text import describe, label
from flags import add_rule_flags, rules_of
from phrases import COMMANDS, PHRASES
from players import LEVELS, Player


def cards_of(move: Move) -> CardSet:
    if isinstance(move, Attack | Transfer):
        return move.cards
    return CardSet([move.card] if isinstance(move, Defend | ShowTrump | SwapTrump) else [])


class Game:
    """One sitting. `me` is the person's seat, or None to watch the bots."""

    def __init__(self, record: Record, me: int | None, bot: Player, rng: Random, lang: str) -> None:
        self.record, self.me, self.bot, self.rng, self.lang = record, me, bot, rng, lang
        self.says = PHRASES[lang]
        self.files: set[Path] = set()  # those that hold this game, and so may be overwritten

    @property
    def names(self) -> list[str]:
        seats = range(self.record.start.players)
        return [self.says["you" if seat == self.me else "bot"].format(seat) for seat in seats]

    def run(self) -> None:
        shown, start = None, self.record.start
        for card in start.known[start.leader] - {start.trump_card} if not self.record.moves else ():
            print(self.says["shows"].format(self.names[start.leader], card))
        while True:
            state = self.record.final
            bots_turn = state.to_move not in (None, self.me)
            if state is not shown and (not bots_turn or (self.me is None and not state.table)):
                self.show(view(state, self.me, memory=False))
                shown = state
            if bots_turn:
                self.play(self.bot(view(state, state.to_move), self.rng))
            elif self.me is None:
                return
            else:
                self.obey(input(self.says["prompt_over" if state.outcome else "prompt"]).strip())

    def play(self, move: Move) -> None:
        result = step(self.record.final, move)
        self.record = attrs.evolve(self.record, moves=(*self.record.moves, move))
        for event in result.events_for(self.me):
            if not isinstance(event, GameEnded):  # `show` announces the result
                print("  " + describe(event, self.lang, names=self.names))

    def show(self, seen: View) -> None:
        if seen.outcome:
            print("\n" + describe(seen.outcome, self.lang, names=self.names))
            return
        trump = seen.trump_card if seen.stock_size else describe(seen.trump, self.lang)
        counts = {"bout": seen.bout, "stock": seen.stock_size, "discard": seen.discard_size}
        print("\n" + self.says["status"].format(trump=trump, **counts))
        roles = {seen.attacker: "attacker", seen.defender: "defender"}
        roles |= dict.fromkeys(seen.out, "out")
        for seat, (name, size) in enumerate(zip(self.names, seen.hand_sizes, strict=True)):
            role = self.says[roles[seat]] if seat in roles else ""
            team = f"[{'AB'[seat % 2]}] " if seen.rules.teams else ""
            print(f"  {team}{name:8} {size:2} {'▮' * size} {role}".rstrip())
        if seen.table:
            print(f"{self.says['table']}:", *seen.table, sep="  ")
        if seen.seat is not None:
            hand = sorted(seen.hand, key=lambda card: card.sort_key(seen.trump))
            print(f"{self.says['hand']}: ", *hand)
        for number, move in enumerate(seen.legal_moves, 1):
            print(f"{number:4}. {label(move, self.lang)}")

    def obey(self, line: str) -> None:
        word, *rest = line.split(maxsplit=1) or ["help"]
        try:
            match [COMMANDS.get(word.lower(), word.lower()), *rest]:
                case ["quit"]:
                    raise EOFError
                case ["help"] | ["save"] | ["load"]:
                    print(self.says["help"])
                case ["undo"]:
                    self.undo()
                case ["resign"]:
                    self.resign()
                case ["save" | "load" as command, name]:
                    self.use_file(command, Path(name.strip("\"'")))
                case _:
                    self.try_move(line)
        except IllegalMoveError as error:
            print(describe(error.reason, self.lang))
        except DurakError as error:
            print(self.says["unreadable"].format(error=error))

    def try_move(self, line: str) -> None:
        """A number from the list, the cards of exactly one listed move, or a move in full."""
        moves = view(self.record.final, self.me).legal_moves
        if line.rstrip(".").isdecimal():
            chosen = [m for number, m in enumerate(moves, 1) if str(number) == line.rstrip(".")]
            complaint = "no_number"
        else:
            try:
                cards = CardSet.parse(line)
            except NotationError:
                if len(line) <= 2:
                    raise  # too short for a verb, so it was meant as a card
                self.play(parse_move(line, self.me, rules=self.record.start.rules))
                return
            chosen = [move for move in moves if cards and cards_of(move) == cards]
            complaint = "which" if chosen else "cannot"
        if len(chosen) == 1:
            self.play(chosen[0])
        else:
            print(self.says[complaint])

    def undo(self) -> None:
        moves = self.record.moves
        mine = [at for at, move in enumerate(moves) if move.seat == self.me]
        if self.record.resigned is not None:
            self.record = attrs.evolve(self.record, resigned=None)
        elif mine:
            self.record = attrs.evolve(self.record, moves=moves[: mine[-1]])
        else:
            print(self.says["nothing_to_undo"])

    def resign(self) -> None:
        if self.record.resigned is None:
            self.record = attrs.evolve(self.record, resigned=self.me)

    def use_file(self, command: str, path: Path) -> None:
        try:
            path = path.expanduser()
            if command == "load":
                self.record, self.files = saving.load(path), {path}
            elif path.exists() and path not in self.files:
                print(self.says["exists"].format(path))
            else:
                saving.save(path, self.record)
                self.files.add(path)
                print(self.says["saved"].format(path))
        except (OSError, ValueError, RuntimeError) as error:
            print(self.says["file_error"].format(path, getattr(error, "strerror", None) or error))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2, help="from 2 to 8; you are seat 0")
    parser.add_argument("--level", choices=LEVELS, default="medium", help="of the computer players")
    parser.add_argument("--watch", action="store_true", help="let the computer play every seat")
    parser.add_argument("--lang", choices=PHRASES, default="en")
    parser.add_argument("--seed", help="play the same deal again")
    parser.add_argument("--load", type=Path, metavar="FILE", help="go on with a saved game")
    add_rule_flags(parser)
    args = parser.parse_args()
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console has suit signs

    rules = rules_of(parser, args, args.players)
    try:
        deal = Record(new_game(args.players, rules, seed=args.seed))
        record = saving.load(args.load) if args.load else deal
    except (OSError, DurakError) as error:
        parser.error(str(error))
    game = Game(record, None if args.watch else 0, LEVELS[args.level], Random(args.seed), args.lang)
    game.files |= {args.load} - {None}
    try:
        game.run()
    except (EOFError, KeyboardInterrupt):
        print("\n" + game.says["bye"])


if __name__ == "__main__":
    main()
