"""Panoramas, and matcaps lit by the same studio."""

from pathlib import Path

import numpy as np

from colour import Array, mix, ramp, smoothstep, unit
from folders import art_folder
from pixels import grid, noise, save

# Azimuth, elevation, half-width and half-height in radians, then radiance.
SOFT_BOXES = [
    (-2.35, 0.65, 0.42, 0.3, (9.0, 8.2, 7.0)),
    (2.0, 0.25, 0.16, 0.5, (3.0, 3.6, 4.6)),
    (0.5, 0.6, 0.5, 0.12, (6.0, 5.6, 5.2)),
    (-1.0, 0.2, 0.09, 0.42, (4.0, 3.2, 2.4)),
]


def direction(azimuth: Array | float, elevation: Array | float) -> Array:
    """Azimuth 0, the middle of a panorama, looks along -Z."""
    level = np.cos(elevation)
    return np.stack([level * np.sin(azimuth), np.sin(elevation), -level * np.cos(azimuth)], -1)


def studio(rays: Array, softness: float = 0.04) -> Array:
    light = ramp(rays[..., 1], {-1: "#241f1c", -0.1: "#302b28", 0: "#14151a", 1: "#40444c"})
    for azimuth, elevation, width, height, radiance in SOFT_BOXES:
        ahead = direction(azimuth, elevation)
        right = unit(np.cross(ahead, [0, 1, 0]))
        depth = np.maximum(rays @ ahead, 1e-4)
        x, y = abs(rays @ right) / depth, abs(rays @ np.cross(right, ahead)) / depth
        panel = smoothstep(softness, -softness, x - width) * smoothstep(
            softness, -softness, y - height
        )
        light = light + panel[..., None] * radiance
    return light


def save_radiance(path: Path, light: Array) -> None:
    """Write run-length encoded RGBE."""
    exponent = np.frexp(light.max(axis=2))[1]
    pixels = np.dstack([light * 256 / 2.0 ** exponent[..., None], exponent + 128]).astype(np.uint8)
    height, width = exponent.shape
    data = bytearray(f"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y {height} +X {width}\n".encode())
    for row in pixels:
        data += bytes([2, 2, width >> 8, width & 255])
        for channel in row.T:
            for run in np.split(channel, np.flatnonzero(np.diff(channel)) + 1):
                for start in range(0, len(run), 127):
                    data += bytes([128 + min(127, len(run) - start), run[0]])
    path.write_bytes(data)


def matcaps() -> dict[str, Array]:
    u, v = grid(256)
    flat = np.dstack([u * 2 - 1, 1 - v * 2])
    # The rim's colour runs out to the corners, so filtering never finds a background.
    flat /= np.maximum(np.linalg.norm(flat, axis=2, keepdims=True), 1)
    normals = np.dstack([flat, np.sqrt(np.clip(1 - (flat**2).sum(axis=2), 0, 1))])
    mirror = 2 * normals[..., 2:] * normals - [0, 0, 1]
    key = normals @ unit([-0.5, 0.65, 0.6])
    rim = (1 - normals[..., 2]) ** 2
    clay = ramp(key, {-0.7: "#4d2a2a", 0: "#7f4433", 0.55: "#c47a55", 0.9: "#e6a57a", 1: "#f0bb92"})
    clay = mix(clay, "#b8a4b4", rim * smoothstep(0.2, -0.6, key) * 0.7)
    jade = ramp(key, {-0.7: "#7fdca4", -0.1: "#2c9a6c", 0.45: "#14664e", 1: "#3d9f78"})
    jade = mix(mix(jade, "#c4f5d8", rim * 0.6), "#f4fff6", studio(mirror, 0.1)[..., 1] / 11)
    sky = {
        -1: "#a08a74",
        -0.35: "#54463f",
        -0.03: "#17171d",
        0.03: "#f2eee8",
        0.4: "#8fb0d4",
        1: "#3d5680",
    }
    chrome = mix(ramp(mirror[..., 1], sky), "#ffffff", (studio(mirror)[..., 1] - 0.3) / 5)
    return {"clay": clay, "jade": jade, "chrome": chrome}


def sunset() -> Array:
    size = (2048, 1024)
    u, v = grid(*size)
    azimuth, elevation = (u - 0.5) * 2 * np.pi, (0.5 - v) * 180
    rays = direction(azimuth, np.radians(elevation))
    from_sun = np.degrees(np.arccos(np.clip(rays @ direction(0.0, np.radians(8)), -1, 1)))
    warm = ramp(
        elevation, {0: "#ffc27a", 7: "#fba36f", 18: "#d9858c", 36: "#7872ac", 85: "#2f4484"}
    )
    cool = ramp(
        elevation, {0: "#b890ac", 8: "#dba0a8", 20: "#9488b8", 40: "#5563a2", 85: "#2f4484"}
    )
    sunward = smoothstep(130, 10, from_sun)
    sky = mix(mix(cool, warm, sunward), "#ffe2a0", np.exp(-from_sun / 13))
    sky = mix(sky, "#fffbe6", smoothstep(2.5, 1.9, from_sun))
    # Cloud rows crowd together towards the horizon, as a flat layer's would.
    rows = (np.log(np.maximum(elevation[:, 0], 0) + 7) * 400) % 1023
    field = noise(size, 3, 7, 130, 1.0)
    low, part = rows.astype(int), (rows % 1)[:, None]
    density = field[low] * (1 - part) + field[low + 1] * part
    density -= 2.2 * smoothstep(35, 70, elevation) + 2.5 * smoothstep(9, 2, from_sun)
    underside = smoothstep(-0.7, 0.9, density - np.roll(density, -5, axis=0))
    cloud = mix(mix("#70669c", "#96658a", sunward), mix("#f0b0b0", "#ffd096", sunward), underside)
    cover = (
        smoothstep(0.35, 1.05, density)
        * smoothstep(2, 9, elevation)
        * smoothstep(70, 50, elevation)
    )
    sky = mix(sky, cloud, cover * 0.88)
    haze = mix("#a286ac", "#f2a67e", sunward)
    for i, (base, colour) in enumerate(((3.2, "#8a719e"), (1.2, "#645788"), (-1.2, "#433f68"))):
        crest = base + 1.05 * noise((2048, 64), 10 + i, 7, 110)[0]
        ridge = mix(colour, haze, 0.42 - 0.16 * i + 0.22 * smoothstep(0, 4, crest - elevation))
        sky = mix(sky, ridge, smoothstep(0.12, -0.12, elevation - crest))
    return mix(sky, "#33314f", smoothstep(-3, -35, elevation))


def main() -> None:
    art = art_folder(__file__)
    u, v = grid(512, 256)
    save_radiance(art / "studio.hdr", studio(direction((u - 0.5) * 2 * np.pi, (0.5 - v) * np.pi)))
    save(art / "sunset_sky.jpg", sunset())
    for name, image in matcaps().items():
        save(art / f"matcap_{name}.png", image)


if __name__ == "__main__":
    main()
