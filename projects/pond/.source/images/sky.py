"""The sky and what floats in it."""

from random import Random

import numpy as np

from canvas import Canvas, oval, rectangle
from colour import smoothstep
from folders import art_folder
from pixels import blur, noise

DUSK = {
    0.0: "#191c4a",
    120: "#33307a",
    225: "#71499a",
    305: "#c96b98",
    370: "#fba287",
    440: "#ffd39b",
}


def sky() -> Canvas:
    canvas, rng = Canvas(1280, 720), Random(3)
    canvas.paint(canvas.fade(DUSK | {480: "#ffd39b", 720: "#33307a"}), np.ones((720, 1280)))
    canvas.paint("#ffd9a0", canvas.halo(560, 400, 560, 230) * 0.6)
    stars = [
        oval(rng.uniform(0, 1280), rng.uniform(0, 280), 0.4 + rng.random() ** 3) for _ in range(300)
    ]
    a = np.linspace(0, 2 * np.pi, 33)
    for x, y, size in ((96, 62, 7), (590, 48, 8), (735, 128, 5), (905, 52, 6), (235, 168, 5)):
        stars.append(np.c_[x + size * np.cos(a) ** 5, y + size * np.sin(a) ** 5])
        canvas.paint("#cfc8ff", canvas.halo(x, y, size * 2.5) * 0.35)
    canvas.paint("#fff3dc", canvas.mask(*stars) * smoothstep(300, 40, canvas.y))
    return canvas


def moon() -> Canvas:
    canvas = Canvas(320, 320, -160, -160)
    canvas.paint("#ffd9c4", canvas.halo(0, 0, 159) * 0.55)
    disc = canvas.mask(oval(0, 0, 50))
    canvas.paint(canvas.fade({-50: "#fffbe8", 50: "#ffe2b8"}), disc)
    seas = [(-16, -17, 14), (-2, -23, 8), (20, 7, 10), (-20, 17, 6), (4, 28, 7), (25, -18, 4)]
    canvas.paint("#e9bfa9", canvas.mask(*(oval(*sea) for sea in seas)) * 0.36)
    canvas.paint("#e9b5a8", disc * (1 - canvas.mask(oval(-7, -6, 51))) * 0.4)
    return canvas


def cloud() -> Canvas:
    canvas = Canvas(420, 110)
    puffs = [
        (95, 72, 40, 22),
        (150, 60, 42, 33),
        (205, 52, 44, 40),
        (262, 66, 42, 27),
        (318, 75, 44, 15),
    ]
    body = canvas.mask(*(oval(*puff) for puff in puffs), oval(205, 80, 195, 9))
    body *= 1 - canvas.mask(rectangle(0, 86, 420, 110))
    canvas.paint(canvas.fade({12: "#8566ad", 60: "#c17ca8", 86: "#fbac9e"}), body * 0.9)
    lower = canvas.mask(oval(170, 86, 50, 22), oval(235, 88, 48, 16), oval(112, 88, 40, 11))
    canvas.tint("#ffbfa8", lower * 0.35)
    canvas.paint("#f7a9a2", canvas.mask(oval(280, 97, 90, 3)) * 0.75)
    return canvas


def mist() -> Canvas:
    canvas = Canvas(512, 96)
    wisps = blur(smoothstep(-2, 1.5, noise((512, 96), 4, 2, 9, 1.2)), 2)
    canvas.paint("#f6d3dc", canvas.halo(256, 48, 255, 47) ** 0.7 * wisps * 0.8)
    return canvas


def glow() -> Canvas:
    canvas = Canvas(128, 128)
    canvas.paint("#ffffff", canvas.halo(64, 64, 63) * 0.6 + canvas.halo(64, 64, 22) * 0.5)
    return canvas


def main() -> None:
    for draw in (sky, moon, cloud, mist, glow):
        draw().save(art_folder(__file__) / f"{draw.__name__}.png")


if __name__ == "__main__":
    main()
