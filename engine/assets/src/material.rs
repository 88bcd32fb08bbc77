//! Works out a material's shader and values from its layers: a node's values over a variant's over its parent's.

use std::sync::Arc;

use diorama_scene::components::{Mesh, Sprite, Terrain};
use diorama_scene::{Slot, World};
use diorama_schema::{AssetKind, AssetRef, Described, Record, Value};
use diorama_shader::{Mode, Param, Program};

use crate::Assets;

/// How many materials may be variants of one another in a row.
pub const MAX_VARIANT_DEPTH: usize = 32;

#[derive(Clone, Debug, Default)]
pub struct Layers {
    pub shader: AssetRef,
    /// Every layer's values, merged.
    pub values: Record,
    /// The values of the mesh's own material, when another shader took it over. Only base values read them.
    pub underneath: Record,
    /// The material or shader that was laid on last.
    pub top: AssetRef,
    /// Every material and shader that was looked at.
    pub sources: Vec<AssetRef>,
}

impl Layers {
    pub fn of(assets: &Assets, source: &AssetRef) -> Self {
        let mut layers = Self::default();
        layers.cover(assets, source, Record::EMPTY);
        layers
    }

    /// What a sprite has before its node's Shader material.
    pub fn of_sprite(assets: &Assets) -> Self {
        Self::of(assets, &AssetRef::builtin("engine/plain-sprite"))
    }

    pub fn of_terrain(assets: &Assets) -> Self {
        Self::of(assets, &AssetRef::builtin("terrain"))
    }

    /// A surface's material from its model. A material that its node assigns replaces that, and a shader covers it.
    pub fn of_surface(assets: &Assets, own: &AssetRef, assigned: Option<&AssetRef>) -> Self {
        if let Some(material) = assigned.filter(|assigned| assigned.kind() == Some(AssetKind::Material)) {
            return Self::of(assets, material);
        }
        let mut layers = Self::of(assets, &if own.is_empty() { AssetRef::builtin("standard") } else { own.clone() });
        assigned.into_iter().for_each(|assigned| layers.cover(assets, assigned, Record::EMPTY));
        layers
    }

    /// What a node's Shader material covers, and the mode that its shader must have. For a prefab instance, or a
    /// mesh with several surfaces, the first stands for all.
    pub fn under(assets: &Assets, world: &World, slot: Slot) -> Option<(Mode, Self)> {
        let parts = world
            .walk(world.children(Some(slot)))
            .filter(|part| world.owner(*part).is_some() && world.holder(*part) == world.holder(slot));
        [slot].into_iter().chain(parts).find_map(|slot| {
            let has = |name| world.fields(slot).get(name).is_some();
            if let Some(mesh) = world.component::<Mesh>(slot) {
                let own = assets.mesh(&mesh.mesh).and_then(|data| Some(data.surfaces.first()?.material.clone()));
                Some((Mode::Surface, Self::of_surface(assets, &own.unwrap_or_default(), mesh.materials.first())))
            } else if has(Terrain::NAME) {
                Some((Mode::Surface, Self::of_terrain(assets)))
            } else {
                has(Sprite::NAME).then(|| (Mode::Sprite, Self::of_sprite(assets)))
            }
        })
    }

    /// Lays a material, a shader or neither over these layers, and then `values`.
    pub fn cover(&mut self, assets: &Assets, source: &AssetRef, values: &Record) {
        if !source.is_empty() {
            self.top = source.clone();
            let mut materials = Vec::new();
            let mut source = source;
            while let Some(material) = assets.material(source).filter(|_| materials.len() < MAX_VARIANT_DEPTH) {
                self.sources.push(source.clone());
                materials.push(material);
                source = &material.shader;
            }
            self.sources.push(source.clone());
            let shader = if source.is_empty() { AssetRef::builtin("standard") } else { source.clone() };
            // A Standard material says all there is about a surface. Any other restyles what the model has.
            if !materials.is_empty() && shader.builtin_name() == Some("standard") {
                (self.values, self.underneath) = Default::default();
            } else if assets.path(&shader) != assets.path(&self.shader) {
                self.underneath.merge(&std::mem::take(&mut self.values));
            } else if !materials.is_empty() {
                self.values = Record::default();
            }
            self.shader = shader;
            materials.iter().rev().for_each(|material| self.values.merge(&material.values));
        }
        self.values.merge(values);
    }

    /// `None` when the shader is missing or broken, or the variants form a loop.
    pub fn program(&self, assets: &Assets) -> Option<Arc<Program>> {
        assets.shader(&self.shader).filter(|_| self.shader.kind() == Some(AssetKind::Shader))
    }

    /// A value that no longer suits its parameter is passed over, and kept.
    pub fn value(&self, program: &Program, param: &Param) -> Value {
        let own = Some(&self.values).filter(|_| !program.is_shadowed(param));
        let layers = own.into_iter().chain(param.base.then_some(&self.underneath));
        let mut held = layers.filter_map(|values| param.field.accept(values.get(&param.field.name)?).ok());
        held.next().unwrap_or_else(|| param.field.default.clone())
    }
}
