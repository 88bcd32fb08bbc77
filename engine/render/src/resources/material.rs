//! A shader and its values, ready to draw with.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use diorama_assets::{Assets, Layers};
use diorama_schema::{AssetRef, Name, TextureSlot, Value};
use diorama_shader::{
    Blend, Cull, FIRST_TEXTURE_BINDING, Features, MAX_SAMPLERS, MAX_SHELLS, Mode, Param, ParamUse, Program,
    RAMP_SAMPLES, Role,
};
use glam::{Mat2, Vec2, Vec4};
use rustc_hash::FxBuildHasher;
use wgpu::{AddressMode, BindingResource};

use super::layouts::MaterialShape;
use super::{Block, ByAddress, Reading, Shared};
use crate::Renderer;
use crate::device::Image;

/// A material's textures and samplers.
pub struct Binding {
    pub layout: wgpu::BindGroupLayout,
    pub group: wgpu::BindGroup,
    _images: Vec<Arc<Image>>,
}

/// The textures, the samplers, and where a raw shader's values start.
type BindingKey = (Vec<ByAddress<Image>>, Vec<wgpu::Sampler>, Option<u32>);

#[derive(Default)]
pub struct Bindings(Shared<BindingKey, Binding>);

/// All of a material but its numbers. Nodes whose techniques are equal can be drawn together.
#[derive(Clone)]
pub struct Technique {
    pub program: Arc<Program>,
    pub uses: Arc<[ParamUse]>,
    /// A hash of the two above.
    pub variant: u64,
    pub features: Features,
    pub services: Features,
    pub blend: Blend,
    pub cull: Cull,
    pub depth_write: bool,
    pub casts_shadows: bool,
    /// A texture scrolls, or the shader reads the clock.
    pub animated: bool,
    pub shells: u32,
    pub binding: Arc<Binding>,
}

impl Technique {
    fn identity(&self) -> impl Eq + Hash {
        let flags = (self.depth_write, self.casts_shadows, self.animated);
        (self.variant, self.features, self.blend, self.cull, flags, self.shells, Arc::as_ptr(&self.binding))
    }

    /// Drawn after the solid scene, from back to front.
    pub fn is_late(&self) -> bool {
        self.blend != Blend::Opaque
            || !self.depth_write
            || self.services.intersects(Features::SCENE_COLOR | Features::SCENE_DEPTH)
    }
}

impl PartialEq for Technique {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Technique {}

impl Hash for Technique {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

pub struct Material {
    pub technique: Technique,
    pub values: Block,
    /// Every asset that it was made from, or would have been.
    pub sources: Vec<AssetRef>,
    /// For each texture that scrolls or has scrolled: where it would have been at time 0, and its speed.
    scrolls: Vec<(Name, Vec2, Vec2)>,
}

impl Renderer {
    /// `before` is the material that this one replaces at `time`; textures scroll on from where it had them.
    pub(crate) fn material(
        &mut self,
        assets: &Assets,
        layers: &Layers,
        mode: Mode,
        before: Option<&Material>,
        time: f32,
    ) -> Material {
        let suits = |program: &Arc<Program>| program.suits(mode);
        let program = layers.program(assets).filter(suits).unwrap_or_else(|| {
            let name = match mode {
                Mode::Sprite => "engine/missing-sprite",
                Mode::Post => "engine/copy",
                Mode::Surface | Mode::Raw => "engine/missing",
            };
            assets.builtin(name).expect("the engine's own shaders compile")
        });
        let values: Vec<Value> = program.params().iter().map(|param| layers.value(&program, param)).collect();
        let mut sources = layers.sources.clone();
        let (mut images, mut samplers) = (Vec::new(), Vec::new());
        let mut uses = Vec::with_capacity(values.len());
        for (param, value) in program.params().iter().zip(&values) {
            uses.push(match value {
                Value::Texture(slot) => {
                    sources.extend((!slot.image.is_empty()).then(|| slot.image.clone()));
                    self.bind_texture(assets, mode, param, slot, &mut images, &mut samplers)
                }
                _ if param.switch && scalar(value) == 0.0 => ParamUse::Off,
                _ => ParamUse::Value,
            });
        }

        let (offsets, length) = program.layout(&uses);
        let mut numbers = vec![0.0; length];
        let mut scrolls = Vec::new();
        for (((param, value), usage), offset) in program.params().iter().zip(&values).zip(&uses).zip(offsets) {
            let mut put = |at: usize, floats: &[f32]| numbers[offset + at..][..floats.len()].copy_from_slice(floats);
            let shade =
                |color: Vec4| if mode == Mode::Sprite { (color.truncate() * color.w).extend(color.w) } else { color };
            let ramp = (0..RAMP_SAMPLES as usize).map(|index| (index * 4, index as f32 / (RAMP_SAMPLES - 1) as f32));
            match value {
                _ if *usage == ParamUse::Off => {}
                Value::Texture(slot) if param.role.has_transform() => {
                    let speed = if slot.paused { Vec2::ZERO } else { slot.scroll };
                    let earlier =
                        before.and_then(|before| before.scrolls.iter().find(|scroll| scroll.0 == param.field.name));
                    let start = earlier.map_or(Vec2::ZERO, |(_, start, old_speed)| start + (old_speed - speed) * time);
                    scrolls.extend((slot.scroll != Vec2::ZERO).then(|| (param.field.name.clone(), start, speed)));
                    put(
                        0,
                        &(Mat2::from_angle(-slot.rotation.to_radians()) * Mat2::from_diagonal(slot.scale))
                            .to_cols_array(),
                    );
                    put(4, (slot.offset + if slot.scroll == Vec2::ZERO { Vec2::ZERO } else { start }).as_ref());
                    put(6, speed.as_ref());
                }
                Value::Texture(_) => {}
                Value::Color(color) => put(0, shade(color.linear()).as_ref()),
                Value::Curve(curve) => ramp.for_each(|(at, t)| put(at, &[curve.sample(t)])),
                Value::Gradient(gradient) => ramp.for_each(|(at, t)| put(at, shade(gradient.sample(t)).as_ref())),
                other => put(0, &other.as_numbers().unwrap_or_else(|| vec![scalar(other)])),
            }
        }
        let block = self.values.store(&numbers.chunks(4).map(Vec4::from_slice).collect::<Vec<_>>());
        let binding = self.binding(images, samplers, (program.mode == Mode::Raw).then_some(block.start));
        let mut technique = technique(program, uses, &values, binding);
        technique.animated |= scrolls.iter().any(|scroll| scroll.2 != Vec2::ZERO);
        if technique.services.contains(Features::BLUE_NOISE) {
            self.stand_ins.make_blue_noise(&self.gpu);
        }
        Material { technique, values: block, sources, scrolls }
    }

