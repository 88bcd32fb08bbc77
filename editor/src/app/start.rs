//! The start page: recent projects, and new ones from a template.

use std::path::{Path, PathBuf};

use diorama_project::{SETTINGS_FILE, create_project, describe, template_names, write_atomic};
use diorama_ui::{button, elided_text, icons, primary_button, theme};
use egui::{Align, Align2, FontId, RichText, Sense, Stroke, StrokeKind, TextEdit, Ui, vec2};

const MAX_RECENT: usize = 8;
const WIDTH: f32 = 760.0;

pub struct StartPage {
    recent_file: Option<PathBuf>,
    recent: Vec<PathBuf>,
    templates: Vec<String>,
    template: usize,
    /// Where a new project goes.
    folder: String,
    pub error: String,
}

/// A template's title, icon and what it holds.
fn describe_template(name: &str) -> (&str, &'static str, &'static str) {
    match name {
        "2d" => ("Blank 2D", icons::IMAGE, "A camera and a sprite"),
        "3d" => ("Blank 3D", icons::CUBE, "A camera, a sun and a ball"),
        "lighthouse" => ("Lighthouse", icons::LIGHTHOUSE, "An island in a shader sea"),
        "pond" => ("Pond", icons::MOON_STARS, "2D water that mirrors"),
        "curves" => ("Curves", icons::BEZIER_CURVE, "Four effects from curves"),
        "showcase" => ("Showcase", icons::SPARKLE, "A scene for every effect"),
        other => (other, icons::FOLDER, ""),
    }
}

fn title(ui: &mut Ui, text: &str) {
    ui.add_space(22.0);
    ui.label(RichText::new(text).font(theme::strong(14.0)).color(theme::TEXT));
    ui.add_space(4.0);
}

impl StartPage {
    pub fn new(recent_file: Option<PathBuf>) -> Self {
        let stored = recent_file
            .as_ref()
            .and_then(|file| ron::from_str::<Vec<PathBuf>>(&std::fs::read_to_string(file).ok()?).ok());
        let recent =
            stored.unwrap_or_default().into_iter().filter(|folder| folder.join(SETTINGS_FILE).is_file()).collect();
        let home = directories::UserDirs::new()
            .map(|folders| folders.document_dir().unwrap_or(folders.home_dir()).to_owned())
            .unwrap_or_default();
        let names = ["my-game".to_owned()].into_iter().chain((2..).map(|number| format!("my-game-{number}")));
        let folder =
            names.map(|name| home.join(name)).find(|folder| !folder.exists()).unwrap_or_default().display().to_string();
        Self { recent_file, recent, templates: template_names(), template: 0, folder, error: String::new() }
    }

    pub fn remember(&mut self, folder: &Path) {
        self.recent.retain(|known| known != folder);
        self.recent.insert(0, folder.to_owned());
        self.recent.truncate(MAX_RECENT);
        self.error.clear();
        if let Some((file, text)) = self.recent_file.as_ref().zip(ron::to_string(&self.recent).ok()) {
            _ = write_atomic(file, text.as_bytes());
        }
    }

    /// Gives the folder of a project to open.
    pub fn show(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let side = ((ui.available_width() - WIDTH) * 0.5).max(12.0);
        let top = ((ui.available_height() - 640.0) * 0.4).max(12.0);
        let page = |ui: &mut Ui| {
            ui.add_space(top);
            let column = |ui: &mut Ui| {
                ui.set_width((ui.available_width() - 12.0).min(WIDTH));
                ui.horizontal(|ui| {
                    ui.label(RichText::new(icons::CUBE_FOCUS).size(38.0).color(theme::ACCENT));
                    ui.label(RichText::new("Diorama").font(theme::strong(30.0)).color(theme::TEXT));
                });
                ui.label(
                    RichText::new("Build a scene, tune its shaders live, and ship it.")
                        .size(15.0)
                        .color(theme::TEXT_DIM),
                );
                let made = self.new_project(ui);
                made.or(self.recent_projects(ui))
            };
            ui.horizontal_top(|ui| {
                ui.add_space(side);
                ui.vertical(column).inner
            })
            .inner
        };
        egui::CentralPanel::no_frame()
            .show(ui, |ui| egui::ScrollArea::vertical().auto_shrink(false).show(ui, page).inner)
            .inner
    }

