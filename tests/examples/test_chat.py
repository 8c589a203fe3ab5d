"""Chat buttons."""

from durak_rules import Record, Rules, new_game, position
from parts.chat.game import ChatGame
from tests.helpers import deck_of, listed


def test_a_game_by_buttons():
    game = ChatGame("g" * 30, {"a": 0, "b": 1}, Record(new_game(seed=7)))
    while (seat := game.state.to_move) is not None:
        _, data = game.buttons("ab"[seat])[0]
        assert len(data.encode()) <= 64
        lines = game.press("ab"[seat], data)
    assert lines["a"][-1] == lines["b"][-1] == f"Seat {game.state.outcome.fool} is the fool."


def test_strangers_forgeries_and_old_buttons_change_nothing():
    game = ChatGame("g", {"a": 0, "b": 1}, Record(new_game(seed=7)))
    assert game.buttons("stranger") == []
    for user, data in (
        ("stranger", "g:0:1 attack 7S"),
        ("a", "g:0:1 attack 7S"),
        ("b", "f:0:1 attack 7S"),
        ("b", "g:x:1 attack 7S"),
        ("b", "x"),
    ):
        assert game.press(user, data) == {}
    assert game.press("b", "g:0:1 pass") == {"b": ["You must lead a card."]}
    assert game.state.ply == 0
    game.press("b", "g:0:1 attack 7S")
    assert game.press("b", "g:0:1 attack 8H") == {"b": ["Too late: the table has changed."]}
    game.press("a", "g:1:0 take")
    game.press("b", "g:2:1 pass")
    assert game.press("b", "g:2:1 pass") == {}  # a double tap
    assert game.state.ply == 3


def test_a_move_is_followed_by_each_users_own_board_in_their_language():
    game = ChatGame("g", {"a": 0, "b": 1}, Record(new_game(seed=7)), langs={"a": "ru"})
    news = game.read("b", "7 пик")
    assert news["b"][0] == "You attack with the seven of spades."
    assert "На столе: 7♠/-\nНа руках: 6♣ 9♣ 9♦ 10♦ К♠ 10♥" in news["a"][1]
    assert "♣ 9" not in news["b"][1]


def test_typed_text_that_is_no_one_move_changes_nothing():
    game = ChatGame(
        "g",
        {"a": 0, "b": 1},
        Record(position(hands=["8C 9C", "7S"], table=[("7H", None)], trump="S")),
    )
    assert game.read("b", "7s") == {"b": ["Beat 7♥ with 7♠?", "Transfer with 7♠?"]}
    assert game.read("b", "8s") == {"b": ["You do not hold that card."]}
    assert (game.read("stranger", "take"), game.state.ply) == ({}, 0)


def test_a_large_hand_gets_pages_that_hold_every_move():
    deck = deck_of(Rules())
    state = position(hands=[deck[:28], deck[28:]], trump="S")
    game, offered = ChatGame("g", {"a": 0}, Record(state)), []
    for _ in range(3):
        *buttons, (_, turn) = game.buttons("a")
        assert len(buttons) < 100
        offered += [data for _, data in buttons]
        assert game.press("a", turn) == {"a": [game.board("a")]}
    assert offered == [f"g:0:{move}" for move in listed(state)]
    assert game.press("a", "g:0:page 3") == {}


def test_leaving_has_no_button_and_resigning_twice_is_refused():
    start = position(hands=["8C", "7S", "9D"], trump="S", rules=Rules(allow_leaving=True))
    game = ChatGame("g", {"a": 0, "b": 1}, Record(start))
    assert (game.buttons("a"), game.buttons("b")) == ([("Lead 8♣", "g:0:0 attack 8C")], [])
    assert (game.resign("stranger"), set(game.resign("b"))) == ({}, {"a", "b"})
    assert set(game.resign("b")) == {"b"}
    assert (game.state.left, game.state.ply, game.state.outcome) == ((1,), 1, None)
