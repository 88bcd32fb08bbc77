"""Plants and rocks. Leaves carry vertex alpha: 1 at the root, 0 at the tip."""

import numpy as np

from colour import Array
from folders import art_folder
from materials import ROCK, Material
from model import Model
from props import pine, weathered
from shapes import boulder, loft
from surface import Surface

ART = art_folder(__file__)


def rooted(surface: Surface) -> Array:
    return surface.uvs[:, 1]


def leaves(name: str, image: str) -> Material:
    return Material(name, "#ffffff", 0.7, two_sided=True, texture=ART / image, cut_out=True)


def fern() -> Model:
    model, material = Model("Fern", reach=0), leaves("Frond", "fern_leaf.png")
    for i in range(15):
        age = i / 14
        length = 0.85 + 0.25 * age + model.rng.uniform(-0.08, 0.08)
        lean = np.linspace(0.08 + 0.55 * age, 1.1 + 1.0 * age, 9)
        spine = np.cumsum(np.c_[lean * 0, np.cos(lean), np.sin(lean)], axis=0) * length / 8
        spine -= spine[0]
        down = np.c_[lean * 0, -np.sin(lean), np.cos(lean)] * 0.04
        across = np.array([length * 0.19, 0, 0])
        frond = loft(np.stack([spine + across + down, spine, spine - across + down], axis=1), 180)
        model.add(
            frond.at(z=0.03).turned(y=i * 137.5), material, "#eef2e6", vary=0.08, alpha=rooted
        )
    return model


def grass() -> Model:
    model, material = Model("Grass", reach=0), leaves("Blades", "grass_blades.png")
    for i in range(9):
        tall, lean = model.rng.uniform(0.45, 0.65), 0.08 + 0.025 * i
        rows = [
            [
                (x * (1 + 0.3 * t), tall * t, 0.03 + 0.015 * i + lean * t * t - x * x)
                for x in (0.2, 0, -0.2)
            ]
            for t in np.linspace(0, 1, 6)
        ]
        card = loft(rows, 180).turned(y=i * 137.5)
        model.add(card, material, "#f2f5e8", vary=0.06, alpha=rooted)
    return model


def rock() -> Model:
    model = Model("Rock", reach=0)
    stone = boulder(model.rng, 0.8, 0.62, 0.65, 20, 0.035).at(y=0.36)
    model.add(stone, ROCK, weathered())
    return model


def cliff() -> Model:
    model = Model("Cliff", reach=0.6)
    rng = model.rng
    for x, z, layers in ((-1.5, 0, 3), (0, -0.3, 4), (1.45, 0, 2), (-0.4, 0.95, 1), (0.75, 0.8, 1)):
        for layer in range(layers):
            size = (1.15 - 0.09 * layer) * (0.7 if layers == 1 else 1)
            block = boulder(rng, size, 0.7, size, 12, 0.04).turned(y=rng.uniform(-40, 40))
            spot = (x + rng.uniform(-0.15, 0.15), 0.35 + layer * 0.9, z - layer * 0.12)
            model.add(block.at(*spot), ROCK, weathered(top=3), vary=0.07)
    return model


def main() -> None:
    for build in (fern, grass, rock, cliff, pine):
        build().save(ART / f"{build.__name__}.glb")


if __name__ == "__main__":
    main()
