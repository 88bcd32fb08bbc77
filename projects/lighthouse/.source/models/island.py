"""The island: rock strata, turf, beach and steps."""

import itertools
from dataclasses import replace

import numpy as np

from colour import Array, mix, ramp, smoothstep, unit
from folders import art_folder
from landform import PATHS, STAIRS, TERRACES, Terrace, sand_height
from materials import ROCK, STONE, Material
from model import Model
from shapes import Shape, boulder, box, circle, drum, loft, spline, wobble

TURF = Material("Turf", "#7fb347", 0.95)
SAND = Material("Sand", "#f0d59c", 0.95)
STRATA = [-1.3, 0.42, 1.1, 1.75, 2.4, 3.0, 3.55]


def paint_rock(points: Array, normals: Array) -> Array:
    bands = {
        -1.0: "#3f5f60",
        0.05: "#575d62",
        0.45: "#8d7f7e",
        1.0: "#b39a85",
        1.6: "#c4a788",
        2.1: "#ad917f",
        2.7: "#cfb290",
        3.5: "#c2a385",
    }
    dry = smoothstep(0.1, 0.6, points[:, 1])
    upward = smoothstep(0.4, 1, normals[:, 1])
    rock = mix(ramp(points[:, 1], bands), "#e2cdaa", 0.5 * upward * dry)
    return mix(rock, "#8fa852", upward * dry * smoothstep(0.1, 0.7, wobble(points, 1.1, 8)))


def paint_turf(points: Array, normals: Array) -> Array:
    patches = wobble(points, 1.0, 2) + 0.35 * wobble(points, 3.2, 3)
    grass = ramp(patches, {-1: "#69a546", 0: "#8abb4a", 1: "#b2cb58"})
    grass = mix("#4f8f42", grass, smoothstep(-0.3, 0.9, normals[:, 1]))
    to_path = np.linalg.norm(points[:, None] - np.vstack(PATHS), axis=2).min(axis=1)
    return mix(grass, "#cdb078", smoothstep(0.65, 0.25, to_path))


def paint_sand(points: Array, _: Array) -> Array:
    stops = {-2.4: "#3f8088", -1: "#9cc0a2", -0.25: "#e6d2a0", 0.04: "#d6b47e", 0.2: "#f3d9a2"}
    return np.asarray(ramp(points[:, 1], stops) * (1 + 0.025 * wobble(points, 2.5)[:, None]))


def from_above(shape: Shape) -> Shape:
    return replace(shape, uvs=shape.points[:, [0, 2]] / 4)


