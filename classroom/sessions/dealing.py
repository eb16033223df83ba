"""Dealing pawns to tables."""

from collections import Counter
from collections.abc import Sequence
from math import ceil


def table_count(pawns: int, size: int) -> int:
    """Return how many tables of that size are needed, but never so many that a child sits alone."""
    return max(1, min(ceil(pawns / size), pawns // 2))


def deal(tables: Sequence[int], size: int) -> list[int]:
    """Even out the table numbers of these pawns. The earlier a pawn came, the less it is moved."""
    count = table_count(len(tables), size)
    least, larger = divmod(len(tables), count)
    room = Counter({table: least + (table <= larger) for table in range(1, count + 1)})
    kept: list[int | None] = []
    for table in tables:
        kept.append(table if room[table] > 0 else None)
        room[table] -= 1
    spare = room.elements()
    return [table or next(spare) for table in kept]


def table_for_one_more(tables: Sequence[int], size: int) -> int:
    """Return the table for a new pawn, moving nobody: the smallest, or a new one if all are full."""
    sizes = Counter(tables)
    smallest = min(sizes, key=lambda table: (sizes[table], table), default=1)
    return smallest if sizes[smallest] < size else max(sizes) + 1
