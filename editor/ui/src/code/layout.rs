//! Coloured text, laid out a line at a time so that an edit costs only the lines it touches.
//!
//! `TextEdit` wants every line, but shaping ten thousand takes over a second. Lines far from the view therefore get
//! stand-ins, with a place for each letter and nothing to draw.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use egui::epaint::text::Glyph;
use egui::text::LayoutJob;
use egui::{Color32, Galley, Rangef, TextFormat, Ui, pos2};

use super::syntax::{self, CommentDepth};
use crate::theme;

pub const LINE_HEIGHT: f32 = 19.0;
/// Lines shaped beyond each end of the view, so that scrolling seldom rebuilds the galley.
const SPARE_LINES: usize = 60;

#[derive(Default)]
pub struct CachedLayout {
    whole: Option<Arc<Galley>>,
    /// By a hash of all that a line's galley depends on. Holds the comment depth at the line's end.
    lines: HashMap<u64, (Arc<Galley>, CommentDepth)>,
    shaped: Range<usize>,
    /// Galleys point into the font atlas. egui returns this same one for as long as the atlas and scale last.
    witness: Option<Arc<Galley>>,
}

impl CachedLayout {
    /// Call on each frame, with the heights in view.
    pub fn prepare(&mut self, ui: &Ui, view: Rangef) {
        let witness = plain(ui, "0");
        if !self.witness.as_ref().is_some_and(|known| Arc::ptr_eq(known, &witness)) {
            *self = Self { witness: Some(witness.clone()), ..Self::default() };
        }
        // Rows are rounded to pixels, so their height depends on the scale.
        let line_at = |y: f32| (y / witness.rows[0].height()) as usize;
        let (first, end) = (line_at(view.min).saturating_sub(1), line_at(view.max) + 2);
        if first < self.shaped.start || end > self.shaped.end {
            self.shaped = first.saturating_sub(SPARE_LINES)..end + SPARE_LINES;
            self.whole = None;
        }
    }

    pub fn galley(&mut self, ui: &Ui, text: &str) -> Arc<Galley> {
        if let Some(whole) = self.whole.as_ref().filter(|whole| whole.text() == text) {
            return whole.clone();
        }
        let (blank, letter) = (plain(ui, ""), plain(ui, "0").rows[0].glyphs[0]);
        let mut previous = std::mem::take(&mut self.lines);
        self.lines.reserve(previous.len());
        let mut depth = 0;
        let mut galleys = Vec::new();
        for (index, line) in text.split('\n').enumerate() {
            let is_shaped = self.shaped.contains(&index) && !line.is_empty();
            let key = egui::util::hash((line, depth, is_shaped));
            let make = || if is_shaped { shape(ui, line, depth) } else { stand_in(&blank, letter, line, depth) };
            let (galley, next) = self.lines.entry(key).or_insert_with(|| previous.remove(&key).unwrap_or_else(make));
            galleys.push(galley.clone());
            depth = *next;
        }
        let job = LayoutJob::single_section(text.to_owned(), format(theme::syntax::PLAIN));
        self.whole.insert(Arc::new(Galley::concat(Arc::new(job), &galleys, ui.pixels_per_point()))).clone()
    }
}

fn shape(ui: &Ui, line: &str, mut depth: CommentDepth) -> (Arc<Galley>, CommentDepth) {
    let mut job = LayoutJob { keep_trailing_whitespace: true, ..LayoutJob::default() };
    for (token, color) in syntax::tokens(line, &mut depth) {
        job.append(token, 0.0, format(color));
    }
    (ui.painter().layout_job(job), depth)
}

fn stand_in(blank: &Galley, letter: Glyph, line: &str, mut depth: CommentDepth) -> (Arc<Galley>, CommentDepth) {
    if depth > 0 || line.contains("/*") {
        syntax::tokens(line, &mut depth);
    }
    let mut galley = blank.clone();
    let row = Arc::make_mut(&mut galley.rows[0].row);
    row.glyphs.reserve_exact(line.len());
    for character in line.chars() {
        let mut glyph = letter;
        (glyph.chr, glyph.pos) = (character, pos2(row.size.x, letter.pos.y));
        row.glyphs.push(glyph);
        row.size.x += letter.advance_width;
    }
    (Arc::new(galley), depth)
}

fn plain(ui: &Ui, text: &str) -> Arc<Galley> {
    ui.painter().layout_job(LayoutJob::single_section(text.to_owned(), format(theme::syntax::PLAIN)))
}

fn format(color: Color32) -> TextFormat {
    TextFormat { line_height: Some(LINE_HEIGHT), ..TextFormat::simple(theme::CODE, color) }
}
