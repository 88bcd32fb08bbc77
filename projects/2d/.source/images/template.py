"""The two pictures in the blank 2D project."""

import numpy as np

from canvas import Canvas
from colour import mix
from folders import art_folder


def gem() -> Canvas:
    canvas = Canvas(256, 256, -128, -128)
    table = [(-62, -82), (0, -82), (62, -82)]
    girdle = [(-112, -22), (-48, -22), (48, -22), (112, -22)]
    tip = (0, 104)
    canvas.fill("#3cc4c4", [table[0], table[2], girdle[3], tip, girdle[0]])
    facets = {
        "#7fe8dc": [girdle[0], table[0], girdle[1]],
        "#c9fbee": [table[0], table[1], girdle[1]],
        "#8ff0e0": [girdle[1], table[1], girdle[2]],
        "#5fd8d2": [table[1], table[2], girdle[2]],
        "#30aebc": [girdle[2], table[2], girdle[3]],
        "#2fb0bb": [girdle[0], girdle[1], tip],
        "#49d0cb": [girdle[1], girdle[2], tip],
        "#1f7fa3": [girdle[2], girdle[3], tip],
    }
    for colour, facet in facets.items():
        canvas.tint(mix(colour, "#2a6fb0", (canvas.y + 40) / 330), canvas.mask(facet))
    canvas.tint("#d9fff4", canvas.halo(-8, 40, 60) * 0.3)
    a = np.linspace(0, 2 * np.pi, 65)
    for x, y, size in ((-62, -78, 34), (70, 8, 16)):
        canvas.fill("#ffffff", np.c_[x + size * np.cos(a) ** 5, y + size * np.sin(a) ** 5])
    return canvas


def backdrop() -> Canvas:
    canvas = Canvas(1280, 720)
    canvas.paint(canvas.fade({0: "#232a4d", 380: "#46527f", 600: "#8a7c9c"}), np.ones((720, 1280)))
    xs = np.arange(-4, 1288, 4)
    for i, (top, bottom) in enumerate(
        (("#5c5f8c", "#6c6a94"), ("#434a76", "#4d527e"), ("#2e365c", "#272e50"))
    ):
        base = 530 + i * 58
        crest = base + 30 * np.sin(xs / (150 + i * 45) + i * 2.2) + 11 * np.sin(xs / 71 + i * 4)
        hill = np.vstack([np.c_[xs, crest], (1290, 730), (-4, 730)])
        canvas.fill(canvas.fade({base - 30: top, base + 90: bottom}), hill)
    return canvas


def main() -> None:
    for draw in (gem, backdrop):
        draw().save(art_folder(__file__) / f"{draw.__name__}.png")


if __name__ == "__main__":
    main()
