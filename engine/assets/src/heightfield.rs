//! A terrain's height map as ground.

use diorama_scene::components::Terrain;
use glam::{IVec2, UVec2, Vec2, Vec3, Vec3Swizzles};

use crate::{Surface, Texture, Vertex};

/// Positions are in the terrain node's own space.
pub struct Heightfield<'a> {
    pub map: Option<&'a Texture>,
    pub size: Vec2,
    pub height: f32,
}

impl<'a> Heightfield<'a> {
    pub fn new(terrain: &Terrain, map: Option<&'a Texture>) -> Self {
        Self { map, size: terrain.size.max(Vec2::splat(0.01)), height: terrain.height }
    }

    /// The number of quads each way: one fewer than the map has pixels.
    pub fn quads(&self) -> UVec2 {
        self.map.map_or(UVec2::splat(32), |map| UVec2::from(map.size).max(UVec2::splat(2)) - 1)
    }

    /// Beyond an edge it gives the edge's height.
    pub fn point(&self, at: IVec2) -> Vec3 {
        let pixel = at.max(IVec2::ZERO).as_uvec2();
        let flat = (at.as_vec2() / self.quads().as_vec2() - 0.5) * self.size;
        Vec3::new(flat.x, self.map.map_or(0.0, |map| map.texel(pixel.x, pixel.y).x) * self.height, flat.y)
    }

    pub fn height_at(&self, flat: Vec2) -> f32 {
        let at = (flat / self.size + 0.5) * self.quads().as_vec2();
        let (corner, share) = (at.floor().as_ivec2(), at - at.floor());
        let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|step| self.point(corner + IVec2::from(step)).y);
        let (near, far) = (a + (b - a) * share.x, c + (d - c) * share.x);
        near + (far - near) * share.y
    }

    /// Where a ray first meets the ground from above.
    pub fn hit(&self, origin: Vec3, direction: Vec3) -> Option<Vec3> {
        let stride = (self.size / self.quads().as_vec2()).min_element() * 0.5;
        let reach = self.size.length() + self.height.abs();
        let direction = direction.try_normalize()?;
        let start = origin + direction * (origin.length() - reach).max(0.0);
        let points = (0..(reach * 2.0 / stride).min(1e5) as u32).map(|step| start + direction * step as f32 * stride);
        let mut over = points.filter(|point| point.xz().abs().cmple(self.size * 0.5).all());
        over.find(|point| point.y <= self.height_at(point.xz())).map(|point| point.with_y(self.height_at(point.xz())))
    }

    /// The quads from `first` to `last`, `stride` at a time, with a skirt that hides cracks beside a coarser tile.
    pub fn tile(&self, first: UVec2, last: UVec2, stride: u32) -> Surface {
        let cuts = (last - first + stride - 1) / stride;
        let at = |cell: UVec2| (first + cell * stride).min(last).as_ivec2();
        let mut surface = Surface::default();
        surface.add_grid((cuts + 2).into(), |column, row| {
            let cell = UVec2::new(column, row).clamp(UVec2::ONE, cuts + 1);
            let pixel = at(cell - 1);
            let slope = |step: IVec2| self.point(pixel + step) - self.point(pixel - step);
            let (east, south) = (slope(IVec2::X), slope(IVec2::Y));
            let on_rim = pixel.cmpeq(IVec2::ZERO).any() || pixel.cmpeq(self.quads().as_ivec2()).any();
            let drop = if cell == UVec2::new(column, row) || on_rim {
                0.0
            } else {
                east.length().max(south.length()) * stride as f32
            };
            let uv = (pixel.as_vec2() / self.quads().as_vec2()).into();
            Vertex {
                position: (self.point(pixel) - Vec3::Y * drop).into(),
                normal: south.cross(east).normalize().into(),
                tangent: east.normalize().extend(1.0).into(),
                uv,
                uv1: uv,
                ..Vertex::default()
            }
        });
        surface
    }
}
