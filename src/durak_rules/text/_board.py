"""The whole table, whose turn it is, and the rules in force, in either language."""

import textwrap

from .._game.sampling import pass_ends_the_bout
from .._game.view import View
from .._values.cards import Card, CardSet
from .._values.events import GameEnded
from .._values.moves import Attack, Defend, Pass, ShowTrump, Take, Transfer
from .._values.rules import Rules, Throwers, changed_options
from ._languages import Language
from ._names import Names
from ._plurals import fill

_WIDTH = 36  # the characters that fit on one line of a phone's chat
_LONGEST_NAME = 20
_TRANSFERS = {Transfer, ShowTrump}


def board_lines(view: View, words: Language, names: Names) -> list[str]:
    say, names = words.CAPTIONS, names.on_one_line(view.players, _LONGEST_NAME)
    trump = f"{words.SUITS[view.trump]} {view.trump.symbol}"
    if view.stock_size and view.trump_card:
        trump += f" ({words.faces([view.trump_card])})"
    lines = [
        say["trump"].format(trump),
        f"{say['stock'].format(view.stock_size)}   {say['discard'].format(view.discard_size)}",
    ]
    for seat in range(view.players):
        name = say["you"].format(names(seat)) if seat == view.seat else names(seat)
        team = f"[{say['teams'][view.team_of(seat)[0]]}] " if view.rules.teams else ""
        role = role_of(view, seat)
        size = fill(say["hand_size"], view.hand_sizes[seat])
        lines.append(f"{team}{name}: {size}" + (f", {say[role]}" if role else ""))
        if view.known[seat] and seat != view.seat:
            lines.append(
                "  " + say["known"].format(words.faces(in_hand_order(view.known[seat], view)))
            )
    if view.table:
        pairs = [
            f"{words.faces([p.attack])}/{words.faces([p.defense]) if p.defense else '-'}"
            for p in view.table
        ]
        lines.append(say["table"].format(" ".join(pairs)))
    if view.hand:
        lines.append(say["hand"].format(words.faces(in_hand_order(view.hand, view))))
    lines += turn_lines(view, words, names)
    return lines


def wrapped(lines: list[str]) -> str:
    wrapper = textwrap.TextWrapper(_WIDTH, subsequent_indent="  ", break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, lines))


def in_hand_order(cards: CardSet, view: View) -> list[Card]:
    return sorted(cards, key=lambda card: card.sort_key(view.trump))


def role_of(view: View, seat: int) -> str | None:
    """A player's role as a key of ``CAPTIONS``, or ``None`` if they have no role now."""
    playing = view.outcome is None
    roles = {
        "left": seat in view.left,
        "fool": view.outcome is not None and seat in view.outcome.losers,
        "out": seat in view.out,
        "takes": playing and seat == view.defender and view.taking,
        "defends": playing and seat == view.defender,
        "passed": playing and seat in view.passed,
        "attacks": playing and seat == view.attacker,
    }
    return next((role for role, holds in roles.items() if holds), None)


def turn_lines(view: View, words: Language, names: Names) -> list[str]:
    """Who must do what, or the result. Before the first move, also the trump that was shown."""
    if view.outcome:
        return [words.event(GameEnded(view.outcome), names)]

    def say(duty: str, seat: int, *more: str) -> str:
        return words.DUTIES[duty][seat == names.you].format(names(seat), *more)

    # The viewer's moves tell what they hold, so no other player may hear of them.
    own_view = names.may_know_cards_of(view.seat)
    lines = [
        say(_duty(view, seat, own_view), seat)
        for seat in sorted(view.waiting_for, key=lambda s: s != names.you)
    ]
    if own_view and view.seat is not None and view.seat not in view.waiting_for and view.playable:
        lines.append(say("may throw", view.seat))
    if view.rules.show_lowest_trump and (view.bout, view.ply, view.table) == (1, 0, ()):
        shown = view.known[view.leader] - {view.trump_card}
        lines[:0] = [say("show", view.leader, words.faces(shown))] if shown else []
    return lines


def _duty(view: View, seat: int, own_view: bool) -> str:
    """A key of ``DUTIES``. For the viewer, it names only what their moves offer."""
    if not view.table:
        return "lead"
    kinds: set[type] = {Attack, Defend, Take, Pass}
    if own_view and seat == view.seat:
        kinds = set(map(type, view.legal_moves))
    if not kinds & {Take, Pass}:
        return "move"  # the host's own rule forbids giving up
    if seat == view.defender:
        return "beat " * (Defend in kinds) + "transfer " * bool(kinds & _TRANSFERS) + "take"
    # Russian has a word of its own for the pass that sends the cards to the discard pile.
    return "throw " * (Attack in kinds) + ("close" if pass_ends_the_bout(view, seat) else "pass")


def rules_in_words(rules: Rules, words: Language) -> str:
    options = changed_options(rules)
    game = f"transfer={options.pop('transfer', True)}"
    if not rules.transfer and rules.throwers is Throwers.NOBODY:
        game = "simple"
        del options["throwers"]
    phrases = [option_in_words(name, value, words) for name, value in options.items()]
    return words.OPTIONS[game] + (f": {'; '.join(phrases)}." if phrases else ".")


def option_in_words(name: str, value: object, words: Language) -> str:
    return words.OPTIONS.get(f"{name}={value}") or fill(words.OPTIONS[name], value)
