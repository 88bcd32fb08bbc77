//! Sorts lights and decals into cells of the view, so that a pixel visits only those that may reach it.

use glam::{UVec3, Vec2, Vec3, Vec3Swizzles};
use rayon::prelude::*;

use crate::Lens;

pub const GRID: UVec3 = UVec3::new(32, 18, 24);
const CELLS_IN_SLICE: usize = (GRID.x * GRID.y) as usize;

/// The sphere that a light or decal reaches, and where its record starts.
pub struct Reach {
    pub centre: Vec3,
    pub radius: f32,
    pub item: u32,
    pub is_decal: bool,
}

/// Gives `engine_clusters`, and the scale and offset from the logarithm of depth to a slice. Lights come first.
pub fn bin(lens: &Lens, reaches: &[Reach]) -> (Vec<u32>, Vec2) {
    let view_from_world = lens.world_from_view.inverse();
    let centres: Vec<Vec3> = reaches
        .iter()
        .map(|reach| view_from_world.transform_point3(reach.centre) * Vec3::new(1.0, 1.0, -1.0))
        .collect();
    // The slices span only the depths that anything reaches.
    let ends = centres.iter().zip(reaches).map(|(centre, reach)| (centre.z - reach.radius, centre.z + reach.radius));
    let (near, far) = ends.fold((f32::MAX, 0.0_f32), |all, (near, far)| (all.0.min(near), all.1.max(far)));
    let far = far.clamp(0.01, lens.far.max(0.01));
    let near = near.clamp(far / 64.0, far / 2.0);
    let scale = GRID.z as f32 / (far / near).log2();
    let depth_of = |slice: u32| if slice == 0 { lens.near.min(near) } else { near * (slice as f32 / scale).exp2() };

    let bin_slice = |slice: u32| {
        let (front, back) = (depth_of(slice), depth_of(slice + 1));
        let mut entries: Vec<(usize, &Reach)> = Vec::new();
        for (centre, reach) in centres.iter().zip(reaches) {
            let gap = centre.z - centre.z.clamp(front, back);
            if gap.abs() > reach.radius {
                continue;
            }
            // The sphere's widest circle in this slice, as seen at the nearest and farthest depth that it has there.
            let radius = (reach.radius * reach.radius - gap * gap).sqrt();
            let depths = [front.max(centre.z - reach.radius), back.min(centre.z + reach.radius)];
            let corners = depths
                .into_iter()
                .flat_map(|depth| [-radius, radius].map(|side| (centre.xy() + side) / lens.half_extent_at(depth)));
            let cells = corners.map(|clip| (clip * Vec2::new(0.5, -0.5) + 0.5) * GRID.xy().as_vec2());
            let (low, high) = cells.fold((Vec2::MAX, Vec2::MIN), |(low, high), cell| (low.min(cell), high.max(cell)));
            let (low, high) = (low.as_uvec2(), high.ceil().as_uvec2().min(GRID.xy()));
            entries
                .extend((low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| ((y * GRID.x + x) as usize, reach))));
        }
        let mut counts = vec![[0_u32; 2]; CELLS_IN_SLICE];
        entries.iter().for_each(|(cell, reach)| counts[*cell][usize::from(reach.is_decal)] += 1);
        let starts = counts.iter().scan(0, |next, count| Some(std::mem::replace(next, *next + count[0] + count[1])));
        let (mut cursors, mut list) = (starts.collect::<Vec<u32>>(), vec![0; entries.len()]);
        for (cell, reach) in entries {
            list[cursors[cell] as usize] = reach.item;
            cursors[cell] += 1;
        }
        (counts, list)
    };
    let slices: Vec<_> =
        (0..GRID.z).into_par_iter().with_min_len(if reaches.len() < 64 { 24 } else { 3 }).map(bin_slice).collect();

    let mut next = GRID.element_product() * 2;
    let headers = slices.iter().flat_map(|(counts, _)| counts).flat_map(|[lights, decals]| {
        next += lights + decals;
        [next - lights - decals, lights | decals << 16]
    });
    let mut clusters: Vec<u32> = headers.collect();
    slices.iter().for_each(|(_, list)| clusters.extend(list));
    (clusters, Vec2::new(scale, -near.log2() * scale))
}
