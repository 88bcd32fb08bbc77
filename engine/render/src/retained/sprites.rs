//! Sprites as one list in drawing order, which is sorted again only when that order changes.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use diorama_assets::Layers;
use diorama_scene::components::{ShaderMaterial, Sprite, SpriteBlend};
use diorama_scene::world::CanvasStep;
use diorama_scene::{Changes, Slot};
use diorama_schema::{Described, Record};
use diorama_shader::{Blend, Mode};
use glam::{Vec2, Vec3Swizzles};
use half::f16;
use rayon::prelude::*;

use super::Update;
use super::look::{Look, Looks};
use crate::device::{Gpu, Retained};
use crate::resources::{Material, Technique};

/// `EngineSprite` in `sprite.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct SpriteRecord {
    edges: [Vec2; 2],
    origin: Vec2,
    color: [f16; 4],
    values: u32,
    slot: u32,
}

pub enum CanvasRun {
    Sprites(Technique, Range<u32>),
    CopyScreen,
}

struct SpriteNode {
    look: Arc<Look<Material>>,
    color: [f16; 4],
    layer: i32,
    /// The corner that shows the image's top left, and the way to the opposite one, in the node's space.
    quad: [Vec2; 2],
}

const NOT_DRAWN: u32 = u32::MAX;

pub struct Sprites {
    pub records: Retained<SpriteRecord>,
    pub runs: Vec<CanvasRun>,
    /// One for each record.
    quads: Vec<[Vec2; 2]>,
    nodes: Vec<Option<SpriteNode>>,
    /// Each node's record.
    indices: Vec<u32>,
    looks: Looks<Material>,
    /// The Screen Copies, as they were when the order was last worked out.
    copies: Vec<(Slot, diorama_scene::components::ScreenCopy)>,
    assets_revision: u64,
}

