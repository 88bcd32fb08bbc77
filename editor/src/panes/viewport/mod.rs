//! The scene as the renderer draws it, with the tools that work on it.

mod brushes;
mod drawing;
mod gizmo;
mod navigation;
mod overlays;
mod toolbar;

use diorama_render::{Lens, Picture, Shot};
use diorama_scene::components::CameraEffect;
use diorama_schema::{AssetRef, Record};
use diorama_ui::{empty_state, icons, theme};
use eframe::egui_wgpu::RenderState;
use egui::{Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui};
use glam::{UVec2, Vec2};

use self::drawing::{Pick, PickPurpose, Screen};
use self::gizmo::{Gizmo, Tool};
use super::Context;
use super::parts::{document_tabs, dragged_over, name_for_access};
use crate::shown_picture::paint;
use crate::workspace::{OpenScene, Workspace};

pub struct Viewport {
    screen: Screen,
    gizmo: Gizmo,
    brushes: brushes::Brushes,
    /// Lets the clock run while editing.
    animate: bool,
    grid: bool,
}

/// Where the picture lies on the screen, and what it is seen through.
#[derive(Clone, Copy)]
pub struct Frame {
    pub rect: Rect,
    pub lens: Lens,
    pub is_flat: bool,
}

impl Frame {
    fn uv(&self, position: Pos2) -> Vec2 {
        let share = (position - self.rect.min) / self.rect.size();
        Vec2::new(share.x, share.y)
    }

    /// `None` behind the camera.
    fn project(&self, point: glam::Vec3) -> Option<Pos2> {
        let (uv, depth) = self.lens.project(if self.is_flat { point.with_z(0.0) } else { point });
        (depth > 0.0).then(|| self.rect.lerp_inside(egui::vec2(uv.x, uv.y)))
    }

    /// The origin and direction of the ray under a position.
    fn ray(&self, position: Pos2) -> (glam::Vec3, glam::Vec3) {
        let [origin, ahead] = [0.0, 1.0].map(|depth| self.lens.unproject(self.uv(position), depth));
        (origin, (ahead - origin).normalize())
    }
}

impl Viewport {
    pub fn new(state: RenderState) -> Self {
        Self {
            screen: Screen::new(state),
            gizmo: Gizmo::default(),
            brushes: brushes::Brushes::default(),
            animate: false,
            grid: true,
        }
    }

    /// What was last drawn.
    pub fn picture(&self) -> Option<&Picture> {
        self.screen.picture()
    }

    /// Whether the picture is waiting for something.
    pub fn is_busy(&self) -> bool {
        self.screen.is_busy
    }

