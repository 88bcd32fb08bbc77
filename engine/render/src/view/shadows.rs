//! Shadow maps: which lights get them, where they look, and drawing only those whose contents changed.

use std::hash::{Hash, Hasher};

use diorama_assets::{Bounds, Layers};
use diorama_scene::components::{Light, LightKind};
use diorama_schema::AssetRef;
use diorama_shader::{Features, Mode};
use glam::{Affine3A, Mat3, Mat4, UVec2, Vec2, Vec3, Vec3Swizzles, Vec4};
use rustc_hash::FxHashMap;

use super::Context;
use super::draws::{PassKey, Run, SHAPED_BY_MATERIAL, cull, draw_meshes};
use super::inputs::{Inputs, PassUniform, Uniforms};
use crate::Lens;
use crate::device::{Image, begin_pass, depth_attachment};
use crate::lens::Frustum;
use crate::resources::{DEPTH, Material, Purpose};
use crate::retained::rotation_of;

/// A spot light takes one and a point light six.
const MAX_LAMP_SHADOW_MAPS: usize = 32;
const CASCADES: usize = 4;
/// Within this share of a cascade's width, `engine_sun` never reads a coarser one.
const HANDOVER: f32 = 0.92;

pub struct SunShadow {
    pub first_layer: usize,
    /// As `EngineSun` in `lights.wgsl` has them.
    pub cascades: [Vec4; CASCADES],
    pub depth: Vec2,
}

/// Where each light's shadow maps are, by its index among the suns or the lamps.
#[derive(Default)]
pub struct ShadowPlan {
    pub suns: FxHashMap<usize, SunShadow>,
    pub lamps: FxHashMap<usize, usize>,
}

#[derive(Default)]
struct Maps {
    image: Option<Image>,
    /// A hash of what each layer holds.
    holding: Vec<Option<u64>>,
    /// The same, should the frame being recorded be submitted.
    pending: Vec<Option<u64>>,
    /// What each layer was last asked to hold, and whether that was new then.
    asked: Vec<(u64, bool)>,
}

/// What one map looks at.
struct MapView {
    clip_from_world: Mat4,
    /// The part of it whose shadows the camera can see.
    in_sight: Option<Frustum>,
}

#[derive(Default)]
pub struct Shadows {
    suns: Maps,
    lamps: Maps,
    plain: Option<Material>,
}

/// The tangent of half the angle that a lamp's map covers, with room at the edge for the filter, and its near plane.
pub fn lamp_frame(light: &Light) -> (f32, f32) {
    let spread =
        if light.kind == LightKind::Spot { (light.angle.clamp(1.0, 170.0).to_radians() * 0.5).tan() } else { 1.0 };
    (spread * 1.03, (light.radius * 0.004).clamp(0.005, 0.1))
}

impl Shadows {
    pub const MAX_MAPS: usize = Light::MAX_SUNS * CASCADES + MAX_LAMP_SHADOW_MAPS;

    pub fn sun_maps(&self) -> Option<Image> {
        self.suns.image.clone()
    }

    pub fn lamp_maps(&self) -> Option<Image> {
        self.lamps.image.clone()
    }

