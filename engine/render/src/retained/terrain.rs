//! Terrain as ordinary meshes: tiles, each at several levels of detail, so that any surface shader can draw it.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use diorama_assets::Heightfield;
use diorama_scene::components::Terrain;
use glam::UVec2;

use super::Update;
use super::mesh_look::Detail;
use crate::resources::GpuSurface;

const LEVELS: u32 = 4;

/// A tile is made again only if its own heights have changed, which keeps sculpting quick.
pub fn tiles(update: &mut Update, terrain: &Terrain) -> Vec<(Arc<GpuSurface>, Detail)> {
    let field = Heightfield::new(terrain, update.assets.texture(&terrain.height_map).map(|map| &**map));
    let quads = field.quads();
    let side = (quads.max_element().div_ceil(16)).next_multiple_of(32);
    let reach = (field.size / quads.as_vec2()).max_element() * side as f32 * terrain.detail.max(0.1);
    let mut tiles = Vec::new();
    let corners = (0..quads.y)
        .step_by(side as usize)
        .flat_map(|y| (0..quads.x).step_by(side as usize).map(move |x| UVec2::new(x, y)));
    for first in corners {
        let last = (first + side).min(quads);
        let shape = fingerprint(&field, first, last);
        let anchor = field.point(((first + last) / 2).as_ivec2());
        for level in 0..LEVELS {
            let surface = update
                .renderer
                .generated_surface(shape.wrapping_add(level.into()), || field.tile(first, last, 1 << level));
            let near = if level == 0 { Detail::ALWAYS.near } else { reach * (1 << (level - 1)) as f32 };
            let far = if level == LEVELS - 1 { Detail::ALWAYS.far } else { reach * (1 << level) as f32 };
            tiles.push((surface, Detail { near, far, crossfade: 0.0, anchor }));
        }
    }
    tiles
}

fn fingerprint(field: &Heightfield, first: UVec2, last: UVec2) -> u64 {
    let mut hasher = rustc_hash::FxHasher::default();
    (first, last, field.quads(), [field.size.x, field.size.y, field.height].map(f32::to_bits)).hash(&mut hasher);
    if let Some(map) = field.map {
        // Normals read one pixel beyond the tile.
        let (first, end) = (first.saturating_sub(UVec2::ONE), (last + 2).min(map.size.into()));
        let offset = |x: u32, y: u32| (y as usize * map.size[0] as usize + x as usize) * map.format.bytes();
        (first.y..end.y).for_each(|y| hasher.write(&map.pixels[offset(first.x, y)..offset(end.x, y)]));
    }
    hasher.finish()
}
