"""Follow a game from its events alone, as a UI does to animate cards. It knows no rule."""

from typing import assert_never

from durak_rules import (
    Attack,
    BoutEnded,
    BoutStarted,
    Card,
    Challenge,
    Defend,
    Drew,
    Event,
    GameEnded,
    Leave,
    Move,
    Moved,
    Pass,
    Returned,
    ShowTrump,
    SwapTrump,
    Take,
    Transfer,
    View,
    WentOut,
)


class Follower:
    """Tracks where each card is. A real UI would start an animation wherever this moves one."""

    def __init__(self, start: View) -> None:
        self.hand = set(start.hand)
        self.hand_sizes = list(start.hand_sizes)
        self.known = [set(cards) for cards in start.known]
        self.table = {pair.attack: pair.defense for pair in start.table}
        self.discard = set(start.discard)
        self.stock_size = start.stock_size
        self.seat, self.trump_card = start.seat, start.trump_card
        self.out, self.bout, self.outcome = list(start.out), start.bout, start.outcome
        self.left, self.caught = list(start.left), set(start.caught)

    def follow(self, event: Event) -> None:
        match event:
            case Moved(move):
                self.follow_move(move)
            case Returned(seat, returned, caught):
                self.table = {
                    attack: None if cover in returned else cover
                    for attack, cover in self.table.items()
                    if attack not in returned
                }
                self.pick_up(seat, set(returned))
                self.out = [other for other in self.out if other != seat]
                self.caught |= {seat} if caught else set()
            case BoutEnded(pairs, taken_by):
                cards = {card for pair in pairs for card in (pair.attack, pair.defense) if card}
                self.table = {}
                if taken_by is None:
                    self.discard |= cards
                else:
                    self.pick_up(taken_by, cards)
            case Drew(seat, count, drawn):
                self.stock_size -= count
                self.hand_sizes[seat] += count
                self.hand.update(drawn or ())
                if not self.stock_size and self.trump_card:
                    self.known[seat].add(self.trump_card)
            case WentOut(seat):
                self.out.append(seat)
            case BoutStarted(bout):
                self.bout = bout
            case GameEnded(outcome):
                # A leave that ends the game counts as a resignation, and is not listed.
                self.outcome, self.left = outcome, list(outcome.left)
            case _:
                assert_never(event)

    def follow_move(self, move: Move) -> None:
        match move:
            case Attack(seat, cards) | Transfer(seat, cards):
                for card in cards:
                    self.leave_hand(seat, card)
                    self.table[card] = None
            case Defend(seat, card, target):
                self.leave_hand(seat, card)
                self.table[target] = card
            case ShowTrump(seat, card):
                self.known[seat].add(card)
            case SwapTrump(seat, card):
                self.leave_hand(seat, card)
                self.pick_up(seat, {self.trump_card} if self.trump_card else set())
                self.trump_card = card
            case Leave(seat):
                self.left.append(seat)
            case Take() | Pass() | Challenge():
                pass
            case _:
                assert_never(move)

    def pick_up(self, seat: int, cards: set[Card]) -> None:
        self.hand_sizes[seat] += len(cards)
        self.known[seat] |= cards
        self.hand |= cards if seat == self.seat else set()

    def leave_hand(self, seat: int, card: Card) -> None:
        self.hand_sizes[seat] -= 1
        self.hand.discard(card)
        self.known[seat].discard(card)
