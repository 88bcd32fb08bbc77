//! What is drawn round the text: line numbers, highlights and problems. Only visible lines cost anything.

use std::ops::Range;
use std::sync::Arc;

use diorama_schema::Diagnostic;
use egui::text::CharIndex;
use egui::{Align2, Galley, Id, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::status_bar::look;
use super::{Selection, edits, syntax};
use crate::{paint, theme, tooltip};

const MARK_WIDTH: f32 = 22.0;

pub fn gutter_width(ui: &Ui, lines: usize) -> f32 {
    MARK_WIDTH + paint::text_width(ui, &lines.max(10).to_string(), theme::CODE) + 10.0
}

/// The visible lines.
pub struct Page<'a> {
    text: &'a str,
    galley: Arc<Galley>,
    origin: Pos2,
    view: Rect,
    gutter: Rect,
    lines: Vec<Line>,
}

struct Line {
    /// Counts from 0.
    index: usize,
    bytes: Range<usize>,
    /// Across the whole view.
    band: Rect,
}

impl Line {
    fn holds(&self, offset: usize) -> bool {
        (self.bytes.start..=self.bytes.end).contains(&offset)
    }
}

impl<'a> Page<'a> {
    pub fn new(text: &'a str, galley: Arc<Galley>, origin: Pos2, view: Rect, gutter: Rect) -> Self {
        let first = galley.rows.partition_point(|row| origin.y + row.max_y() < view.top());
        let mut start = edits::offset_of(text, first as u32 + 1, 1);
        let visible = galley.rows.iter().enumerate().skip(first);
        let lines = visible
            .take_while(|(_, row)| origin.y + row.min_y() < view.bottom())
            .map(|(index, row)| {
                let bytes = start..edits::line_end(text, start);
                start = bytes.end + 1;
                let band = Rect::from_x_y_ranges(view.x_range(), origin.y + row.min_y()..=origin.y + row.max_y());
                Line { index, bytes, band }
            })
            .collect();
        Self { text, galley, origin, view, gutter, lines }
    }

    /// Where part of one line is on screen, if it is.
    fn place(&self, bytes: Range<usize>) -> Option<Rect> {
        let line = self.lines.iter().find(|line| line.holds(bytes.start))?;
        let x = |offset: usize| {
            let column = self.text[line.bytes.start..offset.min(line.bytes.end)].chars().count();
            self.origin.x + self.galley.rows[line.index].x_offset(CharIndex(column))
        };
        Some(Rect::from_x_y_ranges(x(bytes.start)..=x(bytes.end), line.band.y_range()))
    }

    /// The shapes that go under the text.
    pub fn highlights(&self, selection: Selection, matches: Vec<Range<usize>>) -> Shape {
        let mut shapes = Vec::new();
        if let Some(line) = self.lines.iter().find(|line| line.holds(selection.caret)) {
            shapes.push(Shape::rect_filled(line.band, 0, theme::syntax::CURRENT_LINE));
        }
        for found in matches {
            let Some(rect) = self.place(found.clone()) else { continue };
            shapes.push(Shape::rect_filled(rect, 2, theme::ACCENT.gamma_multiply(0.2)));
            if found == selection.range() {
                shapes.push(Shape::rect_stroke(rect, 2, Stroke::new(1.0, theme::ACCENT), StrokeKind::Outside));
            }
        }
        let brackets = syntax::matching_brackets(self.text, selection.caret).into_iter().flatten();
        for rect in brackets.filter_map(|at| self.place(at..at + 1)) {
            shapes.push(Shape::rect_filled(rect, 2, theme::BORDER_STRONG));
        }
        Shape::Vec(shapes)
    }

    pub fn line_numbers(&self, ui: &Ui, selection: Selection) {
        let painter = ui.painter().with_clip_rect(self.gutter);
        for line in &self.lines {
            let band = Rect::from_x_y_ranges(self.gutter.x_range(), line.band.y_range());
            let is_current = line.holds(selection.caret);
            if is_current {
                painter.rect_filled(band, 0, theme::syntax::CURRENT_LINE);
            }
            let color = if is_current { theme::TEXT } else { theme::TEXT_FAINT };
            painter.text(band.right_top() - vec2(10.0, 0.0), Align2::RIGHT_TOP, line.index + 1, theme::CODE, color);
        }
    }

    pub fn problems(&self, ui: &Ui, id: Id, problems: &[Diagnostic]) {
        for line in &self.lines {
            let mut here: Vec<_> = problems.iter().filter(|found| found.line == Some(line.index as u32 + 1)).collect();
            here.sort();
            let Some(worst) = here.first() else { continue };
            let messages = here.iter().map(|problem| problem.message.as_str()).collect::<Vec<_>>().join("\n");

            let (icon, color) = look(worst);
            let mark = Rect::from_x_y_ranges(self.gutter.x_range(), line.band.y_range());
            let painter = ui.painter().with_clip_rect(self.gutter.union(self.view));
            painter.rect_filled(mark.union(line.band), 0, color.gamma_multiply(0.07));
            let center = mark.left_center() + vec2(MARK_WIDTH / 2.0 + 1.0, -1.0);
            painter.text(center, Align2::CENTER_CENTER, icon, theme::BODY, color);
            let response = ui.interact(mark.intersect(self.gutter), id.with(("mark", line.index)), Sense::hover());
            let name = || format!("Problem on line {}", line.index + 1);
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, name()));
            tooltip(response, "", &messages);

            for (index, problem) in here.iter().enumerate().rev() {
                let Some(rect) = self.place(self.culprit(line, problem.column)) else { continue };
                let rect = rect.with_max_x(rect.right().max(rect.left() + 8.0));
                ui.painter().with_clip_rect(self.view).add(squiggle(rect, look(problem).1));
                let hover_id = id.with(("squiggle", line.index, index));
                tooltip(ui.interact(rect.intersect(self.view), hover_id, Sense::hover()), &problem.message, "");
            }
        }
    }

    /// The word at a column, the rest of the line if no word starts there, or the whole line with no column.
    fn culprit(&self, line: &Line, column: Option<u32>) -> Range<usize> {
        let text = &self.text[line.bytes.clone()];
        let start = match column {
            Some(column) => edits::byte_of_char(text, column.saturating_sub(1) as usize),
            None => edits::indentation(text).len(),
        };
        let rest = &text[start..];
        let word = rest.len() - rest.trim_start_matches(syntax::is_word).len();
        let length = if word > 0 && column.is_some() { word } else { rest.trim_end().len() };
        line.bytes.start + start..line.bytes.start + start + length
    }
}

fn squiggle(under: Rect, color: egui::Color32) -> Shape {
    let point = |step: usize| pos2(under.left() + step as f32 * 2.0, under.bottom() - 1.0 - (step % 2) as f32 * 2.0);
    Shape::line((0..=(under.width() / 2.0) as usize).map(point).collect(), Stroke::new(1.0, color))
}
