//! What lights and surrounds a world: lights, decals, fog and the sky.

use std::sync::Arc;

use diorama_assets::Texture;
use diorama_scene::Slot;
use diorama_scene::components::{Decal, Environment, EnvironmentSource, Fog, Light, LightKind, Skybox};
use diorama_schema::{AssetRef, Color};
use diorama_shader::Features;
use glam::{Mat3A, Quat, UVec2, Vec3};

use super::Update;
use crate::device::Image;
use crate::resources::{Reading, Sky, Surroundings};

/// How many different images a scene's decals and cookies can have.
const MAX_STAMPS: usize = 128;

pub struct Source<C> {
    pub slot: Slot,
    pub component: C,
    /// Linear, and for a light multiplied by its intensity.
    pub color: glam::Vec4,
    /// Its image's layer among the stamps, or -1.
    pub stamp: f32,
}

#[derive(Default)]
pub struct Lights {
    pub suns: Vec<Source<Light>>,
    pub lamps: Vec<Source<Light>>,
    pub decals: Vec<Source<Decal>>,
    pub fog: Option<(Slot, Fog)>,
    pub features: Features,
    /// Every decal's and cookie's image, as layers of one texture.
    pub stamps: Option<Image>,
    stamp_sources: Vec<Arc<Texture>>,
    /// The cube, the turn from the world to it, and its intensity.
    pub environment: Option<(Arc<Image>, Mat3A, f32)>,
    pub backdrop: Option<(Surroundings, Mat3A)>,
    read_at: Option<(u64, u64)>,
}

impl Lights {
    pub fn update(&mut self, update: &mut Update) {
        let revisions = Some((update.world.revision(), update.assets.revision()));
        if std::mem::replace(&mut self.read_at, revisions) != revisions {
            self.read(update);
        }
        self.surround(update);
    }

    fn read(&mut self, update: &mut Update) {
        let Update { world, assets, .. } = *update;
        let mut images: Vec<Arc<Texture>> = Vec::new();
        let mut stamp = |reference: &AssetRef| {
            let Some(texture) = assets.texture(reference) else { return -1.0 };
            if images.len() < MAX_STAMPS && !images.iter().any(|known| Arc::ptr_eq(known, texture)) {
                images.push(texture.clone());
            }
            images.iter().position(|known| Arc::ptr_eq(known, texture)).map_or(-1.0, |layer| layer as f32)
        };
        let lights =
            world.shown::<Light>().into_iter().filter(|(_, light)| light.enabled).map(|(slot, component)| Source {
                slot,
                color: component.color.linear() * component.intensity.max(0.0),
                stamp: stamp(&component.cookie),
                component,
            });
        (self.suns, self.lamps) = lights.partition(|light| light.component.kind == LightKind::Directional);
        self.suns.truncate(Light::MAX_SUNS);
        let decal = |(slot, component): (_, Decal)| Source {
            slot,
            color: component.color.premultiplied(),
            stamp: stamp(&component.texture),
            component,
        };
        self.decals = world.shown().into_iter().map(decal).collect();
        self.fog = world.shown().into_iter().next();

        self.features = Features::empty();
        self.features.set(Features::SUN_SHADOWS, self.suns.iter().any(|sun| sun.component.shadows));
        self.features.set(Features::LAMPS, !self.lamps.is_empty());
        self.features.set(Features::LAMP_SHADOWS, self.lamps.iter().any(|lamp| lamp.component.shadows));
        self.features.set(Features::COOKIES, self.suns.iter().chain(&self.lamps).any(|light| light.stamp >= 0.0));
        self.features.set(Features::DECALS, !self.decals.is_empty());
        self.features.set(Features::FOG, self.fog.is_some());
        if !images.iter().map(Arc::as_ptr).eq(self.stamp_sources.iter().map(Arc::as_ptr)) {
            self.stamps = stack(update, &images);
            self.stamp_sources = images;
        }
    }

    fn surround(&mut self, update: &mut Update) {
        let Update { world, assets, .. } = *update;
        let unturn = |slot: Slot| Mat3A::from_quat(rotation_of(world.global(slot)).inverse());
        let first = world.shown::<Environment>().into_iter().next();
        let (turn, environment) =
            first.map_or((Mat3A::IDENTITY, Environment::default()), |(slot, found)| (unturn(slot), found));
        let rgb = |color: Color| color.linear().truncate();
        let panorama =
            assets.texture(&environment.panorama).filter(|_| environment.source == EnvironmentSource::Panorama);
        let surroundings = if let Some(texture) = panorama {
            update.renderer.panorama(texture, 1.0)
        } else if environment.source == EnvironmentSource::Color {
            let even = rgb(environment.color);
            Surroundings { sky: Sky { zenith: even, horizon: even, ground: even, ..Sky::default() }, panorama: None }
        } else {
            let (zenith, horizon, ground) =
                (rgb(environment.zenith), rgb(environment.horizon), rgb(environment.ground));
            let mut sky = Sky { zenith, horizon, ground, clouds: environment.clouds, ..Sky::default() };
            if let Some(sun) = self.suns.first() {
                (sky.sun, sky.sun_color) = (turn * (rotation_of(world.global(sun.slot)) * Vec3::Z), sun.color);
            }
            Surroundings { sky, panorama: None }
        };
        self.environment = Some((update.renderer.environment(&surroundings), turn, environment.intensity.max(0.0)));
        let skybox = world.shown::<Skybox>().into_iter().find_map(|(slot, skybox)| {
            Some((update.renderer.panorama(assets.texture(&skybox.panorama)?, skybox.intensity.max(0.0)), unturn(slot)))
        });
        self.backdrop = skybox.or(environment.as_background.then_some((surroundings, turn)));
    }
}

/// The way that a node faces, whatever its scale, mirrored ones included.
pub fn rotation_of(matrix: glam::Affine3A) -> Quat {
    let back = matrix.z_axis.normalize_or(glam::Vec3A::Z);
    let right = matrix.y_axis.cross(back).try_normalize().unwrap_or_else(|| back.any_orthonormal_vector());
    Quat::from_mat3a(&Mat3A::from_cols(right, back.cross(right), back))
}

fn stack(update: &mut Update, textures: &[Arc<Texture>]) -> Option<Image> {
    let side = textures.iter().flat_map(|texture| texture.size).max()?.next_power_of_two().clamp(256, 1024);
    let renderer = &mut *update.renderer;
    let format = wgpu::TextureFormat::Rgba8UnormSrgb;
    let stamps =
        Image::with(&renderer.gpu, UVec2::splat(side), format, wgpu::TextureViewDimension::D2Array, |descriptor| {
            (descriptor.size.depth_or_array_layers, descriptor.mip_level_count) =
                (textures.len() as u32, side.ilog2() + 1);
        });
    let mut encoder = renderer.gpu.encoder();
    for (layer, texture) in (0..).zip(textures) {
        let image = renderer.image(texture, Reading::Premultiplied);
        renderer.blits.copy(&renderer.gpu, &mut encoder, &image.view, &stamps.slice(layer, 0), false);
        renderer.blits.mipmaps(&renderer.gpu, &mut encoder, &stamps, layer);
    }
    renderer.gpu.queue.submit([encoder.finish()]);
    Some(stamps)
}
