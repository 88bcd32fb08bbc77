//! A camera that carries one effect, and the checks that every effect goes through.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec3;

use crate::photo::{Photo, is_blue, is_green, is_red};
use crate::studio::Studio;

/// Camera fields. Each view sees 4 m from top to bottom at the origin, which is 30 pixels to the metre.
pub const PLAIN: &str = "anti_aliasing: Off";
pub const HALF_SCALE: &str = "anti_aliasing: Off, render_scale: 0.5";
const VIEWS: [&str; 6] = [
    PLAIN,
    "anti_aliasing: FXAA",
    "anti_aliasing: MSAA",
    "anti_aliasing: TAA",
    "anti_aliasing: Off, projection: Orthographic",
    HALF_SCALE,
];

/// A parameter, two values for it, and a measure that the second must raise by more than the last number.
/// The values may be followed by others, as in `"0.5 mode=2"`.
pub type Row<'a> = (&'a str, &'a str, &'a str, &'a dyn Fn(&Photo) -> f32, f32);

pub struct Rig {
    pub studio: Studio,
    pub effect: &'static str,
    /// The nodes in front of the camera.
    pub set: String,
    /// Values that every picture starts from, as `name=value name=value`.
    pub base: &'static str,
    pub view: &'static str,
    /// The camera node's transform.
    pub place: &'static str,
    /// More components for the camera's node.
    pub extras: &'static str,
    pub follow: &'static str,
    /// The colour of the light from all around.
    pub ambient: &'static str,
    pub time: f64,
    moved: BTreeSet<String>,
}

impl Rig {
    /// The camera is 10 m along Z, over a black background, with no tone mapping.
    pub fn new(effect: &'static str, set: &[String], base: &'static str) -> Self {
        let (studio, set, moved) = (Studio::new(), set.concat(), BTreeSet::new());
        let place = "position: (0, 0, 10)";
        Self {
            studio,
            effect,
            set,
            base,
            view: PLAIN,
            place,
            extras: "",
            follow: "",
            ambient: "#000000",
            time: 0.0,
            moved,
        }
    }

    /// The whole scene. `None` bypasses the effect.
    pub fn nodes(&self, values: Option<&str>) -> String {
        let Self { effect, set, base, view, place, extras, follow, ambient, .. } = self;
        let pairs = base.split_whitespace().chain(values.unwrap_or_default().split_whitespace());
        let merged: BTreeMap<_, _> = pairs.map(|pair| pair.split_once('=').unwrap()).collect();
        let entries = merged.into_iter().map(|(name, value)| {
            let is_text = value.starts_with('#') || value.ends_with(".png") || value.ends_with(".cube");
            if is_text { format!("{name:?}: {value:?},") } else { format!("{name:?}: {value},") }
        });
        let (entries, enabled) = (entries.collect::<String>(), values.is_some());
        format!(
            r##"(name: "Camera", {place}, components: {{
                "Camera": (fov: 22.62, size: 4, far: 100, background: "#000000", tone_map: Clamp, {view}, effects: [
                    (enabled: {enabled}, shader: "builtin:{effect}", follow: "{follow}", values: {{ {entries} }})]),
                {extras} }}),
            (name: "Air", components: {{ "Environment": (source: Color, color: "{ambient}", as_background: false) }}),
            {set}"##
        )
    }

    pub fn with(&mut self, values: &str) -> Photo {
        self.studio.draw_at(&self.nodes(Some(values)), self.time)
    }

    pub fn off(&mut self) -> Photo {
        self.studio.draw_at(&self.nodes(None), self.time)
    }

    /// Checks that each of these sets of values leaves the picture as it is, and gives that picture.
    pub fn unchanged_by(&mut self, neutrals: &[&str]) -> Photo {
        let off = self.off();
        assert!(off.contrast() > 3.0, "the picture is blank");
        for values in neutrals {
            let gap = self.with(values).largest_difference(&off);
            assert!(gap <= 1.0, "`{values}` changes a pixel by {gap}");
        }
        off
    }

    /// Gives `check` the picture with the effect and without, for each anti-aliasing mode, projection and scale.
    pub fn in_every_view(&mut self, check: impl Fn(&Photo, &Photo)) {
        for view in VIEWS {
            println!("{view}");
            self.view = view;
            check(&self.with(""), &self.off());
        }
        self.view = PLAIN;
    }

    pub fn moves(&mut self, rows: &[Row]) {
        let mut failures = Vec::new();
        for (name, first, second, measure, rise) in rows {
            let [from, to] = [first, second].map(|value| measure(&self.with(&format!("{name}={value}"))));
            let line = format!("`{name}` from {first} to {second} takes its measure from {from} to {to}");
            println!("{line}");
            failures.extend((to - from).partial_cmp(rise).is_none_or(|order| order.is_le()).then_some(line));
            self.cover(name);
        }
        assert!(failures.is_empty(), "{}", failures.join("\n"));
    }

    /// Counts a parameter that the test has measured by other means.
    pub fn cover(&mut self, name: &str) {
        self.moved.insert(name.to_owned());
    }

    pub fn assert_every_parameter_moved(&self) {
        let program = self.studio.project.assets.builtin(self.effect).unwrap();
        let names = program.header.params.iter().map(|param| param.field.name.to_string());
        assert_eq!(names.collect::<BTreeSet<_>>(), self.moved);
    }
}

