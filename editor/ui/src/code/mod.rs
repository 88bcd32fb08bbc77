//! The WGSL editor. egui's `TextEdit` supplies the caret, selection, clipboard and IME; the rest is built round it.

mod buffer;
mod decorations;
mod edits;
mod find;
mod history;
mod keys;
mod layout;
mod status_bar;
mod syntax;

use std::ops::Range;
use std::sync::Arc;

use diorama_schema::Diagnostic;
use egui::mutex::Mutex;
use egui::text::{CCursor, CCursorRange};
use egui::{Align, Frame, Id, Layout, Margin, Rect, ScrollArea, Shape, TextBuffer, TextEdit, Ui, UiBuilder, vec2};

use crate::text_cursor::{cursors, set_cursors};
use crate::{paint, theme};

const MARGIN: Margin = Margin { left: 6, right: 24, top: 6, bottom: 24 };

/// Fills the available space with an editor and its status bar. `go_to` is a line and column, counted from 1, to
/// show and put the caret at. Returns true when the text changed.
///
/// Give each document its own `id`: the caret, scroll position and undo history are kept under it.
pub fn code_editor(ui: &mut Ui, id: Id, text: &mut String, problems: &[Diagnostic], go_to: Option<(u32, u32)>) -> bool {
    let editor = ui.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<Editor>>>(id).clone());
    let rect = ui.available_rect_before_wrap();
    ui.advance_cursor_after_rect(rect);
    let mut ui = ui.new_child(UiBuilder::new().id(id.with("editor")).max_rect(rect));
    ui.shrink_clip_rect(rect);
    editor.lock().show(&mut ui, id, text, problems, go_to)
}

/// The code itself, and the find and replace boxes.
fn text_boxes(id: Id) -> [Id; 3] {
    [id, id.with("find"), id.with("replace")]
}

pub fn code_has_keyboard(ui: &Ui, id: Id) -> bool {
    ui.memory(|memory| text_boxes(id).into_iter().any(|id| memory.has_focus(id)))
}

/// Byte offsets into the text.
#[derive(Clone, Copy, Default, PartialEq)]
struct Selection {
    anchor: usize,
    caret: usize,
}

impl Selection {
    fn at(caret: usize) -> Self {
        Self { anchor: caret, caret }
    }

    fn of(range: Range<usize>) -> Self {
        Self { anchor: range.start, caret: range.end }
    }

    fn range(self) -> Range<usize> {
        self.anchor.min(self.caret)..self.anchor.max(self.caret)
    }

    fn from_cursors(text: &str, cursors: CCursorRange) -> Self {
        let offset = |cursor: CCursor| edits::byte_of_char(text, cursor.index.0);
        Self { anchor: offset(cursors.secondary), caret: offset(cursors.primary) }
    }

    fn to_cursors(self, text: &str) -> CCursorRange {
        let cursor = |offset| CCursor::new(text[..text.floor_char_boundary(offset)].chars().count());
        CCursorRange::two(cursor(self.anchor), cursor(self.caret))
    }
}

#[derive(Default)]
struct Editor {
    layout: layout::CachedLayout,
    history: history::History,
    find: find::Find,
    selection: Selection,
    /// Scroll to the caret when the text is next shown.
    reveal: Option<Reveal>,
    /// A place picked in the status bar, which is drawn after the text.
    pending_jump: Option<(u32, u32)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Reveal {
    Nearest,
    Centered,
}

impl Editor {
    fn show(
        &mut self,
        ui: &mut Ui,
        id: Id,
        text: &mut String,
        problems: &[Diagnostic],
        go_to: Option<(u32, u32)>,
    ) -> bool {
        // A change from outside, such as a reload, can be undone like any other.
        if self.history.record(text, self.selection) {
            self.selection = Selection::from_cursors(text, cursors(ui, id));
        }
        let (mut body, status) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - status_bar::HEIGHT);

        let jump = go_to.or(self.pending_jump.take());
        if let Some((line, column)) = jump {
            self.selection = Selection::at(edits::offset_of(text, line, column));
            self.reveal = Some(Reveal::Centered);
        }
        let mut changed = self.handle_keys(ui, id, text, body.height());
        let before = self.selection;
        if self.find.show(ui, id, &mut body, text, &mut self.selection) {
            self.reveal = Some(Reveal::Centered);
        }
        if self.reveal.is_some() {
            set_cursors(ui, id, self.selection.to_cursors(text));
        }

        self.show_text(ui, id, body, text, problems);
        // Asked for last, as the click that led here would take the focus away again.
        if jump.is_some() || self.find.take_dismissal() {
            ui.memory_mut(|memory| memory.request_focus(id));
            set_cursors(ui, id, self.selection.to_cursors(text));
            ui.request_repaint();
        }
        changed |= self.history.record(text, before);

        self.pending_jump = status_bar::show(ui, id, status, text, self.selection, problems);
        if changed || self.pending_jump.is_some() {
            ui.request_repaint();
        }
        changed
    }

    fn show_text(&mut self, ui: &mut Ui, id: Id, mut rect: Rect, text: &mut String, problems: &[Diagnostic]) {
        ui.painter().rect_filled(rect, 0, theme::syntax::BACKGROUND);
        let lines = text.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let gutter = paint::cut_left(&mut rect, decorations::gutter_width(ui, lines));
        let backdrop = ui.painter().with_clip_rect(rect).add(Shape::Noop);

        let mut pane =
            ui.new_child(UiBuilder::new().id(id.with("text")).max_rect(rect).layout(Layout::top_down(Align::Min)));
        pane.shrink_clip_rect(rect);
        pane.visuals_mut().selection.stroke.color = theme::TEXT;
        pane.spacing_mut().scroll.fade.strength = 0.0;
        let area = ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0).min_scrolled_width(0.0);
        let output = area.show_viewport(&mut pane, |ui, viewport| {
            self.layout.prepare(ui, viewport.y_range());
            let size = self.layout.galley(ui, text).size();
            let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| self.layout.galley(ui, text.as_str());
            let mut buffer = buffer::CodeBuffer(text);
            let edit = TextEdit::multiline(&mut buffer)
                .id(id)
                .font(theme::CODE)
                .lock_focus(true)
                .frame(Frame::new().inner_margin(MARGIN))
                .min_size(rect.size().max(size + MARGIN.sum()))
                .layouter(&mut layouter);
            let output = keys::without_foreign_shortcuts(ui, |ui| edit.show(ui));
            if let Some(reveal) = self.reveal.take() {
                let caret = output.galley.pos_from_cursor(cursors(ui, id).primary);
                let room = if reveal == Reveal::Centered { rect.height() * 0.35 } else { 0.0 };
                ui.scroll_to_rect(caret.translate(output.galley_pos.to_vec2()).expand2(vec2(24.0, room)), None);
            }
            output
        });
        let mut output = output.inner;
        ui.ctx().accesskit_node_builder(id, |node| node.set_label("Code"));
        // Its history holds whole copies of the text, and ours is the one in use.
        output.state.clear_undoer();
        // Without the focus it forgets its selection, which the find bar still needs.
        if output.cursor_range.is_some() || output.response.has_focus() {
            self.selection = Selection::from_cursors(text, cursors(ui, id));
        }

        let page = decorations::Page::new(text, self.layout.galley(ui, text), output.galley_pos, rect, gutter);
        let under = page.highlights(self.selection, self.find.matches(text));
        ui.painter().with_clip_rect(rect).set(backdrop, under);
        page.line_numbers(ui, self.selection);
        page.problems(ui, id, problems);
    }
}
