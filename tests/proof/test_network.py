"""Whole games over a simulated network, which delays, reorders and repeats every message."""

from collections import Counter, defaultdict
from random import Random

import attrs
from hypothesis import given, settings
from hypothesis import strategies as st

from durak_rules import (
    Challenge,
    Drew,
    IllegalMoveError,
    Leave,
    Reason,
    Record,
    event_from_dict,
    follow,
    format_record,
    is_stale,
    new_game,
    parse_record,
    strategies,
    submit,
    to_dict,
    view,
    why_illegal,
)
from tests.proof.exhaustion import random_rules

MOST_TICKS = 400


@attrs.frozen(eq=False)
class Request:
    """A move, and what its player could tell of it. Each copy of a request is the same object."""

    move: object
    ply: int
    fault: Reason | None
    is_cheat: bool


class Client:
    """It knows only its view of the deal and the events that reach it."""

    def __init__(self, seen):
        self.seen, self.early = seen, {}

    def receive(self, ply, stored):
        self.early[ply] = stored
        while self.seen.ply + 1 in self.early:
            moved, *others = map(event_from_dict, self.early[self.seen.ply + 1])
            drawn = [card for each in others if isinstance(each, Drew) for card in each.cards or ()]
            self.seen = follow(self.seen, moved.move, drawn=drawn)

    def choose(self, rng):
        """Only the even seats cheat. Anyone may challenge, rightly or not."""
        seen, luck = self.seen, rng.random()
        if luck < (0.3 if seen.wrong_cards else 0.03):
            moves = [Challenge(seen.seat)]
        elif luck > 0.997:
            moves = [Leave(seen.seat)]
        else:
            moves = (luck > 0.7 and seen.seat % 2 == 0 and seen.possible_cheats) or seen.legal_moves
        if not moves:
            return None
        move = rng.choice(moves)
        fault = why_illegal(seen, move)
        return Request(move, seen.ply, fault, bool(fault) and move in seen.possible_cheats)


class Simulation:
    def __init__(self, start, seed, longest_delay):
        self.rng, self.longest_delay = Random(seed), longest_delay
        self.record, self.states = Record(start), [start]
        self.clients = [Client(view(start, seat)) for seat in range(start.players)]
        self.tick, self.due = 0, defaultdict(list)
        self.played, self.cheaters, self.answers = set(), set(), Counter()

    def send(self, receive, *message):
        for _ in range(self.rng.choice([1, 1, 2, 3])):
            self.due[self.tick + self.rng.randint(1, self.longest_delay)].append((receive, message))

    def run(self):
        while self.due or (self.tick < MOST_TICKS and not self.record.final.outcome):
            arrivals = self.due.pop(self.tick, [])
            for receive, message in self.rng.sample(arrivals, len(arrivals)):
                receive(*message)
            if self.tick < MOST_TICKS and not self.record.final.outcome:
                for client in self.clients:
                    if self.rng.random() < 0.6 and (request := client.choose(self.rng)):
                        self.send(self.serve, request)
            self.tick += 1
        self.check_the_end()
        return self.answers

    def serve(self, request):
        move, now = request.move, self.record.final
        try:
            self.record = submit(self.record, move, ply=request.ply, cheats=True)
        except IllegalMoveError as error:
            self.check_refused(request, now, error.reason)
            self.answers[error.reason, type(move) is Challenge] += 1
            return
        self.check_played(request, now)
        self.answers["late" if request.ply < now.ply else "timely", type(move) is Challenge] += 1
        self.states.append(self.record.final)
        for seat, client in enumerate(self.clients):
            stored = list(map(to_dict, self.record.last_step.events_for(seat)))
            self.send(client.receive, self.record.final.ply, stored)

    def check_played(self, request, now):
        assert request not in self.played
        self.played.add(request)
        assert request.fault is None or request.is_cheat
        if why_illegal(now, request.move):
            assert request.is_cheat
            self.cheaters.add(request.move.seat)
        assert set(self.record.final.caught) <= self.cheaters

    def check_refused(self, request, now, reason):
        """A false challenge is one case of a move that was illegal when it was chosen."""
        move = request.move
        if request.fault and not request.is_cheat:
            assert reason is request.fault
        elif request in self.played or move in self.record.moves[request.ply :]:
            assert reason is Reason.ALREADY_PLAYED
        else:
            assert (reason, request.ply < now.ply) == (Reason.TOO_LATE, True)
            assert why_illegal(now, move) or is_stale(move, seen=self.states[request.ply], now=now)

    def check_the_end(self):
        assert parse_record(format_record(self.record)).states() == tuple(self.states)
        for seat, client in enumerate(self.clients):
            assert client.seen == view(self.record.final, seat)


@st.composite
def deals(draw):
    players = draw(st.integers(2, 8))
    rules = draw(strategies.rules(players=players, all_options=True))
    if draw(st.booleans()):  # most races need a cheat
        rules = attrs.evolve(rules, allow_cheating=True)
    return new_game(players, rules, seed=draw(st.integers(0, 2**32)))


@settings(max_examples=settings().max_examples // 3)
@given(deals(), st.integers(0, 2**32), st.integers(1, 8))
def test_submit_judges_every_message_by_what_its_player_saw(start, seed, longest_delay):
    Simulation(start, seed, longest_delay).run()


def test_the_simulation_meets_every_kind_of_race_at_tables_of_every_size():
    answers = Counter()
    for players in range(2, 9):
        options = {"allow_cheating": True, "throw_in_order": "free", "throwers": "all"}
        rules = random_rules(Random(players), players, hand_size=2, **options)
        answers += Simulation(new_game(players, rules, seed=players), players, 4).run()
    for answer in ("timely", "late", Reason.TOO_LATE, Reason.ALREADY_PLAYED):
        assert min(answers[answer, False], answers[answer, True]) > 0, answer
    assert answers[Reason.NO_OPPONENT_TO_BLAME, True] > 0
