//! An open project. Assets are cooked when asked for, on other threads, and again when what they were made from changes.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use diorama_assets::{Asset, Assets};
use diorama_scene::{GameSettings, ImportSettings};
use diorama_schema::text::{decode, read_record};
use diorama_schema::{AssetKind, AssetRef, Described, Diagnostic, Name, split_path};

use crate::catalog::{Catalog, is_under};
use crate::cook::{Cooked, Ingredients, cook};
use crate::files::Files;
use crate::watch::Watcher;
use crate::{Meta, describe};

pub const SETTINGS_FILE: &str = "project.ron";
/// Holds the cache and the editor's layout.
pub const STATE_FOLDER: &str = ".diorama";

/// A path, and its new result unless nothing that it is made from had changed.
type Finished = (Name, Option<Cooked>);
pub(crate) type Wake = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Gives assets their `.meta` files.
    Edit,
    /// Writes nothing but the cache.
    Read,
    /// The folder around a lone file. Writes nothing at all.
    Loose,
}

#[derive(Default)]
pub(crate) struct Entry {
    ingredients: Option<Ingredients>,
    pub problems: Vec<Diagnostic>,
    /// The last good version, which stays while its successor is broken.
    asset: Option<Asset>,
    cooking: bool,
    /// It changed again while it was being cooked.
    again: bool,
    /// The editor has a version of its own in the assets.
    held: bool,
}

pub struct Progress<'a> {
    pub done: usize,
    pub total: usize,
    pub current: &'a str,
}

pub struct Project {
    pub assets: Assets,
    pub settings: GameSettings,
    pub(crate) settings_problem: Option<Diagnostic>,
    pub(crate) files: Files,
    pub(crate) catalog: Catalog,
    pub(crate) entries: BTreeMap<Name, Entry>,
    pub(crate) access: Access,
    cooking: BTreeSet<Name>,
    cooked_in_run: usize,
    results: (Sender<Finished>, Receiver<Finished>),
    /// Shaders and documents have their own threads, so that a saved shader never waits behind a large import.
    workers: [rayon::ThreadPool; 2],
    watcher: Option<Watcher>,
    wake: Wake,
    revision: u64,
}

impl Project {
    pub fn open(folder: &Path, access: Access) -> io::Result<Self> {
        let root = dunce::canonicalize(folder)?;
        if access != Access::Loose && !root.join(SETTINGS_FILE).is_file() {
            return Err(io::Error::other(format!("it is not a project, as it has no {SETTINGS_FILE}")));
        }
        let pool = |threads| {
            rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(64 << 20).build().map_err(io::Error::other)
        };
        let mut project = Self {
            assets: Assets::default(),
            settings: GameSettings::default(),
            settings_problem: None,
            files: Files { root, confined: access != Access::Loose, invited: Vec::new() },
            catalog: Catalog::default(),
            entries: BTreeMap::new(),
            access,
            cooking: BTreeSet::new(),
            cooked_in_run: 0,
            results: channel(),
            workers: [pool(2)?, pool(0)?],
            watcher: None,
            wake: Arc::new(|| {}),
            revision: 0,
        };
        if access != Access::Loose {
            project.refresh([String::new()]);
        }
        Ok(project)
    }

    /// The project that a file lies in, or else its folder; and the file's path in that.
    pub fn around(file: &Path) -> io::Result<(Self, AssetRef)> {
        let file = dunce::canonicalize(file)?;
        let root = file.ancestors().skip(1).find(|folder| folder.join(SETTINGS_FILE).is_file());
        let project = root.map(|root| Self::open(root, Access::Read)).transpose()?;
        let mut project = match project.filter(|project| project.files.relative(&file).is_some()) {
            Some(project) => project,
            None => Self::open(file.parent().unwrap_or(&file), Access::Loose)?,
        };
        let reference = project.invite(&file)?;
        Ok((project, reference))
    }

    /// Lets a file that the user has named be used, wherever it lies.
    pub fn invite(&mut self, file: &Path) -> io::Result<AssetRef> {
        let file = dunce::canonicalize(file)?;
        let path = self.files.relative(&file).unwrap_or_else(|| file.to_string_lossy().into_owned());
        self.files.invited.push(file);
        Ok(AssetRef::new(&path))
    }

    /// `wake` is called, from another thread, whenever [`Self::poll`] has something to take in.
    pub fn watch(&mut self, wake: impl Fn() + Send + Sync + 'static) -> Result<(), String> {
        self.wake = Arc::new(wake);
        self.watcher = Some(Watcher::start(self.files.clone(), self.wake.clone()).map_err(|error| error.to_string())?);
        Ok(())
    }

    pub fn root(&self) -> &Path {
        &self.files.root
    }

