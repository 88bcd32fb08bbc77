//! The list of post shaders that a camera's picture goes through: the user's, with the engine's own among them.

use diorama_assets::{Assets, Layers};
use diorama_scene::components::{AntiAliasing, Camera, Highlight, Projection, ToneMap};
use diorama_schema::{AssetRef, Color, Record};
use diorama_shader::{Features, Mode, Stage};

use super::Context;
use crate::resources::Material;

/// Tells an effect from the others from one frame to the next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Origin {
    /// An index into the camera's effects.
    Camera(usize),
    Engine(&'static str),
}

pub struct Effect {
    pub origin: Origin,
    pub material: Material,
    /// Works at the display's size rather than the scene's.
    pub at_display_size: bool,
    /// Its mask is of the outlined nodes rather than the highlighted ones.
    pub is_outline: bool,
}

fn users_effects(assets: &Assets, camera: &Camera) -> impl Iterator<Item = (usize, Layers, Stage, Features)> {
    camera.effects.iter().enumerate().filter(|(_, effect)| effect.enabled).filter_map(|(index, effect)| {
        let mut layers = Layers::default();
        layers.cover(assets, &effect.shader, &effect.values);
        let program = layers.program(assets).filter(|program| program.mode == Mode::Post)?;
        Some((index, layers, program.stage(), program.header.features))
    })
}

pub fn needs_history(assets: &Assets, camera: &Camera) -> bool {
    camera.anti_aliasing == AntiAliasing::TAA && camera.projection != Projection::Canvas
        || users_effects(assets, camera)
            .any(|(.., features)| features.intersects(Features::HISTORY | Features::VELOCITY))
}

/// `before` is last frame's list.
pub fn list(context: &mut Context, camera: &Camera, before: &[Effect]) -> Vec<Effect> {
    let (world, assets) = (context.frame.world, context.frame.assets);
    let is_3d = camera.projection != Projection::Canvas;
    let users: Vec<_> = users_effects(assets, camera).collect();
    let stage = |wanted| {
        users
            .iter()
            .filter(move |user| user.2 == wanted)
            .map(|(index, layers, ..)| (Origin::Camera(*index), layers.clone()))
    };
    let engine = |label, name: &str, values: Record| {
        (Origin::Engine(label), Layers { shader: AssetRef::builtin(name), values, ..Layers::default() })
    };
    let plain = |name| engine(name, name, Record::default());

    let mut chain: Vec<_> = stage(Stage::SceneLinear).collect();
    chain.extend((is_3d && camera.anti_aliasing == AntiAliasing::TAA).then(|| plain("engine/taa")));
    let curves = [("filmic", ToneMap::Filmic), ("agx", ToneMap::AGX), ("neutral", ToneMap::Neutral)];
    let tone: Record =
        curves.into_iter().map(|(name, curve)| (name, (is_3d && camera.tone_map == curve).into())).collect();
    chain.push(engine("tone map", "engine/tone-map", tone.with("gain", camera.exposure.clamp(-30.0, 30.0).exp2())));
    chain.extend(stage(Stage::DisplayLinear));
    chain.extend((is_3d && camera.anti_aliasing == AntiAliasing::FXAA).then(|| plain("engine/fxaa")));
    let at_scene_size = chain.len();
    if camera.render_scale != 1.0 {
        chain.push(plain("engine/copy"));
    }
    chain.extend(stage(Stage::Presentation));
    let is_styled = users.iter().any(|(.., features)| features.contains(Features::OBJECT_MASK));
    if !is_styled && world.shown::<Highlight>().iter().any(|(_, highlight)| highlight.enabled) {
        chain.push(plain("highlight"));
    }
    if !context.frame.outlined.is_empty() {
        chain.push(engine(
            "outline",
            "highlight",
            Record::default().with("color", Color::rgb(0xffa726)).with("width", 1.6),
        ));
    }

    let mut effects: Vec<Effect> = Vec::new();
    let mut add = |(origin, layers): (Origin, Layers), at_display_size| {
        let before = before.iter().find(|effect| effect.origin == origin).map(|effect| &effect.material);
        let material = context.renderer.material(assets, &layers, Mode::Post, before, context.frame.time);
        let keeps_picture = material.technique.services.contains(Features::HISTORY);
        effects.push(Effect { origin, material, at_display_size, is_outline: origin == Origin::Engine("outline") });
        keeps_picture
    };
    // The last pass writes eight bits into a shared picture, which is no use as anyone's history.
    if chain.into_iter().enumerate().fold(false, |_, (index, entry)| add(entry, index >= at_scene_size)) {
        add(plain("engine/copy"), true);
    }
    effects
}
