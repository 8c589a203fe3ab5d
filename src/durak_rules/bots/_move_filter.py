"""Pruning: the moves that a club player would consider. Only a search can choose another."""

from collections.abc import Sequence
from itertools import pairwise
from typing import assert_never

from .. import (
    Attack,
    Card,
    Challenge,
    Defend,
    Leave,
    Move,
    Pass,
    Rank,
    ShowTrump,
    SwapTrump,
    Take,
    Transfer,
    View,
)
from ._facts import OF_SUIT, Turn, is_endgame_of_two_sides, is_final_duel, players_in_game

LAST_DRAWS = 4  # with so few cards left to draw, high cards are no longer saved for later
LOW_LEAD = 3  # early in the game, a lead is at most this many ranks above the lowest card
EARLY_GAME = 16  # with more cards than this left to draw, not even a search may lead an ace


def sensible_moves(turn: Turn, moves: Sequence[Move]) -> list[Move]:
    """Select from the player's moves. If a host's ban has left no sensible one, keep them all."""
    swaps: list[Move] = [move for move in moves if isinstance(move, SwapTrump)]
    return swaps or [move for move in moves if _is_sensible(turn, move)] or list(moves)


def without_futile_covers(view: View) -> list[Move]:
    """The legal moves, except covers after which the defender would still have to take."""
    moves = list(view.legal_moves)
    if len(view.unbeaten) < 2:
        return moves
    turn = Turn(view)
    useful = [move for move in moves if not isinstance(move, Defend) or turn.defense_plan(move)]
    return useful or moves  # a host may forbid taking


def is_search_candidate(view: View, move: Move) -> bool:
    """Whether a pruned move is best often enough to be searched.

    Once two sides are left and the stock is empty, it can pay to take or to attack with any card.
    Earlier, between two players, it can pay to attack with a high card or to throw in a low trump.
    """
    if isinstance(move, Defend):
        return False
    if isinstance(move, Take) and (may_have_begun_to_cover(view) or _needs_no_trump(Turn(view))):
        return False
    if is_endgame_of_two_sides(view):
        return True
    may_swap = isinstance(view.legal_moves[0], SwapTrump)  # which costs nothing, so it comes first
    if players_in_game(view) > 2 or may_swap or view.taking or not isinstance(move, Attack):
        return False
    rank, has_a_trump = min(move.cards).rank, any(card.suit is view.trump for card in move.cards)
    if view.table:
        return not has_a_trump or rank <= Rank.TEN
    return not has_a_trump and (rank is not Rank.ACE or view.stock_size <= EARLY_GAME)


def _is_sensible(turn: Turn, move: Move) -> bool:
    match move:
        case Attack():
            return (
                _is_sensible_throw_in(turn, move) if turn.table else _is_sensible_lead(turn, move)
            )
        case Defend():
            return _is_sensible_defense(turn, move)
        case Take():
            should_cover = _has_begun_to_cover(turn.view) or _needs_no_trump(turn)
            return turn.next_target is None or (
                _taking_moves_the_game_on(turn) and not should_cover
            )
        case Transfer() | ShowTrump() | SwapTrump() | Pass() | Leave() | Challenge():
            return True
        case _:
            assert_never(move)


def _is_sensible_lead(turn: Turn, move: Attack) -> bool:
    """Lead low, save trumps and aces, and do not send picked-up cards on around the table.

    The next player would take them too, and so on forever. So such cards are led again only when
    they are the lowest in the hand, or in the final duel, where any card may be the way to win.
    """
    view, lowest = turn.view, min(turn.view.playable, key=turn.cost)
    saving = view.stock_size > LAST_DRAWS
    if saving and any(_grade(turn, card) > _grade(turn, lowest) for card in move.cards):
        return False
    if view.stock_size > 2 * LAST_DRAWS and min(move.cards).rank > lowest.rank + LOW_LEAD:
        return False
    picked_up = turn.known[move.seat] if view.memory else turn.hand
    return is_final_duel(view) or lowest in move.cards or not move.cards & picked_up


def _is_sensible_throw_in(turn: Turn, move: Attack) -> bool:
    """Keep trumps and aces early in the game, and never make a gift of a trump.

    Later on, it pays to throw in a trump that the defender may answer with a higher one.
    """
    stock, dearest = turn.view.stock_size, max(move.cards, key=turn.cost)
    is_a_gift = turn.view.taking or not turn.beaters[dearest] & turn.elsewhere
    if stock and is_a_gift and dearest.suit is turn.trump:
        return False
    return stock <= LAST_DRAWS * (1 if is_a_gift else 2) or not _grade(turn, dearest)


def _is_sensible_defense(turn: Turn, move: Defend) -> bool:
    """Cover everything or take at once. To cover some and then take only opens more ranks.

    The newest card is covered first, so that `_has_begun_to_cover` can tell on the next turn.
    """
    return move.target == turn.next_target and turn.defense_plan(move) is not None


def _needs_no_trump(turn: Turn) -> bool:
    """Whether plain cards can cover the whole attack. To take it then looks foolish."""
    return turn.covers is not None and not OF_SUIT[turn.trump] & set(turn.covers.values())


def _has_begun_to_cover(view: View) -> bool:
    """Whether the defender has chosen to cover these cards, and nothing has been added since."""
    return view.table[-1].defense is not None


def may_have_begun_to_cover(view: View) -> bool:
    """Whether a covered card and an unbeaten one may have been part of one attack.

    Under a host's ban, the defender may have had to cover the older card first. The table then
    looks just as if the newer one had been thrown in afterward.
    """
    attacks = [pair.attack for pair in view.table]
    was_transferred = len({card.rank for card in attacks}) == 1 and (
        view.leader != view.attacker or len(attacks) > view.players
    )
    # Cards that are laid together lie in rising order.
    return _has_begun_to_cover(view) or any(
        older.attack.rank is newer.attack.rank and (older.attack < newer.attack or was_transferred)
        for older, newer in pairwise(view.table)
        if older.defense and not newer.defense
    )


def _taking_moves_the_game_on(turn: Turn) -> bool:
    """Whether a take leads to a draw from the stock. If not, a defender who can beat should.

    Otherwise everyone would save their trumps, and a low card would go around the table forever.
    Between two players it cannot, because the attacker soon runs short and has to draw.
    """
    view = turn.view
    others = [seat for seat in range(view.players) if seat not in (view.seat, *view.left)]
    somebody_draws = any(view.hand_sizes[seat] < turn.rules.hand_size for seat in others)
    return view.stock_size > 0 and (somebody_draws or len(others) == 1)


def _grade(turn: Turn, card: Card) -> int:
    """2 for a trump, 1 for another ace, and 0 for a card that is not worth saving."""
    return 2 if card.suit is turn.trump else int(card.rank is Rank.ACE)
