"""Weights for blending the values at a polygon's corners."""

from __future__ import annotations

import math
from collections.abc import Iterable

from ._algebra import cross, dot, point, subtract

__all__ = ["poly_3d_calc"]


def poly_3d_calc(veclist: Iterable[Iterable[float]], pt: Iterable[float]) -> list[float]:
    """Floater's mean value coordinates."""
    place = point(pt)
    spokes = [subtract(point(corner), place) for corner in veclist]
    lengths = [math.hypot(*spoke) for spoke in spokes]
    weights = [0.0] * len(spokes)
    for i, spoke in enumerate(spokes):
        before, after = lengths[i - 1], lengths[i]
        spread = before * after + dot(spokes[i - 1], spoke)
        if spread <= 1e-12 * before * after:
            # On an edge, only its two ends count.
            weights = [0.0] * len(spokes)
            weights[i - 1] = after
            weights[i] = before if before + after else 1.0
            break
        half_tangent = math.hypot(*cross(spokes[i - 1], spoke)) / spread
        weights[i - 1] += half_tangent / before
        weights[i] += half_tangent / after
    total = sum(weights) or 1.0
    return [weight / total for weight in weights]
