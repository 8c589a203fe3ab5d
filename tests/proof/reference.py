"""A second engine, written to be read beside the rules page. It shares no code with the library.

A card is ``(rank, suit)``, with ranks from 2 to 14, so cards sort as the rules say. A move is
``(seat, verb, cards)``; a defense's cards are the cover and then its target.
"""

import hashlib
from itertools import combinations

RANKS = dict(zip(range(2, 15), [*map(str, range(2, 11)), *"JQKA"], strict=True))


def code(card):
    return RANKS[card[0]] + card[1]


def shuffled(deck_size, seed):
    deck = [(rank, suit) for rank in RANKS for suit in "CDHS"][-deck_size:]
    return sorted(deck, key=lambda card: hashlib.sha256(f"{seed}:{code(card)}".encode()).digest())


class Reference:
    """`rules` is anything with the options as attributes."""

    def __init__(self, rules, hands, stock, trump, leader, bout=1):
        self.rules, self.players, self.trump = rules, len(hands), trump
        self.hands, self.stock = [set(hand) for hand in hands], list(stock)
        self.trump_card = stock[-1] if stock else None
        self.known = set()
        self.discard = set(shuffled(rules.deck_size, 0)).difference(stock, *hands)
        self.out, self.outcome = [], None
        self.bout, self.ply, self.idle_bouts = bout, 0, 0
        self.clear_table()
        self.leader = self.attacker = leader
        self.defender = self.next_seat(leader)

    @classmethod
    def deal(cls, players, rules, seed):
        deck, dealt = shuffled(rules.deck_size, seed), players * rules.hand_size
        hands, rest = [deck[seat:dealt:players] for seat in range(players)], deck[dealt:]
        turned_up = rest[0] if rest else deck[-1]
        trumps = [card for card in deck[:dealt] if card[1] == turned_up[1]]
        leader = deck.index(min(trumps or deck[:dealt])) % players
        game = cls(rules, hands, rest[1:] + rest[:1], turned_up[1], leader)
        game.trump_card = turned_up
        if not rest:
            game.known.add(turned_up)
        return game

    def clear_table(self):
        self.table = {}  # each attack card, in the order laid, to its cover
        self.taking = self.trump_shown = False
        self.passed = set()

    # Seats

    def after(self, seat):
        """The other seats that are in the game, clockwise."""
        around = [(seat + step) % self.players for step in range(1, self.players)]
        return [other for other in around if other not in self.out]

    def next_seat(self, seat):
        return next(iter(self.after(seat)), None)

    def transfer_target(self):
        return self.next_seat(self.defender)

    def next_bout(self, took):
        skipped = took or self.defender in self.out
        leader = self.next_seat(self.defender) if skipped else self.defender
        return leader, self.next_seat(leader)

    # Whose turn it is

    def on_table(self):
        return {*self.table, *self.table.values()} - {None}

    def unbeaten(self):
        return sorted(card for card, cover in self.table.items() if cover is None)

    def first_bout(self):
        return self.bout == 1 or (self.rules.first_bout_until_discard and not self.discard)

    def limit(self):
        limits = [self.rules.bout_limit, self.first_bout() and self.rules.first_bout_limit]
        return min(filter(None, limits), default=52)

    def room(self):
        answerable = len(self.hands[self.defender]) - len(self.unbeaten())
        return min(self.limit() - len(self.table), answerable)

    def must_answer(self):
        return bool(self.unbeaten()) and not self.taking and not self.outcome

    def queue(self):
        if not self.room() or (self.taking and not self.rules.throw_in_after_take):
            return []
        others = self.after(self.defender)
        allowed = {
            "all": others,
            "neighbors": others[:1] + others[-1:],
            "attacker": [self.attacker],
        }[self.rules.throwers]
        ordered = sorted(others, key=lambda seat: seat != self.attacker)
        return [s for s in ordered if s in allowed and self.hands[s] and s not in self.passed]

    def may_attack(self):
        if self.outcome:
            return []
        if not self.table:
            return [self.attacker]
        if self.rules.throw_in_order == "in_turn":
            return [] if self.must_answer() else self.queue()[:1]
        return self.queue()

    def waiting_for(self):
        return [self.defender] if self.must_answer() else self.may_attack()

    # Which moves are legal

    def beats(self, card, target):
        if card[1] == target[1]:
            return card > target
        return card[1] == self.trump

    def groups(self, seat):
        """The cards that a seat could lay together, by rank, then number, then suit."""
        ranks = {card[0] for card in self.on_table() or self.hands[seat]}
        for rank in sorted(ranks):
            cards = sorted(card for card in self.hands[seat] if card[0] == rank)
            for size in (1, 2, 3, 4) if self.rules.multi_card else (1,):
                yield from combinations(cards, size)

    def can_transfer(self, added):
        target, total = self.transfer_target(), len(self.table) + added
        return (
            self.rules.transfer
            and (self.rules.first_bout_transfer or not self.first_bout())
            and not any(self.table.values())
            and target is not None
            and total <= min(len(self.hands[target]), self.limit())
        )

    def answers(self):
        seat, hand = self.defender, sorted(self.hands[self.defender])
        for target in self.unbeaten():
            yield from ((seat, "defend", (c, target)) for c in hand if self.beats(c, target))
        yield from ((seat, "transfer", g) for g in self.groups(seat) if self.can_transfer(len(g)))
        trump = (self.unbeaten()[0][0], self.trump)
        if self.rules.trump_show and not self.trump_shown and trump in hand:
            yield from [(seat, "show", (trump,))] if self.can_transfer(0) else []
        yield seat, "take", ()

    def legal_moves(self):
        moves = list(self.answers()) if self.must_answer() else []
        for seat in self.may_attack():
            moves += [(seat, "attack", g) for g in self.groups(seat) if len(g) <= self.room()]
            if self.table and not self.must_answer():
                moves.append((seat, "pass", ()))
        return moves

    # What a move does

    def play(self, move):
        seat, verb, cards = move
        self.ply += 1
        if verb in ("attack", "transfer"):
            self.table |= dict.fromkeys(cards)
            self.give_up(seat, cards)
        elif verb == "defend":
            self.table[cards[1]] = cards[0]
            self.give_up(seat, cards[:1])
        elif verb == "show":
            self.trump_shown = True
            self.known.add(cards[0])
        elif verb == "take":
            self.taking = True
        elif verb == "pass":
            self.passed.add(seat)
        if seat == self.defender:
            self.passed = set()
        if verb in ("transfer", "show"):
            self.attacker, self.defender = seat, self.transfer_target()
        if not self.must_answer() and not self.queue():
            self.end_bout()

    def give_up(self, seat, cards):
        self.hands[seat] -= set(cards)
        self.known -= set(cards)
        self.check_out(seat)

    def check_out(self, seat):
        if not self.hands[seat] and not self.stock and seat not in self.out:
            self.out.append(seat)

    def end_bout(self):
        took, stock_before = self.taking, len(self.stock)
        for pile in (self.hands[self.defender], self.known) if took else (self.discard,):
            pile.update(self.on_table())
        self.clear_table()

        around = [(self.leader + step) % self.players for step in range(self.players)]
        order = sorted(around, key=lambda seat: seat == self.defender)
        for seat in order:
            while self.stock and len(self.hands[seat]) < self.rules.hand_size:
                self.known |= {self.stock[0]} & {self.trump_card}
                self.hands[seat].add(self.stock.pop(0))
        for seat in order:
            self.check_out(seat)

        self.idle_bouts = self.idle_bouts + 1 if took and len(self.stock) == stock_before else 0
        self.outcome = self.result()
        if not self.outcome:
            self.leader, self.defender = self.next_bout(took)
            self.attacker, self.bout = self.leader, self.bout + 1

    def result(self):
        left = [seat for seat in range(self.players) if seat not in self.out]
        if len(left) > 1:
            stalled = self.idle_bouts == self.rules.stall_limit
            return self.ended("stalled", None) if stalled else None
        if not left and self.rules.allow_draw:
            return self.ended("draw", None)
        return self.ended("played_out", left[0] if left else self.defender)

    def ended(self, ending, fool):
        return {"ending": ending, "fool": fool, "finished": [s for s in self.out if s != fool]}

    def resign(self, seat):
        self.outcome = self.ended("resigned", seat)

    def next_leader(self):
        """Who leads the next game, or None if the lowest trump decides."""
        step = {"after_fool": 1, "at_fool": -1}.get(self.rules.next_lead)
        fool = self.outcome["fool"]
        return None if step is None or fool is None else (fool + step) % self.players
