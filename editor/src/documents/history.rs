//! The stream of edits, in steps. One gesture is one step.

use std::collections::VecDeque;

use diorama_scene::NodeId;
use rustc_hash::FxHashSet;

use super::{DocumentId, Documents, Edit};

/// Older steps are forgotten.
const MAX_STEPS: usize = 1000;

/// Edits to one document, with the revision that applying them leads to.
pub struct Change {
    pub document: DocumentId,
    pub edits: Vec<Edit>,
    revision: u64,
}

impl Change {
    /// Afterwards it is the change that leads back.
    pub fn apply(&mut self, documents: &mut Documents) {
        let document = &mut documents[self.document];
        self.edits.iter_mut().for_each(|edit| document.content.apply(edit));
        self.edits.reverse();
        std::mem::swap(&mut document.revision, &mut self.revision);
    }
}

pub struct Step {
    pub label: String,
    /// In the order that they undo, or redo.
    pub changes: Vec<Change>,
    /// What was selected on the other side of the step.
    pub selection: Vec<NodeId>,
}

#[derive(Default)]
pub struct History {
    pub done: VecDeque<Step>,
    pub undone: VecDeque<Step>,
    /// While a gesture lasts: what its step has already replaced.
    gesture: Option<FxHashSet<(DocumentId, Option<u64>)>>,
    last_revision: u64,
}

impl History {
    pub fn change(&mut self, document: DocumentId, edits: Vec<Edit>) -> Change {
        self.last_revision += 1;
        Change { document, edits, revision: self.last_revision }
    }

    /// Takes a change that has been applied. It joins the last step if that has its label and its gesture goes on.
    pub fn record(&mut self, label: &str, mut undo: Change, selection: Vec<NodeId>) {
        self.undone.clear();
        if self.gesture.is_none() || self.done.back().is_none_or(|step| step.label != label) {
            self.gesture = None;
            self.done.push_back(Step { label: label.to_owned(), changes: Vec::new(), selection });
            self.done.drain(..self.done.len().saturating_sub(MAX_STEPS));
        }
        let replaced = self.gesture.get_or_insert_default();
        // The undo runs backwards, so the edit that was made first is last.
        undo.edits.reverse();
        undo.edits.retain(|edit| replaced.insert((undo.document, edit.key())));
        undo.edits.reverse();
        if let Some(step) = self.done.back_mut().filter(|_| !undo.edits.is_empty()) {
            step.changes.insert(0, undo);
        }
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn in_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn forget(&mut self, document: DocumentId) {
        self.end_gesture();
        for steps in [&mut self.done, &mut self.undone] {
            steps.iter_mut().for_each(|step| step.changes.retain(|change| change.document != document));
            steps.retain(|step| !step.changes.is_empty());
        }
    }
}
