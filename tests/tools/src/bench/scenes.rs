//! The workloads' scenes, and how game code moves them.

use std::f32::consts::{PI, TAU};

use diorama::preview::named;
use diorama_assets::{Asset, Assets, Texture};
use diorama_scene::components::*;
use diorama_scene::{NodeId, Scene, SceneNode, Transform};
use diorama_schema::{AssetRef, Color, Record};
use glam::{Quat, UVec2, Vec2, Vec3};

use super::Workload;

const PALETTE: [[f32; 3]; 8] = [
    [0.8, 0.1, 0.1],
    [0.1, 0.7, 0.1],
    [0.1, 0.2, 0.8],
    [0.8, 0.7, 0.1],
    [0.7, 0.1, 0.7],
    [0.1, 0.7, 0.7],
    [0.9, 0.4, 0.1],
    [0.8, 0.8, 0.8],
];

/// From photometric units, at an exposure of 9.7 EV, to ours.
fn exposed(luminance: f32) -> f32 {
    luminance / (1.2 * 9.7_f32.exp2())
}

/// The `k`th of item `i`'s fixed random numbers: the MurmurHash3 finaliser.
fn unit(i: u32, k: u32) -> f32 {
    let mut bits = 8 * i + k + 1;
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0xc2b2_ae35);
    ((bits ^ (bits >> 16)) >> 8) as f32 / (1 << 24) as f32
}

fn linear(rgb: impl Into<Vec3>) -> Color {
    Color::from_linear(rgb.into().extend(1.0))
}

fn paint(color: Color, roughness: f32) -> ShaderMaterial {
    ShaderMaterial {
        values: Record::default().with("base_color", color).with("roughness", roughness),
        ..Default::default()
    }
}

/// The camera, ambient light and ground of every 3D workload, and the sun if `shadow_distance` is given.
pub fn stage(eye: Transform, camera: Camera, ground: f32, shadow_distance: Option<f32>) -> Scene {
    let mut scene = Scene::default();
    let camera = Camera { background: linear([0.02; 3]), tone_map: ToneMap::AGX, ..camera };
    scene.push(None, named("Camera").with_transform(eye).with(camera));
    let ambient = Environment {
        source: EnvironmentSource::Color,
        color: Color::WHITE,
        intensity: exposed(80.0),
        as_background: false,
        ..Default::default()
    };
    scene.push(None, named("Ambient").with(ambient));
    let floor = named("Ground").with_transform(Transform { scale: Vec3::splat(ground), ..Transform::IDENTITY });
    scene.push(None, floor.with(Mesh { shape: Shape::Plane, ..Mesh::default() }).with(paint(linear([0.35; 3]), 0.9)));
    if let Some(shadow_distance) = shadow_distance {
        let sun = Light {
            kind: LightKind::Directional,
            intensity: exposed(3000.0 / PI),
            shadow_distance,
            ..Light::default()
        };
        scene.push(
            None,
            named("Sun").with_transform(Transform::looking_at(Vec3::ZERO, Vec3::new(2.0, -2.0, -1.0))).with(sun),
        );
    }
    scene
}

pub fn plain_camera(far: f32) -> Camera {
    Camera { far, anti_aliasing: AntiAliasing::Off, ..Camera::default() }
}

#[derive(Clone, Copy)]
pub struct Field {
    pub workload: Workload,
    pub count: u32,
    pub size: [u32; 2],
}

impl Field {
    fn side(self) -> u32 {
        (self.count as f32).sqrt().ceil() as u32
    }

    fn width(self) -> f32 {
        2.0 * self.side() as f32
    }

    pub fn eye(self, time: f32) -> Transform {
        let (sin, cos) = (0.1 * time).sin_cos();
        Transform::looking_at(
            Vec3::new(0.38 * sin, 0.08, 0.38 * cos) * self.width(),
            Vec3::new(0.12 * sin, 0.0, 0.12 * cos) * self.width(),
        )
    }

    fn cube(self, i: u32) -> Transform {
        let (edge, side) = (0.6 + 0.6 * unit(i, 0), self.side());
        let across = |index: u32| 2.0 * index as f32 - (side - 1) as f32;
        Transform {
            position: Vec3::new(across(i % side), edge / 2.0, across(i / side)),
            rotation: Quat::from_rotation_y(TAU * unit(i, 1)),
            scale: Vec3::splat(edge),
        }
    }

    /// The sprites are listed by layer and then by texture, as the peers' are.
    fn sprite_number(self, index: u32) -> u32 {
        let (group, each) = (index / self.count.div_ceil(16), self.count.div_ceil(16));
        index % each * 16 + group % 4 * 4 + group / 4
    }

