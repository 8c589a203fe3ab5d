"""A second engine, written to be read beside the rules page. It shares no code with the library.

A card is ``(rank, suit)``, with ranks from 2 to 14, so cards sort as the rules say. A move is
``(seat, verb, cards)``; a defense's cards are the cover and then its target.
"""

import hashlib
from itertools import combinations

RANKS = dict(zip(range(2, 15), [*map(str, range(2, 11)), *"JQKA"], strict=True))


def code(card):
    return RANKS[card[0]] + card[1]


def deck_of(rules):
    return [(rank, suit) for rank in RANKS for suit in "CDHS"][-rules.deck_size :]


def shuffled(deck, seed):
    return sorted(deck, key=lambda card: hashlib.sha256(f"{seed}:{code(card)}".encode()).digest())


class Reference:
    """`rules` is anything with the options as attributes."""

    def __init__(self, rules, hands, stock, trump, leader):
        self.rules, self.players, self.trump = rules, len(hands), trump
        self.hands, self.stock = [set(hand) for hand in hands], list(stock)
        self.trump_card = stock[-1] if stock else None
        self.known = set()
        self.discard = set()
        self.out, self.left, self.outcome = [], [], None
        self.out_before_bout = []
        self.bout, self.ply, self.idle_bouts = 1, 0, 0
        self.clear_table()
        self.leader = self.attacker = leader
        self.defender = self.opponents(leader)[0]
        self.lowest_trump = (deck_of(rules)[0][0], trump)
        self.swap_lost = False
        self.caught = set()
        self.returned = []  # (seat, cards, was to blame) for what the last move gave back

    @classmethod
    def deal(cls, players, rules, seed):
        dealt = players * rules.hand_size
        for suffix in ["", *(f"#{number}" for number in range(2, 101))]:
            deck = shuffled(deck_of(rules), f"{seed}{suffix}")
            hands, rest = [deck[seat:dealt:players] for seat in range(players)], deck[dealt:]
            suits = [[suit for _, suit in hand] for hand in hands]
            if not rules.redeal or all(hand.count(suit) < 5 for hand in suits for suit in hand):
                break
        turned_up = rest[0] if rest else deck[-1]
        trumps = [card for card in deck[:dealt] if card[1] == turned_up[1]]
        leader = deck.index(min(trumps or deck[:dealt])) % players
        game = cls(rules, hands, rest[1:] + rest[:1], turned_up[1], leader)
        game.trump_card = turned_up
        if not rest:
            game.known.add(turned_up)
        if trumps and rules.show_lowest_trump:
            game.known.add(min(trumps))
        return game

    def clear_table(self):
        self.table = {}  # each attack card, in the order laid, to its cover
        self.laid_by = {}  # an attack card that is missing here counts as right
        self.taking = self.trump_shown = False
        self.passed = set()

    # Seats

    def in_game(self):
        return [seat for seat in range(self.players) if seat not in self.out + self.left]

    def after(self, seat):
        """The other seats that are in the game, clockwise."""
        around = [(seat + step) % self.players for step in range(1, self.players)]
        return [other for other in around if other in self.in_game()]

    def partners(self, seat, other):
        return seat == other or (self.rules.teams and seat % 2 == other % 2)

    def opponents(self, seat):
        return [other for other in self.after(seat) if not self.partners(seat, other)]

    def next_partner(self, seat):
        team = [other for other in [*self.after(seat), seat] if self.partners(seat, other)]
        return next((other for other in team if other not in self.out), None)

    def transfer_target(self):
        if self.rules.teams and self.rules.partner_stands_in:
            return self.next_partner(self.attacker)
        return next(iter(self.opponents(self.defender)), None)

    def next_bout(self, took):
        attacker, defender = self.attacker, self.defender
        if not (self.rules.teams and self.rules.partner_stands_in):
            leader = self.after(defender)[0] if took or defender in self.out else defender
            return leader, self.opponents(leader)[0]
        if took:
            return self.next_partner(attacker), self.next_partner(defender)
        leader = self.next_partner(defender) if defender in self.out else defender
        return leader, self.next_partner(attacker)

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

    def queue(self, ignore_passes=False):
        if not self.room() or (self.taking and not self.rules.throw_in_after_take):
            return []
        others = self.opponents(self.defender)
        allowed = {
            "all": others,
            "neighbors": [self.attacker, *others[:1], *others[-1:]],
            "attacker": [self.attacker],
            "nobody": [],
        }[self.rules.throwers]
        ordered = sorted(others, key=lambda seat: seat != self.attacker)
        passed = () if ignore_passes else self.passed
        return [s for s in ordered if s in allowed and self.hands[s] and s not in passed]

    def may_attack(self):
        if self.outcome:
            return []
        if not self.table:
            return [self.attacker]
        if self.rules.throw_in_order == "in_turn":
            return [] if self.must_answer() else self.queue()[:1]
        if self.rules.throw_in_order == "attacker_first" and self.attacker in self.queue():
            return [self.attacker]
        return self.queue()

    def waiting_for(self):
        return [self.defender] if self.must_answer() else self.may_attack()

    # Which cards are wrong

    def faults(self):
        """Each wrong card, the seat that laid it, and whether that seat is to blame."""
        earlier, staying = set(), set()  # ranks: of all earlier pairs, and of what would stay
        for card, cover in self.table.items():
            wrong_attack = bool(earlier) and card in self.laid_by and card[0] not in staying
            wrong_cover = cover and not self.beats(cover, card)
            if wrong_attack:
                yield card, self.laid_by[card], card[0] not in earlier
            if wrong_cover:
                yield cover, self.defender, True
            ranks = {card[0], cover[0]} if cover else {card[0]}
            earlier |= ranks
            if not wrong_attack:
                staying |= {card[0]} if wrong_cover else ranks

    def wrong_cards(self):
        return {card for card, _, _ in self.faults()}

    def to_blame(self):
        return {seat for _, seat, blamed in self.faults() if blamed}

    # Which moves are legal

    def beats(self, card, target):
        if card[1] == target[1]:
            return card > target
        return card[1] == self.trump and not (self.rules.spades_by_spades and target[1] == "S")

    def groups(self, seat, ranks=None):
        """The cards that a seat could lay together, by rank, then number, then suit."""
        if ranks is None:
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
            and len({rank for rank, _ in self.table}) == 1
            and target is not None
            and total <= min(len(self.hands[target]), self.limit())
        )

    def swap_open(self):
        turned_up_in_stock = bool(self.stock) and self.trump_card != self.lowest_trump
        return self.rules.trump_swap and turned_up_in_stock and not self.swap_lost

    def swaps(self, seat):
        if (
            self.swap_open()
            and seat in self.waiting_for()
            and self.lowest_trump in self.hands[seat]
        ):
            yield seat, "swap", (self.lowest_trump,)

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
        moves = [*self.swaps(self.defender), *self.answers()] if self.must_answer() else []
        for seat in self.may_attack():
            moves += self.swaps(seat)
            moves += [(seat, "attack", g) for g in self.groups(seat) if len(g) <= self.room()]
            if self.table and not self.must_answer():
                moves.append((seat, "pass", ()))
        return moves

    def challenges(self):
        """The seat to blame may be out, or may have left."""
        if not self.rules.allow_cheating or self.outcome:
            return []
        blamed = self.to_blame()
        return [
            (seat, "challenge", ())
            for seat in self.in_game()
            if any(not self.partners(seat, other) for other in blamed)
        ]

    def accepted_moves(self):
        """A leave and a challenge are accepted, but never listed."""
        may_leave = self.in_game() if self.rules.allow_leaving and not self.outcome else []
        return self.legal_moves() + [(seat, "leave", ()) for seat in may_leave] + self.challenges()

    def cheats(self):
        """A throw-in of a rank that is not on the table, or a cover that does not beat."""
        if not self.rules.allow_cheating or not self.table:
            return []
        absent = set(RANKS) - {rank for rank, _ in self.on_table()}
        moves = [
            (seat, "attack", group)
            for seat in ([] if self.taking else self.may_attack())
            for group in self.groups(seat, absent)
            if len(group) <= self.room()
        ]
        if self.must_answer() and self.queue(ignore_passes=True):
            moves += [
                (self.defender, "defend", (card, target))
                for target in self.unbeaten()
                for card in sorted(self.hands[self.defender])
                if not self.beats(card, target)
            ]
        return [move for move in moves if move[0] not in self.caught]

    # What a move does

    def play(self, move):
        seat, verb, cards = move
        self.ply += 1
        self.returned = []
        if verb == "leave":
            self.leave(seat)
            return
        if verb == "swap":
            self.hands[seat] ^= {cards[0], self.trump_card}
            self.known.add(self.trump_card)
            self.trump_card = self.stock[-1] = cards[0]
            return
        if verb in ("attack", "transfer"):
            self.table |= dict.fromkeys(cards)
            self.laid_by |= dict.fromkeys(cards, seat)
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
        elif verb == "challenge":
            self.challenge()
        if seat == self.defender:
            self.passed = set()
        if verb in ("transfer", "show"):
            self.attacker, self.defender = seat, self.transfer_target()
        if not self.must_answer() and not self.queue():
            self.end_bout()

    def challenge(self):
        wrong, blamed = self.wrong_cards(), self.to_blame()
        back = [set() for _ in self.hands]
        for card, cover in list(self.table.items()):
            if cover and (cover in wrong or card in wrong):
                back[self.defender].add(cover)
                self.table[card] = None
            if card in wrong:
                back[self.laid_by.pop(card)].add(card)
                del self.table[card]
        self.returned = [(seat, cards, seat in blamed) for seat, cards in enumerate(back) if cards]
        for seat, cards, _ in self.returned:
            self.hands[seat] |= cards
            self.known |= cards
        self.out = [seat for seat in self.out if not back[seat]]
        self.caught |= blamed
        self.passed = set()
        if blamed - {self.defender}:
            self.taking = False

    def leave(self, seat):
        if self.rules.teams or len(self.in_game()) < 3:
            self.resign(seat)
            return
        self.left.append(seat)
        if not self.table:
            if seat == self.leader:
                self.leader = self.attacker = self.after(seat)[0]
            self.defender = self.after(self.leader)[0]
        elif seat == self.defender:
            self.taking = True
            self.end_bout()
        elif not self.must_answer() and not self.queue():
            self.end_bout()

    def give_up(self, seat, cards):
        self.hands[seat] -= set(cards)
        self.known -= set(cards)
        self.swap_lost |= self.lowest_trump in cards
        self.check_out(seat)

    def check_out(self, seat):
        if not self.hands[seat] and not self.stock and seat in self.in_game():
            self.out.append(seat)

    def end_bout(self):
        took, stock_before, attacks = self.taking, len(self.stock), set(self.table)
        for pile in (self.hands[self.defender], self.known) if took else (self.discard,):
            pile.update(self.on_table())
        self.clear_table()

        around = [(self.leader + step) % self.players for step in range(self.players)]
        stayed = [seat for seat in around if seat not in self.left]
        order = sorted(stayed, key=lambda seat: seat == self.defender)
        for seat in order:
            while self.stock and len(self.hands[seat]) < self.rules.hand_size:
                self.known |= {self.stock[0]} & {self.trump_card}
                self.hands[seat].add(self.stock.pop(0))
        for seat in order:
            self.check_out(seat)

        self.idle_bouts = self.idle_bouts + 1 if took and len(self.stock) == stock_before else 0
        self.outcome = self.result(attacks)
        if not self.outcome:
            self.leader, self.defender = self.next_bout(took)
            self.attacker, self.bout = self.leader, self.bout + 1
            self.out_before_bout = list(self.out)

    def result(self, attacks):
        still_in = self.in_game()
        if any(self.opponents(seat) for seat in still_in):
            stalled = self.idle_bouts == self.rules.stall_limit
            return self.ended("stalled", None) if stalled else None
        if not still_in and self.rules.allow_draw:
            return self.ended("draw", None)
        defender_loses = self.defender in still_in or not still_in
        fool = self.defender if defender_loses else self.after(self.defender)[0]
        all_lowest = {rank for rank, _ in attacks} == {self.lowest_trump[0]}
        pinned = self.rules.epaulettes and fool == self.defender and all_lowest
        return self.ended("played_out", fool, attacks if pinned else ())

    def ended(self, ending, fool, epaulettes=()):
        seats = () if fool is None else range(self.players)
        team = [seat for seat in seats if self.partners(fool, seat)]
        return {
            "ending": ending,
            "fool": fool,
            "finished": [seat for seat in self.out if seat != fool],
            "losers": tuple(sorted(team + self.left)),
            "left": tuple(self.left),
            "epaulettes": set(epaulettes),
        }

    def resign(self, seat):
        self.outcome = self.ended("resigned", seat)

    def places(self):
        if not self.outcome:
            return ()
        seats, fool, losers = range(self.players), self.outcome["fool"], self.outcome["losers"]
        if self.rules.teams:
            groups = [[seat for seat in seats if seat not in losers], losers]
        else:
            out = self.out_before_bout if self.outcome["ending"] == "draw" else self.out
            groups = [[seat] for seat in out if seat != fool]
            groups.append([seat for seat in seats if seat not in [*out, fool, *self.left]])
            groups.append([] if fool is None else [fool])
            groups += [[seat] for seat in reversed(self.left)]
        return tuple(tuple(group) for group in groups if group)

    def next_leader(self):
        """Who leads the next game, or None if the lowest trump decides."""
        step = {"after_fool": 1, "at_fool": -1}.get(self.rules.next_lead)
        fool = self.outcome["fool"]
        return None if step is None or fool is None else (fool + step) % self.players
