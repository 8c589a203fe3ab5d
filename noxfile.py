# /// script
# dependencies = ["nox[uv]>=2025.10.14"]
#
# [tool.nox]
# script-venv-backend = "virtualenv"
# ///
"""The project's checks. Plain ``nox`` runs the session ``check``; ``nox -l`` lists them all."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import compress, product
from pathlib import Path

import nox

nox.needs_version = ">=2025.10.14"
nox.options.sessions = ["check"]
nox.options.default_venv_backend = "uv"
nox.options.error_on_missing_interpreters = True
nox.options.download_python = "never"

PROJECT = nox.project.load_toml("pyproject.toml")
CURRENT = f"{sys.version_info.major}.{sys.version_info.minor}"
PYTHONS = sorted({"3.11", "3.12", "3.13", "3.14", "3.14t", "3.15", CURRENT})
PYTEST = ("pytest", "-q", "-n", "auto", "--dist", "worksteal")
LIBRARY_TESTS = (*PYTEST, "--ignore", "tests/examples")
EXAMPLE_GROUPS = ("tests", "server", "bots", "telegram")
CHECK_GROUPS = ("lint", "types", "docs", *EXAMPLE_GROUPS)
# Property tests do not count toward coverage, because what they reach depends on their draws.
UNTRACED = "hypothesis or untraced"
# Opening a text file without naming its encoding is an error, in subprocesses too.
STRICT = {"PYTHONWARNDEFAULTENCODING": "1", "PYTHONWARNINGS": "error::EncodingWarning"}
MUTMUT = PROJECT["tool"]["mutmut"]
KILLED_AT_LEAST = 0.95
PLAY = Path("build/play")
AXE = "axe-core@4.14.1"
WITH_EXAMPLES = {"PYTHONPATH": "examples"}
WHEELS: dict[bool, Path] = {}  # those built in this run, by whether they are compiled
TIME_LIMIT = 300  # seconds, for a step that prints nothing while it works

# Through these variables the pins reach every installer and build backend that a session starts.
PINS = Path(".ci/constraints.txt")
PIN_VARIABLES = ("UV_CONSTRAINT", "UV_BUILD_CONSTRAINT", "PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT")
WITHOUT_PINS = dict.fromkeys(PIN_VARIABLES)
if not os.environ.get("UNPINNED"):
    # A URL, because the installers would split a path at its spaces.
    os.environ.update(dict.fromkeys(PIN_VARIABLES, PINS.resolve().as_uri()))


def groups(*names: str) -> tuple[str, ...]:
    return nox.project.dependency_groups(PROJECT, *names)


def fresh_folder(session: nox.Session, name: str) -> Path:
    folder = Path(session.create_tmp(), name).resolve()
    shutil.rmtree(folder, ignore_errors=True)
    return folder


def install_wheel(session: nox.Session, *group_names: str, compiled: bool = False) -> None:
    """Install a wheel built from an sdist, so that what is tested is what is shipped."""
    session.env["PYTHONDONTWRITEBYTECODE"] = None  # or each process would compile all it imports
    session.install(*PROJECT["project"]["dependencies"], *groups(*group_names))
    if compiled not in WHEELS:
        folder = fresh_folder(session, "compiled" if compiled else "pure")
        switch = {"HATCH_BUILD_HOOKS_ENABLE": "1" if compiled else None}
        session.run("uv", "build", "--out-dir", folder, env=switch, silent=True)
        WHEELS[compiled] = next(folder.glob("*.whl"))
    session.install("--reinstall", "--no-deps", str(WHEELS[compiled]))


def run_with_time_limit(session: nox.Session, *command: str, **env: str) -> None:
    """nox has no time limits, so a second Python starts the command and stops it."""
    guard = f"import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:], timeout={TIME_LIMIT}))"
    session.log(" ".join(command))
    session.run("python", "-c", guard, *command, env=env, silent=True, log=False)


def run_linters(session: nox.Session) -> None:
    session.run("ruff", "check", silent=True)
    session.run("ruff", "format", "--check", silent=True)
    session.run("lint-imports", "--no-cache", env={"PYTHONPATH": "src"}, silent=True)


def run_type_checkers(session: nox.Session) -> None:
    # aiogram, which these two files import, does not install on 3.15.
    too_new = str(session.python or CURRENT) >= "3.15"
    left_out = ["--exclude", r"train|telegram_bot|delivery"] if too_new else []
    run_with_time_limit(session, "mypy", "--strict", *left_out, "src", "examples")
    # mypy opens files without naming an encoding, so here a subprocess is only warned.
    env = STRICT | {"PYTHONWARNINGS": None}
    session.run("pytest", "-q", "tests/typing_samples/check.py", env=env, silent=True)


def build_and_check_manual(session: nox.Session) -> None:
    shutil.rmtree("build/docs", ignore_errors=True)
    for builder in ("doctest", "html"):
        arguments = ("-M", builder, "docs", "build/docs", "-n", "-W", "-q")
        run_with_time_limit(session, "sphinx-build", *arguments, **STRICT)
    env = STRICT | {"MANUAL": "build/docs/html"}
    run_with_time_limit(session, "pytest", "-q", "tests/manual/built_check.py", **env)


def run_tests_with_coverage(session: nox.Session) -> None:
    """The others get a run of their own, which is far quicker than pausing coverage for each."""
    session.run(*LIBRARY_TESTS, "-m", f"not ({UNTRACED} or slow)", "--cov", env=STRICT)


@nox.session
def check(session: nox.Session) -> None:
    """Do the work of lint, docs, tests and examples, in one environment, without the slow tests."""
    install_wheel(session, *CHECK_GROUPS)
    run_linters(session)
    # These two use one core each, so they run beside the tests. They print only if they fail.
    with ThreadPoolExecutor(max_workers=1) as pool:
        jobs = [pool.submit(job, session) for job in (run_type_checkers, build_and_check_manual)]
        session.run(*PYTEST, "-m", f"({UNTRACED}) and not slow", env=STRICT)
        run_tests_with_coverage(session)
        for job in jobs:
            job.result()


@nox.session
def lint(session: nox.Session) -> None:
    """Run ruff and the type checkers, and check which modules import which."""
    install_wheel(session, "lint", "types", *EXAMPLE_GROUPS)
    run_linters(session)
    run_type_checkers(session)


@nox.session(python=PYTHONS)
def tests(session: nox.Session) -> None:
    """Test the built wheel. On the Python that runs nox, require full branch coverage."""
    install_wheel(session, "tests")
    if session.python == CURRENT and not session.posargs:
        session.run(*LIBRARY_TESTS, "-m", f"{UNTRACED} or slow", env=STRICT)
        run_tests_with_coverage(session)
    else:
        session.run(*LIBRARY_TESTS, *session.posargs, env=STRICT)


@nox.session
def examples(session: nox.Session) -> None:
    """Test the examples on the built wheel."""
    install_wheel(session, *EXAMPLE_GROUPS)
    session.run(*PYTEST, "tests/examples", *session.posargs, env=STRICT)


@nox.session
def slow(session: nox.Session) -> None:
    """Run the tests marked slow, such as the bots' matches and the searches for rare games."""
    install_wheel(session, *EXAMPLE_GROUPS)
    session.run(*PYTEST, "-m", "slow", *session.posargs, env=STRICT)


