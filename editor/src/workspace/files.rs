//! Opening, saving, making and reloading the project's files.

use std::collections::BTreeSet;
use std::path::Path;

use diorama_player::Game;
use diorama_project::{Meta, SETTINGS_FILE, describe};
use diorama_scene::components::ShaderMaterial;
use diorama_scene::{NodeId, Scene, SceneNode, write_scene};
use diorama_schema::text::write_record;
use diorama_schema::{AssetKind, AssetRef, Described, split_path};

use super::{OpenScene, Workspace, presets};
use crate::documents::{BACKUP_FOLDER, Content, DocumentId, Edit, OnDisk};
use crate::panes::Pane;
use crate::view_camera::ViewCamera;

/// What the Create menu makes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Starter {
    Folder,
    FlatScene,
    DeepScene,
    SpriteShader,
    SurfaceShader,
    CameraEffect,
    Material,
}

impl Starter {
    fn extension(self) -> &'static str {
        match self {
            Self::Folder => "",
            Self::FlatScene | Self::DeepScene => ".ron",
            Self::SpriteShader | Self::SurfaceShader | Self::CameraEffect => ".wgsl",
            Self::Material => ".material.ron",
        }
    }
}

fn in_folder(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}

impl Workspace {
    /// Opens a scene in the viewport or a shader in Code, and shows anything else in the Inspector.
    pub fn open(&mut self, asset: &AssetRef) {
        let path = self.project.assets.path(asset).clone();
        if asset.builtin_name().is_some() || !matches!(asset.kind(), Some(AssetKind::Scene | AssetKind::Shader)) {
            self.requests.reveal_asset = Some(path);
            return self.inspect(asset);
        }
        let id = match self.documents.open(&self.project, &path) {
            Ok(id) => id,
            Err(problem) => return self.fail(problem),
        };
        let Content::Scene(scene) = &self.documents[id].content else {
            self.code.extend((!self.code.contains(&id)).then_some(id));
            self.active_code = self.code.iter().position(|open| *open == id).unwrap_or_default();
            self.requests.pane = Some(Pane::Code);
            return;
        };
        self.active_scene = self.scenes.iter().position(|open| open.document == id).unwrap_or_else(|| {
            scene.for_each_asset(&mut |asset| self.project.request(asset));
            let mut game = Game::new(&self.renderer, &self.project.assets, scene, self.project.settings.size());
            game.stage.time_effects(&self.renderer);
            let view = ViewCamera::for_game(&game, &self.project.assets);
            self.scenes.push(OpenScene { document: id, game, selection: Vec::new(), view });
            self.scenes.len() - 1
        });
        self.play.take_if(|play| play.document != id);
        (self.inspected, self.requests.pane) = (None, Some(Pane::Viewport));
    }

    pub fn inspect(&mut self, asset: &AssetRef) {
        let asset = self.project.assets.refreshed(asset);
        self.project.request(&asset);
        let editable = match AssetKind::of_path(&asset.path) {
            Some(AssetKind::Material) => Some(asset.path.to_string()),
            Some(AssetKind::Texture) => Some(Meta::path_for(&asset.path)),
            _ => None,
        };
        if let Some(Err(problem)) = editable.map(|path| self.documents.open(&self.project, &path)) {
            self.fail(problem);
        }
        self.inspected = Some(asset);
    }

    /// Unsaved work in it is given up, but kept as a backup.
    pub fn close(&mut self, id: DocumentId) {
        _ = self.documents[id].back_up(&self.project);
        self.history.forget(id);
        self.play.take_if(|play| play.document == id);
        if let Some(index) = self.scenes.iter().position(|scene| scene.document == id) {
            self.scenes.remove(index);
            self.active_scene -= usize::from(self.active_scene > 0 && self.active_scene >= index);
        }
        if let Some(index) = self.code.iter().position(|open| *open == id) {
            self.code.remove(index);
            self.active_code -= usize::from(self.active_code > 0 && self.active_code >= index);
        }
        self.documents.close(id);
    }

    pub fn unsaved(&self) -> Vec<DocumentId> {
        self.documents.ids(|document| {
            document.is_unsaved() && !(document.content.saves_itself() && document.on_disk == OnDisk::Missing)
        })
    }

