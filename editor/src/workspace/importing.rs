//! Copies files from elsewhere into the project.

use std::path::{Component, Path};

use diorama_project::describe;
use diorama_schema::AssetKind;

use super::Workspace;

impl Workspace {
    /// A model that names other files brings them along, into a new folder where their names cannot clash.
    pub fn import_file(&mut self, file: &Path, folder: &str) {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let (stem, extension) = name.split_once('.').unwrap_or((&name, ""));
        let bytes = match std::fs::read(file) {
            Ok(bytes) => bytes,
            Err(error) => return self.fail(format!("{} cannot be read: {}.", file.display(), describe(&error))),
        };
        let is_model = AssetKind::of_path(&name) == Some(AssetKind::Model);
        let companions = if is_model { diorama_import::named_files(&name, &bytes) } else { Vec::new() };
        if companions.is_empty() {
            self.write_file(&self.unused_path(folder, stem, extension), &bytes);
            return;
        }
        let folder = self.unused_path(folder, stem, "");
        let stays_inside = |path: &&String| {
            Path::new(path).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        };
        // Problems names any that is left behind.
        for companion in companions.iter().filter(stays_inside) {
            if let Ok(bytes) = std::fs::read(file.with_file_name(companion)) {
                self.write_file(&format!("{folder}/{}", companion.trim_start_matches("./")), &bytes);
            }
        }
        self.write_file(&format!("{folder}/{name}"), &bytes);
        self.project.refresh([folder]);
    }
}