    pub fn name(&self) -> String {
        self.root().file_name().map_or("game".into(), |name| name.to_string_lossy().into_owned())
    }

    /// Grows whenever an asset, a problem or the list of files changes.
    pub fn revision(&self) -> u64 {
        self.revision + self.assets.revision()
    }

    pub fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        self.files.read(path)
    }

    pub fn paths(&self) -> impl Iterator<Item = &Name> {
        self.catalog.assets.keys()
    }

    pub fn folders(&self) -> impl Iterator<Item = &Name> {
        self.catalog.folders.iter()
    }

    pub fn meta(&self, path: &str) -> Option<&Meta> {
        self.catalog.assets.get(path)?.as_ref().ok()
    }

    /// A reference that carries the asset's id as well as its path.
    pub fn reference(&self, path: &str) -> AssetRef {
        AssetRef { id: self.catalog.id_of(path), ..AssetRef::new(path) }
    }

    /// Letter case counts on every system, so that a project behaves the same on all.
    pub fn exists(&self, path: &str) -> bool {
        let is_invited = || self.files.invited.contains(&self.root().join(path));
        self.catalog.assets.contains_key(path)
            || (self.access == Access::Loose || is_invited()) && self.root().join(path).is_file()
    }

    pub fn problems_of(&self, path: &str) -> &[Diagnostic] {
        self.entries.get(path).map_or(&[], |entry| &entry.problems)
    }

    /// Sets an asset cooking, and after it everything that it refers to.
    pub fn request(&mut self, reference: &AssetRef) {
        let path = self.assets.path(reference).clone();
        if !reference.is_empty() && reference.builtin_name().is_none() && !self.entries.contains_key(&path) {
            self.start(&path);
        }
    }

    /// Requests every asset of these kinds.
    pub fn request_all(&mut self, wanted: impl Fn(AssetKind) -> bool) {
        let paths = self
            .paths()
            .filter(|path| !self.entries.contains_key(*path) && AssetKind::of_path(path).is_some_and(&wanted));
        paths.cloned().collect::<Vec<_>>().iter().for_each(|path| self.start(path));
    }

    fn start(&mut self, path: &Name) {
        let settings = self.meta(path).map(|meta| ImportSettings::from_record(&meta.settings)).unwrap_or_default();
        let entry = self.entries.entry(path.clone()).or_default();
        entry.again = std::mem::replace(&mut entry.cooking, true);
        if entry.again {
            return;
        }
        self.cooking.insert(path.clone());
        let cache = (self.access != Access::Loose).then(|| self.files.root.join(STATE_FOLDER).join("cache"));
        let (files, path, known) = (self.files.clone(), path.clone(), entry.ingredients.clone());
        let (results, wake) = (self.results.0.clone(), self.wake.clone());
        self.workers[usize::from(is_import(&path))].spawn_fifo(move || {
            _ = results.send((path.clone(), cook(&files, &path, settings, known.as_ref(), cache.as_deref())));
            wake();
        });
    }

    fn receive(&mut self, (path, cooked): Finished) {
        self.cooking.remove(&path);
        self.cooked_in_run = if self.cooking.is_empty() { 0 } else { self.cooked_in_run + 1 };
        let entry = self.entries.entry(path.clone()).or_default();
        entry.cooking = false;
        let again = entry.again;
        if let Some(Cooked { ingredients, asset, problems }) = cooked {
            // A shader that has gone is most likely about to be replaced.
            let has_gone = ingredients.files.get(path.as_str()) == Some(&None) && !path.ends_with(".wgsl");
            let is_library =
                asset.is_none() && ingredients.files.get(path.as_str()) != Some(&None) && problems.is_empty();
            let references = asset.as_ref().map(Asset::references).unwrap_or_default();
            (entry.ingredients, entry.problems) = (Some(ingredients), problems);
            if asset.is_some() || has_gone || is_library && entry.asset.is_none() {
                entry.asset = asset;
                if !entry.held {
                    self.assets.set(&path, entry.asset.clone());
                }
            }
            references.iter().for_each(|reference| self.request(reference));
        }
        self.revision += 1;
        if again {
            self.start(&path);
        }
    }

    /// Puts the editor's unsaved version of an asset in place of the file's, or with `None` goes back to the file's.
    pub fn hold(&mut self, path: &Name, asset: Option<Asset>) {
        self.request(&AssetRef::new(path));
        asset.iter().flat_map(Asset::references).for_each(|reference| self.request(&reference));
        let entry = self.entries.entry(path.clone()).or_default();
        entry.held = asset.is_some();
        self.assets.set(path, asset.or_else(|| entry.asset.clone()));
    }

    /// Takes in finished work and changes on the disk. Gives the files and folders that changed.
    pub fn poll(&mut self) -> BTreeSet<String> {
        let changed: BTreeSet<_> =
            self.watcher.iter().flat_map(|watcher| watcher.changes.try_iter()).flatten().collect();
        if !changed.is_empty() {
            self.refresh(changed.iter().cloned());
        }
        while let Ok(result) = self.results.1.try_recv() {
            self.receive(result);
        }
        changed
    }

    /// Waits until everything that was requested is cooked.
    pub fn wait(&mut self) {
        self.wait_while(Self::is_busy);
    }

    pub fn wait_for(&mut self, path: &str) {
        self.wait_while(|project| project.is_cooking(path));
    }

    fn wait_while(&mut self, is_waiting: impl Fn(&Self) -> bool) {
        while is_waiting(self) {
            let result = self.results.1.recv().expect("the sender lives beside the receiver");
            self.receive(result);
        }
    }

    /// Looks again at these files and folders, without waiting for the watcher to name them.
    pub fn refresh(&mut self, changed: impl IntoIterator<Item = String>) {
        let tops: BTreeSet<String> =
            changed.into_iter().map(|path| path.strip_suffix(".meta").map(String::from).unwrap_or(path)).collect();
        let is_touched = |path: &str| {
            tops.contains("")
                || path.match_indices('/').map(|(at, _)| &path[..at]).chain([path]).any(|top| tops.contains(top))
        };
        let outermost = tops.iter().filter(|top| top.is_empty() || !is_touched(split_path(top).0));
        let outermost: Vec<_> = outermost.cloned().collect();
        let moved_ids = self.assets.revision();
        self.catalog.rescan(&self.files, &outermost, &mut self.assets, self.access == Access::Edit);
        if outermost.iter().any(|top| is_under(SETTINGS_FILE, top)) {
            self.read_settings();
        }
        let uses_changed = |entry: &Entry| {
            entry.cooking || entry.ingredients.iter().flat_map(|made| made.files.keys()).any(|file| is_touched(file))
        };
        let stale: Vec<_> =
            self.entries.iter().filter(|(_, entry)| uses_changed(entry)).map(|(path, _)| path.clone()).collect();
        stale.iter().for_each(|path| self.start(path));
        if moved_ids != self.assets.revision() {
            let references: Vec<_> =
                self.entries.values().flat_map(|entry| &entry.asset).flat_map(Asset::references).collect();
            references.iter().for_each(|reference| self.request(reference));
        }
        self.revision += 1;
    }

    fn read_settings(&mut self) {
        let bytes = self
            .read(SETTINGS_FILE)
            .map_err(|cause| Diagnostic::error(SETTINGS_FILE, format!("This file cannot be read: {cause}.")));
        let record =
            bytes.and_then(|bytes| read_record(SETTINGS_FILE, decode(SETTINGS_FILE, &bytes)?, GameSettings::schema()));
        self.settings_problem = record.map(|record| self.settings = GameSettings::from_record(&record)).err();
    }

    /// Writes a file of the project atomically, and takes it in at once.
    pub fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), String> {
        crate::write_atomic(&self.root().join(path), bytes).map_err(|error| describe(&error))?;
        self.refresh([path.to_owned()]);
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        !self.cooking.is_empty()
    }

    pub fn is_cooking(&self, path: &str) -> bool {
        self.cooking.contains(path)
    }

    /// Whether a shader or a document is on its way. They take moments, so it is worth waiting to draw.
    pub fn is_reading_text(&self) -> bool {
        self.cooking.iter().any(|path| !is_import(path))
    }

    /// How far the images and models that are being imported have got.
    pub fn progress(&self) -> Option<Progress<'_>> {
        let current = self.cooking.iter().find(|path| is_import(path))?;
        Some(Progress { done: self.cooked_in_run, total: self.cooked_in_run + self.cooking.len(), current })
    }

    /// The paths of these assets and of all that they need.
    pub fn closure(&self, references: Vec<AssetRef>) -> BTreeSet<Name> {
        let (mut paths, mut pending) = (BTreeSet::new(), references);
        while let Some(reference) = pending.pop() {
            let path = self.assets.path(&reference);
            if !reference.is_empty() && reference.builtin_name().is_none() && paths.insert(path.clone()) {
                pending.extend(self.assets.file(path).map(Asset::references).unwrap_or_default());
            }
        }
        paths
    }

    pub fn state_file(&self, name: &str) -> PathBuf {
        self.root().join(STATE_FOLDER).join(name)
    }
}

fn is_import(path: &str) -> bool {
    matches!(AssetKind::of_path(path), Some(AssetKind::Texture | AssetKind::Model))
}
