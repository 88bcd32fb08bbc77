"""The terminal, the spaceship and the pump."""

from folders import art_folder
from materials import BRASS, IRON, LAMPLIGHT, RED, TEAL, WHITE, YELLOW, Material
from model import Model
from shapes import Shape, ball, box, drum, lathe, loft, prism, ring, spline, tube

ART = art_folder(__file__)
STEEL = Material("Steel", "#a5adb5", 0.4, 0.6)
COPPER = Material("Copper", "#d98a58", 0.35, 0.6)


def terminal() -> Model:
    model = Model("Terminal", reach=0.12)
    model.add(box(0.86, 0.1, 0.66, 0.03).at(y=0.05), IRON)
    side = [
        (-0.26, 0.1),
        (0.18, 0.1),
        (0.18, 0.58),
        (0.46, 0.72),
        (0.46, 0.79),
        (0.1, 0.9),
        (-0.26, 0.9),
    ]
    model.add(prism(side, 0.78, 0.025, 2).turned(y=-90), TEAL, occluded=False)
    for i in range(4):
        model.add(box(0.46, 0.03, 0.03, 0.008).at(0, 0.24 + i * 0.075, 0.185), IRON)
    model.add(box(0.88, 0.7, 0.44, 0.07, 3).at(0, 1.24, -0.08), WHITE, occluded=False)
    model.add(box(0.74, 0.57, 0.05, 0.02).at(0, 1.25, 0.13), IRON)
    display = Material("Screen", "#ffffff", 0.3, glow=1, texture=ART / "screen.png")
    quad = loft([[(-0.34, y, 0.158), (0.34, y, 0.158)] for y in (0.995, 1.505)])
    model.add(quad, display, node=model.node("Screen", (0, 1.25, 0.158)), vary=0)
    for row in range(3):
        for i in range(6):
            key = box(0.062, 0.035, 0.06, 0.01).at(i * 0.075 - 0.3, 0, row * 0.075 - 0.07)
            model.add(key.turned(x=17).at(0, 0.85, 0.3), YELLOW if i + row == 7 else WHITE)
    model.add(drum(0.055, 0.04, 0.015).turned(x=17).at(0.25, 0.83, 0.32), RED)
    model.add(ball(0.022, sides=8).at(0.25, 0.875, 0.2), LAMPLIGHT)
    return model


def ship() -> Model:
    model = Model("Ship", reach=0.2, grounded=False)
    drive = Material("Drive glow", "#5fd8ff", glow=4)

    def along(profile: list[tuple[float, float]], sides: int = 20) -> Shape:
        return lathe(profile, sides).turned(x=90)

    hull = spline([(0.26, -1), (0.42, -0.6), (0.48, 0), (0.41, 0.55), (0.28, 0.92)], 3)
    model.add(lathe([(0, -1), *hull], 24).turned(x=90).scaled(y=0.8).at(y=0.45), WHITE)
    nose = [(0.29, 0.9), (0.22, 1.06), (0.13, 1.19), (0.06, 1.245), (0, 1.26)]
    model.add(along(nose, 24).scaled(y=0.8).at(y=0.45), RED)
    model.add(ball(0.27, 0.26, 0.48, 20).at(0, 0.72, 0.2), Material("Canopy", "#1f5f7a", 0.1, 0.3))
    model.add(ring(0.265, 0.025, 20).turned(x=90).at(0, 0.72, 0.1), BRASS)
    fin = prism([(0.3, 0), (0.85, 0.58), (1.12, 0.6), (0.95, -0.1)], 0.08, 0.025, 2)
    model.add(fin.turned(y=90).at(y=0.7), RED)
    engines = model.node("Engines", (0, 0.4, -1))
    model.add(along([(0.17, -1.02), (0.2, -1.16), (0.24, -1.14), (0.2, -0.95)]).at(y=0.45), IRON)
    model.add(ball(0.17, 0.17, 0.08).at(0, 0.45, -1.04), drive, node=engines)
    for side in (-1, 1):
        wing = prism([(0.3, 0.4), (0.3, -0.7), (1.3, -0.85), (1.34, -0.5)], 0.1, 0.03, 2)
        model.add(wing.turned(x=90).turned(z=-7).at(y=0.42).scaled(x=side), RED, occluded=False)
        x = side * 0.86
        pod = [(0, -0.9), (0.15, -0.9), (0.2, -0.7), (0.21, -0.3), (0.18, 0.05), (0.14, 0.08)]
        model.add(along(pod, 16).at(x, 0.3), WHITE)
        model.add(along([(0.14, 0.08), (0.12, 0.02), (0.06, 0.03), (0, 0.17)], 16).at(x, 0.3), IRON)
        model.add(ring(0.205, 0.022, 16).turned(x=90).at(x, 0.3, -0.25), TEAL)
        model.add(ring(0.15, 0.035, 16).turned(x=90).at(x, 0.3, -0.9), IRON)
        model.add(ball(0.13, 0.13, 0.07).at(x, 0.3, -0.91), drive, node=engines)
        model.add(ball(0.05, 0.05, 0.26, 8).at(side * 1.33, 0.26, -0.64), YELLOW)
    return model


