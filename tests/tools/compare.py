"""Compare the checkout with an earlier commit: ``nox -s compare -- COMMIT speed|bots``."""

import argparse
import importlib.util
import io
import os
import statistics
import subprocess
import sys
import tarfile
import zipfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import tournament
from durak_rules import Rules, bots
from parts.baselines.players import LEVELS
from tests.helpers import ROOT
from tests.tools.timed_jobs import JOBS

ROUNDS = 9
WORKER = Path(__file__).with_name("timed_jobs.py")


def check_out(commit, folder):
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def unpacked_wheel(source, folder, compiled):
    switch = {"HATCH_BUILD_HOOKS_ENABLE": "1"} if compiled else {}
    subprocess.check_call(["uv", "build", "-q", source, "-o", folder], env=os.environ | switch)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder)
    return folder


def start(folder):
    path = os.pathsep.join(map(str, [folder, ROOT / "examples"]))
    return subprocess.Popen(
        [sys.executable, WORKER],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": path, "PYTHONDONTWRITEBYTECODE": ""},
        encoding="ascii",
    )


def seconds_for(worker, job):
    print(job, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def compare_speed(old, new, pairs):
    """Both builds do the same work, in a process each, in short alternating rounds of CPU time."""
    ratios = {job: [] for job in JOBS}
    # A process's memory layout affects its speed, so several pairs are started.
    for _ in range(pairs):
        with start(old) as before, start(new) as after:
            for job in JOBS:
                times = [
                    (seconds_for(after, job), seconds_for(before, job)) for _ in range(ROUNDS + 1)
                ]
                ratios[job] += [now / then for now, then in times[1:]]  # the first fills the caches
    for job, values in ratios.items():
        print(f"time for {job}: {statistics.median(values):.3f} of the old")


def enter_old_bots(source):
    """The bots use only the public interface, so the old ones can play on today's engine."""
    path = source / "src/durak_rules/bots/__init__.py"
    spec = importlib.util.spec_from_file_location("durak_rules._old_bots", path)
    sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    LEVELS.update({f"old {level}": player for level, player in module.LEVELS.items()})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    measures = parser.add_subparsers(dest="measure", required=True)
    speed = measures.add_parser("speed", help="time both builds of both versions")
    speed.add_argument("--pairs", type=int, default=8, help="of processes")
    match = measures.add_parser("bots", help="play a bot against its earlier self")
    match.add_argument("level", choices=bots.LEVELS)
    match.add_argument("--deals", type=int, default=150)
    match.add_argument("--teams", action="store_true", help="play two against two")
    args = parser.parse_args()

    with TemporaryDirectory() as scratch:
        source = check_out(args.commit, Path(scratch, "source"))
        if args.measure == "bots":
            levels, rules = [args.level, f"old {args.level}"], Rules(teams=args.teams)
            with ProcessPoolExecutor(initializer=enter_old_bots, initargs=[source]) as pool:
                rows, _ = tournament.run(pool, levels, args.deals, rules, 0, 2 + 2 * args.teams)
            print(*rows)
            return
        for build in ("pure", "compiled"):
            old, new = (
                unpacked_wheel(tree, Path(scratch, build, name), build == "compiled")
                for name, tree in (("old", source), ("new", ROOT))
            )
            print(f"{build} build")
            compare_speed(old, new, args.pairs)


if __name__ == "__main__":
    main()
