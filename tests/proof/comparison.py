"""Hold a state of the library beside the reference engine's game."""

from durak_rules import Outcome, State, format_move, legal_moves, next_game
from tests.proof.reference import Reference, code

MEMBERS = [name for name in dir(State) if not name.startswith("_")]
OUTCOME_MEMBERS = [name for name in dir(Outcome) if not name.startswith("_")]


def plain(card):
    return card and (int(card.rank), str(card.suit))


def text_of(move):
    seat, verb, cards = move
    return f"{seat} {verb} {(' on ' if verb == 'defend' else ' ').join(map(code, cards))}".strip()


def reference_for(state):
    """For a position before a lead, with nobody out and no card known."""
    hands = [list(map(plain, hand)) for hand in state.hands]
    stock = list(map(plain, state.stock))
    return Reference(state.rules, hands, stock, str(state.trump), state.attacker, state.bout)


def members_of_state(state):
    def cards(cards):
        return set(map(plain, cards))

    members = {name: getattr(state, name) for name in MEMBERS}
    return members | {
        "hands": list(map(cards, state.hands)),
        "known": list(map(cards, state.known)),
        "stock": list(map(plain, state.stock)),
        "discard": cards(state.discard),
        "trump_card": plain(state.trump_card),
        "table": [(plain(pair.attack), plain(pair.defense)) for pair in state.table],
        "outcome": state.outcome and members_of_outcome(state.outcome),
    }


def members_of_outcome(outcome):
    members = {name: getattr(outcome, name) for name in OUTCOME_MEMBERS}
    return members | {"finished": list(outcome.finished)}


def members_of_reference(game):
    """A member that the library gains is an error here until the reference has it too."""
    waiting = tuple(game.waiting_for())
    worked_out = {
        "known": [hand & game.known for hand in game.hands],
        "table": list(game.table.items()),
        "passed": tuple(sorted(game.passed)),
        "out": tuple(game.out),
        "room": game.room(),
        "waiting_for": waiting,
        "to_move": waiting[0] if waiting else None,
    }
    return {name: (vars(game) | worked_out)[name] for name in MEMBERS}


def check_same(state, game):
    assert members_of_state(state) == members_of_reference(game)
    assert list(map(format_move, legal_moves(state))) == list(map(text_of, game.legal_moves()))


def check_next_lead(state, game):
    leader = game.next_leader()
    if leader is None:
        leader = Reference.deal(game.players, game.rules, seed=1).leader
    assert next_game(state, seed=1).attacker == leader
