//! The gallery: the built-in shaders and the project's own, by category.

use std::sync::Arc;

use diorama_schema::{AssetKind, AssetRef};
use diorama_shader::{Mode, Program, builtin_names};
use diorama_ui::{empty_state, icons, menu_heading, menu_item, search_box, toolbar, tooltip};
use egui::{ScrollArea, Ui};

use super::Context;
use super::parts::matches_search;
use super::tiles::{Grid, Tile};

struct Look {
    category: String,
    asset: AssetRef,
    program: Arc<Program>,
}

#[derive(Default)]
pub struct Looks {
    query: String,
    looks: Vec<Look>,
    listed_at: Option<u64>,
}

impl Looks {
    pub fn show(&mut self, ui: &mut Ui, context: &mut Context) {
        self.list(context);
        toolbar(ui, |ui| search_box(ui, &mut self.query, "Search looks"));
        let is_shown = |look: &&Look| {
            matches_search(
                &self.query,
                &format!(
                    "{} {} {} {}",
                    look.program.title(),
                    look.asset.label(),
                    look.category,
                    look.program.header.description
                ),
            )
        };
        let shown: Vec<&Look> = self.looks.iter().filter(is_shown).collect();
        if shown.is_empty() && !self.query.is_empty() {
            return empty_state(ui, icons::SPARKLE, "Nothing here", "No look has those words.");
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            egui::Frame::new().inner_margin(egui::Margin { left: 8, right: 0, top: 0, bottom: 8 }).show(ui, |ui| {
                let grid = Grid::fitting(ui);
                for category in shown.chunk_by(|a, b| a.category == b.category) {
                    menu_heading(ui, &category[0].category);
                    for row in category.chunks(grid.columns) {
                        ui.horizontal(|ui| {
                            row.iter()
                                .for_each(|look| _ = ui.push_id(&look.asset.path, |ui| look.tile(ui, context, grid)))
                        });
                    }
                }
            });
        });
    }

    fn list(&mut self, context: &Context) {
        let project = &context.workspace.project;
        if self.listed_at.replace(project.revision()) == self.listed_at {
            return;
        }
        let own = project
            .paths()
            .filter(|path| AssetKind::of_path(path) == Some(AssetKind::Shader))
            .map(|path| project.reference(path));
        let look = |asset: AssetRef| {
            let program = project.assets.shader(&asset)?;
            let category = match (program.header.category.as_str(), program.mode) {
                _ if asset.builtin_name().is_none() => "This project".to_owned(),
                (category, Mode::Post) => format!("Camera: {}", category.to_lowercase()),
                (category, _) => category.to_owned(),
            };
            Some(Look { category, asset, program })
        };
        self.looks = own.chain(builtin_names().iter().map(|name| AssetRef::builtin(name))).filter_map(look).collect();
        let rank = |look: &Look| {
            ["This project", "Surfaces"]
                .iter()
                .position(|first| *first == look.category)
                .unwrap_or(2 + usize::from(look.category.starts_with("Camera")))
        };
        self.looks.sort_by_cached_key(|look| (rank(look), look.category.clone(), look.program.title()));
    }
}

impl Look {
    fn tile(&self, ui: &mut Ui, context: &mut Context, grid: Grid) {
        let title = self.program.title();
        let selected = context.workspace.inspected.as_ref().is_some_and(|inspected| inspected.path == self.asset.path);
        let tile = Tile {
            name: &title,
            access_name: &format!("Look {title}"),
            icon: icons::SPARKLE,
            asset: Some(&self.asset),
            selected,
            has_error: false,
        };
        let target = match self.program.mode {
            Mode::Post => "the viewport or a camera",
            Mode::Sprite => "a sprite",
            Mode::Surface | Mode::Raw => "a mesh",
        };
        let advice = format!("{} Drag it onto {target}.", self.program.header.description);
        let response = tooltip(grid.show(ui, context, tile), &title, advice.trim());
        let mut applies = response.double_clicked();
        if response.clicked() && !applies {
            let asset = self.asset.clone();
            context.run(move |workspace| workspace.inspect(&asset));
        }
        response.context_menu(|ui| {
            applies |= menu_item(ui, icons::PAINT_BRUSH, "Apply to the selection", "").clicked();
            if let Some(name) = self
                .asset
                .builtin_name()
                .map(String::from)
                .filter(|_| menu_item(ui, icons::COPY_SIMPLE, "Copy into project", "").clicked())
            {
                context.run(move |workspace| _ = workspace.copy_builtin(&name));
            }
        });
        if applies {
            let asset = self.asset.clone();
            context.run(move |workspace| workspace.apply_look(&asset, workspace.selection().pop()));
        }
    }
}
