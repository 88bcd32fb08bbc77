//! The project's files, a folder at a time.

use diorama_schema::{AssetKind, AssetRef, Name, split_path};
use diorama_ui::{button, empty_state, icons, menu_item, search_box, theme, toolbar, tooltip};
use egui::{Align, Layout, Popup, RichText, ScrollArea, Ui};

use super::Context;
use super::parts::{asset_icon, matches_search, name_box};
use super::tiles::{Grid, Tile};
use crate::workspace::{FieldChange, Starter};

const STARTERS: [(Starter, &str, &str); 7] = [
    (Starter::Folder, icons::FOLDER_PLUS, "New folder"),
    (Starter::FlatScene, icons::FILM_SLATE, "New 2D scene"),
    (Starter::DeepScene, icons::FILM_SLATE, "New 3D scene"),
    (Starter::SpriteShader, icons::FILE_CODE, "New sprite shader"),
    (Starter::SurfaceShader, icons::FILE_CODE, "New surface shader"),
    (Starter::CameraEffect, icons::FILE_CODE, "New camera effect"),
    (Starter::Material, icons::PAINT_BRUSH, "New material"),
];

#[derive(Default)]
pub struct AssetBrowser {
    pub folder: Name,
    query: String,
    /// What is being named, the name so far, and whether its box has yet to be shown.
    naming: Option<(Starter, String, bool)>,
    /// Each path with whether it is a folder, and what the list was made from.
    listed: Vec<(Name, bool)>,
    listed_for: Option<(u64, Name, String)>,
}

impl AssetBrowser {
    pub fn show(&mut self, ui: &mut Ui, context: &mut Context) {
        let workspace = context.workspace;
        if let Some(path) = &workspace.requests.reveal_asset {
            if workspace.project.exists(path) {
                (self.folder, self.query) = (split_path(path).0.into(), String::new());
            }
            context.run(|workspace| workspace.requests.reveal_asset = None);
        }
        toolbar(ui, |ui| {
            self.create_menu(ui);
            search_box(ui, &mut self.query, "Search assets");
        });
        self.list(context);
        egui::Frame::new().inner_margin(egui::Margin { left: 8, right: 0, top: 0, bottom: 0 }).show(ui, |ui| {
            self.path_bar(ui);
            self.name_new(ui, context);
            if self.listed.is_empty() {
                let advice = if self.query.is_empty() {
                    "Drop images and models here from your desktop, or press Create."
                } else {
                    "No file has that name."
                };
                return empty_state(ui, icons::FOLDER_OPEN, "Nothing here", advice);
            }
            let grid = Grid::fitting(ui);
            let rows: Vec<Vec<_>> = self.listed.chunks(grid.columns).map(<[_]>::to_vec).collect();
            ScrollArea::vertical().id_salt(&self.folder).auto_shrink(false).show_rows(
                ui,
                grid.tile.y,
                rows.len(),
                |ui, visible| {
                    for row in &rows[visible] {
                        ui.horizontal(|ui| {
                            row.iter().for_each(|(path, is_folder)| self.tile(ui, context, grid, path, *is_folder))
                        });
                    }
                },
            );
        });
    }

    fn list(&mut self, context: &Context) {
        let project = &context.workspace.project;
        if !project.folders().any(|folder| *folder == self.folder) {
            self.folder = Name::default();
        }
        let key = Some((project.revision(), self.folder.clone(), self.query.clone()));
        if std::mem::replace(&mut self.listed_for, key) != self.listed_for {
            let all = project
                .folders()
                .map(|path| (path.clone(), true))
                .chain(project.paths().map(|path| (path.clone(), false)));
            let is_listed = |path: &str| {
                if self.query.is_empty() {
                    split_path(path).0 == self.folder
                } else {
                    matches_search(&self.query, split_path(path).1)
                }
            };
            self.listed = all.filter(|(path, _)| is_listed(path)).collect();
            self.listed.sort_by_cached_key(|(path, is_folder)| (!is_folder, split_path(path).1.to_lowercase()));
        }
    }

    fn create_menu(&mut self, ui: &mut Ui) {
        Popup::menu(&button(ui, icons::PLUS, "Create")).show(|ui| {
            for (starter, icon, label) in STARTERS {
                if menu_item(ui, icon, label, "").clicked() {
                    self.naming = Some((starter, String::new(), true));
                }
            }
        });
    }

