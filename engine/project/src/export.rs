//! Writes a game: a copy of the player, and a pack of what the start scene needs.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use diorama_assets::Pack;
use diorama_schema::Diagnostic;

use crate::{Project, describe};

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("Nothing was exported, because the game has errors.")]
    Content(Vec<Diagnostic>),
    #[error("The player, {}, cannot be read: {}. It is installed together with the editor.", .0.display(), describe(.1))]
    NoPlayer(PathBuf, io::Error),
    #[error("{} is in the way, and was not written by an export. Choose another folder.", .0.display())]
    InTheWay(PathBuf),
    #[error("{} cannot be written: {}.", .0.display(), describe(.1))]
    Write(PathBuf, io::Error),
}

pub fn export_folder(project: &Project) -> PathBuf {
    project.root().join("dist").join(project.name())
}

pub fn program_name(project: &Project) -> String {
    project.name() + std::env::consts::EXE_SUFFIX
}

/// Gives the path of the game's program, and any warnings. After a failure, an earlier export in `folder` is still whole.
pub fn export(project: &mut Project, player: &Path, folder: &Path) -> Result<(PathBuf, Vec<Diagnostic>), ExportError> {
    let (pack, warnings) = pack(project)?;
    let (program, data) = (folder.join(program_name(project)), folder.join(Pack::FILE_NAME));
    let mut magic = [0; Pack::MAGIC.len()];
    let is_an_export =
        std::fs::File::open(&data).and_then(|mut file| file.read_exact(&mut magic)).is_ok() && magic == Pack::MAGIC;
    if let Some(other) = [&program, &data].into_iter().find(|path| !is_an_export && path.symlink_metadata().is_ok()) {
        return Err(ExportError::InTheWay(other.clone()));
    }
    player.metadata().map_err(|error| ExportError::NoPlayer(player.to_owned(), error))?;
    let write = || {
        std::fs::create_dir_all(folder)?;
        let staging = tempfile::Builder::new().prefix(".export").tempdir_in(folder)?;
        let [new_program, new_data] = ["program", "data"].map(|name| staging.path().join(name));
        std::fs::copy(player, &new_program)?;
        std::fs::write(&new_data, pack.to_bytes())?;
        std::fs::rename(new_data, &data)?;
        std::fs::rename(new_program, &program)
    };
    write().map_err(|error| ExportError::Write(folder.to_owned(), error))?;
    Ok((program, warnings))
}

fn pack(project: &mut Project) -> Result<(Pack, Vec<Diagnostic>), ExportError> {
    let mut settings = project.settings.clone();
    project.request(&settings.start_scene);
    project.wait();
    let paths = project.closure(vec![settings.start_scene.clone()]);
    let problems = project.check_files(&paths, project.check_settings());
    if problems.iter().any(Diagnostic::is_error) {
        return Err(ExportError::Content(problems));
    }
    if settings.title.is_empty() {
        settings.title = project.name().into();
    }
    let assets = paths
        .into_iter()
        .filter_map(|path| Some((path.clone(), project.reference(&path).id, project.assets.file(&path)?.clone())));
    Ok((Pack { settings, assets: assets.collect() }, problems))
}