    /// Where game code puts the `index`th of the nodes that move.
    pub fn moved(self, index: u32, time: f32) -> Transform {
        let at = |position| Transform { position, ..Transform::IDENTITY };
        match self.workload {
            Workload::Lights => {
                let (sin, cos) = (time + TAU * unit(index, 6)).sin_cos();
                at(Vec3::new(
                    (unit(index, 4) - 0.5) * self.width() + 3.0 * cos,
                    2.5,
                    (unit(index, 5) - 0.5) * self.width() + 3.0 * sin,
                ))
            }
            Workload::Sprites => {
                let i = self.sprite_number(index);
                let home = (Vec2::new(unit(i, 0), unit(i, 1)) - 0.5) * (UVec2::from(self.size).as_vec2() - 72.0);
                at(((home + Vec2::from_angle(2.0 * time + TAU * unit(i, 2)) * 32.0) * Vec2::new(1.0, -1.0)).extend(0.0))
            }
            _ => {
                let cube = self.cube(index);
                let rise = 0.5 + 0.5 * (2.0 * time + TAU * unit(index, 3)).sin();
                Transform {
                    position: cube.position + Vec3::Y * rise,
                    rotation: cube.rotation * Quat::from_rotation_y(time),
                    ..cube
                }
            }
        }
    }

    /// Gives the nodes that move too.
    pub fn build(self, assets: &mut Assets) -> (Scene, Vec<NodeId>) {
        let node = |name: &str| SceneNode::new(NodeId::random(), name);
        if self.workload == Workload::Sprites {
            let mut scene = Scene::default();
            scene.push(
                None,
                named("Camera").with(Camera {
                    projection: Projection::Canvas,
                    background: linear([0.02; 3]),
                    ..Camera::default()
                }),
            );
            let textures = [0, 1, 2, 3].map(|number| dot(assets, number));
            let sprite = |i: u32| Sprite {
                texture: textures[i as usize / 4 % 4].clone(),
                sort_layer: i as i32 % 4,
                ..Sprite::default()
            };
            let movers = (0..self.count)
                .map(|index| scene.push(None, node("Sprite").with(sprite(self.sprite_number(index)))))
                .collect();
            return (scene, movers);
        }
        let has_lamps = self.workload == Workload::Lights;
        let mut camera = plain_camera(4.0 * self.width());
        if has_lamps {
            let bloom = Record::default().with("threshold", 0.0).with("intensity", 0.15);
            camera.effects = vec![
                AssetRef::builtin("ssao").into(),
                CameraEffect { values: bloom, ..AssetRef::builtin("bloom").into() },
            ];
            camera.anti_aliasing = AntiAliasing::TAA;
        }
        let mut scene = stage(self.eye(0.0), camera, 1.2 * self.width(), (!has_lamps).then_some(self.width()));
        let mut add_cube = |i| {
            let number = (8.0 * unit(i, 2)) as usize;
            let mut material = paint(linear(PALETTE[number]), 0.2 + 0.1 * number as f32);
            material.values.insert("metallic", f32::from(number % 4 == 3).into());
            scene.push(None, node("Cube").with_transform(self.cube(i)).with(Mesh::default()).with(material))
        };
        let cubes = (0..self.count).map(&mut add_cube).collect();
        let lamp = |j: u32| Light {
            color: linear(PALETTE[j as usize % 8]),
            intensity: exposed(200_000.0 / (4.0 * PI * PI)),
            radius: 8.0,
            shadows: false,
            ..Light::default()
        };
        let movers = match self.workload {
            Workload::Lights => (0..self.count / 10).map(|j| scene.push(None, node("Lamp").with(lamp(j)))).collect(),
            Workload::Swarm => cubes,
            _ => Vec::new(),
        };
        (scene, movers)
    }
}

fn dot(assets: &mut Assets, number: usize) -> AssetRef {
    let texel = |index: u32| {
        let alpha =
            (1.25 - UVec2::new(index % 8, index / 8).as_vec2().distance(Vec2::splat(3.5)) / 4.0).clamp(0.0, 0.75);
        Color::from_linear(Vec3::from(PALETTE[number]).extend(alpha)).to_bytes()
    };
    let reference = AssetRef::new(&format!("dot-{number}.png"));
    assets.set(&reference.path, Some(Asset::Texture(Texture::rgba8([8, 8], (0..64).flat_map(texel).collect()).into())));
    reference
}

#[test]
fn the_hash_is_the_one_that_the_peers_use() {
    assert!((unit(0, 0) - 0.317_599).abs() < 1e-6 && (unit(1000, 3) - 0.749_305).abs() < 1e-6);
}
