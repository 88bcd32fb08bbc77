"""Modelling primitives, in glTF's space: metres, Y up, front towards +Z. Angles are degrees."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

import bmesh
import numpy as np
from numpy.typing import ArrayLike

from colour import Array, unit

Point = tuple[float, float, float]


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Array:
    """Roll about Z, then pitch about X, then yaw about Y."""
    (sx, sy, sz), (cx, cy, cz) = np.sin(np.radians([x, y, z])), np.cos(np.radians([x, y, z]))
    pitch = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    yaw = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    roll = np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])
    return np.asarray(yaw @ pitch @ roll)


@dataclass(frozen=True)
class Shape:
    points: Array
    faces: list[list[int]]
    uvs: Array | None = None  # Without these, faces are box-projected at one unit a metre.
    crease: float = 50  # Edges sharper than this stay hard.
    flatness: float = 1  # Above 1, big faces win the normal and only the bevels look round.
    normals: Array | None = None

    def warped(self, warp: Callable[[Array], Array]) -> Shape:
        return replace(self, points=warp(self.points), normals=None)

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        return replace(self, points=self.points + np.array([x, y, z]))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        return self.warped(lambda p: p @ rotation(x, y, z).T)

    def scaled(self, x: float = 1, y: float = 1, z: float = 1) -> Shape:
        shape = self.warped(lambda p: p * np.array([x, y, z]))
        return shape.flipped() if x * y * z < 0 else shape

    def flipped(self) -> Shape:
        return replace(self, faces=[face[::-1] for face in self.faces])

    def faceted(self, crease: float = 1) -> Shape:
        return replace(self, crease=crease)

    def askew(self, rng: Random, angle: float = 2) -> Shape:
        """Tilt a little about the middle, as if set in place by hand."""
        middle = self.points.mean(axis=0)
        tilt = rotation(*(rng.uniform(-angle, angle) for _ in range(3)))
        return self.warped(lambda p: (p - middle) @ tilt.T + middle)

    def lumpy(self, amount: float, frequency: float, seed: int = 0) -> Shape:
        push = np.stack([wobble(self.points, frequency, seed + i) for i in range(3)], axis=-1)
        return self.warped(lambda p: p + push * amount)


def wobble(points: Array, frequency: float, seed: int = 0) -> Array:
    """Smooth 3D noise, roughly from -1 to 1."""
    rng = np.random.RandomState(seed)
    waves = unit(rng.normal(size=(7, 3))) * rng.uniform(0.6, 1.6, (7, 1)) * frequency
    return np.asarray(np.sin(points @ waves.T + rng.uniform(0, 7, 7)).sum(axis=-1) / 3.5)


def spline(points: ArrayLike, steps: int = 4) -> Array:
    """A Catmull-Rom curve through points of any dimension."""
    p = np.asarray(points, dtype=float)
    p = np.vstack([2 * p[0] - p[1], p, 2 * p[-1] - p[-2]])
    t = np.linspace(0, 1, steps, endpoint=False)[:, None]
    spans = [
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(p, p[1:], p[2:], p[3:], strict=False)
    ]
    return np.vstack([*spans, p[-2]])


def loft(rows: ArrayLike, crease: float = 50) -> Shape:
    """Skin a grid of points. From the front, rows climb and their points run to the right."""
    grid = np.asarray(rows, dtype=float)
    height, width = grid.shape[:2]
    starts = [row * width + i for row in range(height - 1) for i in range(width - 1)]
    faces = [[i, i + 1, i + width + 1, i + width] for i in starts]
    climb = np.cumsum([0, *np.linalg.norm(np.diff(grid, axis=0), axis=2).mean(axis=1)])
    uvs = np.stack(np.meshgrid(np.linspace(0, 1, width), 1 - climb / climb[-1]), axis=-1)
    return Shape(grid.reshape(-1, 3), faces, uvs.reshape(-1, 2), crease)


def circle(sides: int) -> Array:
    """Angles in radians around a closed ring; the last repeats the first."""
    return np.arange(sides + 1) % sides * 2 * np.pi / sides


def lathe(profile: ArrayLike, sides: int = 20, crease: float = 50) -> Shape:
    """Spin (radius, height) pairs, listed from the bottom up, about Y."""
    a = circle(sides)
    pairs = np.asarray(profile, dtype=float)
    return loft([np.c_[r * np.sin(a), a * 0 + y, r * np.cos(a)] for r, y in pairs], crease)


def drum(radius: float, height: float, bevel: float = 0.02, sides: int = 16) -> Shape:
    """A bevelled cylinder standing on the origin."""
    lower = [(0, 0), (radius - bevel, 0), (radius, bevel)]
    upper = [(r, height - y) for r, y in reversed(lower)]
    return replace(lathe([*lower, *upper], sides, 180), flatness=2)


def ball(x: float, y: float = 0, z: float = 0, sides: int = 12, square: float = 1) -> Shape:
    """An ellipsoid of these radii. A `square` below 1 swells it towards a rounded box."""
    a = np.linspace(0, np.pi, max(sides * 2 // 3, 3) + 1)
    sphere = lathe(np.c_[np.sin(a), -np.cos(a)], sides, 180)
    boxy = sphere.warped(lambda p: p / np.linalg.norm(p, 2 / square, axis=1, keepdims=True))
    return boxy.scaled(x, y or x, z or x)


def ring(radius: float, thickness: float, sides: int = 20, roundness: int = 6) -> Shape:
    a = circle(roundness)
    return lathe(np.c_[radius + thickness * np.cos(a), thickness * np.sin(a)], sides, 180)


def tube(path: ArrayLike, radius: ArrayLike, sides: int = 6, capped: bool = True) -> Shape:
    """Sweep a circle along a path. Several radii are spread evenly along it."""
    line, given = np.asarray(path, dtype=float), np.atleast_1d(radius)
    radii = np.interp(np.linspace(0, 1, len(line)), np.linspace(0, 1, len(given)), given)
    tangents = unit(np.gradient(line, axis=0))
    across = np.eye(3)[np.argmin(np.abs(tangents[0]))]
    a = circle(sides)[:, None]
    rows = []
    for centre, tangent, r in zip(line, tangents, radii, strict=True):
        across = unit(across - tangent * (across @ tangent))
        rows.append(centre + r * (across * np.cos(a) + np.cross(tangent, across) * np.sin(a)))
    if capped:
        rows = [rows[0] * 0 + line[0], *rows, rows[0] * 0 + line[-1]]
    return loft(rows, 76)


def _bevelled(mesh: Any, bevel: float, segments: int = 1) -> Shape:  # noqa: ANN401
    bmesh.ops.recalc_face_normals(mesh, faces=mesh.faces[:])
    if bevel:
        edges = [edge for edge in mesh.edges if edge.calc_face_angle(0) > 0.45]
        bmesh.ops.bevel(
            mesh,
            geom=edges,
            offset=bevel,
            segments=segments,
            profile=0.5,
            affect="EDGES",
            clamp_overlap=True,
        )
    mesh.verts.index_update()
    points = np.array([vertex.co[:] for vertex in mesh.verts])
    faces = [[vertex.index for vertex in face.verts] for face in mesh.faces]
    mesh.free()
    return Shape(points, faces, crease=180 if bevel else 30, flatness=2)


def prism(outline: ArrayLike, depth: float, bevel: float = 0.015, segments: int = 1) -> Shape:
    """Extrude an XY outline equally forwards and backwards."""
    mesh = bmesh.new()
    back, front = (
        [mesh.verts.new((x, y, z)) for x, y in np.asarray(outline)] for z in (-depth / 2, depth / 2)
    )
    mesh.faces.new(back)
    mesh.faces.new(front)
    for i in range(len(back)):
        mesh.faces.new((back[i - 1], back[i], front[i], front[i - 1]))
    return _bevelled(mesh, bevel, segments)


def box(x: float, y: float, z: float, bevel: float = 0.015, segments: int = 1) -> Shape:
    """A bevelled box centred on the origin."""
    corners = np.array([(-x, -y), (x, -y), (x, y), (-x, y)]) / 2
    return prism(corners, z, bevel, segments)


def arched(width: float, height: float, steps: int = 8) -> Array:
    """The outline of a round-headed opening standing on the origin."""
    a, r = np.linspace(0, np.pi, steps + 1), width / 2
    return np.vstack([(-r, 0), (r, 0), np.c_[r * np.cos(a), height - r + r * np.sin(a)]])


def boulder(rng: Random, x: float, y: float, z: float, cuts: int = 14, bevel: float = 0) -> Shape:
    """A block of these half-sizes with its corners knocked off by random planes."""
    mesh = bmesh.new()
    bmesh.ops.create_cube(mesh, size=2)
    for i in range(cuts):
        # A golden-angle spiral spreads the cuts, so no corner survives whole.
        rise, turn = 1 - 1.7 * (i + 0.5) / cuts, i * 2.4 + rng.uniform(-0.4, 0.4)
        level = np.sqrt(1 - rise * rise)
        normal = np.array([level * np.cos(turn), rise, level * np.sin(turn)])
        cut = bmesh.ops.bisect_plane(
            mesh,
            geom=[*mesh.verts, *mesh.edges, *mesh.faces],
            plane_co=normal * np.abs(normal).sum() ** 0.45 * rng.uniform(0.76, 0.95),
            plane_no=normal,
            clear_outer=True,
        )
        rim = [item for item in cut["geom_cut"] if isinstance(item, bmesh.types.BMEdge)]
        bmesh.ops.holes_fill(mesh, edges=rim)
    if bevel:
        bmesh.ops.remove_doubles(mesh, verts=mesh.verts[:], dist=bevel * 2.5)
    return _bevelled(mesh, bevel).scaled(x, y, z).faceted(180 if bevel else 1)


def joined(shapes: Sequence[Shape]) -> Shape:
    """Gather shapes into one that shades like the first."""
    starts = np.cumsum([0, *(len(shape.points) for shape in shapes)]).tolist()
    faces = [
        [start + i for i in face]
        for shape, start in zip(shapes, starts, strict=False)
        for face in shape.faces
    ]
    uvs = [shape.uvs for shape in shapes if shape.uvs is not None]
    return replace(
        shapes[0],
        points=np.vstack([shape.points for shape in shapes]),
        faces=faces,
        uvs=np.vstack(uvs) if len(uvs) == len(shapes) else None,
    )
