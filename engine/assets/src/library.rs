//! The assets that are loaded.

use std::sync::{Arc, Mutex};

use diorama_scene::components::ShaderMaterial;
use diorama_scene::{Prefabs, Scene};
use diorama_schema::{AssetId, AssetRef, Diagnostic, Name};
use diorama_shader::{Program, compile_builtin};
use rustc_hash::FxHashMap;

use crate::{Asset, MeshData, Model, Skin, Texture};

type Builtin = Result<Arc<Program>, Vec<Diagnostic>>;

/// Filled by a project as it cooks, or from an exported game's pack.
#[derive(Default)]
pub struct Assets {
    by_path: FxHashMap<Name, Asset>,
    paths: FxHashMap<AssetId, Name>,
    /// When each path last changed, by [`Self::revision`].
    changed_at: FxHashMap<Name, u64>,
    builtins: Mutex<FxHashMap<Name, Builtin>>,
    revision: u64,
}

macro_rules! getters {
    ($($name:ident: $variant:ident of $type:ty;)*) => {$(
        pub fn $name(&self, reference: &AssetRef) -> Option<&Arc<$type>> {
            if let Asset::$variant(asset) = self.get(reference)? { Some(asset) } else { None }
        }
    )*};
}

impl Assets {
    /// Grows whenever any reference may have come to mean something else.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn changed_since(&self, reference: &AssetRef, revision: u64) -> bool {
        [&reference.path, self.path(reference)]
            .iter()
            .any(|path| self.changed_at.get(*path).is_some_and(|at| *at > revision))
    }

    fn touch(&mut self, path: &Name) {
        self.revision += 1;
        self.changed_at.insert(path.clone(), self.revision);
    }

    pub fn set(&mut self, path: &Name, asset: Option<Asset>) {
        match asset {
            Some(asset) => self.by_path.insert(path.clone(), asset),
            None => self.by_path.remove(path),
        };
        self.touch(path);
    }

    /// Says where the asset of this id now lies.
    pub fn set_path(&mut self, id: AssetId, path: Option<&Name>) {
        let old = match path {
            Some(path) => self.paths.insert(id, path.clone()),
            None => self.paths.remove(&id),
        };
        if old.as_ref() != path {
            old.iter().chain(path).for_each(|path| self.touch(path));
        }
    }

    pub fn path_of_id(&self, id: AssetId) -> Option<&Name> {
        self.paths.get(&id)
    }

    /// Where a reference leads: to its id if that is known, and otherwise to its path.
    pub fn path<'a>(&'a self, reference: &'a AssetRef) -> &'a Name {
        reference.id.and_then(|id| self.paths.get(&id)).unwrap_or(&reference.path)
    }

    /// The reference with its asset's present path.
    pub fn refreshed(&self, reference: &AssetRef) -> AssetRef {
        AssetRef { path: self.path(reference).clone(), ..reference.clone() }
    }

    pub fn file(&self, path: &str) -> Option<&Asset> {
        self.by_path.get(path)
    }

    pub fn get(&self, reference: &AssetRef) -> Option<&Asset> {
        match self.file(self.path(reference))? {
            asset if reference.part.is_empty() => Some(asset),
            Asset::Model(model) => model.parts.get(&reference.part),
            _ => None,
        }
    }

    getters! {
        model: Model of Model;
        skin: Skin of Skin;
        material: Material of ShaderMaterial;
        texture: Texture of Texture;
    }

    /// A whole model stands for its first mesh.
    pub fn mesh(&self, reference: &AssetRef) -> Option<&Arc<MeshData>> {
        fn as_mesh(asset: &Asset) -> Option<&Arc<MeshData>> {
            if let Asset::Mesh(mesh) = asset { Some(mesh) } else { None }
        }
        match self.get(reference)? {
            Asset::Model(model) => model.parts.values().find_map(as_mesh),
            other => as_mesh(other),
        }
    }

    pub fn shader(&self, reference: &AssetRef) -> Option<Arc<Program>> {
        match reference.builtin_name() {
            Some(name) => self.builtin(name).ok(),
            None => match self.get(reference)? {
                Asset::Shader(program) => Some(program.clone()),
                _ => None,
            },
        }
    }

    /// The errors are empty when there is no such built-in.
    pub fn builtin(&self, name: &str) -> Builtin {
        let mut builtins = self.builtins.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        let compile = || compile_builtin(name).unwrap_or(Err(Vec::new())).map(Arc::new);
        builtins.entry(name.into()).or_insert_with(compile).clone()
    }
}

impl Prefabs for Assets {
    fn prefab(&self, reference: &AssetRef) -> Option<&Arc<Scene>> {
        match self.get(reference)? {
            Asset::Scene(scene) => Some(scene),
            Asset::Model(model) => Some(&model.scene),
            _ => None,
        }
    }
}
