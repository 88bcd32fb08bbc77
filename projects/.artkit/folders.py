"""Where the scripts put their work."""

from pathlib import Path


def art_folder(script: str) -> Path:
    """The `art` folder of the project that a script in `.source/KIND/` belongs to."""
    folder = Path(script).resolve().parents[2] / "art"
    folder.mkdir(exist_ok=True)
    return folder
