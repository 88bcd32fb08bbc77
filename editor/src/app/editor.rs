//! One frame of an open project: take in changes, draw the panes, run what they asked for, then draw the pictures.

use diorama_project::Project;
use diorama_render::Renderer;
use diorama_ui::theme;
use eframe::egui_wgpu::RenderState;
use egui::Ui;
use egui_dock::{DockArea, TabViewer};

use super::layout::Layout;
use super::prompt::{Answer, Closing, ask};
use super::{Host, bars};
use crate::commands::Command;
use crate::panes::{Context, Pane, Panes};
use crate::thumbnails::Thumbnails;
use crate::workspace::Workspace;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    StartPage,
    Quit,
}

pub struct Editor {
    pub workspace: Workspace,
    pub panes: Panes,
    pub layout: Layout,
    thumbnails: Thumbnails,
    /// What is waiting on the question about unsaved work.
    closing: Option<Closing>,
    /// Set once nothing stands in the way of leaving.
    pub(super) exit: Option<Exit>,
}

impl Editor {
    pub fn new(project: Project, host: &Host, state: &RenderState, context: &egui::Context) -> Self {
        let wake = context.clone();
        let renderer = Renderer::new(host.gpu.clone(), move || wake.request_repaint());
        let mut workspace = Workspace::new(project, renderer, host.player.clone(), context);
        let layout = Layout::restore(&mut workspace);
        Self {
            workspace,
            panes: Panes::new(state.clone()),
            layout,
            thumbnails: Thumbnails::new(state.clone()),
            closing: None,
            exit: None,
        }
    }

    pub fn title(&self) -> String {
        format!(
            "{}{} – Diorama",
            self.workspace.project.name(),
            if self.workspace.unsaved().is_empty() { "" } else { " •" }
        )
    }

    /// Whether an import, a pipeline, a picture or an export is still on its way.
    pub fn is_busy(&self) -> bool {
        let is_exporting = matches!(self.workspace.export, crate::workspace::Export::Running(_));
        self.workspace.project.is_busy() || self.panes.viewport.is_busy() || self.thumbnails.is_busy() || is_exporting
    }

    /// With unsaved work it says no, and asks the user.
    pub(super) fn may_quit(&mut self) -> bool {
        let may = self.exit.is_some() || self.workspace.unsaved().is_empty();
        self.closing = (!may).then_some(Closing::Editor(Exit::Quit));
        may
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Exit> {
        self.workspace.begin_frame();
        self.panes.code.has_keyboard = false;
        let mut context =
            Context { workspace: &self.workspace, thumbnails: &mut self.thumbnails, operations: Vec::new() };
        let exit = bars::menu_bar(ui, &mut context, &mut self.layout);
        bars::status_bar(ui, &mut context);
        egui::CentralPanel::no_frame().frame(egui::Frame::new().fill(theme::BACKDROP)).show(ui, |ui| {
            let area =
                DockArea::new(&mut self.layout.dock).style(theme::dock_style(ui.style())).show_close_buttons(false);
            let area = area.show_leaf_close_all_buttons(false).show_leaf_collapse_buttons(false);
            area.show_inside(ui, &mut Viewer { panes: &mut self.panes, context: &mut context });
        });
        bars::dragged_asset(ui);
        // Otherwise Undo, after dragging something out of a search, would undo the typing.
        if egui::DragAndDrop::has_any_payload(ui.ctx()) {
            ui.memory_mut(egui::Memory::stop_text_input);
        }
        if self.closing.is_none() {
            Command::handle_shortcuts(ui, &mut context);
        }
        let dropped: Vec<_> =
            ui.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        if !dropped.is_empty() {
            self.panes.import(dropped, &mut context);
        }

        let operations = context.operations;
        self.workspace.code_has_focus =
            self.panes.code.has_keyboard || !ui.ctx().text_edit_focused() && self.layout.focused() == Some(Pane::Code);
        if !operations.is_empty() {
            operations.into_iter().for_each(|operation| operation(&mut self.workspace));
            ui.ctx().request_repaint();
        }
        self.workspace.requests.pane.take().into_iter().for_each(|pane| self.layout.reveal(pane));
        self.closing =
            exit.map(Closing::Editor).or(self.workspace.requests.close.take().map(Closing::Document)).or(self.closing);
        self.settle_closing(ui);

        let (seconds, pointer_is_down) = ui.input(|input| (input.stable_dt, input.pointer.any_down()));
        self.panes.viewport.draw(&mut self.workspace, seconds);
        self.thumbnails.update(&mut self.workspace, seconds, !self.panes.viewport.is_busy());
        self.workspace.end_frame(pointer_is_down);
        // A zoom would otherwise write the file in every frame.
        if !pointer_is_down && !ui.input(|input| input.is_scrolling() || input.zoom_delta() != 1.0) {
            self.layout.store(&self.workspace);
        }
        self.exit
    }

    fn settle_closing(&mut self, ui: &Ui) {
        let Some(closing) = self.closing else { return };
        let mut unsaved = self.workspace.unsaved();
        unsaved.retain(|id| !matches!(closing, Closing::Document(only) if only != *id));
        let answer = if unsaved.is_empty() { Some(Answer::Discard) } else { ask(ui, &self.workspace, &unsaved) };
        self.closing.take_if(|_| answer.is_some());
        if answer == Some(Answer::Discard) || answer == Some(Answer::Save) && self.workspace.save(&unsaved) {
            match closing {
                Closing::Document(id) => self.workspace.close(id),
                Closing::Editor(exit) => {
                    unsaved.iter().for_each(|id| _ = self.workspace.documents[*id].back_up(&self.workspace.project));
                    self.exit = Some(exit);
                }
            }
            ui.ctx().request_repaint();
        }
    }
}

struct Viewer<'a, 'b> {
    panes: &'a mut Panes,
    context: &'a mut Context<'b>,
}

impl TabViewer for Viewer<'_, '_> {
    type Tab = Pane;

    fn id(&mut self, pane: &mut Pane) -> egui::Id {
        egui::Id::new(*pane)
    }

    fn title(&mut self, pane: &mut Pane) -> egui::WidgetText {
        let count = self.context.workspace.problems.rows.len();
        format!(
            "{}  {pane:?}{}",
            pane.icon(),
            if *pane == Pane::Problems && count > 0 { format!("  {count}") } else { String::new() }
        )
        .into()
    }

    fn on_tab_button(&mut self, pane: &mut Pane, response: &egui::Response) {
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, format!("{pane:?} pane")));
    }

    fn ui(&mut self, ui: &mut Ui, pane: &mut Pane) {
        self.panes.show(*pane, ui, self.context);
    }

    fn scroll_bars(&self, _: &Pane) -> [bool; 2] {
        [false; 2]
    }
}
