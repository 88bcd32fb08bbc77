//! The terrain brushes' controls, and their ring in the viewport.

use diorama_assets::Heightfield;
use diorama_scene::Slot;
use diorama_scene::components::Terrain;
use diorama_schema::{Field, Kind, Value};
use diorama_ui::{icons, theme, tool_button, toolbar, toolbar_separator, value_editor};
use egui::{Response, Stroke, Ui};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::Frame;
use crate::panes::Context;
use crate::workspace::{Brush, BrushKind, Workspace};

const KINDS: [(BrushKind, &str, &str); 8] = [
    (BrushKind::Raise, icons::ARROW_FAT_LINE_UP, "Raise"),
    (BrushKind::Lower, icons::ARROW_FAT_LINE_DOWN, "Lower"),
    (BrushKind::Smooth, icons::WAVE_SINE, "Smooth"),
    (BrushKind::Flatten, icons::EQUALS, "Flatten"),
    (BrushKind::Paint(0), icons::NUMBER_SQUARE_ZERO, "Paint layer 0"),
    (BrushKind::Paint(1), icons::NUMBER_SQUARE_ONE, "Paint layer 1"),
    (BrushKind::Paint(2), icons::NUMBER_SQUARE_TWO, "Paint layer 2"),
    (BrushKind::Paint(3), icons::NUMBER_SQUARE_THREE, "Paint layer 3"),
];

pub struct Brushes {
    pub kind: Option<BrushKind>,
    radius: f32,
    strength: f32,
    /// Where the stroke in progress began, and where it was last.
    stroke: Option<[Vec3; 2]>,
}

impl Default for Brushes {
    fn default() -> Self {
        Self { kind: None, radius: 5.0, strength: 0.5, stroke: None }
    }
}

fn selected_terrain(workspace: &Workspace) -> Option<(Slot, Terrain)> {
    let [slot] = workspace.selection()[..] else { return None };
    Some((slot, workspace.world()?.component(slot)?)).filter(|_| workspace.play.is_none())
}

impl Brushes {
    pub fn is_active(&self, workspace: &Workspace) -> bool {
        self.kind.is_some() && selected_terrain(workspace).is_some()
    }

    pub fn toolbar(&mut self, ui: &mut Ui, workspace: &Workspace) {
        if selected_terrain(workspace).is_none() {
            return;
        }
        toolbar(ui, |ui| {
            for (kind, icon, name) in KINDS {
                if tool_button(ui, icon, name, self.kind == Some(kind)).clicked() {
                    self.kind = (self.kind != Some(kind)).then_some(kind);
                }
            }
            toolbar_separator(ui);
            for (name, value, range, unit) in [
                ("brush_radius", &mut self.radius, (0.5, 30.0), "m"),
                ("brush_strength", &mut self.strength, (0.05, 1.0), ""),
            ] {
                let field =
                    Field { range: Some(range), unit: unit.into(), ..Field::new(name, Kind::Float, Value::None) };
                ui.label(egui::RichText::new(diorama_schema::label_from_name(&name[6..])).color(theme::TEXT_DIM));
                let new = ui
                    .allocate_ui(egui::vec2(90.0, theme::ROW_HEIGHT), |ui| {
                        value_editor(ui, &field, &(*value).into(), false)
                    })
                    .inner;
                *value = new.and_then(|new| new.as_number()).unwrap_or(*value).max(0.01);
            }
        });
    }

    /// Says whether a brush has the pointer, in place of the gizmo.
    pub fn show(&mut self, ui: &Ui, context: &mut Context, response: &Response, frame: Frame) -> bool {
        let workspace = context.workspace;
        let (Some(kind), Some((slot, terrain)), Some(world)) =
            (self.kind, selected_terrain(workspace), workspace.world())
        else {
            return false;
        };
        let is_pressed = response.is_pointer_button_down_on()
            && ui.input(|input| {
                input.pointer.primary_down() && !input.modifiers.alt && !input.key_down(egui::Key::Space)
            });
        self.stroke.take_if(|_| !is_pressed);
        let field = Heightfield::new(&terrain, workspace.project.assets.texture(&terrain.height_map).map(|map| &**map));
        let (to_world, to_terrain) = (world.global(slot), world.global(slot).inverse());
        let ray = response.hover_pos().map(|pointer| frame.ray(pointer));
        let Some(at) = ray.and_then(|(origin, direction)| {
            field.hit(to_terrain.transform_point3(origin), to_terrain.transform_vector3(direction))
        }) else {
            return true;
        };

        let ring =
            (0..=48).map(|step| at.xz() + Vec2::from_angle(step as f32 / 48.0 * std::f32::consts::TAU) * self.radius);
        let ring = ring.filter_map(|flat| {
            frame.project(to_world.transform_point3(Vec3::new(flat.x, field.height_at(flat), flat.y)))
        });
        ui.painter().line(ring.collect(), Stroke::new(2.0, theme::ACCENT));
        if is_pressed {
            let [began, last] = self.stroke.unwrap_or([at; 2]);
            self.stroke = Some([began, at]);
            let (brush, points) = (Brush { kind, radius: self.radius, strength: self.strength }, [began, last, at]);
            let seconds = ui.input(|input| input.stable_dt).min(0.1);
            context.run(move |workspace| workspace.brush(slot, brush, points, seconds));
        }
        true
    }
}
