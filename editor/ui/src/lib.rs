//! The editor's theme and widgets. They know about fields and values, but not about scenes, projects or undo: a
//! widget is shown a value and returns what the user made of it.
//!
//! Every control has an accessible name, and none asks for a repaint while it is left alone.

mod asset_slot;
mod buttons;
mod code;
mod menu;
mod paint;
mod pane;
mod property_row;
mod search_box;
mod section;
mod tab_strip;
mod text_cursor;
pub mod theme;
mod tooltip;
mod values;

pub use asset_slot::{AssetOption, AssetSlot, SlotAction};
pub use buttons::{button, primary_button, tool_button};
pub use code::{code_editor, code_has_keyboard};
pub use egui_phosphor::regular as icons;
pub use menu::{menu_heading, menu_item, submenu};
pub use paint::{checkerboard, elided_text};
pub use pane::{empty_state, toolbar, toolbar_separator};
pub use property_row::{RowState, property_row};
pub use search_box::search_box;
pub use section::{fold, section};
pub use tab_strip::{Tab, TabAction, tab_strip};
pub use tooltip::tooltip;
pub use values::value_editor;

/// The glyph for a Phosphor name such as `VIDEO_CAMERA`, or a placeholder if there is no such icon.
pub fn icon_named(name: &str) -> &'static str {
    icons::ICONS.iter().find(|(known, _)| *known == name).map_or(icons::CIRCLE_DASHED, |(_, glyph)| glyph)
}
