"""Assembles painted shapes into named nodes and saves them as a GLB."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import numpy as np
from mathutils import Matrix

from colour import Array, ramp, srgb, to_linear
from glb import INDICES, VERTICES, Glb, Json
from materials import Material
from shapes import Point, Shape, rotation
from surface import Occluder, Surface, triangulate

# A colour code, or a function from points and normals to display colours.
Paint = str | Callable[[Array, Array], Array]
# Creases lose more green and blue than red, so they look warm rather than dirty.
CREASE_LOSS = np.array([0.62, 0.70, 0.68])


def gradient(stops: dict[float, str]) -> Paint:
    """Paint by height."""
    return lambda points, _: ramp(points[:, 1], stops)


@dataclass
class Piece:
    surface: Surface
    material: Material
    colours: Array
    node: str
    morph: Array
    occluded: bool


@dataclass
class Node:
    pivot: Point = (0, 0, 0)
    parent: str | None = None


@dataclass
class Clip:
    """Evenly spaced keys by node: angles as `rotation` takes them, and offsets from rest."""

    name: str
    seconds: float
    turns: dict[str, Array]
    moves: dict[str, Array] = field(default_factory=dict)


class Model:
    """Shapes are given in the model's space, whichever node they go to."""

    def __init__(self, name: str, reach: float = 0.4, grounded: bool = True) -> None:
        self.name = name
        self.rng = Random(name)
        self.reach = reach  # How far baked occlusion looks; 0 bakes none.
        self.grounded = grounded
        self.nodes = {name: Node()}
        self.pieces: list[Piece] = []
        self.clips: list[Clip] = []
        self.skinned = False  # If set, the nodes become the joints of one mesh.
        self.morph_name = ""

    def node(self, name: str, pivot: Point = (0, 0, 0), parent: str = "") -> str:
        self.nodes[name] = Node(pivot, parent or self.name)
        return name

    def add(
        self,
        shape: Shape,
        material: Material,
        paint: Paint | None = None,
        *,
        vary: float = 0.04,
        node: str = "",
        occluded: bool = True,
        morph: Shape | None = None,
        alpha: Callable[[Surface], Array] | None = None,
    ) -> None:
        """Big faces should not be `occluded`: their few corners would darken all of them."""
        surface = triangulate(shape)
        paint = paint or material.colour
        colours = np.ones((len(surface.points), 4))
        shown = srgb(paint) if isinstance(paint, str) else paint(surface.points, surface.normals)
        warmth = self.rng.uniform(-vary, vary) * np.array([0.3, 0, -0.4])
        colours[:, :3] = to_linear(
            np.clip(shown * (1 + self.rng.uniform(-vary, vary) + warmth), 0, 1)
        )
        if alpha:
            colours[:, 3] = alpha(surface)
        offsets = ((morph or shape).points - shape.points)[surface.sources]
        self.pieces.append(Piece(surface, material, colours, node or self.name, offsets, occluded))

    def save(self, path: Path) -> None:
        self._bake()
        glb = Glb()
        materials = self._write_materials(glb)
        names = list(self.nodes)
        for name, node in self.nodes.items():
            item: Json = {"name": name}
            if node.parent:
                item["translation"] = self._offset(name).round(5).tolist()
            if children := [i for i, n in enumerate(self.nodes.values()) if n.parent == name]:
                item["children"] = children
            pieces = [piece for piece in self.pieces if piece.node == name]
            if pieces and not self.skinned:
                item["mesh"] = self._write_mesh(glb, name, pieces, node.pivot, materials)
            glb.add("nodes", item)
        roots = [0]
        if self.skinned:
            binds = np.tile(np.eye(4), (len(names), 1, 1))
            binds[:, 3, :3] = -np.array([node.pivot for node in self.nodes.values()])
            skin = {"joints": list(range(len(names))), "inverseBindMatrices": glb.accessor(binds)}
            mesh = self._write_mesh(glb, "Body", self.pieces, (0, 0, 0), materials)
            body = {"name": "Body", "mesh": mesh, "skin": glb.add("skins", skin)}
            roots.append(glb.add("nodes", body))
        glb.add("scenes", {"name": self.name, "nodes": roots})
        for clip in self.clips:
            self._write_clip(glb, clip)
        glb.save(path)
        size = np.ptp(np.vstack([piece.surface.points for piece in self.pieces]), axis=0)
        print(f"{path.name}: {size.round(2)} m, {path.stat().st_size // 1024} KiB")

    def _offset(self, name: str) -> Array:
        node = self.nodes[name]
        return np.array(np.subtract(node.pivot, self.nodes[node.parent or name].pivot), float)

    def _bake(self) -> None:
        if not self.reach:
            return
        solid = [piece.surface for piece in self.pieces]
        occluder = Occluder(solid, self.reach, self.grounded)
        for piece in self.pieces:
            if piece.occluded and not piece.material.glow:
                piece.colours[:, :3] *= 1 - occluder.shade(piece.surface)[:, None] * CREASE_LOSS

    def _write_materials(self, glb: Glb) -> dict[Material, tuple[int, Array]]:
        """Put each material's brightest colour in its factor, so it looks right on its own."""
        written = {}
        for material in dict.fromkeys(piece.material for piece in self.pieces):
            colours = np.vstack([p.colours for p in self.pieces if p.material == material])
            base = np.maximum(colours[:, :3].max(axis=0), 1e-3)
            written[material] = (glb.material(material, base), base)
        return written

    def _write_mesh(
        self,
        glb: Glb,
        name: str,
        pieces: list[Piece],
        pivot: Point,
        materials: dict[Material, tuple[int, Array]],
    ) -> int:
        mesh: Json = {"name": name, "primitives": []}
        for material, (index, base) in materials.items():
            if group := [piece for piece in pieces if piece.material == material]:
                primitive = self._write_primitive(glb, group, pivot, base)
                mesh["primitives"].append(primitive | {"material": index})
        if self.morph_name:
            mesh |= {"weights": [0], "extras": {"targetNames": [self.morph_name]}}
        return glb.add("meshes", mesh)

    def _write_primitive(self, glb: Glb, pieces: list[Piece], pivot: Point, base: Array) -> Json:
        surfaces = [piece.surface for piece in pieces]
        counts = [len(surface.points) for surface in surfaces]
        if sum(counts) >= 0xFFFF:
            raise ValueError(f"{self.name} has too many vertices for 16-bit indices")
        starts = np.cumsum([0, *counts[:-1]])
        triangles = np.vstack([s.triangles + i for s, i in zip(surfaces, starts, strict=True)])
        colours = np.vstack([piece.colours for piece in pieces]) / np.append(base, 1)
        columns = {
            "POSITION": np.vstack([surface.points for surface in surfaces]) - pivot,
            "NORMAL": np.vstack([surface.normals for surface in surfaces]),
            "TEXCOORD_0": np.vstack([surface.uvs for surface in surfaces]),
            "COLOR_0": np.rint(colours * 255).astype(np.uint8),
        }
        if self.skinned:
            joints = np.repeat([list(self.nodes).index(piece.node) for piece in pieces], counts)
            columns["JOINTS_0"] = np.outer(joints, [1, 0, 0, 0]).astype(np.uint8)
            columns["WEIGHTS_0"] = np.tile([255, 0, 0, 0], (len(joints), 1)).astype(np.uint8)
        primitive: Json = {
            "attributes": {
                name: glb.accessor(values, VERTICES, name in ("COLOR_0", "WEIGHTS_0"))
                for name, values in columns.items()
            },
            "indices": glb.accessor(triangles.ravel().astype(np.uint16), INDICES),
        }
        if self.morph_name:
            offsets = np.vstack([piece.morph for piece in pieces])
            primitive["targets"] = [{"POSITION": glb.accessor(offsets, VERTICES)}]
        return primitive

    def _write_clip(self, glb: Glb, clip: Clip) -> None:
        tracks = [(n, "translation", keys + self._offset(n)) for n, keys in clip.moves.items()]
        for name, keys in clip.turns.items():
            turns = [Matrix(rotation(*key).tolist()).to_quaternion() for key in keys]
            tracks.append((name, "rotation", np.array([(q.x, q.y, q.z, q.w) for q in turns])))
        times = glb.accessor(np.linspace(0, clip.seconds, len(tracks[0][2])))
        samplers = [{"input": times, "output": glb.accessor(keys)} for _, _, keys in tracks]
        channels = [
            {"sampler": i, "target": {"node": list(self.nodes).index(name), "path": path}}
            for i, (name, path, _) in enumerate(tracks)
        ]
        glb.add("animations", {"name": clip.name, "samplers": samplers, "channels": channels})
