"""Trees, bushes, flowers and grass."""

from dataclasses import replace

import numpy as np

from colour import Array, ramp, unit
from folders import art_folder
from materials import LEAF, PETAL, TIMBER
from model import Model, gradient
from props import pine
from shapes import Shape, ball, circle, joined, loft, spline, tube

Clump = tuple[float, float, float, float]
GREEN = {0.0: "#35774a", 0.5: "#69a844", 1.0: "#b8d45c"}
GOLD = {0.0: "#c2552e", 0.5: "#ec9236", 1.0: "#ffd25e"}


def add_foliage(model: Model, clumps: list[Clump], tones: dict[float, str], leaf: float) -> None:
    """Soft clumps shingled with leaves that share their normals, so each shades as one mass."""
    rng = model.rng
    low, high = min(c[1] - c[3] for c in clumps), max(c[1] + c[3] for c in clumps)

    def paint(points: Array, normals: Array) -> Array:
        return ramp((points[:, 1] - low) / (high - low) * 0.75 + normals[:, 1] * 0.22 + 0.1, tones)

    for x, y, z, radius in clumps:
        model.add(ball(radius, radius * 0.85, sides=11).at(x, y, z), LEAF, paint, vary=0)
        count = int(5.5 * (radius / leaf) ** 2)
        for i in range(count):
            rise = 1 - 1.65 * (i + 0.5) / count
            turn, level = i * 2.4 + rng.uniform(-0.2, 0.2), np.sqrt(1 - rise**2)
            out = np.array([level * np.cos(turn), rise, level * np.sin(turn)])
            root = np.array([x, y, z]) + out * radius * [1, 0.85, 1]
            if any(np.linalg.norm(root - c[:3]) < c[3] * 0.8 for c in clumps):
                continue
            across = unit(np.cross([rng.uniform(-0.4, 0.4), 1, rng.uniform(-0.4, 0.4)], out))
            down = np.cross(across, out) + out * rng.uniform(0.15, 0.45)
            outline = np.array(
                [(0, -0.6), (-0.5, 0), (-0.42, 0.6), (0, 1.05), (0.42, 0.6), (0.5, 0)]
            )
            points = root + out * 0.015 + leaf * outline @ np.array([across, down])
            blade = Shape(points, [[0, 1, 2, 3], [0, 3, 4, 5]], outline * 0.6 + [0.5, 0.36])
            model.add(replace(blade, normals=np.tile(out, (6, 1))), LEAF, paint, vary=0.07)


def tree(name: str, tones: dict[float, str]) -> Model:
    model = Model(name, reach=0.3)
    trunk = spline([(0, -0.1, 0), (0.06, 0.5, 0), (-0.06, 1.1, 0.03), (0.03, 2, 0)], 3)
    model.add(tube(trunk, [0.27, 0.15, 0.13, 0.11, 0.08], 9), TIMBER)
    clumps = [
        (0.05, 2.45, 0, 0.78),
        (-0.7, 1.85, 0.15, 0.56),
        (0.72, 1.95, 0.15, 0.58),
        (0.05, 1.85, 0.62, 0.48),
        (0, 1.9, -0.6, 0.58),
    ]
    for x, y, z, _ in clumps[1:]:
        bough = spline([(0, 0.85, 0), (x * 0.6, 1.25, z * 0.6), (x, y, z)], 3)
        model.add(tube(bough, [0.09, 0.04]), TIMBER)
    add_foliage(model, clumps, tones, 0.2)
    return model


def bush() -> Model:
    model = Model("Bush", reach=0.15)
    clumps = [(0, 0.28, 0, 0.42), (0.42, 0.16, 0.1, 0.29), (-0.38, 0.14, 0.14, 0.27)]
    add_foliage(model, clumps, GREEN, 0.125)
    return model


def add_blades(model: Model, count: int, spread: float, height: float) -> None:
    t = np.linspace(0, 1, 4)
    for i in range(count):
        tall, lean = height * model.rng.uniform(0.6, 1), model.rng.uniform(0.3, 0.8)
        rows = [
            np.c_[side * 0.035 * (1 - t**2), tall * t - 0.02, tall * lean * t**2]
            for side in (1, -1)
        ]
        blade = loft(rows).at(z=model.rng.uniform(0.02, spread)).turned(y=i * 137.5)
        model.add(blade, LEAF, gradient({0: "#6aa545", height: "#c3d868"}))


def tuft() -> Model:
    model = Model("Grass tuft", reach=0)
    add_blades(model, 12, 0.1, 0.32)
    return model


def flowers(name: str, colours: list[str]) -> Model:
    model = Model(name, reach=0)
    add_blades(model, 12, 0.22, 0.22)
    a = circle(20)
    r = 0.115 * (0.55 + 0.45 * np.abs(np.sin(a * 2.5)) ** 0.5)
    petals = loft([np.c_[r * np.sin(a), r * 0.3, r * np.cos(a)], np.zeros((21, 3))], 180)
    stems = []
    for i in range(8):
        out, tall, yaw = 0.12 * (i + 0.3) ** 0.5, model.rng.uniform(0.2, 0.38), i * 137.5
        stems.append(tube([(0, 0, out * 0.6), (0, tall, out)], 0.009, 3, False).turned(y=yaw))
        for part, colour in (
            (petals, colours[i % len(colours)]),
            (ball(0.034, sides=5), "#ffc53d"),
        ):
            model.add(part.turned(x=22).at(0, tall, out).turned(y=yaw), PETAL, colour)
    model.add(joined(stems), LEAF)
    return model


def main() -> None:
    art = art_folder(__file__)
    pine().save(art / "pine.glb")
    tree("Tree", GREEN).save(art / "tree.glb")
    tree("Autumn tree", GOLD).save(art / "tree_autumn.glb")
    bush().save(art / "bush.glb")
    tuft().save(art / "tuft.glb")
    flowers("Flowers", ["#f2607a", "#ff9db0", "#b58ae6"]).save(art / "flowers.glb")
    flowers("Daisies", ["#fffaf0", "#fffaf0", "#ffe27a"]).save(art / "daisies.glb")


if __name__ == "__main__":
    main()
