//! Tangents for surfaces that come without.

use std::collections::HashMap;

use bevy_mikktspace::{Geometry, TangentSpace};
use diorama_assets::{Surface, Topology, Vertex};
use glam::{Vec2, Vec3};

use super::budget::Budget;
use super::geometry;
use crate::{Fallible, guarded};

/// Sets a tangent of unit length. Where `direction` has none, any across the normal will do.
pub fn assign(vertex: &mut Vertex, direction: Vec3, sign: f32) {
    let direction = direction.try_normalize().unwrap_or_else(|| Vec3::from(vertex.normal).any_orthonormal_vector());
    vertex.tangent = direction.extend(if sign < 0.0 { -1.0 } else { 1.0 }).into();
}

/// The bitangent points up the image, and glTF's V runs down it.
fn upright_uv(vertex: &Vertex, uv_set: usize) -> Vec2 {
    let [u, v] = if uv_set == 0 { vertex.uv } else { vertex.uv1 };
    Vec2::new(u, 1.0 - v)
}

/// Averages the UV directions around each vertex. Cheap, and near enough for a normal map that is added later.
pub fn approximate(surface: &mut Surface) {
    let mut sums = vec![[Vec3::ZERO; 2]; surface.vertices.len()];
    let triangles = if surface.topology == Topology::Triangles { surface.indices.as_chunks::<3>().0 } else { &[] };
    for triangle in triangles {
        let [a, b, c] = triangle.map(|index| &surface.vertices[index as usize]);
        let [edge_b, edge_c] = [b, c].map(|corner| Vec3::from(corner.position) - Vec3::from(a.position));
        let [uv_b, uv_c] = [b, c].map(|corner| upright_uv(corner, 0) - upright_uv(a, 0));
        let winding = uv_b.perp_dot(uv_c).signum();
        let across = (edge_b * uv_c.y - edge_c * uv_b.y) * winding;
        let up = (edge_c * uv_b.x - edge_b * uv_c.x) * winding;
        for index in triangle {
            let sum = &mut sums[*index as usize];
            *sum = [sum[0] + across, sum[1] + up];
        }
    }
    for (vertex, [across, up]) in surface.vertices.iter_mut().zip(sums) {
        let normal = Vec3::from(vertex.normal);
        let sign = normal.cross(across).dot(up);
        assign(vertex, across.reject_from_normalized(normal), sign);
    }
}

/// The tangents that normal maps are baked against. A vertex is split where its corners disagree, as on the seam of
/// mirrored UVs.
pub fn mikktspace(surface: &mut Surface, uv_set: usize, budget: &Budget) -> Fallible<()> {
    budget.spend_on::<[f32; 4]>(surface.indices.len())?;
    let mut corners = Corners { surface, uv_set, tangents: vec![[0.0; 4]; surface.indices.len()] };
    if guarded(|| bevy_mikktspace::generate_tangents(&mut corners).map_err(|_| String::new())).is_err() {
        approximate(surface);
        return Ok(());
    }
    let by_corner = corners.tangents;

    let mut origins: Vec<u32> = (0..surface.vertices.len() as u32).collect();
    let mut by_vertex: Vec<Option<[f32; 4]>> = vec![None; origins.len()];
    let mut copies = HashMap::new();
    for (index, tangent) in surface.indices.iter_mut().zip(by_corner) {
        if *by_vertex[*index as usize].get_or_insert(tangent) != tangent {
            *index = *copies.entry((*index, tangent.map(f32::to_bits))).or_insert_with(|| {
                origins.push(*index);
                by_vertex.push(Some(tangent));
                origins.len() as u32 - 1
            });
        }
    }
    if !copies.is_empty() {
        geometry::copy_vertices(surface, &origins, budget)?;
    }
    for (vertex, tangent) in surface.vertices.iter_mut().zip(by_vertex) {
        let [x, y, z, sign] = tangent.unwrap_or_default();
        // Triangles with no area in UV space get a fixed axis, which may lie along the normal.
        assign(vertex, Vec3::new(x, y, z).reject_from_normalized(vertex.normal.into()), sign);
    }
    Ok(())
}

struct Corners<'a> {
    surface: &'a Surface,
    uv_set: usize,
    tangents: Vec<[f32; 4]>,
}

impl Corners<'_> {
    fn vertex(&self, face: usize, corner: usize) -> &Vertex {
        &self.surface.vertices[self.surface.indices[face * 3 + corner] as usize]
    }
}

impl Geometry for Corners<'_> {
    fn num_faces(&self) -> usize {
        self.surface.indices.len() / 3
    }

    fn num_vertices_of_face(&self, _face: usize) -> usize {
        3
    }

    fn position(&self, face: usize, corner: usize) -> [f32; 3] {
        self.vertex(face, corner).position
    }

    fn normal(&self, face: usize, corner: usize) -> [f32; 3] {
        self.vertex(face, corner).normal
    }

    fn tex_coord(&self, face: usize, corner: usize) -> [f32; 2] {
        upright_uv(self.vertex(face, corner), self.uv_set).into()
    }

    fn set_tangent(&mut self, space: Option<TangentSpace>, face: usize, corner: usize) {
        self.tangents[face * 3 + corner] = space.map_or([0.0; 4], |space| space.tangent_encoded());
    }
}