    /// A map that cannot touch `receivers` is left empty.
    pub fn draw(
        &mut self,
        context: &mut Context,
        uniforms: &mut Uniforms,
        lens: &Lens,
        uniform: PassUniform,
        receivers: Option<Bounds>,
    ) -> ShadowPlan {
        let (world, lights) = (context.frame.world, context.lights);
        let mut plan = ShadowPlan::default();
        let mut sun_views = Vec::new();
        for (index, sun) in lights.suns.iter().enumerate().filter(|(_, sun)| sun.component.shadows) {
            let axes = Mat3::from_quat(rotation_of(world.global(sun.slot)));
            let (cascades, depth) = fit_cascades(lens, axes, sun.component.shadow_distance, context.shadow_size);
            plan.suns.insert(index, SunShadow { first_layer: sun_views.len(), cascades, depth });
            let mut finer = None;
            sun_views.extend(cascades.map(|cascade| {
                let across = |axis: Vec3, centre: f32| axis.extend(-centre) * cascade.z;
                let rows = [
                    across(axes.x_axis, cascade.x),
                    across(axes.y_axis, cascade.y),
                    (axes.z_axis * depth.x).extend(depth.y),
                    Vec4::W,
                ];
                let clip_from_world = Mat4::from_cols(rows[0], rows[1], rows[2], rows[3]).transpose();
                let filter_reach = cascade.w * (sun.component.shadow_softness * 2.0 + 8.0);
                let mut in_sight = Frustum::new(clip_from_world).shadowing(lens, axes.z_axis, filter_reach);
                if let Some((finer, scale)) = finer.replace((clip_from_world, cascade.z)) {
                    in_sight = in_sight.without(finer, HANDOVER - filter_reach * scale);
                }
                MapView { clip_from_world, in_sight: Some(in_sight) }
            }));
        }

        let frustum = Frustum::new(uniform.clip_from_world);
        let position = |index: usize| Vec3::from(world.global(lights.lamps[index].slot).translation);
        let light = |index: usize| &lights.lamps[index].component;
        let reach = |index: usize| Bounds {
            min: position(index) - light(index).radius,
            max: position(index) + light(index).radius,
        };
        let mut wanting: Vec<_> =
            (0..lights.lamps.len()).filter(|index| light(*index).shadows && frustum.touches(&reach(*index))).collect();
        wanting.sort_by_key(|index| {
            (-i64::from(light(*index).shadow_priority), position(*index).distance(lens.position()).to_bits())
        });
        let mut room = MAX_LAMP_SHADOW_MAPS;
        wanting.retain(|index| {
            room.checked_sub(if light(*index).kind == LightKind::Spot { 1 } else { 6 })
                .map(|left| room = left)
                .is_some()
        });
        // Back in their own order, so that a moving camera does not shuffle them between layers.
        wanting.sort_unstable();
        let mut lamp_views = Vec::new();
        for index in wanting {
            plan.lamps.insert(index, lamp_views.len());
            let matrices = lamp_matrices(light(index), world.global(lights.lamps[index].slot));
            lamp_views.extend(matrices.into_iter().map(|clip_from_world| MapView { clip_from_world, in_sight: None }));
        }

        let plain = self.plain.get_or_insert_with(|| {
            let layers = Layers::of(context.frame.assets, &AssetRef::builtin("engine/missing"));
            let material = context.renderer.material(context.frame.assets, &layers, Mode::Surface, None, 0.0);
            context.renderer.values.upload(&context.renderer.gpu);
            material
        });
        let size = context.shadow_size;
        for (maps, views, size) in [(&mut self.suns, sun_views, size), (&mut self.lamps, lamp_views, size / 2)] {
            maps.reserve(context, views.len(), size);
            for (layer, MapView { clip_from_world, in_sight }) in views.into_iter().enumerate() {
                let (whole, meshes) = (Frustum::new(clip_from_world), context.meshes);
                let is_needed = receivers.is_none_or(|bounds| !bounds.is_empty() && whole.touches(&bounds));
                let casters_in = |frustum: &Frustum| {
                    cull(meshes, frustum, uniform.detail_eye, |batch| is_needed && batch.key.casts_shadows)
                };
                let (casters, uniform) =
                    (casters_in(&whole), PassUniform { clip_from_world, noise_shift: 0.0, ..uniform });
                let content = fingerprint(&uniform, &casters);
                let is_restless = maps.ask(layer, content) || !context.cache_shadows;
                if maps.holding[layer] == Some(content) && context.cache_shadows {
                    continue;
                }
                // A map that will not last the frame need only serve this frame's view.
                let fewer = in_sight.filter(|_| is_restless).map(|frustum| casters_in(&frustum));
                maps.pending[layer] = fewer.is_none().then_some(content);
                maps.draw(context, uniforms, layer, uniform, &fewer.unwrap_or(casters), plain);
            }
        }
        plan
    }

    pub fn end_frame(&mut self, submitted: bool) {
        for maps in [&mut self.suns, &mut self.lamps] {
            if submitted {
                maps.holding.clone_from(&maps.pending);
            }
        }
    }
}

impl Maps {
    fn reserve(&mut self, context: &Context, layers: usize, size: u32) {
        let is_resized = self.image.as_ref().is_some_and(|image| image.size().x != size);
        if layers > self.holding.len() || is_resized && layers > 0 {
            let dimension = wgpu::TextureViewDimension::D2Array;
            let layered =
                |descriptor: &mut wgpu::TextureDescriptor| descriptor.size.depth_or_array_layers = layers as u32;
            self.image = Some(Image::with(&context.renderer.gpu, UVec2::splat(size), DEPTH, dimension, layered));
            (self.holding, self.asked) = (vec![None; layers], vec![(0, false); layers]);
        }
        self.pending.clone_from(&self.holding);
    }

