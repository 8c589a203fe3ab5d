"""Checks that play can go on from a position that was built by hand or read from storage.

They do not ask whether some deal could have led there. For example, a puzzle may have short hands
beside a full stock.
"""

from .._base.details import CardCode
from .._base.errors import SetupError, translatable_error
from .._bits.cards import CARD_BIT, CODES, deck_of, mask_of, members, suit_of
from .._bits.seats import SEATS_IN, seat_mask
from .._bits.table import PAIR, UNBEATEN, cards_on
from .._engine.assembly import assemble
from .._engine.challenge import challenge
from .._engine.ending import find_outcome, resignation
from .._engine.position import Position, PublicPosition
from .._engine.room import slots_left
from .._engine.seating import in_game, possible_defenders, team_of, throwers
from .._engine.swap import swap_can_be_open
from .._engine.turn import waiting_for
from .._engine.wrong_cards import judge
from .._values.outcome import Ending, Outcome
from .._values.rules import TEAM_TABLES, Rules


def invalid_position(member: str, template: str, **details: object) -> SetupError:
    error = translatable_error(SetupError, template, **details)
    error._member = member
    return error


def check_teams(rules: Rules, players: int) -> None:
    if rules.teams and players not in TEAM_TABLES:
        raise invalid_position(
            "rules", "teams need 4, 6 or 8 players, not {players}", players=players
        )


def check_places(places: dict[str, bytes], rules: Rules) -> None:
    """Every card belongs to the deck, and lies in one place."""
    deck = deck_of(rules.deck_size)
    found: dict[int, str] = {}
    for place, cards in places.items():
        for card in cards:
            if not deck & CARD_BIT[card]:
                raise invalid_position(
                    place,
                    "{card} is not in a deck of {deck} cards",
                    card=CardCode(CODES[card]),
                    deck=rules.deck_size,
                )
            if card in found:
                raise invalid_position(
                    place,
                    "{card} appears twice: in {one} and in {other}",
                    card=CardCode(CODES[card]),
                    one=found[card],
                    other=place,
                )
            found[card] = place


def check_position(public: PublicPosition, hands: list[bytes], stock: bytes) -> None:
    """Each check relies on those before it."""
    check_teams(public.config.rules, len(hands))
    _check_leavers(public)
    places = {f"hands[{seat}]": hand for seat, hand in enumerate(hands)}
    places |= {"stock": stock, "table": cards_on(public.table)}
    check_places(places, public.config.rules)

    position = assemble(public._replace(outcome=None), [mask_of(hand) for hand in hands], 0, stock)
    _check_trump(position)
    if position.swap_open and not swap_can_be_open(position.config, position.hands, stock):
        raise invalid_position(
            "swap_open",
            "a swap needs trump_swap, a stock, and the lowest trump in a hand or still to be drawn",
        )
    partners = set(team_of(position.config, position.attacker)) - {position.attacker}
    if position.defender in partners:
        raise invalid_position("defender", "partners cannot attack each other")
    if sorted(position.out) != list(
        SEATS_IN[position.config.everyone ^ in_game(position) ^ seat_mask(position.left)]
    ):
        raise invalid_position(
            "out", "the seats that are out must be those with no cards, once the stock is empty"
        )
    _check_cheating(position)
    if public.outcome is None or public.outcome.ending is Ending.RESIGNED:
        _check_seats(position)
        if position.config.allow_cheating:
            _check_seats_after_a_challenge(position)
        else:
            _check_no_wrong_card(position)
        _check_room(position)
        _check_bout(position)
        _check_resignation(position, public.outcome)
    else:
        _check_ending(position, public.outcome)


def check_known(public: PublicPosition, hands: list[bytes], known: list[bytes]) -> None:
    if len(known) != len(hands):
        raise invalid_position(
            "known", f"there are {len(hands)} seats, but known cards for {len(known)}"
        )
    for seat, (hand, cards) in enumerate(zip(hands, known, strict=True)):
        place = f"known[{seat}]"
        check_places({place: cards}, public.config.rules)
        if not_held := members(mask_of(cards) & ~mask_of(hand)):
            raise invalid_position(
                place,
                f"{CODES[not_held[0]]} is known to be with seat {seat}, which does not hold it",
            )


def _check_leavers(public: PublicPosition) -> None:
    config, left = public.config, public.left
    if not left:
        return
    if not config.allow_leaving:
        raise invalid_position("left", "seats can have left only under the option allow_leaving")
    if config.rules.teams:
        raise invalid_position("left", "no seat can have left a team game: leaving ends it")
    if len(set(left)) < len(left):
        raise invalid_position("left", "a seat is named twice among those that left")
    if both := sorted(set(left) & set(public.out)):
        raise invalid_position("left", f"seat {both[0]} cannot have both left and gone out")
    if config.players - len(left) < 2:
        raise invalid_position("left", "at least two seats must not have left")


def _check_trump(position: Position) -> None:
    config = position.config
    card = config.trump_card
    if position.stock and suit_of(position.stock[-1]) != config.trump:
        raise invalid_position(
            "stock", f"the stock must end in a trump, not in {CODES[position.stock[-1]]}"
        )
    if position.stock and card != position.stock[-1]:
        raise invalid_position(
            "trump_card", "the turned-up card must be the last card of the stock"
        )
    if card is not None:
        check_places({"trump_card": bytes([card])}, config.rules)
        if suit_of(card) != config.trump:
            raise invalid_position(
                "trump_card", f"the turned-up card, {CODES[card]}, is not a trump"
            )


