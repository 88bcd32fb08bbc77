"""The striped tower. Its "Lamp" node pivots at the middle of the light."""

import numpy as np

from folders import art_folder
from joinery import door, on_wall, wedge, window
from materials import BRASS, IRON, RED, STONE, WHITE, Material
from model import Model, gradient
from shapes import ball, box, drum, lathe, prism, ring, spline, tube

BEACON = Material("Beacon", "#ffb347", 0.3, glow=5)
COPPER = Material("Verdigris", "#3a9c96", 0.45, 0.15)
GALLERY = 4.9


def girth(y: float) -> float:
    return float(np.interp(y, [0, 1.5, 3, GALLERY], [1.2, 1.02, 0.88, 0.76]))


def add_tower(model: Model) -> None:
    for course in range(2):
        for i in range(14):
            start = (i + course / 2) * 360 / 14
            if abs(start + 13 - 270) < 20:
                continue  # The doorway.
            stone = wedge(0.95, 1.36 - 0.07 * course, start, start + 360 / 14, 0.32).turned(x=-90)
            model.add(stone.askew(model.rng).at(y=0.12 + course * 0.31), STONE, vary=0.09)
    edges = np.linspace(0.3, GALLERY, 6).tolist()
    for i in range(5):
        low, high = edges[i : i + 2]
        band = [(girth(y), y) for y in np.linspace(low + 0.02, high - 0.02, 4).tolist()]
        band = [(girth(low) - 0.02, low), *band, (girth(high) - 0.02, high)]
        tones = ("#c93c34", "#e45a42") if i % 2 else ("#f0e0c4", "#fff8ea")
        paint = gradient({low: tones[0], high: tones[1]})
        model.add(lathe(band, 32), RED if i % 2 else WHITE, paint, vary=0)
    door(model, on_wall(0, 0.1, 1.17), 0.66, 1.2)
    model.add(box(1.1, 0.16, 0.6, 0.04).at(0, 0.04, 1.36), STONE)
    for y, yaw in ((2.3, 0), (3.25, 50), (4.05, 0), (2.3, 180), (1.4, 95), (3.25, -90)):
        window(model, on_wall(0, y, girth(y) - 0.025, yaw), 0.3, 0.48)


def add_gallery(model: Model) -> None:
    corbel = prism([(0, -0.42), (0.1, -0.38), (0.16, -0.2), (0.4, -0.1), (0.4, 0), (0, 0)], 0.13)
    for i in range(10):
        model.add(corbel.at(0.73, GALLERY).turned(y=i * 36), WHITE)
    model.add(drum(1.27, 0.16, 0.045, 32).at(y=GALLERY), RED)
    for i in range(16):
        post = tube([(1.17, GALLERY + 0.1, 0), (1.2, GALLERY + 0.68, 0)], 0.024, 5, capped=False)
        model.add(post.turned(y=i * 22.5), IRON)
    model.add(ring(1.2, 0.038, 32, 5).at(y=GALLERY + 0.68), IRON)
    model.add(ring(1.185, 0.018, 32, 4).at(y=GALLERY + 0.42), IRON)


def add_lantern(model: Model) -> None:
    sill, eave = GALLERY + 0.56, GALLERY + 1.56
    model.add(drum(0.68, 0.44, 0.03, 24).at(y=GALLERY + 0.12), WHITE)
    model.add(ring(0.66, 0.05, 24).at(y=sill), IRON)
    for i in range(8):
        model.add(box(0.055, 1, 0.055, 0).at(0, sill + 0.5, 0.64).turned(y=i * 45 + 22.5), IRON)
    lamp = model.node("Lamp", (0, sill + 0.5, 0))
    ribs = [(0.2 + 0.2 * np.sin(i / 12 * np.pi) + 0.03 * (i % 2), i * 0.06) for i in range(13)]
    lens = lathe([(0, 0), *ribs, (0, 0.72)], 16, 180).at(y=sill + 0.14)
    model.add(lens, BEACON, "#a8772e", node=lamp, vary=0)
    model.add(lathe([(0.34, 0), (0.2, 0.08), (0.26, 0.16)], 16).at(y=sill), BRASS)
    dome = spline([(0.9, 0.04), (0.7, 0.2), (0.56, 0.48), (0.3, 0.72), (0.07, 0.86)], 3)
    roof = lathe([(0, 0), (0.86, -0.03), *dome], 24).at(y=eave)
    model.add(roof, COPPER, gradient({eave: "#237c82", eave + 0.8: "#62bfae"}))
    for i in range(8):
        rib = tube(np.c_[dome[::2], dome[::2, 0] * 0], 0.028, 5)
        model.add(rib.at(y=eave).turned(y=i * 45 + 22.5), COPPER, "#74c9b6")
    model.add(ball(0.13).at(y=eave + 0.94), BRASS)
    model.add(tube([(0, eave + 1, 0), (0, eave + 1.55, 0)], [0.025, 0.012]), IRON)
    vane = model.node("Weather vane", (0, eave + 1.33, 0))
    fish = [(0.34, 0), (0.2, 0.1), (0, 0.09), (-0.2, 0.02), (-0.34, 0.12), (-0.29, 0)]
    fish += [(x, -y) for x, y in fish[-2:0:-1]]
    model.add(prism(fish, 0.035, 0).at(y=eave + 1.33), BRASS, node=vane)


def main() -> None:
    model = Model("Lighthouse")
    add_tower(model)
    add_gallery(model)
    add_lantern(model)
    model.save(art_folder(__file__) / "lighthouse.glb")


if __name__ == "__main__":
    main()
