//! The game's settings, and Export.

use diorama_project::{SETTINGS_FILE, export_folder, program_name};
use diorama_scene::GameSettings;
use diorama_schema::Described;
use diorama_ui::{button, icons, primary_button, section, theme};
use egui::{Id, RichText, ScrollArea, Ui};

use super::inspector::document_rows;
use super::{Context, problems};
use crate::workspace::Export;

pub fn show(ui: &mut Ui, context: &mut Context) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        egui::Frame::new().inner_margin(8).show(ui, |ui| {
            let is_wide = ui.available_width() > 620.0;
            ui.columns(1 + usize::from(is_wide), |columns| {
                section(
                    &mut columns[0],
                    Id::new("export"),
                    icons::EXPORT,
                    "Ship it",
                    "",
                    false,
                    |_| {},
                    |ui| _ = ui.vertical(|ui| export(ui, context)),
                );
                section(
                    &mut columns[usize::from(is_wide)],
                    Id::new("game"),
                    icons::GAME_CONTROLLER,
                    "Game",
                    "",
                    false,
                    |_| {},
                    |ui| {
                        if let Some(settings) = context.workspace.documents.find(SETTINGS_FILE) {
                            document_rows(ui, context, settings, GameSettings::schema(), "");
                        }
                    },
                );
            });
        });
    });
}

fn export(ui: &mut Ui, context: &mut Context) {
    let workspace = context.workspace;
    let (project, folder) = (&workspace.project, export_folder(&workspace.project));
    ui.add_space(4.0);
    ui.set_max_width(ui.available_width() - 12.0);
    ui.add_enabled_ui(!matches!(workspace.export, Export::Running(_)), |ui| {
        ui.horizontal_wrapped(|ui| {
            let [export, run] =
                [primary_button(ui, icons::EXPORT, "Export"), button(ui, icons::PLAY, "Export and run")]
                    .map(|button| button.clicked());
            if export || run {
                context.run(move |workspace| workspace.start_export(run));
            }
        });
    });
    let saves = if workspace.unsaved().is_empty() { "Writes" } else { "Saves your unsaved work, then writes" };
    ui.label(
        RichText::new(format!(
            "{saves} dist/{}/{}, which runs without Diorama.",
            project.name(),
            program_name(project)
        ))
        .color(theme::TEXT_DIM),
    );
    match &workspace.export {
        Export::Idle => {}
        Export::Running(_) => _ = ui.label("Exporting…"),
        Export::Done(_) => {
            ui.horizontal_wrapped(|ui| {
                ui.label(RichText::new("The game is ready.").color(theme::SUCCESS));
                if button(ui, icons::FOLDER_OPEN, "Show the folder").clicked() {
                    context.run(move |workspace| workspace.show_folder(&folder));
                }
            });
        }
        Export::Failed(message, found) => {
            ui.label(RichText::new(message).color(theme::ERROR));
            found.iter().filter(|problem| problem.is_error()).for_each(|problem| problems::row(ui, context, problem));
        }
    }
}
