"""Convert views to vectors and moves to numbers, for machine learning.

The functions return plain lists, or write into arrays that you supply. They never import NumPy. For
the same rules and number of players, the numbers and the layout are the same in every release.
"""

from ._actions import (
    action_count,
    action_mask,
    from_action,
    legal_actions,
    to_action,
    write_action_mask,
)
from ._observation import observation, observation_layout, observation_size, write_observation

__all__ = [
    "action_count",
    "action_mask",
    "from_action",
    "legal_actions",
    "observation",
    "observation_layout",
    "observation_size",
    "to_action",
    "write_action_mask",
    "write_observation",
]
