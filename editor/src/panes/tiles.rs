//! A grid of thumbnails, for the Assets and Looks panes.

use diorama_schema::AssetRef;
use diorama_ui::{elided_text, theme};
use egui::{Align, Align2, FontId, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};

use super::Context;
use super::parts::name_for_access;
use crate::shown_picture::paint;

const NARROWEST: f32 = 84.0;
const GAP: f32 = 6.0;
const CAPTION: f32 = 20.0;

#[derive(Clone, Copy)]
pub struct Grid {
    pub columns: usize,
    pub tile: egui::Vec2,
}

pub struct Tile<'a> {
    pub name: &'a str,
    /// What a screen reader calls it.
    pub access_name: &'a str,
    pub icon: &'a str,
    /// What it shows a picture of, and can be dragged as.
    pub asset: Option<&'a AssetRef>,
    pub selected: bool,
    pub has_error: bool,
}

impl Grid {
    pub fn fitting(ui: &mut Ui) -> Self {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        let width = ui.available_width() - 8.0;
        let columns = (((width + GAP) / (NARROWEST + GAP)) as usize).max(1);
        let across = ((width + GAP) / columns as f32 - GAP).floor().clamp(16.0, 128.0);
        Self { columns, tile: vec2(across, (across * 0.75).round() + CAPTION) }
    }

    pub fn show(self, ui: &mut Ui, context: &mut Context, tile: Tile) -> Response {
        let (rect, response) = ui.allocate_exact_size(self.tile, Sense::click_and_drag());
        name_for_access(&response, tile.access_name, tile.selected);
        if let Some(asset) = tile.asset {
            response.dnd_set_drag_payload(asset.clone());
        }
        if !ui.is_rect_visible(rect) {
            return response;
        }
        let picture = Rect::from_min_size(rect.min, self.tile - vec2(0.0, CAPTION));
        let is_pointed_at = response.hovered() && !ui.input(|input| input.pointer.any_down());
        let moves = is_pointed_at && tile.asset.is_some_and(|asset| asset.builtin_name().is_some());
        match tile.asset.and_then(|asset| context.thumbnails.tile(asset, moves)) {
            Some(id) => paint(ui, id, picture, theme::LARGE_RADIUS),
            None => {
                ui.painter().rect_filled(picture, theme::LARGE_RADIUS, theme::RAISED);
                ui.painter().text(
                    picture.center(),
                    Align2::CENTER_CENTER,
                    tile.icon,
                    FontId::proportional(28.0),
                    theme::TEXT_DIM,
                );
            }
        }
        let edge = [
            (tile.selected, theme::ACCENT),
            (tile.has_error, theme::ERROR),
            (response.hovered(), theme::BORDER_STRONG),
        ];
        if let Some((_, color)) = edge.into_iter().find(|(applies, _)| *applies) {
            ui.painter().rect_stroke(picture, theme::LARGE_RADIUS, Stroke::new(2.0, color), StrokeKind::Inside);
        }
        let color = if tile.has_error {
            theme::ERROR
        } else if tile.selected || response.hovered() {
            theme::TEXT
        } else {
            theme::TEXT_DIM
        };
        elided_text(ui, rect.with_min_y(picture.max.y + 2.0), Align::Center, tile.name, theme::SMALL, color);
        response
    }
}
