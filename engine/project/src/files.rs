//! Reading inside a project's folder, and writing without ever leaving half a file.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// The largest file that is read.
const MAX_BYTES: u64 = 1 << 30;

#[derive(Clone)]
pub struct Files {
    /// With every link resolved, so that one file has one spelling.
    pub root: PathBuf,
    /// A lone file has no project around it to keep to.
    pub confined: bool,
    /// Files elsewhere that the user named on the command line.
    pub invited: Vec<PathBuf>,
}

impl Files {
    /// The error says why, in a form that can follow "cannot be read:".
    pub fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        let full = dunce::canonicalize(self.root.join(path)).map_err(|error| describe(&error))?;
        if self.confined && !full.starts_with(&self.root) && !self.invited.contains(&full) {
            return Err("it lies outside the project's folder".to_owned());
        }
        match full.metadata().map_err(|error| describe(&error))? {
            metadata if !metadata.is_file() => Err("it is not a file".to_owned()),
            metadata if metadata.len() > MAX_BYTES => Err(format!("it is larger than {} GB", MAX_BYTES >> 30)),
            _ => std::fs::read(full).map_err(|error| describe(&error)),
        }
    }

    /// A path from the root with forward slashes, unless it is outside or is never an asset.
    pub fn relative(&self, full: &Path) -> Option<String> {
        let parts = full.strip_prefix(&self.root).ok()?.iter().map(|part| part.to_str());
        let parts: Vec<&str> = parts.collect::<Option<_>>()?;
        (parts.first() != Some(&"dist") && !parts.iter().any(|part| part.starts_with('.'))).then(|| parts.join("/"))
    }
}

/// The cause of an error, without the system's number for it.
pub fn describe(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".to_owned(),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase(),
    }
}

/// After a failure or a crash the old file is still whole.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a file would get past both its read-only mark and a link to it.
    let path = dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if path.metadata().is_ok_and(|metadata| metadata.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
