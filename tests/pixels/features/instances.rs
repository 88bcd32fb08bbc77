//! What stays on the GPU between frames keeps up with any run of edits.

use super::kit::*;

/// Stirs a scene of 400 cells, and compares each frame with the same scene drawn from scratch.
fn churn(set: &[Node], cell: impl Fn(usize, f32, f32, usize) -> Node) {
    let mut studio = studio();
    let mut states = [0_usize; 400];
    let mut game = studio.play(set);
    let mut seed = 1_usize;
    let mut random = |below: usize| {
        seed = (seed * 1_103_515_245 + 12_345) % (1 << 31);
        (seed >> 8) % below
    };
    for (edits, kinds) in [(900, 9), (3, 9), (200, 9), (1, 9), (1200, 2), (40, 9), (4000, 1), (600, 4), (70, 9)] {
        (0..edits).for_each(|_| states[random(400)] = random(kinds));
        let cells = states.iter().enumerate().filter(|(_, state)| **state > 0);
        let cells =
            cells.map(|(index, state)| cell(index, (index % 20) as f32 - 9.5, (index / 20) as f32 - 9.5, *state));
        let nodes: Vec<_> = set.iter().cloned().chain(cells).collect();
        let photo = game.change(&mut studio, &nodes);
        assert_same(&photo, &studio.shoot(&nodes));
        assert_eq!(photo.share(is_lit) > 0.0, kinds > 1);
    }
}

const COLORS: [&str; 3] = ["#ff0000", "#00ff00", "#0000ff"];

#[test]
fn meshes_are_added_removed_hidden_moved_and_repainted() {
    // Wider than the view, so that chunks are culled.
    churn(&[camera(), dark()], |index, x, y, state| {
        let mesh = shape(&format!("Cell {index}"), if state == 4 { "Cube" } else { "Quad" }).unlit(COLORS[state % 3]);
        let mesh = mesh.at(x / 6.0, y / if state == 3 { 6.5 } else { 6.0 }, index as f32 * -0.01);
        match state {
            5 => mesh.field("visible: false"),
            6 => mesh.scaled(-0.1, 0.1, 0.1),
            7 => mesh.sized(0.1).with("Lod", "levels: [(distance: 6), (distance: 8)]"),
            8 => mesh.sized(0.1).with("ColorOverlay", ""),
            _ => mesh.sized(0.1),
        }
    });
}

#[test]
fn sprites_are_added_removed_hidden_moved_and_repainted() {
    churn(&[node("Camera").with("Camera", "projection: Canvas")], |index, x, y, state| {
        let sprite = node(&format!("Cell {index}")).at(x * 5.0, y * if state == 3 { 4.0 } else { 5.0 }, 0.0);
        let sprite = sprite.with("Sprite", &format!("size: (8, 8), color: '{}'", COLORS[state % 3]));
        match state {
            5 => sprite.field("visible: false"),
            6 => sprite.with("Sprite", "sort_layer: -1"),
            7 => sprite.with("Sprite", "texture: 'quarters.png'"),
            8 => sprite.with("Sprite", "blend: Add"),
            _ => sprite,
        }
    });
}
