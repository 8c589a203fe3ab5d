"""Mistakes that a club player would notice, and games that the bots must finish."""

from functools import partial
from itertools import permutations
from random import Random

import pytest

from durak_rules import (
    PODKIDNOY,
    Attack,
    Card,
    Defend,
    Rules,
    Take,
    Transfer,
    apply,
    cards_of,
    format_move,
    new_game,
    parse_move,
    position,
    view,
)
from durak_rules.bots import Verdict, easy, hard, medium, score_moves, solve
from durak_rules.bots._facts import Turn
from durak_rules.bots._mcts import Tree
from durak_rules.bots._move_filter import is_search_candidate, sensible_moves
from durak_rules.bots._move_score import features
from tests.helpers import ALL_CARDS, codes, play

QUICK_HARD = partial(hard, effort=0.05)
thinkers = pytest.mark.parametrize("bot", [medium, hard])


def choice(bot, state, seed=0):
    return format_move(bot(view(state, state.to_move), Random(seed)))[2:]


def early_game(hands, trump, **more):
    """All the other cards are in the stock."""
    placed = " ".join([*hands, *(card for pair in more.get("table", ()) for card in pair if card)])
    stock = [card for card in ALL_CARDS[-36:] if card.code not in placed.split()]
    stock.sort(key=lambda card: card.suit == trump)
    return position(hands=hands, stock=codes(stock), trump=trump, **more)


@thinkers
@pytest.mark.parametrize("known", [None, ["", "10D"]])
def test_knowing_a_card_does_not_lose_a_won_ending(bot, known):
    state = position(hands=["KD AD AS", "10D"], trump="D", known=known)
    assert solve(state)[bot(view(state, 0), Random(0))] is Verdict.WIN


def test_a_card_that_counting_reveals_is_judged_as_if_it_were_known():
    hands = ["7C 9D KD AS", "8C 10D QD KS"]
    turns = [
        Turn(view(position(hands=hands, trump="D", known=k), 0)) for k in (None, ["", hands[1]])
    ]
    for move in turns[0].view.legal_moves:
        assert features(turns[0], move) == features(turns[1], move)


@pytest.mark.parametrize("seed", range(60))
def test_medium_plays_an_ending_of_six_cards_exactly(seed):
    cards = Random(seed).sample(ALL_CARDS[-16:], 6)
    state = position(hands=[cards[: 1 + seed % 4], cards[1 + seed % 4 :]], trump="S")
    while state.to_move is not None:
        verdicts, move = solve(state), medium(view(state, state.to_move), Random(0))
        assert verdicts[move] == max(verdicts.values())
        state = apply(state, move)


@pytest.mark.parametrize("bot", [easy, medium, hard])
def test_a_defender_who_cannot_beat_every_card_takes_at_once(bot):
    table = [("6D", None), ("6S", None)]
    state = early_game(["7D 8D 9D 10D", "7H 8S 10H KS AH"], "C", table=table)
    assert choice(bot, state) == "take"


@pytest.mark.untraced
@pytest.mark.parametrize("seed", [165, 27, 121, 171])
def test_medium_does_not_cover_a_card_and_then_take_with_nothing_added(seed):
    state, rng, last = new_game(seed=seed), Random(seed), None
    while (seat := state.to_move) is not None:
        move = medium(view(state, seat), rng)
        assert not (isinstance(last, Defend) and isinstance(move, Take)), state.ply
        state, last = apply(state, move), move


@thinkers
def test_a_defender_who_has_begun_to_cover_finishes(bot):
    table = [("10D", None), ("10S", "JS")]
    state = early_game(["7D 8D 6D 9H", "AC 7H 8H"], "C", table=table)
    assert choice(bot, state) == "defend AC on 10D"


@pytest.mark.untraced
def test_in_a_team_ending_hard_takes_although_it_could_cover():
    """Taking wins 23 of the 30 possible deals, and covering wins 7."""
    hands, teams = ["JD KD", "9S 10C QD", "9H QH", "9D"], Rules(teams=True)
    state = position(hands=hands, table=[("AD", None)], trump="S", rules=teams)
    assert choice(hard, state) == "take"
    scores = score_moves(view(state, 1), Random(0))
    assert scores[Take(1)] > scores[parse_move("1 defend 9S on AD")] + 0.2


