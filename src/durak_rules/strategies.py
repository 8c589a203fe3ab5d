"""Hypothesis strategies for testing your own code with generated games.

They need Hypothesis 6.100 or later, which the ``hypothesis`` extra installs. Every state is reached
by play from a deal. A failing example shrinks toward the default rules, two players and a short
game.
"""

import random
from enum import StrEnum
from functools import cache

try:
    from hypothesis import strategies as st
except ImportError as error:
    raise ImportError(
        'durak_rules.strategies needs Hypothesis: pip install "durak-rules[hypothesis]"'
    ) from error

from hypothesis import assume

from ._base.checks import MAX_PLAYERS, MIN_PLAYERS, expect, player_count
from ._game.cheating import cheat
from ._game.play import apply, legal_moves, why_illegal
from ._game.record import Record
from ._game.state import State
from ._game.view import view
from ._setup.new_game import check_deal, new_game
from ._values.cards import CARDS, Card
from ._values.moves import KINDS, Challenge, Leave, Move, Pass, ShowTrump, Take, Transfer
from ._values.options import Option, Value
from ._values.rules import OPTIONS, PEREVODNOY, TEAM_TABLES, Rules, rules_from, seat_counts

__all__ = ["cards", "moves", "records", "rules", "states"]

# Games under stall_limit=None can go on for ever.
_LONGEST_GAME = 3_000
_NUMBERS: dict[str, list[Value]] = {
    "first_bout_limit": [5, 1, 2, 7, None],
    "bout_limit": [8, 4, 3, 2, 1, None],
    "deck_size": list(range(20, 53, 4)),
    "hand_size": [1, 2, 4, 9],
    "stall_limit": [10, 3, 1, None],
}
# How much each kind of move is favored. Uniform players take so often that they seldom come to
# a chain of transfers or a draw.
_STYLES: list[dict[type, float]] = [
    {},
    {Take: 0.02, Pass: 0.1},
    {Take: 0.02, Transfer: 50, ShowTrump: 50},
]
_LEAVING = 0.0005  # in any style; every player could leave at every move
_CHEATING = 0.15  # the share of turns on which a player tries a wrong card
_CHALLENGING = 0.15  # and on which one looks for a wrong card


def cards(rules: Rules = PEREVODNOY) -> st.SearchStrategy[Card]:
    """Generate single cards.

    >>> from hypothesis import given
    >>> from durak_rules import Card, strategies
    >>> @given(strategies.cards())
    ... def test_codes_read_back(card):
    ...     assert Card.parse(card.code) == card
    >>> test_codes_read_back()

    :param rules: The rules whose deck the cards come from.
    :returns: A strategy for cards.
    :raises TypeError: If *rules* is not a :class:`~durak_rules.Rules`.
    """
    return st.sampled_from(CARDS[-expect(rules, Rules, "rules").deck_size :])


def rules(
    *, players: int = 2, all_options: bool = False, allow_leaving: bool = False
) -> st.SearchStrategy[Rules]:
    """Generate rules, with any valid combination of options.

    >>> from hypothesis import given
    >>> from durak_rules import new_game, strategies
    >>> @given(strategies.rules(players=8))
    ... def test_eight_can_play(rules):
    ...     assert new_game(8, rules).players == 8
    >>> test_eight_can_play()

    :param players: The number of players for whom the deck must be large enough. Teams are
        generated only for 4, 6 or 8.
    :param all_options: Whether to include :attr:`~durak_rules.Rules.allow_leaving` and
        :attr:`~durak_rules.Rules.allow_cheating`. Under these two, a game has moves that
        :func:`~durak_rules.legal_moves` does not list. Every other option is always included.
    :param allow_leaving: Whether to include :attr:`~durak_rules.Rules.allow_leaving`.
    :returns: A strategy for rules.
    :raises SetupError: If *players* is not from 2 to 8.
    """
    return _rules(player_count(players), _left_off(all_options, allow_leaving))


def _left_off(all_options: bool, allow_leaving: bool) -> set[str]:
    """The options that stay at their defaults."""
    expect(all_options, bool, "all_options")
    expect(allow_leaving, bool, "allow_leaving")
    if all_options:
        return set()
    return {"allow_cheating"} if allow_leaving else {"allow_leaving", "allow_cheating"}