impl Sprites {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            records: Retained::new(gpu, wgpu::BufferUsages::VERTEX),
            runs: Vec::new(),
            quads: Vec::new(),
            nodes: Vec::new(),
            indices: Vec::new(),
            looks: Looks::default(),
            copies: Vec::new(),
            assets_revision: 0,
        }
    }

    fn index(&self, slot: Slot) -> Option<usize> {
        self.indices.get(slot.index()).filter(|index| **index != NOT_DRAWN).map(|index| *index as usize)
    }

    pub fn record_of(&self, slot: Slot) -> Option<(&Technique, u32)> {
        Some((&self.nodes.get(slot.index())?.as_ref()?.look.parts.technique, self.index(slot)? as u32))
    }

    pub fn update(&mut self, update: &mut Update, changes: &Changes) {
        let (world, assets) = (update.world, update.assets);
        let mut reorder = changes.reordered && !self.runs.is_empty();
        changes.edited.iter().for_each(|slot| reorder |= self.read(update, *slot));
        if std::mem::replace(&mut self.assets_revision, assets.revision()) != assets.revision() {
            for index in 0..self.nodes.len() {
                if self.nodes[index].as_ref().is_some_and(|node| !node.look.is_current(assets)) {
                    reorder |= self.read(update, Slot(index as u32));
                }
            }
        }
        let copies = world.shown();
        if std::mem::replace(&mut self.copies, copies) != self.copies || reorder {
            self.sort(update);
        } else if changes.moved.len() > self.quads.len() / 4 {
            self.records.touch(0..self.quads.len());
        } else {
            for slot in &changes.moved {
                self.index(*slot).into_iter().for_each(|index| self.records.touch(index..index + 1));
            }
        }

        const PAGE: usize = Retained::<SpriteRecord>::PAGE;
        let (records, dirty) = self.records.pages_mut();
        let pages = records.par_chunks_mut(PAGE).zip(self.quads.par_chunks(PAGE)).zip(dirty).with_min_len(64);
        pages.filter(|(_, dirty)| **dirty).for_each(|((records, quads), _)| {
            for (record, [corner, span]) in records.iter_mut().zip(quads) {
                let matrix = world.global(Slot(record.slot));
                record.edges = [matrix.x_axis.xy() * span.x, matrix.y_axis.xy() * span.y];
                record.origin = matrix.translation.xy() + matrix.x_axis.xy() * corner.x + matrix.y_axis.xy() * corner.y;
            }
        });
        self.records.upload(&update.renderer.gpu);
    }

    /// Says whether the order, or the runs within it, must be worked out again.
    fn read(&mut self, update: &mut Update, slot: Slot) -> bool {
        let Update { world, assets, time, .. } = *update;
        let before = self.nodes.get_mut(slot.index()).and_then(Option::take);
        let sprite = (world.contains(slot) && world.is_shown(slot)).then(|| world.component::<Sprite>(slot)).flatten();
        let Some(sprite) = sprite else { return before.is_some() };
        let cover = world.inherited::<ShaderMaterial>(slot);
        let picture = Record::default().with("picture", sprite.texture.clone()).with("blend", sprite.blend);
        let look = self.looks.get(assets, &[Some(&picture), cover], |sources| {
            let cover = cover.map(ShaderMaterial::from_record).unwrap_or_default();
            let mut layers = Layers::of_sprite(assets);
            layers.cover(assets, &cover.shader, &cover.values);
            layers.underneath.merge(&picture);
            let mut material = update.renderer.material(
                assets,
                &layers,
                Mode::Sprite,
                before.as_ref().map(|node| &node.look.parts),
                time,
            );
            material.technique.blend = material.technique.program.header.blend.unwrap_or(match sprite.blend {
                SpriteBlend::Mix => Blend::Mix,
                SpriteBlend::Add => Blend::Add,
                SpriteBlend::Multiply => Blend::Multiply,
            });
            sources.extend_from_slice(&material.sources);
            material
        });
        let size = sprite.size_with(assets.texture(&sprite.texture).map(|texture| texture.size));
        let flip = Vec2::new(sprite.flip_x.into(), sprite.flip_y.into());
        let quad = [(flip - sprite.anchor) * size, (1.0 - 2.0 * flip) * size];
        let node = SpriteNode {
            look,
            color: sprite.color.premultiplied().to_array().map(f16::from_f32),
            layer: sprite.sort_layer,
            quad,
        };

        let keeps_place =
            before.is_some_and(|old| old.layer == node.layer && old.look.parts.technique == node.look.parts.technique);
        if let Some(index) = self.index(slot).filter(|_| keeps_place) {
            (self.records.items[index], self.quads[index]) = (node.record(slot), node.quad);
            self.records.touch(index..index + 1);
        }
        if self.nodes.len() <= slot.index() {
            self.nodes.resize_with(world.capacity(), || None);
        }
        self.nodes[slot.index()] = Some(node);
        !keeps_place
    }

    fn sort(&mut self, update: &Update) {
        let node = |slot: Slot| self.nodes.get(slot.index())?.as_ref();
        let steps = update
            .world
            .canvas_order(|slot| node(slot).map(|node| (node.layer, node.look.parts.technique.program.reads_screen)));
        self.indices = vec![NOT_DRAWN; self.nodes.len()];
        self.records.items.clear();
        self.quads.clear();
        self.runs.clear();
        for step in steps {
            let Some((slot, node)) =
                (if let CanvasStep::Draw(slot) = step { Some(slot).zip(node(slot)) } else { None })
            else {
                self.runs.push(CanvasRun::CopyScreen);
                continue;
            };
            let index = self.quads.len() as u32;
            match self.runs.last_mut() {
                Some(CanvasRun::Sprites(technique, run)) if *technique == node.look.parts.technique => run.end += 1,
                _ => self.runs.push(CanvasRun::Sprites(node.look.parts.technique.clone(), index..index + 1)),
            }
            self.indices[slot.index()] = index;
            self.records.items.push(node.record(slot));
            self.quads.push(node.quad);
        }
        self.records.touch(0..self.quads.len());
    }
}

impl SpriteNode {
    fn record(&self, slot: Slot) -> SpriteRecord {
        SpriteRecord { color: self.color, values: self.look.parts.values.start, slot: slot.0, ..SpriteRecord::zeroed() }
    }
}

impl CanvasRun {
    pub fn sprites(&self) -> Option<(&Technique, Range<u32>)> {
        if let Self::Sprites(technique, records) = self { Some((technique, records.clone())) } else { None }
    }
}
