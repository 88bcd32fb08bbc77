//! A small scene that shows one asset. `diorama render` and the editor's thumbnails both draw these.

use diorama_assets::{Assets, Layers};
use diorama_scene::components::*;
use diorama_scene::{Node, NodeId, Scene, SceneNode, Transform, World};
use diorama_schema::{AssetKind, AssetRef, Color, Record};
use diorama_shader::{Features, Mode, PreviewShape, Program};
use glam::{Quat, UVec2, Vec2, Vec3};

/// The node that carries what is previewed.
pub const SUBJECT: &str = "Subject";
pub const DEFAULT_SIZE: [u32; 2] = [960, 540];

#[derive(Clone, Default, PartialEq)]
pub struct Preview {
    pub asset: AssetRef,
    /// For a shader or a material.
    pub values: Record,
    pub backdrop: Option<AssetRef>,
    /// What a sprite shader is shown on, in place of a plain sheet.
    pub picture: Option<AssetRef>,
    /// Takes the place of the shape that a surface shader asks for.
    pub shape: Option<PreviewShape>,
}

pub fn named(name: &str) -> SceneNode {
    SceneNode::new(NodeId::from_name_path(name), name)
}

fn placed(name: &str, position: [f32; 3], scale: [f32; 3]) -> SceneNode {
    named(name).with_transform(Transform { position: position.into(), scale: scale.into(), ..Transform::IDENTITY })
}

impl Preview {
    pub fn of(asset: AssetRef) -> Self {
        Self { asset, ..Self::default() }
    }

    /// The size that suits it when none is asked for.
    pub fn natural_size(&self, assets: &Assets) -> [u32; 2] {
        let image = assets.texture(self.backdrop.as_ref().unwrap_or(&self.asset));
        image.map_or(DEFAULT_SIZE, |image| {
            let size = UVec2::from(image.size).as_vec2();
            (size * (diorama_scene::GameSettings::MAX_SIZE as f32 / size.max_element()).min(1.0))
                .round()
                .as_uvec2()
                .into()
        })
    }

    /// `None` if the asset is not loaded or cannot be drawn. `size` is the picture's, and is the scene's game size.
    pub fn scene(&self, assets: &Assets, size: [u32; 2]) -> Option<Scene> {
        let size = UVec2::from(size).as_vec2();
        let material = ShaderMaterial { shader: self.asset.clone(), values: self.values.clone() };
        let mut nodes = Vec::new();
        let mut flat_camera =
            Camera { projection: Projection::Canvas, background: Color::CLEAR, order: -1, ..Camera::default() };
        nodes.extend(
            self.backdrop.clone().map(|texture| named("Backdrop").with(Sprite { texture, size, ..Sprite::default() })),
        );
        let fitted = |texture: &AssetRef| {
            let own = UVec2::from(assets.texture(texture)?.size).as_vec2();
            Some(Sprite { texture: texture.clone(), size: own * (size / own).min_element(), ..Sprite::default() })
        };
        match self.asset.kind()? {
            AssetKind::Texture => nodes.push(named(SUBJECT).with(fitted(&self.asset)?)),
            AssetKind::Model | AssetKind::Mesh => nodes.extend(self.model(assets, size)?),
            AssetKind::Shader | AssetKind::Material => {
                let program = Layers::of(assets, &self.asset).program(assets)?;
                let effect = CameraEffect { values: self.values.clone(), ..self.asset.clone().into() };
                match program.mode {
                    Mode::Sprite => {
                        let sheet = Sprite { size, ..Sprite::default() };
                        if self.backdrop.is_none() && program.reads_screen {
                            let pattern = ShaderMaterial {
                                shader: AssetRef::builtin("engine/preview-backdrop"),
                                ..Default::default()
                            };
                            nodes.push(named("Backdrop").with(sheet.clone()).with(pattern));
                        }
                        let sheet = Sprite { color: program.header.preview_color.unwrap_or(sheet.color), ..sheet };
                        let sheet = self.picture.as_ref().and_then(fitted).unwrap_or(sheet);
                        nodes.extend([
                            named("Copy").with(ScreenCopy::default()),
                            named(SUBJECT).with(sheet).with(material),
                        ]);
                    }
                    Mode::Post if self.backdrop.is_some() => flat_camera.effects.push(effect),
                    Mode::Post => nodes.extend(effect_stage(&program, effect)),
                    Mode::Surface | Mode::Raw => nodes.extend(self.surface_stage(&program, material, size)),
                }
            }
            AssetKind::Scene | AssetKind::Skin => return None,
        }
        if nodes.iter().any(|node| node.component::<Sprite>().is_some()) {
            nodes.push(named(if flat_camera.effects.is_empty() { "Flat camera" } else { SUBJECT }).with(flat_camera));
        }
        Some(nodes.into_iter().zip(0..).map(|(node, order)| SceneNode { order: f64::from(order), ..node }).collect())
    }

