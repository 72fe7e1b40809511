"""Noise, and fractals made of it."""

from __future__ import annotations

import math
import random as _random
from collections.abc import Callable, Iterable, Iterator
from types import SimpleNamespace

from . import _bases
from ._algebra import Floats, add, point, scale, subtract, unit
from ._vector import Vector

__all__ = ["cell", "cell_vector", "distance_metrics", "fractal", "hetero_terrain", "hybrid_multi_fractal",
           "multi_fractal", "noise", "noise_vector", "random", "random_unit_vector", "ridged_multi_fractal", "seed_set",
           "turbulence", "turbulence_vector", "types", "variable_lacunarity", "voronoi"]

types = SimpleNamespace(BLENDER=0, STDPERLIN=1, NEWPERLIN=2, VORONOI_F1=3, VORONOI_F2=4, VORONOI_F3=5, VORONOI_F4=6,
                        VORONOI_F2F1=7, VORONOI_CRACKLE=8, CELLNOISE=14)
distance_metrics = SimpleNamespace(DISTANCE=0, DISTANCE_SQUARED=1, MANHATTAN=2, CHEBYCHEV=3, MINKOVSKY_HALF=4,
                                   MINKOVSKY_FOUR=5, MINKOVSKY=6)

Position = Iterable[float]

_AXIS_SHIFTS = ((31.416, 17.321, 5.772), (-47.853, 12.793, 26.458), (9.869, -38.197, -22.361))
"""Far apart and not whole, so that a vector's three numbers are unrelated."""
_seeded: _random.Random | None = None


def seed_set(seed: int) -> None:
    """0 goes back to the game's own random numbers."""
    global _seeded
    _seeded = _random.Random(seed) if seed else None


def random() -> float:
    return _seeded.random() if _seeded else _random.random()


def random_unit_vector(size: int = 3) -> Vector:
    if not 2 <= size <= 4:
        raise ValueError(f"A random vector's size is 2, 3 or 4, not {size}")
    # Normal deviates, by Box and Muller, favour no direction.
    return Vector(unit(tuple([math.sqrt(-2 * math.log(1 - random())) * math.cos(math.tau * random())
                              for _ in range(size)])))


def _basis(number: int) -> Callable[[Floats], float]:
    if number not in _bases.BASES:
        raise ValueError(f"{number!r} is not one of mathutils.noise.types")
    return _bases.BASES[number]


def noise(position: Position, noise_basis: int = 1) -> float:
    return _basis(noise_basis)(point(position))


def noise_vector(position: Position, noise_basis: int = 1) -> Vector:
    place = point(position)
    return Vector(noise(add(place, shift), noise_basis) for shift in _AXIS_SHIFTS)


def cell(position: Position) -> float:
    return _bases.cell(point(position))


def cell_vector(position: Position) -> Vector:
    place = point(position)
    return Vector((_bases.cell(place, axis) + 1) / 2 for axis in range(3))


def turbulence(position: Position, octaves: int, hard: bool, noise_basis: int = 1, amplitude_scale: float = 0.5,
               frequency_scale: float = 2.0) -> float:
    place = point(position)
    values = (noise(scale(place, frequency_scale ** i), noise_basis) for i in range(max(octaves, 1)))
    return math.fsum((abs(value) if hard else value) * amplitude_scale ** i for i, value in enumerate(values))


def turbulence_vector(position: Position, octaves: int, hard: bool, noise_basis: int = 1, amplitude_scale: float = 0.5,
                      frequency_scale: float = 2.0) -> Vector:
    place = point(position)
    return Vector(turbulence(add(place, shift), octaves, hard, noise_basis, amplitude_scale, frequency_scale)
                  for shift in _AXIS_SHIFTS)


def _layers(position: Position, H: float, lacunarity: float, octaves: float,
            basis: int) -> Iterator[tuple[float, float]]:
    """The noise and the weight of each of Musgrave's octaves. A fraction of an octave weighs that much less."""
    place = point(position)
    for i in range(math.ceil(octaves)):
        yield noise(scale(place, lacunarity ** i), basis), math.pow(lacunarity, -H * i) * min(octaves - i, 1.0)


def fractal(position: Position, H: float, lacunarity: float, octaves: float, noise_basis: int = 1) -> float:
    return math.fsum(value * weight for value, weight in _layers(position, H, lacunarity, octaves, noise_basis))


def multi_fractal(position: Position, H: float, lacunarity: float, octaves: float, noise_basis: int = 1) -> float:
    return math.prod(1.0 + value * weight for value, weight in _layers(position, H, lacunarity, octaves, noise_basis))


def hetero_terrain(position: Position, H: float, lacunarity: float, octaves: float, offset: float,
                   noise_basis: int = 1) -> float:
    height = 0.0
    for i, (value, weight) in enumerate(_layers(position, H, lacunarity, max(octaves, 1), noise_basis)):
        height += (value + offset) * weight * (height if i else 1.0)
    return height


def hybrid_multi_fractal(position: Position, H: float, lacunarity: float, octaves: float, offset: float, gain: float,
                         noise_basis: int = 1) -> float:
    height, share = 0.0, 1.0
    for value, weight in _layers(position, H, lacunarity, max(octaves, 1), noise_basis):
        signal = (value + offset) * weight * share
        height += signal
        share = min(max(signal * gain, 0.0), 1.0)
    return height


def ridged_multi_fractal(position: Position, H: float, lacunarity: float, octaves: float, offset: float, gain: float,
                         noise_basis: int = 1) -> float:
    height, share = 0.0, 1.0
    for value, weight in _layers(position, H, lacunarity, max(int(octaves), 1), noise_basis):
        signal = (offset - abs(value)) ** 2 * share
        height += signal * weight
        share = min(max(signal * gain, 0.0), 1.0)
    return height


def variable_lacunarity(position: Position, distortion: float, noise_type1: int = 1, noise_type2: int = 1) -> float:
    place = point(position)
    return noise(add(place, scale(noise_vector(place, noise_type1)[:], distortion)), noise_type2)


def voronoi(position: Position, distance_metric: int = 0, exponent: float = 2.5) -> list[list[float] | list[Vector]]:
    """The distances to the four nearest sites, and their places."""
    if not 0 <= distance_metric <= 6:
        raise ValueError(f"{distance_metric!r} is not one of mathutils.noise.distance_metrics")
    power = (2.0, 2.0, 1.0, math.inf, 0.5, 4.0, exponent)[distance_metric]

    def measure(a: Floats, b: Floats) -> float:
        gaps = [abs(x) for x in subtract(a, b)]
        if power == math.inf:
            return max(gaps)
        total = math.fsum(math.pow(gap, power) for gap in gaps)
        return total if distance_metric == distance_metrics.DISTANCE_SQUARED else math.pow(total, 1 / power)

    found = _bases.sites(point(position), measure)
    return [[distance for distance, _ in found], [Vector(site) for _, site in found]]
