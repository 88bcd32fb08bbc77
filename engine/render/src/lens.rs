//! A camera's matrices. Depth is reversed: 1 at the near plane and 0 at the far.

use diorama_assets::Bounds;
use diorama_scene::components::Projection;
use glam::{Affine3A, Mat4, UVec2, Vec2, Vec3, Vec3Swizzles, Vec4};

use crate::Shot;
use crate::retained::rotation_of;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub world_from_view: Affine3A,
    /// Half of what is seen, across and up, at depth 1. A negative side is mirrored.
    pub half_extent: Vec2,
    pub orthographic: bool,
    pub near: f32,
    pub far: f32,
}

impl Lens {
    /// A canvas camera fits `game_size` into `size`, and sees more along whichever side is left over.
    pub fn new(shot: &Shot, size: [u32; 2], game_size: [u32; 2]) -> Self {
        let (camera, size) = (&shot.camera, UVec2::from(size).max(UVec2::ONE).as_vec2());
        let wide = Vec2::new(size.x / size.y, 1.0);
        let near = camera.near.max(1e-5);
        let mut lens = Self {
            world_from_view: Affine3A::from_rotation_translation(rotation_of(shot.eye), shot.eye.translation.into()),
            half_extent: wide * (camera.fov.clamp(0.1, 179.0).to_radians() * 0.5).tan(),
            orthographic: camera.projection != Projection::Perspective,
            near,
            far: camera.far.max(near * 1.01),
        };
        match camera.projection {
            Projection::Perspective => {}
            Projection::Orthographic => lens.half_extent = wide * camera.size.max(1e-4) * 0.5,
            Projection::Canvas => {
                let scale = (size / UVec2::from(game_size).as_vec2()).min_element() * camera.zoom.max(1e-4);
                let (turn, centre) =
                    (glam::Quat::from_rotation_z(shot.eye.x_axis.xy().to_angle()), shot.eye.translation.xy());
                lens.world_from_view = Affine3A::from_rotation_translation(turn, centre.extend(500.0));
                (lens.half_extent, lens.near, lens.far) = (size * Vec2::new(0.5, -0.5) / scale, 0.1, 1000.0);
            }
        }
        lens
    }

    pub fn position(&self) -> Vec3 {
        self.world_from_view.translation.into()
    }

    pub fn forward(&self) -> Vec3 {
        (-self.world_from_view.z_axis).into()
    }

    pub fn clip_from_view(&self) -> Mat4 {
        let (scale, span) = (self.half_extent.recip(), self.far - self.near);
        let (z_axis, w_axis) = if self.orthographic {
            (Vec4::new(0.0, 0.0, 1.0 / span, 0.0), Vec4::new(0.0, 0.0, self.far / span, 1.0))
        } else {
            (Vec4::new(0.0, 0.0, self.near / span, -1.0), Vec4::new(0.0, 0.0, self.near * self.far / span, 0.0))
        };
        Mat4::from_cols(Vec4::X * scale.x, Vec4::Y * scale.y, z_axis, w_axis)
    }

    pub fn clip_from_world(&self) -> Mat4 {
        self.clip_from_view() * self.world_from_view.inverse()
    }

    /// As `to_metres` in `depth.wgsl`.
    pub(crate) fn depth_to_metres(&self) -> Vec4 {
        let Self { near, far, .. } = *self;
        if self.orthographic {
            Vec4::new(far, near - far, 1.0, 0.0)
        } else {
            Vec4::new(near * far, 0.0, near, far - near)
        }
    }

    pub fn half_extent_at(&self, depth: f32) -> Vec2 {
        self.half_extent * if self.orthographic { 1.0 } else { depth }
    }

    /// The point at a depth behind a place on the screen, where (0, 0) is the top left and (1, 1) the bottom right.
    pub fn unproject(&self, uv: Vec2, depth: f32) -> Vec3 {
        let across = (uv - 0.5) * Vec2::new(2.0, -2.0) * self.half_extent_at(depth);
        self.world_from_view.transform_point3(across.extend(-depth))
    }

    /// A point's place on the screen, and its depth, which is negative behind the camera.
    pub fn project(&self, point: Vec3) -> (Vec2, f32) {
        let seen = self.world_from_view.inverse().transform_point3(point);
        (seen.xy() / self.half_extent_at(seen.z.abs().max(1e-6)) * Vec2::new(0.5, -0.5) + 0.5, -seen.z)
    }

    /// The view from the other side of a plane. It is flipped left to right too, so faces keep their winding.
    pub(crate) fn mirrored(&self, plane: Vec4) -> Self {
        let normal = plane.truncate();
        let [x, y, z] = Vec3::AXES.map(|axis| axis.reflect(normal).into());
        let reflection = Affine3A::from_cols(x, y, z, (normal * -2.0 * plane.w).into());
        Self {
            world_from_view: reflection * self.world_from_view,
            half_extent: self.half_extent * Vec2::new(-1.0, 1.0),
            ..*self
        }
    }
}

/// The planes around what a pass needs to draw.
pub(crate) struct Frustum {
    planes: Vec<Vec4>,
    /// The planes around a part of it that the pass does not need.
    hole: Option<[Vec4; 4]>,
}

impl Frustum {
    pub fn new(clip_from_world: Mat4) -> Self {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| clip_from_world.row(row));
        Self { planes: vec![w + x, w - x, w + y, w - y, z, w - z], hole: None }
    }

    /// Leaves out what lies wholly within a `share` of another view's width and height.
    pub fn without(self, clip_from_world: Mat4, share: f32) -> Self {
        let [x, y, w] = [clip_from_world.row(0), clip_from_world.row(1), clip_from_world.row(3) * share];
        Self { hole: Some([w + x, w - x, w + y, w - y]), ..self }
    }

    /// Leaves out what cannot throw a shadow along `direction` to within `margin` of anything that `lens` sees.
    pub fn shadowing(mut self, lens: &Lens, direction: Vec3, margin: f32) -> Self {
        let corners = Bounds { min: Vec3::Z * lens.near, max: Vec2::ONE.extend(lens.far) }.corners();
        let corners = corners.map(|corner| lens.unproject(corner.xy(), corner.z));
        // Seen from the light, each edge of the view is a plane that may bound it on either side.
        for (from, along) in [(0, 4), (1, 4), (2, 4), (3, 4), (4, 1), (4, 2)] {
            let Some(normal) = (corners[from + along] - corners[from]).cross(direction).try_normalize() else {
                continue;
            };
            for normal in [normal, -normal] {
                let least = corners.iter().map(|corner| normal.dot(*corner)).fold(f32::INFINITY, f32::min);
                self.planes.push(normal.extend(margin - least));
            }
        }
        self
    }

    pub fn touches(&self, bounds: &Bounds) -> bool {
        let (centre, reach) = (bounds.centre().extend(1.0), (bounds.size() * 0.5).extend(0.0));
        let is_inside = |plane: &Vec4, side: f32| plane.dot(centre) + side * plane.abs().dot(reach) >= 0.0;
        self.planes.iter().all(|plane| is_inside(plane, 1.0))
            && !self.hole.is_some_and(|hole| hole.iter().all(|plane| is_inside(plane, -1.0)))
    }
}
