//! A plain stage for one surface effect, and a table that proves each of its controls.

use std::collections::BTreeMap;

use glam::Vec3;

use crate::photo::{Photo, luma};
use crate::studio::Studio;

pub const BALL: &str = r#"scale: (1.6, 1.6, 1.6), components: { "Mesh": (shape: Sphere), MATERIAL }"#;
/// Fills the picture, with its UVs as the picture's places.
pub const CARD: &str = r#"scale: (2, 2, 2), components: { "Mesh": (shape: Quad), MATERIAL }"#;

/// An orthographic view, 2 m wide, of one mesh against black. The picture holds the shader's colours in plain sRGB.
pub struct Bench {
    pub studio: Studio,
    effect: &'static str,
    /// The fields of the mesh's node, with `MATERIAL` where its ShaderMaterial goes.
    pub subject: String,
    /// The fields of the camera's node, with `PLAIN` among those of its Camera.
    pub camera: &'static str,
    /// Lights and any other nodes.
    pub set: String,
    /// Values under those of each picture.
    pub values: &'static str,
    pub time: f64,
}

/// A sun turned about X and Y. At (0, 0) it shines from the camera, and at (0, 90) from the right.
pub fn sun(x: i32, y: i32, fields: &str) -> String {
    format!(
        r#"(name: "Sun {x} {y}", rotation: ({x}, {y}, 0), components: {{ "Light": (kind: Directional, {fields}) }}),"#
    )
}

pub fn sky(color: &str) -> String {
    format!(
        r#"(name: "Sky", components: {{ "Environment": (source: Color, color: "{color}", intensity: 1, as_background: false) }}),"#
    )
}

/// One sun without shadows, under a black sky.
pub fn lit_from(x: i32, y: i32) -> String {
    sun(x, y, "shadows: false") + &sky("#000000")
}

impl Bench {
    pub fn new(effect: &'static str, subject: &str) -> Self {
        let mut studio = Studio::new();
        studio.size = [96, 96];
        studio.image("red.png", [4, 4], |_, _| [255, 0, 0, 255]);
        studio.image("green.png", [4, 4], |_, _| [0, 255, 0, 255]);
        studio.image("white.png", [4, 4], |_, _| [255; 4]);
        studio.image("ramp.png", [64, 4], |x, _| grey(x));
        studio.image("fading.png", [64, 4], |x, _| [255, 255, 255, (x * 255.0) as u8]);
        studio.image("leans_right.png", [4, 4], |_, _| [218, 128, 218, 255]);
        let camera = r#"position: (0, 0, 5), components: { "Camera": (projection: Orthographic, size: 2, PLAIN) }"#;
        Self { studio, effect, subject: subject.into(), camera, set: lit_from(0, 0), values: "", time: 0.0 }
    }

    /// `values` is written `name=value; name=value`. A colour or an image's path needs no quotes.
    pub fn draw(&mut self, values: &str) -> Photo {
        self.draw_with(self.effect, values)
    }

    pub fn draw_at(&mut self, time: f64, values: &str) -> Photo {
        self.time = time;
        self.draw(values)
    }

