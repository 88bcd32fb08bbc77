"""The keeper's cottage. Its empty "Smoke" node marks the top of the chimney."""

import numpy as np

from folders import art_folder
from joinery import door, on_wall, tiled_roof, window
from materials import LEAF, PETAL, PLASTER, STONE, TILE, TIMBER
from model import Model, gradient
from shapes import Shape, ball, box, lathe, prism

LENGTH, DEPTH, EAVE, RIDGE = 3.3, 2.3, 1.75, 2.95


def sagging(shape: Shape) -> Shape:
    """Let the ridge dip in the middle, as an old roof does."""
    ridge = shape.at(y=RIDGE + 0.14)
    return ridge.warped(lambda p: p + np.outer(0.04 * p[:, 0] ** 2 - 0.07, [0, 1, 0]))


def add_walls(model: Model) -> None:
    x, z = LENGTH / 2, DEPTH / 2
    gable = [(-z, 0), (z, 0), (z, EAVE), (0, RIDGE - 0.06), (-z, EAVE)]
    walls = prism(gable, LENGTH, 0.04).turned(y=90)
    model.add(walls, PLASTER, gradient({0: "#ecd0a2", 1.6: "#fff0d2"}), vary=0, occluded=False)
    for yaw, span, out in ((0, x, z), (90, z, x), (180, x, z), (270, z, x)):
        count = round(span * 4)
        for i in range(count):
            stone = box(2 * span / count, model.rng.uniform(0.4, 0.56), 0.2, 0.04)
            place = on_wall((i + 0.5) * 2 * span / count - span, 0.08, out - 0.02, yaw)
            if yaw or i != count // 2:
                model.add(place(stone.askew(model.rng, 3)), STONE, vary=0.1)
        model.add(on_wall(span - 0.04, EAVE / 2, out - 0.04, yaw)(box(0.17, EAVE, 0.17)), TIMBER)
        model.add(on_wall(0, EAVE - 0.06, out, yaw)(box(2 * span + 0.1, 0.13, 0.12)), TIMBER)
    door(model, on_wall(0, 0.08, z + 0.03), 0.64, 1.2)
    model.add(box(1, 0.14, 0.5, 0.04).at(0, 0.03, z + 0.25), STONE)
    for along, out, yaw in ((0, x, 90), (0, x, 270), (-0.8, z, 180), (0.8, z, 180)):
        window(model, on_wall(along, 0.72, out, yaw), shutters=True)
    for yaw in (90, 270):
        window(model, on_wall(0, 1.98, x, yaw), 0.36, 0.46)
    for side in (-1, 1):
        window(model, on_wall(side * 1.04, 0.74, z), 0.46, 0.58, shutters=True)
        add_window_box(model, side * 1.04, z + 0.18)


def add_window_box(model: Model, x: float, z: float) -> None:
    model.add(box(0.68, 0.17, 0.2, 0.02).at(x, 0.58, z), TIMBER)
    for i in range(5):
        at = x - 0.26 + i * 0.13
        model.add(ball(0.1, sides=6).at(at, 0.68, z + 0.02), LEAF, vary=0.15)
        bloom = ball(0.05, sides=5).at(at, 0.76 - 0.05 * (i % 2), z + 0.07 + 0.04 * (i % 2))
        model.add(bloom, PETAL, "#ffe08a" if i % 2 else "#f2607a")


def add_roof(model: Model) -> None:
    tiled_roof(model, sagging, LENGTH + 0.55, 1.42, 1.42)
    dormer = prism([(-0.38, 0), (0.38, 0), (0.38, 0.55), (0, 0.88), (-0.38, 0.55)], 1, 0.02)
    model.add(dormer.at(0, 1.85, 0.66), PLASTER, occluded=False)
    window(model, on_wall(0, 2.06, 1.16), 0.34, 0.42)
    tiled_roof(model, lambda s: s.turned(y=90).at(0, 2.8, 0.76), 1.1, 0.52, 0.47, 0.28)
    for course in range(5):
        wide = 0.62 if course == 4 else 0.52 - 0.015 * course
        block = box(wide, 0.25, wide, 0.04).askew(model.rng, 4)
        model.add(block.at(-1.05, 2.6 + course * 0.235, -0.25), STONE, vary=0.1)
    pot = lathe([(0.15, 0), (0.12, 0.22), (0.15, 0.24), (0.15, 0.3), (0.1, 0.3), (0, 0.05)], 10)
    model.add(pot.at(-1.05, 3.65, -0.25), TILE)
    model.node("Smoke", (-1.05, 3.95, -0.25))


def main() -> None:
    model = Model("Cottage", reach=0.3)
    add_walls(model)
    add_roof(model)
    model.save(art_folder(__file__) / "cottage.glb")


if __name__ == "__main__":
    main()
