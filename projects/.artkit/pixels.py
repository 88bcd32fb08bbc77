"""Tileable noise, filters and image files."""

from pathlib import Path

import numpy as np
from PIL import Image

from colour import Array, unit


def grid(width: int, height: int = 0) -> tuple[Array, Array]:
    """The U and V of every pixel's centre, from 0 to 1, with V running down."""
    u, v = np.meshgrid(*((np.arange(n) + 0.5) / n for n in (width, height or width)))
    return u, v


def blur(values: Array, radius: float) -> Array:
    """A Gaussian blur that wraps around the edges."""
    fy, fx = np.fft.fftfreq(values.shape[0]), np.fft.rfftfreq(values.shape[1])
    kernel = np.exp(-2 * (np.pi * radius) ** 2 * (fy[:, None] ** 2 + fx**2))
    return np.fft.irfft2(np.fft.rfft2(values) * kernel, values.shape)


def noise(
    size: int | tuple[int, int], seed: int, low: float, high: float, stretch: float = 1
) -> Array:
    """Tileable fractal noise of unit deviation, from `low` to `high` cycles a tile.

    A `stretch` above 1 draws its features out horizontally.
    """
    width, height = (size, size) if isinstance(size, int) else size
    fy, fx = np.fft.fftfreq(height, 1 / height), np.fft.rfftfreq(width, 1 / width)
    f = np.maximum(np.hypot(fy[:, None], fx * stretch), 1e-6)
    gain = f**-1.6 * np.exp(-((f / high) ** 2) - (low / f) ** 4)
    white = np.random.RandomState(seed).normal(size=(height, width))
    values = np.fft.irfft2(np.fft.rfft2(white) * gain, white.shape)
    return np.asarray(values / values.std())


def stretched(values: Array) -> Array:
    """Rescale to run from 0 to 1."""
    return np.asarray((values - values.min()) / np.ptp(values))


def normal_map(height: Array, depth: float) -> Array:
    """OpenGL-convention normals (green is up). `depth` is a fraction of the tile's width."""
    scale = depth * height.shape[1] / 2
    right = (np.roll(height, 1, axis=1) - np.roll(height, -1, axis=1)) * scale
    up = (np.roll(height, -1, axis=0) - np.roll(height, 1, axis=0)) * scale
    return unit(np.dstack([right, up, np.ones_like(up)])) / 2 + 0.5


def save(path: Path, values: Array, step: int = 1) -> None:
    """Write values from 0 to 1. A `step` above 1 keeps fewer levels, for a smaller file."""
    levels = np.clip(np.rint(values * 255 / step) * step, 0, 255).astype(np.uint8)
    Image.fromarray(levels).save(path, optimize=True, quality=88, subsampling=0)
    print(f"{path.name}: {path.stat().st_size // 1024} KiB")
