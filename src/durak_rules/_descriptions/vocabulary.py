"""The words that describe a move, beyond those that the exact reader knows.

All are lowercase, with е for ё. A phrase of several words has them joined by a plus. No word here
may negate a move, since the reader would then play the opposite of what was said.
"""

from .._bits.cards import RANK_CODES, SUIT_CODES
from .._notation.phrases import KIND_OF
from .._spelling.names import ADJECTIVE_ENDINGS, SUITS, forms
from .._values.moves import Attack, Defend, Move, Pass, ShowTrump, SwapTrump, Take, Transfer

Kinds = frozenset[type[Move]]

PUTS_A_CARD_DOWN: Kinds = frozenset({Attack, Defend, Transfer})
_VERBS: dict[Kinds, str] = {
    PUTS_A_CARD_DOWN: "play plays playing put puts use кладу кладет положу положить",
    frozenset({Attack}): "attacks attacking leads leading throws throws+in throwing throwing+in"
    " add adds adding one+more ходит атакую кидает подкидывает подбрасывает докину"
    " добавляю добавлю еще вдогонку",
    frozenset({Defend}): "defends defending beats beating covers covering бьет кроет отбивает"
    " отобью отобьюсь кроюсь",
    frozenset({Transfer}): "transfers transferring переводит",
    frozenset({ShowTrump}): "shows showing показывает",
    frozenset({SwapTrump}): "swaps swapping меняет поменяю обменяю",
    frozenset({Take}): "takes taking picks+up pick+it+up pick+them+up берет забирает",
    frozenset({Pass}): "passes passing no+more nothing+more that+all"
    " все у+меня+все больше+нет пасует",
}
VERBS: dict[str, Kinds] = {verb: frozenset({kind}) for verb, kind in KIND_OF.items()} | {
    verb: kinds for kinds, verbs in _VERBS.items() for verb in verbs.split()
}

# These are verbs only before a card. A bare "pass" is another move, and a bare «ход» is chatter.
VERBS_BEFORE_A_CARD = {
    "pass": VERBS["transfer"],
    "passes": VERBS["transfer"],
    "ход": VERBS.pop("ход"),
}
# These are common in conversation too, so they take no fillers: «всё ещё» only means "still".
EVERYDAY_VERBS = ("все", "у+меня+все", "еще")
# These pass only as the whole text. The words are split at an apostrophe.
WHOLE_LINE_PASSES = {"that s it", "thats it", "nothing to add", "all done", "skip", "finish attack"}
WHOLE_LINE_PASSES |= {"нет больше", "нечего", "закончить ход"}
WHOLE_LINE_CHALLENGES = {"cheater", "call cheat", "call bluff", "catch"}
# The name of the move that shows a trump. Unlike the verb "show", it can mean nothing else.
NAME_OF_A_SHOW = "проездной"

# Fillers, by where they may stand.
ANYWHERE = ("ok", "okay", "please", "ок", "ладно", "ну", "пожалуйста")
BEFORE_A_VERB = ("i", "will", "am", "я", "все")
AFTER_A_VERB = {"it", "them", "all", "everything", "card", "cards"}
AFTER_A_VERB |= {"ее", "его", "их", "все", "карту", "карты"}
BEFORE_A_CARD = ("the", "my", "of", "another", "с", "со")
EMOJI = "👍👌🙂😀😃😄😁😊😉😎😅😂😢😭😔🙏✅🔥💪🏻🏼🏽🏾🏿"

AND = ("and", "и")
# A dash does not say which of two cards beats the other.
BEFORE_TARGET = ("on", "onto", "на", "-")
BEFORE_OWN_CARD = ("with", "using", "картой", "картами", "-")

TRUMPS = {"trump", "trumps", *forms("козыр", "ь я ю ем и ей ями ного"), "козырной"}
TRUMPS |= set(forms("козырн", ADJECTIVE_ENDINGS))
# One card of a suit, as in «бью пикой», in the instrumental case and in the accusative.
_SUIT_STEMS = dict(
    zip(("треф крест", "бубн буб", "черв", "пик"), range(len(SUIT_CODES)), strict=True)
)
WITH_A_SUIT = {word: suit for stems, suit in _SUIT_STEMS.items() for word in forms(stems, "ой")}
AT_A_SUIT = {word: suit for stems, suit in _SUIT_STEMS.items() for word in forms(stems, "у")}
SUIT_WORDS = SUITS | WITH_A_SUIT | AT_A_SUIT

# After a count, "my" or "the", these may be plurals as well as spades: "7s", "qs".
SHORT_PLURALS = {code.lower() + "s": rank for rank, code in enumerate(RANK_CODES)}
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
