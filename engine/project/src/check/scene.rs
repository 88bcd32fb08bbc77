//! Checks on a scene's nodes.

use diorama_assets::Layers;
use diorama_scene::components::{
    Animator, COMPONENTS, Camera, Environment, Fog, Light, LightKind, Mesh, ShaderMaterial, Sprite, schema_of,
};
use diorama_scene::world::CanvasStep;
use diorama_scene::{Node, Slot, World, locate};
use diorama_schema::{AssetKind, Described, Diagnostic, Record, suggestion};
use diorama_shader::Mode;
use rustc_hash::FxHashMap;

use super::references::Checker;
use super::{Finding, text_of};
use crate::Project;

/// Past this many in one scene, more would only bury the first.
const MAX_PROBLEMS: usize = 100;

/// Checks the nodes that `file` itself holds or overrides; a prefab's own are checked in its file.
pub fn check_scene(project: &Project, file: &str, world: &World) -> Vec<Diagnostic> {
    let mut checker = Checker::new(project);
    let mut found: Vec<(Slot, Finding)> = Vec::new();
    // Most nodes of a large scene repeat the components of one that has already passed.
    let mut passed: FxHashMap<u64, Slot> = FxHashMap::default();
    let components = |slot| world.fields(slot).iter().filter(|(name, _)| *name != Node::NAME);
    for slot in world.all().filter(|slot| !world.held(*slot).is_empty()) {
        checker.record(world.held(slot).record(Node::NAME).unwrap_or(Record::EMPTY), Node::schema());
        check_prefab(&mut checker, file, world, slot);
        let hash = std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, components(slot).collect::<Vec<_>>());
        let is_plain = world.children(Some(slot)).is_empty() && world.owner(slot).is_none();
        if !(is_plain && passed.get(&hash).is_some_and(|twin| components(*twin).eq(components(slot)))) {
            check_components(&mut checker, world, slot);
            passed.extend((is_plain && checker.findings.is_empty()).then_some((hash, slot)));
        }
        found.extend(checker.findings.drain(..).map(|finding| (slot, finding)));
        if found.len() >= MAX_PROBLEMS {
            break;
        }
    }
    for (slot, message) in scene_wide_warnings(project, world) {
        checker.warning("", message);
        found.extend(checker.findings.pop().map(|finding| (slot, finding)));
    }

    let text = if found.is_empty() { String::new() } else { text_of(project, file) };
    let diagnostic = |(slot, finding): (Slot, Finding)| Diagnostic {
        node: Some(world.name_path(slot)),
        ..finding.diagnostic(file, |needle| locate(&text, world.source(world.holder(slot)), needle))
    };
    found.into_iter().take(MAX_PROBLEMS).map(diagnostic).collect()
}

fn check_prefab(checker: &mut Checker, file: &str, world: &World, slot: Slot) {
    let Some(prefab) = world.held(slot).record(Node::NAME).and_then(|node| node.get("prefab")?.as_asset()) else {
        return;
    };
    let project = checker.project;
    let Some(scene) = diorama_scene::Prefabs::prefab(&project.assets, prefab) else { return };
    if prefab.kind() == Some(AssetKind::Scene) && project.closure(vec![prefab.clone()]).contains(file) {
        checker.error(prefab.label(), format!("{prefab} contains this scene, and a scene cannot contain itself."));
    } else if scene.nodes().next().is_some_and(|node| world.part(slot, node.id).is_none()) {
        let limits = format!("{} nodes, with prefabs {} deep", World::MAX_NODES, World::MAX_NESTING);
        checker.error(prefab.label(), format!("{prefab} does not fit. A scene can have {limits}."));
    } else if !project.is_busy() && world.source(slot).overrides.keys().any(|inner| world.part(slot, *inner).is_none())
    {
        checker.warning(
            "overrides",
            format!("Some changes here are to nodes that {prefab} no longer has. They are kept."),
        );
    }
}

