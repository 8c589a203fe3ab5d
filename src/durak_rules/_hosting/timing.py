"""Moves and time: the move for an expired clock, and moves that arrive late."""

from typing import assert_never

from .._base.checks import expect, integer
from .._engine.challenge import opponents_to_blame
from .._engine.cheating import is_cheat
from .._engine.legality import refusal
from .._engine.position import Position
from .._engine.seating import transfer_target
from .._game.record import Record, Replay, state_at
from .._game.sampling import position_behind
from .._game.state import State
from .._game.view import View, state_or_view
from .._values.moves import (
    Attack,
    Challenge,
    Defend,
    Leave,
    Move,
    Pass,
    ShowTrump,
    SwapTrump,
    Take,
    Transfer,
    cards_of,
    expect_move,
)
from .._values.reasons import IllegalMoveError, Reason


def default_move(view: View) -> Move | None:
    """Return the move to make for a player whose time has run out.

    >>> from durak_rules import default_move, new_game, view
    >>> default_move(view(new_game(seed=7), 1))
    Attack(seat=1, cards=CardSet.parse('7S'))

    :param view: That player's view.
    :returns: A lead with the cheapest card if the player must lead, :class:`Take` for the defender,
        and otherwise :class:`Pass`. If :meth:`View.restrict` removed that move, it is the cheapest
        one left that is not a swap. It is ``None`` if the game is not waiting for that player.
    :raises TypeError: If *view* is not a :class:`View`.
    """
    seat = expect(view, View, "view").seat
    if seat is None or seat not in view.waiting_for:
        return None

    def cost(move: Move) -> tuple[int, int]:
        cards = cards_of(move)
        return len(cards), sum(card.sort_key(view.trump) for card in cards)

    return min((move for move in view.legal_moves if type(move) is not SwapTrump), key=cost)


def submit(record: Record, move: Move, *, ply: int, cheats: bool = False) -> Record:
    """Play a move that came over a network, and may be late or repeated.

    >>> from durak_rules import Record, new_game, parse_move, submit
    >>> move = parse_move("1 attack 7S")
    >>> record = submit(Record(new_game(seed=7)), move, ply=0)
    >>> submit(record, move, ply=0)
    Traceback (most recent call last):
    durak_rules.IllegalMoveError: Cannot play '1 attack 7S'. That move has already been played.

    A move is judged by what its player saw. It is refused for the first of these that applies:

    .. list-table::
       :header-rows: 1

       * - When
         - Reason
       * - *ply* is before the record's start, or after its last move.
         - :attr:`~Reason.TOO_LATE`
       * - The move was illegal at *ply*, and is not a cheat sent with ``cheats=True``.
         - What :func:`why_illegal` says at *ply*
       * - The same move has been played since *ply*.
         - :attr:`~Reason.ALREADY_PLAYED`
       * - The move is :func:`stale <is_stale>`, or is no longer possible.
         - :attr:`~Reason.TOO_LATE`

    You must still check that the move is for this game, and that its seat is the sender's.

    :param record: The game so far. It is replayed only for a move that is late.
    :param move: The move that has arrived.
    :param ply: The :attr:`~View.ply` of the view in which the player chose the move.
    :param cheats: Whether to play a :func:`cheat` too, if the rules allow it. A move that was
        legal at *ply* is never played as a cheat.
    :returns: A record with one more move. Its :attr:`~Record.last_step` has the events.
    :raises IllegalMoveError: If the move is refused.
    :raises SetupError: If the record already has 50,000 moves.
    """
    now, move = expect(record, Record, "record").final, expect_move(move)
    cheats = expect(cheats, bool, "cheats")
    seen = state_at(record, integer(ply, "ply"))
    if seen is None:
        raise IllegalMoveError(Reason.TOO_LATE, move)
    was_a_cheat = cheats and is_cheat(seen._position, move)
    if not was_a_cheat and (reason := refusal(seen._position, move)):
        raise IllegalMoveError(reason, move)
    if move in record.moves[seen.ply - record.start.ply :]:
        raise IllegalMoveError(Reason.ALREADY_PLAYED, move)
    if is_stale(move, seen=seen, now=now):
        raise IllegalMoveError(Reason.TOO_LATE, move)
    replay = Replay.after(record)
    try:
        replay.play_and_report(move, cheats_pass=was_a_cheat)
    except IllegalMoveError:
        raise IllegalMoveError(Reason.TOO_LATE, move) from None
    return replay.record(record.tags)


def is_stale(move: Move, *, seen: State | View, now: State | View) -> bool:
    """Return whether a move has changed its meaning since the player chose it.

    A move can reach a server late. Here seat 1 decides to take one card, but a second card is
    thrown in first. Taking is still legal, but it is no longer what the player agreed to.

    >>> from durak_rules import Rules, Take, apply, is_stale, parse_move, position
    >>> rules = Rules(throw_in_order="free")
    >>> seen = position(hands=["7D 9H", "8C 9C"], table=[("7C", None)], trump="S", rules=rules)
    >>> now = apply(seen, parse_move("0 attack 7D"))
    >>> is_stale(Take(1), seen=seen, now=now)
    True

    :func:`submit` makes this check for you. Every move but a :class:`Leave` is stale once its bout
    is over. Within the bout:

    ====================== ==============================================================
    Move                   Is stale when
    ====================== ==============================================================
    A lead                 The bout has been led, or the defender has changed.
    A throw-in or a cover  Another player has become the defender.
    A transfer or a show   The defender has changed, or it would now go to another player.
    A take or a pass       The defender or the cards on the table have changed.
    A challenge            An opponent is to blame in either state, but not the same
                           opponent in both.
    A trump swap           Never.
    ====================== ==============================================================

    :param move: The move that has arrived.
    :param seen: The state or view that the player was looking at.
    :param now: The current state or view of the same game.
    :returns: ``True`` if the move should be dropped.
    :raises TypeError: If *seen* or *now* is neither a state nor a view.
    """
    before = position_behind(state_or_view(seen, "seen"))
    after = position_behind(state_or_view(now, "now"))
    if type(move) is Challenge and 0 <= move.seat < min(seen.players, now.players):
        accused, to_blame = (opponents_to_blame(each, move.seat) for each in (before, after))
        if (accused or to_blame) and not accused & to_blame:
            return True
    return _meaning(expect_move(move), before) != _meaning(move, after)


def _meaning(move: Move, position: Position) -> tuple[object, ...]:
    """The facts that a player relied on when choosing a move, apart from its cards."""
    match move:
        case Leave():
            return ()
        case Challenge():
            return position.bout, position.outcome
        case SwapTrump():
            return (position.bout,)
        case Attack() | Defend():
            return position.bout, position.defender, bool(position.table)  # a lead, or not
        case Transfer() | ShowTrump():
            return position.bout, position.defender, transfer_target(position)
        case Take() | Pass():
            return position.bout, position.defender, position.table
        case _:
            assert_never(move)
