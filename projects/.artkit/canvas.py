"""Flat vector drawing onto straight-alpha sprites. Units are pixels, Y down."""

from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from colour import Array, ramp, srgb
from pixels import blur, save

SUPERSAMPLE = 4


def bezier(*controls: ArrayLike, steps: int = 24) -> Array:
    t = np.linspace(0, 1, steps)[:, None]
    points = [np.asarray(control, dtype=float) for control in controls]
    while len(points) > 1:
        points = [points[i] * (1 - t) + points[i + 1] * t for i in range(len(points) - 1)]
    return points[0]


def oval(x: float, y: float, width: float, height: float = 0, tilt: float = 0) -> Array:
    """An ellipse of these radii, tilted by an angle in radians."""
    a = np.linspace(0, 2 * np.pi, 72)
    points = (width * np.cos(a) + 1j * (height or width) * np.sin(a)) * np.exp(1j * tilt)
    return np.asarray(np.c_[x + points.real, y + points.imag])


def rectangle(left: float, top: float, right: float, bottom: float) -> Array:
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)])


def stroke(path: ArrayLike, *widths: float) -> Array:
    """The outline of a line; several widths are spread evenly along it."""
    line = np.asarray(path, dtype=float)
    way = np.gradient(line, axis=0)
    wide = np.interp(np.linspace(0, 1, len(line)), np.linspace(0, 1, len(widths)), widths)
    side = way[:, ::-1] * [1, -1] * (wide / 2 / np.linalg.norm(way, axis=1))[:, None]
    return np.vstack([line + side, (line - side)[::-1]])


class Canvas:
    def __init__(self, width: int, height: int, left: int = 0, top: int = 0) -> None:
        self.width, self.height, self.origin = width, height, np.array([left, top])
        self.x, self.y = np.meshgrid(np.arange(width) + left + 0.5, np.arange(height) + top + 0.5)
        self.premultiplied = np.zeros((height, width, 3))
        self.alpha = np.zeros((height, width))

    def mask(self, *outlines: ArrayLike) -> Array:
        image = Image.new("L", (self.width * SUPERSAMPLE, self.height * SUPERSAMPLE))
        draw = ImageDraw.Draw(image)
        for outline in outlines:
            points = (np.asarray(outline) - self.origin) * SUPERSAMPLE
            draw.polygon(points.ravel().tolist(), fill=255)
        return np.asarray(np.array(image.reduce(SUPERSAMPLE)) / 255)

    def fade(self, stops: dict[float, str]) -> Array:
        """A vertical gradient."""
        return ramp(self.y, stops)

    def halo(self, x: float, y: float, width: float, height: float = 0) -> Array:
        """A soft spot that reaches exactly nothing at these radii."""
        reach = ((self.x - x) / width) ** 2 + ((self.y - y) / (height or width)) ** 2
        return np.asarray(np.clip(1 - reach, 0, 1) ** 2 * np.exp(-2 * reach))

    def paint(self, colour: Array | str, cover: Array) -> None:
        cover = np.clip(cover, 0, 1)
        shown = srgb(colour) if isinstance(colour, str) else colour
        self.premultiplied += (shown - self.premultiplied) * cover[..., None]
        self.alpha += (1 - self.alpha) * cover

    def fill(self, colour: Array | str, *outlines: ArrayLike) -> None:
        self.paint(colour, self.mask(*outlines))

    def tint(self, colour: Array | str, cover: Array) -> None:
        """Paint only over what is already there."""
        shown = (srgb(colour) if isinstance(colour, str) else colour) * self.alpha[..., None]
        self.premultiplied += (shown - self.premultiplied) * np.clip(cover, 0, 1)[..., None]

    def save(self, path: Path) -> None:
        if self.alpha.min() > 0.999:
            save(path, self.premultiplied)
            return
        # Clear pixels take their neighbours' colour, so filtering leaves no dark fringe.
        near = blur(self.alpha, 2)[..., None]
        spread = np.dstack([blur(self.premultiplied[..., i], 2) for i in range(3)])
        average = self.premultiplied.sum(axis=(0, 1)) / self.alpha.sum()
        padding = np.where(near > 0.002, spread / np.maximum(near, 0.002), average)
        alpha = self.alpha[..., None]
        colour = np.where(alpha > 1e-4, self.premultiplied / np.maximum(alpha, 1e-4), padding)
        save(path, np.dstack([colour, self.alpha]))
