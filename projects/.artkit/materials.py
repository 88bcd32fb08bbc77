"""The palette that all the models share."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Material:
    name: str
    colour: str
    roughness: float = 0.85
    metallic: float = 0
    glow: float = 0
    two_sided: bool = False
    texture: Path | None = None
    cut_out: bool = False


PLASTER = Material("Plaster", "#f7ead0")
WHITE = Material("White paint", "#fbf3e2", 0.55)
RED = Material("Red paint", "#d9493a", 0.55)
TEAL = Material("Teal paint", "#2f8f92", 0.55)
YELLOW = Material("Yellow paint", "#f2b33d", 0.5)
WOOD = Material("Wood", "#c08c55", 0.8)
TIMBER = Material("Dark timber", "#7a4f34", 0.8)
TILE = Material("Roof tile", "#d4663f", 0.7)
STONE = Material("Stone", "#c4b7a2", 0.9)
ROCK = Material("Rock", "#a3968a", 0.9)
IRON = Material("Iron", "#3c4453", 0.5, 0.3)
BRASS = Material("Brass", "#e6b455", 0.35, 0.7)
ROPE = Material("Rope", "#e0c592")
CLOTH = Material("Canvas", "#fcf1d8", two_sided=True)
LEAF = Material("Leaves", "#6da344", two_sided=True)
PETAL = Material("Petals", "#fff6e6", two_sided=True)
LAMPLIGHT = Material("Lamplight", "#ffc15c", 0.4, glow=3)
WINDOW = Material("Lit window", "#ffb84d", 0.3, glow=1.4)
