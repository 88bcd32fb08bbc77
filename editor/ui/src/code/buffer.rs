//! Indents as text is typed. It happens here, inside `TextEdit`, so that keys keep their order when several arrive
//! in one frame.

use std::any::TypeId;
use std::ops::Range;

use egui::TextBuffer;
use egui::text::{CCursor, CharIndex};

use super::edits::{INDENT, byte_of_char, indentation, line_start};

pub struct CodeBuffer<'a>(pub &'a mut String);

impl TextBuffer for CodeBuffer<'_> {
    fn is_mutable(&self) -> bool {
        true
    }

    fn as_str(&self) -> &str {
        self.0
    }

    fn insert_text(&mut self, text: &str, at: CharIndex) -> usize {
        self.0.insert_text(text, at)
    }

    fn delete_char_range(&mut self, range: Range<CharIndex>) {
        self.0.delete_char_range(range);
    }

    fn insert_text_at(&mut self, cursor: &mut CCursor, typed: &str, _limit: usize) {
        let offset = byte_of_char(self.0, cursor.index.0);
        let before = &self.0[line_start(self.0, offset)..offset];
        let indent = indentation(before);
        let (inserted, after_caret) = match typed {
            "\t" => (INDENT.to_owned(), String::new()),
            "\n" if before.trim_end().ends_with(['{', '(', '[']) => {
                let closes = self.0[offset..].starts_with(['}', ')', ']']);
                (format!("\n{indent}{INDENT}"), if closes { format!("\n{indent}") } else { String::new() })
            }
            "\n" => (format!("\n{indent}"), String::new()),
            "}" if before == indent && before.ends_with(INDENT) => {
                self.0.replace_range(offset - INDENT.len()..offset, typed);
                cursor.index.0 -= INDENT.len() - 1;
                return;
            }
            _ => (typed.replace("\r\n", "\n"), String::new()),
        };
        self.0.insert_str(offset, &format!("{inserted}{after_caret}"));
        cursor.index += inserted.chars().count();
    }

    fn type_id(&self) -> TypeId {
        TypeId::of::<CodeBuffer<'static>>()
    }
}
