//! Index lists and flat normals.

use diorama_assets::{Influence, MorphDelta, Surface, Topology, Vertex};
use glam::Vec3;

use super::budget::Budget;
use crate::Fallible;

/// Turns vertices in the order of any glTF primitive mode into a plain list.
pub fn to_list(mode: Option<u32>, mut order: Vec<u32>) -> Fallible<(Topology, Vec<u32>)> {
    const POINTS: u32 = 0;
    const LINES: u32 = 1;
    const LINE_LOOP: u32 = 2;
    const LINE_STRIP: u32 = 3;
    const TRIANGLES: u32 = 4;
    const TRIANGLE_STRIP: u32 = 5;
    const TRIANGLE_FAN: u32 = 6;

    let count = order.len();
    Ok(match mode.unwrap_or(TRIANGLES) {
        POINTS => (Topology::Points, order),
        LINES => {
            order.truncate(count - count % 2);
            (Topology::Lines, order)
        }
        mode @ (LINE_LOOP | LINE_STRIP) => {
            if mode == LINE_LOOP && count > 2 {
                order.push(order[0]);
            }
            (Topology::Lines, order.windows(2).flatten().copied().collect())
        }
        TRIANGLES => {
            order.truncate(count - count % 3);
            (Topology::Triangles, order)
        }
        TRIANGLE_STRIP => {
            // Every other triangle swaps two corners, so that all face the same way.
            let triangles = (2..count).map(|at| [order[at - 2], order[at - 1 + at % 2], order[at - at % 2]]);
            // Strips are joined by triangles with a repeated corner.
            (Topology::Triangles, triangles.filter(|[a, b, c]| a != b && b != c && a != c).flatten().collect())
        }
        TRIANGLE_FAN => (Topology::Triangles, (2..count).flat_map(|at| [order[at - 1], order[at], order[0]]).collect()),
        other => return Err(format!("{other} is not a primitive mode")),
    })
}

/// Replaces the vertices with copies of those at `origins`, together with their skin and morph data.
pub fn copy_vertices(surface: &mut Surface, origins: &[u32], budget: &Budget) -> Fallible<()> {
    fn gather<T: Copy>(items: &[T], per_run: usize, origins: &[u32]) -> Vec<T> {
        items.chunks(per_run).flat_map(|run| origins.iter().map(|origin| run[*origin as usize])).collect()
    }
    budget.spend_on::<(Vertex, Influence)>(origins.len())?;
    budget.spend_on::<MorphDelta>(origins.len().saturating_mul(surface.morph_count()))?;
    let count = surface.vertices.len();
    surface.vertices = gather(&surface.vertices, count, origins);
    surface.influences = gather(&surface.influences, count, origins);
    surface.morphs = gather(&surface.morphs, count, origins);
    Ok(())
}

/// Gives each triangle its own vertices and its own normal, at rest and at each morph target.
pub fn shade_flat(surface: &mut Surface, budget: &Budget) -> Fallible<()> {
    let corners = std::mem::take(&mut surface.indices);
    copy_vertices(surface, &corners, budget)?;
    surface.indices = (0..corners.len() as u32).collect();

    let normal_of = |[a, b, c]: [Vec3; 3]| (b - a).cross(c - a).try_normalize();
    for triangle in surface.vertices.as_chunks_mut::<3>().0 {
        let normal = normal_of(triangle.map(|vertex| vertex.position.into())).unwrap_or(Vec3::Y);
        triangle.iter_mut().for_each(|vertex| vertex.normal = normal.into());
    }
    let triangles = surface.vertices.as_chunks::<3>().0.iter().cycle();
    for (deltas, triangle) in surface.morphs.as_chunks_mut::<3>().0.iter_mut().zip(triangles) {
        let moved = [0, 1, 2].map(|at| Vec3::from(triangle[at].position) + Vec3::from(deltas[at].position));
        let turn = normal_of(moved).map_or(Vec3::ZERO, |normal| normal - Vec3::from(triangle[0].normal));
        deltas.iter_mut().for_each(|delta| delta.normal = turn.into());
    }
    Ok(())
}