@nox.session
def docs(session: nox.Session) -> None:
    """Run the manual's examples, and build it into build/docs/html."""
    install_wheel(session, "docs", "tests")
    build_and_check_manual(session)


@nox.session
def compiled(session: nox.Session) -> None:
    """Run the whole test suite on a wheel compiled with mypyc, in Python's development mode."""
    install_wheel(session, *EXAMPLE_GROUPS, compiled=True)
    session.run("python", "tests/tools/is_compiled.py")
    session.run(*PYTEST, *session.posargs, env=STRICT | {"PYTHONDEVMODE": "1"})


@nox.session
def frozen(session: nox.Session) -> None:
    """Freeze an app with PyInstaller from each build, and run it."""
    for switch in (False, True):
        install_wheel(session, "frozen", compiled=switch)
        folder, app = fresh_folder(session, "app"), Path("tests/tools/frozen_app.py").resolve()
        folder.mkdir()
        with session.chdir(folder):
            session.run("pyinstaller", "--log-level", "WARN", "--name", "app", app)
            session.run(
                str(folder / "dist/app/app"), "compiled" if switch else "pure", external=True
            )


@nox.session
def bench(session: nox.Session) -> None:
    """Measure both builds against python-chess."""
    for switch in (False, True):
        install_wheel(session, "bench", compiled=switch)
        session.run("python", "-m", "tests.tools.speed", *session.posargs, env=WITH_EXAMPLES)


@nox.session
def compare(session: nox.Session) -> None:
    """Compare with an earlier commit: -- COMMIT speed, or -- COMMIT bots LEVEL."""
    install_wheel(session, "tests", "bots", "compare", compiled="bots" in session.posargs)
    session.run("python", "-m", "tests.tools.compare", *session.posargs, env=WITH_EXAMPLES)