    /// Says whether all of them were saved.
    pub fn save(&mut self, documents: &[DocumentId]) -> bool {
        let (mut saved, mut failure) = (Vec::new(), None);
        for id in documents {
            let document = &mut self.documents[*id];
            let had_changed = document.on_disk == OnDisk::Changed;
            if document.is_unsaved() || had_changed {
                match document.save(&mut self.project) {
                    Ok(()) if had_changed => {
                        saved.push(format!("{} (the other version is in .diorama/{BACKUP_FOLDER})", document.name()))
                    }
                    Ok(()) => saved.push(document.name().to_owned()),
                    Err(cause) => failure = Some(format!("{} was not saved: {cause}.", document.path)),
                }
            }
        }
        match &failure {
            Some(failure) => self.fail(failure),
            None if saved.is_empty() => self.say("Nothing to save"),
            None => self.say(format!("Saved {}", saved.join(", "))),
        }
        failure.is_none()
    }

    /// Saves the open scene, with the materials and terrain images that were changed in it.
    pub fn save_scene(&mut self) {
        let scene = self.scene().map(|scene| scene.document);
        let is_wanted = |id: &DocumentId| {
            Some(*id) == scene || matches!(self.documents[*id].content, Content::Material(_) | Content::Image(_))
        };
        self.save(&self.unsaved().into_iter().filter(is_wanted).collect::<Vec<_>>());
    }

    pub(super) fn save_settings(&mut self) {
        let is_due = |id: &DocumentId| self.documents[*id].content.saves_itself();
        let due: Vec<_> = self.unsaved().into_iter().filter(is_due).collect();
        // After a failure it waits for the user, rather than trying in every frame.
        if !due.is_empty()
            && !self.notice.as_ref().is_some_and(|notice| notice.is_error && notice.text.contains("was not saved"))
        {
            self.save(&due);
        }
    }

    /// Reloads open documents whose files have changed, unless that would lose edits made here.
    pub(super) fn follow_disk(&mut self, changed: &BTreeSet<String>) {
        let is_touched = |path: &str| changed.iter().any(|top| top.is_empty() || Path::new(path).starts_with(top));
        for id in self.documents.ids(|document| document.on_disk == OnDisk::Missing || is_touched(&document.path)) {
            let (before, old_path) = (self.documents[id].on_disk, self.documents[id].path.clone());
            if self.documents[id].look_at_disk(&self.project).is_some() {
                self.reload(id);
            }
            let document = &self.documents[id];
            if document.path != old_path {
                self.project.hold(&old_path, None);
                self.project.hold(&document.path, document.content.live_asset());
            }
            match document.on_disk {
                same if same == before || document.content.saves_itself() => {}
                OnDisk::Missing => self.fail(format!(
                    "{} has gone from the disk. It is still open here; save it to bring it back.",
                    document.path
                )),
                OnDisk::Changed if document.is_unsaved() => {
                    self.fail(format!("{} was changed by another program, and has unsaved edits here.", document.path))
                }
                _ => {}
            }
        }
        _ = self.documents.open(&self.project, SETTINGS_FILE);
    }

    /// Takes the file's version, as a step that can be undone. Unsaved work is also kept as a backup.
    pub fn reload(&mut self, id: DocumentId) {
        let document = &self.documents[id];
        let read = || {
            let bytes = self.project.read(&document.path)?;
            let content = Content::parse(&document.path, &bytes).map_err(|problem| problem.to_string())?;
            document.back_up(&self.project).map(|()| (bytes, content))
        };
        let (label, read) = (format!("Reload {}", document.name()), read());
        match read {
            Ok((bytes, content)) => {
                self.history.end_gesture();
                match content {
                    // The Code pane has an undo of its own.
                    Content::Code(_) => self.documents[id].content = content,
                    _ => self.edit(&label, id, vec![Edit::Whole(content)]),
                }
                self.history.end_gesture();
                self.documents[id].mark_saved(bytes);
            }
            Err(cause) => self.fail(cause),
        }
    }

    /// A path in `folder` that nothing has. Characters that some systems refuse are replaced.
    pub fn unused_path(&self, folder: &str, stem: &str, extension: &str) -> String {
        let stem = stem.trim_start_matches('.').replace(|letter| FORBIDDEN.contains(letter), "-");
        let names = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        names
            .map(|name| in_folder(folder, format!("{name}.{extension}").trim_end_matches('.')))
            .find(|path| !self.project.root().join(path).exists())
            .unwrap_or_default()
    }

