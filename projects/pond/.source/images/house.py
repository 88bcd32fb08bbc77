"""The tea house on stilts. X is measured from its middle and Y from the waterline."""

import numpy as np

from canvas import Canvas, bezier, oval, rectangle, stroke
from folders import art_folder

TIMBER = "#2b1f42"


def add_roof(canvas: Canvas, eave: float, half: float, rise: float, ridge: float) -> None:
    slope = bezier((ridge, eave - rise), (ridge + 18, eave - 14), (half, eave - 12))
    hem = bezier((half, eave - 12), (half - 14, eave + 2), (half * 0.6, eave), (0, eave))
    side = np.vstack([slope, hem])
    tiles = canvas.mask(np.vstack([side, side[::-1] * [-1, 1]]))
    canvas.paint(canvas.fade({eave - rise: "#4c5596", eave: "#292a5c"}), tiles)
    ribs = [
        stroke(
            bezier((t * ridge, eave - rise), (t * (ridge + 16), eave - 14), (t * half, eave)), 1.4
        )
        for t in np.linspace(-1, 1, int(half / 5))
    ]
    canvas.paint("#1e1e48", canvas.mask(*ribs) * tiles * 0.6)
    crest = bezier(
        (-ridge - 9, eave - rise - 6),
        (-ridge, eave - rise + 2),
        (ridge, eave - rise + 2),
        (ridge + 9, eave - rise - 6),
    )
    canvas.fill("#8a78b8", stroke(slope * [-1, 1], 2.2))
    canvas.fill(TIMBER, stroke(hem, 3, 5), stroke(hem * [-1, 1], 3, 5), stroke(crest, 3, 6, 6, 3))


def add_screen(canvas: Canvas, left: float, top: float, right: float, bottom: float) -> None:
    canvas.fill(
        canvas.fade({top: "#ffab55", bottom: "#ffe6a6"}), rectangle(left, top, right, bottom)
    )
    bars = [rectangle(x - 0.5, top, x + 0.5, bottom) for x in np.linspace(left, right, 4)]
    bars += [rectangle(left, y - 0.5, right, y + 0.5) for y in np.arange(top, bottom, 11)]
    canvas.paint("#8a4536", canvas.mask(*bars) * 0.85)


def main() -> None:
    canvas = Canvas(400, 240, -220, -240)
    stilts = [rectangle(x - 3, -36, x + 3, 0) for x in (-196, -146, -96, -48, 0, 48, 96, 140)]
    braces = [
        stroke([(x, -32 + 26 * up), (x + 48, -6 - 26 * up)], 2.4)
        for x in (-96, -48, 0, 48)
        for up in (0, 1)
    ]
    canvas.fill(TIMBER, *stilts, *braces)
    canvas.fill("#552f4c", rectangle(-48, -180, 48, -140), rectangle(-86, -116, 86, -36))
    for x in (-40, -12, 16):
        add_screen(canvas, x, -172, x + 24, -150)
    for x in (-78, 40):
        add_screen(canvas, x, -102, x + 38, -52)
    canvas.fill(canvas.fade({-104: "#ffbb62", -44: "#fff0bd"}), oval(0, -73, 30))
    canvas.fill(TIMBER, stroke(oval(0, -73, 31), 3.5))
    # A cat keeps watch in the round window.
    ears = [[(x - 3, -70), (x, -79), (x + 4, -71)] for x in (-1, 7)]
    tail = stroke(bezier((8, -47), (24, -48), (14, -58), (20, -63)), 4, 3)
    canvas.fill("#45284a", oval(4, -54, 9.5, 12), oval(3, -68, 7.5, 6.5), tail, *ears)
    canvas.fill(TIMBER, *(rectangle(x - 2.5, -116, x + 2.5, -36) for x in (-85, -36, 36, 85)))
    add_roof(canvas, -108, 128, 40, 58)
    add_roof(canvas, -174, 86, 44, 30)
    posts = [rectangle(x - 1.5, -60, x + 1.5, -38) for x in (-136, -116, -96, 96, 116, 136)]
    rails = [rectangle(x, y, x + 52, y + 2.5) for x in (-140, 88) for y in (-57, -48)]
    canvas.fill("#9c3f52", *posts, *rails)
    pole = stroke(bezier((-184, -38), (-180, -110), (-182, -134), (-208, -128)), 4, 2)
    canvas.fill(TIMBER, rectangle(-204, -39, 150, -31), pole)
    canvas.fill("#c9785e", rectangle(-204, -40, 150, -38))
    canvas.paint("#ffab55", canvas.halo(0, -74, 165, 72) * 0.22)
    canvas.save(art_folder(__file__) / "house.png")


if __name__ == "__main__":
    main()
