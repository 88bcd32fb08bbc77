"""Drawn images: the terminal's display, decals, a light cookie and leaves."""

from random import Random

import numpy as np

from canvas import Canvas, bezier, oval, rectangle, stroke
from colour import mix, smoothstep
from folders import art_folder
from pixels import blur, noise


def screen() -> Canvas:
    canvas, rng = Canvas(512, 384), Random(1)
    canvas.fill("#06222e", rectangle(0, 0, 512, 384))
    lines = [stroke(oval(136, 172, r), 2) for r in (34, 68, 102)]
    lines += [
        rectangle(34, 171, 238, 173),
        rectangle(135, 70, 137, 274),
        rectangle(24, 50, 488, 52),
    ]
    lines += [rectangle(x, 298, x + 1, 362) for x in range(24, 489, 29)]
    canvas.fill("#17737f", *lines)
    sweep = (np.arctan2(canvas.y - 172, canvas.x - 136) + 0.8) % (2 * np.pi) / (2 * np.pi)
    canvas.paint("#3df0c8", canvas.mask(oval(136, 172, 102)) * sweep**9 * 0.7)
    xs = np.linspace(24, 488, 240)
    bright = [
        stroke(np.c_[xs, 330 + 25 * np.sin(xs / 11) * np.sin(xs / 67)], 3),
        rectangle(24, 22, 170, 38),
    ]
    for y in range(74, 180, 19):
        x = 274
        while (end := x + rng.randrange(16, 62)) < 488:
            bright.append(rectangle(x, y, end, y + 7))
            x = end + 9
    warm = [rectangle(x, 274 - rng.randrange(16, 80), x + 17, 274) for x in range(274, 480, 27)]
    warm += [oval(x, y, 6) for x, y in ((182, 112), (96, 214), (168, 200), (480, 30), (458, 30))]
    for colour, marks in (("#6cffdc", bright), ("#ffb648", warm)):
        cover = canvas.mask(*marks)
        canvas.paint(colour, np.maximum(cover, np.round(blur(cover, 4) * 16) / 32))
    return canvas


def landing_mark() -> Canvas:
    canvas = Canvas(512, 512, -256, -256)
    arcs = [np.linspace(a + 0.06, a + np.pi / 6 - 0.06, 12) for a in np.arange(12) * np.pi / 6]
    wear = 1 - 0.85 * smoothstep(1.45, 1.7, noise(512, 3, 10, 90))
    dashes = [stroke(np.c_[np.cos(a), np.sin(a)] * 228, 28) for a in arcs]
    canvas.paint("#ffc233", canvas.mask(*dashes) * wear)
    letter = [rectangle(-78, -96, -40, 96), rectangle(40, -96, 78, 96), rectangle(-40, -18, 40, 18)]
    hoop = canvas.mask(oval(0, 0, 190)) - canvas.mask(oval(0, 0, 176))
    canvas.paint("#fff6e2", (canvas.mask(*letter) + hoop) * wear)
    return canvas


def scorch() -> Canvas:
    canvas = Canvas(256, 256, -128, -128)
    radius, angle = np.hypot(canvas.x, canvas.y) / 128, np.arctan2(canvas.y, canvas.x)
    rays = np.interp(
        angle, np.linspace(-np.pi, np.pi, 257)[1:], noise(256, 4, 7, 50)[0], period=2 * np.pi
    )
    burn = radius * (1 + 0.13 * rays) + 0.045 * noise(256, 5, 6, 50)
    alpha = smoothstep(0.9, 0.2, burn) * smoothstep(1, 0.85, radius) * 0.96
    canvas.paint(mix("#0d0b0c", "#3d2a1f", burn * 1.3), alpha)
    return canvas


def cookie_window() -> Canvas:
    canvas = Canvas(256, 256, -128, -128)
    canvas.fill("#000000", rectangle(-128, -128, 128, 128))
    bars = [rectangle(-80, y - 3, 80, y + 3) for y in (-30, 10, 50)]
    bars += [rectangle(x - 3, -30, x + 3, 100) for x in (-22, 22)]
    bars += [
        stroke([(0, -30), (90 * np.cos(a), -30 - 90 * np.sin(a))], 5) for a in (0.79, 1.57, 2.36)
    ]
    panes = canvas.mask(oval(0, -30, 64), rectangle(-64, -30, 64, 90))
    canvas.paint("#ffffff", blur(panes * (1 - canvas.mask(*bars, oval(0, -30, 20))), 1.2))
    return canvas


def fern_leaf() -> Canvas:
    canvas = Canvas(256, 512, -128, 0)
    leaflets, veins = [], [stroke([(0, 512), (0, 20)], 8, 2)]
    for t in np.linspace(0, 1, 17):
        y, long = 440 - 405 * t**0.88, 116 * np.sin(np.pi * (0.24 + 0.73 * t)) ** 1.1
        wide = 10 + long * 0.15
        for side in (-1, 1):
            rib = bezier(
                (0, y + side * 4),
                (side * long * 0.6, y - 5),
                (side * long, y - 16 - long * 0.2),
                steps=48,
            )
            lobes = np.sin(np.linspace(0.5, np.pi, 48)) ** 0.6 * (
                0.8 + 0.2 * abs(np.sin(np.arange(48) * 0.42))
            )
            leaflets.append(stroke(rib, *np.nan_to_num(lobes) * wide))
            veins.append(stroke(rib[:40], 2.2, 0.3))
    canvas.fill(mix("#3a8446", "#9ccb58", abs(canvas.x) / 190 + (440 - canvas.y) / 650), *leaflets)
    canvas.fill("#a2c866", *veins)
    return canvas


def grass_blades() -> Canvas:
    canvas, rng = Canvas(256, 256), Random(5)
    for tip in ("#79ad48", "#9fc654", "#c8da70"):
        blades = []
        for i in range(5):
            x, top = 50 + i * 38 + rng.uniform(-16, 16), rng.uniform(6, 100)
            end = x + (x - 128) * 0.25 + rng.uniform(-20, 20)
            blades.append(stroke(bezier((x, 260), (x, 130), (end, top)), 13, 15, 11, 0))
        canvas.fill(canvas.fade({20: tip, 256: "#46833c"}), *blades)
    return canvas


def main() -> None:
    for draw in (screen, landing_mark, scorch, cookie_window, fern_leaf, grass_blades):
        draw().save(art_folder(__file__) / f"{draw.__name__}.png")


if __name__ == "__main__":
    main()
