"""Typed text taken apart into a seat, a kind of move and cards, any of which may be missing."""

from itertools import permutations
from types import EllipsisType
from typing import NamedTuple

from .._base.checks import MAX_PLAYERS, existing_seat, short_text
from .._base.details import Verb, quote
from .._base.errors import NotationError, translatable_error
from .._spelling.names import ACCUSATIVE, INSTRUMENTAL, RANKS, SUITS
from .._spelling.reading import cards_and_rank_words, distinct, split_cards, words_of
from .._values.cards import CARDS, Card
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
    move_from,
)

MOVE_LIMIT = 200

# A verb of several words has them joined by a plus.
_OTHER_VERBS: dict[type[Move], str] = {
    Attack: "play lead throw throw+in ход хожу ходить пойду захожу кладу положить кидаю кидать кину"
    " кинуть кинул кинула подкидываю подкидывать подкину подкинуть подкинул подкинула подбрасываю"
    " подбросить докидываю докинуть",
    Defend: "beat cover бью бить побью побить побил побила крою крыть покрою покрыть покрыл"
    " покрыла отбиваю отбиваюсь отбить отбил отбила",
    Transfer: "перевод перевожу переведу перевести переводить перевел перевела",
    ShowTrump: "показ показываю покажу показать показал показала перевести+показав проездной",
    SwapTrump: "exchange обмен меняю менять обменять поменять поменял поменяла",
    Take: "took pick+up беру брать возьму взять взял взяла забираю заберу забрать забрал"
    " забрала принимаю принять принял приняла",
    Pass: "done пас пасс пасую пасовать спасую спасовал спасовала бито бита биты отбой хватит",
}
KIND_OF = {
    verb: kind for kind, verbs in _OTHER_VERBS.items() for verb in (kind._verb, *verbs.split())
}
# These count only as the whole text, so that no passing remark forfeits a game or accuses a player.
_WHOLE_TEXTS: dict[str, type[Move]] = {
    **dict.fromkeys((Leave._verb, "ухожу", "уйти"), Leave),
    **dict.fromkeys((Challenge._verb, "шулер"), Challenge),
}
_ON = ("on", "на")
_WITH = ("with", "картой", "картами", "козырем", "с", "со")


class Phrase(NamedTuple):
    seat: int | None
    kind: type[Move] | None
    cards: list[Card]
    # In a defense, the cards that a joining word or a Russian case gives these roles.
    cover: Card | None = None
    target: Card | None = None


def split_verb(words: list[str]) -> tuple[type[Move] | None, list[str]]:
    """The kind of move that the first words name, and the words after them."""
    if kind := _WHOLE_TEXTS.get(" ".join(words)):
        return kind, []
    words = words[1:] if words[:1] in (["i"], ["я"]) else words
    for length in range(min(len(words), 3), 0, -1):
        verb = "+".join(word for word in words[:length] if word != ",").removesuffix(":")
        if verb in KIND_OF:
            return KIND_OF[verb], words[length:]
    return None, words


def read_phrase(text: str, seat: int | EllipsisType | None, *, needs_verb: bool) -> Phrase:
    words = words_of(short_text(text, MOVE_LIMIT, "a move's text"))
    # A number is a seat only before a verb: in "7 пик" it is a rank.
    numbered = bool(words) and words[0].isascii() and words[0].isdigit()
    kind, rest = split_verb(words[numbered:])
    mover = _mover(int(words[0]) if numbered and kind else None, seat)
    if words[numbered + 1 :] and words[numbered] in _WHOLE_TEXTS:
        raise _nothing_may_follow(_WHOLE_TEXTS[words[numbered]], words[numbered + 1])
    if kind is None and (needs_verb or not words):
        raise translatable_error(
            NotationError,
            "{text} is not a move: expected attack, defend, transfer, show, take or pass",
            text=quote(text),
        )
    if kind is None:
        return _with_roles(mover, None, words)
    takes_no_cards = move_from(kind, 0, ()) is not None
    if takes_no_cards and rest not in ([], ["карты"], ["все"]):
        raise _nothing_may_follow(kind, rest[0])
    return _with_roles(mover, kind, [] if takes_no_cards else rest)


def _nothing_may_follow(kind: type[Move], word: str) -> NotationError:
    return translatable_error(
        NotationError,
        "nothing may follow '{verb}', but {text} does",
        verb=Verb(kind._verb),
        text=quote(word),
    )


def is_exact_word(word: str) -> bool:
    """Whether this reader knows a word, or can tell that it is a mistyped card such as "7x"."""
    if word in KIND_OF or word in (*_ON, *_WITH, ",") or word in _WHOLE_TEXTS:
        return True
    is_numbered = word[0].isdigit() and word.isalnum()
    return is_numbered or all(part in RANKS or part in SUITS for part in split_cards(word))


def _mover(named: int | None, seat: int | EllipsisType | None) -> int | None:
    if seat is ...:
        return named
    if seat is None:
        raise translatable_error(NotationError, "a spectator cannot move")
    seat = existing_seat(seat, MAX_PLAYERS)
    if named not in (None, seat):
        raise translatable_error(
            NotationError,
            "seat {seat} cannot move for another seat ({other})",
            seat=seat,
            other=quote(named),
        )
    return seat


def _with_roles(seat: int | None, kind: type[Move] | None, words: list[str]) -> Phrase:
    words = words[1:] if words and words[0] in _WITH else words
    joiners = [
        at for at, word in enumerate(words) if word in _ON + _WITH and kind in (Defend, None)
    ]
    at = joiners[0] if joiners else len(words)
    before, after = (cards_and_rank_words(part) for part in (words[:at], words[at + 1 :]))
    cards = [CARDS[card] for card in distinct(card for card, _ in before + after)]
    if joiners:
        if not len(before) == len(after) == 1:
            raise unclear_defense()
        cover, target = cards if words[at] in _ON else reversed(cards)
        return Phrase(seat, Defend, cards, cover, target)

    def only_one_in(case: dict[str, int]) -> Card | None:
        found = [CARDS[card] for card, rank_word in before if rank_word in case]
        return found[0] if len(found) == 1 else None

    return Phrase(seat, kind, cards, only_one_in(INSTRUMENTAL), only_one_in(ACCUSATIVE))


def unclear_defense() -> NotationError:
    return translatable_error(
        NotationError, "'defend' needs your card, 'on' and its target, as in 'defend 9S on 7S'"
    )


def possible_defenses(phrase: Phrase, seat: int) -> list[Defend]:
    """The defenses that two cards can make, if the phrase does not say which beats which."""
    return [
        Defend(seat, cover, target)
        for cover, target in (permutations(phrase.cards) if len(phrase.cards) == 2 else ())
        if phrase.cover in (None, cover) and phrase.target in (None, target)
    ]
