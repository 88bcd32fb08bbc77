//! Short ways to write the scenes of these tests. In all their text a single quote stands for a double one.

use std::fmt::Write;

use glam::{Vec2, Vec3};

use crate::photo::{Photo, luma};
use crate::studio::{Running, Studio};

#[derive(Clone)]
pub struct Node {
    fields: String,
    components: Vec<(&'static str, String)>,
}

pub fn node(name: &str) -> Node {
    Node { fields: format!("name: '{name}'"), components: Vec::new() }
}

impl Node {
    pub fn field(mut self, field: &str) -> Self {
        write!(self.fields, ", {field}").unwrap();
        self
    }

    pub fn at(self, x: f32, y: f32, z: f32) -> Self {
        self.field(&format!("position: ({x}, {y}, {z})"))
    }

    pub fn turned(self, x: f32, y: f32, z: f32) -> Self {
        self.field(&format!("rotation: ({x}, {y}, {z})"))
    }

    pub fn scaled(self, x: f32, y: f32, z: f32) -> Self {
        self.field(&format!("scale: ({x}, {y}, {z})"))
    }

    pub fn sized(self, size: f32) -> Self {
        self.scaled(size, size, size)
    }

    /// Adds a component, or more fields to one that it has.
    pub fn with(mut self, component: &'static str, fields: &str) -> Self {
        match self.components.iter_mut().find(|(name, _)| *name == component) {
            Some((_, held)) => *held = list(&[held, fields]),
            None => self.components.push((component, fields.to_owned())),
        }
        self
    }

    pub fn values(self, values: &str) -> Self {
        self.with("ShaderMaterial", &format!("values: {{ {values} }}"))
    }

    pub fn shader(self, shader: &str) -> Self {
        self.with("ShaderMaterial", &format!("shader: '{shader}'"))
    }

    pub fn unlit(self, color: &str) -> Self {
        self.shader("builtin:unlit").values(&format!("'base_color': '{color}'"))
    }

    pub fn effect(self, shader: &str) -> Self {
        self.with("Camera", &format!("effects: [(shader: '{shader}')]"))
    }
}

/// Joins the parts that are not empty with commas.
pub fn list(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}

pub fn text(nodes: &[Node]) -> String {
    let entry = |Node { fields, components }: &Node| {
        let components: Vec<_> = components.iter().map(|(name, fields)| format!("'{name}': ({fields})")).collect();
        format!("({fields}, components: {{ {} }}),\n", components.join(", "))
    };
    nodes.iter().map(entry).collect::<String>().replace('\'', "\"")
}

pub fn shape(name: &str, shape: &str) -> Node {
    node(name).with("Mesh", &format!("shape: {shape}"))
}

/// Fills the view of [`camera`].
pub fn wall() -> Node {
    shape("Wall", "Quad").sized(2.0)
}

/// Perspective, on black, with no tone curve. It has no place yet.
pub fn eye(anti_aliasing: &str) -> Node {
    node("Camera").with("Camera", &format!("background: '#000000', tone_map: Clamp, anti_aliasing: {anti_aliasing}"))
}

/// Sees from -1 to 1 across and up, from 5 m along +Z.
pub fn camera_with(anti_aliasing: &str) -> Node {
    eye(anti_aliasing).at(0.0, 0.0, 5.0).with("Camera", "projection: Orthographic, size: 2")
}

pub fn camera() -> Node {
    camera_with("Off")
}

/// Even light from all around, which is not drawn.
pub fn ambient(color: &str) -> Node {
    node("Ambient").with("Environment", &format!("source: Color, color: '{color}', intensity: 1, as_background: false"))
}

pub fn dark() -> Node {
    ambient("#000000")
}

/// Shines the way that [`camera`] looks until it is turned.
pub fn sun(fields: &str) -> Node {
    node("Sun").with("Light", "kind: Directional").with("Light", fields)
}

/// A surface with no highlight, whose brightness is only the light that falls on it.
pub const MATT: &str = "'specular': 0, 'roughness': 1";

/// Square pictures, and a few plain images.
pub fn studio() -> Studio {
    let mut studio = Studio::new();
    studio.size = [96, 96];
    let plain = [
        ("red.png", [255, 0, 0, 255]),
        ("black.png", [0, 0, 0, 255]),
        ("clear.png", [255, 255, 255, 0]),
        ("lean-right.png", [200, 128, 230, 255]),
        ("lean-up.png", [128, 200, 230, 255]),
    ];
    plain.into_iter().for_each(|(path, color)| studio.image(path, [8, 4], |_, _| color));
    studio.image("quarters.png", [64, 64], |u, v| match (u < 0.5, v < 0.5) {
        (true, true) => [255, 0, 0, 255],
        (false, true) => [0, 255, 0, 255],
        (true, false) => [0, 0, 255, 255],
        (false, false) => [255; 4],
    });
    studio.image("stripes.png", [64, 64], |u, _| [0, if (u * 8.0).fract() < 0.5 { 255 } else { 0 }, 0, 255]);
    studio
}

impl Studio {
    pub(super) fn shoot(&mut self, nodes: &[Node]) -> Photo {
        self.draw(&text(nodes))
    }

