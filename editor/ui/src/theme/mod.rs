//! Colours by role, fonts and measurements.

mod dock;
mod fonts;
mod style;

pub use dock::dock_style;
use egui::{Color32, FontId};

const fn rgb(hex: u32) -> Color32 {
    let [_, r, g, b] = hex.to_be_bytes();
    Color32::from_rgb(r, g, b)
}

/// The window, and the gaps between panes.
pub const BACKDROP: Color32 = rgb(0x0e1117);
pub const PANEL: Color32 = rgb(0x1b202a);
/// Section headers and cards.
pub const RAISED: Color32 = rgb(0x262d3a);
/// Menus, popups and tooltips.
pub const OVERLAY: Color32 = rgb(0x212733);
/// Inputs.
pub const FIELD: Color32 = rgb(0x12161d);
pub const HOVER: Color32 = rgb(0x303949);
pub const BORDER: Color32 = rgb(0x2c3442);
/// The border of a hovered input, and of whatever floats.
pub const BORDER_STRONG: Color32 = rgb(0x465269);
pub const TEXT: Color32 = rgb(0xe1e6ef);
pub const TEXT_DIM: Color32 = rgb(0x9da8bb);
pub const TEXT_FAINT: Color32 = rgb(0x6b778d);
pub const ACCENT: Color32 = rgb(0xf5b04c);
pub const ON_ACCENT: Color32 = rgb(0x211503);
/// The fill of a selected row.
pub const SELECTION: Color32 = rgb(0x33435f);
/// The filled part of a slider.
pub const SLIDER: Color32 = rgb(0x334564);
pub const ERROR: Color32 = rgb(0xf7717d);
pub const WARNING: Color32 = rgb(0xeccb60);
pub const SUCCESS: Color32 = rgb(0x74d39a);
pub const INFO: Color32 = rgb(0x74b4f7);
pub const AXES: [Color32; 3] = [rgb(0xf0626e), rgb(0x8bd05a), rgb(0x5b9ff5)];
pub const CHECKER: [Color32; 2] = [rgb(0x555b66), rgb(0x8a909b)];

/// The colours of source code.
pub mod syntax {
    use super::{Color32, rgb};

    pub const BACKGROUND: Color32 = rgb(0x151921);
    pub const CURRENT_LINE: Color32 = rgb(0x1d232e);
    pub const PLAIN: Color32 = rgb(0xd5dbe6);
    pub const PUNCTUATION: Color32 = rgb(0x929eb3);
    pub const KEYWORD: Color32 = rgb(0xc99bf2);
    pub const TYPE: Color32 = rgb(0x62d0c4);
    pub const NUMBER: Color32 = rgb(0xf59b76);
    pub const CALL: Color32 = rgb(0x7db8fa);
    pub const COMMENT: Color32 = rgb(0x707d94);
    pub const DIRECTIVE: Color32 = super::ACCENT;
    pub const DIRECTIVE_OPTION: Color32 = rgb(0xc2a578);
    pub const STRING: Color32 = rgb(0xa5d88a);
}

pub const ROW_HEIGHT: f32 = 22.0;
/// Buttons, search boxes and menu rows.
pub const BUTTON_HEIGHT: f32 = 24.0;
pub const RADIUS: u8 = 4;
/// Panes and popups.
pub const LARGE_RADIUS: u8 = 6;

pub const BODY: FontId = FontId::proportional(13.0);
pub const SMALL: FontId = FontId::proportional(11.5);
pub const ICON: FontId = FontId::proportional(15.0);
pub const CODE: FontId = FontId::monospace(13.0);

/// Inter SemiBold.
pub fn strong(size: f32) -> FontId {
    FontId::new(size, fonts::strong_family())
}

/// Call before the first frame: egui takes up new fonts only between frames.
pub fn install(ctx: &egui::Context) {
    ctx.set_fonts(fonts::definitions());
    ctx.set_theme(egui::Theme::Dark);
    ctx.all_styles_mut(style::apply);
}
