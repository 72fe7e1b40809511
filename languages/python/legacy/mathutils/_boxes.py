"""A hierarchy of boxes over numbered things, which both kinds of search tree use."""

from __future__ import annotations

import heapq
import math
from collections.abc import Callable, Iterator, Sequence

from ._algebra import Floats

LEAF_SIZE = 4


class Box:
    """Holds either two smaller boxes or a few numbers."""

    __slots__ = ("low", "high", "children", "items")

    def __init__(self, shapes: Sequence[Sequence[Floats]], items: list[int], margin: float = 0.0) -> None:
        axes = list(zip(*[corner for item in items for corner in shapes[item]])) or [(0.0,)] * 3
        self.low: Floats = tuple([min(axis) - margin for axis in axes])
        self.high: Floats = tuple([max(axis) + margin for axis in axes])
        self.children: list[Box] = []
        self.items = items
        if len(items) > LEAF_SIZE:
            longest = max(range(3), key=lambda axis: self.high[axis] - self.low[axis])
            items.sort(key=lambda item: shapes[item][0][longest])
            half = len(items) // 2
            self.children = [Box(shapes, items[:half], margin), Box(shapes, items[half:], margin)]
            self.items = []

    def distance(self, place: Floats) -> float:
        return math.hypot(*[max(low - x, x - high, 0.0) for x, low, high in zip(place, self.low, self.high)])

    def ray_reach(self, origin: Floats, direction: Floats) -> float | None:
        enter, leave = 0.0, math.inf
        for start, step, low, high in zip(origin, direction, self.low, self.high):
            if step:
                a, b = (low - start) / step, (high - start) / step
                enter, leave = max(enter, min(a, b)), min(leave, max(a, b))
            elif not low <= start <= high:
                return None
        return enter if enter <= leave + 1e-9 else None

    def closest_first(self, to_box: Callable[[Box], float | None], to_item: Callable[[int], float | None],
                      limit: float = math.inf) -> Iterator[tuple[float, int]]:
        """Distances and items, looking no further than is asked for. No item may be nearer than its box."""
        boxes = [self]
        # An item is its own number, and a box the complement of its place in `boxes`.
        queue = [(0.0, ~0)]
        while queue:
            distance, entry = heapq.heappop(queue)
            if entry >= 0:
                yield distance, entry
                continue
            box = boxes[~entry]
            found = [(to_item(item), item) for item in box.items]
            found += [(to_box(child), ~i) for i, child in enumerate(box.children, len(boxes))]
            boxes += box.children
            for reach, each in found:
                if reach is not None and reach <= limit:
                    heapq.heappush(queue, (reach, each))

    def pairs(self, other: Box) -> Iterator[tuple[int, int]]:
        """The items of two hierarchies whose smallest boxes overlap."""
        if any(a > b for a, b in zip(self.low + other.low, other.high + self.high)):
            return
        if not self.children and not other.children:
            yield from ((a, b) for a in self.items for b in other.items)
            return
        for mine in self.children or [self]:
            for theirs in other.children or [other]:
                yield from mine.pairs(theirs)
