"""Props that more than one project uses."""

import numpy as np

from colour import Array, mix, ramp, smoothstep
from materials import IRON, TIMBER, WOOD, Material
from model import Model, Paint
from shapes import box, circle, drum, lathe, loft, wobble

NEEDLES = Material("Needles", "#3f8558")


def weathered(low: str = "#7d7479", high: str = "#b9ab98", top: float = 1) -> Paint:
    """Stone that is dark at the foot and bleached where it faces the sky."""

    def paint(points: Array, normals: Array) -> Array:
        body = mix(low, high, points[:, 1] / top + 0.15 * wobble(points, 3))
        return mix(body, "#dccfb6", 0.5 * smoothstep(0.3, 1, normals[:, 1]))

    return paint


def pine() -> Model:
    model = Model("Pine", reach=0.45)
    trunk = [(0.26, -0.1), (0.17, 0.1), (0.13, 0.4), (0.1, 1.2)]
    model.add(lathe(trunk, 8), TIMBER)
    for tier, (radius, foot) in enumerate(
        [(1.02, 0.62), (0.88, 1.12), (0.72, 1.62), (0.55, 2.1), (0.36, 2.58)]
    ):
        boughs = 10 - tier
        a = circle(boughs * 4) + tier
        lobe = np.abs(np.sin((a - tier) * boughs / 2)) * (1 + 0.25 * np.sin(a * 3 + tier))
        rows = []
        for out, up, droop in [
            (0.05, 0.2, 0),
            (0.86, -0.03, 0.9),
            (1, 0.02, 1),
            (0.95, 0.1, 0.8),
            (0.6, 0.34, 0.25),
            (0.28, 0.63, 0),
            (0, 0.95, 0),
        ]:
            r = radius * out * (0.88 + 0.17 * lobe * min(1, droop * 2.5))
            rows.append(np.c_[r * np.sin(a), foot + up - 0.14 * lobe * droop, r * np.cos(a)])

        def paint(points: Array, _: Array, foot: float = foot) -> Array:
            bough = ramp(points[:, 1] - foot, {-0.15: "#6fae62", 0.15: "#418a58", 0.6: "#25654f"})
            return mix(bough, "#7db862", smoothstep(1.8, 4.6, points[:, 1]))

        skirt = loft(rows, 180).askew(model.rng, 4)
        model.add(skirt.at(0.012 * tier**1.6), NEEDLES, paint)
    return model


def crate() -> Model:
    model = Model("Crate", reach=0.15)
    size, edge = 0.7, 0.305
    model.add(box(0.58, 0.6, 0.58, 0).at(y=size / 2), TIMBER)
    for i in (-1, 0, 1):
        model.add(box(0.62, 0.175, 0.62, 0.012).at(y=0.35 + i * 0.18), WOOD, vary=0.08)
        model.add(box(0.175, 0.05, 0.56, 0.012).at(i * 0.18, 0.65), WOOD, vary=0.08)
    for yaw in range(0, 360, 90):
        frame = [
            box(0.1, size, 0.1).at(edge, 0.35, edge),
            box(0.52, 0.09, 0.085).at(0, 0.05, edge),
            box(0.52, 0.09, 0.085).at(0, 0.65, edge),
            box(0.74, 0.085, 0.04, 0.01).turned(z=45).at(0, 0.35, 0.32),
        ]
        for bar in frame:
            model.add(bar.turned(y=yaw), WOOD, "#dcae72", vary=0.05)
    return model


def barrel() -> Model:
    model = Model("Barrel", reach=0.15)
    height, staves = 0.85, 12

    def girth(y: float) -> float:
        return float(0.27 + 0.075 * np.sin(np.pi * y / height))

    profile = [(girth(y), y) for y in np.linspace(0, height, 6).tolist()]
    profile += [(0.235, height), (0.235, height - 0.08)]
    for stave in range(staves):
        a = (stave + np.array([0, 0.1, 0.9, 1])) * 2 * np.pi / staves
        groove = np.array([-0.014, 0, 0, -0.014])
        rows = [
            np.c_[(r + groove) * np.sin(a), a * 0 + y, (r + groove) * np.cos(a)] for r, y in profile
        ]
        model.add(loft(rows), WOOD, "#b57c48", vary=0.1)
    model.add(drum(0.25, height - 0.05, 0.01, 12), WOOD, "#d3a469")
    for y in (0.17, 0.68):
        low, high = girth(y - 0.04), girth(y + 0.04)
        hoop = [(low - 0.02, y - 0.04), (low + 0.01, y - 0.04), (high + 0.01, y + 0.04)]
        model.add(lathe([*hoop, (high - 0.02, y + 0.04)], 24), IRON)
    return model
