//! Lines and icons over the picture, for nodes that draw nothing themselves.

use std::f32::consts::TAU;

use diorama_assets::Bounds;
use diorama_render::{Lens, Shot};
use diorama_scene::components::{Camera, Decal, Light, LightKind, Projection};
use diorama_scene::{NodeId, Slot};
use diorama_ui::theme;
use egui::{Align2, Color32, Response, Stroke, Ui};
use glam::{Affine3A, Vec2, Vec3};

use super::Frame;
use crate::panes::parts::node_icon;
use crate::workspace::{OpenScene, Workspace};

/// Past this many, icons would hide the scene.
const MAX_MARKERS: usize = 200;

struct Pen<'a> {
    ui: &'a Ui,
    frame: Frame,
    stroke: Stroke,
}

impl Pen<'_> {
    fn path(&self, points: impl IntoIterator<Item = Vec3>) {
        let points: Vec<_> = points.into_iter().map(|point| self.frame.project(point)).collect();
        for ends in points.windows(2) {
            ends[0]
                .zip(ends[1])
                .into_iter()
                .for_each(|ends| _ = self.ui.painter().line_segment(ends.into(), self.stroke));
        }
    }

    /// The twelve edges between corners in the order of [`Bounds::corners`].
    fn cage(&self, corners: [Vec3; 8]) {
        for (corner, axis) in
            (0..8).flat_map(|corner| [1, 2, 4].map(|axis| (corner, axis))).filter(|(corner, axis)| corner & axis == 0)
        {
            self.path([corners[corner], corners[corner | axis]]);
        }
    }

    fn circle(&self, centre: Vec3, [across, up]: [Vec3; 2]) {
        self.path(
            (0..=48)
                .map(|step| Vec2::from_angle(step as f32 / 48.0 * TAU))
                .map(|at| centre + across * at.x + up * at.y),
        );
    }
}

/// Gives the node whose icon is under the pointer.
pub fn draw(
    ui: &Ui,
    workspace: &Workspace,
    scene: &OpenScene,
    frame: Frame,
    grid: bool,
    response: &Response,
) -> Option<NodeId> {
    let world = &scene.game.world;
    let pen = |color: Color32| Pen { ui, frame, stroke: Stroke::new(1.0, color) };
    if frame.is_flat && grid && !scene.view.through_game_camera {
        let [low, high] = [Vec2::ZERO, Vec2::ONE].map(|corner| frame.lens.unproject(corner, 1.0));
        pen(theme::AXES[0].gamma_multiply(0.5)).path([low.with_y(0.0), high.with_y(0.0)]);
        pen(theme::AXES[1].gamma_multiply(0.5)).path([low.with_x(0.0), high.with_x(0.0)]);
    }
    let selection = workspace.selection();
    let cameras = world
        .shown::<Camera>()
        .into_iter()
        .filter(|(_, camera)| (camera.projection == Projection::Canvas) == frame.is_flat);
    let mut markers: Vec<Slot> = Vec::new();
    for (slot, camera) in cameras.filter(|_| !scene.view.through_game_camera).take(MAX_MARKERS) {
        let lens =
            Lens::new(&Shot { id: world.id(slot), camera, eye: world.global(slot) }, scene.game.size, scene.game.size);
        let corners = Bounds { min: Vec3::ZERO, max: Vec3::ONE }
            .corners()
            .map(|corner| lens.unproject(corner.truncate(), corner.z * 1.2));
        if frame.is_flat || selection.contains(&slot) {
            pen(if selection.contains(&slot) { theme::ACCENT } else { theme::syntax::KEYWORD }).cage(corners);
        }
        markers.extend((!frame.is_flat).then_some(slot));
    }
    if !frame.is_flat {
        let others = world.with::<Light>().chain(world.with::<Decal>()).filter(|slot| world.is_shown(*slot));
        markers.extend(
            others.filter(|slot| !scene.view.through_game_camera || selection.contains(slot)).take(MAX_MARKERS),
        );
        for slot in selection.iter().take(MAX_MARKERS) {
            world
                .component::<Light>(*slot)
                .into_iter()
                .for_each(|light| light_reach(&pen(theme::ACCENT), &light, world.global(*slot)));
            if let Some(Decal { size, .. }) = world.component(*slot) {
                pen(theme::ACCENT).cage(
                    Bounds { min: size * -0.5, max: size * 0.5 }
                        .corners()
                        .map(|corner| world.global(*slot).transform_point3(corner)),
                );
            }
        }
    }

    let mut pointed_at = None;
    for slot in markers {
        let position = Vec3::from(world.global(slot).translation);
        let Some(centre) = frame.project(position).filter(|_| position.distance(frame.lens.position()) > 0.05) else {
            continue;
        };
        let is_pointed_at = response.hover_pos().is_some_and(|pointer| pointer.distance(centre) < 12.0);
        let color = if selection.contains(&slot) || is_pointed_at { theme::ACCENT } else { theme::TEXT };
        ui.painter().circle_filled(centre, 11.0, theme::BACKDROP.gamma_multiply(0.65));
        ui.painter().text(centre, Align2::CENTER_CENTER, node_icon(world.fields(slot)).0, theme::ICON, color);
        pointed_at = is_pointed_at.then(|| world.id(slot)).or(pointed_at);
    }
    pointed_at
}

fn light_reach(pen: &Pen, light: &Light, node: Affine3A) {
    let centre = Vec3::from(node.translation);
    let [right, up, back] = [node.x_axis, node.y_axis, node.z_axis].map(|axis| Vec3::from(axis).normalize_or_zero());
    match light.kind {
        LightKind::Directional => {
            pen.circle(centre, [right * 0.25, up * 0.25]);
            [right, up, -right, -up]
                .into_iter()
                .for_each(|side| pen.path([centre + side * 0.25, centre + side * 0.25 - back * 2.0]));
        }
        LightKind::Point => [[right, up], [up, back], [back, right]]
            .into_iter()
            .for_each(|axes| pen.circle(centre, axes.map(|axis| axis * light.radius))),
        LightKind::Spot => {
            let (wide, long) = (light.angle.to_radians() * 0.5).sin_cos();
            let (end, radius) = (centre - back * long * light.radius, wide * light.radius);
            pen.circle(end, [right * radius, up * radius]);
            [right, up, -right, -up].into_iter().for_each(|side| pen.path([centre, end + side * radius]));
        }
    }
}
