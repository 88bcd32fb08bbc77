//! Draws the viewport's picture, once the frame's edits are in and only if something in it has changed.

use std::sync::Arc;

use diorama_render::{Frame, Gpu, Hit, Picture, Shot, Stage};
use diorama_scene::Slot;
use diorama_schema::AssetRef;
use eframe::egui_wgpu::RenderState;
use glam::{Vec2, Vec3};

use super::Viewport;
use crate::documents::DocumentId;
use crate::shown_picture::ShownPicture;
use crate::workspace::{Placement, Workspace};

/// How many more frames a still picture is drawn for, so that its history settles.
const SETTLING_FRAMES: u32 = 16;

pub enum PickPurpose {
    Select {
        adds: bool,
    },
    /// With where it lands if nothing is under it.
    Drop(Arc<AssetRef>, Vec3),
}

pub struct Pick {
    pub pixel: Vec2,
    pub purpose: PickPurpose,
}

/// Everything that a picture depends on, apart from the changes that its world records.
#[derive(PartialEq)]
struct Inputs {
    scene: (DocumentId, bool),
    shots: Vec<Shot>,
    outlined: Vec<Slot>,
    sizes: [[u32; 2]; 2],
    time: f32,
    assets_revision: u64,
}

pub struct Screen {
    state: RenderState,
    shown: Option<ShownPicture>,
    /// The size that the pane asked for in this frame. A hidden pane asks for none.
    size: Option<[u32; 2]>,
    drawn: Option<Inputs>,
    frames_to_settle: u32,
    frame_number: u32,
    pub pick: Option<Pick>,
    pub is_busy: bool,
}

impl Screen {
    pub fn new(state: RenderState) -> Self {
        Self {
            state,
            shown: None,
            size: None,
            drawn: None,
            frames_to_settle: 0,
            frame_number: 0,
            pick: None,
            is_busy: false,
        }
    }

    pub fn picture(&self) -> Option<&Picture> {
        self.shown.as_ref().map(|shown| &shown.picture)
    }

    pub fn request(&mut self, gpu: &Gpu, size: [u32; 2]) -> egui::TextureId {
        self.size = Some(Picture::clamp_size(size));
        self.shown.get_or_insert_with(|| ShownPicture::new(gpu, &self.state, size)).id
    }
}

impl Viewport {
    /// Says whether it drew.
    pub fn draw(&mut self, workspace: &mut Workspace, seconds: f32) -> bool {
        self.screen.is_busy = false;
        let (Some(size), Some(scene)) = (self.screen.size.take(), workspace.scene()) else { return false };
        let scene = (scene.document, workspace.play.is_some());
        if let Some(pick) = self.screen.pick.take() {
            self.pick(workspace, size, pick);
        }
        // A shader takes a moment to compile, and drawing without it would flash its stand-in.
        if workspace.project.is_reading_text() {
            self.screen.is_busy = true;
            return false;
        }
        let is_running = workspace.play.as_ref().map_or(self.animate, |play| !play.paused);
        let game =
            workspace.play.as_mut().map_or(&mut workspace.scenes[workspace.active_scene].game, |play| &mut play.game);
        if is_running {
            game.simulation.advance(seconds);
            workspace.wake.request_repaint();
        } else if !scene.1 && game.simulation.time() > 0.0 {
            game.simulation = Default::default();
        }
        game.settle(&workspace.project.assets);
        let (time, game_size, has_changes) = (game.simulation.time(), game.size, game.world.has_changes());
        let outlined =
            if scene.1 || self.brushes.is_active(workspace) { Vec::new() } else { workspace.selection_tops() };
        let (shots, assets) = (self.shots(workspace, size), &workspace.project.assets);
        let inputs =
            Inputs { scene, shots, outlined, sizes: [size, game_size], time, assets_revision: assets.revision() };

        let (screen, renderer) = (&mut self.screen, &mut workspace.renderer);
        let game =
            workspace.play.as_mut().map_or(&mut workspace.scenes[workspace.active_scene].game, |play| &mut play.game);
        if game.stage.collect_timings(renderer) {
            workspace.wake.request_repaint_after(std::time::Duration::from_millis(100));
        }
        if has_changes || screen.drawn.as_ref() != Some(&inputs) {
            // While a game is paused, more frames would wash out its motion blur.
            screen.frames_to_settle =
                if !scene.1 && Stage::needs_history(assets, &inputs.shots) { SETTLING_FRAMES } else { 1 };
        }
        let Some(shown) = screen.shown.as_mut().filter(|_| screen.frames_to_settle > 0) else { return false };
        // The old picture stays up, stretched if need be, until the new one is whole.
        let resized = (shown.picture.size() != size).then(|| Picture::new(&renderer.gpu, size));
        let (stage, frame) = game.frame(renderer, assets, &inputs.shots, &inputs.outlined);
        let is_drawn = stage.try_draw(
            renderer,
            Frame { number: screen.frame_number, ..frame },
            resized.as_ref().unwrap_or(&shown.picture),
        );
        if is_drawn {
            resized.into_iter().for_each(|picture| shown.replace(picture));
            screen.frames_to_settle -= 1;
            screen.frame_number =
                if is_running || screen.frames_to_settle > 0 { screen.frame_number.wrapping_add(1) } else { 0 };
            if screen.frames_to_settle > 0 || game.stage.collect_timings(renderer) {
                workspace.wake.request_repaint();
            }
        }
        (screen.drawn, screen.is_busy) = (Some(inputs), screen.frames_to_settle > 0);
        is_drawn
    }

    fn pick(&mut self, workspace: &mut Workspace, size: [u32; 2], Pick { pixel, purpose }: Pick) {
        let shots = self.shots(workspace, size);
        let scene = &mut workspace.scenes[workspace.active_scene];
        let (stage, frame) = scene.game.frame(&mut workspace.renderer, &workspace.project.assets, &shots, &[]);
        let hit = stage.pick(&mut workspace.renderer, frame, size, pixel);
        // Picking took the world's changes, which the picture has yet to show.
        self.screen.drawn = None;
        let world = &scene.game.world;
        // The first click takes a whole prefab instance, and another goes on to the part under the pointer.
        let is_inside = |hit: &Hit| {
            scene
                .selection
                .iter()
                .filter_map(|id| world.slot(*id))
                .any(|slot| world.holder(slot) == world.holder(hit.slot))
        };
        match purpose {
            PickPurpose::Select { adds } => match hit
                .map(|hit| world.id(if is_inside(&hit) && !adds { hit.slot } else { world.holder(hit.slot) }))
            {
                Some(id) if adds => workspace.toggle_selected(id),
                None if adds => {}
                id => workspace.select(id.into_iter().collect()),
            },
            PickPurpose::Drop(asset, fallback) => {
                let onto = hit.map(|hit| {
                    if scene.selection.contains(&world.id(hit.slot)) { hit.slot } else { world.holder(hit.slot) }
                });
                let steps = if scene.view.flat { 1.0 } else { 100.0 };
                let position = (hit.map_or(fallback, |hit| hit.position) * steps).round() / steps + 0.0;
                workspace.drop_asset(&asset, onto, position, Placement::Inside(None));
            }
        }
        workspace.wake.request_repaint();
    }
}
