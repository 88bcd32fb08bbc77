//! From a node's components to the pieces that it draws.

use std::sync::Arc;

use diorama_assets::{Layers, Skin};
use diorama_scene::components::{ColorOverlay, DitherFade, Lod, Mesh, ShaderMaterial, Terrain};
use diorama_scene::{Slot, World};
use diorama_schema::{AssetRef, Described, Record, Value};
use diorama_shader::{Features, Mode};
use glam::{Vec3, Vec4};

use super::{Update, terrain};
use crate::resources::{Block, GpuSurface, Material};

/// The distances from the camera at which a piece is drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct Detail {
    pub near: f32,
    pub far: f32,
    pub crossfade: f32,
    /// The point of the node that the distance is measured to.
    pub anchor: Vec3,
}

impl Detail {
    pub const ALWAYS: Self = Self { near: -1e30, far: 1e30, crossfade: 0.0, anchor: Vec3::ZERO };
}

/// One surface of one level of detail.
pub struct Piece {
    pub surface: Arc<GpuSurface>,
    pub material: Arc<Material>,
    /// What the node adds to the material's.
    pub features: Features,
    pub detail: Detail,
    pub casts_shadows: bool,
    pub receives_decals: bool,
    /// The node's overlay, fade, detail and morph targets, as `mesh.wgsl` reads them.
    pub extras: Option<Block>,
}

#[derive(Default)]
pub struct MeshLook {
    pub pieces: Vec<Piece>,
    pub skin: Option<Arc<Skin>>,
    /// One for each morph target.
    pub rest_weights: Vec<f32>,
}

/// The records that decide a node's look, or `None` for a node that draws no mesh.
pub fn records(world: &World, slot: Slot) -> Option<[Option<&Record>; 6]> {
    let own = |name| world.fields(slot).record(name);
    let (mesh, terrain) = (own(Mesh::NAME), own(Terrain::NAME));
    mesh.or(terrain)?;
    let material = world.inherited::<ShaderMaterial>(slot);
    Some([
        mesh,
        terrain,
        own(Lod::NAME),
        material,
        world.inherited::<ColorOverlay>(slot),
        world.inherited::<DitherFade>(slot),
    ])
}

struct Builder<'a, 'b> {
    update: &'a mut Update<'b>,
    sources: &'a mut Vec<AssetRef>,
    before: Option<&'a MeshLook>,
    cover: ShaderMaterial,
    overlay: Option<ColorOverlay>,
    fade: Option<DitherFade>,
    look: MeshLook,
}

impl MeshLook {
    pub fn new(
        update: &mut Update,
        records: [Option<&Record>; 6],
        before: Option<&Self>,
        sources: &mut Vec<AssetRef>,
    ) -> Self {
        let [mesh, terrain, lod, cover, overlay, fade] = records;
        let cover = cover.map(ShaderMaterial::from_record).unwrap_or_default();
        let (overlay, fade) = (overlay.map(ColorOverlay::from_record), fade.map(DitherFade::from_record));
        let mut builder = Builder { update, sources, before, cover, overlay, fade, look: Self::default() };
        if let Some(mesh) = mesh {
            builder.add_mesh(&Mesh::from_record(mesh), lod.map(Lod::from_record).unwrap_or_default());
        }
        if let Some(terrain) = terrain {
            builder.add_terrain(&Terrain::from_record(terrain));
        }
        builder.look
    }

    pub fn deforms(&self) -> bool {
        self.skin.is_some() || !self.rest_weights.is_empty()
    }
}

