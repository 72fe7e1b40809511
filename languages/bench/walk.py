import time

import kiln

STEP = kiln.Vector(0, 0, 0.001)


def walk(controller: kiln.Controller) -> None:
    controller.owner.position += STEP


class Plain:
    """A controller, its owner and a vector with no engine behind them."""

    __slots__ = ("owner", "position", "x", "y", "z")

    def __init__(self, x: float, y: float, z: float) -> None:
        self.x = x
        self.y = y
        self.z = z

    def __add__(self, other: kiln.Vector) -> "Plain":
        return Plain(self.x + other.x, self.y + other.y, self.z + other.z)


def compare(controller: kiln.Controller) -> None:
    """Calls walk() from a plain loop, as often as the game does, and leaves the time of one call in a property."""
    loop = []
    for _ in range(controller.owner["count"]):
        each = Plain(0, 0, 0)
        setattr(each, "owner", Plain(0, 0, 0))
        setattr(getattr(each, "owner"), "position", Plain(0.0, 0.0, 0.0))
        loop.append(each)
    times = []
    for _ in range(31):
        start = time.perf_counter()
        for each in loop:
            walk(each)  # type: ignore[arg-type]
        times.append(time.perf_counter() - start)
    controller.owner["seconds"] = sorted(times)[15] / len(loop)
