//! The handles that move, turn and scale the selection.

use diorama_scene::{Node, NodeId, Transform};
use diorama_ui::{icons, theme};
use egui::{Key, Response, Ui};
use glam::{DMat4, DQuat, DVec3, Quat, Vec3};
use transform_gizmo::{GizmoConfig, GizmoInteraction, GizmoMode, GizmoOrientation, GizmoVisuals, enum_set};

use super::Frame;
use crate::panes::Context;
use crate::workspace::{FieldChange, Workspace};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Move,
    Rotate,
    Scale,
}

impl Tool {
    pub const ALL: [Self; 3] = [Self::Move, Self::Rotate, Self::Scale];

    pub fn describe(self) -> (&'static str, &'static str, Key) {
        match self {
            Self::Move => ("Move", icons::ARROWS_OUT_CARDINAL, Key::W),
            Self::Rotate => ("Rotate", icons::ARROW_CLOCKWISE, Key::E),
            Self::Scale => ("Scale", icons::RESIZE, Key::R),
        }
    }

    fn modes(self, is_flat: bool) -> transform_gizmo::EnumSet<GizmoMode> {
        use GizmoMode::*;
        match (self, is_flat) {
            (Self::Move, true) => enum_set!(TranslateX | TranslateY | TranslateView),
            (Self::Move, false) => GizmoMode::all_translate(),
            (Self::Rotate, true) => enum_set!(RotateZ),
            (Self::Rotate, false) => enum_set!(RotateX | RotateY | RotateZ),
            (Self::Scale, true) => enum_set!(ScaleX | ScaleY | ScaleUniform),
            (Self::Scale, false) => enum_set!(ScaleX | ScaleY | ScaleZ | ScaleUniform),
        }
    }
}

/// A node that is being dragged: its fields and its place in the world when the drag began, and its place now.
#[derive(Clone)]
struct Held {
    id: NodeId,
    node: Node,
    began: Transform,
    now: Transform,
}

#[derive(Default)]
pub struct Gizmo {
    pub tool: Tool,
    pub local_axes: bool,
    pub snaps: bool,
    handles: transform_gizmo::Gizmo,
    held: Vec<Held>,
}

impl Gizmo {
    /// Says whether the pointer is on a handle.
    pub fn show(&mut self, ui: &Ui, context: &mut Context, response: &Response, frame: Frame) -> bool {
        let (Some(world), tops) = (context.workspace.world(), context.workspace.selection_tops()) else { return false };
        let (is_pressed, is_down, modifiers) =
            ui.input(|input| (input.pointer.primary_pressed(), input.pointer.primary_down(), input.modifiers));
        if !is_down || is_pressed {
            let hold = |slot| {
                let began = Transform::from_matrix(world.global(slot));
                Held { id: world.id(slot), node: world.component(slot).unwrap_or_default(), began, now: began }
            };
            self.held = tops.into_iter().map(hold).collect();
        }
        let middle = self.held.iter().map(|held| held.now.position).sum::<Vec3>() / self.held.len() as f32;
        if self.held.is_empty() || frame.project(middle).is_none() {
            return false;
        }
        self.handles.update_config(self.config(frame, ui.pixels_per_point(), self.snaps != modifiers.command));
        let pointer = ui.ctx().pointer_latest_pos().unwrap_or_default();
        let hovered = response.contains_pointer() && !modifiers.alt && !ui.input(|input| input.key_down(Key::Space));
        let interaction = GizmoInteraction {
            cursor_pos: (pointer.x, pointer.y),
            hovered,
            drag_started: is_pressed && hovered,
            dragging: is_down,
        };
        let targets: Vec<_> = self.held.iter().map(|held| to_gizmo(held.now)).collect();
        if let Some((_, moved)) = self.handles.update(interaction, &targets) {
            self.held.iter_mut().zip(moved).for_each(|(held, moved)| held.now = from_gizmo(moved));
            // A press that goes nowhere is a click, and must not round the values.
            if response.dragged() {
                let (held, tool) = (self.held.clone(), self.tool);
                context.run(move |workspace| write(workspace, &held, tool, frame.is_flat));
            }
        }
        let drawing = self.handles.draw();
        let vertex = |([x, y], [r, g, b, a]): ([f32; 2], [f32; 4])| egui::epaint::Vertex {
            pos: egui::pos2(x, y),
            uv: egui::epaint::WHITE_UV,
            color: egui::Rgba::from_rgba_premultiplied(r, g, b, a).into(),
        };
        let vertices = drawing.vertices.into_iter().zip(drawing.colors).map(vertex).collect();
        ui.painter().add(egui::Mesh { indices: drawing.indices, vertices, ..Default::default() });
        self.handles.is_focused()
    }

