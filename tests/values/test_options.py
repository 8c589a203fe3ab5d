"""Building Rules."""

import attrs
import pytest

from durak_rules import PEREVODNOY, PODKIDNOY, NextLead, Rules, SetupError, Throwers, ThrowInOrder


def test_the_defaults_never_change_since_stored_games_rely_on_them():
    assert attrs.asdict(Rules()) == {
        "transfer": True,
        "trump_show": False,
        "first_bout_limit": None,
        "first_bout_transfer": True,
        "first_bout_until_discard": False,
        "bout_limit": 6,
        "throwers": "all",
        "throw_in_order": "in_turn",
        "throw_in_after_take": True,
        "multi_card": True,
        "allow_draw": True,
        "next_lead": "after_fool",
        "deck_size": 36,
        "hand_size": 6,
        "stall_limit": 100,
        "teams": False,
        "partner_stands_in": True,
        "trump_swap": False,
        "show_lowest_trump": False,
        "redeal": False,
        "spades_by_spades": False,
        "epaulettes": False,
        "allow_leaving": False,
        "allow_cheating": False,
    }


def test_presets():
    assert (Rules(), Rules(transfer=False)) == (PEREVODNOY, PODKIDNOY)


def test_plain_strings_become_members():
    rules = Rules(throwers="neighbors", throw_in_order="free", next_lead="at_fool")
    assert rules.throwers is Throwers.NEIGHBORS
    assert rules.throw_in_order is ThrowInOrder.FREE
    assert rules.next_lead is NextLead.AT_FOOL


def test_the_repr_names_only_what_differs():
    assert (
        repr(Rules(throwers="attacker", bout_limit=None))
        == "Rules(bout_limit=None, throwers='attacker')"
    )


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("bout_limit", 0),
        ("first_bout_limit", 0),
        ("stall_limit", -1),
        ("stall_limit", 10**30),
        ("hand_size", 0),
        ("deck_size", 16),
        ("deck_size", 56),
        ("deck_size", 34),
        ("throwers", "neighbours"),
        ("throw_in_order", ""),
        ("next_lead", "fool"),
    ],
)
def test_a_value_out_of_range_names_its_option(name, value):
    with pytest.raises(SetupError, match=f"^{name} must be"):
        Rules(**{name: value})


def test_trump_show_needs_transfer():
    with pytest.raises(SetupError, match="trump_show needs transfer"):
        Rules(transfer=False, trump_show=True)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("transfer", 1),
        ("allow_draw", "no"),
        ("bout_limit", True),
        ("hand_size", None),
        ("deck_size", 36.0),
        ("throwers", 1),
    ],
)
def test_a_wrong_type_names_its_option(name, value):
    with pytest.raises(TypeError, match=f"^{name} must be"):
        Rules(**{name: value})
