//! Export from the editor: the command line's own, on another thread, from the files as they are saved.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

use diorama_project::{Access, ExportError, Project, export, export_folder};
use diorama_schema::Diagnostic;

use super::Workspace;

pub enum Export {
    Idle,
    Running(Receiver<Self>),
    /// The game's program.
    Done(PathBuf),
    Failed(String, Vec<Diagnostic>),
}

impl Export {
    pub fn poll(&mut self) {
        if let Self::Running(result) = self
            && let Ok(finished) = result.try_recv()
        {
            *self = finished;
        }
    }
}

impl Workspace {
    /// Saves everything first.
    pub fn start_export(&mut self, then_run: bool) {
        self.requests.pane = Some(crate::panes::Pane::Build);
        if matches!(self.export, Export::Running(_)) || !self.save(&self.unsaved()) {
            return;
        }
        let (sender, result) = channel();
        (self.export, self.notice) = (Export::Running(result), None);
        let (root, folder, wake) = (self.project.root().to_owned(), export_folder(&self.project), self.wake.clone());
        let player = self.player.clone();
        std::thread::spawn(move || {
            let exported = Project::open(&root, Access::Read).map_err(|error| ExportError::Write(root, error));
            let outcome = match exported.and_then(|mut project| export(&mut project, &player, &folder)) {
                Ok((program, _)) => Export::Done(program),
                Err(ExportError::Content(problems)) => {
                    Export::Failed(ExportError::Content(Vec::new()).to_string(), problems)
                }
                Err(error) => Export::Failed(error.to_string(), Vec::new()),
            };
            let game = if let (Export::Done(program), true) = (&outcome, then_run) {
                Some(std::process::Command::new(program).spawn())
            } else {
                None
            };
            _ = sender.send(match &game {
                Some(Err(error)) => {
                    Export::Failed(format!("The game was exported, but could not be started: {error}."), Vec::new())
                }
                _ => outcome,
            });
            wake.request_repaint();
            game.into_iter().flatten().for_each(|mut game| _ = game.wait());
        });
    }
}
