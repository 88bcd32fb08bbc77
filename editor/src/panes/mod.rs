//! The docked panes. Each reads the workspace and asks for operations on it; none calls another.

mod assets;
mod build;
mod code;
mod hierarchy;
mod inspector;
mod looks;
mod parts;
mod problems;
mod tiles;
pub mod viewport;

use diorama_ui::icons;
use eframe::egui_wgpu::RenderState;
use serde::{Deserialize, Serialize};

use crate::thumbnails::Thumbnails;
use crate::workspace::Workspace;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pane {
    Viewport,
    Hierarchy,
    Inspector,
    Assets,
    Looks,
    Code,
    Problems,
    Build,
}

impl Pane {
    pub const ALL: [Self; 8] = [
        Self::Viewport,
        Self::Hierarchy,
        Self::Inspector,
        Self::Assets,
        Self::Looks,
        Self::Code,
        Self::Problems,
        Self::Build,
    ];

    pub fn icon(self) -> &'static str {
        match self {
            Self::Viewport => icons::CUBE_FOCUS,
            Self::Hierarchy => icons::TREE_VIEW,
            Self::Inspector => icons::SLIDERS_HORIZONTAL,
            Self::Assets => icons::FOLDER,
            Self::Looks => icons::SPARKLE,
            Self::Code => icons::CODE,
            Self::Problems => icons::WARNING_CIRCLE,
            Self::Build => icons::PACKAGE,
        }
    }
}

pub type Operation = Box<dyn FnOnce(&mut Workspace)>;

pub struct Context<'a> {
    pub workspace: &'a Workspace,
    pub thumbnails: &'a mut Thumbnails,
    pub operations: Vec<Operation>,
}

impl Context<'_> {
    /// Operations run in order once every pane has been drawn, and before the viewport is.
    pub fn run(&mut self, operation: impl FnOnce(&mut Workspace) + 'static) {
        self.operations.push(Box::new(operation));
    }
}

/// What each pane remembers between frames.
pub struct Panes {
    pub viewport: viewport::Viewport,
    hierarchy: hierarchy::Hierarchy,
    inspector: inspector::Inspector,
    assets: assets::AssetBrowser,
    looks: looks::Looks,
    pub code: code::Code,
}

impl Panes {
    pub fn new(state: RenderState) -> Self {
        Self {
            viewport: viewport::Viewport::new(state),
            hierarchy: Default::default(),
            inspector: Default::default(),
            assets: Default::default(),
            looks: Default::default(),
            code: Default::default(),
        }
    }

    pub fn show(&mut self, pane: Pane, ui: &mut egui::Ui, context: &mut Context) {
        // A pane that is dragged shut has nothing to lay out.
        if ui.available_size().min_elem() < 8.0 {
            return;
        }
        match pane {
            Pane::Viewport => self.viewport.show(ui, context),
            Pane::Hierarchy => self.hierarchy.show(ui, context),
            Pane::Inspector => self.inspector.show(ui, context),
            Pane::Assets => self.assets.show(ui, context),
            Pane::Looks => self.looks.show(ui, context),
            Pane::Code => self.code.show(ui, context),
            Pane::Problems => problems::show(ui, context),
            Pane::Build => build::show(ui, context),
        }
    }

    /// Takes the files that were dropped on the window.
    pub fn import(&self, files: Vec<std::path::PathBuf>, context: &mut Context) {
        let folder = self.assets.folder.clone();
        context.run(move |workspace| files.iter().for_each(|file| workspace.import_file(file, &folder)));
    }
}
