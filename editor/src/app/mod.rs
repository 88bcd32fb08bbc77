//! The editor's window: the start page, or one open project.

mod bars;
mod editor;
mod layout;
mod prompt;
mod start;

use std::path::{Path, PathBuf};

use diorama_project::{Access, Project, describe};
use diorama_render::Gpu;
use eframe::egui_wgpu::{RenderState, WgpuSetup, WgpuSetupExisting};

pub use self::editor::Editor;
use self::editor::Exit;
use self::start::StartPage;

/// What the editor needs to know of the machine around it.
#[derive(Clone)]
pub struct Host {
    pub gpu: Gpu,
    /// The program that an export copies.
    pub player: PathBuf,
    /// Where the list of recent projects is kept.
    pub recent_file: Option<PathBuf>,
}

impl Host {
    pub fn wgpu_setup(&self) -> WgpuSetup {
        let Gpu { instance, adapter, device, queue, .. } = self.gpu.clone();
        WgpuSetup::Existing(WgpuSetupExisting { instance, adapter, device, queue })
    }
}

pub struct App {
    host: Host,
    state: RenderState,
    start: StartPage,
    pub editor: Option<Editor>,
    title: String,
}

impl App {
    pub fn new(creation: &eframe::CreationContext, host: Host, project: Option<Project>) -> Self {
        diorama_ui::theme::install(&creation.egui_ctx);
        let state = creation.wgpu_render_state.clone().expect("the editor is started with the wgpu renderer");
        let mut app =
            Self { start: StartPage::new(host.recent_file.clone()), host, state, editor: None, title: String::new() };
        project.into_iter().for_each(|project| app.edit(project, &creation.egui_ctx));
        app
    }

    fn edit(&mut self, project: Project, context: &egui::Context) {
        self.start.remember(project.root());
        self.editor = Some(Editor::new(project, &self.host, &self.state, context));
    }

    fn open(&mut self, folder: &Path, context: &egui::Context) {
        match Project::open(folder, Access::Edit) {
            Ok(project) => self.edit(project, context),
            Err(error) => self.start.error = format!("{} cannot be opened: {}.", folder.display(), describe(&error)),
        }
        context.request_repaint();
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        match self.editor.as_mut().map(|editor| editor.show(ui)) {
            Some(Some(Exit::Quit)) => ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close),
            // Its textures may still be in this frame, so it is dropped at the start of the next.
            Some(Some(Exit::StartPage)) => ui.ctx().request_repaint(),
            Some(None) => {}
            None => self.start.show(ui).into_iter().for_each(|folder| self.open(&folder, ui.ctx())),
        }
        let title = self.editor.as_ref().map_or("Diorama".to_owned(), Editor::title);
        if std::mem::replace(&mut self.title, title) != self.title {
            ui.ctx().send_viewport_cmd(egui::ViewportCommand::Title(self.title.clone()));
        }
    }

    /// Runs while the window is minimised too, when a request to close it must still be questioned.
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        self.editor.take_if(|editor| editor.exit == Some(Exit::StartPage));
        if context.input(|input| input.viewport().close_requested())
            && self.editor.as_mut().is_some_and(|editor| !editor.may_quit())
        {
            context.send_viewport_cmd(egui::ViewportCommand::CancelClose);
            context.send_viewport_cmd(egui::ViewportCommand::Minimized(false));
        }
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        diorama_ui::theme::BACKDROP.to_normalized_gamma_f32()
    }
}

pub fn run(project: Option<Project>, player: PathBuf) -> Result<(), Box<dyn std::error::Error>> {
    let recent_file =
        directories::ProjectDirs::from("", "", "Diorama").map(|folders| folders.config_dir().join("recent.ron"));
    let host = Host { gpu: Gpu::new()?, player, recent_file };
    let mut options = eframe::NativeOptions { dithering: false, ..Default::default() };
    options.wgpu_options.wgpu_setup = host.wgpu_setup();
    options.viewport =
        options.viewport.with_inner_size([1600.0, 900.0]).with_min_inner_size([640.0, 400.0]).with_app_id("diorama");
    eframe::run_native("Diorama", options, Box::new(|creation| Ok(Box::new(App::new(creation, host, project)))))
        .map_err(|error| match error {
            eframe::Error::WinitEventLoop(_) => {
                "The editor cannot open a window, as there is no display. `diorama render` draws without one.".into()
            }
            other => other.to_string().into(),
        })
}
