"""Whether a position that did not come from play is one that the rules can go on from.

Positions built by hand and stored states pass the same checks. They do not ask whether some
deal could have led there: a puzzle may have short hands beside a full stock.
"""

from collections.abc import Iterator

from .._engine.effects import verdict
from .._engine.position import Facts, Game, assemble
from .._values.card_bits import (
    CLOCKWISE,
    CODES,
    LEFT_OF,
    ONLY,
    SAME_RANK,
    deck_of,
    mask_of,
    members,
    suit_of,
)
from .._values.outcome import Ending, Outcome
from .._values.rules import Rules
from .._values.table import UNBEATEN, cards_on

# The member at fault, so that a reader can point at its key or line, and what is wrong with it.
Flaws = Iterator[tuple[str, str]]


def misplaced_cards(places: dict[str, bytes], rules: Rules) -> Flaws:
    """Every card belongs to the deck, and lies in one place."""
    deck = deck_of(rules.deck_size)
    found: dict[int, str] = {}
    for place, cards in places.items():
        for card in cards:
            if not deck & ONLY[card]:
                yield place, f"{CODES[card]} is not in a deck of {rules.deck_size} cards"
            if card in found:
                yield place, f"{CODES[card]} appears twice: in {found[card]} and in {place}"
            found[card] = place


def flaws(facts: Facts, hands: list[bytes], stock: bytes) -> Flaws:
    """Take only the first: each check relies on those before it."""
    places = {f"hands[{seat}]": hand for seat, hand in enumerate(hands)}
    places |= {"stock": stock, "table": cards_on(facts.table)}
    yield from misplaced_cards(places, facts.setting.rules)

    game = assemble(facts._replace(outcome=None), [mask_of(hand) for hand in hands], 0, stock)
    yield from _trump_flaws(game)
    if sorted(game.out) != list(CLOCKWISE[0][game.setting.everyone ^ game.in_game()]):
        yield "out", "the seats that are out must be those with no cards, once the stock is empty"
    if facts.outcome is None or facts.outcome.ending is Ending.RESIGNED:
        yield from _seat_flaws(game)
        yield from _table_flaws(game)
        yield from _bout_flaws(game)
        yield from _resignation_flaws(game, facts.outcome)
    else:
        yield from _ending_flaws(game, facts.outcome)


def known_flaws(facts: Facts, hands: list[bytes], known: list[bytes]) -> Flaws:
    if len(known) != len(hands):
        yield "known", f"there are {len(hands)} seats, but known cards for {len(known)}"
    for seat, (hand, cards) in enumerate(zip(hands, known, strict=True)):
        place = f"known[{seat}]"
        yield from misplaced_cards({place: cards}, facts.setting.rules)
        for card in members(mask_of(cards) & ~mask_of(hand)):
            yield place, f"{CODES[card]} is known to be with seat {seat}, which does not hold it"


def _trump_flaws(game: Game) -> Flaws:
    setting = game.setting
    card = setting.trump_card
    if game.stock and suit_of(game.stock[-1]) != setting.trump:
        yield "stock", f"the stock must end in a trump, not in {CODES[game.stock[-1]]}"
    if game.stock and card != game.stock[-1]:
        yield "trump_card", "the turned-up card must be the last card of the stock"
    if card is not None:
        yield from misplaced_cards({"trump_card": bytes([card])}, setting.rules)
        if suit_of(card) != setting.trump:
            yield "trump_card", f"the turned-up card, {CODES[card]}, is not a trump"


def _seat_flaws(game: Game) -> Flaws:
    defender = LEFT_OF[game.attacker][game.in_game()]
    if defender == game.attacker:
        yield "hands", "the game is already over: nobody is left to defend"
    if game.defender != defender:
        yield "defender", f"the defender must be the attacker's next seat, {defender}"
    if game.leader != game.attacker and not (game.table and game.setting.rules.transfer):
        yield "leader", "the leader can differ from the attacker only after a transfer"
    if not game.table:
        for role, seat in (("attacker", game.attacker), ("defender", defender)):
            if not game.hands[seat]:
                yield role, f"the {role}, seat {seat}, has no cards to start the bout with"


def _table_flaws(game: Game) -> Flaws:
    ranks = 0
    for attack, cover in zip(game.table[::2], game.table[1::2], strict=True):
        if ranks and not ranks & ONLY[attack]:
            yield "table", f"the attack card {CODES[attack]} matches the rank of no earlier card"
        ranks |= SAME_RANK[attack]
        if cover != UNBEATEN:
            if not game.setting.beaters[attack] & ONLY[cover]:
                yield "table", f"{CODES[cover]} does not beat {CODES[attack]}"
            ranks |= SAME_RANK[cover]
    if game.below_limit() < 0:
        yield "table", "too many attack cards: more than the bout's limit"
    if game.room < 0:
        yield "table", "too many attack cards: more are unbeaten than the defender holds"


def _bout_flaws(game: Game) -> Flaws:
    rules = game.setting.rules
    if game.taking and not game.unbeaten:
        yield "taking", "the defender cannot be taking with no card unbeaten"
    if game.trump_shown and not (rules.trump_show and game.table):
        yield "trump_shown", "a trump is shown only against an attack, and with trump_show on"
    could_pass = game.throwers() & game.holding if game.table else 0
    for seat in CLOCKWISE[0][game.passed & ~could_pass]:
        yield "passed", f"seat {seat} cannot have passed: it had no turn to throw in"
    if not game.waiting_for():
        yield "table", "the bout is already over: nothing is left to answer or throw in"
    if game.idle_bouts >= min(game.bout, rules.stall_limit or game.bout):
        yield "idle_bouts", "idle_bouts must be below both the bout's number and stall_limit"


def _resignation_flaws(game: Game, outcome: Outcome | None) -> Flaws:
    if outcome is not None:
        if outcome.fool not in CLOCKWISE[0][game.in_game()]:
            yield "outcome", "only a seat that is in the game can resign"
        if outcome.finished != game.out:
            yield "outcome", "the seats that finished must be those that are out"


def _ending_flaws(game: Game, outcome: Outcome) -> Flaws:
    if game.table or game.taking or game.trump_shown or game.passed:
        yield "outcome", "a game cannot end in the middle of a bout, unless a seat resigns"
    if game.attacker == game.defender:
        yield "defender", "a seat cannot attack itself"
    if outcome != verdict(game, game.in_game()):
        yield "outcome", "the outcome does not follow from the position"
