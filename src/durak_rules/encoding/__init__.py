"""Moves as numbers and views as vectors, for machine learning.

Everything is a plain list that NumPy takes as it is. For given rules and a given number of
seats, the numbers and the layout never change.
"""

from ._actions import action_count, action_mask, from_action, to_action
from ._observation import observation, observation_layout, observation_size

__all__ = [
    "action_count",
    "action_mask",
    "from_action",
    "observation",
    "observation_layout",
    "observation_size",
    "to_action",
]
