//! The menu bar and the status bar.

use diorama_schema::AssetRef;
use diorama_ui::{icons, menu_item, theme};
use egui::{Align, Layout as Flow, Margin, Panel, RichText, Ui};

use super::editor::Exit;
use super::layout::Layout;
use crate::commands::Command::{self, *};
use crate::panes::{Context, Pane};

fn bar_frame(top: i8, bottom: i8) -> egui::Frame {
    egui::Frame::new().fill(theme::BACKDROP).inner_margin(Margin { left: 10, right: 10, top, bottom })
}

pub fn menu_bar(ui: &mut Ui, context: &mut Context, layout: &mut Layout) -> Option<Exit> {
    let mut exit = None;
    Panel::top("menu").frame(bar_frame(5, 1)).show_separator_line(false).show(ui, |ui| {
        egui::MenuBar::new().ui(ui, |ui| {
            ui.label(RichText::new(icons::CUBE_FOCUS).size(18.0).color(theme::ACCENT));
            ui.spacing_mut().button_padding.x = 8.0;
            let items = |ui: &mut Ui, context: &mut Context, commands: &[Command]| {
                commands.iter().for_each(|command| command.menu_item(ui, context))
            };
            ui.menu_button("File", |ui| {
                items(ui, context, &[Save, SaveAll, Export]);
                ui.separator();
                for (icon, label, leaving) in
                    [(icons::HOUSE, "Close project", Exit::StartPage), (icons::SIGN_OUT, "Quit", Exit::Quit)]
                {
                    exit = menu_item(ui, icon, label, "").clicked().then_some(leaving).or(exit);
                }
            });
            ui.menu_button("Edit", |ui| {
                items(ui, context, &[Undo, Redo]);
                ui.separator();
                items(ui, context, &[Rename, Duplicate, Delete, SelectAll, Frame, MoveToView]);
            });
            ui.menu_button("Game", |ui| items(ui, context, &[Play, Pause, Step, Stop]));
            ui.menu_button("Window", |ui| {
                Pane::ALL
                    .into_iter()
                    .filter(|pane| menu_item(ui, pane.icon(), &format!("{pane:?}"), "").clicked())
                    .for_each(|pane| layout.reveal(pane));
                ui.separator();
                if menu_item(ui, icons::LAYOUT, "Reset the layout", "").clicked() {
                    layout.reset();
                }
            });
            diorama_ui::toolbar_separator(ui);
            [Undo, Redo, SaveAll].into_iter().for_each(|command| command.tool_button(ui, context, false));
            ui.with_layout(Flow::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(context.workspace.project.name()).color(theme::TEXT_DIM))
            });
        });
    });
    exit
}

pub fn status_bar(ui: &mut Ui, context: &mut Context) {
    let workspace = context.workspace;
    let small = |text: String, color| RichText::new(text).font(theme::SMALL).color(color);
    Panel::bottom("status").frame(bar_frame(0, 3)).show_separator_line(false).exact_size(23.0).show(ui, |ui| {
        ui.with_layout(Flow::right_to_left(Align::Center), |ui| {
            let errors = workspace.problems.errors();
            let warnings = workspace.problems.rows.len() - errors;
            let color = if errors > 0 { theme::ERROR } else if warnings > 0 { theme::WARNING } else { theme::TEXT_FAINT };
            let counts = small(format!("{} {errors}    {} {warnings}", icons::X_CIRCLE, icons::WARNING), color);
            if ui.add(egui::Button::new(counts).frame(false)).clicked() {
                context.run(|workspace| workspace.requests.pane = Some(Pane::Problems));
            }
            if let Some(progress) = workspace.project.progress() {
                ui.add(egui::ProgressBar::new((progress.done as f32 + 0.5) / progress.total as f32).desired_width(120.0).desired_height(5.0).fill(theme::ACCENT));
                ui.label(small(format!("Importing {} ({} of {})", progress.current, progress.done + 1, progress.total), theme::TEXT_DIM));
            }
            let message = match &workspace.notice {
                Some(notice) => small(notice.text.clone(), if notice.is_error { theme::ERROR } else { theme::TEXT_DIM }),
                None if workspace.scene().is_some_and(|scene| scene.view.flat) => small("Drag with the right or middle button to pan, and scroll to zoom.".into(), theme::TEXT_FAINT),
                None => small("Middle or Alt drag orbits, with Shift pans. Right drag looks around, with W A S D flies. F frames.".into(), theme::TEXT_FAINT),
            };
            ui.with_layout(Flow::left_to_right(Align::Center), |ui| ui.add(egui::Label::new(message).truncate()));
        });
    });
}

/// The name of the asset that is being dragged, beside the pointer.
pub fn dragged_asset(ui: &Ui) {
    let Some((asset, pointer)) = egui::DragAndDrop::payload::<AssetRef>(ui.ctx()).zip(ui.ctx().pointer_latest_pos())
    else {
        return;
    };
    let area = egui::Area::new(egui::Id::new("dragged"))
        .order(egui::Order::Tooltip)
        .interactable(false)
        .fixed_pos(pointer + egui::vec2(14.0, 10.0));
    area.show(ui.ctx(), |ui| {
        egui::Frame::popup(ui.style()).show(ui, |ui| ui.add(egui::Label::new(asset.label()).extend()))
    });
}