    fn camera(&self) -> Camera {
        let background = if self.backdrop.is_some() { Color::CLEAR } else { Color::rgb(0x55575d) };
        Camera { fov: 30.0, background, anti_aliasing: AntiAliasing::MSAA, ..Camera::default() }
    }

    fn model(&self, assets: &Assets, size: Vec2) -> Option<Vec<SceneNode>> {
        let subject = match assets.model(&self.asset) {
            Some(model) => {
                let clip = model.clips.first().map(|clip| clip.name.clone()).unwrap_or_default();
                named(SUBJECT).with_prefab(self.asset.clone()).with(Animator { clip, ..Animator::default() })
            }
            None => assets
                .mesh(&self.asset)
                .map(|_| named(SUBJECT).with(Mesh { mesh: self.asset.clone(), ..Mesh::default() }))?,
        };
        let mut world = World::new(&[subject.clone()].into_iter().collect(), assets);
        let at_rest = assets.extent(&world, world.children(None));
        diorama_sim::Simulation::default().pose(&mut world, assets);
        let bounds = at_rest.union(assets.extent(&world, world.children(None)));
        let bounds = if bounds.is_empty() { [-Vec3::ONE, Vec3::ONE].into_iter().collect() } else { bounds };
        let reach = bounds.size().length().max(1e-4);

        // Something flat is seen from above, something long from the side, and the rest from a little off the front.
        let pitch: f32 = if bounds.size().y < 0.15 * bounds.size().z { -50.0 } else { -14.0 };
        let yaw = if bounds.size().z > 1.5 * bounds.size().x { 55.0 } else { 22.0 };
        let rotation = Transform::rotation_from_degrees(Vec3::new(pitch, yaw, 0.0));
        let camera = self.camera();
        let slope = Vec2::new(size.x / size.y, 1.0) * (camera.fov.to_radians() * 0.5).tan() * 0.92;
        let corners = bounds.corners().map(|corner| rotation.inverse() * (corner - bounds.centre()));
        let distance = corners
            .iter()
            .map(|corner| (corner.truncate().abs() / slope).max_element() + corner.z)
            .fold(reach * 0.6, f32::max);
        let eye = Transform { position: bounds.centre() + rotation * Vec3::Z * distance, rotation, scale: Vec3::ONE };
        let studio = Environment {
            zenith: Color::rgb(0xdfe5ee),
            horizon: Color::rgb(0xe9e9e9),
            ground: Color::rgb(0x8c8986),
            intensity: 0.95,
            clouds: 0.0,
            as_background: false,
            ..Environment::default()
        };
        Some(vec![
            subject,
            named("Camera").with_transform(eye).with(Camera {
                near: distance * 0.02,
                far: distance + reach * 20.0,
                ..camera
            }),
            named("Studio").with(studio),
            sun(0.7, distance + reach),
        ])
    }

    fn surface_stage(&self, program: &Program, material: ShaderMaterial, size: Vec2) -> Vec<SceneNode> {
        let mesh = |shape, subdivisions| Mesh { shape, subdivisions, ..Mesh::default() };
        let upright = |turn: [f32; 3], scale: f32| Transform {
            position: Vec3::Y * 0.76,
            rotation: Transform::rotation_from_degrees(turn.into()),
            scale: Vec3::splat(scale),
        };
        let shape = self.shape.or(program.header.preview).unwrap_or(PreviewShape::Sphere);
        let subject = match shape {
            PreviewShape::Sphere => named(SUBJECT).with_transform(upright([0.0; 3], 1.6)).with(mesh(Shape::Sphere, 96)),
            PreviewShape::Cube => named(SUBJECT)
                .with_transform(Transform { position: Vec3::Y * 0.6, ..upright([0.0, 35.0, 0.0], 1.2) })
                .with(mesh(Shape::Cube, 24)),
            PreviewShape::Torus => {
                named(SUBJECT).with_transform(upright([55.0, 25.0, 0.0], 1.75)).with(mesh(Shape::Torus, 96))
            }
            PreviewShape::Quad => named(SUBJECT)
                .with_transform(Transform { position: Vec3::Y * 0.65, ..upright([0.0; 3], 1.8) })
                .with(mesh(Shape::Quad, 32)),
            PreviewShape::Tuft => named(SUBJECT).with_transform(upright([0.0; 3], 1.6)).with(mesh(Shape::Tuft, 0)),
            PreviewShape::Plane => placed(SUBJECT, [0.0, 0.35, -0.5], [4.0; 3]).with(mesh(Shape::Plane, 64)),
        };
        let subject = if program.header.features.contains(Features::PLANAR_REFLECTION) {
            subject.with(PlanarReflection::default())
        } else {
            subject
        };
        let mut material = material;
        // A material has a colour of its own.
        if let Some(color) = program.header.preview_color.filter(|_| self.asset.kind() == Some(AssetKind::Shader)) {
            material.values.insert("base_color", color.into());
        }
        let back = (size.y / size.x).max(1.0);
        let eye = Transform::looking_at(
            Vec3::new(0.0, 0.7, 0.0) + Vec3::new(0.0, 1.25, 4.1) * back,
            Vec3::new(0.0, 0.68, 0.0),
        );
        let mut nodes =
            vec![subject.with(material), named("Camera").with_transform(eye).with(self.camera()), sun(0.95, 20.0)];
        if self.backdrop.is_none() {
            nodes.push(floor(0.8));
        }
        // A shader that shows the scene needs something to show.
        let sees_scene = program
            .services(&vec![diorama_shader::ParamUse::Off; program.params().len()])
            .intersects(Features::SERVICES);
        if self.backdrop.is_none() && (sees_scene || shape == PreviewShape::Plane) {
            nodes.push(prop("Ball", Shape::Sphere, [-0.75, 0.45, -1.3], [0.9; 3], 0xe8553d, 0.35));
            nodes.push(prop("Post", Shape::Cylinder, [0.7, 0.7, -1.5], [0.5, 1.4, 0.5], 0x2fa3c7, 0.35));
        }
        nodes
    }
}

