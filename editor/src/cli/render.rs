//! `diorama render`.

use std::path::PathBuf;

use diorama_player::{Still, StillOptions};
use diorama_project::Project;
use diorama_render::Renderer;
use diorama_scene::{Prefabs, Scene};
use diorama_schema::{AssetKind, Diagnostic};

use super::Failure;
use super::set::apply;
use super::target::Target;
use crate::preview::Preview;

#[derive(Default, clap::Args)]
pub struct RenderOptions {
    /// A project's scene to draw, instead of its start scene
    #[arg(long, value_name = "FILE")]
    pub scene: Option<PathBuf>,
    #[command(flatten)]
    pub still: StillOptions,
    /// Changes a value: strength=2 for a shader, or town/lamp:Light.radius=150 for a scene
    #[arg(long, value_name = "PATH=VALUE")]
    pub set: Vec<String>,
    /// An image to draw a shader over, or to apply a camera effect to
    #[arg(long, value_name = "IMAGE")]
    pub backdrop: Option<PathBuf>,
}

/// A frame whose files are all loaded and sound.
pub struct Job {
    pub project: Project,
    pub scene: Scene,
    pub game_size: [u32; 2],
    still: StillOptions,
}

impl Job {
    pub fn new(mut target: Target, options: &RenderOptions) -> Result<Self, Failure> {
        let mut find = |path: &Option<PathBuf>, kind: AssetKind, option: &str| match path
            .as_deref()
            .map(|path| target.find(path))
            .transpose()?
        {
            Some(found) if found.kind() != Some(kind) => {
                Err(Failure::Call(format!("{found} is not the {} that {option} takes.", kind.noun())))
            }
            found => Ok(found),
        };
        let (chosen, backdrop) = (
            find(&options.scene, AssetKind::Scene, "--scene")?,
            find(&options.backdrop, AssetKind::Texture, "--backdrop")?,
        );
        let asset = match (target.asset.clone(), chosen) {
            (Some(_), Some(_)) => {
                return Err(Failure::Call("--scene goes with a project, not with a file.".to_owned()));
            }
            (Some(asset), None) | (None, Some(asset)) => asset,
            (None, None) => {
                Failure::unless_clean(target.project.check_settings())?;
                target.project.settings.start_scene.clone()
            }
        };
        let is_scene = asset.kind() == Some(AssetKind::Scene);
        if is_scene && backdrop.is_some() {
            return Err(Failure::Call(
                "--backdrop goes with a shader, a model or an image, not with a scene.".to_owned(),
            ));
        }
        Failure::unless_clean(target.load([asset.clone()].into_iter().chain(backdrop.clone()).collect()))?;

        let assets = &target.project.assets;
        let (scene, game_size) = if is_scene {
            (assets.prefab(&asset).map(|scene| Scene::clone(scene)), target.project.settings.size())
        } else {
            let preview = Preview { backdrop, ..Preview::of(asset.clone()) };
            let size = options.still.size.unwrap_or_else(|| preview.natural_size(assets));
            (preview.scene(assets, size), size)
        };
        let library = "This is a library, as it has no `mode` and no `fn shade`. Draw a shader that includes it.";
        let mut scene = scene.ok_or_else(|| Failure::Content(vec![Diagnostic::error(&asset.path, library)]))?;
        for setting in &options.set {
            apply(&mut target, &mut scene, setting, !is_scene)?;
        }
        Ok(Self { project: target.project, scene, game_size, still: options.still })
    }

    pub fn draw(&self, renderer: &mut Renderer) -> Result<Still, Failure> {
        Still::draw(renderer, &self.project.assets, &self.scene, self.game_size, self.still).map_err(Failure::other)
    }
}
