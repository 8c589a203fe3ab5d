"""Coverage-guided fuzzing of the readers. Start it with ``nox -s fuzz``."""

import json
import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["durak_rules"]):
    from durak_rules import Record, Rules, format_record, new_game, to_dict

from tests.helpers import changed, random_game, storable_values
from tests.proof.readers import check_data, check_text, paths

START = new_game(3, Rules(deck_size=20, hand_size=2, trump_show=True), seed=3)
MOVES = [move for _, move in random_game(START)]
GAMES = [Record(START, MOVES[:length], tags={"a": "b"}) for length in (5, 20, len(MOVES))]
STORED = [(type(value), to_dict(value)) for game in GAMES for value in storable_values(game)]


def try_input(data):
    """Read the bytes as text; and as a choice of stored value and path, then JSON to put there."""
    check_text(data.decode(errors="replace"))
    try:
        new = json.loads(data[2:])
    except (ValueError, RecursionError):
        return
    cls, stored = STORED[data[0] % len(STORED)]
    places = list(paths(stored))
    check_data(cls, changed(stored, places[data[1] % len(places)], new))


def write_corpus(folder):
    texts = [format_record(record) for game in GAMES for record in (game, Record(game.final))]
    texts += ["1 defend 9S on 7S", "0 ход семёркой пик", "7♠10♥", "ten of hearts"]
    texts += ["I'll beat the seven with a trump", "ещё две семёрки 👍", "9 on 7", "всё, беру"]
    texts += ["play my 7s", "both 7's", "pass the attack on", "бью 7♠ — 9♠"]
    texts += [
        "ab" + json.dumps(value) for value in (1, None, True, "AS", ["AS"], [0], {"hand_size": 1})
    ]
    folder.mkdir(parents=True, exist_ok=True)
    for number, text in enumerate(texts):
        (folder / f"seed-{number}").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    write_corpus(Path(sys.argv[1]))
    atheris.Setup(sys.argv, try_input)
    atheris.Fuzz()
