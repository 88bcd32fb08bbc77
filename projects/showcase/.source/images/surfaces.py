"""Tileable surfaces, each a colour map with a matching normal map."""

from random import Random

import numpy as np
from PIL import Image, ImageDraw

from canvas import bezier, oval, stroke
from colour import Array, mix, ramp, smoothstep, srgb
from folders import art_folder
from pixels import blur, grid, noise, normal_map, save, stretched

SIZE = 512
ART = art_folder(__file__)
U, V = grid(SIZE)


def halved(values: Array) -> Array:
    return np.asarray(values.reshape(SIZE // 2, 2, SIZE // 2, 2).mean(axis=(1, 3)))


def finish(name: str, colour: Array, height: Array, depth: float, fine: bool = False) -> None:
    """Paint light onto the ridges and shade into the hollows, then write both maps."""
    relief = np.clip(height - blur(height, 6), -0.3, 0.2)
    save(ART / f"{name}.jpg", colour * (1 + relief[..., None] * [0.55, 0.6, 0.5]))
    save(ART / f"{name}_normal.png", normal_map(height if fine else halved(height), depth), 4)


def cells(
    columns: int, rows: int, seed: int, warp: float, rounding: float
) -> tuple[Array, Array, Array]:
    """Voronoi cells: the distance in from their rounded edges, a random value and a tilt."""
    rng = np.random.RandomState(seed)
    sites = np.array(
        [((x + y % 2 / 2) / columns, y / rows) for y in range(rows) for x in range(columns)]
    )
    sites += rng.uniform(-0.33, 0.33, sites.shape) / [columns, rows]
    spots = np.dstack([U + warp * noise(SIZE, seed, 3, 9), V + warp * noise(SIZE, seed + 1, 3, 9)])
    offsets = ((spots[:, :, None] - sites + 0.5) % 1 - 0.5).astype(np.float32) * [columns, rows]
    distance = np.linalg.norm(offsets, axis=3)
    owner = distance.argmin(axis=2)
    gaps = np.sort(distance, axis=2)[..., 1:6] - distance.min(axis=2, keepdims=True)
    inset = -np.log(np.exp(-gaps / rounding).sum(axis=2)) * rounding
    local = np.take_along_axis(offsets, owner[..., None, None], axis=2)[:, :, 0]
    tilt = (local * rng.uniform(-1, 1, sites.shape)[owner]).sum(axis=2)
    return inset, rng.rand(len(sites))[owner], tilt


def courses(rows: int, columns: int, seed: int, corner: float, warp: float) -> tuple[Array, Array]:
    """Rows of blocks of uneven length: the distance in from their edges, and a random value."""
    rng = np.random.RandomState(seed)
    u, v = U + warp * noise(SIZE, seed, 4, 18), (V + warp * noise(SIZE, seed + 1, 4, 18)) % 1
    inset, value = np.zeros_like(U), np.zeros_like(U)
    for row in range(rows):
        cuts = (np.arange(columns) + row % 2 / 2 + rng.uniform(-0.17, 0.17, columns)) / columns
        for left, right in zip(cuts, [*cuts[1:], cuts[0] + 1], strict=True):
            x = abs((u - (left + right) / 2 + 0.5) % 1 - 0.5) - (right - left) / 2
            y = abs(v - (row + 0.5) / rows) - 0.5 / rows
            outside = np.hypot(np.maximum(x + corner, 0), np.maximum(y + corner, 0))
            inside = (x <= 0) & (y <= 0)
            inset[inside], value[inside] = (corner - outside)[inside], rng.rand()
    return inset, value


def scatter(ground: Array, marks: list[tuple[Array, Array]]) -> Array:
    """Draw (outline, colour) marks, wrapping those that cross an edge."""
    image = Image.fromarray((ground.clip(0, 1) * 255).astype(np.uint8).repeat(2, 0).repeat(2, 1))
    draw = ImageDraw.Draw(image)
    for outline, colour in marks:
        fill = tuple((colour.clip(0, 1) * 255).astype(int).tolist())
        for x in np.unique(outline[:, 0] // SIZE):
            for y in np.unique(outline[:, 1] // SIZE):
                draw.polygon(((outline - [x * SIZE, y * SIZE]) * 2).ravel().tolist(), fill=fill)
    return np.asarray(np.array(image.reduce(2)) / 255)


def mottled(colour: Array, seed: int, amount: float) -> Array:
    patches = np.tanh(noise(SIZE, seed, 5, 70) * 2) + 0.5 * noise(SIZE, seed + 1, 50, 160)
    return np.asarray(colour * (1 + amount * patches[..., None]))


def masonry() -> None:
    inset, value = courses(6, 3, 1, 0.034, 0.0017)
    face = smoothstep(0.003, 0.024, inset)
    chisel = smoothstep(0.5, 1.6, noise(SIZE, 3, 7, 26))
    height = blur(face * (0.78 + 0.2 * value - 0.07 * chisel + 0.02 * noise(SIZE, 4, 4, 14)), 1)
    stone = ramp(value, {0: "#a3978c", 0.35: "#c5af92", 0.7: "#d6c2a0", 1: "#c29c7c"})
    colour = mix("#7d7064", stone, smoothstep(0.004, 0.009, inset))
    finish("masonry", mottled(colour, 5, 0.025), height, 0.018, fine=True)
    save(ART / "masonry_height.png", 1 - stretched(height))


def cobbles() -> None:
    inset, value, tilt = cells(7, 8, 2, 0.003, 0.09)
    height = blur(
        np.sin(np.clip((inset - 0.03) / 0.45, 0, 1) * np.pi / 2) * (0.85 + 0.25 * tilt), 1.3
    )
    stone = ramp(value, {0: "#7f8391", 0.4: "#9b9694", 0.75: "#b3a48f", 1: "#a88b78"})
    joint = mix("#574c45", "#5f7040", smoothstep(0, 1, noise(SIZE, 7, 2, 20)))
    colour = mix(joint, stone, smoothstep(0.035, 0.08, inset))
    finish("cobbles", mottled(colour, 6, 0.025), height, 0.02, fine=True)


def tiles() -> None:
    x, y = abs(U * 4 % 1 - 0.5), abs(V * 4 % 1 - 0.5)
    diamond = (x + y - 0.8) * 0.707
    inset = np.where(diamond > 0, diamond, np.minimum(0.5 - np.maximum(x, y), -diamond))
    odd = (U * 4 // 1 + V * 4 // 1) % 2
    swirl = np.where(odd, noise(SIZE, 8, 2, 30), noise(SIZE, 9, 2, 30))
    marble = mix(
        mix("#eadfc8", "#3f7f80", odd) * (1 + 0.02 * swirl[..., None]),
        "#b5b3a0",
        np.exp(-abs(swirl) * 9) * 0.3,
    )
    colour = mix("#6b6258", mix(marble, "#c4694a", diamond > 0), smoothstep(0.003, 0.014, inset))
    finish("tiles", colour, smoothstep(0, 0.03, inset) * 0.4, 0.006, fine=True)


def planks() -> None:
    inset, value = courses(6, 1, 4, 0.012, 0.0005)
    rows = (np.arange(SIZE)[:, None] + (value * SIZE).astype(int)) % SIZE
    figure = noise(SIZE, 10, 4, 16, 7)[rows, np.arange(SIZE)]
    grain = smoothstep(0.4, 1, np.sin(figure * 5 + V * 2 * np.pi * 36)) + 0.3 * noise(
        SIZE, 11, 40, 160, 18
    )
    face = smoothstep(0.001, 0.009, inset)
    wood = mix(ramp(value, {0: "#a87445", 1: "#d0a068"}), "#80512f", grain * 0.33 + 0.06)
    finish("planks", mix("#4a3020", wood, face), blur(face * (1 - 0.06 * grain), 0.8), 0.007)


def rock() -> None:
    inset, value, tilt = cells(3, 6, 5, 0.006, 0.02)
    _, chip, chip_tilt = cells(8, 12, 6, 0.004, 0.02)
    crack = smoothstep(0.09, 0, inset) * smoothstep(-1.2, 0.6, noise(SIZE, 12, 2, 7))
    height = blur(0.35 * value + 0.6 * tilt + 0.16 * chip_tilt - 0.3 * crack, 1.4)
    colour = ramp(
        0.45 * value + 0.2 * chip + 0.35 * tilt + 0.2, {0: "#7d7677", 0.5: "#9c9088", 1: "#bcab96"}
    )
    finish("rock", mottled(mix(colour, "#5f5759", crack * 0.5), 13, 0.025), height, 0.03)


def moss() -> None:
    height = stretched(abs(noise(SIZE, 14, 7, 22)) + 0.3 * noise(SIZE, 15, 35, 90))
    tone = height + 0.07 * noise(SIZE, 16, 2, 8)
    finish(
        "moss",
        ramp(tone, {0: "#3f6835", 0.35: "#658f3a", 0.9: "#a9c257"}),
        blur(height, 1.5),
        0.016,
    )


def grass() -> None:
    rng, patches = Random(1), noise(SIZE, 17, 3, 10)
    marks = []
    for i in range(7000):
        root = np.array([rng.randrange(SIZE), rng.randrange(SIZE)])
        lean, long = rng.uniform(-11, 11), rng.uniform(13, 26)
        blade = root + bezier((0, 0), (lean * 0.2, -long * 0.6), (lean, -long), steps=5)
        tone = i / 14000 + rng.uniform(0, 0.35) + 0.07 * patches[root[1], root[0]]
        marks.append(
            (stroke(blade, 3, 4, 0), ramp(tone, {0: "#4b8039", 0.5: "#72a544", 1: "#aac95c"}))
        )
    colour = scatter(np.tile(srgb("#477a39"), (SIZE, SIZE, 1)), marks)
    finish("grass", colour, blur(colour[..., 1], 1.6), 0.03)


def path() -> None:
    rng, swell = Random(2), noise(SIZE, 18, 3, 40)
    pebbles = []
    for _ in range(260):
        size = 1.5 + 9 * rng.random() ** 4
        pebbles.append(
            oval(rng.uniform(0, SIZE), rng.uniform(0, SIZE), size, size * 0.7, rng.uniform(0, 3))
        )
    earth = mottled(ramp(swell, {-2.5: "#ac8a60", 2.5: "#cdae80"}), 19, 0.02)
    colour = scatter(earth, [(p, mix("#9a8e84", "#dccbac", rng.random())) for p in pebbles])
    raised = scatter(earth * 0, [(p, np.ones(3)) for p in pebbles])[..., 0]
    finish("path", colour, blur(raised, 1.6) * 0.5 + 0.06 * swell, 0.016)


def snow() -> None:
    drifts = noise(SIZE, 20, 3, 14, 1.8)
    colour = ramp(
        drifts + 0.3 * noise(SIZE, 21, 70, 200), {-3: "#d5e0f0", 0: "#eaf0f8", 2: "#f8fafc"}
    )
    finish("snow", colour, drifts * 0.05, 0.07)


def main() -> None:
    for make in (masonry, cobbles, tiles, planks, rock, moss, grass, path, snow):
        make()


if __name__ == "__main__":
    main()
