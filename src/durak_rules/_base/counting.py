"""``int.bit_count`` for compiled code, which would have to build a Python object to call that."""


def how_many(mask: int) -> int:
    count = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count
