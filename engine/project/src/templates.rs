//! New projects, made from the folders of `projects/`.

use std::io;
use std::path::Path;

use crate::SETTINGS_FILE;

#[derive(rust_embed::Embed)]
#[folder = "../../projects"]
#[exclude = ".*"]
#[exclude = "*/.*"]
#[exclude = "*/dist/*"]
struct Templates;

/// Sorted, which puts `2d` and `3d` first.
pub fn template_names() -> Vec<String> {
    let name = |path: &str| Some(path.strip_suffix(SETTINGS_FILE)?.strip_suffix('/')?.to_owned());
    let mut names: Vec<_> = Templates::iter().filter_map(|path| name(&path)).collect();
    names.sort();
    names
}

/// Never writes over anything: the folder must be new, or hold only hidden files such as a Git repository.
pub fn create_project(folder: &Path, template: &str) -> io::Result<()> {
    let names = template_names();
    if !names.iter().any(|name| name == template) {
        return Err(io::Error::other(format!(
            "there is no template called {template}; choose one of {}",
            names.join(", ")
        )));
    }
    std::fs::create_dir_all(folder)?;
    if folder.read_dir()?.flatten().any(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        return Err(io::Error::other("the folder is not empty"));
    }
    for path in Templates::iter() {
        if let Some((inner, file)) =
            path.strip_prefix(&format!("{template}/")).and_then(|inner| Some((inner, Templates::get(&path)?)))
        {
            let target = folder.join(inner);
            target.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            std::fs::write(target, file.data)?;
        }
    }
    let mut ignored = std::fs::OpenOptions::new().append(true).create(true).open(folder.join(".gitignore"))?;
    let gap = if ignored.metadata()?.len() > 0 { "\n" } else { "" };
    io::Write::write_all(&mut ignored, format!("{gap}.diorama/\ndist/\n").as_bytes())
}
