"""Play the computer players against each other, on every core or on a Dask cluster.

It needs tqdm 4 or later, and for a cluster dask[distributed].
"""

import argparse
import math
import os
import pkgutil
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import combinations
from random import Random
from typing import NamedTuple

from tqdm import tqdm

import parts
from durak_rules import Ending, Rules, apply, bots, new_game, view
from parts.baselines.players import LEVELS
from parts.shared.flags import add_rule_flags, positive, rules_of

LONGEST_GAME = 10_000  # with no stall limit, two stubborn players could go on forever


class Row(NamedTuple):
    player: str
    opponent: str
    games: int
    lost: int
    won: int
    seatings: int = 2  # games per deal; an equal player loses one of them
    stalled: int = 0  # of the ties
    moves: int = 0  # in all the games

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share lost. A deal's games count as one trial."""
        z, trials, share = 1.96, self.games / self.seatings, self.lost / self.games
        center = share + z * z / (2 * trials)
        spread = z * math.sqrt(share * (1 - share) / trials + z * z / (4 * trials * trials))
        scale = 1 + z * z / trials
        return max((center - spread) / scale, 0), (center + spread) / scale

    def with_ties(self) -> float:
        """The share lost, if the sides share the loss of each game that has no loser."""
        return (self.lost + (self.games - self.lost - self.won) / self.seatings) / self.games

    def __str__(self) -> str:
        low, high = self.interval()
        return (
            f"{self.player} against {self.opponent}: lost {self.lost}, won {self.won} and tied"
            f" {self.games - self.lost - self.won} of {self.games};"
            f" lost {self.lost / self.games:.1%} (95% interval {low:.1%} to {high:.1%})"
            + (f"; a fair share is {1 / self.seatings:.1%}" if self.seatings > 2 else "")
            + f"\n  with a tie as a share of a loss, {self.with_ties():.1%};"
            f" {self.stalled} stalled; {self.moves / self.games:.0f} moves a game"
        )


class Game(NamedTuple):
    losers: tuple[int, ...]
    stalled: bool
    moves: int
    slowest: float  # a move's CPU seconds; the seed determines all the rest


def bot_named(name: str) -> bots.Player:
    """Return one of LEVELS, or import a function that is named as module:function."""
    return LEVELS.get(name) or pkgutil.resolve_name(name)


def known_bot(name: str) -> str:
    if name not in LEVELS and ":" not in name:
        raise argparse.ArgumentTypeError(f"{name!r} is not {', '.join(LEVELS)} or module:function")
    try:
        if not callable(bot_named(name)):
            raise argparse.ArgumentTypeError(f"{name!r} is not a function")
    except (ImportError, AttributeError, ValueError) as error:
        raise argparse.ArgumentTypeError(f"cannot load {name!r}: {error}") from None
    return name


def play_game(seats: Sequence[str], rules: Rules, seed: str) -> Game:
    players = [bot_named(name) for name in seats]
    state, rng, slowest = new_game(len(seats), rules, seed=seed), Random(seed), 0.0
    while (seat := state.to_move) is not None and state.ply < LONGEST_GAME:
        start = time.thread_time()
        move = players[seat](view(state, seat), rng)
        slowest = max(slowest, time.thread_time() - start)
        state = apply(state, move)
    outcome = state.outcome
    stalled = outcome is None or outcome.ending is Ending.STALLED
    return Game(outcome.losers if outcome else (), stalled, state.ply, slowest)


def attempt(seats: Sequence[str], rules: Rules, seed: str) -> Game | str:
    """Play a game. If a bot exits, return its message, since the exit would kill a Dask worker."""
    try:
        return play_game(seats, rules, seed)
    except SystemExit as stop:
        return str(stop)


def game_or_exit(result: Game | str) -> Game:
    if isinstance(result, str):
        raise SystemExit(result)
    return result


def run(
    executor: Executor, levels: Sequence[str], deals: int, rules: Rules, seed: int, players: int = 2
) -> tuple[list[Row], float]:
    """Play every pair of bots. Return a row for each pair, and the time of the slowest move.

    The first bot of a pair plays each deal from every seat, or as each team. The second bot fills
    the other seats.
    """
    teams = sorted(set(map(new_game(players, rules).team_of, range(players))))
    rows, slowest, sides = [], 0.0, len(teams)
    for player, opponent in combinations(levels, 2):
        seatings = [
            [player if seat in team else opponent for seat in range(players)] for team in teams
        ]
        # Against itself, a bot would play the same game from every seat.
        mirror = player == opponent
        started = [
            executor.submit(attempt, seats, rules, f"{seed}/{deal}")
            for deal in range(deals)
            for seats in (seatings[:1] if mirror else seatings)
        ]
        progress = tqdm(started, f"{player} against {opponent}", unit="game", leave=False)
        results = [each.result() for each in progress]
        games = [game_or_exit(each) for each in results for _ in range(sides if mirror else 1)]
        lost = sum(teams[number % sides][0] in game.losers for number, game in enumerate(games))
        won = sum(bool(game.losers) for game in games) - lost
        stalled, moves = sum(game.stalled for game in games), sum(game.moves for game in games)
        rows.append(Row(player, opponent, len(games), lost, won, sides, stalled, moves))
        slowest = max(slowest, *(game.slowest for game in games))
    return rows, slowest


@contextmanager
def process_pool() -> Iterator[Executor]:
    pool = ProcessPoolExecutor()
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)  # so that Ctrl-C need not wait for every game


@contextmanager
def dask_cluster(address: str) -> Iterator[Executor]:
    # These are imported here so that the program runs without Dask, which installs both.
    try:
        import cloudpickle  # type: ignore[import-untyped]  # noqa: PLC0415
        from dask.distributed import Client  # noqa: PLC0415
    except ImportError:
        raise SystemExit('--dask needs Dask: pip install "dask[distributed]"') from None

    # Remote workers do not have our files, so send the bots' code along with each game.
    cloudpickle.register_pickle_by_value(parts)
    local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with Client(**local) if address == "local" else Client(address) as client:
        yield client.get_executor()


def main() -> None:
    sys.path.append(os.getcwd())  # so that a bot in the current folder can be imported
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--levels",
        nargs="+",
        type=known_bot,
        metavar="BOT",
        default=["hard", "medium", "easy"],
        help=f"the bots to enter, each of which plays every other: {', '.join(LEVELS)},"
        " or your own as module:function (default: %(default)s)",
    )
    parser.add_argument(
        "--deals",
        type=positive,
        default=50,
        help="deals for each pair of bots; each is played from every seat (default: %(default)s)",
    )
    parser.add_argument(
        "--players",
        type=int,
        default=2,
        help="the number of players in a game, from 2 to 8 (default: %(default)s)",
    )
    parser.add_argument(
        "--seed",
        type=int,
        default=0,
        help="the same seed gives the same deals and results (default: %(default)s)",
    )
    parser.add_argument(
        "--dask",
        metavar="ADDRESS",
        help="play on the Dask cluster with this scheduler, or start one with 'local'",
    )
    add_rule_flags(parser)
    args = parser.parse_args()
    rules = rules_of(parser, args, args.players)
    if len(args.levels) < 2:
        parser.error("name at least two bots")
    with dask_cluster(args.dask) if args.dask else process_pool() as executor:
        rows, slowest = run(executor, args.levels, args.deals, rules, args.seed, args.players)
    print(*rows, f"slowest move: {slowest:.2f} s", sep="\n")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        raise SystemExit("Stopped.") from None
