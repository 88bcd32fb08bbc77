"""Columns, walls and other dressed stone."""

from itertools import pairwise

import numpy as np

from colour import Array, ramp
from folders import art_folder
from joinery import wedge
from materials import STONE, TIMBER
from model import Model, gradient
from shapes import box, circle, drum, lathe, loft, ring

PALE = "#e0d2b6"
COURSE = 0.5


def add_course(model: Model, left: float, right: float, row: int) -> None:
    joints = np.arange(-2 + row % 2 / 2, 2.1)
    inner = [x + model.rng.uniform(-0.1, 0.1) for x in joints if left + 0.25 < x < right - 0.25]
    for a, b in pairwise([left, *inner, right]):
        block = box(b - a, COURSE, model.rng.uniform(0.42, 0.5), 0.035)
        paint = gradient({0: "#ad9d8a", 1.5: "#cdbca0"})
        model.add(block.at((a + b) / 2, (row + 0.5) * COURSE), STONE, paint, vary=0.08)
    # Mortar, so that no light leaks between the bevels.
    core = box(right - left - 0.06, COURSE, 0.3, 0).at((left + right) / 2, (row + 0.5) * COURSE)
    model.add(core, STONE, "#8a7c6c")


def add_coping(model: Model, y: float) -> None:
    for i in range(5):
        model.add(box(0.8, 0.18, 0.62, 0.04).at(i * 0.8 - 1.6, y + 0.09), STONE, PALE)


def wall() -> Model:
    model = Model("Wall", reach=0.15)
    for row in range(5):
        add_course(model, -2, 2, row)
    add_coping(model, 2.5)
    return model


def window_wall() -> Model:
    model = Model("Window wall", reach=0.15)
    for row in range(7):
        piers = ((-2, -1.4), (-0.4, 0.4), (1.4, 2)) if 2 <= row <= 5 else ((-2, 2),)
        for left, right in piers:
            add_course(model, left, right, row)
    add_coping(model, 3.5)
    for x in (-0.9, 0.9):
        model.add(box(1.24, 0.12, 0.68, 0.03).at(x, 1.02), STONE, PALE)
        for i in range(5):
            stone = wedge(0.47, 0.76, i * 36, i * 36 + 36, 0.58)
            model.add(stone.at(x, 2.45), STONE, PALE, vary=0.06)
        model.add(box(0.06, 1.9, 0.07).at(x, 2.02), TIMBER)
        for y in (1.75, 2.42):
            model.add(box(1.04, 0.06, 0.06).at(x, y), TIMBER)
    return model


def column() -> Model:
    model = Model("Column", reach=0.15)
    a = circle(48)
    flutes = 1 - 0.09 * np.abs(np.sin(a * 6))
    rows = [
        np.c_[r * flutes * np.sin(a), a * 0 + y, r * flutes * np.cos(a)]
        for r, y in ((0.3, 0.3), (0.305, 0.6), (0.295, 1.4), (0.26, 2.35), (0.25, 2.65))
    ]
    model.add(loft(rows, 30), STONE, gradient({0: "#c4b49b", 2: PALE}))
    for y in (0.1, 2.91):
        model.add(box(0.84, 0.2 if y < 1 else 0.18, 0.84, 0.03).at(y=y), STONE, PALE)
    for radius, thickness, y in ((0.32, 0.075, 0.26), (0.3, 0.04, 0.37), (0.25, 0.035, 2.56)):
        model.add(ring(radius, thickness, 24).at(y=y), STONE, PALE)
    model.add(lathe([(0.25, 2.62), (0.3, 2.7), (0.38, 2.76), (0.38, 2.83)], 24), STONE, PALE)
    return model


def arch() -> Model:
    model = Model("Arch", reach=0.2)
    for x in (-1.25, 1.25):
        model.add(box(0.72, 0.3, 0.8, 0.04).at(x, 0.15), STONE)
        for i in range(4):
            block = box(0.52, 0.42, 0.6, 0.04).askew(model.rng, 1.5)
            model.add(block.at(x, 0.51 + i * 0.42), STONE, vary=0.08)
        model.add(box(0.7, 0.16, 0.76, 0.035).at(x, 2.05), STONE, PALE)
    for i in range(9):
        key = i == 4
        stone = wedge(1 - 0.06 * key, 1.5 + 0.16 * key, i * 20, i * 20 + 20, 0.6 + 0.14 * key)
        model.add(stone.at(y=2.12), STONE, PALE if key else None, vary=0.08)
    return model


def plinth() -> Model:
    model = Model("Plinth", reach=0.15)
    model.add(drum(0.7, 0.14, 0.03, 40), STONE)
    waist = [
        (0.6, 0.14),
        (0.6, 0.19),
        (0.52, 0.25),
        (0.5, 0.3),
        (0.5, 0.56),
        (0.53, 0.62),
        (0.6, 0.68),
    ]
    model.add(lathe(waist, 40), STONE, "#d2c2a6")
    model.add(drum(0.67, 0.13, 0.03, 40).at(y=0.67), STONE, PALE)
    return model


def basin() -> Model:
    model = Model("Basin", reach=0.25)
    for row, (inner, outer, tall) in enumerate([(2.15, 2.5, 0.52)] * 2 + [(2.05, 2.6, 0.18)]):
        for i in range(16):
            start = (i + row / 2) * 22.5
            stone = wedge(inner, outer, start, start + 22.5, tall).turned(x=-90)
            model.add(
                stone.at(y=row * 0.51 + tall / 2), STONE, PALE if row == 2 else None, vary=0.07
            )
    floor = lathe([(r, 0) for r in np.linspace(2.25, 0, 9)], 32, 180)
    # Shallow at the back and deep at the front, so water shows its whole range of depth.
    floor = floor.warped(
        lambda p: p + np.outer(np.interp(p[:, 2], [-2.2, 0.9], [1.0, 0.06]), [0, 1, 0])
    )

    def paint(points: Array, _: Array) -> Array:
        return ramp(points[:, 1], {0: "#9aa592", 1: "#e6d5ac"})

    model.add(floor, STONE, paint, node=model.node("Floor"))
    model.add(lathe([(2.24, 1.08), (2.24, 0)], 32), STONE, "#8a7c6c")
    model.node("Water level", (0, 0.95, 0))
    return model


def main() -> None:
    for build in (wall, window_wall, column, arch, plinth, basin):
        build().save(art_folder(__file__) / f"{build.__name__}.glb")


if __name__ == "__main__":
    main()
