//! The question before unsaved work is closed.

use diorama_ui::{button, icons, primary_button, theme};
use egui::{Align, Layout, Modal, RichText, Ui};

use super::editor::Exit;
use crate::documents::DocumentId;
use crate::workspace::Workspace;

#[derive(Clone, Copy)]
pub enum Closing {
    Document(DocumentId),
    Editor(Exit),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Save,
    Discard,
    Cancel,
}

pub fn ask(ui: &Ui, workspace: &Workspace, unsaved: &[DocumentId]) -> Option<Answer> {
    let frame = egui::Frame::popup(ui.style()).inner_margin(20);
    let modal = Modal::new(egui::Id::new("unsaved")).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(360.0);
        ui.label(RichText::new("Save your changes before closing?").font(theme::strong(16.0)).color(theme::TEXT));
        ui.add_space(8.0);
        for id in unsaved {
            ui.label(
                RichText::new(format!("{}  {}", icons::FILE, workspace.documents[*id].path)).color(theme::TEXT_DIM),
            );
        }
        ui.add_space(14.0);
        let buttons = |ui: &mut Ui| {
            let save = (primary_button(ui, "", "Save and close"), Answer::Save);
            let answers =
                [save, (button(ui, "", "Don't save"), Answer::Discard), (button(ui, "", "Cancel"), Answer::Cancel)];
            answers.into_iter().find(|(button, _)| button.clicked()).map(|(_, answer)| answer)
        };
        ui.allocate_ui_with_layout(
            egui::vec2(360.0, theme::BUTTON_HEIGHT),
            Layout::right_to_left(Align::Center),
            buttons,
        )
        .inner
    });
    let accepts =
        ui.memory(|memory| memory.focused().is_none()) && ui.input(|input| input.key_pressed(egui::Key::Enter));
    modal.inner.or(accepts.then_some(Answer::Save)).or(modal.should_close().then_some(Answer::Cancel))
}
