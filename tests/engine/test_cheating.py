"""Wrong cards that a host lets through."""

from functools import partial

import pytest

from durak_rules import (
    IllegalMoveError,
    Moved,
    Reason,
    Record,
    Rules,
    SetupError,
    cards_of,
    cheat,
    format_move,
    parse_move,
    position,
    step,
    view,
)
from tests.helpers import hands, listed, play, refused

HANDS = ["7C 9D 9H KS", "6D 7D 8C 9C AH", "7H 10D 9S"]


def led(hands=HANDS, trump="H", **options):
    rules = Rules(allow_cheating=True, **options)
    return play(position(hands=hands, trump=trump, rules=rules), "0 attack 7C")


def beaten(*more, **options):
    return play(led(*more, **options), "1 defend 8C on 7C")


def cheated(state, *texts):
    for text in texts:
        refused(state, text)  # a cheat stays illegal
        state = cheat(state, parse_move(text))
    return state


def not_a_cheat(state, text):
    with pytest.raises(IllegalMoveError) as caught:
        cheat(state, parse_move(text))
    assert caught.value.reason is refused(state, text)
    return caught.value.reason


def test_a_wrong_cover_beats_its_target_and_its_rank_may_be_thrown_in():
    state = cheated(led(["7C 6C 9H", *HANDS[1:]]), "1 defend 6D on 7C")
    assert (str(*state.table), state.unbeaten) == ("7♣/6♦", set())
    assert listed(state) == ["0 attack 6C", "0 pass"]


def test_a_trump_on_a_spade_is_a_cheat_where_only_spades_beat_spades():
    rules = Rules(allow_cheating=True, spades_by_spades=True)
    state = position(hands=["9D", "6D AH"], table=[("7S", None)], trump="H", rules=rules)
    assert refused(state, "1 defend AH on 7S") is Reason.ONLY_SPADES_BEAT_SPADES
    assert not cheated(state, "1 defend AH on 7S").unbeaten


def test_a_wrong_throw_in_must_be_answered_and_its_rank_may_be_thrown_in():
    state = play(cheated(beaten(), "0 attack 9D"), "1 defend AH on 9D")
    assert listed(state) == ["0 attack 9H", "0 pass"]
    assert hands(cheated(beaten(), "0 attack 9D 9H"))[0] == "KS"


@pytest.mark.parametrize(
    ("state", "text", "reason"),
    [
        (led(), "1 defend 6H on 7C", "card_not_held"),
        (led(), "1 defend 6D on 9D", "target_not_open"),
        (led(), "1 transfer 8C", "rank_not_on_table"),
        (led(), "0 attack 9D", "not_your_turn"),
        (beaten(), "2 attack 10D", "not_your_turn"),
        (beaten(), "0 attack 9D KS", "mixed_ranks"),
        (beaten(multi_card=False), "0 attack 9D 9H", "one_card_only"),
        (beaten(bout_limit=2), "0 attack 9D 9H", "rank_not_on_table"),
    ],
)
def test_a_move_with_any_other_fault_is_no_cheat(state, text, reason):
    assert not_a_cheat(state, text) == reason


def test_a_wrong_throw_in_may_use_the_last_of_the_room():
    assert cheated(beaten(bout_limit=2), "0 attack 9D").room == 0


def test_nobody_cheats_with_a_throw_in_after_the_defender_takes():
    assert not_a_cheat(play(led(), "1 take"), "0 attack 9D") is Reason.RANK_NOT_ON_TABLE


@pytest.mark.parametrize(
    "state",
    [
        led(bout_limit=1),
        led(throwers="nobody"),
        led(["7C 9D", "6D"]),
        led(["7C", "6D 8D"]),
    ],
    ids=["the limit", "no throwers", "the last card", "the attacker is out"],
)
def test_a_wrong_cover_cannot_end_the_bout(state):
    assert not_a_cheat(state, "1 defend 6D on 7C") is Reason.DOES_NOT_BEAT


def test_a_wrong_cover_clears_the_passes_so_they_do_not_prevent_it():
    state = play(beaten(["7C 9D", "6D 8C 9C", "7H"]), "0 pass", "2 attack 7H")
    assert (state.passed, cheated(state, "1 defend 6D on 7H").waiting_for) == ((0,), (0,))


def test_an_attack_of_mixed_ranks_cannot_be_transferred():
    state = cheated(led(trump="D", throw_in_order="free", trump_show=True), "0 attack 9H")
    for text in ("1 transfer 7D", "1 transfer 9C", "1 show 7D"):
        assert refused(state, text) is Reason.ATTACK_HAS_MIXED_RANKS
    assert refused(play(state, "1 defend 8C on 7C"), "1 transfer 9C") is Reason.ALREADY_BEATEN


def test_without_the_option_there_are_no_cheats():
    state = play(position(hands=HANDS, trump="H"), "0 attack 7C")
    assert not_a_cheat(state, "1 defend 6D on 7C") is Reason.DOES_NOT_BEAT
    with pytest.raises(IllegalMoveError):
        Record(state, [parse_move("1 defend 6D on 7C")])


def test_step_and_a_record_refuse_a_cheat_as_apply_does():
    wrong = parse_move("1 defend 6D on 7C")
    for make in (partial(step, led()), Record(led()).after):
        with pytest.raises(IllegalMoveError) as caught:
            make(wrong)
        assert caught.value.reason is refused(led(), wrong)


def test_a_record_grows_by_a_cheat_and_keeps_its_tags():
    wrong, tags = parse_move("1 defend 6D on 7C"), {"a": "b"}
    assert cheat(Record(led(), tags=tags), wrong) == Record(led(), [wrong], tags=tags)


def test_a_view_lists_its_own_cheats_whatever_the_host_has_banned():
    def cheats(state, seat):
        seen = view(state, seat).restrict(lambda move: not cards_of(move))
        return [format_move(move)[2:] for move in seen.possible_cheats]

    assert cheats(led(), 1) == ["defend 6D on 7C", "defend 7D on 7C"]
    assert cheats(beaten(), 0) == ["attack 9D", "attack 9H", "attack 9D 9H", "attack KS"]
    assert cheats(beaten(multi_card=False), 0) == ["attack 9D", "attack 9H", "attack KS"]
    assert cheats(beaten(), 1) == cheats(beaten(), 2) == cheats(beaten(), None) == []
    assert cheats(play(position(hands=HANDS, trump="H"), "0 attack 7C"), 1) == []


def test_a_legal_move_cannot_pass_as_a_cheat():
    for game in (led(), Record(led())):
        with pytest.raises(SetupError, match="'1 transfer 7D' is a legal move"):
            cheat(game, parse_move("1 transfer 7D"))
    with pytest.raises(TypeError, match=r"^state must be a State or a Record, not View$"):
        cheat(view(led(), 1), parse_move("1 defend 6D on 7C"))


def test_a_cheat_has_the_events_of_an_honest_move():
    move = parse_move("0 attack 9D")
    assert cheat(Record(beaten()), move).last_step.events == (Moved(move, throw_in=True),)


def test_a_built_table_may_have_wrong_cards_only_under_the_option():
    for table in ([("7C", "6D")], [("7C", "8C"), ("KS", None)]):
        cards = {"hands": ["9D", "AH AS"], "table": table, "trump": "H"}
        assert len(position(**cards, rules=Rules(allow_cheating=True)).table) == len(table)
        with pytest.raises(SetupError):
            position(**cards)
