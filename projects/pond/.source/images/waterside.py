"""Things on and in front of the water."""

from random import Random

import numpy as np

from canvas import Canvas, bezier, oval, rectangle, stroke
from folders import art_folder


def reeds() -> Canvas:
    canvas, rng = Canvas(360, 300), Random(4)
    for colour, count in (("#2b3560", 18), ("#1b2247", 18), ("#10142f", 16)):
        parts = []
        for i in range(count):
            x = rng.gauss(175, 42)
            tall = rng.uniform(130, 280) * (1 - abs(x - 175) / 260)
            lean = (x - 175) * 0.55 + rng.uniform(-45, 45)
            if i % 5:
                leaf = bezier(
                    (x, 305),
                    (x + lean * 0.1, 300 - tall * 0.8),
                    (x + lean * 1.2, 300 - tall * 0.85),
                )
                parts.append(stroke(leaf, 6, 9, 6, 0))
                continue
            stem = bezier((x, 305), (x, 300 - tall * 0.6), (x + lean * 0.5, 290 - tall))
            way = stem[21] - stem[17]
            parts.append(stroke(stem, 4, 2.6, 1.2))
            for shift, tone in ((-1.3, "#b56c6e"), (0, "#3a2340")):
                head = oval(stem[19, 0] + shift, stem[19, 1], 21, 5.5, np.arctan2(way[1], way[0]))
                canvas.fill(tone, head)
        canvas.fill(colour, *parts)
    return canvas


def boat() -> Canvas:
    canvas = Canvas(200, 90, -100, -90)
    canvas.fill("#2b1f42", stroke(bezier((66, -18), (68, -66), (74, -76), (90, -70)), 3, 1.6))
    canvas.fill(
        "#3b3568", bezier((-44, -10), (-42, -56), (-14, -56), (-12, -10)), oval(-27, -48, 6.5)
    )
    canvas.fill("#e0a877", [(-48, -48), (-28, -63), (-7, -51), (-27, -48)])
    canvas.fill("#2b1f42", stroke([(-20, -36), (-88, 0)], 2.4))
    canvas.fill("#7d4a58", bezier((2, -12), (0, -50), (50, -50), (48, -12)))
    canvas.tint("#3a2545", canvas.mask(*(rectangle(x, -45, x + 1.5, -10) for x in range(9, 46, 8))))
    sheer = bezier((-84, -27), (-50, -9), (50, -9), (88, -31))
    hull = np.vstack(
        [sheer, bezier((88, -31), (74, -2), (56, 1)), bezier((-56, 1), (-74, -2), (-84, -27))]
    )
    canvas.fill(canvas.fade({-26: "#5a3350", 0: "#251b3e"}), hull)
    canvas.fill("#d9896a", stroke(sheer, 2, 2.8, 2))
    return canvas


def lantern() -> Canvas:
    canvas = Canvas(64, 112, -32, -56)
    canvas.fill("#2b1f42", rectangle(-1, -56, 1, -28))
    canvas.fill("#d9493f", stroke([(0, 30), (0, 40), (0, 54)], 2, 4, 8))
    canvas.fill("#ee6240", oval(0, 0, 29, 30))
    canvas.tint("#ffc468", canvas.halo(0, 3, 44) * 1.3)
    canvas.tint("#fff6cf", canvas.halo(0, 4, 24))
    canvas.tint("#c2452f", canvas.mask(*(stroke(oval(0, 0, r, 30), 1.1) for r in (7, 19))) * 0.45)
    canvas.fill("#3a2340", rectangle(-12, -33, 12, -26), rectangle(-11, 26, 11, 32))
    return canvas


def lily() -> Canvas:
    canvas = Canvas(160, 70, -80, -46)
    for x, y, size in ((42, 3, 33), (-18, 8, 54)):
        notch = 1 - canvas.mask(
            [(x, y), (x + size * 0.8, y + size / 3), (x + size * 0.3, y + size / 3)]
        )
        canvas.paint("#1b2c4c", canvas.mask(oval(x, y + 2, size, size * 0.22)) * notch)
        canvas.paint(
            canvas.fade({-6: "#4f7f86", 20: "#2c5568"}),
            canvas.mask(oval(x, y, size, size * 0.22)) * notch,
        )
    for colour, angles in (
        ("#c8659a", (-1.25, 1.25, -0.3, 0.3)),
        ("#ee98b6", (-0.8, 0.8)),
        ("#ffd0d6", (0,)),
    ):
        tips = [(-22 + 30 * np.sin(a), 5 - 30 * np.cos(a)) for a in angles]
        canvas.fill(colour, *(stroke(bezier((-22, 6), tip), 3, 11, 13, 9, 0) for tip in tips))
    return canvas


def main() -> None:
    for draw in (reeds, boat, lantern, lily):
        draw().save(art_folder(__file__) / f"{draw.__name__}.png")


if __name__ == "__main__":
    main()
