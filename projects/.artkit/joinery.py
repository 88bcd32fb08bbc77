"""Doors, windows, roofs and stonework for buildings."""

from collections.abc import Callable

import numpy as np

from colour import Array, mix
from materials import BRASS, IRON, STONE, TEAL, TILE, TIMBER, WHITE, WINDOW, Material
from model import Model
from shapes import Shape, arched, ball, box, loft, prism, tube

# Carries a part built at the origin, facing +Z, to its place on a building.
Place = Callable[[Shape], Shape]


def on_wall(x: float, y: float, out: float, yaw: float = 0) -> Place:
    return lambda shape: shape.at(x, y, out).turned(y=yaw)


def wedge(inner: float, outer: float, start: float, end: float, depth: float) -> Shape:
    """One stone of a ring about Z, between two angles."""
    a, b = np.radians([start, end])
    corners = [(inner, a), (outer, a), (outer, b), (inner, b)]
    return prism([(r * np.cos(t), r * np.sin(t)) for r, t in corners], depth, (outer - inner) / 9)


def door(model: Model, place: Place, width: float = 0.7, height: float = 1.25) -> None:
    radius = width / 2
    model.add(place(prism(arched(width, height), 0.1, 0)), TIMBER)
    for i in range(4):
        xs = np.linspace(i / 4 + 0.008, (i + 1) / 4 - 0.008, 3) * width - radius
        top = [(x, height - radius + np.sqrt(radius**2 - x * x)) for x in xs[::-1]]
        model.add(place(prism([(xs[0], 0), (xs[-1], 0), *top], 0.16, 0.012)), TEAL, vary=0.07)
    for y in (0.22, 0.62):
        model.add(place(box(width * 0.6, 0.05, 0.03, 0).at(-width * 0.2, y * height, 0.08)), IRON)
    model.add(place(ball(0.045, sides=8).at(width * 0.3, height * 0.42, 0.11)), BRASS)
    spring = height - radius
    for i in range(5):
        stone = wedge(radius, radius + 0.17 + 0.05 * (i == 2), i * 36, i * 36 + 36, 0.28)
        model.add(place(stone.at(y=spring)), STONE, vary=0.08)
    for side in (-1, 1):
        for i in range(3):
            wide = 0.16 + 0.06 * (i % 2)
            jamb = box(wide, spring / 3, 0.27, 0.025)
            model.add(
                place(jamb.at(side * (radius + wide / 2), (i + 0.5) * spring / 3)), STONE, vary=0.08
            )


def window(
    model: Model, place: Place, width: float = 0.5, height: float = 0.6, shutters: bool = False
) -> None:
    """A lit, round-headed window with its sill at the origin."""
    outline = arched(width, height, 6)
    model.add(place(prism(outline, 0.08, 0)), WINDOW, "#8a5a22", vary=0)
    frame = np.roll(np.c_[outline, np.full(len(outline), 0.03)], -1, axis=0)
    model.add(place(tube(frame, 0.048, 5, capped=False)), WHITE)
    model.add(place(box(0.035, height, 0.03, 0).at(0, height / 2, 0.05)), TIMBER)
    model.add(place(box(width, 0.035, 0.026, 0).at(0, height * 0.5, 0.05)), TIMBER)
    model.add(place(box(width + 0.2, 0.08, 0.24, 0.02).at(0, -0.02, 0.02)), STONE)
    for side in (-1, 1) if shutters else ():
        shutter = box(width * 0.4, height * 0.92, 0.05).turned(y=-side * 14)
        model.add(place(shutter.at(side * (width * 0.7 + 0.05), height * 0.5, 0.05)), TEAL)


def tiled_roof(
    model: Model,
    place: Place,
    length: float,
    run: float,
    rise: float,
    tile: float = 0.34,
    material: Material = TILE,
    tints: tuple[str, str] = ("#b8482f", "#ea8450"),
) -> None:
    """A gabled roof whose ridge lies along X through the origin."""
    slope, pitch = float(np.hypot(run, rise)), float(np.degrees(np.arctan2(rise, run)))
    columns, rows = round(length / tile), round(slope / tile)
    wide, long = length / columns, slope / rows
    x = np.array([-0.5, -0.33, 0, 0.33, 0.5])
    camber, nose = 0.05 * (1 - 4 * x * x), long * (1.12 - 1.1 * x * x)
    scale = loft(
        [
            np.c_[x * wide, camber * 0.3 + 0.02, nose],
            np.c_[x * wide, camber + 0.075, nose - 0.012],
            np.c_[x * wide, camber * 0.5, x * 0 - long * 0.2],
        ],
        180,
    )
    scale = Shape(scale.points, scale.faces, scale.uvs, 180, 2)
    for yaw in (0, 180):

        def lay(shape: Shape, yaw: float = yaw) -> Shape:
            return place(shape.turned(x=pitch, y=yaw))

        for third in (-1, 0, 1):
            deck = box(length / 3, 0.08, slope, 0).at(third * length / 3, -0.04, slope / 2)
            model.add(lay(deck), material, tints[0], vary=0)
        for side in (-1, 1):
            board = box(0.11, 0.2, slope + 0.1, 0.025)
            model.add(lay(board.at(side * (length / 2 + yaw * 1e-5), 0, slope / 2 + 0.02)), TIMBER)
        for row in range(rows):
            for column in range(columns - row % 2):
                along = (column + 0.5 + row % 2 / 2) * wide - length / 2
                tone = mix(*tints, model.rng.uniform(0.25, 1))

                def paint(points: Array, _: Array, tone: Array = tone) -> Array:
                    return mix(tone * 0.82, tone, (points[:, 1].max() - points[:, 1]) / long * 2)

                model.add(lay(scale.askew(model.rng, 3).at(along, 0, row * long)), material, paint)
    for i in range(columns):
        start = i * wide - length / 2
        cap = tube([(start - 0.02, 0.03, 0), (start + wide + 0.02, 0.03, 0)], [0.1, 0.12], 7)
        model.add(place(cap), material, tints[0], vary=0.1)
