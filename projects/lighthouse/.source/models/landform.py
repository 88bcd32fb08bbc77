"""The island's plan, which both its mesh and the layout follow."""

from dataclasses import dataclass

import numpy as np

from colour import Array, smoothstep
from shapes import Point, spline, wobble


@dataclass(frozen=True)
class Terrace:
    x: float
    z: float
    width: float
    depth: float
    height: float
    seed: int

    def _bays(self, angle: Array) -> Array:
        waves = 0.05 * np.sin(3 * angle + self.seed) + 0.04 * np.sin(5 * angle + 2 * self.seed)
        return np.asarray(1 + waves + 0.018 * np.sin(11 * angle + self.seed))

    def edge(self, angle: Array) -> Array:
        """Points on the rim of the turf."""
        r = self._bays(angle)
        x, z = self.width * r * np.sin(angle), self.depth * r * np.cos(angle)
        return np.stack([self.x + x, x * 0 + self.height, self.z + z], axis=-1)

    def reach(self, points: Array) -> Array:
        """0 at the middle and 1 on the rim."""
        x, z = (points[..., 0] - self.x) / self.width, (points[..., 2] - self.z) / self.depth
        return np.asarray(np.hypot(x, z) / self._bays(np.arctan2(x, z)))


HEADLAND = Terrace(3.3, -2.4, 3.1, 2.7, 3.7, 1)
MEADOW = Terrace(-2.0, -0.5, 5.0, 3.6, 1.9, 4)
LEDGE = Terrace(5.0, 0.9, 2.1, 1.5, 1.25, 2)
STACK = Terrace(9.0, -2.6, 0.6, 0.55, 1.9, 3)
TERRACES = (HEADLAND, MEADOW, LEDGE, STACK)

# Each flight runs from its foot to its head.
STAIRS: list[list[Point]] = [
    [(0.75, 0.4, 4.95), (-0.15, 1.15, 4.0), (-0.55, 1.9, 2.75)],
    [(0.15, 1.9, 1.35), (1.25, 2.8, 0.7), (2.05, 3.7, -0.3)],
]
PATHS = [
    spline([(-0.55, 1.9, 2.6), (-0.8, 1.9, 1.9), (-1.9, 1.9, 1.6), (-3.0, 1.9, 1.15)], 5),
    spline([(-0.8, 1.9, 1.8), (-0.4, 1.9, 1.55), (0.1, 1.9, 1.4)], 3),
    spline([(2.15, 3.7, -0.5), (2.6, 3.7, -0.8), (3.2, 3.7, -1.1)], 3),
]


def sand_height(points: Array) -> Array:
    x, z = points[..., 0], points[..., 2]
    beach = np.hypot((x + 0.4) / 5.6, (z - 3.0) / 3.7) + 0.05 * wobble(points * [1, 0, 1], 0.9, 5)
    shelf = np.hypot((x - 0.6) / 8.6, (z + 0.2) / 6.0)
    dry = np.interp(beach, [0, 0.55, 0.8, 1, 1.3, 1.7, 2.4], [0.6, 0.48, 0.28, 0, -0.5, -1.5, -3])
    wet = -0.45 - 2.5 * smoothstep(0.75, 1.55, shelf)
    return np.asarray(np.logaddexp(dry * 6, wet * 6) / 6)


def ground_height(x: float, z: float) -> float:
    point = np.array([x, 0, z])
    heights = [terrace.height for terrace in TERRACES if terrace.reach(point) < 1]
    return max([float(sand_height(point)), *heights])