    pub fn show(&mut self, ui: &mut Ui, context: &mut Context) {
        let workspace = context.workspace;
        let Some(scene) = workspace.scene() else {
            return empty_state(
                ui,
                icons::FILM_SLATE,
                "No scene is open",
                "Double-click one in Assets, or make one with Create.",
            );
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        let documents: Vec<_> = workspace.scenes.iter().map(|scene| scene.document).collect();
        if let Some(index) = document_tabs(ui, context, &documents, workspace.active_scene) {
            let path = workspace.documents[documents[index]].path.clone();
            context.run(move |workspace| workspace.open(&AssetRef::new(&path)));
        }
        self.toolbar(ui, context, scene);

        let area = ui.available_rect_before_wrap();
        let response = ui.interact(area, egui::Id::new("viewport"), Sense::click_and_drag());
        name_for_access(&response, "Scene view", false);
        let is_game_view = workspace.play.is_some() || scene.view.through_game_camera;
        let rect = picture_rect(area, is_game_view.then_some(scene.game.size), ui.pixels_per_point());
        let size = [rect.width(), rect.height()].map(|side| (side * ui.pixels_per_point()).round() as u32);
        if size.contains(&0) {
            return;
        }
        ui.painter().rect_filled(area, 0, theme::BACKDROP);
        paint(ui, self.screen.request(&workspace.renderer.gpu, size), rect, 0);
        if let Some(play) = &workspace.play {
            ui.painter().rect_stroke(
                rect,
                0,
                Stroke::new(1.0, if play.paused { theme::TEXT_DIM } else { theme::ACCENT }),
                StrokeKind::Outside,
            );
        } else if let Some(shot) = self.shots(workspace, size).first() {
            let (corner, extent) = shot.area(size).unwrap_or((UVec2::ZERO, size.into()));
            let points = |pixels: UVec2| egui::vec2(pixels.x as f32, pixels.y as f32) / ui.pixels_per_point();
            let lens = Lens::new(shot, extent.into(), scene.game.size);
            let frame = Frame {
                rect: Rect::from_min_size(rect.min + points(corner), points(extent)),
                lens,
                is_flat: lens.half_extent.y < 0.0,
            };
            ui.set_clip_rect(area.intersect(ui.clip_rect()));
            self.interact(ui, context, scene, &response, frame, rect);
        }
    }

    fn interact(
        &mut self,
        ui: &mut Ui,
        context: &mut Context,
        scene: &OpenScene,
        response: &Response,
        frame: Frame,
        picture: Rect,
    ) {
        let marker = overlays::draw(ui, context.workspace, scene, frame, self.grid, response);
        let is_navigating = navigation::navigate(ui, context, scene, response, frame);
        if response.hovered() && !is_navigating && !ui.ctx().text_edit_focused() {
            let is_pressed = |tool: &Tool| {
                let is_its_key = |event: &egui::Event| {
                    matches!(event, egui::Event::Key { key, pressed: true, modifiers, .. }
                        if *key == tool.describe().2 && modifiers.is_none())
                };
                ui.input(|input| input.events.iter().any(is_its_key))
            };
            let chosen = Tool::ALL.into_iter().find(is_pressed);
            chosen.into_iter().for_each(|tool| (self.gizmo.tool, self.brushes.kind) = (tool, None));
        }
        let is_on_tool =
            self.brushes.show(ui, context, response, frame) || self.gizmo.show(ui, context, response, frame);
        let Some(pointer) = ui.ctx().pointer_interact_pos() else { return };
        let pixel = (pointer - picture.min) * ui.pixels_per_point();
        let pick = |purpose| Some(Pick { pixel: Vec2::new(pixel.x, pixel.y), purpose });
        if let Some((asset, is_released)) = dragged_over(response) {
            ui.painter().rect_stroke(response.rect, 0, Stroke::new(2.0, theme::ACCENT), StrokeKind::Inside);
            let (origin, direction) = frame.ray(pointer);
            // With nothing under the pointer it lands on the ground, or in the air if the ground is out of reach.
            let to_ground =
                Some(-origin.y / direction.y).filter(|distance| (0.0..scene.view.distance * 10.0).contains(distance));
            let fallback = if frame.is_flat {
                origin.with_z(0.0)
            } else {
                origin + direction * to_ground.unwrap_or(scene.view.distance)
            };
            self.screen.pick = pick(PickPurpose::Drop(asset, fallback)).filter(|_| is_released);
        } else if response.clicked() && !is_on_tool {
            let adds = ui.input(|input| input.modifiers.command || input.modifiers.shift);
            match marker {
                Some(id) => context.run(
                    move |workspace| if adds { workspace.toggle_selected(id) } else { workspace.select(vec![id]) },
                ),
                None => self.screen.pick = pick(PickPurpose::Select { adds }),
            }
        }
    }

    fn shots(&self, workspace: &Workspace, size: [u32; 2]) -> Vec<Shot> {
        let (Some(scene), assets) = (workspace.scene(), &workspace.project.assets) else { return Vec::new() };
        let game_shots = workspace.play.as_ref().map_or(&scene.game, |play| &play.game).shots(assets);
        if workspace.play.is_some() || scene.view.through_game_camera {
            return game_shots;
        }
        let mut shot =
            scene.view.shot(game_shots.first().map(|shot| &shot.camera), UVec2::from(size).as_vec2(), scene.game.size);
        if self.grid && !scene.view.flat {
            let spacing = 10_f32.powf((scene.view.distance / 4.0).log10().floor());
            shot.camera.effects.push(CameraEffect {
                values: Record::default().with("spacing", spacing),
                ..AssetRef::builtin("engine/grid").into()
            });
        }
        vec![shot]
    }
}

/// The whole area, or the largest part of it that has the game's shape, on whole pixels.
fn picture_rect(area: Rect, game_size: Option<[u32; 2]>, pixels_per_point: f32) -> Rect {
    use egui::emath::GuiRounding;
    let shape = game_size.map_or(area.size(), |[width, height]| egui::vec2(width as f32, height as f32));
    Rect::from_center_size(area.center(), (shape * (area.size() / shape).min_elem()).max(egui::Vec2::ZERO))
        .round_to_pixels(pixels_per_point)
}
