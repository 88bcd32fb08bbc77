//! Scene files, and worlds that follow their edits.

use std::collections::HashMap;
use std::sync::Arc;

use diorama_scene::components::Sprite;
use diorama_scene::{Node, NodeId, Prefabs, Scene, SceneNode, World, read_scene, write_scene};
use diorama_schema::{AssetRef, Color, FieldPath};
use glam::Vec3;

/// A file in format 1, with every form of value.
const FORMAT_1: &str = include_str!("format-1.ron");

#[derive(Default)]
struct Library(HashMap<&'static str, Arc<Scene>>);

impl Prefabs for Library {
    fn prefab(&self, reference: &AssetRef) -> Option<&Arc<Scene>> {
        self.0.get(reference.path.as_str())
    }
}

fn scene(nodes: &str) -> Scene {
    read_scene("test.ron", &format!("(nodes: [{nodes}])")).unwrap()
}

fn text(scene: &Scene) -> String {
    write_scene(scene, &AssetRef::clone)
}

fn paths(world: &World) -> Vec<String> {
    world.all().map(|slot| world.name_path(slot)).collect()
}

#[test]
fn a_saved_file_is_read_whole_and_written_back_byte_for_byte() {
    assert_eq!(text(&read_scene("a.ron", FORMAT_1).unwrap()), FORMAT_1);
    assert_eq!(text(&read_scene("a.ron", &FORMAT_1.replace('\n', " \r\n").replace("    ", "\t")).unwrap()), FORMAT_1);
}

#[test]
fn a_hand_written_scene_needs_no_ids_and_always_gets_the_same_ones() {
    let nodes = r##"(name: "town"), (name: "lamp", parent: "town", position: (3, 4), components: { "Sprite": (color: "#f80", texture: "art\\a.PNG") }),
        (name: "lamp", parent: "town"), (name: "bulb", parent: "town/lamp", position: (1, 0, 0))"##;
    let world = World::new(&scene(nodes), &Library::default());
    assert_eq!(paths(&world), ["town", "town/lamp", "town/lamp/bulb", "town/lamp"]);
    assert_eq!(world.global(world.find("town/lamp/bulb").unwrap()).translation, Vec3::new(4.0, 4.0, 0.0).into());
    let sprite: Sprite = world.component(world.find("town/lamp").unwrap()).unwrap();
    assert_eq!((sprite.color, sprite.texture.path.as_str()), (Color::rgb(0xff8800), "art/a.PNG"));
    assert_eq!(text(&scene(nodes)), text(&scene(nodes)));
}

#[test]
fn a_bad_file_is_refused_at_its_line_with_its_cause() {
    for (second_line, says) in [
        (r#"(name: "b", position: "left")"#, "`position` takes three numbers"),
        (r#"(name: "b", position: (NaN, 0, 0))"#, "`position` takes three numbers"),
        (r#"(name: "b", components: { "Light": (kind: Spott) })"#, "Did you mean `Spot`?"),
        (r#"(name: "b", visible: true, visible: false)"#, "given twice"),
        (r#"(name: "b", parent: "aa")"#, "Did you mean `a`?"),
        (r#"(name: "b", id: "00000000000000b0", parent: "00000000000000b0")"#, "its own ancestor"),
        (r#"(name: "b" position: (0, 0, 0))"#, "comma"),
        ("<<<<<<< HEAD", "conflict markers"),
        ("], version: 2, more: [", "format version 2"),
    ] {
        let error = read_scene("a.ron", &format!("(nodes: [(name: \"a\"),\n{second_line}\n])")).unwrap_err();
        assert!(error.line == Some(2) && error.message.contains(says), "{second_line}: {error}");
    }
}

#[test]
fn damaged_text_never_panics_and_what_loads_can_be_saved_and_loaded_again() {
    let original: Vec<char> = FORMAT_1.chars().collect();
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..3000 {
        let mut damaged = original.clone();
        let at = random.usize(..damaged.len());
        let junk = random.choice(["", "\"", "(", "]", "-1e99", "水", "0", ","]).unwrap();
        damaged.splice(at..(at + random.usize(..9)).min(damaged.len()), junk.chars());
        if let Ok(scene) = read_scene("a.ron", &damaged.into_iter().collect::<String>()) {
            let saved = text(&scene);
            assert_eq!(World::new(&scene, &Library::default()).len(), scene.len());
            assert_eq!(text(&read_scene("a.ron", &saved).unwrap_or_else(|error| panic!("{error}\n{saved}"))), saved);
        }
    }
}

#[test]
fn the_outermost_override_wins_even_when_it_is_the_default() {
    let mut library = Library::default();
    library
        .0
        .insert("knob.ron", scene(r#"(name: "knob", components: { "Sprite": (sort_layer: 1, flip_x: true) })"#).into());
    let door = r#"(name: "door", prefab: "knob.ron", overrides: { "knob": (components: { "Sprite": (sort_layer: 2, flip_y: true) }) })"#;
    library.0.insert("door.ron", scene(door).into());
    let mut house = scene(r#"(name: "front", prefab: "door.ron"), (name: "back", prefab: "door.ron")"#);
    let world = World::new(&house, &library);
    let knob = world.find("front/door/knob").unwrap();
    let mut holder = SceneNode::clone(world.source(world.holder(knob)));
    world.write(&mut holder, knob, &FieldPath::from("Sprite.sort_layer"), Some(0.into()));
    house.swap(holder.id, Some(holder.into()));

    let world = World::new(&read_scene("a.ron", &text(&house)).unwrap(), &library);
    let sprites =
        ["front/door/knob", "back/door/knob"].map(|path| world.component::<Sprite>(world.find(path).unwrap()).unwrap());
    assert_eq!(
        sprites.map(|sprite| (sprite.sort_layer, sprite.flip_x, sprite.flip_y)),
        [(0, true, true), (2, true, true)]
    );
}

#[test]
fn a_prefab_that_contains_itself_stops_unfolding() {
    let twice = scene(r#"(name: "a", prefab: "self.ron"), (name: "b", prefab: "self.ron")"#);
    assert_eq!(World::new(&twice, &Library([("self.ron", twice.clone().into())].into())).len(), 6);
}

#[test]
fn a_world_that_follows_random_edits_equals_one_made_afresh_and_undo_gives_the_first_bytes() {
    let library = Library(
        [("pair.ron", scene(r#"(name: "top", position: (0, 1, 0)), (name: "under", parent: "top")"#).into())].into(),
    );
    let mut scene = scene(r#"(name: "first")"#);
    let (original, mut world, mut undo) = (text(&scene), World::new(&scene, &library), Vec::new());
    let mut random = fastrand::Rng::with_seed(11);
    let summary = |world: &World| {
        world.all().map(|slot| (world.id(slot), world.global(slot), world.is_shown(slot))).collect::<Vec<_>>()
    };
    for _ in 0..2000 {
        let number = random.u64(1..40);
        let id = NodeId(number << 32);
        // Lower numbers only, so that there are no loops; but the parent may be missing, or a prefab's part.
        let parent = NodeId(random.u64(..number) << 32);
        let parent = random.choice([None, Some(parent), Some(parent.part(0, NodeId::from_name_path("top")))]).unwrap();
        let prefab = if random.u8(..4) == 0 { AssetRef::new("pair.ron") } else { AssetRef::default() };
        let own = Node { position: Vec3::X * random.f32(), visible: random.u8(..5) > 0, prefab, ..Node::default() };
        let node = SceneNode { parent, order: f64::from(random.u8(..5)), ..SceneNode::new(id, "") }.with(own);
        undo.push((id, scene.swap(id, (random.u8(..5) > 0).then(|| node.into()))));
        world.apply(&scene, [id], &library);
        assert_eq!(summary(&world), summary(&World::new(&scene, &library)));
    }
    undo.into_iter().rev().for_each(|(id, node)| _ = scene.swap(id, node));
    assert_eq!(text(&scene), original);
}