def add_turf(model: Model, terrace: Terrace) -> None:
    a = circle(int(terrace.width * 22) + 14)
    middle = np.array([terrace.x, terrace.height, terrace.z])
    rim = terrace.edge(a)
    out = unit(rim - middle)
    drips = np.abs(np.sin(a * (len(a) // 9) + 1.5 * np.sin(a * 3))) * (0.8 + wobble(rim, 1.5) / 2)
    down = np.array([0, -1, 0])
    lip = down * (0.2 + 0.2 * drips[:, None])
    rows = [rim - out * 0.4 + lip, rim + out * 0.14 + lip, rim + out * 0.2 + lip * 0.65]
    rows += [rim + out * 0.14 + down * 0.05]
    rows += [middle + (rim - middle) * t for t in np.linspace(1, 0, int(terrace.depth * 3) + 3)]
    model.add(from_above(loft(rows, 180)), TURF, paint_turf, vary=0, node="Turf")


def add_cliff(model: Model, terrace: Terrace) -> None:
    rng = model.rng
    middle = np.array([terrace.x, terrace.height, terrace.z])
    rim = terrace.edge(circle(240))
    along = np.cumsum([0, *np.linalg.norm(np.diff(rim, axis=0), axis=1)])
    core = middle + (rim[::6] - middle) * 0.9
    walls = loft([core * [1, 0, 1] - [0, 2, 0], core - [0, 0.1, 0]])
    model.add(walls, ROCK, "#6a5c5c", node="Cliffs")
    levels = [y for y in STRATA if y < terrace.height - 0.5] + [terrace.height - 0.14]
    size = min(1.0, 0.3 + terrace.width * 0.4)
    for low, high in itertools.pairwise(levels):
        count = max(4, round(along[-1] / (1.35 * size)))
        shift = rng.random()
        for i in range(count):
            step = (i + shift + rng.uniform(-0.15, 0.15)) / count % 1 * along[-1]
            index = min(int(np.searchsorted(along, step)), len(rim) - 2)
            tangent = unit(rim[index + 1] - rim[index - 1 if index else -2])
            out = np.array([-tangent[2], 0, tangent[0]])
            # Lower courses step outwards, most of all on the buttresses.
            buttress = 0.2 + 0.14 * float(wobble(rim[index], 1.3, 4))
            spread = (terrace.height - high) * buttress + rng.uniform(-0.08, 0.12) - 0.55 * size
            spot = rim[index] + out * spread
            face = spot + out * 0.75
            if any(t.reach(face) < 0.97 and t.height > high for t in TERRACES if t is not terrace):
                continue
            if sand_height(face) > high:
                continue
            top = high + (0 if high == levels[-1] else rng.uniform(-0.08, 0.2))
            half = (top - low) / 2 + 0.16
            block = boulder(rng, rng.uniform(0.9, 1.15) * size, half, 0.72 * size, 10)
            yaw = float(np.degrees(np.arctan2(out[0], out[2]))) + rng.uniform(-14, 14)
            block = block.turned(y=yaw).at(spot[0], top - half, spot[2])
            model.add(block, ROCK, paint_rock, vary=0.06, node="Cliffs")


def add_sand(model: Model) -> None:
    a = circle(64)
    rings = [
        np.c_[0.5 + 12.5 * r * np.sin(a), a * 0, 1.2 + 10 * r * np.cos(a)]
        for r in np.linspace(1, 0, 28)
    ]
    grid = np.array(rings)
    grid[..., 1] = sand_height(grid)
    model.add(from_above(loft(grid, 180)), SAND, paint_sand, vary=0, node="Beach")


def add_path(model: Model) -> None:
    rng = model.rng
    for flight in STAIRS:
        line = spline(flight, 4)
        for i, ((x, y, z), way) in enumerate(zip(line, np.gradient(line, axis=0), strict=True)):
            yaw = float(np.degrees(np.arctan2(-way[0], -way[2])))
            tread = box(rng.uniform(1.0, 1.14), 0.17, 0.5, 0.04).askew(rng, 2).at(y=-0.03)
            model.add(tread.turned(y=yaw).at(x, y, z), STONE, "#eadbbd", node="Path")
            drop = y - line[0, 1] + 0.3
            riser = box(0.92, drop, 0.46, 0.04).at(0, -drop / 2 - 0.08, -0.03)
            model.add(riser.turned(y=yaw).at(x, y, z), STONE, "#ab9683", node="Path")
            for side in (-1, 1) if i in (1, 3, 5, 7) else ():
                cheek = boulder(rng, 0.3, drop / 2 + 0.05, 0.46, 10)
                cheek = cheek.at(side * 0.68, -drop / 2 + rng.uniform(-0.1, 0.08))
                model.add(cheek.turned(y=yaw).at(x, y, z), ROCK, paint_rock, node="Path")
    for path in PATHS:
        for x, y, z in path[1::2]:
            flag = drum(rng.uniform(0.17, 0.23), 0.09, 0.03, 7).scaled(x=1.2)
            flag = flag.turned(y=rng.uniform(0, 360)).at(x, y - 0.04, z + rng.uniform(-0.1, 0.1))
            model.add(flag, STONE, "#eadbbd", vary=0.06, node="Path")


def main() -> None:
    model = Model("Island", reach=0.9, grounded=False)
    for name in ("Cliffs", "Turf", "Beach", "Path"):
        model.node(name)
    for terrace in TERRACES:
        add_cliff(model, terrace)
        add_turf(model, terrace)
    add_sand(model)
    add_path(model)
    model.save(art_folder(__file__) / "island.glb")


if __name__ == "__main__":
    main()
