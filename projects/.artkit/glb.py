"""A small, reproducible writer of binary glTF."""

import json
import struct
from pathlib import Path
from typing import Any

import numpy as np

from colour import Array, srgb, to_linear
from materials import Material

Json = dict[str, Any]
VERTICES, INDICES = 34962, 34963
CLAMP = 33071
COMPONENTS = {"uint8": 5121, "uint16": 5123, "float32": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


class Glb:
    def __init__(self) -> None:
        self.json: Json = {"asset": {"version": "2.0", "generator": "Diorama art kit"}, "scene": 0}
        self.data = bytearray()

    def add(self, kind: str, item: Json) -> int:
        items = self.json.setdefault(kind, [])
        items.append(item)
        return len(items) - 1

    def view(self, data: bytes, target: int = 0) -> int:
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)}
        self.data += data + bytes(-len(data) % 4)
        return self.add("bufferViews", view | ({"target": target} if target else {}))

    def accessor(self, values: Array, target: int = 0, normalized: bool = False) -> int:
        rows = values.reshape(len(values), -1)
        if rows.dtype.kind == "f":
            rows = rows.astype(np.float32)
        item: Json = {
            "bufferView": self.view(rows.tobytes(), target),
            "componentType": COMPONENTS[rows.dtype.name],
            "count": len(rows),
            "type": TYPES[rows.shape[1]],
        }
        if normalized:
            item["normalized"] = True
        if rows.shape[1] in (1, 3):
            item |= {"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()}
        return self.add("accessors", item)

    def material(self, material: Material, base: Array) -> int:
        pbr: Json = {
            "baseColorFactor": [*base.round(4).tolist(), 1],
            "roughnessFactor": material.roughness,
            "metallicFactor": material.metallic,
        }
        item: Json = {"name": material.name, "pbrMetallicRoughness": pbr}
        if material.two_sided:
            item["doubleSided"] = True
        if material.cut_out:
            # glTF multiplies in the vertex alpha, so the usual cutoff would halve each leaf.
            item |= {"alphaMode": "MASK", "alphaCutoff": 0.08}
        if material.texture:
            view = self.view(material.texture.read_bytes())
            image = {"name": material.texture.stem, "bufferView": view, "mimeType": "image/png"}
            sampler = self.add("samplers", {"wrapS": CLAMP, "wrapT": CLAMP})
            source = {"source": self.add("images", image), "sampler": sampler}
            texture = {"index": self.add("textures", source)}
            pbr["baseColorTexture"] = texture
            if material.glow:
                item["emissiveTexture"] = texture
        if material.glow:
            item["emissiveFactor"] = to_linear(srgb(material.colour)).round(4).tolist()
            extension = "KHR_materials_emissive_strength"
            item["extensions"] = {extension: {"emissiveStrength": material.glow}}
            self.json["extensionsUsed"] = [extension]
        return self.add("materials", item)

    def save(self, path: Path) -> None:
        self.json["buffers"] = [{"byteLength": len(self.data)}]
        text = json.dumps(self.json, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.data), b"BIN\0") + self.data
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, len(chunks) + 12) + chunks)