    /// Says whether the file was written.
    pub fn write_file(&mut self, path: &str, bytes: &[u8]) -> bool {
        let result = self.project.write(path, bytes);
        match &result {
            Ok(()) => self.say(format!("Made {path}")),
            Err(cause) => self.fail(format!("{path} cannot be written: {cause}.")),
        }
        self.project.request(&AssetRef::new(path));
        self.requests.reveal_asset = Some(path.into());
        result.is_ok()
    }

    pub fn write_material(&mut self, path: &str, material: &ShaderMaterial) -> bool {
        self.write_file(
            path,
            write_record(&material.to_record(), ShaderMaterial::schema(), &AssetRef::clone).as_bytes(),
        )
    }

    pub fn create(&mut self, starter: Starter, folder: &str, name: &str) {
        let name = name.trim().trim_end_matches(starter.extension());
        let path = in_folder(folder, &format!("{name}{}", starter.extension()));
        if name.is_empty()
            || name.starts_with('.')
            || name.contains(|letter| FORBIDDEN.contains(letter))
            || ["dist", SETTINGS_FILE].contains(&path.as_str())
        {
            return self.fail(format!(
                "A name cannot be empty, start with a dot, be dist or project, or have any of {FORBIDDEN}"
            ));
        }
        if self.project.root().join(&path).exists() {
            return self.fail(format!("{path} already exists."));
        }
        let written = match starter {
            Starter::Folder => {
                if let Err(error) = std::fs::create_dir(self.project.root().join(&path)) {
                    self.fail(format!("{path} cannot be made: {}.", describe(&error)));
                }
                return self.project.refresh([path]);
            }
            Starter::FlatScene => self.write_scene(
                &path,
                &["2D camera"],
                self.project.settings.size().map(|side| side as f32 * 0.5).into(),
                0.0,
            ),
            Starter::DeepScene => self.write_scene(&path, &["3D camera", "Sun", "Environment"], glam::Vec2::Y, 6.0),
            Starter::SpriteShader => self.write_file(&path, include_bytes!("../../../assets/starters/sprite.wgsl")),
            Starter::SurfaceShader => self.write_file(&path, include_bytes!("../../../assets/starters/surface.wgsl")),
            Starter::CameraEffect => self.write_file(&path, include_bytes!("../../../assets/starters/post.wgsl")),
            Starter::Material => self
                .write_material(&path, &ShaderMaterial { shader: AssetRef::builtin("standard"), ..Default::default() }),
        };
        if written {
            self.open(&AssetRef::new(&path));
        }
    }

    /// The first of the named presets is the camera.
    fn write_scene(&mut self, path: &str, names: &[&str], camera: glam::Vec2, back: f32) -> bool {
        let (mut scene, presets) = (Scene::default(), presets());
        for preset in names.iter().filter_map(|name| presets.iter().find(|preset| preset.node.name() == *name)) {
            let mut transform = preset.node.node().transform();
            if scene.is_empty() {
                transform.position = camera.extend(back);
            }
            scene.push(None, SceneNode { id: NodeId::random(), ..preset.node.clone() }.with_transform(transform));
        }
        self.write_file(path, write_scene(&scene, &AssetRef::clone).as_bytes())
    }

    /// Makes a built-in shader the user's own, and opens it.
    pub fn copy_builtin(&mut self, name: &str) -> Option<AssetRef> {
        let path = self.unused_path("", name, "wgsl");
        self.write_file(&path, diorama_shader::builtin_source(name)?.as_bytes()).then_some(())?;
        self.project.wait_for(&path);
        let copy = self.project.reference(&path);
        self.open(&copy);
        Some(copy)
    }

    pub fn make_variant(&mut self, material: &AssetRef) {
        let (folder, _) = split_path(&material.path);
        let path = self.unused_path(
            folder,
            &format!("{} variant", material.label().split('.').next().unwrap_or_default()),
            "material.ron",
        );
        if self.write_material(&path, &ShaderMaterial { shader: material.clone(), ..Default::default() }) {
            self.inspect(&AssetRef::new(&path));
        }
    }

    pub fn show_folder(&mut self, folder: &Path) {
        if let Err(error) = open::that_detached(folder) {
            self.fail(format!("{} cannot be shown: {}.", folder.display(), describe(&error)));
        }
    }
}

/// Not allowed in a file's name on every system.
const FORBIDDEN: &str = "/\\:*?\"<>|";