def build_manual_with_pyodide(session: nox.Session) -> None:
    """Build the manual into PLAY, with its own copy of the Pyodide release that it names."""
    (version,) = re.findall(r'PYODIDE = "(.*)"', Path("docs/conf.py").read_text(encoding="utf-8"))
    folder = fresh_folder(session, "npm")
    session.run(
        "npm", "install", "--silent", "--prefix", folder, f"pyodide@{version}", external=True
    )
    session.run("sphinx-build", "docs", PLAY, "-E", "-q", "-D", "pyodide_url=_play/pyodide/")
    shutil.copytree(folder / "node_modules/pyodide", PLAY / "_play/pyodide", dirs_exist_ok=True)


@nox.session
def play(session: nox.Session) -> None:
    """Serve the manual with a local Pyodide, at http://127.0.0.1:8000/play.html. It needs npm."""
    install_wheel(session, "docs", "tests")
    build_manual_with_pyodide(session)
    session.run("python", "-m", "http.server", "--bind", "127.0.0.1", "-d", PLAY, *session.posargs)


@nox.session
def browser(session: nox.Session) -> None:
    """Play both pages in Chromium, by taps and as a screen reader. See build/screenshots."""
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    chromium = next(filter(None, map(shutil.which, names)), None)
    if not chromium or not shutil.which("npm"):
        session.skip("it needs npm, and Chromium on the PATH or named in CHROMIUM")
    install_wheel(session, "tests", "server", "browser", "docs")
    build_manual_with_pyodide(session)
    session.run("npm", "install", "--silent", "--prefix", "build/axe", AXE, external=True)
    checks = map(str, Path("tests/examples").glob("*_check.py"))
    session.run("pytest", "-q", "-n", "2", *checks, *session.posargs, env={"CHROMIUM": chromium})


@nox.session
def typescript(session: nox.Session) -> None:
    """Make TypeScript types from the schema, then compile and run a client. It needs npm."""
    folder = fresh_folder(session, "client")
    shutil.copytree("tests/typescript", folder)
    shutil.copy("src/durak_rules/schema.json", folder)
    stored = [path.read_text(encoding="utf-8") for path in Path("tests/data").glob("*/*.jsonl")]
    samples = ",".join("".join(stored).splitlines())
    (folder / "samples.json").write_text(f"[{samples}]", encoding="utf-8")
    session.chdir(folder)
    options = ["--strict", "--module", "nodenext", "--resolveJsonModule", "--skipLibCheck"]
    session.run("npm", "install", "--silent", external=True)
    session.run("npx", "json2ts", "schema.json", "durak.d.ts", external=True)
    session.run("npx", "tsc", *options, "client.ts", external=True)
    session.run("node", "client.js", external=True)


@nox.session
def tune(session: nox.Session) -> None:
    """Tune the bots' weights, and write them into the source."""
    install_wheel(session, "tests", "tune", compiled=True)
    session.run("python", "-m", "tests.tools.tune", *session.posargs, env=WITH_EXAMPLES)


@nox.session(venv_backend="venv")
def train(session: nox.Session) -> None:
    """Type-check examples/train.py, and check what its agent learns. It installs PyTorch."""
    session.install(
        ".", *groups("train", "types"), "pytest", env={"HATCH_BUILD_HOOKS_ENABLE": None}
    )
    run_with_time_limit(session, "mypy", "--strict", "examples/train.py")
    session.run("pytest", "-qs", "--noconftest", "tests/examples/training.py", *session.posargs)


@nox.session
def soak(session: nox.Session) -> None:
    """Exhaust 600 endgames, and play 100,000 games under random options. See also --moves."""
    install_wheel(session, "tests", compiled="--moves" in " ".join(session.posargs))
    session.run("python", "-m", "tests.tools.soak", *session.posargs, env=WITH_EXAMPLES)


@nox.session
def properties(session: nox.Session) -> None:
    """Run the property tests on many more examples, and on new ones each time."""
    install_wheel(session, "tests")
    session.run(*LIBRARY_TESTS, "-m", "hypothesis", "--hypothesis-profile=long", *session.posargs)


@nox.session
def fuzz(session: nox.Session) -> None:
    """Fuzz the readers with atheris for five minutes."""
    install_wheel(session, "tests", "fuzz")
    limits = ["-max_total_time=300", "-timeout=10", "-rss_limit_mb=512", "-max_len=4096"]
    output = ["build/fuzz/corpus", "-artifact_prefix=build/fuzz/"]
    session.run("python", "-m", "tests.tools.fuzz", *output, *limits, *session.posargs)


