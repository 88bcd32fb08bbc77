//! The strip above the viewport.

use diorama_ui::{icons, theme, tool_button, toolbar, toolbar_separator, tooltip};
use egui::{Align, Layout, RichText, Ui};

use super::{Tool, Viewport};
use crate::commands::Command;
use crate::panes::Context;
use crate::view_camera::ViewCamera;
use crate::workspace::OpenScene;

impl Viewport {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, context: &mut Context, scene: &OpenScene) {
        let workspace = context.workspace;
        toolbar(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.add_enabled_ui(workspace.play.is_none(), |ui| self.editing_tools(ui, context, &scene.view));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let paused = workspace.play.as_ref().map(|play| play.paused);
                for (command, active) in [
                    (Command::Stop, false),
                    (Command::Step, false),
                    (Command::Pause, paused == Some(true)),
                    (Command::Play, paused == Some(false)),
                ] {
                    command.tool_button(ui, context, active);
                }
                if let Some(play) = &workspace.play {
                    ui.label(
                        RichText::new(format!("{:.2} s  ", play.game.simulation.time()))
                            .font(theme::CODE)
                            .color(theme::TEXT_DIM),
                    );
                }
            });
        });
        self.brushes.toolbar(ui, workspace);
    }

    fn editing_tools(&mut self, ui: &mut Ui, context: &mut Context, before: &ViewCamera) {
        let mut view = before.clone();
        for (name, flat, detail) in [("2D", true, "Edit sprites."), ("3D", false, "Edit meshes and lights.")] {
            let is_active = view.flat == flat && !view.through_game_camera;
            let text = RichText::new(name).font(theme::strong(12.5)).color(if is_active {
                theme::ACCENT
            } else {
                theme::TEXT_DIM
            });
            let button =
                egui::Button::new(text).frame_when_inactive(false).min_size(egui::vec2(30.0, theme::BUTTON_HEIGHT));
            if tooltip(ui.add(button), "", detail).clicked() {
                (view.flat, view.through_game_camera) = (flat, false);
            }
        }
        view.through_game_camera ^=
            tool_button(ui, icons::VIDEO_CAMERA, "Look through the game's camera", view.through_game_camera).clicked();
        toolbar_separator(ui);
        let has_brush = self.brushes.is_active(context.workspace);
        for tool in Tool::ALL {
            let (name, icon, key) = tool.describe();
            if tool_button(ui, icon, &format!("{name} ({})", key.name()), self.gizmo.tool == tool && !has_brush)
                .clicked()
            {
                (self.gizmo.tool, self.brushes.kind) = (tool, None);
            }
        }
        toolbar_separator(ui);
        let switches = [
            (&mut self.gizmo.local_axes, icons::CUBE_TRANSPARENT, "Use the node's own axes"),
            (&mut self.gizmo.snaps, icons::MAGNET, "Snap (or hold Ctrl)"),
            (&mut self.grid, icons::GRID_FOUR, "Show the grid"),
            (&mut self.animate, icons::CLOCK, "Animate while editing"),
        ];
        for (switch, icon, name) in switches {
            *switch ^= tool_button(ui, icon, name, *switch).clicked();
        }
        Command::Frame.tool_button(ui, context, false);
        if view != *before {
            context.run(move |workspace| workspace.scene_mut().into_iter().for_each(|scene| scene.view = view.clone()));
        }
    }
}
