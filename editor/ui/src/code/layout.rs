//! Coloured text, laid out a line at a time so that an edit costs only the lines it touches.

use std::collections::HashMap;
use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Color32, Galley, TextFormat, Ui};

use super::syntax::{self, CommentDepth};
use crate::theme;

pub const LINE_HEIGHT: f32 = 19.0;

#[derive(Default)]
pub struct CachedLayout {
    whole: Option<Arc<Galley>>,
    /// By a hash of the line and of the comment depth at its start. Holds the depth at its end.
    lines: HashMap<u64, (Arc<Galley>, CommentDepth)>,
    /// Galleys point into the font atlas. egui returns this same one for as long as the atlas and scale last.
    witness: Option<Arc<Galley>>,
}

impl CachedLayout {
    pub fn galley(&mut self, ui: &Ui, text: &str) -> Arc<Galley> {
        let witness = ui.painter().layout_no_wrap("witness".to_owned(), theme::CODE, Color32::PLACEHOLDER);
        if !self.witness.as_ref().is_some_and(|known| Arc::ptr_eq(known, &witness)) {
            *self = Self { witness: Some(witness), ..Self::default() };
        }
        if let Some(whole) = self.whole.as_ref().filter(|whole| whole.text() == text) {
            return whole.clone();
        }

        let mut previous = std::mem::take(&mut self.lines);
        self.lines.reserve(previous.len());
        let mut depth = 0;
        let mut galleys = Vec::new();
        for line in text.split('\n') {
            let key = egui::util::hash((line, depth));
            let (galley, depth_after) = self
                .lines
                .entry(key)
                .or_insert_with(|| previous.remove(&key).unwrap_or_else(|| lay_out_line(ui, line, depth)));
            galleys.push(galley.clone());
            depth = *depth_after;
        }
        let job = LayoutJob::single_section(text.to_owned(), format(theme::syntax::PLAIN));
        self.whole.insert(Arc::new(Galley::concat(Arc::new(job), &galleys, ui.pixels_per_point()))).clone()
    }
}

fn lay_out_line(ui: &Ui, line: &str, mut depth: CommentDepth) -> (Arc<Galley>, CommentDepth) {
    let mut job = LayoutJob { keep_trailing_whitespace: true, ..LayoutJob::default() };
    for (token, color) in syntax::tokens(line, &mut depth) {
        job.append(token, 0.0, format(color));
    }
    if line.is_empty() {
        job = LayoutJob::single_section(String::new(), format(theme::syntax::PLAIN));
    }
    (ui.painter().layout_job(job), depth)
}

fn format(color: Color32) -> TextFormat {
    TextFormat { line_height: Some(LINE_HEIGHT), ..TextFormat::simple(theme::CODE, color) }
}
