"""Writes layout.json: sprite centres in pixels, Y down, from back to front."""

import json
from pathlib import Path

WATERLINE = 480
# Image, name, x, y and scale. These are drawn before the water, which mirrors them.
MIRRORED = [
    ("sky", "Sky", 640, 360, 1),
    ("moon", "Moon", 480, 205, 1),
    ("cloud", "Near cloud", 275, 135, 0.8),
    ("cloud", "Far cloud", 890, 150, 0.65),
    ("mountains", "Mountains", 640, 330, 1),
    ("hills", "Hills", 640, 380, 1),
    ("mist", "Mist", 520, 458, 1.2),
    ("left_bank", "Left bank", 180, 315, 1),
    ("right_bank", "Right bank", 1090, 290, 1),
    ("house", "Tea house", 920, 360, 1),
    ("lantern", "Jetty lantern", 734, 374, 0.42),
    ("lantern", "Eave lantern", 1056, 392, 0.34),
    ("lantern", "Tree lantern", 1112, 310, 0.38),
    ("boat", "Boat", 490, 436, 1),
    ("lantern", "Boat lantern", 579, 426, 0.28),
]
IN_FRONT = [
    ("lily", "Lily", 880, 648, 1),
    ("lily", "Small lily", 370, 610, 0.65),
    ("reeds", "Left reeds", 85, 575, 1),
    ("reeds", "Low reeds", 240, 645, 0.55),
    ("reeds", "Right reeds", 1205, 598, 0.85),
]
FIREFLIES = [(205, 520), (290, 570), (1090, 560), (1150, 505), (190, 440)]


def main() -> None:
    glows = [("glow", f"{n} glow", x, y, s * 2.6) for i, n, x, y, s in MIRRORED if i == "lantern"]
    flies = [("glow", f"Firefly {i + 1}", x, y, 0.16) for i, (x, y) in enumerate(FIREFLIES)]
    lines = []
    for mirrored, sprites in ((True, [*MIRRORED, *glows]), (False, [*IN_FRONT, *flies])):
        for image, name, x, y, scale in sprites:
            entry = {
                "image": f"art/{image}.png",
                "name": name,
                "position": [x, y],
                "scale": round(scale, 2),
                "behind_water": mirrored,
            }
            if image == "glow":
                entry["tint"] = "#ffb35c80" if mirrored else "#f4ff9eff"
            lines.append(f"    {json.dumps(entry)}")
    head = f'  "size": [1280, 720],\n  "waterline": {WATERLINE},\n'
    body = ",\n".join(lines)
    text = f'{{\n{head}  "sprites": [\n{body}\n  ]\n}}\n'
    (Path(__file__).resolve().parents[1] / "layout.json").write_text(text)


if __name__ == "__main__":
    main()
