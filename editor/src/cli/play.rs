//! `diorama play`.

use diorama_assets::Assets;
use diorama_player::{Content, run_window};
use diorama_project::Project;
use diorama_scene::GameSettings;
use diorama_schema::Diagnostic;

use super::Failure;

struct Live {
    project: Project,
    settings: GameSettings,
    checked_at: u64,
    /// Those that have been printed.
    problems: Vec<Diagnostic>,
}

impl Live {
    /// Waits for what has changed, so that no frame is drawn with half of it, and gives any new problems.
    fn reload(&mut self) -> Vec<Diagnostic> {
        let project = &mut self.project;
        self.settings = project.settings.clone();
        if self.settings.title.is_empty() {
            self.settings.title = project.name().into();
        }
        project.request(&self.settings.start_scene);
        project.wait();
        self.checked_at = project.revision();
        let problems =
            project.check_files(&project.closure(vec![self.settings.start_scene.clone()]), project.check_settings());
        let known = std::mem::replace(&mut self.problems, problems.clone());
        problems.into_iter().filter(|problem| !known.contains(problem)).collect()
    }
}

impl Content for Live {
    fn assets(&self) -> &Assets {
        &self.project.assets
    }

    fn settings(&self) -> &GameSettings {
        &self.settings
    }

    fn poll(&mut self) {
        self.project.poll();
        if self.checked_at != self.project.revision() && self.project.progress().is_none() {
            self.reload().iter().for_each(|problem| eprintln!("{problem}"));
        }
    }
}

pub fn play(mut project: Project) -> Result<(), Failure> {
    if let Err(cause) = project.watch(|| {}) {
        eprintln!("Saved files will not be reloaded: {cause}");
    }
    let mut live = Live { project, settings: GameSettings::default(), checked_at: 0, problems: Vec::new() };
    Failure::unless_clean(live.reload())?;
    run_window(live, None).map_err(Failure::other)
}