    pub(super) fn shoot_at(&mut self, nodes: &[Node], time: f64) -> Photo {
        self.draw_at(&text(nodes), time)
    }

    pub(super) fn play(&mut self, nodes: &[Node]) -> Running {
        self.start(&text(nodes))
    }

    pub(super) fn write(&mut self, path: &str, contents: &str) {
        self.file(path, contents.replace('\'', "\""));
    }
}

impl Running {
    /// Edits the scene, then draws it a step later.
    pub(super) fn change(&mut self, studio: &mut Studio, nodes: &[Node]) -> Photo {
        self.edit(studio, &text(nodes));
        self.frame(studio, 1)
    }

    /// Draws each of some steps, and gives the last.
    pub(super) fn run(&mut self, studio: &mut Studio, steps: u32) -> Photo {
        (0..steps).map(|_| self.frame(studio, 1)).reduce(|_, last| last).unwrap()
    }

    /// The name and place of what is under a point of the picture.
    pub(super) fn pick(&mut self, studio: &mut Studio, x: f32, y: f32) -> Option<(String, Vec3)> {
        let (assets, size) = (&studio.project.assets, studio.size);
        let shots = self.game.shots(assets);
        let (stage, frame) = self.game.frame(&mut studio.renderer, assets, &shots, &[]);
        let hit = stage.pick(&mut studio.renderer, frame, size, Vec2::new(x * size[0] as f32, y * size[1] as f32))?;
        Some((frame.world.name(hit.slot).to_string(), hit.position))
    }
}

/// The light, from 0 to 1, that a level from 0 to 255 stands for.
pub fn linear(level: f32) -> f32 {
    let encoded = level / 255.0;
    if encoded <= 0.04045 { encoded / 12.92 } else { ((encoded + 0.055) / 1.055).powf(2.4) }
}

pub fn is_lit(color: Vec3) -> bool {
    color.max_element() > 60.0
}

pub fn peak(photo: &Photo) -> f32 {
    photo.pixels().map(|(_, color)| luma(color)).fold(0.0, f32::max)
}

/// Where [`camera`] sees the middle of the pixels that pass `test`, in metres.
pub fn place_of(photo: &Photo, test: impl Fn(Vec3) -> bool) -> Vec2 {
    (photo.centre_of(test) - 0.5) * Vec2::new(2.0, -2.0)
}

/// The main colour in the middle of each quarter of the picture, in reading order: R, G, B, W for white or K for black.
pub fn quarters(photo: &Photo) -> String {
    let letter = |(x, y)| match photo.at(x, y).cmpgt(Vec3::splat(100.0)).bitmask() {
        0 => 'K',
        1 => 'R',
        2 => 'G',
        4 => 'B',
        7 => 'W',
        _ => '?',
    };
    [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].map(letter).iter().collect()
}

#[track_caller]
pub fn assert_near(found: f32, expected: f32, tolerance: f32) {
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}

#[track_caller]
pub fn assert_color(found: Vec3, expected: [u8; 3]) {
    assert!(found.abs_diff_eq(expected.map(f32::from).into(), 3.0), "{found} is not {expected:?}");
}

#[track_caller]
pub fn assert_same(found: &Photo, expected: &Photo) {
    assert!(found.largest_difference(expected) <= 1.0, "{} of the pixels differ", found.changed(expected, 1.0));
}

/// A parameter, the other values that it needs, two values of it (empty for unset), and what the second raises.
pub type Row = (&'static str, &'static str, &'static str, &'static str, fn(&Photo) -> f32);

/// Every parameter of `shader` needs a row. So do the base values, with `base`.
pub fn check_rows(studio: &mut Studio, shader: &str, base: bool, rows: &[Row], scene: impl Fn(&str) -> Vec<Node>) {
    let program = studio.project.assets.builtin(shader).unwrap();
    for param in program.params().iter().filter(|param| base || !param.base) {
        assert!(rows.iter().any(|row| param.field.name == row.0), "{} has no row", param.field.name);
    }
    let mut faults = Vec::new();
    for (name, given, from, to, measure) in rows {
        let [before, after] = [from, to].map(|value| {
            let own = if value.is_empty() { String::new() } else { format!("'{name}': {value}") };
            measure(&studio.shoot(&scene(&list(&[given, &own]))))
        });
        faults.extend((after < before + 2.0).then(|| format!("{name}: {before} to {after}")));
    }
    assert!(faults.is_empty(), "these did not rise: {faults:#?}");
}

pub fn redness(photo: &Photo) -> f32 {
    photo.mean().x - photo.mean().z
}
