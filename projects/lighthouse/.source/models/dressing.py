"""The small things that make the island look lived in."""

from folders import art_folder
from materials import BRASS, IRON, LAMPLIGHT, RED, ROCK, TEAL, TIMBER, WHITE, WOOD
from model import Model
from props import barrel, crate, weathered
from shapes import ball, boulder, box, drum, lathe, prism, ring, tube


def rocks() -> Model:
    model = Model("Rocks")
    for x, z, size, tall in ((0, 0, 0.62, 0.75), (0.75, 0.25, 0.4, 0.4), (-0.55, 0.45, 0.3, 0.26)):
        rock = boulder(model.rng, size, tall, size * 0.85, 16).askew(model.rng, 12)
        model.add(rock.at(x, tall * 0.35, z), ROCK, weathered("#6f686e", "#b8a38c", 0.8))
    return model


def fence() -> Model:
    model = Model("Fence", reach=0.12)
    picket = prism(
        [(-0.06, -0.1), (0.06, -0.1), (0.06, 0.52), (0, 0.62), (-0.06, 0.52)], 0.04, 0.01
    )
    for i in range(6):
        lift = model.rng.uniform(-0.03, 0.03)
        model.add(picket.askew(model.rng, 3).at(i * 0.2 - 0.5, lift, 0.04), WHITE)
    for y in (0.16, 0.4):
        model.add(box(1.22, 0.06, 0.045, 0.01).at(y=y), WHITE, "#e6d8bd")
    return model


def lamp_post() -> Model:
    model = Model("Lamp post", reach=0.12)
    model.add(box(0.11, 1.85, 0.11, 0.02).at(y=0.825), TIMBER)
    model.add(box(0.66, 0.08, 0.08).at(0.2, 1.62), TIMBER)
    model.add(box(0.36, 0.05, 0.05, 0.01).turned(z=45).at(0.15, 1.47), TIMBER)
    model.add(ring(0.04, 0.012, 8, 4).turned(x=90).at(0.44, 1.55), IRON)
    cap = lathe([(0, 0), (0.17, 0), (0.17, 0.02), (0.05, 0.11), (0, 0.13)], 6, 30)
    model.add(cap.at(0.44, 1.39), IRON)
    model.add(lathe([(0, -0.05), (0.1, 0), (0.1, 0.03), (0, 0.03)], 6, 30).at(0.44, 1.12), IRON)
    for yaw in range(0, 360, 60):
        bar = tube([(0, 1.14, 0.088), (0, 1.4, 0.128)], 0.011, 4, False)
        model.add(bar.turned(y=yaw).at(0.44), IRON)
    glass = lathe([(0.085, 1.14), (0.125, 1.4)], 6, 30).at(0.44)
    model.add(glass, LAMPLIGHT, node=model.node("Lamp", (0.44, 1.27, 0)))
    return model


def bench() -> Model:
    model = Model("Bench", reach=0.15)
    for i in range(2):
        model.add(box(1.05, 0.05, 0.16).at(0, 0.33, i * 0.17 - 0.06), TEAL)
        model.add(
            box(1.05, 0.12, 0.045).turned(x=-10).at(0, 0.5 + i * 0.15, -0.16 - i * 0.026), TEAL
        )
    for x in (-0.4, 0.4):
        model.add(box(0.07, 0.32, 0.07).at(x, 0.15, 0.12), WOOD)
        model.add(box(0.07, 0.72, 0.06).turned(x=-10).at(x, 0.34, -0.18), WOOD)
    return model


def buoy() -> Model:
    model = Model("Buoy", reach=0.15, grounded=False)
    model.add(ball(0.38, 0.24, sides=16, square=0.8).at(y=0.03), RED)
    model.add(ring(0.37, 0.05, 16).at(y=0.1), WHITE)
    for yaw in range(45, 360, 90):
        model.add(tube([(0, 0.2, 0.25), (0, 0.85, 0.11)], 0.028).turned(y=yaw), RED)
    bell = lathe([(0, 0.45), (0.13, 0.42), (0.085, 0.5), (0.065, 0.62), (0, 0.66), (0, 0.8)], 10)
    model.add(bell, BRASS)
    model.add(drum(0.18, 0.08, sides=12).at(y=0.8), WHITE)
    model.add(ball(0.085, sides=8).at(y=0.95), LAMPLIGHT, node=model.node("Lamp", (0, 0.95, 0)))
    return model


def starfish() -> Model:
    model = Model("Starfish", reach=0)
    for yaw in range(0, 360, 72):
        arm = tube(
            [(0, 0, 0), (0, 0, 0.1), (model.rng.uniform(-0.04, 0.04), 0, 0.22)], [0.08, 0.02]
        )
        model.add(arm.scaled(y=0.7).turned(y=yaw).at(y=0.015), RED, "#f2794f")
    return model


def main() -> None:
    for build in (rocks, fence, lamp_post, bench, buoy, starfish, barrel, crate):
        build().save(art_folder(__file__) / f"{build.__name__}.glb")


if __name__ == "__main__":
    main()
