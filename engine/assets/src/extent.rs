//! How much room nodes take up, for framing them.

use diorama_scene::components::{Mesh, Sprite, Terrain};
use diorama_scene::{Slot, World};
use glam::{Affine3A, Mat4, Vec2, Vec3};

use crate::{Assets, Bounds, Skin, Surface};

impl Skin {
    /// From the mesh's bind pose to the world, for each joint of the node at `slot`.
    pub fn matrices(&self, world: &World, slot: Slot) -> impl Iterator<Item = Affine3A> {
        self.joints.iter().map(move |(joint, inverse_bind)| {
            world.sibling_part(slot, *joint).map_or(world.global(slot), |joint| world.global(joint) * *inverse_bind)
        })
    }
}

impl Assets {
    /// The box, in the world, around what these nodes and those under them draw.
    pub fn extent(&self, world: &World, tops: &[Slot]) -> Bounds {
        let shown = world.walk(tops).filter(|slot| world.is_shown(*slot));
        shown.filter_map(|slot| self.extent_of(world, slot)).fold(Bounds::EMPTY, Bounds::union)
    }

    fn extent_of(&self, world: &World, slot: Slot) -> Option<Bounds> {
        let local = if let Some(mesh) = world.component::<Mesh>(slot) {
            if mesh.mesh.is_empty() {
                Surface::of_shape(mesh.shape, 4).bounds()
            } else {
                let joints = self.skin(&mesh.skin).map(|skin| skin.matrices(world, slot).map(Mat4::from).collect());
                let joints: Vec<Mat4> = joints.unwrap_or_default();
                let surfaces = self.mesh(&mesh.mesh)?.surfaces.iter();
                return Some(surfaces.flat_map(|surface| posed_points(surface, &joints, world.global(slot))).collect());
            }
        } else if let Some(sprite) = world.component::<Sprite>(slot) {
            let size = sprite.size_with(self.texture(&sprite.texture).map(|texture| texture.size));
            [Vec2::ZERO, Vec2::ONE].into_iter().map(|corner| ((corner - sprite.anchor) * size).extend(0.0)).collect()
        } else {
            let Terrain { size, height, .. } = world.component(slot)?;
            Bounds { min: Vec3::new(-size.x, 0.0, -size.y) * 0.5, max: Vec3::new(size.x * 0.5, height, size.y * 0.5) }
        };
        Some(local.transformed(&world.global(slot)))
    }
}

fn posed_points(surface: &Surface, joints: &[Mat4], node: Affine3A) -> impl Iterator<Item = Vec3> {
    surface.vertices.iter().enumerate().map(move |(index, vertex)| {
        let position = Vec3::from(vertex.position);
        let Some(influence) = surface.influences.get(index).filter(|_| !joints.is_empty()) else {
            return node.transform_point3(position);
        };
        let moved =
            |joint: u16| joints.get(usize::from(joint)).map_or(position, |joint| joint.transform_point3(position));
        influence.joints.into_iter().zip(influence.weights).map(|(joint, weight)| moved(joint) * weight).sum()
    })
}
