//! Which assets and folders a project has, and each asset's id.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;

use diorama_assets::Assets;
use diorama_schema::{AssetId, AssetKind, Diagnostic, Name, split_path};
use rayon::prelude::*;

use crate::Meta;
use crate::files::Files;

#[derive(Default)]
pub struct Catalog {
    /// Every asset, with its `.meta` or what is wrong with that.
    pub assets: BTreeMap<Name, Result<Meta, Diagnostic>>,
    pub folders: BTreeSet<Name>,
    /// `.meta` files whose asset has gone, by the asset's path. It may only have been moved without them.
    strays: BTreeSet<Name>,
    pub revision: u64,
}

pub fn is_under(path: &str, top: &str) -> bool {
    top.is_empty() || path.strip_prefix(top).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

impl Catalog {
    pub fn id_of(&self, path: &str) -> Option<AssetId> {
        self.assets.get(path)?.as_ref().ok()?.id
    }

    /// Looks again at these files and folders. With `writes`, each asset is left with a `.meta` and an id of its own.
    pub fn rescan(&mut self, files: &Files, tops: &[String], assets: &mut Assets, writes: bool) {
        let mut found = BTreeSet::new();
        let mut before = Vec::new();
        for top in tops {
            let from_top = self.assets.range::<str, _>((Bound::Included(top.as_str()), Bound::Unbounded));
            let known = from_top
                .map(|(path, _)| path)
                .take_while(|path| path.starts_with(top))
                .filter(|path| is_under(path, top));
            for path in known.cloned().collect::<Vec<_>>() {
                before.extend(self.id_of(&path).map(|id| (id, path.clone())));
                self.assets.remove(&path);
            }
            self.folders.retain(|folder| !is_under(folder, top));
            self.walk(files, top, &mut found);
        }
        let read_meta = |path: &Name| {
            let file = Meta::path_for(path);
            files.read(&file).map_or(Ok(Meta::default()), |bytes| Meta::parse(&file, &bytes))
        };
        let metas: Vec<_> = found.par_iter().map(|path| (path.clone(), read_meta(path))).collect();
        self.assets.extend(metas);
        for (id, path) in before {
            if self.id_of(&path) != Some(id) {
                assets.set_path(id, None);
                self.strays.insert(path);
            }
        }
        self.strays.retain(|path| !self.assets.contains_key(path) && files.root.join(Meta::path_for(path)).exists());
        let copies: Vec<_> = found.iter().filter_map(|path| self.claim_id(files, path, assets)).collect();
        copies.iter().for_each(|copy| self.assets.get_mut(copy).into_iter().flatten().for_each(|meta| meta.id = None));
        for path in found.iter().chain(&copies).filter(|_| writes) {
            self.give_id(files, path, assets);
        }
        self.revision += 1;
    }

    fn walk(&mut self, files: &Files, top: &str, found: &mut BTreeSet<Name>) {
        let entries = walkdir::WalkDir::new(files.root.join(top)).follow_root_links(top.is_empty()).into_iter();
        for entry in entries.filter_entry(|entry| files.relative(entry.path()).is_some()).flatten() {
            let Some(path) = files.relative(entry.path()).filter(|path| !path.is_empty()) else { continue };
            if entry.file_type().is_dir() {
                self.folders.insert(path.into());
            } else if let Some(asset) = path.strip_suffix(".meta") {
                self.strays.insert(asset.into());
            } else if AssetKind::of_path(&path).is_some() {
                found.insert(path.into());
            }
        }
    }

    /// Gives the path of the copy when two assets have one id.
    fn claim_id(&self, files: &Files, path: &Name, assets: &mut Assets) -> Option<Name> {
        let id = self.id_of(path)?;
        let holder = assets.path_of_id(id).filter(|holder| *holder != path && self.id_of(holder) == Some(id)).cloned();
        if holder.as_ref().is_some_and(|holder| self.revision > 0 || !self.is_original(files, id, path, holder)) {
            return Some(path.clone());
        }
        assets.set_path(id, Some(path));
        holder
    }

    /// The original is the one that the project's references name, or else the one with the shorter path.
    fn is_original(&self, files: &Files, id: AssetId, path: &str, rival: &str) -> bool {
        let documents = self.assets.keys().filter(|path| path.ends_with(".ron"));
        let texts: Vec<_> = documents.filter_map(|path| String::from_utf8(files.read(path).ok()?).ok()).collect();
        let rank = |path: &str| {
            (texts.iter().any(|text| text.contains(&format!("{path:?}, id: \"{id}\""))), std::cmp::Reverse(path.len()))
        };
        rank(path) > rank(rival)
    }

    fn give_id(&mut self, files: &Files, path: &Name, assets: &mut Assets) {
        let Some(Ok(meta @ Meta { id: None, .. })) = self.assets.get_mut(path) else { return };
        let file = |path: &str| files.root.join(Meta::path_for(path));
        let mut namesakes = self.strays.iter().filter(|stray| split_path(stray).1 == split_path(path).1);
        if let (Some(stray), None, false) = (namesakes.next().cloned(), namesakes.next(), file(path).exists())
            && let Ok(Ok(left_behind)) = files.read(&Meta::path_for(&stray)).map(|bytes| Meta::parse(&stray, &bytes))
            && left_behind.id.is_some_and(|id| assets.path_of_id(id).is_none())
            && std::fs::rename(file(&stray), file(path)).is_ok()
        {
            self.strays.remove(&stray);
            *meta = left_behind;
        } else {
            let fresh = Meta { id: Some(AssetId::random()), ..meta.clone() };
            // In a read-only folder the asset goes without an id, and references hold by path.
            if std::fs::write(file(path), fresh.to_text()).is_ok() {
                *meta = fresh;
            }
        }
        meta.id.into_iter().for_each(|id| assets.set_path(id, Some(path)));
    }
}
