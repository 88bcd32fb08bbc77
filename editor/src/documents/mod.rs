//! Files that are open for editing. Every change to one is an [`Edit`], which is also its own inverse.

mod content;
mod history;

use std::ops::{Index, IndexMut};
use std::time::SystemTime;

pub use content::{Content, Edit, TILE};
use diorama_project::{Project, write_atomic};
use diorama_schema::{AssetId, Diagnostic, Name, split_path};
pub use history::{Change, History, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DocumentId(usize);

/// How the file stands beside what was last read from it or written to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnDisk {
    Same,
    Changed,
    Missing,
}

pub struct Document {
    pub path: Name,
    /// Lets the document follow its file when that is moved.
    pub asset_id: Option<AssetId>,
    pub content: Content,
    /// Names the present content. Undo brings back the earlier name with the earlier content.
    pub revision: u64,
    saved_revision: u64,
    /// What was last read or written.
    known_bytes: Vec<u8>,
    pub on_disk: OnDisk,
}

impl Document {
    pub fn name(&self) -> &str {
        split_path(&self.path).1
    }

    pub fn is_unsaved(&self) -> bool {
        self.on_disk == OnDisk::Missing || self.has_edits()
    }

    fn has_edits(&self) -> bool {
        match &self.content {
            Content::Code(text) => *text != content::code_text(&self.known_bytes),
            _ => self.revision != self.saved_revision,
        }
    }

    pub fn save(&mut self, project: &mut Project) -> Result<(), String> {
        let bytes = self.content.to_bytes(project, &self.known_bytes)?;
        // Whatever someone else wrote there is about to go, whether or not the watcher has said so yet.
        if let Some(theirs) =
            project.read(&self.path).ok().filter(|theirs| *theirs != self.known_bytes && *theirs != bytes)
        {
            back_up(project, &self.path, &theirs)?;
        }
        project.write(&self.path, &bytes)?;
        self.mark_saved(bytes);
        Ok(())
    }

    pub fn mark_saved(&mut self, bytes: Vec<u8>) {
        (self.known_bytes, self.saved_revision, self.on_disk) = (bytes, self.revision, OnDisk::Same);
    }

    /// Compares the file with what is known. Gives its bytes if they are new and nothing here would be lost to them.
    pub fn look_at_disk(&mut self, project: &Project) -> Option<Vec<u8>> {
        if let Some(moved) =
            self.asset_id.and_then(|id| project.assets.path_of_id(id)).filter(|_| !project.exists(&self.path))
        {
            self.path = moved.clone();
        }
        let bytes = project.read(&self.path).ok();
        self.on_disk = match &bytes {
            None => OnDisk::Missing,
            Some(bytes) if *bytes == self.known_bytes => OnDisk::Same,
            Some(_) => OnDisk::Changed,
        };
        bytes.filter(|_| self.on_disk == OnDisk::Changed && !self.has_edits())
    }

    /// Keeps a copy of unsaved work that is about to be replaced.
    pub fn back_up(&self, project: &Project) -> Result<(), String> {
        if self.has_edits() {
            back_up(project, &self.path, &self.content.to_bytes(project, &self.known_bytes)?)
        } else {
            Ok(())
        }
    }
}

pub const BACKUP_FOLDER: &str = "backups";

fn back_up(project: &Project, path: &str, bytes: &[u8]) -> Result<(), String> {
    let stamp = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis();
    let copy = project.state_file(BACKUP_FOLDER).join(format!("{stamp}-{}", path.replace('/', "-")));
    write_atomic(&copy, bytes)
        .map_err(|error| format!("a backup cannot be written, as {}", diorama_project::describe(&error)))
}

#[derive(Default)]
pub struct Documents(Vec<Option<Document>>);

impl Documents {
    pub fn find(&self, path: &str) -> Option<DocumentId> {
        self.iter().find(|(_, document)| document.path == path).map(|(id, _)| id)
    }

    pub fn open(&mut self, project: &Project, path: &str) -> Result<DocumentId, Diagnostic> {
        if let Some(id) = self.find(path) {
            return Ok(id);
        }
        let bytes = project
            .read(path)
            .map_err(|cause| Diagnostic::error(path, format!("This file cannot be read: {cause}.")))?;
        let content = Content::parse(path, &bytes)?;
        let (path, asset_id) = (path.into(), project.reference(path).id);
        self.0.push(Some(Document {
            path,
            asset_id,
            content,
            revision: 0,
            saved_revision: 0,
            known_bytes: bytes,
            on_disk: OnDisk::Same,
        }));
        Ok(DocumentId(self.0.len() - 1))
    }

    pub fn close(&mut self, id: DocumentId) -> Option<Document> {
        self.0[id.0].take()
    }

    pub fn get(&self, id: DocumentId) -> Option<&Document> {
        self.0[id.0].as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = (DocumentId, &Document)> {
        self.0.iter().enumerate().filter_map(|(index, document)| Some((DocumentId(index), document.as_ref()?)))
    }

    pub fn ids(&self, wanted: impl Fn(&Document) -> bool) -> Vec<DocumentId> {
        self.iter().filter(|(_, document)| wanted(document)).map(|(id, _)| id).collect()
    }
}

impl Index<DocumentId> for Documents {
    type Output = Document;

    fn index(&self, id: DocumentId) -> &Document {
        self.get(id).expect("the document is open")
    }
}

impl IndexMut<DocumentId> for Documents {
    fn index_mut(&mut self, id: DocumentId) -> &mut Document {
        self.0[id.0].as_mut().expect("the document is open")
    }
}
