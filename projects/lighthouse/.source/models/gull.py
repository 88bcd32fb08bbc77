"""A gull in flight, centred on its body, with a looping wingbeat."""

import numpy as np

from colour import Array, ramp
from folders import art_folder
from materials import IRON, YELLOW, Material
from model import Clip, Model
from shapes import Shape, ball, circle, loft, spline, tube

FEATHERS = Material("Feathers", "#fffaf0")


def wing(sections: list[tuple[float, float, float]]) -> Shape:
    """Loft along +X through (span, sweep, half chord) sections."""
    a = circle(8)
    rows = [
        np.c_[a * 0 + x, 0.04 + chord * 0.16 * np.cos(a), z + chord * np.sin(a)]
        for x, z, chord in spline(sections, 2)
    ]
    return loft(rows, 180)


def paint_wing(points: Array, _: Array) -> Array:
    return ramp(
        abs(points[:, 0]), {0.05: "#fffaf0", 0.3: "#dde2e8", 0.53: "#e8eaec", 0.6: "#3c4453"}
    )


def main() -> None:
    model = Model("Gull", reach=0)
    body = model.node("Body")
    spine = spline([(0, 0.01, -0.27), (0, -0.01, -0.05), (0, 0, 0.1), (0, 0.05, 0.22)], 3)
    model.add(tube(spine, [0.02, 0.07, 0.1, 0.09, 0.05], 10), FEATHERS, node=body, vary=0)
    model.add(ball(0.07, 0.068, 0.08).at(0, 0.055, 0.23), FEATHERS, node=body, vary=0)
    model.add(ball(0.09, 0.015, 0.1, 8).at(0, 0.012, -0.27), FEATHERS, node=body, vary=0)
    beak = tube([(0, 0.05, 0.29), (0, 0.045, 0.36), (0, 0.025, 0.4)], [0.026, 0.02, 0.003])
    model.add(beak, YELLOW, node=body)
    beat = np.linspace(0, 2 * np.pi, 21)
    turns = {}
    for side, name in ((1, "Left"), (-1, "Right")):
        model.add(ball(0.013, sides=6).at(side * 0.055, 0.08, 0.265), IRON, node=body)
        inner = model.node(f"{name} wing", (side * 0.06, 0.04, 0.02), body)
        outer = model.node(f"{name} wing tip", (side * 0.32, 0.04, 0.05), inner)
        arm = wing([(0.03, 0.01, 0.1), (0.2, 0.035, 0.11), (0.32, 0.05, 0.1), (0.35, 0.05, 0)])
        hand = wing([(0.29, 0.05, 0), (0.33, 0.05, 0.1), (0.52, 0, 0.075), (0.72, -0.11, 0)])
        model.add(arm.scaled(x=side), FEATHERS, paint_wing, node=inner, vary=0)
        model.add(hand.scaled(x=side), FEATHERS, paint_wing, node=outer, vary=0)
        turns[inner] = np.outer(12 + 28 * np.cos(beat), [0, 0, side])
        turns[outer] = np.outer(-20 + 24 * np.cos(beat - 1.9), [0, 0, side])
    model.clips.append(Clip("Fly", 1, turns, {body: np.outer(np.cos(beat), [0, -0.025, 0])}))
    model.save(art_folder(__file__) / "gull.glb")


if __name__ == "__main__":
    main()
