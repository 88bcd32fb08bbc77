//! What `check` and `render` are pointed at.

use std::path::Path;

use diorama_project::{Access, Project, SETTINGS_FILE, describe};
use diorama_schema::{AssetRef, Diagnostic, suggestion};

use super::Failure;

pub struct Target {
    pub project: Project,
    /// `None` for a whole project.
    pub asset: Option<AssetRef>,
}

impl Target {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let refuse = |cause: String| Failure::Call(format!("{} cannot be opened: {cause}.", path.display()));
        if let Some(name) = path.to_str().and_then(|path| path.strip_prefix(AssetRef::BUILTIN)) {
            let project = Project::open(Path::new("."), Access::Loose).map_err(Failure::other)?;
            return match project.assets.builtin(name) {
                Ok(_) => Ok(Self { project, asset: Some(AssetRef::builtin(name)) }),
                Err(errors) if errors.is_empty() => {
                    let hint = suggestion(name, diorama_shader::builtin_names());
                    Err(Failure::Call(format!("There is no builtin:{name}.{hint} `diorama effects` lists them.")))
                }
                Err(errors) => Err(Failure::Content(errors)),
            };
        }
        if path.is_dir() || path.ends_with(SETTINGS_FILE) {
            return Ok(Self { project: super::open(path, Access::Read)?, asset: None });
        }
        let (project, asset) = Project::around(path).map_err(|error| refuse(describe(&error)))?;
        match asset.kind() {
            Some(_) => Ok(Self { project, asset: Some(asset) }),
            None => Err(refuse("it is not a scene, model, image, shader or material".to_owned())),
        }
    }

    /// A project's problems are those of all its files, and a file's are its own and those of what it needs.
    pub fn check(&mut self) -> Vec<Diagnostic> {
        match self.asset.clone() {
            Some(asset) => self.load(vec![asset]),
            None => {
                self.project.request_all(|_| true);
                self.project.wait();
                self.project.check_files(self.project.paths(), self.project.check_settings())
            }
        }
    }

    /// Cooks these assets and all that they need, and gives their problems.
    pub fn load(&mut self, assets: Vec<AssetRef>) -> Vec<Diagnostic> {
        assets.iter().for_each(|asset| self.project.request(asset));
        self.project.wait();
        self.project.check_files(&self.project.closure(assets), Vec::new())
    }

    /// Finds a file that an option names: in the project if it is there, and otherwise from the working directory.
    pub fn find(&mut self, path: &Path) -> Result<AssetRef, Failure> {
        let inside = self.project.root().join(path);
        let from_here_first = !self.project.root().join(SETTINGS_FILE).exists() && path.exists();
        let found = self.project.invite(if inside.is_file() && !from_here_first { &inside } else { path });
        found.map_err(|error| Failure::Call(format!("{} cannot be opened: {}.", path.display(), describe(&error))))
    }
}