def test_a_hint_can_prefer_a_move_that_no_bot_would_consider():
    """Among three players with no stock, the bots never take a card that they can beat."""
    state = position(hands=["QH KS", "9C 10S", "10D KD"], table=[("AH", None)], trump="S")
    assert next(iter(score_moves(view(state, 1), Random(0), effort=0.3))) == Take(1)


@pytest.mark.slow
@pytest.mark.parametrize("suits", list(map("".join, permutations("CDHS"))))
def test_hard_finds_the_only_win_among_fourteen_cards_whatever_the_suits_are_called(suits):
    rename = str.maketrans("CDHS", suits)
    hands = ["10D 10H 10S AC", "6C 6S 8D 8S 9H JD JH QC QD QS"]
    state = position(hands=[hand.translate(rename) for hand in hands], trump=suits[2])
    assert choice(hard, state) == f"attack A{suits[0]}"


@thinkers
def test_an_early_lead_is_low(bot):
    state = new_game(seed=0)
    assert str(state.hands[state.to_move]) == "6♣ 7♥ 8♦ 10♠ K♣ A♣"
    assert choice(bot, state) in ("attack 6C", "attack 8D")


@thinkers
def test_a_card_is_not_beaten_with_the_only_one_that_beats_another(bot):
    table = [("9D", None), ("9S", None)]
    state = early_game(["7D 8D 6D 10H", "6C 10S 7H"], "C", table=table)
    assert choice(bot, state) in ("defend 6C on 9D", "defend 10S on 9S", "take")


@pytest.mark.untraced
def test_hard_keeps_a_won_ending_by_passing():
    state = position(
        hands=["8H 8S 10D 10H JS QS KH AH", "6H 8D 10S KC"],
        trump="H",
        table=[("7C", "7H"), ("7S", "AS")],
        rules=Rules(transfer=False, multi_card=False, allow_draw=False),
    )
    assert choice(hard, state) == "pass"


@pytest.mark.parametrize("stock", ["", "6D 7D 8D AS"])
def test_only_a_proof_makes_a_bot_take_what_a_plain_card_covers(stock):
    def considers_taking(hand):
        state = position(hands=["9C 9D", hand], table=[("QH", None)], stock=stock, trump="S")
        seen = view(state, 1)
        usual = sensible_moves(Turn(seen), seen.legal_moves)
        return Take(1) in usual or is_search_candidate(seen, Take(1))

    assert (considers_taking("6C AH"), considers_taking("6C 6S")) == (False, True)


@pytest.mark.untraced
def test_hard_finds_the_only_win_among_twelve_cards():
    state = position(hands=["8D 10C QD QH QS KH", "9H 10D 10H 10S JD KS"], trump="H")
    assert choice(hard, state) == "attack 8D"


@thinkers
@pytest.mark.parametrize("seed", range(3))
def test_aces_are_neither_led_nor_given_away_early(bot, seed):
    state = early_game(["7S 8H 10C KD AC AS", "6C 7C 8C 9C 6D 7D 8D 9D"], "H")
    assert len(state.stock) == 22
    assert choice(bot, state, seed) in ("attack 7S", "attack 10C", "attack KD")
    assert choice(bot, play(state, "0 attack AC", "1 take"), seed) == "pass"


def test_a_transfer_is_judged_against_the_player_who_would_receive_it():
    """Seat 2 is out, so seat 1 attacks seat 4, and a transfer goes to seat 3 rather than seat 5."""
    hands = ["6C 6D", "6H 6S", "", "AS KS", "7D 8C", "8D 8H"]
    state = position(
        hands=hands,
        known=hands,
        table=[("7C", None)],
        trump="S",
        attacker=1,
        defender=4,
        rules=Rules(teams=True),
    )
    move = Transfer(4, Card.parse("7D"))
    assert state.transfer_target == apply(state, move).defender == 3
    assert "transfer: beatable in suit" not in features(Turn(view(state, 4)), move)


