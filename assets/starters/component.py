import kiln


class Starter(kiln.Script):
    """Turns its object."""

    speed: float = kiln.field(90.0, unit="deg/s", doc="How fast it turns.")

    def update(self) -> None:
        self.owner.rotation += (0, 0, self.speed * kiln.step())
