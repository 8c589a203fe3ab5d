"""Moves as numbers and views as vectors, for machine learning.

Results are plain lists that NumPy takes as they are, or are written into your own buffers; NumPy
is never imported. For given rules and a given number of seats, the numbers and the layout never
change.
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
