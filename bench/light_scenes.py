"""The scenes that are held against Cycles, as plain data that both sides build from."""

from dataclasses import dataclass, field

Vector = tuple[float, float, float]


@dataclass
class Shape:
    primitive: str
    position: Vector
    scale: Vector = (1, 1, 1)
    rotation: Vector = (0, 0, 0)
    color: Vector = (0.8, 0.8, 0.8)
    roughness: float = 1
    metallic: float = 0
    specular: float = 0
    emission: Vector = (0, 0, 0)


@dataclass
class Lamp:
    kind: str
    strength: float
    position: Vector = (0, 0, 0)
    rotation: Vector = (0, 0, 0)
    color: Vector = (1, 1, 1)
    angle: float = 45
    softness: float = 0.2


@dataclass
class Scene:
    name: str
    limit: float  # Of the mean error.
    eye: Vector
    eye_rotation: Vector
    fov: float
    shapes: list[Shape]
    lamps: list[Lamp] = field(default_factory=list)
    has_sky: bool = False
    has_shadows: bool = True
    is_baked: bool = False


SIZE = (400, 300)
BAKE_DENSITY = 24
BAKE_SAMPLES = 128
BOUNCES = 6


def walls(width: float, height: float, left: Vector, right: Vector, specular: float = 0) -> list[Shape]:
    """A room of planes that is open towards -Y, with its floor at 0."""
    grey = (0.73, 0.73, 0.73)
    sides: list[tuple[Vector, Vector, Vector, Vector]] = [
        ((0, 0, 0), (width, width, 1), (0, 0, 0), grey),
        ((0, 0, height), (width, width, 1), (180, 0, 0), grey),
        ((0, width / 2, height / 2), (width, height, 1), (90, 0, 0), grey),
        ((-width / 2, 0, height / 2), (height, width, 1), (0, 90, 0), left),
        ((width / 2, 0, height / 2), (height, width, 1), (0, -90, 0), right)]
    return [Shape("plane", *side, roughness=0.5 if specular else 1, specular=specular) for side in sides]


# With shadows off on both sides: in Cycles the spheres would hide the sky from each other, which is not direct light.
SPHERES = Scene(
    "spheres", 0.05, (0, -14, 0), (90, 0, 0), 21.5, has_sky=True, has_shadows=False,
    lamps=[Lamp("sun", 0.5, rotation=(55, 0, 40), color=(1, 0.93, 0.8))],
    shapes=[Shape("sphere", (1.15 * (column - 2.5), 0, 1.25 * (row - 1.5)), color=(0.8, 0.42, 0.2),
                  roughness=0.1 + 0.18 * column, metallic=row / 3, specular=0.5)
            for column in range(6) for row in range(4)])

ROOM = Scene(
    "room", 0.05, (0, -5.2, 1.6), (85, 0, 0), 50,
    lamps=[Lamp("point", 0.2, (-1.2, -1, 2), color=(1, 0.8, 0.6)),
           Lamp("point", 0.1, (2, -1.8, 1.3), color=(0.5, 0.7, 1)),
           Lamp("spot", 0.5, (0.2, -0.6, 2.8), (35, 0, -35), angle=60)],
    shapes=[*walls(6, 3, (0.7, 0.5, 0.35), (0.4, 0.55, 0.7), specular=0.5),
            Shape("cube", (-1.2, 1.2, 0.6), (1, 1, 1.2), (0, 0, 25), (0.7, 0.2, 0.15), 0.5, specular=0.5),
            Shape("cube", (1.2, 0.8, 0.75), (1.5, 1, 0.1), (0, 0, -10), (0.5, 0.35, 0.2), 0.5, specular=0.5),
            Shape("cube", (1.2, 0.8, 0.35), (0.2, 0.2, 0.7), (0, 0, -10), (0.5, 0.35, 0.2), 0.5, specular=0.5),
            Shape("sphere", (0, -0.4, 0.4), (0.8, 0.8, 0.8), color=(0.2, 0.5, 0.3), roughness=0.4, specular=0.5)])

CORNELL = Scene(
    "cornell", 0.10, (0, -3.9, 1), (90, 0, 0), 38, is_baked=True,
    shapes=[*walls(2, 2, (0.63, 0.065, 0.05), (0.14, 0.45, 0.09)),
            Shape("cube", (-0.33, 0.3, 0.6), (0.6, 0.6, 1.2), (0, 0, 18), (0.73, 0.73, 0.73)),
            Shape("cube", (0.35, -0.3, 0.3), (0.6, 0.6, 0.6), (0, 0, -18), (0.73, 0.73, 0.73)),
            Shape("plane", (0, 0, 1.99), (0.5, 0.4, 1), (180, 0, 0), (0, 0, 0), emission=(17, 13.5, 8.5))])

SCENES = [SPHERES, ROOM, CORNELL]