def add_flange(model: Model, radius: float, x: float, y: float, roll: float = 0) -> None:
    model.add(drum(radius, 0.08, 0.015).at(y=-0.04).turned(z=roll).at(x, y), STEEL)
    bolt = lathe([(0, -0.065), (0.022, -0.065), (0.022, 0.065), (0, 0.065)], 5, 80)
    for yaw in range(0, 360, 60):
        model.add(bolt.at(z=radius - 0.045).turned(y=yaw).turned(z=roll).at(x, y), IRON)


def pipes() -> Model:
    model = Model("Pipes", reach=0.2)
    model.add(box(2.8, 0.14, 1.2, 0.03).at(y=0.07), IRON, "#596270", occluded=False)
    tank = [
        (0.4, 0.14),
        (0.46, 0.22),
        (0.46, 0.7),
        (0.46, 1.2),
        (0.4, 1.36),
        (0.25, 1.46),
        (0, 1.5),
    ]
    model.add(lathe(tank, 24).at(-0.8), TEAL)
    for y in (0.3, 1.15):
        model.add(ring(0.46, 0.035, 24).at(-0.8, y), STEEL)
    model.add(drum(0.15, 0.1).turned(x=90).at(-0.8, 0.85, 0.42), BRASS)
    model.add(drum(0.12, 0.02, 0.005).turned(x=90).at(-0.8, 0.85, 0.505), WHITE)
    model.add(box(0.016, 0.11, 0.01, 0).turned(z=-40).at(-0.78, 0.875, 0.53), RED)
    model.add(box(0.6, 0.72, 0.6, 0.04).at(0.9, 0.5), YELLOW, occluded=False)
    for i in range(5):
        model.add(box(0.76, 0.045, 0.76, 0.012).at(0.9, 0.28 + i * 0.11), STEEL)
    model.add(tube([(-0.4, 0.55, 0), (0.1, 0.55, 0), (0.6, 0.55, 0)], 0.12, 14), COPPER)
    model.add(ball(0.18).at(0.1, 0.55), COPPER)
    for x in (-0.2, 0.4):
        add_flange(model, 0.21, x, 0.55, 90)
    model.add(tube([(0.1, 0.55, 0), (0.1, 0.55, 0.38)], 0.03), STEEL)
    model.add(ring(0.19, 0.028).turned(x=90).at(0.1, 0.55, 0.36), RED)
    for roll in (0, 60, 120):
        model.add(box(0.38, 0.03, 0.025, 0.008).turned(z=roll).at(0.1, 0.55, 0.36), RED)
    add_flange(model, 0.24, -0.8, 1.52)
    add_flange(model, 0.24, 0.9, 0.9)
    bend = [
        (-0.8, 1.5, 0),
        (-0.72, 1.9, 0),
        (-0.25, 2.2, 0),
        (0.4, 2.1, 0),
        (0.83, 1.55, 0),
        (0.9, 0.9, 0),
    ]
    conduit = tube(spline(bend, 5), 0.14, 16, capped=False)
    model.add(
        conduit,
        Material("Conduit", "#d98a58", 0.35, 0.4),
        node=model.node("Conduit"),
        occluded=False,
    )
    return model


def main() -> None:
    for build in (terminal, ship, pipes):
        build().save(ART / f"{build.__name__}.glb")


if __name__ == "__main__":
    main()