def passes_the_tests(session: nox.Session, mutant: str) -> bool:
    """Run all the tests that mutmut chooses from. An empty name stands for the unchanged code."""
    tests = [*MUTMUT["pytest_add_cli_args"], *MUTMUT["pytest_add_cli_args_test_selection"]]
    command = [str(Path(session.bin, "python")), "-m", "pytest", "-qx", *tests]
    env = {**os.environ, "MUTANT_UNDER_TEST": mutant, "PYTHONPATH": f"{MUTMUT['mutants_dir']}/src"}
    run = subprocess.run(command, env=env, capture_output=True, timeout=600, check=False)
    return run.returncode == 0


@nox.session
def mutation(session: nox.Session) -> None:
    """Mutate the rules modules, and list the survivors. Name mutants to try just those again."""
    session.install(*PROJECT["project"]["dependencies"], *groups("tests", "mutation"))
    folder = Path(MUTMUT["mutants_dir"])
    if session.posargs:
        (folder / "mutmut-stats.json").unlink(missing_ok=True)  # so that changed tests count
    else:
        shutil.rmtree(folder, ignore_errors=True)
    session.env["PYTHONDONTWRITEBYTECODE"] = None  # or each mutant would compile all the others
    session.run("mutmut", "run", *session.posargs, silent=True)
    results = str(session.run("mutmut", "results", silent=True))
    if not passes_the_tests(session, ""):
        session.error("the tests fail without any mutant")
    # mutmut gives no verdict if pytest cannot collect a test that it asks for.
    undecided = re.findall(r"(\S+): suspicious", results)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(compress(undecided, pool.map(partial(passes_the_tests, session), undecided)))
    print("Survivors:", *re.findall(r"(\S+): survived", results), *passed, sep="\n")
    session.run("mutmut", "export-cicd-stats")
    counts = json.loads((folder / "mutmut-cicd-stats.json").read_text(encoding="utf-8"))
    killed = counts["killed"] + counts["timeout"] + len(undecided) - len(passed)
    session.log(f"{killed} of {counts['total']} mutants killed ({killed / counts['total']:.1%})")
    if killed < KILLED_AT_LEAST * counts["total"]:
        session.error(f"fewer than {KILLED_AT_LEAST:.0%} were killed")


@nox.session
def build(session: nox.Session) -> None:
    """Build dist/, check it, and test the unpacked sdist with the oldest attrs and pydantic."""
    shutil.rmtree("dist", ignore_errors=True)
    session.install(*groups("build", "tests"))
    session.run("python", "-m", "build", env={"HATCH_BUILD_HOOKS_ENABLE": None}, silent=True)
    session.run("twine", "check", "--strict", *Path("dist").glob("durak_rules-*"))

    folder = fresh_folder(session, "sdist")
    with tarfile.open(next(Path("dist").glob("*.tar.gz"))) as sdist:
        sdist.extractall(folder, filter="data")
    session.chdir(next(folder.iterdir()))
    session.install("--no-deps", ".")
    # The oldest that have a wheel for this Python: pydantic 2.7 has none after Python 3.12.
    project = PROJECT["project"]
    declared = [*project["dependencies"], *project["optional-dependencies"]["pydantic"]]
    oldest = ["--resolution=lowest-direct", "--only-binary=:all:", "-P", "attrs", "-P", "pydantic"]
    session.install(*oldest, *declared, env=WITHOUT_PINS, silent=False)
    session.run(*LIBRARY_TESTS, *session.posargs)


@nox.session
def pins(session: nox.Session) -> None:
    """Pin every development tool to its newest version, in .ci/constraints.txt."""
    wanted = [
        *nox.project.load_toml(__file__)["dependencies"],
        *PROJECT["build-system"]["requires"],
        *PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["mypyc"]["dependencies"],
        *groups(*PROJECT["dependency-groups"]),
    ]
    tools = Path(session.create_tmp(), "tools.in")
    tools.write_text("\n".join(wanted), encoding="utf-8")
    command = ["uv", "pip", "compile", "-q", "pyproject.toml", tools, "--all-extras", "--upgrade"]
    scope = ["--universal", "--python-version", PYTHONS[0]]
    output = ["--no-annotate", "--custom-compile-command", "nox -s pins", "-o", PINS]
    session.run(*command, *scope, *output, env=WITHOUT_PINS)

    # That resolution ignores wheels, and without one plain nox would need a compiler.
    tools.write_text("\n".join(groups(*CHECK_GROUPS)), encoding="utf-8")
    command = ["uv", "pip", "compile", "-q", tools, "-c", PINS, "--only-binary=:all:"]
    for python, system in product(PYTHONS, ("linux", "macos", "windows")):
        scope = ["--python-version", python.rstrip("t"), "--python-platform", system]
        session.run(*command, *scope, env=WITHOUT_PINS, silent=True)
