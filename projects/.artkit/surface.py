"""Turns shapes into shaded triangles: normals, UVs and baked occlusion."""

from dataclasses import dataclass

import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree
from mathutils.geometry import tessellate_polygon

from colour import Array, unit
from shapes import Shape

# The directions of U and V for faces looking along +X, +Y, +Z, -X, -Y and -Z.
BOX_U = np.array([(0, 0, -1), (1, 0, 0), (1, 0, 0), (0, 0, 1), (1, 0, 0), (-1, 0, 0)])
BOX_V = np.array([(0, -1, 0), (0, 0, 1), (0, -1, 0), (0, -1, 0), (0, 0, -1), (0, -1, 0)])
RAYS = 40


@dataclass(frozen=True)
class Surface:
    points: Array
    normals: Array
    uvs: Array
    triangles: Array
    sources: Array  # For each vertex, the point of the shape that it came from.


def _corner_triangles(shape: Shape) -> tuple[Array, Array]:
    """Triangles as indices of face corners, and the face each belongs to."""
    triangles, owners, start = [], [], 0
    for index, face in enumerate(shape.faces):
        parts = [(0, i, i + 1) for i in range(1, len(face) - 1)]
        if len(face) > 4:
            outline = [Vector(point) for point in shape.points[face]]
            parts = [(a, b, c) for a, b, c in map(sorted, tessellate_polygon([outline]))]
        triangles += [[start + i for i in part] for part in parts]
        owners += [index] * len(parts)
        start += len(face)
    return np.array(triangles), np.array(owners)


def _corner_normals(shape: Shape, corners: Array, areas: Array) -> Array:
    if shape.normals is not None:
        return np.asarray(shape.normals[corners])
    flat = unit(areas)
    weighted = flat * np.linalg.norm(areas, axis=1, keepdims=True) ** shape.flatness
    # Matching by position keeps UV seams and poles smooth.
    places = np.unique(np.rint(shape.points * 1e5).astype(int), axis=0, return_inverse=True)[1]
    order = np.argsort(places[corners], kind="stable")
    limit = np.cos(np.radians(shape.crease))
    normals = np.zeros_like(flat)
    for group in np.split(order, np.flatnonzero(np.diff(places[corners][order])) + 1):
        normals[group] = (flat[group] @ flat[group].T >= limit) @ weighted[group]
    normals = unit(normals)
    # Where the faces around a corner cancel out, fall back on the face's own normal.
    return np.where((normals * flat).sum(axis=1, keepdims=True) > 0.01, normals, flat)


def triangulate(shape: Shape) -> Surface:
    corners = np.concatenate(shape.faces)
    points = shape.points[corners]
    triangles, owners = _corner_triangles(shape)
    a, b, c = points[triangles].transpose(1, 0, 2)
    spans = np.cross(b - a, c - a)
    areas = np.zeros((len(shape.faces), 3))
    np.add.at(areas, owners, spans)
    areas = np.repeat(areas, [len(face) for face in shape.faces], axis=0)
    normals = _corner_normals(shape, corners, areas)
    if shape.uvs is None:
        # The bias sends every bevel to the same neighbour, which saves vertices.
        side = np.argmax(np.hstack([areas, -areas]) * np.tile([1, 0.85, 1.15], 2), axis=1)
        uvs = np.c_[(points * BOX_U[side]).sum(axis=1), (points * BOX_V[side]).sum(axis=1)]
    else:
        uvs = shape.uvs[corners]
    used = triangles[np.linalg.norm(spans, axis=1) > 1e-9].ravel()
    keys = np.rint(np.hstack([points * 1e4, normals * 50, uvs * 1e4])).astype(int)[used]
    _, first, indices = np.unique(keys, axis=0, return_index=True, return_inverse=True)
    kept = used[first]
    return Surface(points[kept], normals[kept], uvs[kept], indices.reshape(-1, 3), corners[kept])


class Occluder:
    """Measures how much of the sky a model hides from each of its vertices."""

    def __init__(self, surfaces: list[Surface], reach: float, grounded: bool) -> None:
        points = np.vstack([s.points[s.triangles.ravel()] for s in surfaces]).tolist()
        if grounded:
            points += [(-99, -0.01, -99), (0, -0.01, 99), (99, -0.01, -99)]
        self.tree = BVHTree.FromPolygons(points, np.arange(len(points)).reshape(-1, 3).tolist())
        self.reach = reach
        rise = 1 - 2 * (np.arange(RAYS) + 0.5) / RAYS
        turn, level = np.arange(RAYS) * 2.39996, np.sqrt(1 - rise**2)
        self.sphere = np.c_[level * np.cos(turn), rise, level * np.sin(turn)]

    def shade(self, surface: Surface) -> Array:
        hidden = np.zeros(len(surface.points))
        for i, (point, normal) in enumerate(zip(surface.points, surface.normals, strict=True)):
            origin = Vector(point + normal * self.reach * 0.03)
            for ray in unit(self.sphere + normal * 1.05).tolist():
                _, facing, _, distance = self.tree.ray_cast(origin, ray, self.reach)
                if distance is not None:
                    # A vertex buried in a neighbour must not blacken its whole face.
                    buried = facing.dot(ray) > 0
                    hidden[i] += 0.45 if buried else 1 - (distance / self.reach) ** 2
        return hidden / RAYS