    fn new_project(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        title(ui, "New project");
        ui.spacing_mut().item_spacing = vec2(8.0, 8.0);
        let size = vec2((ui.available_width() - 16.0) / 3.0, 64.0);
        for (row, names) in self.templates.chunks(3).enumerate() {
            ui.horizontal(|ui| {
                for (index, name) in (row * 3..).zip(names) {
                    let (title, icon, detail) = describe_template(name);
                    if card(ui, size, icon, [title, detail], index == self.template) {
                        self.template = index;
                    }
                }
            });
        }
        let creates = ui.horizontal(|ui| {
            let field = ui.add(
                TextEdit::singleline(&mut self.folder)
                    .desired_width(ui.available_width() - 245.0)
                    .margin(vec2(8.0, 5.0)),
            );
            ui.ctx().accesskit_node_builder(field.id, |node| node.set_label("Project folder"));
            if let Some(parent) = button(ui, icons::FOLDER_OPEN, "Choose")
                .clicked()
                .then(|| rfd::FileDialog::new().pick_folder())
                .flatten()
            {
                self.folder =
                    parent.join(Path::new(&self.folder).file_name().unwrap_or_default()).display().to_string();
            }
            let is_project = Path::new(&self.folder).join(SETTINGS_FILE).is_file();
            let clicked =
                primary_button(ui, icons::ARROW_RIGHT, if is_project { "Open project" } else { "Create project" })
                    .clicked();
            (clicked || field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)))
                .then_some(!is_project)
        });
        if !self.error.is_empty() {
            ui.label(RichText::new(&self.error).color(theme::ERROR));
        }
        let folder = PathBuf::from(self.folder.trim());
        let made = if creates.inner? { create_project(&folder, self.templates.get(self.template)?) } else { Ok(()) };
        made.map_err(|error| {
            self.error = format!("A project cannot be made in {}: {}.", folder.display(), describe(&error))
        })
        .ok()
        .map(|()| folder)
    }

    fn recent_projects(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        title(ui, "Your projects");
        let size = vec2((ui.available_width() - 8.0) / 2.0, 52.0);
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            if card(
                ui,
                size - vec2(0.5, 0.0),
                icons::FOLDER_OPEN,
                ["Open a project", "Choose the folder that has its project.ron"],
                false,
            ) {
                chosen = rfd::FileDialog::new().pick_folder();
                // A desktop with no folder dialog answers just as if it had been cancelled.
                if chosen.is_none() {
                    self.error = "No folder was chosen. You can also type a project's folder in the box above.".into();
                }
            }
            for folder in &self.recent {
                let name = folder.file_name().unwrap_or_default().to_string_lossy();
                if card(ui, size - vec2(0.5, 0.0), icons::FILM_SLATE, [&name, &folder.to_string_lossy()], false) {
                    chosen = Some(folder.clone());
                }
            }
        });
        chosen
    }
}

/// Says whether it was clicked.
fn card(ui: &mut Ui, size: egui::Vec2, icon: &str, [title, detail]: [&str; 2], selected: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| egui::WidgetInfo::selected(egui::WidgetType::Button, true, selected, title));
    let edge = Stroke::new(1.0, if selected { theme::ACCENT } else { theme::BORDER });
    ui.painter().rect(
        rect,
        theme::LARGE_RADIUS,
        if response.hovered() || selected { theme::RAISED } else { theme::PANEL },
        edge,
        StrokeKind::Inside,
    );
    let tint = if selected { theme::ACCENT } else { theme::TEXT_DIM };
    ui.painter().text(
        rect.left_center() + vec2(28.0, 0.0),
        Align2::CENTER_CENTER,
        icon,
        FontId::proportional(24.0),
        tint,
    );
    let line =
        |offset: f32| egui::Rect::from_min_size(rect.left_center() + vec2(54.0, offset), vec2(size.x - 62.0, 18.0));
    elided_text(ui, line(-18.0), Align::Min, title, theme::strong(13.5), theme::TEXT);
    elided_text(ui, line(0.0), Align::Min, detail, theme::SMALL, theme::TEXT_DIM);
    response.clicked()
}
