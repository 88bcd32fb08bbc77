//! An open project, with everything that panes read and every operation that they can ask for.

mod dropping;
mod editing;
mod export;
mod files;
mod importing;
mod nodes;
mod presets;
mod problems;
mod terrain;

use diorama_player::Game;
use diorama_project::{Project, SETTINGS_FILE};
use diorama_render::Renderer;
use diorama_scene::{NodeId, Slot, World};
use diorama_schema::{AssetKind, AssetRef, Diagnostic};
pub use editing::FieldChange;
pub use export::Export;
pub use files::Starter;
pub use nodes::Placement;
pub use presets::{Preset, presets};
pub use terrain::{Brush, BrushKind};

use crate::documents::{DocumentId, Documents, History};
use crate::panes::Pane;
use crate::view_camera::ViewCamera;

pub struct OpenScene {
    pub document: DocumentId,
    /// The scene as it is edited. Its clock runs only while the viewport is told to animate.
    pub game: Game,
    /// The last is the one that the Inspector shows first.
    pub selection: Vec<NodeId>,
    pub view: ViewCamera,
}

pub struct Play {
    pub document: DocumentId,
    pub game: Game,
    pub paused: bool,
}

pub struct Notice {
    pub text: String,
    pub is_error: bool,
}

/// What one part of the editor asks another to show. Each is taken by the part that it is for.
#[derive(Default)]
pub struct Requests {
    pub pane: Option<Pane>,
    pub code_place: Option<(u32, u32)>,
    pub rename: Option<NodeId>,
    pub reveal_node: Option<NodeId>,
    pub reveal_asset: Option<diorama_schema::Name>,
    pub close: Option<DocumentId>,
}

pub struct Workspace {
    pub project: Project,
    pub renderer: Renderer,
    pub documents: Documents,
    pub history: History,
    pub scenes: Vec<OpenScene>,
    pub active_scene: usize,
    pub play: Option<Play>,
    pub code: Vec<DocumentId>,
    pub active_code: usize,
    /// Whether Save means the shader in the Code pane, rather than the scene.
    pub code_has_focus: bool,
    /// An asset that the Inspector shows in place of the selected nodes.
    pub inspected: Option<AssetRef>,
    pub problems: problems::Problems,
    pub export: Export,
    /// The program that an export copies.
    player: std::path::PathBuf,
    /// The status bar's message.
    pub notice: Option<Notice>,
    pub requests: Requests,
    pub wake: egui::Context,
}

impl Workspace {
    pub fn new(mut project: Project, renderer: Renderer, player: std::path::PathBuf, context: &egui::Context) -> Self {
        let wake = context.clone();
        let watching = project.watch(move || wake.request_repaint());
        let mut workspace = Self {
            project,
            renderer,
            documents: Documents::default(),
            history: History::default(),
            scenes: Vec::new(),
            active_scene: 0,
            play: None,
            code: Vec::new(),
            active_code: 0,
            code_has_focus: false,
            player,
            inspected: None,
            problems: problems::Problems::default(),
            export: Export::Idle,
            notice: None,
            requests: Requests::default(),
            wake: context.clone(),
        };
        if let Err(cause) = watching {
            workspace.fail(format!("Files that other programs save will not be reloaded: {cause}"));
        }
        // A broken file is listed in Problems.
        _ = workspace.documents.open(&workspace.project, SETTINGS_FILE);
        workspace
    }

    pub fn scene(&self) -> Option<&OpenScene> {
        self.scenes.get(self.active_scene)
    }

    pub fn scene_mut(&mut self) -> Option<&mut OpenScene> {
        self.scenes.get_mut(self.active_scene)
    }

    pub fn world(&self) -> Option<&World> {
        self.scene().map(|scene| &scene.game.world)
    }

    pub fn selection(&self) -> Vec<Slot> {
        self.scene()
            .map_or(Vec::new(), |scene| scene.selection.iter().filter_map(|id| scene.game.world.slot(*id)).collect())
    }