@thinkers
def test_high_cards_that_were_picked_up_are_not_sent_on_around_the_table(bot):
    hands = ["6D 8H KC KH 10S QS", "6C 7H 10C 7S JS AS", "7C 8D 10H QC QH 8S"]
    state = early_game(hands, "S", known=["KC KH", "", "QC QH"], rules=PODKIDNOY)
    move = bot(view(state, 0), Random(0))
    assert isinstance(move, Attack)
    assert not cards_of(move) & state.known[0]


def test_medium_does_not_send_a_pair_that_it_picked_up_back_and_forth():
    hands = ["6C 7C 8H JH KC KH 9D JD AD", "8C 9H 9S JC QH QS AS 6D"]
    state = early_game(hands, "D", known=["KC KH", ""])
    assert not cards_of(medium(view(state, 0), Random(0))) & state.known[0]


@thinkers
def test_the_top_trump_is_not_given_away_while_the_stock_lasts(bot):
    table = [("AD", "9H"), ("AS", "6H")]
    state = position(hands=["8C QC 8H AH", "8S 10H JH"], table=table, stock="6S KH", trump="H")
    assert choice(bot, state) == "pass"


@thinkers
def test_a_low_card_is_trumped_when_taking_it_would_only_pass_it_on(bot):
    hands = ["6D 8H 9H 10H KC KH", "7H 8C 9C 10C 7S JS", "7C 8D 9D 10D QC QH"]
    state = early_game(hands, "S", table=[("7D", None)], rules=PODKIDNOY)
    assert choice(bot, state).startswith("defend")


@pytest.mark.slow
@pytest.mark.parametrize(("bot", "games"), [(easy, 10), (medium, 10), (QUICK_HARD, 2)])
@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, Rules()),
        (3, Rules()),
        (3, PODKIDNOY),
        (5, PODKIDNOY),
        (4, Rules(teams=True, transfer=False)),
    ],
)
def test_a_table_of_bots_finishes_its_games(bot, games, players, rules):
    for seed in range(games):
        state, rng = new_game(players, rules, seed=seed), Random(seed)
        while (seat := state.to_move) is not None:
            state = apply(state, bot(view(state, seat), rng))
        assert state.outcome.ending != "stalled", seed


@pytest.mark.parametrize(
    ("others", "stock", "more", "expected"),
    [
        (["8C 8D"], 16, {}, {"AC", "KH"}),
        (["8C 8D"], 17, {}, {"KH"}),
        (["8C 8D"], 0, {}, {"AC", "KH", "10S", "KS"}),
        (["8C 8D"], 17, {"table": [("10H", "AH"), ("10D", "KD")]}, {"AC", "KH", "10S"}),
        (["8C 8D"], 17, {"table": [("10H", "AH"), ("10D", None)], "taking": True}, set()),
        (["8C", "8D"], 16, {}, set()),
    ],
)
def test_between_two_players_a_search_may_break_some_habits(others, stock, more, expected):
    low_cards = [card for card in ALL_CARDS[:32] if card.rank != 8]
    rest = [*low_cards[-stock + 1 :], Card.parse("QS")] if stock else []
    rules = Rules(deck_size=52)
    state = position(hands=["AC KH 10S KS", *others], stock=rest, trump="S", rules=rules, **more)
    seen = view(state, 0)
    bold = [move for move in seen.legal_moves if is_search_candidate(seen, move)]
    assert {card.code for move in bold for card in cards_of(move)} == expected


def test_a_search_does_not_plan_to_beat_one_card_and_then_take():
    state = early_game(["7D 8D 9D 10D", "8S 9C 7H"], "C", table=[("6D", None), ("6S", None)])
    tree, first = Tree(view(state, 1), 1, exploration=1), parse_move("1 defend 8S on 6S")
    for _ in range(20):
        tree.try_deal(state, [first, Take(1)], careless=False)
    assert list(map(format_move, tree.root.children[first].children)) == ["1 defend 9C on 6D"]