    /// Says whether a layer's content has now changed in two frames running.
    fn ask(&mut self, layer: usize, content: u64) -> bool {
        let (before, was_new) = self.asked[layer];
        self.asked[layer] = (content, content != before);
        was_new && content != before
    }

    fn draw(
        &self,
        context: &mut Context,
        uniforms: &mut Uniforms,
        layer: usize,
        uniform: PassUniform,
        casters: &[Run],
        plain: &Material,
    ) {
        let Some(image) = &self.image else { return };
        let (group, target) = (Inputs::default().bind(context, uniforms), image.slice(layer as u32, 0));
        let mut pass = begin_pass(&mut context.encoder, [], Some(depth_attachment(&target, true)));
        pass.set_bind_group(0, &group, &[uniforms.push(uniform)]);
        draw_meshes(context.renderer, &mut pass, casters, PassKey::unlit(Purpose::Shadow), Some(&plain.technique));
    }
}

/// Changes whenever the map would.
fn fingerprint(uniform: &PassUniform, casters: &[Run]) -> u64 {
    let mut hasher = rustc_hash::FxHasher::default();
    for Run { batch, instances, revision, .. } in casters {
        (&batch.key, instances, revision).hash(&mut hasher);
        let features = batch.key.features;
        if batch.key.technique.animated && features.intersects(SHAPED_BY_MATERIAL) {
            hasher.write_u32(uniform.time.to_bits());
        }
        if features.intersects(Features::FADES | Features::BILLBOARD | Features::DISPLACE) {
            hasher.write(bytemuck::bytes_of(&uniform.world_from_view));
        }
    }
    if !casters.is_empty() {
        hasher.write(bytemuck::bytes_of(&uniform.clip_from_world));
    }
    hasher.finish()
}

/// Each cascade is a square around a slice of the view. Its size ignores how the camera is turned, and it moves in
/// jumps of many whole texels, so shadow edges never crawl and a map is seldom drawn again.
fn fit_cascades(lens: &Lens, axes: Mat3, distance: f32, size: u32) -> ([Vec4; CASCADES], Vec2) {
    const JUMPS: f32 = 16.0;
    let distance = distance.clamp(lens.near * 2.0, lens.far.max(lens.near * 2.0));
    let share = |cascade: usize| {
        if lens.orthographic {
            (cascade + 1) as f32 / CASCADES as f32
        } else {
            2.5_f32.powi(cascade as i32 + 1 - CASCADES as i32)
        }
    };
    let mut depth = Vec2::ZERO;
    let cascades = std::array::from_fn(|cascade| {
        let (near, far) = (cascade.checked_sub(1).map_or(0.0, share) * distance, share(cascade) * distance);
        let [near_corner, far_corner] = [near, far].map(|depth| lens.half_extent_at(depth).length_squared());
        let middle = ((near + far) * 0.5 + (far_corner - near_corner) / (2.0 * (far - near))).min(far);
        let half_width = ((far - middle).powi(2) + far_corner).sqrt() * 1.15;
        let jump = 2.0 * half_width / JUMPS;
        let centre = (axes.transpose() * (lens.position() + lens.forward() * middle) / jump).round() * jump;
        // All share the last one's depth, which reaches far towards the light for casters that are out of view.
        let (behind, span) = (centre.z - 2.0 * half_width, 12.0 * half_width);
        depth = Vec2::new(1.0, -behind) / span;
        centre.xy().extend(half_width.recip()).extend(2.0 * half_width / size as f32)
    });
    (cascades, depth)
}

/// As `engine_lamp` and `engine_cube_face` look them up.
fn lamp_matrices(light: &Light, node: Affine3A) -> Vec<Mat4> {
    let (spread, near) = lamp_frame(light);
    let axes = Mat3::from_quat(rotation_of(node));
    let faces: Vec<(Vec3, Vec3)> = match light.kind {
        LightKind::Spot => vec![(-axes.z_axis, axes.y_axis)],
        _ => (0..6)
            .map(|face| (Vec3::AXES[face / 2] * if face % 2 == 0 { 1.0 } else { -1.0 }, Vec3::AXES[(face / 2 + 2) % 3]))
            .collect(),
    };
    let projection = Mat4::perspective_infinite_reverse_rh(2.0 * spread.atan(), 1.0, near);
    faces.into_iter().map(|(ahead, up)| projection * Mat4::look_to_rh(node.translation.into(), ahead, up)).collect()
}
