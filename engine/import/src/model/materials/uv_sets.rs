//! A vertex has two UV sets, and a glTF material may name any.

use std::collections::BTreeSet;

use serde_json::Value as Json;

/// The file's numbers for the two sets that are kept.
#[derive(Clone, Copy)]
pub struct UvSets(pub [u64; 2]);

impl UvSets {
    /// Sets 0 and 1 keep their places, and a later one takes a place that is free. Also says whether all found one.
    pub fn used_by(material: &Json) -> (Self, bool) {
        let mut used = BTreeSet::new();
        collect(material, &mut used);
        let mut later = used.range(2..).copied();
        let mut kept = [0, 1];
        for place in kept.iter_mut().rev().filter(|place| !used.contains(place)) {
            *place = later.next().unwrap_or(*place);
        }
        (Self(kept), later.next().is_none())
    }

    /// Which of the two a texture reference reads.
    pub fn place_of(self, texture: &Json) -> i32 {
        i32::from(set_of(texture) == self.0[1])
    }
}

fn set_of(texture: &Json) -> u64 {
    texture["extensions"]["KHR_texture_transform"]["texCoord"].as_u64().or(texture["texCoord"].as_u64()).unwrap_or(0)
}

fn collect(json: &Json, used: &mut BTreeSet<u64>) {
    for (key, value) in json.as_object().into_iter().flatten() {
        if key.ends_with("Texture") {
            used.insert(set_of(value));
        } else if key != "extras" {
            collect(value, used);
        }
    }
}
