"""The game in English."""

import re
from collections.abc import Iterable
from typing import assert_never

from .._base.details import Term
from .._base.errors import DurakError
from .._game.view import View
from .._values.cards import Card, CardSet, Rank, Suit
from .._values.events import (
    BoutEnded,
    BoutStarted,
    Drew,
    Event,
    GameEnded,
    Moved,
    Returned,
    WentOut,
)
from .._values.moves import (
    Attack,
    Challenge,
    Defend,
    Leave,
    Move,
    Pass,
    ShowTrump,
    SwapTrump,
    Take,
    Transfer,
)
from .._values.outcome import Ending, Outcome
from .._values.reasons import EXPLANATIONS, Reason
from .._values.table import cards_in_pairs
from ._names import Names, listed
from ._plurals import fill

SEAT = "Seat {}"
REASONS = EXPLANATIONS
REASONS_ABOUT_ANOTHER = {
    Reason.NOT_YOUR_SEAT: "Only {} can make that move.",
    Reason.SEAT_IS_OUT: "{} is already out of the game.",
    Reason.NOT_YOUR_TURN: "{} cannot move now, because it is another player's turn.",
    Reason.MUST_LEAD: "{} must lead a card.",
    Reason.MUST_ANSWER: "{} is defending, and so must answer the attack or take.",
    Reason.ALREADY_TAKING: "{} has already decided to take.",
    Reason.ALREADY_PASSED: "{} has already passed.",
    Reason.NOT_A_THROWER: "At this table {} may not throw in on this defender.",
    Reason.NO_CARDS: "{} must play at least one card.",
    Reason.CARD_NOT_HELD: "{} does not hold that card.",
    Reason.DOES_NOT_BEAT: "The card that {} played does not beat that one.",
    Reason.ALREADY_BEATEN: "{} cannot transfer once a card has been beaten.",
    Reason.TRUMP_SHOW_OFF: "At this table {} cannot transfer by showing a trump.",
    Reason.PARTNER_DEFENDS: "{} cannot attack a partner.",
    Reason.LEAVING_OFF: "At this table {} cannot leave in the middle of a game.",
    Reason.SEAT_HAS_LEFT: "{} has left the game.",
}
CANNOT = "{} cannot make that move."
RANKS = {rank: rank.name.lower() for rank in Rank}
SUITS = {suit: suit.name.lower() for suit in Suit}
CAPTIONS = {
    "attacks": "attacks",
    "defends": "defends",
    "takes": "takes",
    "passed": "passed",
    "out": "out",
    "left": "left",
    "fool": "fool",
    "teams": "AB",
    "bout": "Bout {}",
    "stock": "Stock: {}",
    "discard": "Discard: {}",
    "trump": "Trump: {}",
    "table": "Table: {}",
    "hand": "Hand: {}",
    "hand_size": "{}",
    "known": "known: {}",
    "you": "{} (you)",
}
# The key is "option=value", or the option alone if its value is any number. Each phrase is also
# used alone, as a checkbox's caption. None has a colon or a semicolon, since those join phrases.
OPTIONS = {
    "transfer=True": "Transfer Durak",
    "transfer=False": "Throw-in Durak",
    "simple": "Simple Durak",
    "trump_show=True": "a defender may transfer by only showing a trump",
    "first_bout_limit": "at most {:attack card/attack cards} in the first bout",
    "first_bout_transfer=False": "no transfers in the first bout",
    "first_bout_until_discard=True": "first-bout rules apply until the first discard",
    "bout_limit": "at most {:attack card/attack cards} in a bout",
    "bout_limit=None": "only the defender's hand limits an attack",
    "throwers=neighbors": "only the defender's neighbors may throw in",
    "throwers=attacker": "only the attacker may throw in",
    "throwers=nobody": "nobody may throw in",
    "throw_in_order=free": "players throw in without waiting for their turn",
    "throw_in_order=attacker_first": "the attacker throws in first, then anyone may",
    "throw_in_after_take=False": "no throwing in once the defender decides to take",
    "multi_card=False": "cards are played one at a time",
    "allow_draw=False": "the last defender loses instead of a draw",
    "next_lead=at_fool": "the loser defends first in the next game",
    "next_lead=lowest_trump": "the player with the lowest trump starts every game",
    "deck_size": "a deck of {:card/cards}",
    "hand_size": "each player is dealt {:card/cards}",
    "stall_limit": "the game is stopped after {:bout/bouts} with no card drawn or discarded",
    "stall_limit=None": "a game that makes no progress is never stopped",
    "teams=True": "two teams play against each other",
    "partner_stands_in=False": "a partner does not take the turn of a player who is out",
    "trump_swap=True": "the lowest trump may be swapped for the turned-up card",
    "show_lowest_trump=True": "the first attacker shows their lowest trump",
    "redeal=True": "a new deal if a hand has five cards of one suit",
    "spades_by_spades=True": "only a spade can beat a spade",
    "epaulettes=True": "epaulettes for a final attack with the lowest rank",
    "allow_leaving=True": "a player may leave while the others play on",
    "allow_cheating=True": "players may cheat with a wrong card",
    # The defaults, which only `option_label` needs.
    "trump_show=False": "a transfer must add a card to the table",
    "first_bout_limit=None": "the first bout has no limit of its own",
    "first_bout_transfer=True": "transfers are allowed in the first bout",
    "first_bout_until_discard=False": "first-bout rules apply to the first bout only",
    "throwers=all": "everyone may throw in",
    "throw_in_order=in_turn": "players throw in one at a time",
    "throw_in_after_take=True": "players may throw in after the defender decides to take",
    "multi_card=True": "several cards of a rank may be played at once",
    "allow_draw=True": "a game may end in a draw",
    "next_lead=after_fool": "the player after the loser starts the next game",
    "teams=False": "everyone plays for themselves",
    "partner_stands_in=True": "a partner takes the turn of a player who is out",
    "trump_swap=False": "the turned-up card cannot be swapped",
    "show_lowest_trump=False": "the first attacker does not show their lowest trump",
    "redeal=False": "every deal stands",
    "spades_by_spades=False": "a trump beats a spade, as it does any other suit",
    "epaulettes=False": "no epaulettes",
    "allow_leaving=False": "a player who gives up ends the game for everyone",
    "allow_cheating=False": "a wrong card is always refused",
}
# An error's own message is for a programmer. These replace the Python names in it.
PLAIN_MESSAGES = {
    "{players} players with a hand_size of {size} need {dealt} cards, but the deck has {deck}": (
        "{players} players with {size:card/cards} each need {dealt} cards, but the deck has {deck}"
    ),
    "{what} needs {other}, which is off": "{what} is possible only in a game with {other}",
    "leaving is a move only under the option allow_leaving": EXPLANATIONS[Reason.LEAVING_OFF],
    "a swap is a move only under the option trump_swap": EXPLANATIONS[Reason.TRUMP_SWAP_OFF],
    "a challenge is a move only under the option allow_cheating": EXPLANATIONS[Reason.CHEATING_OFF],
}
PLAIN_NAMES = {
    "first_bout_limit": "the limit on the first bout",
    "bout_limit": "the limit on a bout",
    "stall_limit": "the limit on bouts with no progress",
    "deck_size": "the size of the deck",
    "hand_size": "the size of a hand",
    "throwers": "the choice of who throws in",
    "throw_in_order": "the order of throwing in",
    "next_lead": "the choice of who starts the next game",
    "transfer": "transfers",
    "trump_show": "transferring by showing a trump",
    "partner_stands_in=False": "a rule about partners",
    "lead_trump": "a shown trump",
    "show_lowest_trump": "the rule that the lowest trump is shown",
}
DUTIES = {
    "lead": ("{} must lead.", "Your move: lead."),
    "move": ("{} must move.", "Your move."),
    "take": ("{} must take.", "Your move: take."),
    "beat take": ("{} must beat or take.", "Your move: beat or take."),
    "transfer take": ("{} must transfer or take.", "Your move: transfer or take."),
    "beat transfer take": ("{} must beat, transfer or take.", "Your move: beat, transfer or take."),
    "pass": ("{} must pass.", "Your move: pass."),
    "close": ("{} must pass.", "Your move: pass."),
    "throw pass": ("{} may throw in, or pass.", "Your move: throw in or pass."),
    "throw close": ("{} may throw in, or pass.", "Your move: throw in or pass."),
    "may throw": ("{} may throw in.", "You may throw in."),
    "show": ("{} shows the lowest trump: {}.", "You show the lowest trump: {1}."),
}


