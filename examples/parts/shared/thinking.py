"""Let a bot think without giving its cards away."""

import asyncio
from random import Random

from durak_rules import Move, View
from durak_rules.bots import Player


async def move_after(pause: float, bot: Player, seen: View) -> Move:
    """Think in a thread during the pause, and not after it.

    A forced move takes a bot no time, so a delay that varied would tell others what it holds.
    """
    move, _ = await asyncio.gather(asyncio.to_thread(bot, seen, Random()), asyncio.sleep(pause))
    return move
