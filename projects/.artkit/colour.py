"""Colour and blending helpers shared by models and images."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]


def srgb(code: str) -> Array:
    """Parse `#rrggbb` into display values from 0 to 1."""
    return np.array([int(code[i : i + 2], 16) / 255 for i in (1, 3, 5)])


def to_linear(values: Array) -> Array:
    return np.where(values < 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4)


def smoothstep(start: ArrayLike, end: ArrayLike, value: ArrayLike) -> Array:
    t = np.clip(np.subtract(value, start) / np.subtract(end, start), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def mix(under: Array | str, over: Array | str, amount: ArrayLike) -> Array:
    """Blend colours; `amount` has no channel axis."""
    a, b = (srgb(c) if isinstance(c, str) else c for c in (under, over))
    return np.asarray(a + (b - a) * np.clip(amount, 0, 1)[..., None])


def ramp(value: ArrayLike, stops: dict[float, str]) -> Array:
    """Look values up in a gradient whose stops are in rising order."""
    colours = np.array([srgb(code) for code in stops.values()])
    at = np.asarray(value, dtype=float)
    return np.stack([np.interp(at, list(stops), channel) for channel in colours.T], axis=-1)


def unit(vectors: ArrayLike) -> Array:
    length = np.linalg.norm(np.asarray(vectors), axis=-1, keepdims=True)
    return np.asarray(np.divide(vectors, np.maximum(length, 1e-30)))
