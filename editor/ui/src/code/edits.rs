//! Places in a text, and the edits that work on whole lines. Offsets count bytes.

use std::ops::Range;

use super::Selection;

pub const INDENT: &str = "    ";

pub fn byte_of_char(text: &str, index: usize) -> usize {
    text.char_indices().nth(index).map_or(text.len(), |(offset, _)| offset)
}

pub fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
}

pub fn line_end(text: &str, offset: usize) -> usize {
    text[offset..].find('\n').map_or(text.len(), |newline| offset + newline)
}

pub fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// The nearest place to a line and column that count from 1.
pub fn offset_of(text: &str, line: u32, column: u32) -> usize {
    let start = text.match_indices('\n').take(line.saturating_sub(1) as usize).last().map_or(0, |(at, _)| at + 1);
    start + byte_of_char(&text[start..line_end(text, start)], column.saturating_sub(1) as usize)
}

pub fn indent(text: &mut String, selection: &mut Selection) {
    edit_lines(text, selection, |line| (0..0, if line.trim().is_empty() { "" } else { INDENT }));
}

pub fn unindent(text: &mut String, selection: &mut Selection) {
    edit_lines(text, selection, |line| {
        (0..if line.starts_with('\t') { 1 } else { indentation(line).len().min(INDENT.len()) }, "")
    });
}

/// Comments the selected lines out, or back in if they all are. A directive is code, not a comment.
pub fn toggle_comment(text: &mut String, selection: &mut Selection) {
    let lines = || text[selected_lines(text, *selection)].lines().filter(|line| !line.trim().is_empty());
    let commented = lines().map(str::trim_start).all(|line| line.starts_with("//") && !line.starts_with("//!"));
    let margin = lines().map(|line| indentation(line).len()).min().unwrap_or(0);
    edit_lines(text, selection, |line| {
        let start = indentation(line).len();
        if line.trim().is_empty() {
            (0..0, "")
        } else if commented {
            (start..start + if line[start..].starts_with("// ") { 3 } else { 2 }, "")
        } else {
            (margin..margin, "// ")
        }
    });
}

/// A selection that ends at the very start of a line does not include that line.
fn selected_lines(text: &str, selection: Selection) -> Range<usize> {
    let range = selection.range();
    let last = range.end - usize::from(text[range.clone()].ends_with('\n'));
    line_start(text, range.start)..line_end(text, last)
}

/// Replaces the part of each selected line that `edit` names, keeping the selection on the same text.
fn edit_lines(text: &mut String, selection: &mut Selection, edit: impl Fn(&str) -> (Range<usize>, &'static str)) {
    let lines = selected_lines(text, *selection);
    let mut rewritten = String::new();
    for line in text[lines.clone()].split_inclusive('\n') {
        let (part, replacement) = edit(line);
        let (start, end) = (lines.start + rewritten.len() + part.start, lines.start + rewritten.len() + part.end);
        for offset in [&mut selection.anchor, &mut selection.caret] {
            if *offset > start {
                *offset = start + replacement.len() + offset.saturating_sub(end);
            }
        }
        rewritten.extend([&line[..part.start], replacement, &line[part.end..]]);
    }
    text.replace_range(lines, &rewritten);
}
