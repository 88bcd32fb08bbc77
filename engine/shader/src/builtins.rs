//! The WGSL that comes with Diorama. Release builds hold it; development builds read it from `effects/`.

#[derive(rust_embed::Embed)]
#[folder = "../../effects"]
struct Effects;

const FOLDERS: [&str; 2] = ["surface", "camera"];

pub(crate) fn read(path: &str) -> Option<String> {
    Effects::get(path).map(|file| String::from_utf8_lossy(&file.data).into_owned())
}

/// The names that follow `builtin:`, surface effects first.
pub fn builtin_names() -> Vec<String> {
    FOLDERS.into_iter().flat_map(names_in).collect()
}

pub(crate) fn names_in(folder: &str) -> Vec<String> {
    let name = |path: &str| Some(path.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(".wgsl")?.to_owned());
    let mut names: Vec<_> = Effects::iter().filter_map(|path| name(&path)).collect();
    names.sort();
    names
}

/// The text of `builtin:NAME`. The renderer's own shaders are `engine/NAME`.
pub fn builtin_source(name: &str) -> Option<String> {
    match name.strip_prefix("engine/") {
        Some(_) => read(&format!("{name}.wgsl")),
        None => FOLDERS.iter().find_map(|folder| read(&format!("{folder}/{name}.wgsl"))),
    }
}

pub fn engine_source(name: &str) -> String {
    read(&format!("engine/{name}.wgsl")).expect("the engine's WGSL is part of the build")
}
