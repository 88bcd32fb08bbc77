//! Hue, saturation and value of sRGB colours. egui's own `Hsva` works in linear light, which is not what artists'
//! pickers show.

#[derive(Clone, Copy, Default)]
pub struct Hsv {
    pub hue: f32,
    pub saturation: f32,
    pub value: f32,
}

impl Hsv {
    /// Grey has no hue and black has no saturation, so for those the present ones are kept.
    pub fn moved_to(self, [r, g, b]: [f32; 3]) -> Self {
        let value = r.max(g).max(b);
        let chroma = value - r.min(g).min(b);
        let sixths = if value == r {
            (g - b) / chroma
        } else if value == g {
            (b - r) / chroma + 2.0
        } else {
            (r - g) / chroma + 4.0
        };
        Self {
            hue: if chroma > 0.0 { (sixths / 6.0).rem_euclid(1.0) } else { self.hue },
            saturation: if value > 0.0 { (chroma / value).min(1.0) } else { self.saturation },
            value: value.clamp(0.0, 1.0),
        }
    }

    pub fn to_bytes(self) -> [u8; 3] {
        [5.0, 3.0, 1.0].map(|offset: f32| {
            let sixths = (offset + self.hue * 6.0) % 6.0;
            let channel = self.value * (1.0 - self.saturation * sixths.min(4.0 - sixths).clamp(0.0, 1.0));
            (channel * 255.0).round() as u8
        })
    }

    pub fn to_color32(self) -> egui::Color32 {
        let [r, g, b] = self.to_bytes();
        egui::Color32::from_rgb(r, g, b)
    }
}
