"""A clinker-built sailing boat. Its origin is on the waterline and its bow points along +Z."""

import numpy as np

from colour import Array
from folders import art_folder
from materials import BRASS, CLOTH, RED, ROPE, TEAL, TIMBER, WHITE, WOOD
from model import Model
from shapes import Point, Shape, ball, box, loft, prism, tube

STATIONS = np.linspace(0, 1, 15)


def hull_line(level: float, proud: float = 0) -> Array:
    """The line from stern to bow on the +X side; `level` runs from keel to gunwale."""
    t = STATIONS
    beam = np.sin(np.pi * (0.22 + 0.78 * t)).clip(0) ** 0.7
    sheer = 0.42 + 0.75 * (t - 0.4) ** 2
    x = (0.62 * np.sin(level * np.pi / 2) ** 0.7 + proud) * beam
    return np.asarray(np.c_[x, -0.22 + (sheer + 0.22) * level**1.4, t * (2.2 + 0.4 * level) - 1.2])


def add_hull(model: Model) -> None:
    strakes = [(0, 0.56, RED), (0.56, 0.7, WHITE), (0.7, 0.85, WHITE), (0.85, 1, TEAL)]
    for side in (-1, 1):
        for low, high, material in strakes:
            rows = [hull_line(low), hull_line(low + 0.01, 0.02), hull_line((low + high) / 2, 0.012)]
            model.add(loft([*rows, hull_line(high)]).flipped().scaled(x=side), material)
        lining = loft([hull_line(level, -0.035) for level in (0.55, 0.8, 1)])
        model.add(lining.scaled(x=side), WOOD)
        model.add(tube(hull_line(1), 0.045).scaled(x=side), WOOD, "#dcae72")
    # The floor is above the waterline, so the sea never shows inside.
    edge = hull_line(0.66, -0.02)
    edge[:, 1] = np.maximum(edge[:, 1], 0.13)
    model.add(loft([edge * [-1, 1, 1], edge]), WOOD, "#a97847")
    stern = np.array([hull_line(level)[0, :2] for level in (0.1, 0.35, 0.6, 0.8, 1)])
    model.add(prism(np.vstack([stern, stern[::-1] * [-1, 1]]), 0.06).at(z=-1.2), TEAL)
    stem = [hull_line(level)[-1] for level in (0, 0.4, 0.7, 1, 1.15)]
    model.add(tube(stem, 0.05), TIMBER)
    for z, wide in ((-0.75, 1.05), (0.35, 1.02)):
        model.add(box(wide, 0.05, 0.26).at(0, 0.35, z), WOOD, "#dcae72")
    model.add(box(0.05, 0.85, 0.26).at(0, 0.2, -1.35), TIMBER)
    model.add(tube([(0, 0.6, -1.35), (0.08, 0.64, -0.8)], 0.025), WOOD)


def sail(tack: Point, clew: Point, head: Point, low: float, high: float) -> Shape:
    """One horizontal panel of a triangular sail with the wind in it."""
    u = np.linspace(0, 1, 8)[:, None]
    rows = []
    for v in np.linspace(low, high, 4):
        foot = np.add(tack, u * np.subtract(clew, tack) * (1 + 0.7 * v))
        belly = np.sin(u * np.pi) * 0.24 * np.sin(np.pi * (0.2 + 0.8 * v)) * [1, 0, 0]
        rows.append(foot * (1 - v) + np.multiply(head, v) + belly)
    return loft(rows, 180)


def add_rig(model: Model) -> None:
    model.add(tube([(0, 0.1, 0.35), (0, 3, 0.3)], [0.05, 0.03], 8), WOOD)
    model.add(ball(0.05, sides=8).at(0, 3.02, 0.3), BRASS)
    model.add(tube([(0, 0.82, 0.4), (0.2, 0.9, -1.25)], 0.032), WOOD)
    model.add(tube([(0, 0.76, 1.43), (0, 2.8, 0.31)], 0.01, 4), ROPE)
    model.add(tube([(0.18, 0.88, -1.1), (0, 0.52, -1.2)], 0.01, 4), ROPE)
    sails = model.node("Sails", (0, 0.85, 0.35))
    seams = [0, 0.16, 0.27, 0.33, 0.38, 0.7, 1]
    for i in range(6):
        panel = sail((0, 0.87, 0.3), (0.2, 0.94, -1.2), (0, 2.8, 0.27), seams[i], seams[i + 1])
        model.add(panel, CLOTH, "#e0563f" if i in (1, 3) else None, vary=0.01, node=sails)
    jib = sail((0, 0.86, 1.37), (0.2, 0.85, 0.45), (0, 2.6, 0.42), 0, 1)
    model.add(jib, CLOTH, "#f8d78e", node=sails)
    t = np.linspace(0, 1, 7)
    rows = [np.c_[0.06 * np.sin(t * 7), 2.9 + s * (1 - t), 0.28 - t * 0.55] for s in (-0.08, 0.08)]
    model.add(loft(rows), CLOTH, RED.colour, node=model.node("Pennant", (0, 2.9, 0.3)))


def main() -> None:
    model = Model("Boat", reach=0.2, grounded=False)
    add_hull(model)
    add_rig(model)
    model.save(art_folder(__file__) / "boat.glb")


if __name__ == "__main__":
    main()
