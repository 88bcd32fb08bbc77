//! What Add node offers.

use diorama_scene::components::{
    COMPONENTS, Camera, Light, LightKind, Mesh, Projection, ShaderMaterial, Shape, Sprite,
};
use diorama_scene::{Node, NodeId, SceneNode};
use diorama_schema::{Described, Record, Value, label_from_name};
use glam::Vec3;

use super::{Placement, Workspace};

#[derive(Clone)]
pub struct Preset {
    pub category: &'static str,
    /// Its transform is from the middle of the view.
    pub node: SceneNode,
}

/// Each component that can stand alone, with ready-made kinds in place of the bare mesh, light and camera.
pub fn presets() -> Vec<Preset> {
    let node = |name: &str| SceneNode::new(NodeId(0), name);
    let posed = |name: &str, height: f32, rotation: [f32; 3]| {
        node(name).with(Node {
            name: name.into(),
            position: Vec3::Y * height,
            rotation: rotation.into(),
            ..Node::default()
        })
    };
    let light = |kind, intensity| Light { kind, intensity, ..Light::default() };
    let mut presets = vec![("Scene", node("Empty node"))];
    for info in COMPONENTS.iter().filter(|info| !["Look", "Movement"].contains(&info.category)) {
        match info.name {
            Mesh::NAME => {
                use Shape::*;
                let shape = |shape| {
                    (
                        "Shapes",
                        posed(&format!("{shape:?}"), if shape == Plane { 0.0 } else { 0.5 }, [0.0; 3])
                            .with(Mesh { shape, ..Mesh::default() }),
                    )
                };
                presets.extend([Cube, Sphere, Plane, Quad, Cylinder, Cone, Capsule, Torus, Tuft].map(shape));
            }
            Light::NAME => presets.extend([
                ("3D", posed("Sun", 3.0, [-45.0, -35.0, 0.0]).with(light(LightKind::Directional, 1.0))),
                ("3D", posed("Point light", 2.0, [0.0; 3]).with(light(LightKind::Point, 4.0))),
                ("3D", posed("Spot light", 3.0, [-90.0, 0.0, 0.0]).with(light(LightKind::Spot, 10.0))),
            ]),
            Camera::NAME => presets.extend([
                ("3D", node("3D camera").with(Camera::default())),
                ("2D", node("2D camera").with(Camera { projection: Projection::Canvas, ..Camera::default() })),
            ]),
            name => {
                let mut bare = node(&label_from_name(name));
                bare.fields.insert(name, Value::Record(Record::default()));
                presets.push((info.category, bare));
            }
        }
    }
    presets.push(("2D", node("Sprite with shader").with(Sprite::default()).with(ShaderMaterial::default())));
    presets.into_iter().map(|(category, node)| Preset { category, node }).collect()
}

impl Workspace {
    pub fn add_preset(&mut self, preset: &Preset, placement: Placement) {
        let Some(view) = self.scene_mut().map(|scene| &mut scene.view) else { return };
        // A node that the present view cannot show would seem not to have been added.
        view.flat = preset.category == "2D" || view.flat && preset.category == "Scene";
        let mut transform = preset.node.node().transform();
        match preset.node.component::<Camera>() {
            Some(_) if !view.flat => transform = diorama_scene::Transform::from_matrix(view.eye()),
            _ if preset.category == "Scene" => {}
            _ => transform.position += view.middle(),
        }
        self.add_node(SceneNode { id: NodeId::random(), ..preset.node.clone() }.with_transform(transform), placement);
    }
}
