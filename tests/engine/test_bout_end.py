"""Clearing the table, drawing, and the next lead."""

from durak_rules import Drew, Rules, parse_move, position, step
from tests.helpers import codes, hands, play

TWO = Rules(hand_size=2)


def test_a_beaten_attack_is_discarded_and_the_defender_leads():
    start = position(hands=["7C 6D", "8C 9D", "10D"], trump="S")
    state = play(start, "0 attack 7C", "1 defend 8C on 7C", "0 pass", "2 pass")
    assert codes(state.discard - start.discard) == "7C 8C"
    assert (state.table, state.passed, state.bout, state.ply) == ((), (), 3, 4)
    assert (state.leader, state.attacker, state.defender) == (1, 1, 2)


def test_after_a_take_the_defender_gets_every_card_and_is_skipped():
    start = position(hands=["7C 8D 6D", "8C 9H 10H", "10D"], trump="S")
    state = play(start, "0 attack 7C", "1 defend 8C on 7C", "0 attack 8D", "1 take")
    assert state.discard == start.discard
    assert (hands(state)[1], state.attacker, state.taking) == ("9H 10H", 0, True)
    state = play(state, "0 pass", "2 pass")
    assert (hands(state)[1], codes(state.known[1])) == ("7C 8C 8D 9H 10H", "7C 8C 8D")
    assert (state.attacker, state.defender, state.taking) == (2, 0, False)


def test_when_the_defender_goes_out_the_next_seat_leads():
    state = position(hands=["7C 6D", "8C", "", "10D"], trump="S")
    state = play(state, "0 attack 7C", "1 defend 8C on 7C")
    assert (state.out, state.attacker, state.defender) == ((2, 1), 3, 0)


def drawers(state, *moves):
    *first, last = moves
    events = step(play(state, *first), parse_move(last)).events
    return [(event.seat, codes(event.cards)) for event in events if isinstance(event, Drew)]


def test_the_leader_draws_first_then_clockwise_and_the_defender_last():
    state = position(
        hands=["6D", "7C", "8C", "6H"],
        stock="AC AD KC KD QC QD 6S",
        trump="S",
        attacker=1,
        rules=TWO,
    )
    assert drawers(state, "1 attack 7C", "2 defend 8C on 7C") == [
        (1, "AC AD"),
        (3, "KC"),
        (0, "KD"),
        (2, "QC QD"),
    ]


def test_after_a_transfer_the_seat_that_led_still_draws_first():
    state = position(hands=["7C 6D", "7D 6H", "8C 8D"], stock="AC AD KC 6S", trump="S", rules=TWO)
    assert drawers(state, "0 attack 7C", "1 transfer 7D", "2 take") == [(0, "AC"), (1, "AD")]


def test_a_leader_who_ends_as_the_defender_draws_last():
    state = position(hands=["7C 8C 8D", "7D 6H"], stock="AC AD KC 6S", trump="S", rules=TWO)
    moves = ("0 attack 7C", "1 transfer 7D", "0 defend 8C on 7C", "0 defend 8D on 7D")
    assert drawers(state, *moves) == [(1, "AC"), (0, "KC AD")]


def test_the_turned_up_card_is_drawn_last_and_is_known_until_it_is_played():
    state = position(hands=["7C", "8C"], stock="AC AD 6S", trump="S", rules=TWO)
    state = play(state, "0 attack 7C", "1 defend 8C on 7C")
    assert (hands(state), state.stock, state.trump_card.code) == (["AC AD", "6S"], (), "6S")
    assert [codes(cards) for cards in state.known] == ["", "6S"]
    assert not any(play(state, "1 attack 6S").known)


def test_seats_left_empty_by_the_refill_go_out_in_drawing_order():
    state = position(
        hands=["", "6D 6H", "7C", "8C", ""], stock="6S", trump="S", attacker=2, rules=TWO
    )
    state = play(state, "2 attack 7C", "3 defend 8C on 7C")
    assert (state.out, state.attacker) == ((4, 0, 3), 1)
