"""The fox sculpture and the toy bear."""

import numpy as np

from colour import Array, mix, smoothstep
from folders import art_folder
from materials import Material
from model import Model
from sculpt import fuse
from shapes import Point, Shape, ball, spline, tube


def limb(path: list[Point], radii: list[float]) -> Shape:
    return tube(spline(path, 6), spline(np.array(radii)[:, None], 6)[:, 0], 16)


def egg(x: float, y: float = 0, z: float = 0) -> Shape:
    return ball(x, y, z, 28)


def fox() -> Model:
    model = Model("Fox", reach=0.1)
    body = [
        egg(0.21, 0.23, 0.24).at(0, 0.23, -0.07),
        egg(0.16, 0.3, 0.165).turned(x=14).at(0, 0.48, 0.02),
        egg(0.14, 0.15, 0.12).at(0, 0.6, 0.11),
        limb([(0, 0.6, 0.15), (0, 0.5, 0.2), (0, 0.39, 0.21)], [0.085, 0.06, 0.005]),
        limb(
            [
                (0, 0.1, -0.22),
                (0.24, 0.11, -0.25),
                (0.38, 0.22, -0.1),
                (0.39, 0.43, -0.05),
                (0.43, 0.64, -0.14),
            ],
            [0.06, 0.09, 0.135, 0.11, 0.004],
        ),
    ]
    head = [
        egg(0.175, 0.145, 0.155),
        limb([(0, -0.02, 0.06), (0, -0.045, 0.17), (0, -0.04, 0.275)], [0.105, 0.06, 0.026]),
        egg(0.03, 0.024, 0.026).at(0, -0.027, 0.28),
    ]
    for side in (-1, 1):
        half = [
            egg(0.095, 0.15, 0.165).turned(y=12).at(0.16, 0.16, -0.01),
            egg(0.055, 0.042, 0.1).turned(y=15).at(0.2, 0.036, 0.12),
            limb(
                [(0.09, 0.5, 0.09), (0.078, 0.25, 0.17), (0.068, 0.03, 0.19)], [0.07, 0.047, 0.04]
            ),
            egg(0.052, 0.042, 0.072).at(0.07, 0.036, 0.22),
        ]
        # An ear is a flat blade with a thick rim, which leaves a hollow in front.
        ear = [
            limb([(0, 0, -0.03), (0, 0.12, -0.02), (0, 0.25, 0)], [0.08, 0.06, 0.01]).scaled(z=0.45)
        ]
        for edge in (-1, 1):
            rim = [(edge * 0.062, 0, 0.025), (edge * 0.052, 0.13, 0.016), (0, 0.26, 0)]
            ear.append(limb(rim, [0.028, 0.022, 0.011]))
        eyelid = [(0.048, 0.022, 0.146), (0.083, 0.04, 0.13), (0.122, 0.03, 0.108)]
        face = [
            *(part.turned(y=15, z=-20).at(0.09, 0.07, -0.015) for part in ear),
            limb(
                [(0.06, -0.03, 0.03), (0.16, -0.05, 0.01), (0.26, -0.04, -0.03)],
                [0.1, 0.066, 0.005],
            ),
            limb(
                [(0.06, -0.06, 0.02), (0.14, -0.09, 0), (0.21, -0.125, -0.02)], [0.07, 0.045, 0.005]
            ),
            limb(eyelid, [0.016, 0.024, 0.014]),
        ]
        body += [part.scaled(x=side) for part in half]
        head += [part.scaled(x=side) for part in face]
    body += [part.turned(y=8, z=-6).at(0, 0.82, 0.09) for part in head]
    model.add(fuse(body, 0.006, 9, 6000), Material("Porcelain", "#dcc6a6", 0.4), vary=0)
    return model


def paint_coat(points: Array, _: Array) -> Array:
    def patch(centre: Point, radius: float) -> Array:
        mirrored = np.c_[abs(points[:, 0]), points[:, 1:]]
        return smoothstep(radius, radius * 0.75, np.linalg.norm(mirrored - centre, axis=1))

    pale = patch((0, 0.28, 0.27), 0.2) + patch((0, 0.63, 0.3), 0.14)
    pale += patch((0.212, 0.9, 0.06), 0.056) + patch((0.24, 0.11, 0.41), 0.1)
    return mix("#cf8f4e", "#f8e3bd", pale)


def plush() -> Model:
    model = Model("Plush", reach=0.12)
    parts = [
        egg(0.28, 0.29, 0.25).at(y=0.285),
        egg(0.27, 0.225, 0.23).at(0, 0.69, 0.02),
        egg(0.11, 0.085, 0.09).at(0, 0.635, 0.22),
        egg(0.07).at(0, 0.12, -0.26),
    ]
    for side in (-1, 1):
        half = [
            egg(0.095, 0.095, 0.05).at(0.2, 0.885),
            egg(0.085, 0.18, 0.085).turned(x=-35, z=35).at(0.28, 0.37, 0.08),
            egg(0.105, 0.1, 0.19).turned(y=20).at(0.19, 0.1, 0.2),
            egg(0.1, 0.12, 0.075).turned(y=20).at(0.235, 0.12, 0.33),
        ]
        parts += [part.scaled(x=side) for part in half]
    coat = fuse(parts, 0.01, 10, 3200)
    model.add(coat, Material("Coat", "#cf8f4e", 1), paint_coat, node=model.node("Coat"), vary=0)
    button = Material("Button", "#241a1a", 0.15)
    # The buttons stand proud, so that fur does not bury them.
    for name, x in (("Left eye", 0.11), ("Right eye", -0.11)):
        spot = (x, 0.74, 0.232)
        model.add(ball(0.034, 0.038, 0.034).at(*spot), button, node=model.node(name, spot))
    spot = (0, 0.665, 0.312)
    model.add(ball(0.046, 0.032, 0.034).at(*spot), button, node=model.node("Nose", spot))
    return model


def main() -> None:
    fox().save(art_folder(__file__) / "bust.glb")
    plush().save(art_folder(__file__) / "plush.glb")


if __name__ == "__main__":
    main()
