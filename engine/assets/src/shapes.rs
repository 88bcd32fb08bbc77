//! Meshes made from numbers rather than files.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use diorama_scene::components::Shape;
use glam::{Quat, Vec2, Vec3};

use crate::{Surface, Vertex};

pub const MAX_SUBDIVISIONS: u32 = 512;

impl Surface {
    /// With 0 subdivisions, flat shapes are not cut and round ones look smooth.
    pub fn of_shape(shape: Shape, subdivisions: i32) -> Self {
        let cuts = subdivisions.clamp(0, MAX_SUBDIVISIONS as i32) as u32;
        let flat = cuts.max(1);
        let around = if cuts == 0 { 64 } else { cuts.max(3) };
        let half = (around / 2).max(2);
        let mut surface = Self::default();
        let arc = |angle: f32| Vec2::new(angle.sin(), angle.cos());
        let cap = |y: f32| move |v: f32| (Vec2::new(0.5 * if y > 0.0 { v } else { 1.0 - v }, y), Vec2::Y * y.signum());
        match shape {
            Shape::Quad => surface.face(Quat::IDENTITY, 0.0, flat),
            Shape::Plane => surface.face(Quat::from_rotation_x(-FRAC_PI_2), 0.0, flat),
            Shape::Cube => {
                let sides = (0..4).map(|side| Quat::from_rotation_y(side as f32 * FRAC_PI_2));
                sides
                    .chain([FRAC_PI_2, -FRAC_PI_2].map(Quat::from_rotation_x))
                    .for_each(|turn| surface.face(turn, 0.5, flat));
            }
            Shape::Sphere => surface.lathe([around, half], |v| (arc(v * PI) * 0.5, arc(v * PI))),
            Shape::Torus => surface.lathe([around, half.max(3)], |v| {
                let outward = arc(v * TAU - FRAC_PI_2);
                (Vec2::new(0.35, 0.0) + outward * 0.15, outward)
            }),
            Shape::Cylinder => {
                surface.lathe([around, flat], |v| (Vec2::new(0.5, 0.5 - v), Vec2::X));
                surface.lathe([around, 1], cap(0.5));
                surface.lathe([around, 1], cap(-0.5));
            }
            Shape::Cone => {
                // Several rings keep the shading smooth near the tip.
                surface
                    .lathe([around, flat.max(8)], |v| (Vec2::new(0.5 * v, 0.5 - v), Vec2::new(2.0, 1.0).normalize()));
                surface.lathe([around, 1], cap(-0.5));
            }
            Shape::Tuft => {
                (0..48).for_each(|blade| surface.blade(blade as f32 / 48.0, blade as f32 * 2.4, flat.max(6)))
            }
            Shape::Capsule => surface.lathe([around, half.div_ceil(2) * 3], |v| {
                let thirds = v * 3.0;
                let outward = arc((thirds.min(1.0) + (thirds - 2.0).max(0.0)) * FRAC_PI_2);
                (outward * 0.25 + Vec2::Y * (0.25 - 0.5 * (thirds - 1.0).clamp(0.0, 1.0)), outward)
            }),
        }
        surface
    }

    /// Adds a sheet of quads. `vertex` is given its column and row; columns run right and rows down, seen from outside.
    pub fn add_grid(&mut self, [columns, rows]: [u32; 2], vertex: impl Fn(u32, u32) -> Vertex) {
        let first = self.vertices.len() as u32;
        for (row, column) in (0..=rows).flat_map(|row| (0..=columns).map(move |column| (row, column))) {
            self.vertices.push(vertex(column, row));
            if row < rows && column < columns {
                let (above, below) = (first + row * (columns + 1) + column, first + (row + 1) * (columns + 1) + column);
                self.indices.extend([above, below, above + 1, above + 1, below, below + 1]);
            }
        }
    }

    /// `point` gives the position, normal and tangent at a texture coordinate.
    fn add_sheet(&mut self, cuts: [u32; 2], point: impl Fn(Vec2) -> [Vec3; 3]) {
        self.add_grid(cuts, |column, row| {
            let uv = Vec2::new(column as f32 / cuts[0] as f32, row as f32 / cuts[1] as f32);
            let [position, normal, tangent] = point(uv);
            let (position, normal, tangent) = (position.into(), normal.into(), tangent.extend(1.0).into());
            Vertex { position, normal, tangent, uv: uv.into(), uv1: uv.into(), ..Vertex::default() }
        });
    }

    fn face(&mut self, turn: Quat, distance: f32, cuts: u32) {
        // Whole-number axes keep the corners of neighbouring faces exactly together.
        let [x, y, z] = Vec3::AXES.map(|axis| (turn * axis).round());
        self.add_sheet([cuts, cuts], |uv| [x * (uv.x - 0.5) + y * (0.5 - uv.y) + z * distance, z, x]);
    }

    /// `outward` runs from 0 for the upright blade in the middle to 1 for the shortest, which leans most.
    fn blade(&mut self, outward: f32, angle: f32, cuts: u32) {
        let (turn, first) = (Quat::from_rotation_y(angle), self.vertices.len());
        let (height, lean) = (1.0 - 0.5 * outward, 0.05 + 0.3 * outward);
        self.add_sheet([1, cuts], |uv| {
            let up = 1.0 - uv.y;
            let position =
                Vec3::new((uv.x - 0.5) * 0.07 * (1.0 - up * up), up * height - 0.5, -0.12 * outward - lean * up * up);
            [position, Vec3::new(0.0, 2.0 * lean * up, height).normalize(), Vec3::X].map(|vector| turn * vector)
        });
        for vertex in &mut self.vertices[first..] {
            let color = Vec3::new(0.3, 0.5, 0.06).lerp(Vec3::new(0.03, 0.14, 0.02), vertex.uv[1]).extend(vertex.uv[1]);
            vertex.color = (color * 65535.0).as_u16vec4().into();
        }
    }

    /// Turns a profile about Y. It gives a radius and height, and the normal there, from the top down.
    fn lathe(&mut self, cuts: [u32; 2], profile: impl Fn(f32) -> (Vec2, Vec2)) {
        self.add_sheet(cuts, |uv| {
            let (point, normal) = profile(uv.y);
            let turn = Quat::from_rotation_y((uv.x.fract() - 0.5) * TAU);
            [Vec3::new(0.0, point.y, point.x), Vec3::new(0.0, normal.y, normal.x), Vec3::X].map(|vector| turn * vector)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shape_fits_its_box_and_faces_the_way_its_normals_do() {
        use Shape::*;
        for shape in [Cube, Sphere, Plane, Quad, Cylinder, Cone, Capsule, Torus, Tuft] {
            let surface = Surface::of_shape(shape, 12);
            assert!((surface.bounds().size().max_element() - 1.0).abs() < 1e-5, "{shape:?}");
            for triangle in surface.indices.chunks(3) {
                let [a, b, c] = [0, 1, 2].map(|corner| surface.vertices[triangle[corner] as usize]);
                let edge = |to: Vertex| Vec3::from(to.position) - Vec3::from(a.position);
                assert!(edge(b).cross(edge(c)).dot(a.normal.into()) > -1e-7, "{shape:?}");
            }
        }
    }
}