def _samples(option: Option) -> list[Value]:
    """The default, and then every other flag or word, or the numbers worth testing."""
    values: list[Value]
    if isinstance(option.default, bool):
        values = [False, True]
    elif isinstance(option.default, StrEnum):
        values = list(type(option.default))
    else:
        values = _NUMBERS[option.name]
    return [option.default, *(value for value in values if value != option.default)]


@cache  # Hypothesis takes longer to check a new strategy than to draw from it
def _values_of(name: str, left_off: bool) -> st.SearchStrategy[Value]:
    values = [OPTIONS[name].default] if left_off else _samples(OPTIONS[name])
    if True in values and any(other.needs == name for other in OPTIONS.values()):
        values = [*values, True, True]  # more often on, since other options need it
    return st.sampled_from(values)


@st.composite
def _rules(draw: st.DrawFn, players: int, left_off: set[str]) -> Rules:
    options: dict[str, object] = {}
    for name, option in OPTIONS.items():
        # Draw even a value that cannot be used, so that shrinking one option shifts no other.
        value = draw(_values_of(name, name in left_off))
        allowed = option.needs is None or options[option.needs]
        allowed = allowed and (name != "teams" or players in TEAM_TABLES)
        options[name] = value if allowed else option.default
    most = expect(options["deck_size"], int, "deck_size") // players
    hand_size = draw(st.just(min(6, most)) | st.integers(1, most))
    return rules_from(options | {"hand_size": hand_size})


def moves(state: State) -> st.SearchStrategy[Move]:
    """Generate the legal moves of one state.

    >>> from hypothesis import given
    >>> from durak_rules import apply, new_game, strategies
    >>> state = new_game(seed=7)
    >>> @given(strategies.moves(state))
    ... def test_a_lead_is_answered(move):
    ...     assert apply(state, move).to_move == state.defender
    >>> test_a_lead_is_answered()

    :param state: The game.
    :returns: A strategy for moves. It is empty if the game is over.
    :raises TypeError: If *state* is not a :class:`~durak_rules.State`.
    """
    legal = legal_moves(state)
    return st.sampled_from(legal) if legal else st.nothing()


def records(
    *,
    rules: Rules | st.SearchStrategy[Rules] | None = None,
    players: int | None = None,
    finished: bool | None = None,
    all_options: bool = False,
    allow_leaving: bool = False,
) -> st.SearchStrategy[Record]:
    """Generate games from the deal onward. Some of them end in a resignation.

    Where the rules allow it, players also leave, cheat and challenge.

    >>> from hypothesis import given, settings
    >>> from durak_rules import strategies
    >>> @settings(max_examples=10, deadline=None)
    ... @given(strategies.records(finished=True))
    ... def test_a_finished_game_has_an_outcome(record):
    ...     assert record.final.outcome is not None
    >>> test_a_finished_game_has_an_outcome()

    :param rules: The rules, or a strategy for them. By default they come from :func:`rules`.
    :param players: The number of players. By default it is any that the rules allow.
    :param finished: ``True`` for finished games only, or ``False`` for unfinished games only. By
        default both are generated.
    :param all_options: Passed to :func:`rules`, when you do not give *rules*.
    :param allow_leaving: Likewise. Players leave rarely, so most games are still played out.
    :returns: A strategy for records.
    :raises SetupError: If the rules cannot be dealt to *players*.
    """
    if isinstance(rules, Rules):
        fewest = TEAM_TABLES[0] if rules.teams else MIN_PLAYERS
        check_deal(fewest if players is None else players, rules)
        rules = st.just(rules)
    if rules is not None and not isinstance(rules, st.SearchStrategy):
        raise TypeError("rules must be Rules, a strategy or None")
    if finished is not None:
        expect(finished, bool, "finished")
    players = None if players is None else player_count(players)
    return _records(_deals(rules, players, _left_off(all_options, allow_leaving)), finished)


