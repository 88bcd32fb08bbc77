"""A jetty running along +Z from its origin, which is at sea level."""

import numpy as np

from folders import art_folder
from materials import RED, ROPE, TIMBER, WHITE, WOOD
from model import Model, gradient
from shapes import box, circle, drum, ring, tube

DECK = 0.62


def main() -> None:
    model = Model("Jetty", reach=0.25, grounded=False)
    rng = model.rng
    for i in range(14):
        plank = box(rng.uniform(1.25, 1.42), 0.08, 0.265, 0.02).askew(rng, 1.6)
        model.add(
            plank.at(rng.uniform(-0.04, 0.04), DECK - 0.04, i * 0.285), WOOD, "#cfa06a", vary=0.1
        )
    tide = gradient({-0.4: "#3d5548", 0.25: "#6b4a35", 1: "#a0734a"})
    for side in (-1, 1):
        model.add(box(0.12, 0.16, 3.9).at(side * 0.5, DECK - 0.16, 1.85), TIMBER)
        for z in (0.35, 2.0, 3.6):
            top = DECK + rng.uniform(0.28, 0.45)
            x = side * 0.68
            pile = tube([(x * 1.1, -2, z), (x, 0.1, z), (x, top - 0.05, z)], 0.105, 9)
            model.add(pile, TIMBER, tide)
            model.add(drum(0.115, 0.07, 0.025, 9).at(x, top - 0.06, z), WOOD, "#dcb883")
            for turn in range(2):
                model.add(ring(0.115, 0.025, 9, 4).at(x, DECK + 0.08 + turn * 0.048, z), ROPE)
    for quarter in range(8):
        a = circle(24)[quarter * 3 : quarter * 3 + 4]
        arc = np.c_[a * 0 + 0.86, 0.62 + 0.22 * np.sin(a), 2 + 0.22 * np.cos(a)]
        model.add(tube(arc, 0.068, 7), RED if quarter % 2 else WHITE)
    model.save(art_folder(__file__) / "jetty.glb")


if __name__ == "__main__":
    main()
