//! The keys that the editor adds to, or takes from, a plain text box.

use diorama_schema::line_and_column;
use egui::{Event, Id, Key, Modifiers, Ui};

use super::layout::LINE_HEIGHT;
use super::{Editor, Reveal, Selection, edits};

#[derive(Clone, Copy)]
enum Command {
    Undo,
    Redo,
    Indent,
    Unindent,
    ToggleComment,
    Find,
    Home { select: bool },
    Page { direction: i32, select: bool },
}

fn command(key: Key, modifiers: Modifiers, spans_lines: bool) -> Option<Command> {
    let select = modifiers.shift;
    Some(match (modifiers.command && !modifiers.alt, key) {
        (true, Key::Z) if modifiers.shift => Command::Redo,
        (true, Key::Z) => Command::Undo,
        (true, Key::Y) => Command::Redo,
        (true, Key::Slash) => Command::ToggleComment,
        (true, Key::F | Key::H) => Command::Find,
        (false, Key::Tab) if modifiers.shift => Command::Unindent,
        (false, Key::Tab) if spans_lines => Command::Indent,
        (false, Key::Home) => Command::Home { select },
        (false, Key::PageUp) => Command::Page { direction: -1, select },
        (false, Key::PageDown) => Command::Page { direction: 1, select },
        _ => return None,
    })
}

impl Editor {
    /// Consumes and carries out the editor's own keys. Returns whether they changed the text.
    pub(super) fn handle_keys(&mut self, ui: &Ui, id: Id, text: &mut String, page_height: f32) -> bool {
        if !ui.memory(|memory| memory.has_focus(id)) {
            return false;
        }
        let spans_lines = text[self.selection.range()].contains('\n');
        let mut commands = Vec::new();
        ui.input_mut(|input| {
            input.events.retain(|event| {
                let Event::Key { key, pressed: true, modifiers, .. } = *event else { return true };
                command(key, modifiers, spans_lines).map(|command| commands.push(command)).is_none()
            });
        });

        let mut changed = false;
        for command in commands {
            let before = self.selection;
            changed |= self.run(command, text, (page_height / LINE_HEIGHT) as i32);
            changed |= self.history.record(text, before);
            self.reveal = Some(Reveal::Nearest);
        }
        changed
    }

    /// Returns true if it stepped through the history.
    fn run(&mut self, command: Command, text: &mut String, page_lines: i32) -> bool {
        let Selection { anchor, caret } = self.selection;
        let moved = |caret, select| Selection { anchor: if select { anchor } else { caret }, caret };
        match command {
            Command::Undo | Command::Redo => {
                let step =
                    if matches!(command, Command::Undo) { self.history.undo(text) } else { self.history.redo(text) };
                self.selection = step.unwrap_or(self.selection);
                return step.is_some();
            }
            Command::Indent => edits::indent(text, &mut self.selection),
            Command::Unindent => edits::unindent(text, &mut self.selection),
            Command::ToggleComment => edits::toggle_comment(text, &mut self.selection),
            Command::Find => self.find.open(&text[self.selection.range()]),
            Command::Home { select } => {
                let start = edits::line_start(text, caret);
                let code = start + edits::indentation(&text[start..]).len();
                self.selection = moved(if caret == code { start } else { code }, select);
            }
            Command::Page { direction, select } => {
                let (line, column) = line_and_column(text, caret);
                self.selection =
                    moved(edits::offset_of(text, line.saturating_add_signed(direction * page_lines), column), select);
            }
        }
        false
    }
}

/// Hides Ctrl+W, Ctrl+K and Ctrl+U from `TextEdit`, which would delete text as a terminal does. They are left for
/// the application's shortcuts.
pub fn without_foreign_shortcuts<R>(ui: &mut Ui, show: impl FnOnce(&mut Ui) -> R) -> R {
    let is_foreign = |event: &mut Event| match event {
        Event::Key { key: Key::W | Key::K | Key::U, modifiers, .. } => modifiers.ctrl,
        _ => false,
    };
    let hidden: Vec<Event> = ui.input_mut(|input| input.events.extract_if(.., is_foreign).collect());
    let result = show(ui);
    ui.input_mut(|input| input.events.extend(hidden));
    result
}
