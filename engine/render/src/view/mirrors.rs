//! Planar reflections: the scene drawn again from behind a flat mesh, with one bounce.

use diorama_scene::Slot;
use diorama_scene::components::PlanarReflection;
use diorama_shader::Features;
use glam::{Vec3, Vec4};

use super::Context;
use super::eye::{Eye, Sight};
use super::inputs::PassUniform;
use crate::lens::Frustum;
use crate::stage::scaled;

const MAX_MIRRORS: usize = 2;

/// Gives `sight` back with a picture for each mirror that it may see.
pub fn capture(context: &mut Context, eyes: &mut Vec<Eye>, mut sight: Sight) -> Sight {
    let enabled = context.frame.world.shown::<PlanarReflection>().into_iter().filter(|(_, mirror)| mirror.enabled);
    let mirrors = enabled.filter_map(|(slot, mirror)| Some((visible_plane(context, slot, &sight)?, mirror.scale)));
    let mirrors: Vec<_> = mirrors.take(MAX_MIRRORS).collect();
    let gpu = context.renderer.gpu.clone();
    eyes.resize_with(mirrors.len(), || Eye::new(&gpu));
    let shadow_size = context.shadow_size;
    context.shadow_size /= 2;
    for (index, (((slot, plane), scale), eye)) in mirrors.into_iter().zip(eyes).enumerate() {
        let lens = sight.lens.mirrored(plane);
        let size = scaled(sight.uniform.size.as_uvec2(), scale.clamp(0.1, 1.0));
        // Lifted a little, so that the mirror's own mesh is clipped away.
        let clip_plane = plane - Vec4::W * 0.004;
        let uniform = PassUniform {
            clip_plane,
            detail_eye: sight.uniform.detail_eye,
            ..PassUniform::new(&lens, size, context.frame)
        };
        eye.begin_frame(&gpu, 0);
        let reflected = Sight {
            lens,
            uniform,
            background: sight.background,
            samples: 1,
            wanted: Features::empty(),
            mirrors: Vec::new(),
        };
        sight.mirrors.push(eye.draw(context, reflected).color);
        sight.uniform.mirrors[index] = slot.0;
        eye.flush(&gpu);
    }
    context.shadow_size = shadow_size;
    sight
}

/// The mesh at or under `slot` whose shader wants a reflection, and its plane, if the camera sees its front.
fn visible_plane(context: &Context, slot: Slot, sight: &Sight) -> Option<(Slot, Vec4)> {
    let world = context.frame.world;
    let (slot, surface) = world.walk(&[slot]).find_map(|slot| {
        let mut batches = context.meshes.instances_of(slot).map(|(batch, _)| batch);
        Some((slot, &batches.find(|batch| batch.key.technique.services.contains(Features::PLANAR_REFLECTION))?.surface))
    })?;
    let (matrix, bounds) = (world.global(slot), surface.bounds);
    // A closed mesh, such as a slab, reflects in its top.
    let is_flat = surface.facing.length() > 0.5;
    let (facing, point) =
        if is_flat { (surface.facing, bounds.centre()) } else { (Vec3::Y, bounds.centre().with_y(bounds.max.y)) };
    let normal = (matrix.matrix3.inverse().transpose() * facing).try_normalize()?;
    let plane = normal.extend(-normal.dot(matrix.transform_point3(point)));
    let in_view = Frustum::new(sight.uniform.clip_from_world).touches(&bounds.transformed(&matrix));
    (in_view && plane.dot(sight.lens.position().extend(1.0)) > 0.0).then_some((slot, plane))
}
