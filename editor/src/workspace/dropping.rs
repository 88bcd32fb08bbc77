//! What an asset does when it is dropped on a scene.

use diorama_assets::Layers;
use diorama_scene::components::{Animator, Camera, CameraEffect, PlanarReflection, ShaderMaterial, Sprite};
use diorama_scene::{NodeId, SceneNode, Slot, Transform};
use diorama_schema::{AssetKind, AssetRef, Described, Record, TextureSlot, Value};
use diorama_shader::{Features, Mode};
use glam::Vec3;

use super::{FieldChange, Placement, Workspace};

impl Workspace {
    /// `onto` is the node under the pointer, and `position` the point of the world there.
    pub fn drop_asset(&mut self, asset: &AssetRef, onto: Option<Slot>, position: Vec3, placement: Placement) {
        let Some(scene) = self.scene() else { return };
        let (is_flat, scene_path) = (scene.view.flat, self.documents[scene.document].path.clone());
        let name = asset.label().split('.').next().unwrap_or_default();
        let node = SceneNode::new(NodeId::random(), name).with_transform(Transform { position, ..Transform::IDENTITY });
        match asset.kind() {
            Some(AssetKind::Scene) if self.project.closure(vec![asset.clone()]).contains(&scene_path) => {
                self.fail(format!("{asset} contains this scene, and a scene cannot contain itself."));
            }
            Some(AssetKind::Scene) => self.add_node(node.with_prefab(asset.clone()), placement),
            Some(AssetKind::Model) => {
                self.scene_mut().into_iter().for_each(|scene| scene.view.flat = false);
                let clips = self.project.assets.model(asset).map_or(&[][..], |model| &model.clips);
                let clip = clips.iter().find(|clip| clip.name.eq_ignore_ascii_case("idle")).or(clips.first());
                let animator = clip.map(|clip| Animator { clip: clip.name.clone(), ..Animator::default() });
                let position = if is_flat { Vec3::ZERO } else { position };
                let node =
                    node.with_transform(Transform { position, ..Transform::IDENTITY }).with_prefab(asset.clone());
                self.add_node(animator.into_iter().fold(node, SceneNode::with), placement);
                self.frame_if_out_of_scale();
            }
            Some(AssetKind::Texture) if is_flat => {
                self.add_node(node.with(Sprite { texture: asset.clone(), ..Sprite::default() }), placement)
            }
            Some(AssetKind::Texture) => {
                let map = FieldChange::set(
                    "ShaderMaterial.values.base_map",
                    Value::Texture(TextureSlot::from(asset.clone()).into()),
                );
                self.dress(asset, onto, Mode::Surface, vec![map]);
            }
            _ => self.apply_look(asset, onto),
        }
    }

    /// Gives a node a shader or a material, or adds a camera effect to a camera.
    pub fn apply_look(&mut self, look: &AssetRef, onto: Option<Slot>) {
        let assets = &self.project.assets;
        let Some(program) = Layers::of(assets, look).program(assets) else {
            return self.fail(format!("{look} has errors, or is only a library, so nothing can be drawn with it."));
        };
        if program.mode == Mode::Post {
            return self.add_camera_effect(look, onto);
        }
        let mut changes = vec![FieldChange::set("ShaderMaterial.shader", look.clone())];
        // A shader that can do nothing else but mirror is no use without a capture.
        let services = program.header.features & Features::SERVICES;
        changes.extend(
            (services == Features::PLANAR_REFLECTION)
                .then(|| FieldChange::set(PlanarReflection::NAME, Record::default())),
        );
        self.dress(look, onto, if program.suits(Mode::Surface) { Mode::Surface } else { program.mode }, changes);
    }

    fn dress(&mut self, asset: &AssetRef, onto: Option<Slot>, mode: Mode, changes: Vec<FieldChange>) {
        let Some(world) = self.world() else { return };
        let takes_it =
            |slot: &Slot| Layers::under(&self.project.assets, world, *slot).is_some_and(|(wanted, _)| wanted == mode);
        let Some(slot) = onto.filter(takes_it) else {
            return self.fail(format!(
                "Drop {} on a {}.",
                asset.label(),
                if mode == Mode::Sprite { "sprite" } else { "mesh" }
            ));
        };
        let id = world.id(slot);
        self.set_fields(&format!("Apply {}", asset.label()), changes.into_iter().map(|change| (slot, change)));
        self.select(vec![id]);
    }

    fn add_camera_effect(&mut self, shader: &AssetRef, onto: Option<Slot>) {
        let Some(world) = self.world() else { return };
        let cameras = world.shown::<Camera>().into_iter().filter(|(_, camera)| camera.enabled);
        let chosen = onto
            .and_then(|slot| Some((slot, world.component::<Camera>(slot)?)))
            .or_else(|| cameras.min_by_key(|(_, camera)| camera.order));
        let Some((slot, mut camera)) = chosen else {
            return self.fail("A camera effect needs a camera. Add one from the Hierarchy.");
        };
        camera.effects.push(CameraEffect::from(shader.clone()));
        let id = world.id(slot);
        self.set_fields(
            &format!("Add {}", shader.label()),
            [(slot, FieldChange::set("Camera.effects", camera.effects))],
        );
        self.select(vec![id]);
        self.scene_mut().into_iter().for_each(|scene| scene.view.through_game_camera = true);
    }

    /// A model made in centimetres would swallow the camera, and seem not to have arrived.
    fn frame_if_out_of_scale(&mut self) {
        let selection = self.selection();
        let Some(scene) = self.scenes.get_mut(self.active_scene) else { return };
        let bounds = self.project.assets.extent(&scene.game.world, &selection);
        if !bounds.is_empty() && !(0.01..2.0).contains(&(bounds.size().length() / scene.view.distance)) {
            scene.view.frame(bounds);
        }
    }

    pub fn frame_selection(&mut self) {
        let selection = self.selection();
        let Some(scene) = self.scenes.get_mut(self.active_scene) else { return };
        let world = &scene.game.world;
        let tops = if selection.is_empty() { world.children(None) } else { &selection };
        let bounds = self.project.assets.extent(world, tops);
        scene.view.frame(if bounds.is_empty() {
            tops.iter().map(|slot| world.global(*slot).translation.into()).collect()
        } else {
            bounds
        });
    }

    /// Writes the selected node's shader and values as a material that other nodes can share, and uses that.
    pub fn save_as_material(&mut self, slot: Slot) {
        let Some((world, own)) = self.world().and_then(|world| Some((world, world.component::<ShaderMaterial>(slot)?)))
        else {
            return;
        };
        let under = Layers::under(&self.project.assets, world, slot).map(|(_, under)| under).unwrap_or_default();
        // With no shader of its own, it varies whatever the node had.
        let assets = &self.project.assets;
        let only_varies = own.shader.is_empty() || assets.path(&own.shader) == assets.path(&under.shader);
        let shader = if only_varies { under.top } else { own.shader };
        let (path, id) = (self.unused_path("", &world.name(slot), "material.ron"), world.id(slot));
        if self.write_material(&path, &ShaderMaterial { shader, values: own.values }) {
            let material = ShaderMaterial { shader: self.project.reference(&path), values: Record::default() };
            self.set_fields("Save as material", [(slot, FieldChange::set(ShaderMaterial::NAME, material))]);
            self.select(vec![id]);
        }
    }
}