    /// The handles want a plain right-handed camera, so the 2D one, which has Y down, looks from behind and upside down.
    fn config(&self, frame: Frame, pixels_per_point: f32, snapping: bool) -> GizmoConfig {
        let (lens, rect) = (frame.lens, frame.rect);
        let mut eye = lens.world_from_view.as_daffine3();
        if frame.is_flat {
            eye.translation.z = -eye.translation.z;
            (eye.matrix3.y_axis, eye.matrix3.z_axis) = (-eye.matrix3.y_axis, -eye.matrix3.z_axis);
        }
        let (half, near, far) = (lens.half_extent.abs().as_dvec2(), f64::from(lens.near), f64::from(lens.far));
        let projection = match lens.orthographic {
            true => DMat4::orthographic_rh_gl(-half.x, half.x, -half.y, half.y, near, far),
            false => DMat4::perspective_rh_gl(2.0 * half.y.atan(), half.x / half.y, near, far),
        };
        let [x_color, y_color, z_color] =
            theme::AXES.map(|color| transform_gizmo::Color32::from_rgb(color.r(), color.g(), color.b()));
        GizmoConfig {
            view_matrix: DMat4::from(eye.inverse()).into(),
            projection_matrix: projection.into(),
            viewport: transform_gizmo::Rect::from_x_y_ranges(rect.left()..=rect.right(), rect.top()..=rect.bottom()),
            modes: self.tool.modes(frame.is_flat),
            orientation: if self.local_axes || self.tool == Tool::Scale {
                GizmoOrientation::Local
            } else {
                GizmoOrientation::Global
            },
            snapping,
            snap_angle: 15_f32.to_radians(),
            snap_distance: if frame.is_flat { 8.0 } else { 0.25 },
            snap_scale: 0.1,
            visuals: GizmoVisuals {
                x_color,
                y_color,
                z_color,
                inactive_alpha: 0.9,
                stroke_width: 3.0,
                gizmo_size: 70.0,
                ..Default::default()
            },
            pixels_per_point,
            ..Default::default()
        }
    }
}

fn to_gizmo(Transform { position, rotation, scale }: Transform) -> transform_gizmo::math::Transform {
    transform_gizmo::math::Transform::from_scale_rotation_translation(
        scale.as_dvec3(),
        rotation.as_dquat(),
        position.as_dvec3(),
    )
}

fn from_gizmo(moved: transform_gizmo::math::Transform) -> Transform {
    let (position, scale) = (DVec3::from(moved.translation).as_vec3(), DVec3::from(moved.scale).as_vec3());
    Transform { position, rotation: DQuat::from(moved.rotation).as_quat().normalize(), scale }
}

/// Adds each node's change since the drag began to the fields that it had then, so any animation is left out of them.
fn write(workspace: &mut Workspace, held: &[Held], tool: Tool, is_flat: bool) {
    let Some(world) = workspace.world() else { return };
    let rounded = |vector: Vec3, steps: f32| (vector * steps).round() / steps + 0.0;
    let mut changes = Vec::new();
    for (Held { node, began, now, .. }, slot) in held.iter().filter_map(|held| Some((held, world.slot(held.id)?))) {
        let parent = world.parent_matrix(slot);
        let shift = rounded(
            parent.inverse().transform_vector3(now.position - began.position),
            if is_flat { 10.0 } else { 1000.0 },
        );
        let mut set =
            |path, value: Vec3| changes.extend(value.is_finite().then(|| (slot, FieldChange::set(path, value))));
        set(
            "Node.position",
            Vec3::select(shift.cmpeq(Vec3::ZERO), node.position, rounded(node.position + shift, 1000.0)),
        );
        match tool {
            Tool::Move => {}
            Tool::Scale => set("Node.scale", rounded(node.scale * now.scale / began.scale, 1000.0)),
            Tool::Rotate => {
                let (axis, angle) = (now.rotation * began.rotation.inverse()).to_axis_angle();
                let axis = parent.inverse().transform_vector3(axis).normalize_or(Vec3::Z);
                let rotation = Quat::from_axis_angle(axis, angle * parent.matrix3.determinant().signum())
                    * node.transform().rotation;
                set("Node.rotation", rounded(Transform { rotation, ..Transform::IDENTITY }.degrees(), 100.0));
            }
        }
    }
    workspace.set_fields(tool.describe().0, changes);
}
