"""The words that describe a move, beyond those that the exact reader knows.

All are lowercase, with е for ё. A phrase of several words has them joined by a plus. No word here
may negate a move, since the reader would then play the opposite of what was said.
"""

from .._bits.cards import SUIT_CODES
from .._spelling.names import ADJECTIVE_ENDINGS, forms
from .._values.moves import Attack, Defend, Move, Pass, ShowTrump, SwapTrump, Take, Transfer
from .phrases import KIND_OF

Kinds = frozenset[type[Move]]

PUTS_A_CARD_DOWN: Kinds = frozenset({Attack, Defend, Transfer})
_VERBS: dict[Kinds, str] = {
    PUTS_A_CARD_DOWN: "play plays playing put puts use кладу кладет положу положить",
    frozenset({Attack}): "attacks attacking leads leading throws throws+in throwing throwing+in"
    " add adds adding another one+more ходит атакую кидает подкидывает подбрасывает докину"
    " добавляю добавлю еще вдогонку",
    frozenset({Defend}): "defends defending beats beating covers covering бьет кроет отбивает"
    " отобью отобьюсь кроюсь",
    frozenset({Transfer}): "transfers transferring pass+it+on переводит",
    frozenset({ShowTrump}): "shows showing показывает",
    frozenset({SwapTrump}): "swaps swapping меняет поменяю обменяю",
    frozenset({Take}): "takes taking picks+up pick+it+up pick+them+up берет забирает",
    frozenset({Pass}): "passes passing no+more nothing nothing+more enough that+all"
    " все больше+нет нечего пасует",
}
VERBS: dict[str, Kinds] = {verb: frozenset({kind}) for verb, kind in KIND_OF.items()} | {
    verb: kinds for kinds, verbs in _VERBS.items() for verb in verbs.split()
}

_FILLERS = (
    "i will am the my of it them this that card cards ok okay fine well then so just also please"
    " я у+меня ну ладно ок хорошо тогда давай пожалуйста вот это эту этот ее его их карту карты"
    " с со"
)
FILLERS = set(_FILLERS.split())
# These mean nothing beside a verb, as in "take all".
EVERYTHING = ("all", "everything", "все")
EMOJI = "👍👌🙂😀😃😄😁😊😉😎😅😂😢😭😔🙏✅🔥💪🏻🏼🏽🏾🏿"

AND = (",", "and", "и")
BEFORE_TARGET = ("on", "onto", "на")
BEFORE_OWN_CARD = ("with", "using", "картой", "картами")

TRUMPS = {"trump", "trumps", *forms("козыр", "ь я ю ем и ей ями ного"), "козырной"}
TRUMPS |= set(forms("козырн", ADJECTIVE_ENDINGS))
# One card of a suit, as in «бью пикой», in the instrumental case and in the accusative.
_SUIT_STEMS = dict(
    zip(("треф крест", "бубн буб", "черв", "пик"), range(len(SUIT_CODES)), strict=True)
)
WITH_A_SUIT = {word: suit for stems, suit in _SUIT_STEMS.items() for word in forms(stems, "ой")}
AT_A_SUIT = {word: suit for stems, suit in _SUIT_STEMS.items() for word in forms(stems, "у")}

COUNTS = {
    word: count
    for count, words in {
        1: "1 one один одна одну одной одним",
        2: "2 two два две двумя двух",
        3: "3 three три тремя трех",
        4: "4 four четыре четырьмя четырех",
    }.items()
    for word in words.split()
}
PAIRS = ("both", "pair", "оба", "обе", "обеими", "обоими", "пара", "пару", "парой")
ALL_OF_A_RANK = ("all", "все", "всеми", "всех")
