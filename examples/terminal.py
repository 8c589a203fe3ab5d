"""Play Durak in the terminal against computer players."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from random import Random

import attrs

from durak_rules import (
    Challenge,
    DurakError,
    Event,
    GameEnded,
    Move,
    NotationError,
    Reason,
    Record,
    State,
    View,
    cheat,
    new_game,
    submit,
    view,
    why_illegal,
)
from durak_rules.bots import LEVELS, Player, score_moves
from durak_rules.text import board, describe, label
from parts.shared import console, saving
from parts.shared.cheating import needs_a_last_look, read_cheat, read_moves, sly_bot
from parts.shared.flags import add_rule_flags, rules_of
from parts.shared.phrases import PHRASES
from parts.shared.resigning import give_up

HINTS = 3
CHEATS_FAULTS = (Reason.RANK_NOT_ON_TABLE, Reason.DOES_NOT_BEAT, Reason.ONLY_SPADES_BEAT_SPADES)


def menu_line(seen: View, move: Move, lang: str) -> str:
    return f"{seen.legal_moves.index(move) + 1:4}. {label(move, lang, view=seen)}"


class Game:
    """A game in the terminal. `me` is the person's seat, or None to watch the bots."""

    def __init__(self, record: Record, me: int | None, bot: Player, rng: Random, lang: str) -> None:
        self.record, self.me, self.bot, self.rng, self.lang = record, me, bot, rng, lang
        self.says = PHRASES[lang]
        self.files = console.Files(lang, self.save, self.load)
        self.false_challenge: tuple[State, int] | None = None  # the bout of the person's last one

    @property
    def bout(self) -> tuple[State, int]:
        """The bout's number comes with its deal, because another game can be loaded."""
        return self.record.start, self.record.final.bout

    @property
    def names(self) -> list[str]:
        seats = range(self.record.start.players)
        return [self.says["you" if seat == self.me else "bot"].format(seat) for seat in seats]

    def tell(self, value: Event | View | DurakError) -> str:
        return describe(value, self.lang, names=self.names, you=self.me)

    def run(self) -> None:
        shown = None
        while True:
            state = self.record.final
            bots_turn = state.to_move not in (None, self.me)
            # People must remember cards themselves. Memory is on only at the deal, where it
            # holds nothing but the lowest trump that was shown.
            at_the_deal = state.ply == 0 and state.rules.show_lowest_trump
            worth_showing = not bots_turn or at_the_deal or (self.me is None and not state.table)
            if state is not shown and worth_showing:
                self.show(view(state, self.me, memory=at_the_deal))
                shown = state
            if bots_turn:
                self.play_for_bot(view(state, state.to_move))
            elif self.me is None:
                return
            else:
                self.obey(input(self.says["prompt_over" if state.outcome else "prompt"]).strip())

    def play(self, move: Move) -> None:
        self.advance(self.record.after(move))

    def play_for_bot(self, seen: View) -> None:
        before = self.record
        after = submit(before, self.bot(seen, self.rng), ply=seen.ply, cheats=True)
        if self.me is not None and needs_a_last_look(before, after, self.me):
            self.offer_a_last_look()
        if self.record is before:
            self.advance(after)

    def offer_a_last_look(self) -> None:
        """Let the person challenge before the bout ends. No move has a number at this prompt."""
        before = self.record
        print("\n" + board(view(before.final, self.me, memory=False), self.lang, names=self.names))
        while self.record is before:
            line = input(self.says["prompt_look"]).strip()
            if not line or line.rstrip(".").isdecimal():
                return
            self.obey(line)

    def advance(self, record: Record) -> None:
        """Go on to a record that is one step longer, and say what happened."""
        self.record, result = record, record.last_step
        for event in result.events_for(self.me) if result else ():
            if not isinstance(event, GameEnded):  # `show` announces the result
                print("  " + self.tell(event))

    def show(self, seen: View) -> None:
        print(
            "\n" + (self.tell(seen) if seen.outcome else board(seen, self.lang, names=self.names))
        )
        self.offer(seen, seen.legal_moves)

    def offer(self, seen: View, moves: Sequence[Move]) -> None:
        for move in moves:
            print(menu_line(seen, move, self.lang))

    def obey(self, line: str) -> None:
        try:
            match console.command_in(line):
                case ["quit"]:
                    raise EOFError
                case ["help"] | ["save"] | ["load"] | ["cheat"]:
                    print(self.says["help"])
                    self.explain_cheating()
                case ["cheat", cards] if self.record.start.rules.allow_cheating:
                    self.try_cheat(cards)
                case ["hint"]:
                    self.hint()
                case ["undo"]:
                    self.undo()
                case ["resign"] if self.me is not None:
                    self.advance(give_up(self.record, self.me))
                case ["save" | "load" as command, name]:
                    self.files.use(command, name)
                case _:
                    self.try_move(line)
        except NotationError as error:
            print(self.tell(error), self.says["see_help"])
        except DurakError as error:
            print(self.tell(error))

    def try_move(self, line: str) -> None:
        """Play a move that is given by its number in the list, or typed in words."""
        seen = view(self.record.final, self.me)
        numbered = {str(at): move for at, move in enumerate(seen.legal_moves, 1)}
        if line.rstrip(".") in numbered:
            self.play(numbered[line.rstrip(".")])
        elif line.rstrip(".").isdecimal():
            print(self.says["no_number"])
        elif len(moves := read_moves(seen, line)) > 1:
            print(self.says["which"])
            self.offer(seen, moves)
        elif isinstance(moves[0], Challenge):
            self.try_challenge(moves[0])
        else:
            self.play(moves[0])

    def try_cheat(self, cards: str) -> None:
        seen = view(self.record.final, self.me)
        move = read_cheat(seen, cards)
        if move in seen.possible_cheats:
            self.advance(cheat(self.record, move))
        elif self.me in seen.caught:
            print(self.says["caught"])
        elif move in seen.legal_moves:
            print(self.says["honest"])
        elif why_illegal(seen, move) in CHEATS_FAULTS:
            print(self.says["no_cheat"])
        else:
            self.play(move)  # which is refused, and says why

    def try_challenge(self, challenge: Challenge) -> None:
        """After a false challenge, the person may not challenge again in that bout."""
        if self.false_challenge == self.bout:
            print(self.says["no_challenge"])
        elif why_illegal(self.record.final, challenge) is Reason.NO_OPPONENT_TO_BLAME:
            self.false_challenge = self.bout
            print(describe(Reason.NO_OPPONENT_TO_BLAME, self.lang), self.says["no_challenge"])
        else:
            self.play(challenge)

    def explain_cheating(self) -> None:
        if self.me is not None and self.record.start.rules.allow_cheating:
            print(self.says["cheating"])

    def hint(self) -> None:
        """Show the best few moves. A hint takes account of the cards that have been played."""
        seen = view(self.record.final, self.me)
        may_challenge = self.me is not None and not why_illegal(seen, Challenge(self.me))
        if may_challenge and self.false_challenge != self.bout:
            print(self.says["hint_challenge"])
        if self.me not in seen.waiting_for:
            print(self.tell(seen))
            return
        print(self.says["hint"])
        for move, score in list(score_moves(seen, Random(0)).items())[:HINTS]:
            print(f"{menu_line(seen, move, self.lang)} ({score:.0%})")

    def undo(self) -> None:
        moves = self.record.moves
        mine = [at for at, move in enumerate(moves) if move.seat == self.me]
        if self.record.resigned is not None:
            self.record = attrs.evolve(self.record, resigned=None)
        elif mine:
            self.record = attrs.evolve(self.record, moves=moves[: mine[-1]])
        else:
            print(self.says["nothing_to_undo"])

    def save(self, path: Path) -> None:
        saving.save(path, self.record)

    def load(self, path: Path) -> None:
        self.record = saving.load(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--players",
        type=int,
        default=2,
        help="the number of players, from 2 to 8; you are seat 0 (default: %(default)s)",
    )
    parser.add_argument(
        "--level",
        choices=LEVELS,
        default="medium",
        help="how well the bots play (default: %(default)s)",
    )
    parser.add_argument("--watch", action="store_true", help="watch bots play every seat")
    parser.add_argument(
        "--lang",
        choices=PHRASES,
        default="en",
        help="the language of the game's messages (default: %(default)s)",
    )
    parser.add_argument("--seed", help="any text; the same seed gives the same deal")
    parser.add_argument(
        "--load", type=Path, metavar="FILE", help="continue the game that is saved in this file"
    )
    add_rule_flags(parser, cheating=True)
    args = parser.parse_args()
    console.use_utf8()

    rules = rules_of(parser, args, args.players)
    try:
        record = Record(new_game(args.players, rules, seed=args.seed))
        if args.load:
            with saving.using(args.load):
                record = saving.load(args.load)
    except (DurakError, saving.UnusableFileError) as error:
        parser.exit(2, f"{error}\n")
    game = Game(
        record, None if args.watch else 0, sly_bot(args.level), Random(args.seed), args.lang
    )
    game.files.own |= {args.load} - {None}
    print(describe(record.start.rules, args.lang))
    game.explain_cheating()
    try:
        game.run()
    except (EOFError, KeyboardInterrupt):
        print("\n" + game.says["bye"])


if __name__ == "__main__":
    console.run(main)