    fn bind_texture(
        &mut self,
        assets: &Assets,
        mode: Mode,
        param: &Param,
        slot: &TextureSlot,
        images: &mut Vec<Arc<Image>>,
        samplers: &mut Vec<wgpu::Sampler>,
    ) -> ParamUse {
        let Some(texture) = assets.texture(&slot.image) else { return ParamUse::Off };
        images.push(match param.role {
            Role::Environment => {
                let panorama = self.panorama(texture, 1.0);
                self.environment(&panorama)
            }
            role if !role.is_color() => self.image(texture, Reading::Data),
            _ => self.image(texture, if mode == Mode::Sprite { Reading::Premultiplied } else { Reading::Color }),
        });
        let automatic = if param.role.has_transform() { AddressMode::Repeat } else { AddressMode::ClampToEdge };
        let settings = texture.settings;
        let sampler = self.textures.sampler(&self.gpu, settings.filter, [settings.wrap_u, settings.wrap_v], automatic);
        if !samplers.contains(&sampler) && samplers.len() < MAX_SAMPLERS {
            samplers.push(sampler.clone());
        }
        let index = samplers.iter().position(|known| *known == sampler).unwrap_or_default();
        ParamUse::Texture { sampler: index as u8, second_uv: slot.uv_set == 1 }
    }

    fn binding(
        &mut self,
        images: Vec<Arc<Image>>,
        samplers: Vec<wgpu::Sampler>,
        raw_block: Option<u32>,
    ) -> Arc<Binding> {
        let key = (images.iter().map(ByAddress::of).collect(), samplers.clone(), raw_block);
        if let Some(binding) = self.bindings.0.get(&key) {
            return binding;
        }
        let cubes = images.iter().map(|image| image.texture.depth_or_array_layers() == 6).collect();
        let layout = self
            .layouts
            .material(&self.gpu, MaterialShape { raw: raw_block.is_some(), samplers: samplers.len() as u32, cubes });
        let block = raw_block.map(|start| self.gpu.uniform(bytemuck::bytes_of(&[start; 4])));
        let resources = block.iter().map(|block| (0, block.as_entire_binding()));
        let resources = resources.chain((1..).zip(samplers.iter().map(BindingResource::Sampler)));
        let group = self
            .gpu
            .bind(&layout, resources.chain((FIRST_TEXTURE_BINDING..).zip(images.iter().map(|image| image.binding()))));
        self.bindings.0.insert(key, Binding { layout, group, _images: images })
    }
}

fn scalar(value: &Value) -> f32 {
    value.as_number().unwrap_or(f32::from(*value == Value::Bool(true)))
}

/// Render state comes from the shader's header, and from the material's base values where the header is silent.
fn technique(program: Arc<Program>, uses: Vec<ParamUse>, values: &[Value], binding: Arc<Binding>) -> Technique {
    let header = &program.header;
    let base = |name: &str| {
        let index = program.params().iter().position(|param| param.base && param.field.name == name);
        index.map_or(0, |index| scalar(&values[index]) as i32)
    };
    // A shader that mixes is content to be added or multiplied instead.
    let blend = match (header.blend, base("alpha_mode")) {
        (None | Some(Blend::Mix), 3) => Blend::Add,
        (None | Some(Blend::Mix), 4) => Blend::Multiply,
        (None, 2) => Blend::Mix,
        (own, _) => own.unwrap_or(Blend::Opaque),
    };
    let services = program.services(&uses);
    let mut features = header.features;
    features.set(Features::CUTOUT, base("alpha_mode") == 1);
    features.set(Features::BLENDED, blend != Blend::Opaque);
    features.set(Features::BLEND_ADD, blend == Blend::Add);
    features.set(Features::BLEND_MULTIPLY, blend == Blend::Multiply);
    let is_solid = (blend == Blend::Opaque || blend == Blend::Mix && header.blend.is_none())
        && !services.contains(Features::SCENE_COLOR);
    Technique {
        variant: FxBuildHasher.hash_one((program.hash, &uses)),
        uses: uses.into(),
        features,
        services,
        blend,
        cull: header.cull.unwrap_or(if base("double_sided") == 1 { Cull::None } else { Cull::Back }),
        depth_write: header.depth_write.unwrap_or(blend == Blend::Opaque),
        casts_shadows: header.shadows.unwrap_or(is_solid && program.mode == Mode::Surface),
        animated: features.contains(Features::ANIMATED),
        shells: header
            .shells
            .filter(|_| header.shells_when.iter().all(|index| scalar(&values[*index]) != 0.0))
            .map_or(0, |index| (scalar(&values[index]) as u32).min(MAX_SHELLS)),
        binding,
        program,
    }
}
