"""Arranges the models on the island and writes layout.json. Angles are in degrees."""

import json
from collections import Counter
from pathlib import Path

import numpy as np

from landform import HEADLAND, MEADOW, Terrace, ground_height

CAMERA = {"position": [6.5, 10.0, 30.0], "target": [0.7, 4.1, 1.0], "vertical_fov": 31}
# Model, x, z, yaw and scale of things that stand on the ground.
STANDING = [
    ("lighthouse", 3.6, -2.6, -12, 1),
    ("cottage", -3.4, -0.5, 14, 1),
    ("pine", -0.7, -3.0, 0, 1.35),
    ("pine", -2.3, -3.3, 70, 1.5),
    ("pine", 1.2, -3.4, 140, 0.85),
    ("pine", 6.0, 0.9, 200, 0.72),
    ("pine", -5.9, -1.9, 40, 0.85),
    ("tree_autumn", -6.3, 0.2, 10, 1.05),
    ("tree", 5.6, -3.3, 40, 0.72),
    ("bush", -0.9, -0.2, 0, 1.1),
    ("bush", -5.2, 1.5, 30, 0.85),
    ("bush", 5.2, -1.4, 50, 0.8),
    ("bush", 1.5, -1.9, -20, 0.85),
    ("bush", 4.7, 1.5, 0, 0.9),
    ("bush", 2.35, 0.9, 20, 0.75),
    ("bench", 1.35, 1.95, 20, 0.8),
    ("lamp_post", -0.75, 0.85, 0, 1),
    ("barrel", -1.3, 0.35, 0, 0.75),
    ("barrel", 2.75, 4.2, 0, 0.8),
    ("crate", 2.0, 3.9, 20, 0.9),
    ("crate", 3.4, 4.0, -15, 0.62),
    ("rocks", -3.9, 4.5, 20, 0.85),
    ("rocks", -2.2, 5.5, 140, 0.35),
    ("starfish", -1.0, 5.3, 20, 1.1),
    ("starfish", -3.1, 5.2, 50, 0.8),
    ("flowers", -4.3, 1.75, 0, 1.15),
    ("flowers", -2.1, 2.3, 90, 1),
    ("flowers", 4.3, -0.75, 40, 1.1),
    ("flowers", 5.45, 1.85, 10, 0.9),
    ("daisies", -3.4, 2.1, 0, 1.1),
    ("daisies", 0.3, 2.35, 70, 1),
    ("daisies", 1.1, -1.2, 20, 1),
    ("daisies", 3.8, 1.5, 20, 1),
    ("daisies", 5.7, -2.1, 120, 0.9),
    ("tuft", -2.8, 2.4, 0, 1),
    ("tuft", -5.9, 1.2, 50, 1.2),
    ("tuft", -1.7, 4.3, 90, 1.4),
    ("tuft", -2.2, 4.4, 10, 1),
    ("tuft", -4.7, 3.6, 90, 1.3),
    ("tuft", 1.3, 3.7, 20, 1.2),
    ("tuft", 3.6, -0.3, 0, 1),
    ("tuft", 9.0, -2.6, 0, 1.4),
]
# Model, x, y, z, yaw and scale of things afloat, aloft or on the jetty.
PLACED = [
    ("jetty", 2.0, 0, 5.3, 38, 1),
    ("lamp_post", 3.7, 0.62, 8.15, 120, 0.85),
    ("barrel", 4.25, 0.62, 7.6, 0, 0.55),
    ("boat", 7.1, 0, 6.9, 118, 1.1),
    ("buoy", -6.4, 0, 7.6, 0, 1),
    ("rocks", -8.6, -0.2, 2.2, 30, 1.25),
    ("rocks", 8.0, -0.2, 0.2, 200, 0.8),
    ("rocks", 10.6, -0.2, -2.2, 90, 0.7),
    ("rocks", -6.4, -0.15, 4.8, 300, 0.65),
    ("gull", -2.2, 7.9, 0.5, 50, 1.15),
    ("gull", 7.6, 7.6, 0.0, -25, 1.1),
    ("gull", 9.2, 6.5, -1.0, -20, 0.85),
]


def fence_line(
    terrace: Terrace, start: float, count: int
) -> list[tuple[str, float, float, float, float]]:
    """Fence panels end to end just inside a terrace's rim."""
    middle = np.array([terrace.x, terrace.height, terrace.z])
    rim = middle + (terrace.edge(np.radians(start + np.arange(0, 300, 0.25))) - middle) * 0.96
    panels, here = [], 0
    for _ in range(count):
        ahead = here + int(np.argmax(np.linalg.norm(rim[here:] - rim[here], axis=1) > 1.08))
        (x, _, z), (dx, _, dz) = (rim[here] + rim[ahead]) / 2, rim[ahead] - rim[here]
        panels.append(("fence", float(x), float(z), float(np.degrees(np.arctan2(-dz, dx))), 0.9))
        here = ahead
    return panels


def main() -> None:
    standing = [*STANDING, *fence_line(HEADLAND, 5, 5), *fence_line(MEADOW, -46, 3)]
    grounded = [(m, x, ground_height(x, z), z, yaw, size) for m, x, z, yaw, size in standing]
    everything = [("island", 0, 0, 0, 0, 1), *grounded, *PLACED]
    totals, seen = Counter(entry[0] for entry in everything), Counter[str]()
    lines = []
    for model, x, y, z, yaw, scale in everything:
        seen[model] += 1
        name = model.replace("_", " ").capitalize()
        entry = {
            "model": f"art/{model}.glb",
            "name": f"{name} {seen[model]}" if totals[model] > 1 else name,
            "position": [round(x, 2), round(y, 2), round(z, 2)],
            "yaw": round(yaw),
            "scale": scale,
        }
        lines.append(f"    {json.dumps(entry)}")
    objects = ",\n".join(lines)
    text = f'{{\n  "camera": {json.dumps(CAMERA)},\n  "objects": [\n{objects}\n  ]\n}}\n'
    (Path(__file__).resolve().parents[1] / "layout.json").write_text(text)


if __name__ == "__main__":
    main()
