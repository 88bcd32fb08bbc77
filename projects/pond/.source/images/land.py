"""Mountains, hills and banks, drawn in scene coordinates down to the waterline at 480."""

from random import Random

import numpy as np

from canvas import Canvas, bezier, oval, rectangle, stroke
from colour import Array, smoothstep
from folders import art_folder


def jagged(corners: list[tuple[float, float]], rng: Random, rough: float) -> Array:
    line = np.array(corners, dtype=float)
    for _ in range(3):
        middles = (line[1:] + line[:-1]) / 2
        kicks = np.array([(rng.uniform(-1, 1), rng.uniform(-1, 1)) for _ in middles])
        middles += kicks * rough * np.linalg.norm(np.diff(line, axis=0), axis=1)[:, None]
        line = np.insert(line, np.arange(1, len(line)), middles, axis=0)
    return line


def pine(x: float, foot: float, height: float, rng: Random) -> list[Array]:
    tiers = int(np.clip(height / 15, 4, 11))
    parts = [stroke([(x, foot + 6), (x, foot - height * 0.9)], height * 0.045, 0.5)]
    for i in range(tiers):
        t = (i + 1) / tiers
        hem = foot - height + height * 0.86 * t
        top = max(foot - height, hem - height * 2.1 / tiers)
        left, right = (height * (0.03 + 0.19 * t) * rng.uniform(0.85, 1.15) for _ in range(2))
        down = bezier((x, top), (x - left * 0.3, hem - height * 0.04), (x - left, hem), steps=6)
        up = bezier((x + right, hem), (x + right * 0.3, hem - height * 0.04), (x, top), steps=6)
        ragged = [(x - left * 0.5, hem - 1), (x - left * 0.4, hem + height * 0.015), (x, hem - 1)]
        parts.append(np.vstack([down, ragged, (x + right * 0.5, hem + height * 0.012), up]))
    return parts


def mountains() -> Canvas:
    canvas, rng = Canvas(1280, 300, 0, 180), Random(5)
    far = [(60, 280), (470, 325), (900, 262), (1230, 250), (730, 212), (235, 246)]
    for i, (x, y) in enumerate(far):
        span = (480 - y) * 1.5
        left = jagged([(x - span, 490), (x - span * 0.3, y + span * 0.25), (x, y)], rng, 0.08)
        right = jagged([(x, y), (x + span * 0.35, y + span * 0.27), (x + span, 490)], rng, 0.08)
        body = canvas.mask(np.vstack([left, right]))
        canvas.paint(canvas.fade({220: "#5f4f9c" if i > 3 else "#8560a5", 440: "#d287a3"}), body)
        spur = jagged([(x, y), (x - 14, y + 50), (x + 22, y + 105), (x - 30, 490)], rng, 0.16)
        lit = canvas.mask(np.vstack([left, spur] if x > 560 else [right[::-1], spur])) * body
        if i > 3:
            hem = [(x + d * 20, y + 52 + 16 * (d % 2) + rng.uniform(-8, 8)) for d in range(-7, 8)]
            snow = canvas.mask([(x - 140, y - 9), *hem, (x + 140, y - 9)]) * body
            canvas.tint("#b5a0d6", snow * 0.8)
            canvas.tint("#ffe2d8", snow * lit)
        canvas.tint("#f6a3ad", lit * 0.36 * smoothstep(450, 250, canvas.y))
    canvas.tint("#f9b7a0", smoothstep(330, 460, canvas.y) * 0.75)
    return canvas


def hills() -> Canvas:
    canvas, rng = Canvas(1280, 200, 0, 280), Random(8)
    xs = np.arange(-10, 1291, 5)
    ranks = [(432, 50, 20, "#855c9c", "#cf8ba5"), (468, 75, 40, "#4f4184", "#8c6199")]
    for rank, (base, swell, tall, top, bottom) in enumerate(ranks):
        crest = base - swell * smoothstep(30, 600, abs(xs - 570)) + 8 * np.sin(xs / 85 + rank * 2)
        parts = [np.vstack([np.c_[xs, crest], (1290, 490), (-10, 490)])]
        for _ in range(230 - rank * 110):
            x = rng.uniform(0, 1280)
            if np.sin(x / 47 + rank) + abs(x - 570) / 420 > 0.3:
                foot = float(np.interp(x, xs, crest)) + 5
                parts += pine(x, foot, tall * rng.uniform(0.7, 1.45), rng)
        canvas.fill(canvas.fade({base - swell: top, 485: bottom}), *parts)
    return canvas


