"""Chat buttons."""

from chat import ChatGame
from durak_rules import new_game


def test_a_game_by_buttons():
    game = ChatGame("g" * 30, {"a": 0, "b": 1}, [new_game(seed=7)])
    while (seat := game.history[-1].to_move) is not None:
        _, data = game.buttons("ab"[seat])[0]
        assert len(data.encode()) <= 64
        lines = game.press("ab"[seat], data)
    assert lines["a"][-1] == lines["b"][-1] == f"Seat {game.history[-1].outcome.fool} is the fool."


def test_strangers_forgeries_and_old_buttons_change_nothing():
    game = ChatGame("g", {"a": 0, "b": 1}, [new_game(seed=7)])
    assert game.buttons("stranger") == []
    for user, data in (
        ("stranger", "g:0:1 attack 7S"),
        ("a", "g:0:1 attack 7S"),
        ("b", "f:0:1 attack 7S"),
        ("b", "x"),
    ):
        assert game.press(user, data) == {}
    assert game.press("b", "g:0:1 pass") == {"b": ["You must lead a card."]}
    assert len(game.history) == 1
    game.press("b", "g:0:1 attack 7S")
    assert game.press("a", "g:0:0 take") == {}
