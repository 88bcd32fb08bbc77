//! One effect in one small scene, drawn again and again with different settings.
//!
//! Settings are written `wetness=1 tint=#ff0000 mask=left.png`. One whose name starts with `$` fills that gap in the
//! scene's text instead of going to the shader. Later settings replace earlier ones.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};

use crate::photo::{Photo, is_red, luma};
use crate::studio::Studio;

/// Looks down from 5 m and sees the ground from -2 to 2, with +X to the right and +Z down the picture.
const CAMERA: &str = r##"(name: "Camera", position: $EYE, rotation: $AIM, components: { "Camera": (
    fov: 43.6, size: 4, tone_map: Clamp, background: "#000000", projection: $PROJECTION, anti_aliasing: $SMOOTHING,
    render_scale: $SCALE) }),
    (name: "Sky", components: { "Environment": (source: Color, color: $SKY, intensity: 1, as_background: false) }),
    (name: "Sun", rotation: ($SUN, 0, 0), components: { "Light": (kind: Directional, intensity: 0.7, shadows: false) }),"##;

const USUAL: &str =
    "$EYE=(0,5,0) $AIM=(-90,0,0) $PROJECTION=Perspective $SMOOTHING=Off $SCALE=1 $SKY=#606060 $SUN=-40 $CLOCK=0";

/// Every kind of camera that an effect must work with.
pub const VIEWS: [&str; 5] =
    ["", "$PROJECTION=Orthographic $SMOOTHING=FXAA", "$SMOOTHING=MSAA", "$SMOOTHING=TAA", "$SCALE=0.5"];

/// An unlit plane that faces up before it is turned.
pub fn sheet(name: &str, position: &str, rotation: &str, scale: &str, values: &str) -> String {
    format!(
        r#"(name: "{name}", position: {position}, rotation: {rotation}, scale: {scale}, components: {{
            "Mesh": (shape: Plane), "ShaderMaterial": (shader: "builtin:unlit", values: {{ {values} }}) }}),"#
    )
}

/// The mesh that wears the effect. `fields` are its node's, and `components` any others that it has.
pub fn subject(shape: &str, fields: &str, components: &str) -> String {
    format!(r#"(name: "Subject", {fields}, components: {{ "Mesh": (shape: {shape}), $MATERIAL, {components} }}),"#)
}

pub enum Measure {
    Of(fn(&Photo) -> f32),
    /// How far the picture is from the one with these settings.
    Departure(&'static str),
    /// How much the picture changes in a moment.
    Movement,
}

/// A parameter, the settings that it is tried under, two values, and a measure that the second value must raise.
pub type Row = (&'static str, &'static str, &'static str, &'static str, Measure);

pub struct Rig {
    studio: Studio,
    effect: &'static str,
    nodes: String,
    settings: &'static str,
}

impl Rig {
    pub fn new(effect: &'static str, nodes: &[String], settings: &'static str) -> Self {
        let mut studio = Studio::new();
        studio.size = [96, 96];
        let plain = [
            ("red", [255, 0, 0, 255]),
            ("blue", [0, 0, 255, 255]),
            ("white", [255; 4]),
            ("black", [0, 0, 0, 255]),
            ("clear", [255, 255, 255, 0]),
            // Normal maps. The sun is towards the bottom of the picture.
            ("flat", [128, 128, 255, 255]),
            ("sunward", [128, 50, 230, 255]),
            ("shaded", [128, 205, 230, 255]),
            // Flow and distortion maps.
            ("still", [127, 128, 0, 255]),
            ("plus-u", [255, 128, 0, 255]),
            ("minus-u", [0, 128, 0, 255]),
            ("plus-v", [128, 255, 0, 255]),
        ];
        for (name, color) in plain {
            studio.image(&format!("{name}.png"), [4, 4], |_, _| color);
        }
        let grey = |level: f32| [level, level, level, 1.0].map(|channel| (channel * 255.0) as u8);
        studio.image("stripes.png", [64, 64], |x, y| grey(0.2 + 0.6 * (((x * 8.0).floor() + (y * 8.0).floor()) % 2.0)));
        studio.image("ramp.png", [64, 4], |x, _| grey(x));
        studio.image("dot.png", [64, 64], |x, y| [255 * u8::from((x - 0.5).hypot(y - 0.5) < 0.08), 0, 0, 255]);
        Self { studio, effect, nodes: CAMERA.to_owned() + &nodes.concat(), settings }
    }

    pub fn draw(&mut self, settings: &str) -> Photo {
        let pairs = [USUAL, self.settings, settings].into_iter().flat_map(str::split_whitespace);
        let pairs: BTreeMap<_, _> = pairs.map(|pair| pair.split_once('=').expect("a setting is NAME=VALUE")).collect();
        let (mut nodes, mut values) = (self.nodes.clone(), String::new());
        for (name, value) in &pairs {
            let is_text = value.starts_with('#') || value.ends_with(".png");
            let value = if is_text { format!("{value:?}") } else { (*value).to_owned() };
            if name.starts_with('$') {
                nodes = nodes.replace(name, &value);
            } else {
                values += &format!("{name:?}: {value}, ");
            }
        }
        let material = format!(r#""ShaderMaterial": (shader: "builtin:{}", values: {{ {values} }})"#, self.effect);
        self.studio.draw_at(&nodes.replace("$MATERIAL", &material), pairs["$CLOCK"].parse().unwrap())
    }

    fn measure(&mut self, settings: &str, measure: &Measure) -> f32 {
        let photo = self.draw(settings);
        match measure {
            Measure::Of(measure) => measure(&photo),
            Measure::Departure(other) => photo.difference(&self.draw(&format!("{settings} {other}"))),
            Measure::Movement => photo.difference(&self.draw(&format!("{settings} $CLOCK=0.1"))),
        }
    }

    /// Fails if a row's measure does not clearly rise, or if a parameter of the effect has no row.
    pub fn check(&mut self, rows: &[Row]) {
        let program = self.studio.project.assets.builtin(self.effect).expect("the effect compiles");
        let own = program.params().iter().filter(|param| !param.base).map(|param| &param.field.name);
        let untried = own.filter(|name| !rows.iter().any(|row| **name == row.0));
        let mut faults: Vec<_> = untried.map(|name| format!("{name} has no row")).collect();
        for (name, settings, from, to, measure) in rows {
            let [before, after] = [from, to].map(|value| self.measure(&format!("{settings} {name}={value}"), measure));
            if after < before + 0.2 + before.abs() * 0.04 {
                faults.push(format!("{name} from {from} to {to} took its measure from {before} to {after}"));
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}

pub fn redness(photo: &Photo) -> f32 {
    photo.mean().x - photo.mean().z
}

pub fn peak(photo: &Photo) -> f32 {
    photo.pixels().map(|(_, color)| luma(color)).fold(0.0, f32::max)
}

pub fn percent(photo: &Photo, test: fn(Vec3) -> bool) -> f32 {
    photo.share(test) * 100.0
}

pub fn middle(photo: &Photo) -> Photo {
    photo.crop(0.4..0.6, 0.4..0.6)
}

/// The middle of the bright red pixels, in hundredths of the picture.
pub fn red_spot(photo: &Photo) -> Vec2 {
    photo.centre_of(|color| is_red(color) && color.x > 140.0) * 100.0
}
