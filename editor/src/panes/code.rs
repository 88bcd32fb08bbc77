//! The shaders that are open, in tabs.

use std::time::Duration;

use diorama_schema::Diagnostic;
use diorama_ui::{code_editor, code_has_keyboard, empty_state, icons};
use egui::Ui;

use super::Context;
use super::parts::document_tabs;
use crate::documents::{Content, DocumentId};

/// How long typing must pause before the text is checked.
const PAUSE: Duration = Duration::from_millis(350);

#[derive(Default)]
pub struct Code {
    /// The problems of unsaved text, with its document and the text that was checked.
    checked: Option<(DocumentId, String, Vec<Diagnostic>)>,
    typed_at: f64,
    /// Whether the keyboard was in the pane when it was last drawn.
    pub has_keyboard: bool,
}

impl Code {
    pub fn show(&mut self, ui: &mut Ui, context: &mut Context) {
        let workspace = context.workspace;
        let Some(id) = workspace.code.get(workspace.active_code).copied() else {
            return empty_state(
                ui,
                icons::FILE_CODE,
                "No shader is open",
                "Double-click one in Assets, or make one with Create.",
            );
        };
        if let Some(index) = document_tabs(ui, context, &workspace.code, workspace.active_code) {
            context.run(move |workspace| workspace.active_code = index);
        }
        let document = &workspace.documents[id];
        let Content::Code(text) = &document.content else { return };
        let now = ui.input(|input| input.time);
        let problems = if document.is_unsaved() {
            if self.checked.as_ref().is_none_or(|(checked, old, _)| *checked != id || old != text) {
                if now - self.typed_at >= PAUSE.as_secs_f64() {
                    let compiled = diorama_shader::compile(&document.path, text.as_bytes(), &mut |path| {
                        workspace.project.read(path).ok()
                    });
                    self.checked = Some((id, text.clone(), compiled.problems));
                } else {
                    ui.ctx().request_repaint_after(PAUSE);
                }
            }
            self.checked
                .as_ref()
                .filter(|(checked, old, _)| *checked == id && old == text)
                .map_or(&[][..], |checked| &checked.2)
        } else {
            &workspace.problems.rows
        };
        let problems: Vec<_> = problems.iter().filter(|problem| problem.file == document.path).cloned().collect();

        let (mut edited, place) = (text.clone(), workspace.requests.code_place);
        if code_editor(ui, egui::Id::new(id), &mut edited, &problems, place) {
            self.typed_at = now;
            context.run(move |workspace| workspace.documents[id].content = Content::Code(edited));
        }
        if place.is_some() {
            context.run(|workspace| workspace.requests.code_place = None);
        }
        self.has_keyboard = code_has_keyboard(ui, egui::Id::new(id));
    }
}
