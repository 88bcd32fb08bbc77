//! Find and replace.

use std::ops::Range;

use egui::{Align, Id, Key, Layout, Modifiers, Rect, Ui, UiBuilder, vec2};

use super::Selection;
use crate::search_box::text_box;
use crate::text_cursor::select_all;
use crate::{icons, paint, theme, tool_button};

const ROW: f32 = theme::BUTTON_HEIGHT + 6.0;
/// Room for a search box and its buttons. A pane narrower than two of these stacks them.
const GROUP_WIDTH: f32 = 340.0;

#[derive(Default)]
pub struct Find {
    is_open: bool,
    wants_focus: bool,
    dismissed: bool,
    match_case: bool,
    query: String,
    replacement: String,
}

impl Find {
    pub fn open(&mut self, selected: &str) {
        if !selected.is_empty() && !selected.contains('\n') {
            selected.clone_into(&mut self.query);
        }
        (self.is_open, self.wants_focus) = (true, true);
    }

    /// True once after the bar is closed, when the text should get the keyboard back.
    pub fn take_dismissal(&mut self) -> bool {
        std::mem::take(&mut self.dismissed)
    }

    pub fn matches(&self, text: &str) -> Vec<Range<usize>> {
        if !self.is_open || self.query.is_empty() {
            return Vec::new();
        }
        let all = |text: &str, query: &str| text.match_indices(query).map(|(at, _)| at..at + query.len()).collect();
        // Folding only ASCII keeps every offset where it was.
        if self.match_case {
            all(text, &self.query)
        } else {
            all(&text.to_ascii_lowercase(), &self.query.to_ascii_lowercase())
        }
    }

    /// Takes its space from the top of `body`. Returns true when it moved the selection.
    pub fn show(&mut self, ui: &mut Ui, id: Id, body: &mut Rect, text: &mut String, selection: &mut Selection) -> bool {
        if !self.is_open {
            return false;
        }
        let mut first = Rect::from_min_size(body.min + vec2(6.0, 6.0), vec2(body.width() - 12.0, theme::BUTTON_HEIGHT));
        let close_rect = paint::cut_right(&mut first, 26.0);
        let second = if first.width() >= 2.0 * GROUP_WIDTH {
            let width = (first.width() * 0.42).round();
            paint::cut_right(&mut first, width).shrink2(vec2(10.0, 0.0))
        } else {
            first.translate(vec2(0.0, ROW))
        };
        body.min.y = (second.bottom() + 6.0).min(body.bottom());

        let ids = super::text_boxes(id);
        let was_focused = ui.memory(|memory| ids.iter().any(|&id| memory.had_focus_last_frame(id)));
        self.wants_focus |= was_focused && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::F));
        let moved = self.find_row(&mut row(ui, ids[1], first), ids[1], text, selection)
            | self.replace_row(&mut row(ui, ids[2], second), ids[2], text, selection);
        let closed = tool_button(&mut row(ui, id.with("close"), close_rect), icons::X, "Close find", false).clicked();
        if closed || (was_focused && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))) {
            (self.is_open, self.dismissed) = (false, true);
        }
        moved
    }

    fn find_row(&mut self, ui: &mut Ui, id: Id, text: &str, selection: &mut Selection) -> bool {
        let matches = self.matches(text);
        let mut forwards = tool_button(ui, icons::ARROW_DOWN, "Next match", false).clicked();
        let mut backwards = tool_button(ui, icons::ARROW_UP, "Previous match", false).clicked();
        self.match_case ^= tool_button(ui, icons::TEXT_AA, "Match case", self.match_case).clicked();
        let (count, color) = match matches.iter().position(|found| *found == selection.range()) {
            _ if self.query.is_empty() => (String::new(), theme::TEXT_DIM),
            _ if matches.is_empty() => ("No matches".to_owned(), theme::ERROR),
            Some(index) => (format!("{} of {}", index + 1, matches.len()), theme::TEXT_DIM),
            None => (format!("{} found", matches.len()), theme::TEXT_DIM),
        };
        let (_, place) = ui.allocate_space(vec2(72.0, theme::BUTTON_HEIGHT));
        paint::elided_text(ui, place, Align::Center, &count, theme::SMALL, color);

        if std::mem::take(&mut self.wants_focus) {
            select_all(ui, id, &self.query);
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        backwards |= pressed_enter(ui, id, Modifiers::SHIFT);
        forwards |= pressed_enter(ui, id, Modifiers::NONE);
        let (_, rect) = paint::full_width(ui, theme::BUTTON_HEIGHT);
        let typed = text_box(ui, id, rect, icons::MAGNIFYING_GLASS, &mut self.query, "Find").changed();

        let here = selection.range();
        let found = if typed {
            self.match_from(text, here.start)
        } else if forwards {
            self.match_from(text, here.end)
        } else if backwards {
            matches.iter().rfind(|found| found.start < here.start).or(matches.last()).cloned()
        } else {
            None
        };
        if typed || found.is_some() {
            ui.request_repaint();
        }
        found.map(|found| *selection = Selection::of(found)).is_some()
    }

    fn replace_row(&mut self, ui: &mut Ui, id: Id, text: &mut String, selection: &mut Selection) -> bool {
        let all = crate::button(ui, "", "Replace all").clicked();
        let one = crate::button(ui, "", "Replace").clicked() | pressed_enter(ui, id, Modifiers::NONE);
        let (_, rect) = paint::full_width(ui, theme::BUTTON_HEIGHT);
        text_box(ui, id, rect, icons::SWAP, &mut self.replacement, "Replace with");
        if !all && !one {
            return false;
        }
        // Last first, so that earlier offsets stay true.
        let selected = selection.range();
        for found in self.matches(text).into_iter().rev().filter(|found| all || *found == selected) {
            *selection = Selection::at(found.start + self.replacement.len());
            text.replace_range(found, &self.replacement);
        }
        if one && let Some(next) = self.match_from(text, selection.range().start) {
            *selection = Selection::of(next);
        }
        true
    }

    /// Wraps round at the end.
    fn match_from(&self, text: &str, offset: usize) -> Option<Range<usize>> {
        let matches = self.matches(text);
        matches.iter().find(|found| found.start >= offset).or(matches.first()).cloned()
    }
}

fn row(ui: &mut Ui, id: Id, rect: Rect) -> Ui {
    let layout = Layout::right_to_left(Align::Center);
    let mut row = ui.new_child(UiBuilder::new().id(id.with("row")).max_rect(rect).layout(layout));
    row.spacing_mut().item_spacing.x = 3.0;
    row
}

/// Consumed before the text box sees it, so that the box keeps the focus.
fn pressed_enter(ui: &Ui, id: Id, modifiers: Modifiers) -> bool {
    ui.memory(|memory| memory.has_focus(id)) && ui.input_mut(|input| input.consume_key(modifiers, Key::Enter))
}