impl Builder<'_, '_> {
    fn add_mesh(&mut self, mesh: &Mesh, mut lod: Lod) {
        let assets = self.update.assets;
        self.sources.push(mesh.skin.clone());
        self.look.skin = assets.skin(&mesh.skin).cloned();
        lod.levels.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        let coarser = lod.levels.iter().map(|level| (&level.mesh, level.subdivisions, level.distance));
        let levels: Vec<_> =
            [(&mesh.mesh, mesh.subdivisions, Detail::ALWAYS.near)].into_iter().chain(coarser).collect();
        for (level, (source, subdivisions, near)) in levels.iter().copied().enumerate() {
            let far = levels.get(level + 1).map_or(Detail::ALWAYS.far, |next| next.2);
            let detail = if levels.len() > 1 {
                Detail { near, far, crossfade: lod.crossfade.max(0.0), ..Detail::ALWAYS }
            } else {
                Detail::ALWAYS
            };
            self.sources.push(source.clone());
            let renderer = &mut *self.update.renderer;
            let surfaces: Vec<_> = match assets.mesh(source) {
                Some(data) => (0..data.surfaces.len())
                    .map(|index| (renderer.asset_surface(data, index), data.surfaces[index].material.clone()))
                    .collect(),
                None if source.is_empty() => {
                    vec![(renderer.shape_surface(mesh.shape, subdivisions), AssetRef::default())]
                }
                None => Vec::new(),
            };
            for (index, (surface, own)) in surfaces.into_iter().enumerate() {
                let material =
                    self.material(Layers::of_surface(assets, &own, mesh.materials.get(index)), Record::EMPTY);
                self.add(surface, material, detail, mesh.cast_shadows, mesh.receives_decals);
            }
        }
        self.look.rest_weights.iter_mut().zip(&mesh.morph_weights).for_each(|(weight, held)| *weight = *held);
    }

    fn add_terrain(&mut self, terrain: &Terrain) {
        let layers = Layers::of_terrain(self.update.assets);
        let splat_map = (!terrain.splat_map.is_empty()).then(|| ("splat_map", Value::from(terrain.splat_map.clone())));
        let material = self.material(layers, &splat_map.into_iter().collect());
        self.sources.push(terrain.height_map.clone());
        for (surface, detail) in terrain::tiles(self.update, terrain) {
            self.add(surface, material.clone(), detail, terrain.cast_shadows, terrain.receives_decals);
        }
    }

    /// `supplied` are values that come from a component, whichever material the node has.
    fn material(&mut self, mut layers: Layers, supplied: &Record) -> Arc<Material> {
        let Update { renderer, assets, time, .. } = self.update;
        layers.cover(assets, &self.cover.shader, &self.cover.values);
        layers.values.merge(supplied);
        let before = self.before.and_then(|look| look.pieces.get(self.look.pieces.len())).map(|piece| &*piece.material);
        let material = renderer.material(assets, &layers, Mode::Surface, before, *time);
        self.sources.extend_from_slice(&material.sources);
        Arc::new(material)
    }

    fn add(
        &mut self,
        surface: Arc<GpuSurface>,
        material: Arc<Material>,
        detail: Detail,
        casts: bool,
        receives_decals: bool,
    ) {
        if surface.index_count == 0 {
            return;
        }
        let mut features = Features::empty();
        features.set(Features::OVERLAY, self.overlay.is_some());
        features.set(Features::FADES, self.fade.is_some() || detail != Detail::ALWAYS);
        features.set(Features::MORPHED, surface.morphs.is_some());
        let (morph_start, morph_count) = surface.morphs.as_ref().map_or((0, 0), |(block, count)| (block.start, *count));
        let weights = &mut self.look.rest_weights;
        weights.resize(weights.len().max(morph_count as usize), 0.0);
        let extras = (!features.is_empty()).then(|| {
            let (overlay, fade) = (self.overlay.clone().unwrap_or_default(), self.fade.clone().unwrap_or_default());
            let (fade_start, fade_end) =
                if fade.end > 0.0 { (fade.start.min(fade.end), fade.end) } else { (1e30, 2e30) };
            self.update.renderer.values.store(&[
                overlay.color.linear().with_w(overlay.amount.clamp(0.0, 1.0)),
                Vec4::new(overlay.emission, fade.coverage.clamp(0.0, 1.0), fade_start, fade_end),
                Vec4::new(detail.near, detail.far, detail.crossfade, 0.0),
                detail.anchor.extend(0.0),
                Vec4::new(morph_start as f32, morph_count as f32, surface.vertex_count as f32, 0.0),
            ])
        });
        features.set(Features::SKINNED, self.look.skin.is_some() && surface.influences.is_some());
        let casts_shadows = casts && material.technique.casts_shadows;
        let receives_decals = receives_decals && !material.technique.is_late();
        self.look.pieces.push(Piece { surface, material, features, detail, casts_shadows, receives_decals, extras });
    }
}
