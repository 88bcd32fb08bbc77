//! Small previews, drawn one to a frame and again when what they show changes.

use diorama_player::Game;
use diorama_render::{Picture, Shot};
use diorama_scene::Prefabs;
use diorama_scene::components::{AntiAliasing, Camera, ShaderMaterial, Sprite};
use diorama_schema::{AssetKind, AssetRef, Color};
use diorama_shader::PreviewShape;
use eframe::egui_wgpu::RenderState;
use rustc_hash::FxHashMap;

use crate::preview::Preview;
use crate::shown_picture::ShownPicture;
use crate::workspace::Workspace;

/// Past this many, those that are out of sight are dropped.
const KEPT: usize = 400;

type Key = (AssetRef, Option<PreviewShape>, [u32; 2]);

#[derive(Default)]
struct Entry {
    shown: Option<ShownPicture>,
    /// The assets' revision when it was drawn or found to be current.
    current_at: Option<u64>,
    picture: Option<AssetRef>,
    /// Kept only while it is being drawn or is animating.
    game: Option<Game>,
}

pub struct Thumbnails {
    state: RenderState,
    entries: FxHashMap<Key, Entry>,
    /// Those asked for in this frame, with whether each should move.
    wanted: Vec<(Key, bool)>,
    busy: bool,
}

impl Thumbnails {
    pub const TILE: [u32; 2] = [160, 120];

    pub fn new(state: RenderState) -> Self {
        Self { state, entries: FxHashMap::default(), wanted: Vec::new(), busy: false }
    }

    /// `None` until it has been drawn, and for an asset that has no picture.
    pub fn get(
        &mut self,
        asset: &AssetRef,
        shape: Option<PreviewShape>,
        size: [u32; 2],
        animate: bool,
    ) -> Option<egui::TextureId> {
        let key = (AssetRef { id: None, ..asset.clone() }, shape, size);
        let id = self.entries.get(&key).and_then(|entry| entry.shown.as_ref()).map(|shown| shown.id);
        self.wanted.push((key, animate));
        id
    }

    pub fn tile(&mut self, asset: &AssetRef, animate: bool) -> Option<egui::TextureId> {
        self.get(asset, None, Self::TILE, animate)
    }

    pub fn is_busy(&self) -> bool {
        self.busy
    }

    /// With `may_draw` off it only notes what is still to do, so that it never holds up the viewport.
    pub fn update(&mut self, workspace: &mut Workspace, seconds: f32, may_draw: bool) {
        let wanted = std::mem::take(&mut self.wanted);
        let is_wanted = |key: &Key| wanted.iter().any(|(other, _)| other == key);
        self.entries
            .iter_mut()
            .filter(|(key, entry)| entry.game.is_some() && !is_wanted(key))
            .for_each(|(_, entry)| entry.game = None);
        if self.entries.len() > KEPT {
            self.entries.retain(|key, _| is_wanted(key));
        }
        let mut may_draw = may_draw;
        self.busy = false;
        for (key, animate) in wanted {
            workspace.project.request(&key.0);
            let project = &workspace.project;
            let entry = self.entries.entry(key.clone()).or_default();
            if entry.current_at != Some(project.assets.revision()) {
                entry.picture = picture_shaded_by(workspace, &key.0);
                let needs = project.closure([key.0.clone()].into_iter().chain(entry.picture.clone()).collect());
                if needs.iter().any(|path| project.is_cooking(path)) {
                    self.busy = true;
                    continue;
                }
                let has_changed =
                    |since| needs.iter().any(|path| project.assets.changed_since(&AssetRef::new(path), since));
                entry.current_at =
                    entry.current_at.filter(|since| !has_changed(*since)).map(|_| project.assets.revision());
            }
            if entry.current_at.is_some() && !animate {
                entry.game = None;
            } else if std::mem::take(&mut may_draw) || animate && entry.current_at.is_some() {
                self.busy |= !entry.draw(workspace, &self.state, &key, if animate { seconds } else { 0.0 });
            } else {
                self.busy = true;
            }
        }
    }
}

/// The image of a sprite in the open scene that has this shader or material, which says more than a white sheet.
fn picture_shaded_by(workspace: &Workspace, look: &AssetRef) -> Option<AssetRef> {
    let is_a_look = matches!(look.kind(), Some(AssetKind::Shader | AssetKind::Material));
    let world = workspace.world().filter(|_| is_a_look && look.builtin_name().is_none())?;
    let picture = |slot| {
        let shader = world.inherited::<ShaderMaterial>(slot)?.get("shader")?.as_asset()?;
        (shader.path == look.path).then(|| world.component::<Sprite>(slot))?.map(|sprite| sprite.texture)
    };
    world.with::<Sprite>().filter_map(picture).find(|texture| !texture.is_empty())
}

impl Entry {
    /// Says whether it is done. If not, the renderer wakes the editor when the pipelines are built.
    fn draw(
        &mut self,
        workspace: &mut Workspace,
        state: &RenderState,
        (asset, shape, size): &Key,
        seconds: f32,
    ) -> bool {
        let (assets, renderer) = (&workspace.project.assets, &mut workspace.renderer);
        if self.game.is_none() {
            let (scene, game_size) = match asset.kind() {
                Some(AssetKind::Scene) => {
                    (assets.prefab(asset).map(|scene| (**scene).clone()), workspace.project.settings.size())
                }
                _ => (
                    Preview { shape: *shape, picture: self.picture.clone(), ..Preview::of(asset.clone()) }
                        .scene(assets, *size),
                    *size,
                ),
            };
            self.game = scene.map(|scene| Game::new(renderer, assets, &scene, game_size));
        }
        if let Some(game) = &mut self.game {
            game.stage.shadow_size = 512;
            game.simulation.advance(seconds);
            game.settle(assets);
            let mut shots = game.shots(assets);
            // egui expects premultiplied textures, so a thumbnail is made opaque; and one frame is too few for TAA.
            shots
                .iter_mut()
                .take(1)
                .filter(|shot| shot.camera.background.rgba[3] < 1.0)
                .for_each(|shot| shot.camera.background = Color::rgb(0x2b303b));
            let one_frame = |camera: &mut Camera| camera.anti_aliasing = AntiAliasing::FXAA;
            shots
                .iter_mut()
                .map(|shot: &mut Shot| &mut shot.camera)
                .filter(|camera| camera.anti_aliasing == AntiAliasing::TAA)
                .for_each(one_frame);
            let mut shown = self.shown.take().ok_or_else(|| ShownPicture::new(&renderer.gpu, state, *size));
            let picture: &Picture = &shown.as_mut().unwrap_or_else(|fresh| fresh).picture;
            let (stage, frame) = game.frame(renderer, assets, &shots, &[]);
            if !stage.try_draw(renderer, frame, picture) {
                self.shown = shown.ok();
                return false;
            }
            self.shown = Some(shown.unwrap_or_else(|fresh| fresh));
        }
        if self.current_at.is_none() || self.game.is_some() {
            workspace.wake.request_repaint();
        }
        self.current_at = Some(assets.revision());
        true
    }
}
