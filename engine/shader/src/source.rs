//! A shader's files, and their text joined up, with the way back from any byte to its file and line.

use std::ops::Range;

use diorama_schema::text::{conflict_marker, decode};
use diorama_schema::{Diagnostic, line_and_column, split_path, suggestion};

use crate::builtins;
use crate::header::{HeaderReader, Place};

pub const MAX_INCLUDE_DEPTH: usize = 32;
pub const MAX_FILE_BYTES: usize = 4 << 20;

/// Reads a file by its path from the project's root.
pub type ReadFile<'a> = &'a mut dyn FnMut(&str) -> Option<Vec<u8>>;

pub struct File {
    pub path: String,
    pub text: String,
}

/// The shader itself, then what it includes.
#[derive(Default)]
pub struct Sources {
    pub files: Vec<File>,
    pub reader: HeaderReader,
}

impl Sources {
    pub fn gather(path: &str, bytes: &[u8], read: ReadFile) -> Result<Self, Diagnostic> {
        let mut sources = Self::default();
        sources.add(path, bytes, read, &mut Vec::new())?;
        Ok(sources)
    }

    fn add(&mut self, path: &str, bytes: &[u8], read: ReadFile, chain: &mut Vec<String>) -> Result<(), Diagnostic> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Diagnostic::error(path, format!("A shader file can be {} MB at most.", MAX_FILE_BYTES >> 20)));
        }
        let text = decode(path, bytes)?.replace("\r\n", "\n").replace('\r', "\n");
        conflict_marker(path, &text).map_or(Ok(()), Err)?;
        let index = self.files.len();
        let includes = self.reader.read(index, &text);
        self.files.push(File { path: path.to_owned(), text });
        chain.push(path.to_owned());
        for (name, at) in includes {
            let fault = match find_include(&name, path, read) {
                Err(message) => message,
                Ok((found, _)) if chain.contains(&found) => {
                    format!("These files include each other in a cycle: {} → {found}.", chain.join(" → "))
                }
                Ok((found, _)) if self.files.iter().any(|file| file.path == found) => continue,
                Ok(_) if chain.len() > MAX_INCLUDE_DEPTH => {
                    format!("Includes can be {MAX_INCLUDE_DEPTH} deep at most.")
                }
                Ok((found, bytes)) => {
                    self.add(&found, &bytes, read, chain)?;
                    continue;
                }
            };
            self.reader.errors.push(((index, at), fault));
        }
        chain.pop();
        Ok(())
    }

    pub fn error(&self, (file, at): Place, message: impl std::fmt::Display) -> Diagnostic {
        let File { path, text } = &self.files[file];
        Diagnostic::error(path, message).at(line_and_column(text, at))
    }
}

fn find_include(name: &str, from: &str, read: ReadFile) -> Result<(String, Vec<u8>), String> {
    let name = name.trim_end_matches(".wgsl").replace('\\', "/");
    let (folder, _) = split_path(from);
    let in_project = [folder, ""].into_iter().filter(|_| !from.starts_with("builtin:"));
    for path in in_project.filter_map(|folder| within_project(&format!("{folder}/{name}.wgsl"))) {
        // A project's `noise.wgsl` may build on the library's.
        let is_library_twin = path == from && builtins::read(&format!("lib/{name}.wgsl")).is_some();
        if let Some(bytes) = read(&path).filter(|_| !is_library_twin) {
            return Ok((path, bytes));
        }
    }
    let library = builtins::names_in("lib");
    match builtins::read(&format!("lib/{name}.wgsl")).filter(|_| library.contains(&name)) {
        Some(text) => Ok((format!("builtin:lib/{name}"), text.into_bytes())),
        None => Err(format!(
            "There is no {name}.wgsl beside this file, in the project's folder or in Diorama's library.{}",
            suggestion(&name, library)
        )),
    }
}

fn within_project(path: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// The user's files as one text.
#[derive(Default)]
pub struct Joined {
    pub text: String,
    /// Ranges of `text` and where each came from. Inserted text maps to the one place that it was inserted at.
    spans: Vec<(Range<usize>, Place, bool)>,
}

impl Joined {
    pub fn push_file(&mut self, index: usize, text: &str, insertions: &[(usize, String)]) {
        let mut done = 0;
        // What follows a file stops an unfinished declaration from running on into the next.
        let closing = (text.trim_end().len(), "\nconst_assert true;\n".to_owned());
        for (at, inserted) in insertions.iter().chain([&closing]) {
            self.push(&text[done..*at], (index, done), true);
            self.push(inserted, (index, *at), false);
            done = *at;
        }
    }

    fn push(&mut self, text: &str, place: Place, verbatim: bool) {
        self.spans.push((self.text.len()..self.text.len() + text.len(), place, verbatim));
        self.text.push_str(text);
    }

    pub fn place(&self, offset: usize) -> Option<Place> {
        let (range, (file, at), verbatim) = self.spans.iter().find(|(range, ..)| range.contains(&offset))?;
        Some((*file, at + if *verbatim { offset - range.start } else { 0 }))
    }
}
