"""Hold a state of the library beside the reference engine's game."""

from functools import cache, lru_cache

from durak_rules import Outcome, Returned, State, format_move, legal_moves, next_game
from tests.helpers import replayed
from tests.proof.reference import Reference, code

MEMBERS = [name for name in dir(State) if not name.startswith("_") and name != "team_of"]
OUTCOME_MEMBERS = [name for name in dir(Outcome) if not name.startswith("_")]


@cache
def plain(card):
    return card and (int(card.rank), str(card.suit))


@cache
def text_of(move):
    seat, verb, cards = move
    return f"{seat} {verb} {(' on ' if verb == 'defend' else ' ').join(map(code, cards))}".strip()


def reference_for(state):
    """The reference's game in the same position, to play on from."""
    game = Reference(state.rules, [[]] * state.players, [], str(state.trump), state.attacker)
    stored = members_of_state(state)
    vars(game).update({name: stored[name] for name in vars(game).keys() & stored.keys()})
    game.known, game.table = set().union(*stored["known"]), dict(stored["table"])
    game.passed, game.out, game.swap_lost = set(state.passed), list(state.out), not state.swap_open
    game.left, game.caught = list(state.left), set(state.caught)
    return game


@lru_cache(maxsize=256)
def frozen_cards(card_set):
    """Most hands and piles stay the same from one move to the next."""
    return frozenset(map(plain, card_set))


def members_of_state(state):
    def cards(cards):
        return set(frozen_cards(cards))

    members = {name: getattr(state, name) for name in MEMBERS}
    return members | {
        "hands": list(map(cards, state.hands)),
        "known": list(map(cards, state.known)),
        "stock": list(map(plain, state.stock)),
        "unbeaten": cards(state.unbeaten),
        "wrong_cards": cards(state.wrong_cards),
        "laid_by": {plain(card): seat for card, seat in state.laid_by.items()},
        "discard": cards(state.discard),
        "trump_card": plain(state.trump_card),
        "table": [(plain(pair.attack), plain(pair.defense)) for pair in state.table],
        "outcome": state.outcome and members_of_outcome(state.outcome),
    }


def members_of_outcome(outcome):
    members = {name: getattr(outcome, name) for name in OUTCOME_MEMBERS}
    return members | {
        "finished": list(outcome.finished),
        "epaulettes": set(map(plain, outcome.epaulettes)),
    }


def members_of_reference(game):
    """A member that the library gains is an error here until the reference has it too."""
    waiting, wrong = tuple(game.waiting_for()), game.wrong_cards()
    worked_out = {
        "known": [hand & game.known for hand in game.hands],
        "table": list(game.table.items()),
        "passed": tuple(sorted(game.passed)),
        "out": tuple(game.out),
        "left": tuple(game.left),
        "swap_open": game.swap_open(),
        "unbeaten": set(game.unbeaten()),
        "wrong_cards": wrong,
        "laid_by": {card: game.laid_by[card] for card in game.table if card in wrong},
        "caught": tuple(sorted(game.caught)),
        "room": game.room(),
        "transfer_target": None if game.outcome else game.transfer_target(),
        "waiting_for": waiting,
        "to_move": waiting[0] if waiting else None,
    }
    members = vars(game) | worked_out
    return {name: members[name] for name in MEMBERS}


def check_same(state, game):
    seats = range(game.players)
    for seat in seats:
        assert state.team_of(seat) == tuple(other for other in seats if game.partners(seat, other))
    assert members_of_state(state) == members_of_reference(game)
    assert list(map(format_move, legal_moves(state))) == list(map(text_of, game.legal_moves()))


def check_next_lead(state, game):
    leader = game.next_leader()
    if leader is None:
        leader = Reference.deal(game.players, game.rules, seed=1).leader
    assert next_game(state, seed=1).attacker == leader


def check_against_reference(state, move, after):
    game = reference_for(state)
    moves = game.accepted_moves() + game.cheats()
    game.play(next(each for each in moves if text_of(each) == format_move(move)))
    assert members_of_state(after) == members_of_reference(game)
    if game.returned:
        check_returned(replayed(state, move).events, game)


def check_returned(events, game):
    returned = [event for event in events if isinstance(event, Returned)]
    assert list(events[1 : 1 + len(returned)]) == returned
    assert [(e.seat, set(map(plain, e.cards)), e.caught) for e in returned] == game.returned
