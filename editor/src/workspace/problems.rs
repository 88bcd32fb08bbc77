//! The rows of the Problems pane. Open documents are checked as they stand, and the rest as they are saved.

use diorama_project::{Project, check_material, check_scene};
use diorama_scene::components::ShaderMaterial;
use diorama_schema::{Described, Diagnostic};

use super::OpenScene;
use crate::documents::{Content, DocumentId, Documents};

#[derive(Default)]
pub struct Problems {
    pub rows: Vec<Diagnostic>,
    /// Those of the files that are not open, which no edit can change.
    saved: Vec<Diagnostic>,
    project_revision: u64,
    checked: Vec<(DocumentId, u64)>,
}

impl Problems {
    pub fn errors(&self) -> usize {
        self.rows.iter().filter(|row| row.is_error()).count()
    }

    /// Says whether the rows changed.
    pub fn refresh(&mut self, project: &Project, documents: &Documents, scenes: &[OpenScene]) -> bool {
        let live = || {
            documents
                .iter()
                .filter(|(_, document)| matches!(document.content, Content::Scene(_) | Content::Material(_)))
        };
        let revisions: Vec<_> = live().map(|(id, document)| (id, document.revision)).collect();
        let same_files = self.project_revision == project.revision()
            && self.checked.iter().map(|old| old.0).eq(live().map(|new| new.0));
        if same_files && self.checked == revisions {
            return false;
        }
        if !same_files {
            let closed = project.paths().filter(|path| live().all(|(_, document)| document.path != **path));
            let of_open_files = live().flat_map(|(_, document)| project.problems_of(&document.path).to_vec());
            self.saved = project.check_files(closed, of_open_files.chain(project.check_settings()).collect());
        }
        (self.project_revision, self.checked) = (project.revision(), revisions);
        let mut rows = self.saved.clone();
        for (id, document) in live() {
            if let Content::Material(record) = &document.content {
                rows.extend(check_material(project, &document.path, &ShaderMaterial::from_record(record)));
            }
            let scenes = scenes.iter().filter(|scene| scene.document == id);
            rows.extend(scenes.flat_map(|scene| check_scene(project, &document.path, &scene.game.world)));
        }
        rows.sort();
        std::mem::replace(&mut self.rows, rows) != self.rows
    }
}
