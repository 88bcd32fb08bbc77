//! A problem in the user's content, and where it is.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    /// From the project's root.
    pub file: String,
    /// Lines and columns count from 1.
    pub line: Option<u32>,
    pub column: Option<u32>,
    pub message: String,
    /// The name path of the node at fault.
    pub node: Option<String>,
}

impl Diagnostic {
    pub fn error(file: &str, message: impl fmt::Display) -> Self {
        let (file, message) = (file.to_owned(), message.to_string());
        Self { severity: Severity::Error, file, line: None, column: None, message, node: None }
    }

    pub fn warning(file: &str, message: impl fmt::Display) -> Self {
        Self { severity: Severity::Warning, ..Self::error(file, message) }
    }

    pub fn at(self, (line, column): (u32, u32)) -> Self {
        Self { line: Some(line), column: Some(column), ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// `file:line:column`, or the file alone.
    pub fn place(&self) -> String {
        match self.line {
            Some(line) => format!("{}:{line}:{}", self.file, self.column.unwrap_or(1)),
            None => self.file.clone(),
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}: ", self.place(), if self.is_error() { "error" } else { "warning" })?;
        if let Some(node) = &self.node {
            write!(f, "{node}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Diagnostic {}

/// Where a byte offset falls in a text. Columns count characters.
pub fn line_and_column(text: &str, offset: usize) -> (u32, u32) {
    let before = &text[..text.floor_char_boundary(offset)];
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    (before.matches('\n').count() as u32 + 1, before[line_start..].chars().count() as u32 + 1)
}

/// ` Did you mean …?` for the nearest of `known`, or nothing when none is near.
pub fn suggestion<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> String {
    let word = word.to_lowercase();
    known
        .into_iter()
        .map(|candidate| (strsim::osa_distance(&word, &candidate.as_ref().to_lowercase()), candidate))
        .filter(|(distance, _)| *distance <= (word.len() / 3).clamp(1, 4))
        .min_by_key(|(distance, _)| *distance)
        .map_or_else(String::new, |(_, nearest)| format!(" Did you mean `{}`?", nearest.as_ref()))
}
