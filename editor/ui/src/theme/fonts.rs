//! The embedded fonts.

use std::sync::{Arc, LazyLock};

use egui::{FontData, FontDefinitions, FontFamily};

const REGULAR: &[u8] = include_bytes!("../../../../assets/fonts/Inter-Regular.otf");
const SEMI_BOLD: &[u8] = include_bytes!("../../../../assets/fonts/Inter-SemiBold.otf");
const MONO: &[u8] = include_bytes!("../../../../assets/fonts/JetBrainsMono-Regular.ttf");

pub fn strong_family() -> FontFamily {
    static FAMILY: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("strong".into()));
    FAMILY.clone()
}

pub fn definitions() -> FontDefinitions {
    let icons = egui_phosphor::Variant::Regular.font_bytes();
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in [("regular", REGULAR), ("semi-bold", SEMI_BOLD), ("mono", MONO), ("icons", icons)] {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
    }
    // The text fonts have had their private-use glyphs removed, so icons fall through to Phosphor.
    for (family, names) in [
        (FontFamily::Proportional, ["regular", "icons", "mono"]),
        (strong_family(), ["semi-bold", "icons", "mono"]),
        (FontFamily::Monospace, ["mono", "regular", "icons"]),
    ] {
        fonts.families.insert(family, names.map(String::from).into());
    }
    fonts
}