    fn path_bar(&mut self, ui: &mut Ui) {
        let folder = self.folder.clone();
        let inner = folder
            .match_indices('/')
            .map(|(end, _)| &folder[..end])
            .chain((!folder.is_empty()).then_some(folder.as_str()));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for path in [""].into_iter().chain(inner) {
                if !path.is_empty() {
                    ui.label(RichText::new(icons::CARET_RIGHT).size(10.0).color(theme::TEXT_FAINT));
                }
                let name = RichText::new(if path.is_empty() { "Project" } else { split_path(path).1 });
                if ui
                    .add(
                        egui::Button::new(name.color(if path == folder { theme::TEXT } else { theme::TEXT_DIM }))
                            .frame(false),
                    )
                    .clicked()
                {
                    (self.folder, self.query) = (path.into(), String::new());
                }
            }
        });
    }

    fn name_new(&mut self, ui: &mut Ui, context: &mut Context) {
        let Some((starter, name, is_new)) = &mut self.naming else { return };
        let outcome = ui.allocate_ui_with_layout(
            egui::vec2(ui.available_width() - 8.0, theme::BUTTON_HEIGHT),
            Layout::left_to_right(Align::Center),
            |ui| name_box(ui, name, std::mem::take(is_new), "Type a name, then press Enter"),
        );
        if outcome.inner == Some(true) && !name.is_empty() {
            let (starter, folder, name) = (*starter, self.folder.clone(), name.clone());
            context.run(move |workspace| workspace.create(starter, &folder, &name));
        }
        self.naming.take_if(|_| outcome.inner.is_some());
    }

    fn tile(&mut self, ui: &mut Ui, context: &mut Context, grid: Grid, path: &Name, is_folder: bool) {
        let workspace = context.workspace;
        let (asset, name) = (workspace.project.reference(path), split_path(path).1);
        let is_unsaved = workspace.documents.find(path).is_some_and(|id| workspace.documents[id].is_unsaved());
        let tile = Tile {
            name: &format!("{}{}", if is_unsaved { "• " } else { "" }, name.trim_end_matches(".material.ron")),
            access_name: &format!("{} {name}", if is_folder { "Folder" } else { "File" }),
            icon: if is_folder { icons::FOLDER } else { asset_icon(asset.kind()) },
            asset: (!is_folder).then_some(&asset),
            selected: workspace.inspected.as_ref().is_some_and(|inspected| inspected.path == *path),
            has_error: workspace.problems.rows.iter().any(|row| row.is_error() && row.file == *path),
        };
        let response = tooltip(ui.push_id(path, |ui| grid.show(ui, context, tile)).inner, path, "");
        if is_folder && response.clicked() {
            (self.folder, self.query) = (path.clone(), String::new());
        } else if !is_folder && response.clicked() {
            let (asset, opens) = (asset.clone(), response.double_clicked() || response.triple_clicked());
            context.run(move |workspace| if opens { workspace.open(&asset) } else { workspace.inspect(&asset) });
        }
        response.context_menu(|ui| file_menu(ui, context, asset, is_folder));
    }
}

fn file_menu(ui: &mut Ui, context: &mut Context, asset: AssetRef, is_folder: bool) {
    let (kind, full) =
        (asset.kind().filter(|_| !is_folder), context.workspace.project.root().join(asset.path.as_str()));
    let mut offer = |is_offered: bool, icon, label, operation: fn(&mut crate::workspace::Workspace, &AssetRef)| {
        if is_offered && menu_item(ui, icon, label, "").clicked() {
            let asset = asset.clone();
            context.run(move |workspace| operation(workspace, &asset));
        }
    };
    offer(!is_folder, icons::ARROW_SQUARE_OUT, "Open", |workspace, asset| workspace.open(asset));
    offer(kind == Some(AssetKind::Material), icons::GIT_FORK, "Make a variant", |workspace, asset| {
        workspace.make_variant(asset)
    });
    offer(kind == Some(AssetKind::Scene), icons::FLAG, "Start the game with this", |workspace, asset| {
        if let Some(settings) = workspace.documents.find(diorama_project::SETTINGS_FILE) {
            workspace.set_record("Set the start scene", settings, &[FieldChange::set("start_scene", asset.clone())]);
        }
    });
    if menu_item(ui, icons::FOLDER_OPEN, "Show in the file manager", "").clicked() {
        context.run(move |workspace| {
            workspace.show_folder(if is_folder { &full } else { full.parent().unwrap_or(&full) })
        });
    }
}
