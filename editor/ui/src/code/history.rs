//! Undo for text. Changes are found by comparison, so nothing that edits the text has to report to it.

use super::Selection;

#[derive(Default)]
pub struct History {
    /// The text as last recorded.
    known: Option<String>,
    done: Vec<Change>,
    undone: Vec<Change>,
    /// Whether more typing may join the last change.
    typing: bool,
}

struct Change {
    start: usize,
    removed: String,
    inserted: String,
    selection_before: Selection,
}

impl History {
    /// Notes how `text` differs from last time, and returns whether it does.
    pub fn record(&mut self, text: &str, selection_before: Selection) -> bool {
        let known = self.known.get_or_insert_with(|| text.to_owned());
        if known == text {
            return false;
        }
        let change = Change::between(known, text, selection_before);
        text.clone_into(known);
        self.undone.clear();

        let is_keystroke = change.inserted.chars().count() == 1 && change.inserted != "\n";
        match self.done.last_mut() {
            Some(last) if self.typing && is_keystroke && last.is_continued_by(&change) => {
                last.inserted += &change.inserted;
            }
            _ => self.done.push(change),
        }
        self.typing = is_keystroke;
        true
    }

    pub fn undo(&mut self, text: &mut String) -> Option<Selection> {
        let change = self.done.pop()?;
        self.replace(text, change.start, &change.inserted, &change.removed);
        let selection = change.selection_before;
        self.undone.push(change);
        Some(selection)
    }

    pub fn redo(&mut self, text: &mut String) -> Option<Selection> {
        let change = self.undone.pop()?;
        self.replace(text, change.start, &change.removed, &change.inserted);
        let selection = Selection::at(change.start + change.inserted.len());
        self.done.push(change);
        Some(selection)
    }

    fn replace(&mut self, text: &mut String, start: usize, old: &str, new: &str) {
        text.replace_range(start..start + old.len(), new);
        self.known = Some(text.clone());
        self.typing = false;
    }
}

impl Change {
    fn between(old: &str, new: &str, selection_before: Selection) -> Self {
        // Beside a repeated letter the place is ambiguous, and the selection settles it.
        let shared = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count();
        let start = old.floor_char_boundary(shared.min(selection_before.range().start));
        let (old, new) = (&old[start..], &new[start..]);
        let shared = old.bytes().rev().zip(new.bytes().rev()).take_while(|(a, b)| a == b).count();
        let tail = old.len() - old.ceil_char_boundary(old.len() - shared);
        let (removed, inserted) = (old[..old.len() - tail].to_owned(), new[..new.len() - tail].to_owned());
        Self { start, removed, inserted, selection_before }
    }

    /// Typing is undone a word at a time.
    fn is_continued_by(&self, next: &Self) -> bool {
        let starts_word = self.inserted.ends_with(' ') && next.inserted != " ";
        next.removed.is_empty() && next.start == self.start + self.inserted.len() && !starts_word
    }
}
