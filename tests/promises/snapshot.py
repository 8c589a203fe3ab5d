"""What a release promises, as data: its interface, and digests of what it gives for seeded games.

With a release installed, ``python -m tests.promises.snapshot FOLDER`` writes its snapshot.
"""

import hashlib
import importlib
import inspect
import json
import pkgutil
import random
import sys
from collections import defaultdict
from enum import Enum
from pathlib import Path

import attrs

import durak_rules as durak
from durak_rules import encoding
from tests.helpers import challenges, leaves, replayed

LONGEST_GAME = 250
MOVES_BETWEEN_LEAVES = 8  # or a game with leaving would be over at once
PRIVATE_BASES = ("PublicMembers", "Immutable", "HashedOnce", "ReprEnum")
WORDS_AND_NUMBERS = {
    "first_bout_limit": [None, 2, 5],
    "bout_limit": [None, 3, 6],
    "deck_size": [20, 24, 36, 52],
    "stall_limit": [None, 2, 100],
}


def parameters(function):
    """Each parameter's name, kind and default."""
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def is_value_class(value):
    return isinstance(value, type) and hasattr(value, "__match_args__")


def described(value):
    if not isinstance(value, type):
        return {"parameters": parameters(value)} if inspect.isroutine(value) else {}
    bases = [base.__name__ for base in value.__mro__[1:]]
    facts = {"bases": [name for name in bases if name not in PRIVATE_BASES]}
    if issubclass(value, Enum):
        return facts | {"values": {member.name: member.value for member in value}}
    if "__init__" in vars(value):
        facts["parameters"] = parameters(value)
    if is_value_class(value):
        facts["match_args"] = [name for name in value.__match_args__ if name[0] != "_"]
    return facts


def interface():
    """Every public name, by its import path."""
    inner = [found.name for found in pkgutil.iter_modules(durak.__path__) if found.name[0] != "_"]
    names = {}
    for module in (durak, *(importlib.import_module(f"durak_rules.{name}") for name in inner)):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            names[path] = described(value)
            for member in dir(value) if is_value_class(value) else ():
                if member[0] != "_":
                    names[f"{path}.{member}"] = described(getattr(value, member))
    return names


def with_null_limits(text):
    """JSON as releases before 3.1 wrote it."""
    return text.replace('_limit": "none"', '_limit": null')


def digests(players, options, seed, rough=False, rewrite=str):
    """Play one game, and digest each form that it takes. A rough one has cheats and challenges."""
    forms = defaultdict(hashlib.sha256)

    def note(form, value):
        forms[form].update(rewrite(json.dumps(value)).encode())

    rng = random.Random(seed)  # of its methods, only random() is the same in every Python
    state = start = durak.new_game(players, durak.Rules(**options), seed=seed)
    played = []
    while (moves := durak.legal_moves(state)) and state.ply < LONGEST_GAME:
        seat = [None, *range(players)][state.ply % (players + 1)]
        seen = durak.view(state, seat, memory=state.ply % 5 > 0)
        may_leave = (state.ply + 1) % MOVES_BETWEEN_LEAVES == 0
        offered = moves + leaves(state) if may_leave else moves
        if rough:
            offered += challenges(state) + durak.view(state, moves[0].seat).possible_cheats[:1]
        eager = [move for move in offered if not isinstance(move, durak.Take | durak.Leave)]
        choices = eager if eager and rng.random() < 0.7 else offered
        played.append(choices[int(rng.random() * len(choices))])
        result = replayed(state, played[-1])
        stored, mask = durak.to_dict(seen), encoding.action_mask(seen)
        note("moves", [durak.format_move(move) for move in moves])
        note("reasons", [durak.why_illegal(state, move) for move in played[-6:]])
        note("json", [durak.to_dict(state), stored, *map(durak.to_dict, result.events)])
        note("records", durak.format_record(durak.Record(state)))
        note("actions", [[encoding.to_action(move) for move in moves], mask])
        note("observations", encoding.observation(seen))
        state = result.state
    record = durak.Record(start, played, state.to_move, tags={"seed": str(seed)})
    note("records", [durak.format_record(each) for each in (record, durak.Record(record.final))])
    note("json", [durak.to_dict(record), durak.to_dict(durak.next_game(record.final, seed=seed))])
    note("outcome", repr(record.final.outcome))
    return {form: digest.hexdigest()[:16] for form, digest in forms.items()}


def tables(count):
    """Seats and options, at random. They are stored, so they need not be drawn the same again."""
    rng = random.Random(0)
    while count:
        options = {}
        for option in attrs.fields(durak.Rules) if count % 6 else ():
            if isinstance(option.default, bool):
                options[option.name] = option.default ^ (rng.random() < 0.35)
            elif isinstance(option.default, Enum):
                options[option.name] = rng.choice(list(type(option.default))).value
            else:
                options[option.name] = rng.choice(WORDS_AND_NUMBERS.get(option.name, [2, 4, 6]))
        players = rng.randint(2, 8)
        try:
            durak.new_game(players, durak.Rules(**options))
        except durak.SetupError:
            continue
        count -= 1
        table = {"players": players, "options": options, "seed": count}
        yield table | {"rough": True} if options.get("allow_cheating") else table


def write(folder):
    names = [f"{json.dumps(name)}: {json.dumps(facts)}" for name, facts in interface().items()]
    games = [json.dumps({"table": table, "digests": digests(**table)}) for table in tables(60)]
    folder.mkdir(exist_ok=True)
    (folder / "interface.json").write_text("{\n" + ",\n".join(names) + "\n}\n", encoding="utf-8")
    (folder / "games.json").write_text("[\n" + ",\n".join(games) + "\n]\n", encoding="utf-8")


if __name__ == "__main__":
    write(Path(sys.argv[1]))