fn check_components(checker: &mut Checker, world: &World, slot: Slot) {
    let assets = &checker.project.assets;
    for (name, value) in world.held(slot).iter().filter(|(name, _)| *name != Node::NAME) {
        match schema_of(name).zip(value.as_record()) {
            Some((schema, record)) => checker.record(record, schema),
            None => {
                let hint = suggestion(name, COMPONENTS.iter().map(|info| info.name));
                checker.warning(
                    name,
                    format!("There is no component called `{name}`.{hint} It is kept, but does nothing."),
                );
            }
        }
    }
    if let Some((material, (mode, under))) =
        world.component::<ShaderMaterial>(slot).and_then(|own| Some((own, Layers::under(assets, world, slot)?)))
    {
        checker.material(under, Some(mode), &material);
    }
    for shader in world.component::<Mesh>(slot).into_iter().flat_map(|mesh| mesh.materials) {
        checker.material(Layers::default(), Some(Mode::Surface), &ShaderMaterial { shader, ..Default::default() });
    }
    for effect in world
        .component::<Camera>(slot)
        .into_iter()
        .flat_map(|camera| camera.effects)
        .filter(|effect| !effect.shader.is_empty())
    {
        if !effect.follow.is_empty() && world.find(&effect.follow).is_none() {
            checker.warning("follow", format!("There is no node `{}` to follow.", effect.follow));
        }
        checker.material(
            Layers::default(),
            Some(Mode::Post),
            &ShaderMaterial { shader: effect.shader, values: effect.values },
        );
    }
    if let Some(animator) = world.component::<Animator>(slot) {
        let prefab = world.component::<Node>(slot).unwrap_or_default().prefab;
        if prefab.kind() != Some(AssetKind::Model) {
            checker.warning(
                "Animator",
                "An Animator plays a model's clips, so it belongs on the node that has the model.",
            );
        }
        let Some(model) = assets.model(&prefab) else { return };
        let names = || model.clips.iter().map(|clip| &clip.name);
        for clip in [animator.clip, animator.blend_clip]
            .iter()
            .filter(|clip| !clip.is_empty() && !names().any(|name| name == *clip))
        {
            checker.warning(clip, format!("{prefab} has no clip called `{clip}`.{}", suggestion(clip, names())));
        }
    }
}

fn scene_wide_warnings(project: &Project, world: &World) -> Vec<(Slot, String)> {
    let assets = &project.assets;
    let orphan = "Its parent is missing, so it stands at the top for now.";
    let mut warnings: Vec<_> =
        world.orphans().filter(|_| !project.is_busy()).map(|slot| (slot, orphan.to_owned())).collect();

    let suns =
        world.shown::<Light>().into_iter().filter(|(_, light)| light.enabled && light.kind == LightKind::Directional);
    warnings.extend(
        suns.skip(Light::MAX_SUNS)
            .map(|(slot, _)| (slot, format!("Only {} directional lights shine at once.", Light::MAX_SUNS))),
    );

    let spare = |slot, what: &str| (slot, format!("Only the first {what} in the Hierarchy has any effect."));
    warnings.extend(world.shown::<Environment>().iter().skip(1).map(|(slot, _)| spare(*slot, "Environment")));
    warnings.extend(world.shown::<Fog>().iter().skip(1).map(|(slot, _)| spare(*slot, "Fog")));

    let reads_screen = |slot: Slot| {
        let shader = world.inherited::<ShaderMaterial>(slot).and_then(|material| material.get("shader")?.as_asset());
        shader.and_then(|shader| Layers::of(assets, shader).program(assets)).is_some_and(|program| program.reads_screen)
    };
    if world.with::<Sprite>().any(reads_screen) {
        let steps = world.canvas_order(|slot| Some((world.component::<Sprite>(slot)?.sort_layer, reads_screen(slot))));
        let before_any_copy =
            steps.into_iter().map_while(|step| if let CanvasStep::Draw(slot) = step { Some(slot) } else { None });
        let advice = "Its shader reads screen(), which is plain white without a Screen Copy below it. \
                      Add one from Add node; if the scene has one, tick its Enabled and make it visible.";
        warnings.extend(before_any_copy.filter(|slot| reads_screen(*slot)).map(|slot| (slot, advice.to_owned())));
    }
    warnings
}
