"""An eroded mountain valley, and the weights of its four ground layers."""

import numpy as np
from PIL import Image

from colour import Array, smoothstep
from folders import art_folder
from pixels import grid, noise, save, stretched

SIZE = 257
U, V = grid(SIZE)
VALLEY = 0.5 + 0.09 * np.sin(V * 6.5) + 0.025 * np.sin(V * 15 + 1)
NEIGHBOURS = [(y, x) for y in range(3) for x in range(3) if (y, x) != (1, 1)]


def around(values: Array) -> Array:
    padded = np.pad(values, 1, mode="edge")
    return np.array([padded[y : y + SIZE, x : x + SIZE] for y, x in NEIGHBOURS])


def erode(height: Array) -> Array:
    """Cut gullies where rain gathers on a slope, and let loose ground creep downhill."""
    neighbours = around(np.arange(SIZE * SIZE).reshape(SIZE, SIZE))
    lengths = np.array([np.hypot(y - 1, x - 1) for y, x in NEIGHBOURS])[:, None, None]
    rng = np.random.RandomState(1)
    for _ in range(45):
        drops = (height - around(height)) / lengths
        # Chance keeps the streams from following the grid.
        way = (drops * rng.uniform(0.4, 1, drops.shape)).argmax(axis=0)[None]
        slope = np.maximum(drops.max(axis=0), 0)
        outlet = np.take_along_axis(neighbours, way, axis=0).ravel()
        water, flow = np.ones(SIZE * SIZE), np.zeros(SIZE * SIZE)
        for _ in range(50):
            flow += water
            water = np.asarray(np.bincount(outlet, water * (slope.ravel() > 0), SIZE * SIZE), float)
        height = height - slope * np.minimum(0.05 * np.sqrt(flow.reshape(SIZE, SIZE)), 0.7)
        height += 0.09 * (around(height).mean(axis=0) - height)
    return height


def main() -> None:
    art = art_folder(__file__)
    flank = smoothstep(0.03, 0.4, abs(U - VALLEY) + 0.02 * noise(SIZE, 1, 3, 8))
    ridges = 1 - 0.3 * abs(noise(SIZE, 2, 2, 7)) + 0.035 * noise(SIZE, 3, 8, 50)
    height = stretched(
        erode(flank * ridges * (1 - 0.3 * V) + 0.07 * (1 - V) + 0.005 * noise(SIZE, 4, 5, 20))
    )
    Image.fromarray(np.rint(height * 65535).astype(np.uint16)).save(
        art / "terrain_height.png", optimize=True
    )

    slope = np.hypot(*np.gradient(height)) * SIZE
    ragged = noise(SIZE, 5, 10, 60)
    snow = smoothstep(0.54, 0.64, height + 0.025 * ragged - 0.015 * slope)
    rock = np.maximum(
        smoothstep(2.4, 3.8, slope + 0.2 * ragged), smoothstep(0.38, 0.54, height)
    ) * (1 - snow)
    path = smoothstep(0.02, 0.008, abs(U - VALLEY) + 0.002 * ragged) * (1 - snow - rock)
    save(art / "terrain_splat.png", np.dstack([1 - snow - rock - path, rock, path, snow]))


if __name__ == "__main__":
    main()
