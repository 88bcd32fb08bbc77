//! The caret and selection that egui keeps for a text box.

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{Id, Ui};

pub fn cursors(ui: &Ui, id: Id) -> CCursorRange {
    TextEditState::load(ui.ctx(), id).and_then(|state| state.cursor.char_range()).unwrap_or_default()
}

/// Also clears the box's own undo history.
pub fn set_cursors(ui: &Ui, id: Id, cursors: CCursorRange) {
    let mut state = TextEditState::default();
    state.cursor.set_char_range(Some(cursors));
    state.store(ui.ctx(), id);
}

pub fn select_all(ui: &Ui, id: Id, text: &str) {
    set_cursors(ui, id, CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count())));
}
