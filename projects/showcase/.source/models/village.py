"""Buildings and street furniture."""

import numpy as np

from folders import art_folder
from joinery import door, on_wall, tiled_roof, window
from materials import BRASS, CLOTH, IRON, LAMPLIGHT, PLASTER, STONE, TILE, TIMBER, WOOD, Material
from model import Model, gradient
from props import barrel, crate
from shapes import ball, box, drum, lathe, loft, prism, ring, tube


def hut() -> Model:
    model = Model("Hut", reach=0.2)
    model.add(box(2.5, 0.25, 2.5, 0.05).at(y=0.1), STONE)
    gable = [(-1.05, 0.2), (1.05, 0.2), (1.05, 1.8), (0, 2.75), (-1.05, 1.8)]
    model.add(prism(gable, 2.1), WOOD, "#d3a56c", occluded=False)
    for yaw in range(0, 360, 90):
        for i in range(6):
            y = 0.33 + i * 0.25 + (0.12 if yaw % 180 else 0)
            for start, end in (
                ((-1.35, -0.45), (0.45, 1.35)) if yaw == 0 and i < 5 else ((-1.35, 1.35),)
            ):
                log = tube([(x, y, 1.05) for x in np.linspace(start, end, 3)], 0.14, 8)
                model.add(log.turned(y=yaw), WOOD, "#b07a48", vary=0.1)
    door(model, on_wall(0, 0.22, 1.1), 0.7, 1.22)
    model.add(box(1, 0.14, 0.45, 0.04).at(0, 0.06, 1.42), STONE)
    window(model, on_wall(0, 1.95, 1.06), 0.36, 0.44)
    for yaw in (90, 270):
        window(model, on_wall(0, 0.8, 1.18, yaw), 0.5, 0.55)
    slate = Material("Slate", "#4f8794", 0.7)
    tiled_roof(
        model,
        lambda s: s.turned(y=90).at(y=2.88),
        2.8,
        1.5,
        1.3,
        0.42,
        slate,
        ("#35647a", "#62a0a4"),
    )
    model.add(box(0.4, 1.1, 0.4, 0.04).at(0.65, 2.65, -0.5), STONE)
    model.add(box(0.52, 0.14, 0.52, 0.04).at(0.65, 3.2, -0.5), STONE)
    model.add(box(0.28, 0.02, 0.28, 0).at(0.65, 3.27, -0.5), IRON)
    return model


def windmill() -> Model:
    model = Model("Windmill", reach=0.2)
    tower = lathe([(1.2 - y * 0.12, y) for y in np.linspace(0, 3.4, 7)], 24)
    model.add(tower, PLASTER, gradient({0: "#e6cda4", 2: "#fcf0d8"}))
    model.add(drum(1.3, 0.3, 0.06, 24), STONE)
    model.add(ring(0.99, 0.06, 24).at(y=1.85), TIMBER)
    for i in range(4):
        r, y = 1.05 - i * 0.21, 3.3 + i * 0.3
        tier = lathe([(0, y), (r, y), (r, y + 0.06), (r - 0.27 if i < 3 else 0, y + 0.45)], 20)
        model.add(tier, TILE, gradient({y: "#e07a4a", y + 0.45: "#bb4f34"}))
    model.add(ball(0.09, sides=8).at(y=4.68), BRASS)
    door(model, on_wall(0, 0.1, 1.2), 0.6, 1.1)
    for y, yaw in ((2.2, 0), (2.2, 90), (1, 80), (2.2, 270)):
        window(model, on_wall(0, y, 1.17 - y * 0.12, yaw), 0.3, 0.44)
    hub = (0, 3.55, 1.55)
    sails = model.node("Sails", hub)
    model.add(tube([(0, 3.55, 0.5), hub], 0.1, 8), TIMBER)
    model.add(ball(0.2, 0.2, 0.16).at(*hub), BRASS, node=sails, occluded=False)
    cloth = loft(
        [[(x, y, -0.03 - 0.3 * x * (0.65 - x)) for x in (0.03, 0.3, 0.6)] for y in (0.55, 2.2)]
    )
    bars = [box(0.72, 0.04, 0.04, 0).at(0.28, y) for y in np.linspace(0.55, 2.2, 6)]
    bars += [box(0.04, 1.7, 0.05, 0).at(0.62, 1.375), box(0.1, 2.35, 0.09).at(y=1.17)]
    for roll in range(45, 360, 90):
        for part, material in ((cloth, CLOTH), *((bar, TIMBER) for bar in bars)):
            model.add(
                part.turned(y=10).turned(z=roll).at(*hub), material, node=sails, occluded=False
            )
    return model


def lantern() -> Model:
    model = Model("Lantern", reach=0.06)
    foot = [(0, 0), (0.19, 0), (0.19, 0.03), (0.13, 0.07), (0.16, 0.11), (0, 0.11)]
    cap = [(0, 0.46), (0.24, 0.46), (0.24, 0.485), (0.11, 0.57), (0.06, 0.65), (0, 0.66)]
    for profile in (foot, cap):
        model.add(lathe(profile, 6, 25).turned(y=30), IRON)
    for yaw in range(30, 390, 60):
        model.add(tube([(0, 0.1, 0.14), (0, 0.47, 0.195)], 0.013, 5).turned(y=yaw), IRON)
    model.add(ring(0.07, 0.013).turned(x=90).at(y=0.715), BRASS)
    model.add(drum(0.07, 0.05, 0.01).at(y=0.11), BRASS)
    model.add(ball(0.1, 0.14, 0.1, 16).at(y=0.29), LAMPLIGHT, node=model.node("Core", (0, 0.29, 0)))
    return model


def railing() -> Model:
    model = Model("Railing", reach=0)
    for x in (-1.45, 1.45):
        model.add(box(0.08, 1.1, 0.08, 0.01).at(x, 0.55), IRON)
        model.add(ball(0.06, sides=10).at(x, 1.15), BRASS)
    for y in (0.12, 0.8, 0.96):
        model.add(tube([(-1.45, y, 0), (1.45, y, 0)], 0.014), IRON)
    for i in range(1, 24):
        x = i * 2.9 / 24 - 1.45
        model.add(tube([(x, 0.12, 0), (x, 1.02, 0)], 0.007, 5, capped=False), IRON)
        model.add(lathe([(0, 1), (0.018, 1.03), (0, 1.1)], 4, 180).at(x), BRASS)
    for i in range(0, 24, 2):
        model.add(
            ring(0.058, 0.005, 12, 3).turned(x=90).at((i + 0.5) * 2.9 / 24 - 1.45, 0.88), IRON
        )
    return model


def main() -> None:
    for build in (hut, windmill, lantern, railing, crate, barrel):
        build().save(art_folder(__file__) / f"{build.__name__}.glb")


if __name__ == "__main__":
    main()