/// A mesh with these values for an unlit material. `more` is further components.
pub fn unlit(name: &str, transform: &str, shape: &str, values: &str, more: &str) -> String {
    format!(
        r#"(name: "{name}", {transform}, components: {{ "Mesh": (shape: {shape}),
            "ShaderMaterial": (shader: "builtin:unlit", values: {{ {values} }}), {more} }}),"#
    )
}

pub fn placed([x, y, z]: [f32; 3], [width, height]: [f32; 2]) -> String {
    format!("position: ({x}, {y}, {z}), scale: ({width}, {height}, 1)")
}

/// An unlit rectangle that faces the camera.
pub fn card(name: &str, position: [f32; 3], size: [f32; 2], color: &str) -> String {
    unlit(name, &placed(position, size), "Quad", &format!(r#""base_color": "{color}""#), "")
}

/// A square that is so many times as bright as white.
pub fn lamp(name: &str, position: [f32; 3], side: f32, brightness: f32) -> String {
    let values = format!(r##""base_color": (color: "#ffffff", intensity: {brightness})"##);
    unlit(name, &placed(position, [side; 2]), "Quad", &values, "")
}

/// The colour at a point of the plane through the origin, in metres.
pub fn seen(photo: &Photo, x: f32, y: f32) -> Vec3 {
    photo.at(0.5 + x * 3.0 / 16.0, 0.5 - y / 4.0)
}

/// Its green, for pictures that are grey.
pub fn level(photo: &Photo, x: f32, y: f32) -> f32 {
    seen(photo, x, y).y
}

/// On mid-grey: red, green and blue at y 0.5, and dark grey and light grey at y -0.5, at x -1, 0 and 1.
pub fn chart() -> [String; 6] {
    let patch = |name, x, y, color| card(name, [x, y, 0.0], [0.8; 2], color);
    [
        card("Wall", [0.0, 0.0, -0.01], [20.0; 2], "#808080"),
        patch("Red", -1.0, 0.5, "#c03030"),
        patch("Green", 0.0, 0.5, "#30c030"),
        patch("Blue", 1.0, 0.5, "#3030c0"),
        patch("Dark", -1.0, -0.5, "#404040"),
        patch("Light", 1.0, -0.5, "#c0c0c0"),
    ]
}

pub fn assert_shows_chart(photo: &Photo) {
    assert!(is_red(seen(photo, -1.0, 0.5)) && is_green(seen(photo, 0.0, 0.5)) && is_blue(seen(photo, 1.0, 0.5)));
    for (x, grey) in [(-1.0, 64.0), (0.0, 128.0), (1.0, 192.0)] {
        assert_near(seen(photo, x, -0.5), [grey; 3], 1.0);
    }
}

#[track_caller]
pub fn assert_near(color: Vec3, expected: [f32; 3], levels: f32) {
    assert!(color.abs_diff_eq(expected.into(), levels), "{color} is not {expected:?}");
}

#[track_caller]
pub fn assert_above(more: f32, less: f32) {
    assert!(more > less, "{more} is not above {less}");
}

/// How far a colour is from grey.
pub fn chroma(color: Vec3) -> f32 {
    color.max_element() - color.min_element()
}
