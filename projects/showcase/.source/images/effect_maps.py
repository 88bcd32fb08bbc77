"""Noise, masks and look-up images that drive the effects."""

import numpy as np

from colour import Array, mix, ramp, smoothstep
from folders import art_folder
from pixels import blur, grid, noise, normal_map, save, stretched

SIZE = 256
U, V = grid(SIZE)
X, Y = U * 2 - 1, V * 2 - 1
RADIUS = np.hypot(X, Y)


def dissolve_noise() -> Array:
    """Every level is equally common, so a dissolve advances at a steady pace."""
    values = noise(SIZE, 1, 3, 40)
    return np.asarray(values.ravel().argsort().argsort().reshape(values.shape) / (values.size - 1))


def energy() -> Array:
    veins = np.exp(-abs(noise(SIZE, 2, 3, 10)) * 5) + 0.45 * np.exp(-abs(noise(SIZE, 3, 5, 18)) * 5)
    tones = {0.0: "#081640", 0.3: "#1259b8", 0.65: "#35cdf2", 1.0: "#eaffff"}
    return ramp(stretched(veins + 1.3 * blur(veins, 7)), tones)


def flow_map() -> Array:
    """A clockwise swirl that is still at the middle and at the edges."""
    speed = smoothstep(0, 0.3, RADIUS) * smoothstep(1, 0.7, RADIUS) / RADIUS * 0.47
    still = 128 / 255
    return np.dstack([still + (-Y - 0.2 * X) * speed, still + (X - 0.2 * Y) * speed, X * 0 + still])


def heat_noise() -> Array:
    red, green = (0.5 + 0.5 * np.tanh(noise(SIZE, seed, 3, 9) * 0.5) for seed in (4, 5))
    return np.dstack([red, green, red * 0 + 0.5])


def puff() -> Array:
    billows = noise(SIZE, 6, 3, 14)
    alpha = smoothstep(0.92, 0.1, RADIUS + 0.085 * billows) * smoothstep(1, 0.75, RADIUS)
    light = np.clip(0.88 - 0.1 * Y + 0.045 * (billows - np.roll(billows, 5, axis=0)), 0, 1)
    return np.dstack([light, light, light, alpha])


def lut_evening() -> Array:
    green, column = np.mgrid[:16, :256]
    colour = np.dstack([column % 16, green, column // 16]) / 15
    luma = colour @ np.array([0.2126, 0.7152, 0.0722])
    colour = mix(colour, smoothstep(0, 1, colour), 0.3)
    graded = colour ** np.array([0.86, 1.02, 1.08]) * [1.02, 0.95, 0.82]
    return np.asarray(graded + (1 - luma[..., None]) ** 3 * [0.035, 0.012, 0.12])


def main() -> None:
    art = art_folder(__file__)
    for make in (dissolve_noise, flow_map, heat_noise, puff, lut_evening):
        save(art / f"{make.__name__}.png", make())
    save(art / "energy.jpg", energy())
    save(art / "puddles.png", smoothstep(-0.9, 1.3, noise(SIZE, 7, 2, 12)))
    save(art / "ground_normal.png", normal_map(noise(SIZE, 8, 4, 45), 0.003), 4)
    save(art / "waves_normal.png", normal_map(noise(SIZE, 9, 4, 17, 1.7), 0.005), 2)


if __name__ == "__main__":
    main()
