//! Turns one file into an asset, or takes it from the cache.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use diorama_assets::Asset;
use diorama_scene::components::ShaderMaterial;
use diorama_scene::{ImportSettings, read_scene};
use diorama_schema::text::{decode, read_record};
use diorama_schema::{AssetKind, Described, Diagnostic};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::files::Files;

/// What a result was made from.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Ingredients {
    /// Each file that was looked for, with the hash of what it held.
    pub files: BTreeMap<String, Option<u64>>,
    pub settings: ImportSettings,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Cooked {
    pub ingredients: Ingredients,
    /// `None` after an error, for a file that is missing, and for a shader library.
    pub asset: Option<Asset>,
    pub problems: Vec<Diagnostic>,
}

/// `None` when the result would be made from `known` again. `cache` is a folder.
pub fn cook(
    files: &Files,
    path: &str,
    settings: ImportSettings,
    known: Option<&Ingredients>,
    cache: Option<&Path>,
) -> Option<Cooked> {
    let hash_of = |path: &str| files.read(path).ok().map(|bytes| xxh3_64(&bytes));
    let is_current = |made_from: &Ingredients| {
        made_from.settings == settings && made_from.files.iter().all(|(path, hash)| hash_of(path) == *hash)
    };
    if known.is_some_and(is_current) {
        return None;
    }
    let is_slow = matches!(AssetKind::of_path(path), Some(AssetKind::Texture | AssetKind::Model));
    let version = (env!("CARGO_PKG_VERSION"), diorama_import::VERSION, path);
    let entry = cache
        .filter(|_| is_slow)
        .map(|folder| folder.join(format!("{:016x}", xxh3_64(format!("{version:?}").as_bytes()))));
    let cached = entry.as_ref().and_then(|entry| load(&std::fs::read(entry).ok()?));
    if let Some(cooked) = cached.filter(|cooked| is_current(&cooked.ingredients)) {
        return Some(cooked);
    }

    let looked_for = Mutex::new(BTreeMap::new());
    let read = |path: &str| {
        let bytes = files.read(path);
        let hash = bytes.as_deref().ok().map(xxh3_64);
        looked_for.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned(), hash);
        bytes
    };
    // Decoders from elsewhere may panic on a damaged file, which must cost only that file.
    let imported = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| match read(path) {
        Ok(bytes) => import(path, &bytes, settings, &read),
        // Whatever refers to it reports a missing file, at the reference.
        Err(_) if !files.root.join(path).exists() => Ok((None, Vec::new())),
        Err(cause) => Err(Diagnostic::error(path, format!("This file cannot be read: {cause}."))),
    }));
    let imported =
        imported.unwrap_or_else(|_| Err(Diagnostic::error(path, "This file is damaged, and could not be imported.")));
    let (asset, problems) = imported.unwrap_or_else(|error| (None, vec![error]));
    let files = looked_for.into_inner().unwrap_or_else(PoisonError::into_inner);
    let cooked = Cooked { ingredients: Ingredients { files, settings }, asset, problems };
    if let Some(entry) = entry.filter(|_| cooked.asset.is_some()) {
        // The cache only saves time, so a folder that cannot be written is no fault.
        _ = store(&entry, &cooked);
    }
    Some(cooked)
}

type Read<'a> = &'a (dyn Fn(&str) -> Result<Vec<u8>, String> + Sync);

fn import(
    path: &str,
    bytes: &[u8],
    settings: ImportSettings,
    read: Read,
) -> Result<(Option<Asset>, Vec<Diagnostic>), Diagnostic> {
    let asset = match AssetKind::of_path(path) {
        Some(AssetKind::Scene) => Asset::Scene(read_scene(path, decode(path, bytes)?)?.into()),
        Some(AssetKind::Material) => Asset::Material(
            ShaderMaterial::from_record(&read_record(path, decode(path, bytes)?, ShaderMaterial::schema())?).into(),
        ),
        Some(AssetKind::Texture) => Asset::Texture(diorama_import::import_texture(path, bytes, settings)?.into()),
        Some(AssetKind::Model) => {
            let imported = diorama_import::import_model(path, bytes, read)?;
            return Ok((Some(Asset::Model(imported.model.into())), imported.warnings));
        }
        Some(AssetKind::Shader) => {
            let compiled = diorama_shader::compile(path, bytes, &mut |path| read(path).ok());
            return Ok((compiled.program.map(Arc::new).map(Asset::Shader), compiled.problems));
        }
        _ => return Err(Diagnostic::error(path, "Diorama does not read this kind of file.")),
    };
    Ok((Some(asset), Vec::new()))
}

/// An entry ends with the hash of the rest, as it is not flushed to the disk before it is named.
fn load(entry: &[u8]) -> Option<Cooked> {
    let (body, hash) = entry.split_last_chunk()?;
    (xxh3_64(body) == u64::from_le_bytes(*hash)).then(|| postcard::from_bytes(body).ok())?
}

fn store(entry: &Path, cooked: &Cooked) -> std::io::Result<()> {
    let folder = entry.parent().unwrap_or(entry);
    std::fs::create_dir_all(folder)?;
    let body = postcard::to_stdvec(cooked).map_err(std::io::Error::other)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(&body)?;
    file.write_all(&xxh3_64(&body).to_le_bytes())?;
    file.persist(entry)?;
    Ok(())
}