    pub fn draw_with(&mut self, effect: &str, values: &str) -> Photo {
        let pairs = self.values.split(';').chain(values.split(';')).filter_map(|pair| pair.trim().split_once('='));
        let entries = pairs.collect::<BTreeMap<_, _>>().into_iter().map(|(name, value)| {
            let quote = if value.starts_with('#') || value.ends_with(".png") { "\"" } else { "" };
            format!(r#""{name}": {quote}{value}{quote},"#)
        });
        let material =
            format!(r#""ShaderMaterial": (shader: "builtin:{effect}", values: {{ {} }})"#, entries.collect::<String>());
        let camera = self.camera.replace("PLAIN", r##"tone_map: Clamp, anti_aliasing: Off, background: "#000000""##);
        let subject = self.subject.replace("MATERIAL", &material);
        let nodes = format!(r#"(name: "Camera", {camera}), (name: "Subject", {subject}), {}"#, self.set);
        self.studio.draw_at(&nodes, self.time)
    }

    /// Fails unless every parameter of the effect has a row, and every row holds.
    pub fn prove(&mut self, rows: &[Row]) {
        let program = self.studio.project.assets.builtin(self.effect).expect("the effect compiles");
        let own = program.params().iter().filter(|param| !param.base);
        let untested = own.filter(|param| rows.iter().all(|row| param.field.name != row.param));
        let mut faults: Vec<_> = untested.map(|param| format!("{} has no row", param.field.name)).collect();
        let usual = (self.subject.clone(), self.set.clone(), self.time);
        for row in rows {
            (row.arrange)(self);
            let [before, after] = row.values.map(|value| {
                let own = if value.is_empty() { String::new() } else { format!("{}={value}", row.param) };
                let values = format!("{}; {own}", row.others);
                match row.measure {
                    Measure::Picture(measure) => measure(&self.draw(&values)),
                    Measure::Movement => self.draw_at(1.0, &values).difference(&self.draw_at(1.1, &values)),
                }
            });
            if after < before + row.margin || (after - before).is_nan() {
                faults.push(format!("{} {:?} took its measure from {before} to {after}", row.param, row.values));
            }
            (self.subject, self.set, self.time) = usual.clone();
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}

enum Measure {
    Picture(fn(&Photo) -> f32),
    Movement,
}

pub struct Row {
    param: &'static str,
    values: [&'static str; 2],
    measure: Measure,
    margin: f32,
    others: &'static str,
    arrange: fn(&mut Bench),
}

/// Going from the first value to the second raises the measure by `margin` or more. An empty value is the default.
pub fn raises(param: &'static str, values: [&'static str; 2], measure: fn(&Photo) -> f32, margin: f32) -> Row {
    Row { param, values, measure: Measure::Picture(measure), margin, others: "", arrange: |_| {} }
}

pub fn lowers(param: &'static str, [from, to]: [&'static str; 2], measure: fn(&Photo) -> f32, margin: f32) -> Row {
    raises(param, [to, from], measure, margin)
}

/// The picture changes more in a tenth of a second with the second value.
pub fn quickens(param: &'static str, values: [&'static str; 2]) -> Row {
    Row { param, values, measure: Measure::Movement, margin: 2.0, others: "", arrange: |_| {} }
}

impl Row {
    pub fn with(self, others: &'static str) -> Self {
        Self { others, ..self }
    }

    /// Changes the subject, the set or the time for this row alone.
    pub fn staged(self, arrange: fn(&mut Bench)) -> Self {
        Self { arrange, ..self }
    }
}

pub fn grey(level: f32) -> [u8; 4] {
    let level = (level * 255.0).round() as u8;
    [level, level, level, 255]
}

pub fn is_drawn(color: Vec3) -> bool {
    color.max_element() > 8.0
}

pub fn coverage(photo: &Photo) -> f32 {
    photo.share(is_drawn)
}

pub fn redness(photo: &Photo) -> f32 {
    photo.mean().x - photo.mean().z
}

/// How much brighter the right half is than the left.
pub fn rightness(photo: &Photo) -> f32 {
    photo.crop(0.5..1.0, 0.0..1.0).brightness() - photo.crop(0.0..0.5, 0.0..1.0).brightness()
}

/// The brightness of each pixel down the middle of the picture.
pub fn column(photo: &Photo) -> Vec<f32> {
    (0..photo.0.height()).map(|y| luma(photo.pixel(photo.0.width() / 2, y))).collect()
}

/// How many times brightness crosses its mean on the way down the picture.
pub fn stripes(photo: &Photo) -> f32 {
    let levels = column(photo);
    let mean = levels.iter().sum::<f32>() / levels.len() as f32;
    levels.windows(2).filter(|pair| (pair[0] < mean) != (pair[1] < mean)).count() as f32
}
