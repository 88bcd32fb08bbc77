"""Renders saved GLBs with Cycles, to judge them by eye.

blender -b --factory-startup -P preview.py -- OUT.png WIDTH SAMPLES layout.json
blender -b --factory-startup -P preview.py -- OUT.png WIDTH SAMPLES A.glb B.glb ...
"""

import json
import math
import sys
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix, Vector

Blender = Any


def z_up(point: list[float]) -> Blender:
    return Vector((point[0], -point[2], point[1]))


def load(path: Path) -> Blender:
    """Import a model under a new empty, and return that."""
    bpy.ops.import_scene.gltf(filepath=str(path))
    holder = bpy.data.objects.new(path.stem, None)
    bpy.context.scene.collection.objects.link(holder)
    for item in bpy.context.selected_objects:
        if not item.parent:
            item.parent = holder
    return holder


def add_camera(position: Blender, target: Blender) -> Blender:
    bpy.ops.object.camera_add(location=position)
    camera = bpy.context.scene.camera = bpy.context.object
    camera.rotation_euler = (target - position).to_track_quat("-Z", "Y").to_euler()
    return camera.data


def add_sea(height: float, opacity: float) -> None:
    bpy.ops.mesh.primitive_plane_add(size=900, location=(0, 0, height))
    material = bpy.data.materials.new("Sea")
    material.use_nodes = True
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (0.02, 0.27, 0.36, 1)
    inputs["Roughness"].default_value = 0.2
    inputs["Alpha"].default_value = opacity
    bpy.context.object.data.materials.append(material)
    bpy.context.object.visible_shadow = False


def stage_layout(path: Path) -> float:
    layout = json.loads(path.read_text())
    for entry in layout["objects"]:
        holder = load(path.parents[1] / entry["model"])
        holder.location = z_up(entry["position"])
        holder.rotation_euler.z = math.radians(entry["yaw"])
        holder.scale = [entry["scale"]] * 3
    for height, opacity in ((0, 0.4), (-0.5, 0.5), (-1.0, 0.6), (-1.6, 1)):
        add_sea(height, opacity)
    view = layout["camera"]
    camera = add_camera(z_up(view["position"]), z_up(view["target"]))
    camera.sensor_fit = "VERTICAL"
    camera.angle_y = math.radians(view["vertical_fov"])
    return 9 / 16


def stage_sheet(paths: list[Path]) -> float:
    columns = math.ceil(math.sqrt(len(paths) * 1.4))
    rows = math.ceil(len(paths) / columns)
    for i, path in enumerate(paths):
        holder = load(path)
        meshes = [item for item in holder.children_recursive if item.type == "MESH"]
        bpy.context.view_layer.update()
        turn = Matrix.Rotation(0.35, 4, "X") @ Matrix.Rotation(-0.5, 4, "Z")
        points = np.array([turn @ m.matrix_world @ v.co for m in meshes for v in m.data.vertices])
        low, high = points.min(axis=0), points.max(axis=0)
        fit = Matrix.Scale(0.92 / (high - low)[[0, 2]].max(), 4)
        cell = Matrix.Translation((i % columns, i // columns * -2, -(i // columns)))
        holder.matrix_world = cell @ fit @ Matrix.Translation(-(low + high) / 2) @ turn
    middle = Vector(((columns - 1) / 2, 0, (1 - rows) / 2))
    camera = add_camera(middle - Vector((0, 30, 0)), middle)
    camera.type, camera.ortho_scale = "ORTHO", columns
    return rows / columns


def main() -> None:
    vars(np)["bool"] = bool  # Blender 3.4's importer predates NumPy 1.24.
    out, width, samples, *names = sys.argv[sys.argv.index("--") + 1 :]
    paths = [Path(name).resolve() for name in names]
    for item in list(bpy.data.objects):
        bpy.data.objects.remove(item)
    aspect = stage_layout(paths[0]) if paths[0].suffix == ".json" else stage_sheet(paths)
    bpy.ops.object.light_add(type="SUN", rotation=(0.95, 0, -0.65))
    bpy.context.object.data.energy, bpy.context.object.data.color = 2.9, (1, 0.88, 0.72)
    scene = bpy.context.scene
    scene.world.node_tree.nodes["Background"].inputs[0].default_value = (0.42, 0.5, 0.64, 1)
    scene.render.engine = "CYCLES"
    scene.cycles.samples, scene.cycles.max_bounces = int(samples), 2
    scene.cycles.use_denoising = False
    scene.cycles.sample_clamp_indirect = 1
    scene.view_settings.view_transform = "Standard"
    scene.render.resolution_x, scene.render.resolution_y = int(width), int(int(width) * aspect)
    scene.render.filepath = out
    bpy.ops.render.render(write_still=True)


if __name__ == "__main__":
    main()
