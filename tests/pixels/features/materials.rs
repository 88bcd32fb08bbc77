//! Materials as assets: shared, varied, assigned to surfaces and overridden on a node.

use super::gltf::Gltf;
use super::kit::*;
use crate::studio::Studio;

fn material(studio: &mut Studio, name: &str, shader: &str, values: &str) {
    studio.write(&format!("{name}.material.ron"), &format!("(version: 1, shader: '{shader}', values: {{ {values} }})"));
}

fn tile(index: usize) -> Node {
    shape(&format!("Tile {index}"), "Quad").at((index % 2) as f32 - 0.5, 0.5 - (index / 2) as f32, 0.0)
}

#[test]
fn a_variant_follows_its_parent_except_where_it_overrides() {
    let mut studio = studio();
    material(&mut studio, "parent", "builtin:unlit", "'base_color': '#ff0000'");
    material(&mut studio, "follower", "parent.material.ron", "'roughness': 1");
    material(&mut studio, "rebel", "follower.material.ron", "'base_color': '#0000ff'");
    let mut game = studio.play(&[
        camera(),
        dark(),
        tile(0).shader("parent.material.ron"),
        tile(1).shader("follower.material.ron"),
        tile(2).shader("rebel.material.ron"),
        tile(3).shader("rebel.material.ron").values("'base_color': '#ffffff'"),
    ]);
    assert_eq!(quarters(&game.frame(&mut studio, 1)), "RRBW");
    material(&mut studio, "parent", "builtin:unlit", "'base_color': '#00ff00'");
    assert_eq!(quarters(&game.frame(&mut studio, 1)), "GGBW");
}

#[test]
fn each_surface_can_be_given_its_own_material() {
    let mut studio = studio();
    let mut file = Gltf::default();
    let [left, right] =
        [-0.5, 0.5].map(|x| format!("{{'mode': 5, 'material': 0, 'attributes': {{{}}}}}", file.square(x, 1.0)));
    let rest = format!(
        "'nodes': [{{'name': 'Pair', 'mesh': 0}}], 'meshes': [{{'primitives': [{left}, {right}]}}],
         'materials': [{{'emissiveFactor': [1, 0, 0]}}]"
    );
    file.save(&mut studio, "pair", &rest);
    material(&mut studio, "green", "builtin:unlit", "'base_color': '#00ff00'");
    let pair = |name, y, materials| {
        node(name).at(0.0, y, 0.0).with("Mesh", &format!("mesh: 'pair.gltf', materials: [{materials}]"))
    };
    let nodes =
        [camera(), dark(), pair("Top", 0.5, "'green.material.ron'"), pair("Bottom", -0.5, "'', 'green.material.ron'")];
    assert_eq!(quarters(&studio.shoot(&nodes)), "GRRG");
}

#[test]
fn a_value_on_one_node_keeps_the_batch_and_builds_no_pipeline() {
    let mut studio = studio();
    material(&mut studio, "glow", "builtin:standard", "'emissive': '#ff0000'");
    let scene = |values| {
        let tiles =
            (0..4).map(|index| tile(index).shader("glow.material.ron").values(if index == 2 { values } else { "" }));
        tiles.chain([camera(), dark()]).collect::<Vec<_>>()
    };
    let mut game = studio.play(&scene(""));
    assert_eq!(quarters(&game.frame(&mut studio, 1)), "RRRR");
    let built = studio.renderer.pipelines_built();
    for (values, expected) in
        [("'emissive': '#00ff00'", "RRGR"), ("'emissive_strength': 0, 'ior': 2", "RRKR"), ("", "RRRR")]
    {
        assert_eq!(quarters(&game.change(&mut studio, &scene(values))), expected);
        assert_eq!((game.game.stage.mesh_batches(), studio.renderer.pipelines_built()), (1, built));
    }
}

#[test]
fn an_image_that_is_saved_again_shows_at_once() {
    let mut studio = studio();
    let mut game = studio.play(&[camera(), dark(), wall().shader("builtin:unlit").values("'texture': 'red.png'")]);
    assert_eq!(quarters(&game.frame(&mut studio, 1)), "RRRR");
    studio.image("red.png", [4, 4], |_, _| [0, 0, 255, 255]);
    assert_eq!(quarters(&game.frame(&mut studio, 1)), "BBBB");
}