def _check_seats(position: Position) -> None:
    if position.defender in position.left:
        raise invalid_position(
            "defender", f"seat {position.defender} has left, so it cannot defend"
        )
    if position.attacker in position.left and not position.table:
        raise invalid_position("attacker", f"seat {position.attacker} has left, so it cannot lead")
    defenders = SEATS_IN[possible_defenders(position)]
    if not defenders:
        raise invalid_position("hands", "the game is already over: nobody is left to defend")
    if position.defender not in defenders:
        seats = " or ".join(map(str, defenders))
        raise invalid_position(
            "defender", f"the defender must be the attacker's next opponent: seat {seats}"
        )
    if position.leader != position.attacker and not (
        position.table and position.config.rules.transfer
    ):
        raise invalid_position(
            "leader", "the leader can differ from the attacker only after a transfer"
        )
    if not position.table:
        for role, seat in (("attacker", position.attacker), ("defender", position.defender)):
            if not position.hands[seat]:
                raise invalid_position(
                    role, f"the {role}, seat {seat}, has no cards to start the bout with"
                )
        # If others leave, any seat may have to lead or defend before it can draw.
        empty = SEATS_IN[in_game(position) & ~position.seats_with_cards]
        if empty and position.config.allow_leaving:
            raise invalid_position("hands", f"seat {empty[0]} has no cards to start the bout with")


def _check_cheating(position: Position) -> None:
    config = position.config
    for member in ("laid_by", "caught"):
        if getattr(position, member) and not config.allow_cheating:
            raise invalid_position(member, f"{member} needs the option allow_cheating")
    for card, seat in position.laid_by:
        if card not in position.table[::2]:
            raise invalid_position("laid_by", f"{CODES[card]} is not an attack card on the table")
        if seat not in SEATS_IN[config.opponents[position.defender]]:
            raise invalid_position("laid_by", f"seat {seat} is not an opponent of the defender")


def _check_no_wrong_card(position: Position) -> None:
    table = position.table
    by_anyone = tuple([(card, position.attacker) for card in table[::2]])
    wrong = members(judge(position.config, table, position.defender, by_anyone).wrong)
    for attack, cover in zip(table[::2], table[1::2], strict=True):
        if attack in wrong:
            raise invalid_position(
                "table", f"the attack card {CODES[attack]} matches the rank of no earlier card"
            )
        if cover in wrong:
            raise invalid_position("table", f"{CODES[cover]} does not beat {CODES[attack]}")


def _check_seats_after_a_challenge(position: Position) -> None:
    """A player who comes back must not sit between the attacker and the defender."""
    after = position.copy()
    challenge(after, None)
    if after.defender not in SEATS_IN[possible_defenders(after)]:
        raise invalid_position("laid_by", "a seat that the attack skipped cannot have thrown in")


def _check_room(position: Position) -> None:
    if slots_left(position) < 0:
        raise invalid_position("table", "too many attack cards: more than the bout's limit")
    if position.room < 0:
        raise invalid_position(
            "table", "too many attack cards: more are unbeaten than the defender holds"
        )


def _check_bout(position: Position) -> None:
    rules = position.config.rules
    if position.taking and not position.unbeaten:
        raise invalid_position("taking", "the defender cannot be taking with no card unbeaten")
    if position.trump_shown and not (rules.trump_show and position.table):
        raise invalid_position(
            "trump_shown", "a trump is shown only against an attack, and with trump_show on"
        )
    could_pass = throwers(position) & position.seats_with_cards | seat_mask(position.left)
    could_pass = could_pass if position.table else 0
    if not_asked := SEATS_IN[position.passed & ~could_pass]:
        raise invalid_position(
            "passed", f"seat {not_asked[0]} cannot have passed: it had no turn to throw in"
        )
    if not waiting_for(position):
        raise invalid_position(
            "table", "the bout is already over: nothing is left to answer or throw in"
        )
    if position.idle_bouts >= min(position.bout, rules.stall_limit or position.bout):
        raise invalid_position(
            "idle_bouts", "idle_bouts must be below both the bout's number and stall_limit"
        )


def _check_resignation(position: Position, outcome: Outcome | None) -> None:
    if outcome is not None:
        if outcome.fool is None or outcome.fool not in SEATS_IN[in_game(position)]:
            raise invalid_position("outcome", "only a seat that is in the game can resign")
        if outcome.finished != position.out:
            raise invalid_position("outcome", "the seats that finished must be those that are out")
        if outcome != resignation(position, outcome.fool):
            raise invalid_position(
                "outcome", "the losers must be the seat that resigned and its partners"
            )


def _check_ending(position: Position, outcome: Outcome) -> None:
    if position.table or position.taking or position.trump_shown or position.passed:
        raise invalid_position(
            "outcome", "a game cannot end in the middle of a bout, unless a seat resigns"
        )
    if position.attacker == position.defender:
        raise invalid_position("defender", "a seat cannot attack itself")
    # The last table is gone, but any epaulettes were its attack cards.
    last_table = b"".join([PAIR[card._index][UNBEATEN] for card in outcome.epaulettes])
    if outcome != find_outcome(position, in_game(position), last_table):
        raise invalid_position("outcome", "the outcome does not follow from the position")
