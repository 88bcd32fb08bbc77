//! One camera's part in a frame.

use diorama_assets::Assets;
use diorama_scene::components::{Camera, Mesh, Projection, Terrain};
use diorama_scene::{NodeId, Transform, World};
use glam::{Affine3A, UVec2, Vec2, Vec3, Vec4Swizzles};

#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    /// History is kept for as long as this stays the same.
    pub id: NodeId,
    pub camera: Camera,
    pub eye: Affine3A,
}

impl Shot {
    /// What the game shows: its cameras in order, or a view of everything if it has none.
    pub fn of_game(world: &World, assets: &Assets, game_size: [u32; 2]) -> Vec<Self> {
        let cameras = world.shown::<Camera>().into_iter().filter(|(_, camera)| camera.enabled);
        let mut shots: Vec<_> =
            cameras.map(|(slot, camera)| Self { id: world.id(slot), camera, eye: world.global(slot) }).collect();
        shots.sort_by_key(|shot| shot.camera.order);
        if shots.is_empty() {
            shots.push(Self::overview(world, assets, game_size));
        }
        shots
    }

    fn overview(world: &World, assets: &Assets, game_size: [u32; 2]) -> Self {
        if world.with::<Mesh>().chain(world.with::<Terrain>()).next().is_none() {
            let eye = Affine3A::from_translation((UVec2::from(game_size).as_vec2() * 0.5).extend(0.0));
            return Self { id: NodeId(0), camera: Camera { projection: Projection::Canvas, ..Camera::default() }, eye };
        }
        let bounds = assets.extent(world, world.children(None));
        let (centre, radius) = if bounds.is_empty() {
            (Vec3::ZERO, 1.0)
        } else {
            (bounds.centre(), bounds.size().length().max(1e-3) * 0.5)
        };
        let eye = Transform::looking_at(centre + Vec3::new(1.2, 1.0, 2.2) * radius, centre).matrix();
        Self { id: NodeId(0), camera: Camera { near: radius * 0.02, far: radius * 100.0, ..Camera::default() }, eye }
    }

    /// The corner and size of the pixels that it fills in a picture of `size`, if there are any.
    pub fn area(&self, size: [u32; 2]) -> Option<(UVec2, UVec2)> {
        let rectangle = self.camera.rectangle;
        let pixel = |share: Vec2| (share.clamp(Vec2::ZERO, Vec2::ONE) * UVec2::from(size).as_vec2()).round().as_uvec2();
        let (corner, end) = (pixel(rectangle.xy()), pixel(rectangle.xy() + rectangle.zw()));
        end.cmpgt(corner).all().then(|| (corner, end - corner))
    }
}