fn sun(intensity: f32, shadow_distance: f32) -> SceneNode {
    let light = Light {
        kind: LightKind::Directional,
        color: Color::rgb(0xfff6ea),
        intensity,
        shadow_distance,
        shadow_softness: 2.0,
        ..Light::default()
    };
    named("Sun")
        .with(Node { name: "Sun".into(), rotation: Vec3::new(-42.0, -32.0, 0.0), ..Node::default() })
        .with(light)
}

fn paint(color: u32, roughness: f32) -> Record {
    Record::default().with("base_color", Color::rgb(color)).with("roughness", roughness)
}

fn floor(roughness: f32) -> SceneNode {
    let material =
        ShaderMaterial { shader: AssetRef::builtin("engine/preview-floor"), values: paint(0x70747e, roughness) };
    placed("Floor", [0.0; 3], [200.0; 3])
        .with(Mesh { shape: Shape::Plane, cast_shadows: false, ..Mesh::default() })
        .with(material)
}

fn prop(name: &str, shape: Shape, position: [f32; 3], scale: [f32; 3], color: u32, roughness: f32) -> SceneNode {
    let material = ShaderMaterial { values: paint(color, roughness), ..Default::default() };
    placed(name, position, scale).with(Mesh { shape, ..Mesh::default() }).with(material)
}

/// Near and far things, creases, a glossy floor, something bright and something moving: a little for every effect.
fn effect_stage(program: &Program, effect: CameraEffect) -> Vec<SceneNode> {
    let eye = Transform::looking_at(Vec3::new(0.6, 1.7, 5.6), Vec3::new(0.0, 0.9, 0.0));
    let glow = paint(0x201008, 0.5).with("emissive", Color::rgb(0xffb45e)).with("emissive_strength", 9.0);
    let ball = prop("Ball", Shape::Sphere, [0.0, 0.7, 0.0], [1.4; 3], 0xe8553d, 0.3);
    let ring = prop("Ring", Shape::Torus, [0.0; 3], [1.0; 3], 0xf2c14e, 0.3);
    let tilt = Transform {
        position: Vec3::new(1.7, 0.72, 0.7),
        rotation: Quat::from_rotation_x(1.2),
        scale: Vec3::splat(1.4),
    };
    let mut nodes = vec![
        named(SUBJECT).with_transform(eye).with(Camera { fov: 38.0, effects: vec![effect], ..Camera::default() }),
        sun(0.95, 40.0),
        floor(0.12),
        if program.header.features.contains(Features::OBJECT_MASK) { ball.with(Highlight::default()) } else { ball },
        ring.with_transform(tilt).with(Motion {
            spin: Vec3::Z * 400.0,
            sway: Vec3::X * 0.5,
            period: 0.5,
            ..Motion::default()
        }),
        prop("Block", Shape::Cube, [-1.6, 0.5, 0.5], [1.0; 3], 0x2fa3c7, 0.5),
        prop("Step", Shape::Cube, [-1.1, 0.2, 1.2], [0.9, 0.4, 0.7], 0xe6e2d8, 0.7),
        placed("Lamp", [-1.6, 1.24, 0.5], [0.48; 3])
            .with(Mesh { shape: Shape::Sphere, ..Mesh::default() })
            .with(ShaderMaterial { values: glow, ..Default::default() }),
    ];
    for (row, side) in (0..6).flat_map(|row| [(row, -1.0), (row, 1.0)]) {
        let position = [side * 2.8, 1.7, -2.0 - 4.5 * row as f32];
        nodes.push(prop(&format!("Column {row} {side}"), Shape::Cylinder, position, [0.7, 3.4, 0.7], 0xe6e2d8, 0.7));
    }
    nodes
}