def states(
    *,
    rules: Rules | st.SearchStrategy[Rules] | None = None,
    players: int | None = None,
    finished: bool | None = None,
    all_options: bool = False,
    allow_leaving: bool = False,
) -> st.SearchStrategy[State]:
    """Generate states from every phase of the game.

    >>> from hypothesis import given, settings
    >>> from durak_rules import legal_moves, strategies
    >>> @settings(max_examples=10, deadline=None)
    ... @given(strategies.states(players=3, finished=False))
    ... def test_somebody_can_move(state):
    ...     assert legal_moves(state)
    >>> test_somebody_can_move()

    :param rules: The rules, or a strategy for them. By default they come from :func:`rules`.
    :param players: The number of players. By default it is any that the rules allow.
    :param finished: ``True`` for finished games only, or ``False`` for unfinished games only. By
        default both are generated.
    :param all_options: Passed to :func:`rules`, when you do not give *rules*.
    :param allow_leaving: Likewise. Players leave rarely, so most games are still played out.
    :returns: A strategy for states.
    :raises SetupError: If the rules cannot be dealt to *players*.
    """
    games = records(
        rules=rules,
        players=players,
        finished=finished,
        all_options=all_options,
        allow_leaving=allow_leaving,
    )
    return games.map(lambda game: game.final)


@st.composite
def _deals(
    draw: st.DrawFn,
    rules: st.SearchStrategy[Rules] | None,
    players: int | None,
    left_off: set[str],
) -> State:
    if rules is None:
        players = players or draw(st.integers(MIN_PLAYERS, MAX_PLAYERS))
        rules = _rules(players, left_off)
    chosen = draw(rules)
    counts = [count for count in seat_counts(chosen) if players in (None, count)]
    assume(counts)
    return new_game(draw(st.sampled_from(counts)), chosen, seed=draw(st.integers(0, 2**32)))


def _in_game(state: State) -> list[int]:
    return [seat for seat in range(state.players) if seat not in state.out + state.left]


def _random_move(state: State, rng: random.Random, style: dict[type, float]) -> Move:
    if state.rules.allow_cheating and rng.random() < _CHALLENGING:
        challenge = Challenge(rng.randrange(state.players))
        if why_illegal(state, challenge) is None:
            return challenge
    legal = legal_moves(state)
    leaves = [Leave(seat) for seat in _in_game(state)] if state.rules.allow_leaving else []
    weights = [style.get(type(move), 1) for move in legal] + [_LEAVING] * len(leaves)
    return rng.choices([*legal, *leaves], weights)[0]


def _random_cheat(state: State, rng: random.Random) -> Move | None:
    if rng.random() >= _CHEATING:
        return None
    cheats = view(state, rng.choice(legal_moves(state)).seat).possible_cheats
    return rng.choice(cheats) if cheats else None


@st.composite
def _records(draw: st.DrawFn, deals: st.SearchStrategy[State], finished: bool | None) -> Record:
    # One seed drives the whole playout: a draw for each move would soon overrun Hypothesis's
    # budget. Shrinking then cuts the game short.
    history = [draw(deals)]
    rng = random.Random(draw(st.integers(0, 2**32)))
    style = draw(st.sampled_from(_STYLES))
    played: list[Move] = []
    while not (state := history[-1]).outcome and len(played) < _LONGEST_GAME:
        if state.rules.allow_cheating and (move := _random_cheat(state, rng)):
            history.append(cheat(state, move))
        else:
            move = _random_move(state, rng, style)
            history.append(apply(state, move))
        played.append(move)

    # Stopping after a chosen kind of move favors the rare kinds.
    kind = draw(st.sampled_from([None, *KINDS]))
    lengths = [at for at, move in enumerate(played[:-1], 1) if type(move) is kind]
    lengths = lengths or list(range(len(played)))
    if finished is not False and history[-1].outcome:
        # The whole game comes last, so that it can shrink to a shorter one.
        lengths += [len(played)] * (2 * len(lengths) if finished else len(lengths) // 2 + 1)
    length = draw(st.sampled_from(lengths))
    last = history[length]
    resigns = draw(st.sampled_from([False] * 4 + [True])) if finished is None else finished
    resigned = draw(st.sampled_from(_in_game(last))) if resigns and not last.outcome else None
    return Record(history[0], played[:length], resigned)