def faces(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def card(card: Card) -> str:
    return f"{RANKS[card.rank]} of {SUITS[card.suit]}"


def cards(cards: CardSet) -> str:
    return listed([f"the {card(each)}" for each in cards] or ["no cards"], "and")


def error(error: DurakError) -> str:
    message = _plain_message(error) if error._template else str(error)
    first_word, space, rest = message.partition(" ")
    first_word = (
        first_word.capitalize() if first_word.isalpha() and first_word.islower() else first_word
    )
    return (first_word + space + rest).removesuffix(".") + "."


def _plain_message(error: DurakError) -> str:
    details = {
        name: PLAIN_NAMES.get(value, value) if isinstance(value, Term) else value
        for name, value in error._details.items()
    }
    return fill(PLAIN_MESSAGES.get(error._template, error._template), **details)


def label(move: Move, view: View | None) -> str:
    match move:
        case Attack():
            verb = "Play" if view is None else "Throw in" if view.table else "Lead"
            return f"{verb} {move.cards}"
        case Defend():
            return f"Beat {move.target} with {move.card}"
        case Transfer():
            return f"Transfer with {move.cards}"
        case ShowTrump():
            return f"Show {move.card}"
        case SwapTrump():
            return f"Swap {move.card}"
        case Take():
            return "Take"
        case Pass():
            return "Pass"
        case Leave():
            return "Leave"
        case Challenge():
            return "Challenge"
        case _:
            assert_never(move)


def _count(number: int) -> str:
    return fill("{:card/cards}", number)


def _does(names: Names, seat: int, verbs: str) -> str:
    """A sentence about a player. Write its verbs as "beat(s)" or "(is|are)" to fit "you"."""
    if seat == names.you:
        return "You " + re.sub(r"\(\w*\|?(\w*)\)", r"\1", verbs)
    return f"{names(seat)} " + re.sub(r"\((\w*)\|?\w*\)", r"\1", verbs)


def _action(move: Move, throw_in: bool) -> str:
    match move:
        case Attack():
            return f"{'throw(s) in' if throw_in else 'attack(s) with'} {cards(move.cards)}"
        case Defend():
            return f"beat(s) the {card(move.target)} with the {card(move.card)}"
        case Transfer():
            return f"transfer(s) with {cards(move.cards)}"
        case ShowTrump():
            return f"transfer(s) by showing the {card(move.card)}"
        case SwapTrump():
            return f"swap(s) the {card(move.card)} for the turned-up card"
        case Take():
            return "take(s)"
        case Pass():
            return "pass(es)"
        case Leave():
            return "leave(s) the game"
        case Challenge():
            return "make(s) a challenge"
        case _:
            assert_never(move)


def event(event: Event, names: Names) -> str:
    match event:
        case Moved(move, throw_in):
            return _does(names, move.seat, f"{_action(move, throw_in)}.")
        case Returned(seat, returned, caught):
            blame = "(is|are) caught cheating, and " if caught else ""
            return _does(names, seat, f"{blame}take(s) back {cards(returned)}.")
        case BoutEnded(table, taken_by):
            count = _count(cards_in_pairs(table))
            if taken_by is None:
                return f"The attack is beaten off: {count} go to the discard pile."
            return _does(names, taken_by, f"pick(s) up {count}.")
        case Drew(seat, number, drawn):
            return _does(
                names, seat, f"draw(s) {_count(number) if drawn is None else cards(drawn)}."
            )
        case WentOut(seat):
            return _does(names, seat, "(has|have) no cards left and (is|are) out.")
        case BoutStarted(bout, attacker, defender):
            attacks = "you attack" if attacker == names.you else f"{names(attacker)} attacks"
            return f"Bout {bout}: {attacks} {'you' if defender == names.you else names(defender)}."
        case GameEnded(outcome):
            return _outcome(outcome, names)
        case _:
            assert_never(event)


def _outcome(outcome: Outcome, names: Names) -> str:
    sentence = {
        Ending.PLAYED_OUT: "(is|are) the fool.",
        Ending.DRAW: "The game is a draw.",
        Ending.STALLED: "The game has stalled, and nobody is the fool.",
        Ending.RESIGNED: "resign(s) and (is|are) the fool.",
    }[outcome.ending]
    sentences = [sentence if outcome.fool is None else _does(names, outcome.fool, sentence)]
    if outcome.left:
        sentences.append(f"{listed(names.all_of(outcome.left, 'You'), 'and')} left, and lost.")
    elif len(outcome.losers) > 1:
        sentences.append(f"{listed(names.all_of(outcome.losers, 'You'), 'and')} lose together.")
    if outcome.epaulettes:
        sentences.append(f"Epaulettes: {cards(outcome.epaulettes)}.")
    return " ".join(sentences)
