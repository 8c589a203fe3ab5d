"""What must hold in every state and across every move."""

from functools import cache
from itertools import combinations, groupby

from durak_rules import (
    Attack,
    Challenge,
    Defend,
    IllegalMoveError,
    Leave,
    Pass,
    SetupError,
    ShowTrump,
    SwapTrump,
    Take,
    Transfer,
    apply,
    cheat,
    format_move,
    legal_moves,
    parse_move,
    view,
    why_illegal,
)
from tests.helpers import challenges, deck_of, leaves
from tests.proof.comparison import reference_for, text_of


def table_cards(state):
    return [card for pair in state.table for card in (pair.attack, pair.defense) if card]


@cache
def sorted_codes(rules):
    return sorted(card.code for card in deck_of(rules))


def check_state(state):
    hands, stock, moves = state.hands, state.stock, legal_moves(state)
    places = (*hands, stock, state.discard, table_cards(state))
    assert sorted(card.code for cards in places for card in cards) == sorted_codes(state.rules)
    assert all(not known - hand for known, hand in zip(state.known, hands, strict=True))
    assert state.rules.allow_cheating or all(
        pair.defense.beats(pair.attack, state.trump, rules=state.rules)
        for pair in state.table
        if pair.defense
    )
    stayed = [seat for seat in range(state.players) if seat not in state.left]
    assert len(stayed) == state.players - len(state.left) >= 2
    assert sorted(state.out) == [seat for seat in stayed if not hands[seat] and not stock]
    assert state.attacker != state.defender
    assert not state.rules.teams or state.attacker % 2 != state.defender % 2
    game = reference_for(state)
    assert state.room == game.room() >= 0
    assert list(state.waiting_for) == game.waiting_for()
    assert list(map(format_move, moves)) == list(map(text_of, game.legal_moves()))
    if state.rules.allow_cheating:
        challengers = [seat for seat, verb, _ in game.accepted_moves() if verb == "challenge"]
        assert [move.seat for move in challenges(state)] == challengers
    assert bool(moves) == bool(state.waiting_for) == (state.outcome is None)
    assert {move.seat for move in moves} >= set(state.waiting_for)


def check_move(before, after):
    assert after.ply == before.ply + 1
    assert not before.discard - after.discard
    assert after.left[: len(before.left)] == before.left
    assert set(after.caught) >= set(before.caught)
    # Only a challenge catches anyone, and only then may a wrong card go back to any hand.
    returned = before.wrong_cards if after.caught != before.caught else set()
    assert not (returned and after.wrong_cards)
    still_out = tuple(seat for seat in before.out if not after.hands[seat] & returned)
    assert after.out[: len(still_out)] == still_out
    for seat in before.left:
        kept = after.hands[seat] - returned, after.known[seat] - returned
        assert kept == (before.hands[seat], before.known[seat])
    assert (after.rules, after.trump) == (before.rules, before.trump)
    if after.trump_card == before.trump_card:
        assert before.stock[len(before.stock) - len(after.stock) :] == after.stock
    else:
        assert (before.swap_open, after.swap_open) == (True, False)
        assert after.stock == (*before.stock[:-1], after.trump_card)
    assert before.swap_open >= after.swap_open
    if after.stock and after.bout > before.bout:
        sizes = [len(hand) for seat, hand in enumerate(after.hands) if seat not in after.left]
        assert min(sizes) >= after.rules.hand_size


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
        Leave(seat),
        Challenge(seat),
        *(kind(seat, card) for kind in (ShowTrump, SwapTrump) for card in cards),
        *(Defend(seat, card, target) for card in cards for target in cards),
        *(kind(seat, group) for kind in (Attack, Transfer) for group in set(groups)),
    ]


def accepts(state, move):
    try:
        apply(state, move)
    except IllegalMoveError:
        return False
    return True


def cheats_in(state):
    """Every cheat, according to the reference engine."""
    return [parse_move(text_of(move)) for move in reference_for(state).cheats()]


def check_cheat_against_reference(state, cards):
    """`cheat` accepts exactly the cheats, and refuses anything else as it should."""
    cheats = cheats_in(state)
    for seat in range(state.players):
        assert list(view(state, seat).possible_cheats) == [m for m in cheats if m.seat == seat]
    cheats = set(cheats)
    for seat in range(state.players):
        for move in conceivable_moves(tuple(cards), seat):
            try:
                cheat(state, move)
            except (IllegalMoveError, SetupError) as error:
                reason = getattr(error, "reason", None)
            else:
                cheats.remove(move)
                continue
            assert reason is why_illegal(state, move)
    assert not cheats


def check_generator_against_validator(state, cards):
    listed = legal_moves(state)
    assert len(set(listed)) == len(listed)
    unlisted = leaves(state) + challenges(state)
    for seat in range(-1, state.players + 1):
        accepted = {move for move in conceivable_moves(tuple(cards), seat) if accepts(state, move)}
        assert accepted == {move for move in listed + unlisted if move.seat == seat}
    for seat in range(state.players):
        assert legal_moves(state, seat) == tuple(move for move in listed if move.seat == seat)
