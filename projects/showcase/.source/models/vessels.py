"""Closed, lathed forms for the glass effect."""

import numpy as np

from folders import art_folder
from materials import Material
from model import Model
from shapes import lathe, spline


def bottle() -> Model:
    model = Model("Bottle", reach=0)
    body = [(0, 0.03), (0.12, 0.002), (0.185, 0.04), (0.2, 0.2), (0.2, 0.42), (0.16, 0.56)]
    neck = [(0.075, 0.67), (0.058, 0.8), (0.06, 0.87), (0.078, 0.89), (0.074, 0.935), (0, 0.94)]
    model.add(lathe(spline([*body, *neck], 3), 32, 180), Material("Glass", "#7cc7ae", 0.08), vary=0)
    return model


def vase() -> Model:
    model = Model("Vase", reach=0)
    outside = [(0, 0.004), (0.13, 0.004), (0.15, 0.035), (0.14, 0.08), (0.25, 0.24), (0.27, 0.4)]
    lip = [(0.19, 0.55), (0.11, 0.65), (0.13, 0.75), (0.18, 0.81), (0.155, 0.82), (0.09, 0.72)]
    shape = lathe(spline([*outside, *lip, (0.06, 0.6), (0, 0.56)], 3), 48, 180)
    x, y, z = shape.points.T
    flutes = 1 + 0.035 * np.sin(np.arctan2(x, z) * 8 + y * 12) * np.sin(
        np.clip(y / 0.65, 0, 1) * np.pi
    )
    model.add(
        shape.warped(lambda p: p * np.c_[flutes, y * 0 + 1, flutes]),
        Material("Glass", "#8fbbe3", 0.08),
        vary=0,
    )
    return model


def main() -> None:
    for build in (bottle, vase):
        build().save(art_folder(__file__) / f"{build.__name__}.glb")


if __name__ == "__main__":
    main()
