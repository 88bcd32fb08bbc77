"""Fuses overlapping shapes into one smooth, closed, unwrapped surface."""

import bpy
import numpy as np
from mathutils.kdtree import KDTree

from colour import unit
from shapes import Shape, joined


def fuse(shapes: list[Shape], voxel: float, smoothing: int, triangles: int) -> Shape:
    rough = joined(shapes)
    mesh = bpy.data.meshes.new("Clay")
    mesh.from_pydata(rough.points.tolist(), [], rough.faces)
    clay = bpy.data.objects.new("Clay", mesh)
    bpy.context.scene.collection.objects.link(clay)
    bpy.ops.object.select_all(action="DESELECT")
    bpy.context.view_layer.objects.active = clay
    clay.select_set(True)

    def apply(kind: str, **settings: float) -> None:
        modifier = clay.modifiers.new(kind, kind)
        for name, value in settings.items():
            setattr(modifier, name, value)
        bpy.ops.object.modifier_apply(modifier=modifier.name)

    apply("WELD", merge_threshold=1e-5)
    apply("REMESH", voxel_size=voxel)
    apply("SMOOTH", iterations=smoothing, factor=0.9)
    # Normals come from the dense surface, so reflections stay clean once it is thinned.
    dense = np.array([vertex.normal[:] for vertex in clay.data.vertices])
    tree = KDTree(len(dense))
    for vertex in clay.data.vertices:
        tree.insert(vertex.co, vertex.index)
    tree.balance()
    apply("DECIMATE", ratio=triangles / (2 * len(clay.data.polygons)))

    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.uv.smart_project(angle_limit=1.0, island_margin=0.005)
    bpy.ops.object.mode_set(mode="OBJECT")

    mesh = clay.data
    points = np.array([mesh.vertices[loop.vertex_index].co[:] for loop in mesh.loops])
    normals = unit([dense[[i for _, i, _ in tree.find_n(p, 6)]].sum(axis=0) for p in points])
    uvs = np.array([(item.uv.x, 1 - item.uv.y) for item in mesh.uv_layers.active.data])
    faces = [list(polygon.loop_indices) for polygon in mesh.polygons]
    bpy.data.objects.remove(clay)
    return Shape(points, faces, uvs, normals=normals)
