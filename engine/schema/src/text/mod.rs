//! Values as RON text: read with the `ron` crate under a schema's direction, written one field to a line.

mod read;
mod write;

pub use read::{FieldSeed, Key, RecordSeed, check_version, parse_document, parse_value, read_field, read_record};
pub use write::{Writer, write_record};

use crate::Diagnostic;

/// The version that every document of this build carries.
pub const FORMAT_VERSION: u32 = 1;

/// A text file's contents, without the byte order mark that some editors put first.
pub fn decode<'a>(file: &str, bytes: &'a [u8]) -> Result<&'a str, Diagnostic> {
    let text = str::from_utf8(bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].iter().filter(|byte| **byte == b'\n').count() as u32 + 1;
        Diagnostic::error(file, "This file is not UTF-8 text. Save it as UTF-8.").at((line, 1))
    })?;
    Ok(text.trim_start_matches('\u{feff}'))
}

/// The error for a file that a merge left unfinished.
pub fn conflict_marker(file: &str, text: &str) -> Option<Diagnostic> {
    let line = text.lines().position(|line| line.starts_with("<<<<<<< "))? as u32 + 1;
    Some(Diagnostic::error(file, "Git left conflict markers here. Finish the merge, then save.").at((line, 1)))
}
