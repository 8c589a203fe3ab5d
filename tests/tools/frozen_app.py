"""The app that ``nox -s frozen`` freezes. It uses each part of the library that has no extra."""

import json
import sys
from importlib.resources import files
from random import Random

from durak_rules import Record, bots, encoding, format_record, new_game, parse_record, svg, view
from durak_rules._engine import effects

record, rng = Record(new_game(seed=7)), Random(0)
while (seat := record.final.to_move) is not None:
    record = record.after(bots.hard(view(record.final, seat), rng, effort=0.01))
assert parse_record(format_record(record)) == record
assert svg.render(record.final).startswith("<svg")
assert len(encoding.observation(view(record.final, 0))) == 369
assert "view" in json.loads(files("durak_rules").joinpath("schema.json").read_bytes())["$defs"]
assert (sys.argv[1] == "pure") == effects.__file__.endswith((".py", ".pyc"))
print(f"The frozen {sys.argv[1]} build played a game: {record.final.outcome}")