def add_shore(canvas: Canvas, crest: Array, rng: Random) -> None:
    """A grassy mound with stones along the water."""
    outline = np.vstack([crest, (crest[-1, 0], 490), (crest[0, 0], 490)])
    blades = []
    for _ in range(220):
        x, y = crest[rng.randrange(len(crest))] + [rng.uniform(-4, 4), 3]
        blades.append(
            np.array([(x - 1.5, y), (x + rng.uniform(-5, 5), y - rng.uniform(5, 14)), (x + 1.5, y)])
        )
    canvas.fill(canvas.fade({410: "#32406b", 480: "#1c1d42"}), outline, *blades)
    stone = np.array([(-1, 0.1), (-0.8, -0.5), (-0.25, -0.85), (0.5, -0.7), (1, -0.15), (1, 0.1)])
    for x in np.linspace(crest[:, 0].min() + 25, crest[:, 0].max() - 25, 6):
        x += rng.uniform(-14, 14)
        for size in (rng.uniform(13, 24), rng.uniform(7, 11)):
            corners = stone * [size, size * rng.uniform(0.8, 1.1)] + [x, 480]
            canvas.fill(canvas.fade({460: "#3d3a6c", 480: "#26244f"}), corners)
            canvas.fill("#5a548a", [*corners[1:4], (x - size * 0.1, 480 - size * 0.45)])
            x += size * rng.choice((-1, 1))


def left_bank() -> Canvas:
    canvas, rng = Canvas(360, 330, 0, 150), Random(2)
    for x, height, colour in (
        (168, 150, "#37346c"),
        (8, 210, "#37346c"),
        (118, 205, "#282856"),
        (58, 280, "#1f2049"),
    ):
        canvas.fill(colour, *pine(x, 452, height, rng))
    add_shore(canvas, bezier((-5, 425), (150, 415), (220, 465), (345, 482), steps=90), rng)
    # A stone lantern at the water's edge.
    x = 238
    canvas.paint("#ffb060", canvas.halo(x, 423, 55) * 0.45)
    canvas.fill("#ffd88a", rectangle(x - 7, 415, x + 7, 431))
    cap = np.vstack(
        [
            bezier((x - 21, 413), (x - 8, 412), (x, 402)),
            bezier((x, 402), (x + 8, 412), (x + 21, 413)),
            (x + 15, 417),
            (x - 15, 417),
        ]
    )
    blocks = [
        (-10, 415, -6, 431),
        (6, 415, 10, 431),
        (-14, 430, 14, 436),
        (-5, 436, 5, 462),
        (-12, 459, 12, 467),
    ]
    stones = [rectangle(x + a, b, x + c, d) for a, b, c, d in blocks]
    canvas.fill("#2c2a58", cap, oval(x, 401, 3.5), *stones)
    return canvas


def right_bank() -> Canvas:
    canvas, rng = Canvas(380, 380, 900, 100), Random(6)
    canvas.fill("#37346c", *pine(1255, 440, 170, rng), *pine(1120, 455, 125, rng))
    crowns = [(1195, 178, 78), (1100, 205, 62), (1262, 222, 60), (1168, 250, 52), (1042, 232, 38)]
    trunk = stroke(bezier((1215, 450), (1180, 380), (1245, 330), (1190, 190)), 34, 19, 14, 6)
    boughs = [
        stroke(bezier((1211, 335), (1200, y + 50), (x + 20, y + 70), (x, y)), 11, 3)
        for x, y, _ in crowns
    ]
    canvas.fill("#241f48", trunk, *boughs)
    for lift, colour, reach in (
        (0, "#6a3f80", 1),
        (7, "#a8558f", 0.9),
        (15, "#dc7fa3", 0.7),
        (20, "#f5a3b4", 0.55),
    ):
        blossom = []
        for x, y, size in crowns:
            for _ in range(int(size * 4 * reach)):
                a, r = rng.uniform(0, 6.3), rng.random() ** 0.5 * rng.uniform(0.8, 1.2)
                spot = (
                    x - lift * 0.7 + np.cos(a) * r * size * reach,
                    y - lift + np.sin(a) * r * size * reach * 0.52,
                )
                petal = rng.uniform(2, 4.5) + 9 * max(1 - r, 0) * reach**3
                blossom.append(oval(*spot, petal, petal * 0.7, a))
        canvas.fill(colour, *blossom)
    add_shore(canvas, bezier((925, 482), (1050, 470), (1110, 415), (1285, 420), steps=90), rng)
    return canvas


def main() -> None:
    for draw in (mountains, hills, left_bank, right_bank):
        draw().save(art_folder(__file__) / f"{draw.__name__}.png")


if __name__ == "__main__":
    main()