    /// The selected nodes that are not under another selected one.
    pub fn selection_tops(&self) -> Vec<Slot> {
        let (mut selection, Some(world)) = (self.selection(), self.world()) else { return Vec::new() };
        let all: rustc_hash::FxHashSet<Slot> = selection.iter().copied().collect();
        selection.retain(|slot| !world.lineage(*slot).skip(1).any(|above| all.contains(&above)));
        selection
    }

    pub fn select(&mut self, nodes: Vec<NodeId>) {
        (self.inspected, self.requests.reveal_node) = (None, nodes.last().copied());
        self.scene_mut().into_iter().for_each(|scene| scene.selection.clone_from(&nodes));
    }

    pub fn toggle_selected(&mut self, node: NodeId) {
        let mut nodes = self.scene().map(|scene| scene.selection.clone()).unwrap_or_default();
        match nodes.iter().position(|selected| *selected == node) {
            Some(index) => _ = nodes.remove(index),
            None => nodes.push(node),
        }
        self.select(nodes);
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_error: false });
    }

    pub fn fail(&mut self, text: impl ToString) {
        self.notice = Some(Notice { text: text.to_string(), is_error: true });
    }

    /// Takes in what has happened outside since the last frame.
    pub fn begin_frame(&mut self) {
        let changed = self.project.poll();
        if !changed.is_empty() {
            self.follow_disk(&changed);
        }
        // Images and models are imported when something needs them; the rest is cheap, and Problems covers it all.
        self.project.request_all(|kind| !matches!(kind, AssetKind::Texture | AssetKind::Model));
        let games =
            self.scenes.iter_mut().map(|scene| &mut scene.game).chain(self.play.as_mut().map(|play| &mut play.game));
        for game in games {
            game.size = self.project.settings.size();
            game.settle(&self.project.assets);
        }
        self.export.poll();
        if let Err(error) = self.renderer.gpu.check() {
            self.fail(error);
        }
    }

    pub fn end_frame(&mut self, pointer_is_down: bool) {
        if !pointer_is_down {
            self.history.end_gesture();
            self.save_settings();
        }
        if !self.history.in_gesture()
            && !self.project.is_reading_text()
            && self.problems.refresh(&self.project, &self.documents, &self.scenes)
        {
            self.wake.request_repaint();
        }
    }

    /// Starts the open scene as a game, or carries on after a pause.
    pub fn start_play(&mut self) {
        if let Some(play) = &mut self.play {
            play.paused = false;
        } else if let Some((document, scene)) =
            self.scene().and_then(|open| Some((open.document, self.documents[open.document].content.scene()?)))
        {
            let mut game = Game::new(&self.renderer, &self.project.assets, scene, self.project.settings.size());
            game.stage.time_effects(&self.renderer);
            self.play = Some(Play { document, game, paused: false });
            self.requests.pane = Some(Pane::Viewport);
        }
    }

    pub fn step_play(&mut self) {
        self.start_play();
        if let Some(play) = &mut self.play {
            play.paused = true;
            play.game.simulation.step(1);
        }
    }

    /// Shows the line or the node that a problem is about.
    pub fn go_to(&mut self, problem: &Diagnostic) {
        let file = AssetRef::new(&problem.file);
        match file.kind() {
            Some(AssetKind::Shader) => {
                self.open(&file);
                self.requests.code_place = problem.line.map(|line| (line, problem.column.unwrap_or(1)));
            }
            Some(_) => self.open(&file),
            None => self.requests.pane = Some(Pane::Build),
        }
        let is_open = self.scene().is_some_and(|scene| self.documents[scene.document].path == problem.file);
        if let Some(node) = self
            .world()
            .zip(problem.node.as_ref())
            .and_then(|(world, path)| Some(world.id(world.find(path)?)))
            .filter(|_| is_open)
        {
            self.select(vec![node]);
        }
    }
}

/// A crash must not take unsaved work with it.
impl Drop for Workspace {
    fn drop(&mut self) {
        for (_, document) in
            self.documents.iter().filter(|(_, document)| std::thread::panicking() && document.is_unsaved())
        {
            if document.back_up(&self.project).is_ok() {
                eprintln!(
                    "The unsaved {} was kept in {}",
                    document.path,
                    self.project.state_file(crate::documents::BACKUP_FOLDER).display()
                );
            }
        }
    }
}
