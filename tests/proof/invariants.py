"""What must hold in every state and across every move.

The room and the queue are worked out here again from public members, plainly and slowly, as a
check on the values that the engine carries from move to move.
"""

from functools import cache
from itertools import combinations, groupby

from durak_rules import (
    Attack,
    Defend,
    IllegalMoveError,
    Pass,
    ShowTrump,
    Take,
    Transfer,
    apply,
    legal_moves,
)
from tests.helpers import deck_of


def table_cards(state):
    return [card for pair in state.table for card in (pair.attack, pair.defense) if card]


def room_of(state):
    rules = state.rules
    first = state.bout == 1 or (rules.first_bout_until_discard and not state.discard)
    limits = [rules.bout_limit, rules.first_bout_limit if first else None]
    unbeaten = sum(pair.defense is None for pair in state.table)
    spare = [limit - len(state.table) for limit in limits if limit]
    return min([len(state.hands[state.defender]) - unbeaten, *spare])


def queue_of(state):
    rules = state.rules
    around = [(state.defender + step) % state.players for step in range(1, state.players)]
    around = [seat for seat in around if seat not in state.out]
    allowed = {"all": around, "neighbors": around[:1] + around[-1:], "attacker": [state.attacker]}
    if not room_of(state) or (state.taking and not rules.throw_in_after_take):
        return []
    return [
        seat
        for seat in sorted(around, key=lambda seat: seat != state.attacker)
        if seat in allowed[rules.throwers] and state.hands[seat] and seat not in state.passed
    ]


def waiting_for(state):
    if state.outcome:
        return []
    if not state.table:
        return [state.attacker]
    if not state.taking and any(pair.defense is None for pair in state.table):
        return [state.defender]
    return queue_of(state)[: None if state.rules.throw_in_order == "free" else 1]


@cache
def sorted_codes(rules):
    return sorted(card.code for card in deck_of(rules))


def check_state(state):
    hands, stock, moves = state.hands, state.stock, legal_moves(state)
    places = (*hands, stock, state.discard, table_cards(state))
    assert sorted(card.code for cards in places for card in cards) == sorted_codes(state.rules)
    assert all(not known - hand for known, hand in zip(state.known, hands, strict=True))
    assert all(pair.defense.beats(pair.attack, state.trump) for pair in state.table if pair.defense)
    assert sorted(state.out) == [seat for seat, hand in enumerate(hands) if not hand and not stock]
    assert state.attacker != state.defender
    assert state.room == room_of(state) >= 0
    assert list(state.waiting_for) == waiting_for(state)
    assert bool(moves) == bool(state.waiting_for) == (state.outcome is None)
    assert {move.seat for move in moves} >= set(state.waiting_for)


def check_move(before, after):
    assert after.ply == before.ply + 1
    assert not before.discard - after.discard
    assert before.stock[len(before.stock) - len(after.stock) :] == after.stock
    assert after.out[: len(before.out)] == before.out
    assert (after.rules, after.trump, after.trump_card) == (
        before.rules,
        before.trump,
        before.trump_card,
    )
    if after.stock and not after.table:
        assert min(map(len, after.hands)) >= after.rules.hand_size


@cache
def conceivable_moves(cards, seat):
    """Every move with these cards, newly built: `apply` must not know them from a list."""
    groups = [(), *combinations(cards[::3], 2)]
    for _, same_rank in groupby(cards, key=lambda card: card.rank):
        same_rank = list(same_rank)  # noqa: PLW2901
        groups += [group for size in range(1, 5) for group in combinations(same_rank, size)]
    return [
        Take(seat),
        Pass(seat),
        *(ShowTrump(seat, card) for card in cards),
        *(Defend(seat, card, target) for card in cards for target in cards),
        *(kind(seat, group) for kind in (Attack, Transfer) for group in set(groups)),
    ]


def accepts(state, move):
    try:
        apply(state, move)
    except IllegalMoveError:
        return False
    return True


def check_generator_against_validator(state, cards):
    listed = legal_moves(state)
    assert len(set(listed)) == len(listed)
    for seat in range(-1, state.players + 1):
        accepted = {move for move in conceivable_moves(tuple(cards), seat) if accepts(state, move)}
        assert accepted == {move for move in listed if move.seat == seat}
    for seat in range(state.players):
        assert legal_moves(state, seat) == tuple(move for move in listed if move.seat == seat)
