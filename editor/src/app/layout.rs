//! How the panes are arranged, which files are open and where each scene is seen from, remembered for each project.

use diorama_project::write_atomic;
use diorama_schema::{AssetRef, Name};
use egui_dock::{DockState, NodeIndex};
use serde::{Deserialize, Serialize};

use crate::panes::Pane;
use crate::view_camera::ViewCamera;
use crate::workspace::Workspace;

const FILE: &str = "layout.ron";

#[derive(Serialize, Deserialize)]
struct Stored {
    dock: DockState<Pane>,
    /// In the order of their tabs, and then the shown ones again.
    open: Vec<Name>,
    views: Vec<(Name, ViewCamera)>,
}

pub struct Layout {
    pub dock: DockState<Pane>,
    /// The text that is in the file.
    stored: String,
}

fn default_dock() -> DockState<Pane> {
    let mut dock = DockState::new(vec![Pane::Viewport]);
    let tree = dock.main_surface_mut();
    let [rest, _] = tree.split_right(NodeIndex::root(), 0.785, vec![Pane::Inspector]);
    let [middle, left] = tree.split_left(rest, 0.245, vec![Pane::Hierarchy]);
    tree.split_below(left, 0.47, vec![Pane::Assets, Pane::Looks]);
    tree.split_below(middle, 0.68, vec![Pane::Code, Pane::Problems, Pane::Build]);
    dock
}

impl Layout {
    /// Opens the files that were open. A layout that cannot be read gives way to the default one.
    pub fn restore(workspace: &mut Workspace) -> Self {
        let stored = std::fs::read_to_string(workspace.project.state_file(FILE)).unwrap_or_default();
        let fresh = Stored { dock: default_dock(), open: Vec::new(), views: Vec::new() };
        let Stored { dock, open, views } = ron::from_str(&stored).unwrap_or(fresh);
        let still_there: Vec<_> = open.into_iter().filter(|path| workspace.project.exists(path)).collect();
        still_there.iter().for_each(|path| workspace.open(&AssetRef::new(path)));
        if workspace.scenes.is_empty() {
            workspace.open(&workspace.project.settings.start_scene.clone());
        }
        for scene in &mut workspace.scenes {
            if let Some((_, view)) = views.iter().find(|(path, _)| *path == workspace.documents[scene.document].path) {
                scene.view = view.clone();
            }
        }
        workspace.requests.pane = None;
        Self { dock, stored }
    }

    pub fn store(&mut self, workspace: &Workspace) {
        let tabs = workspace.scenes.iter().map(|scene| scene.document).chain(workspace.code.iter().copied());
        let shown = workspace
            .scene()
            .map(|scene| scene.document)
            .into_iter()
            .chain(workspace.code.get(workspace.active_code).copied());
        let open = tabs.chain(shown).map(|id| workspace.documents[id].path.clone()).collect();
        let views =
            workspace.scenes.iter().map(|scene| (workspace.documents[scene.document].path.clone(), scene.view.clone()));
        let text =
            ron::to_string(&Stored { dock: self.dock.clone(), open, views: views.collect() }).unwrap_or_default();
        if text != self.stored {
            // A project in a read-only folder can still be looked at.
            _ = write_atomic(&workspace.project.state_file(FILE), text.as_bytes());
            self.stored = text;
        }
    }

    pub fn reset(&mut self) {
        self.dock = default_dock();
    }

    pub fn focused(&mut self) -> Option<Pane> {
        self.dock.find_active_focused().map(|(_, pane)| *pane)
    }

    /// Brings a pane to the front, or back if it was closed.
    pub fn reveal(&mut self, pane: Pane) {
        match self.dock.find_tab(&pane) {
            Some(path) => _ = self.dock.set_active_tab(path),
            None => self.dock.push_to_focused_leaf(pane),
        }
    }
}
