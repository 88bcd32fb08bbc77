//! A field that refers to an asset, and the list it is picked from.

use egui::{
    Align, Color32, Id, Key, Modifiers, Rect, Response, ScrollArea, Sense, TextureId, Ui, Vec2, WidgetInfo, WidgetType,
    pos2,
};

use crate::buttons::inset_button;
use crate::menu::editor_popup;
use crate::search_box::text_box;
use crate::{icons, paint, theme, tooltip};

const LIST_HEIGHT: f32 = 10.5 * theme::BUTTON_HEIGHT;

pub struct AssetOption {
    pub label: String,
    /// Tells apart options with one label: the folder, say. It is searched too.
    pub detail: String,
    pub icon: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum SlotAction {
    /// An index into the options.
    Pick(usize),
    Clear,
    Open,
}

pub struct AssetSlot<'a> {
    /// The accessible name.
    pub name: &'a str,
    pub current: Option<&'a str>,
    pub icon: &'a str,
    pub thumbnail: Option<TextureId>,
    pub missing: bool,
    /// Lights the slot up while something that fits is being dragged.
    pub droppable: bool,
}

impl AssetSlot<'_> {
    /// `options` is called only while the list is open.
    pub fn show(self, ui: &mut Ui, options: impl FnOnce() -> Vec<AssetOption>) -> (Response, Option<SlotAction>) {
        let (id, rect) = paint::full_width(ui, theme::ROW_HEIGHT);
        let response = ui.interact(rect, id, Sense::click());
        let text = self.current.unwrap_or("None");
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(text.to_owned()),
            ..WidgetInfo::labeled(WidgetType::ComboBox, ui.is_enabled(), self.name)
        });

        paint::field(ui, &response);
        if self.droppable {
            paint::fill(ui, rect, theme::ACCENT.gamma_multiply(if response.contains_pointer() { 0.3 } else { 0.1 }));
            paint::outline(ui, rect, theme::ACCENT);
        } else if self.missing {
            paint::outline(ui, rect, theme::ERROR.gamma_multiply(0.6));
        }
        let mut content = rect;
        self.paint_picture(ui, paint::cut_left(&mut content, 24.0));
        let end = paint::cut_right(&mut content, 20.0);
        paint::elided_text(ui, content, Align::Min, text, theme::BODY, self.color(theme::TEXT));

        let mut action = None;
        if self.current.is_some() && !self.missing {
            let name = format!("Open {}", self.name);
            let open = inset_button(ui, id.with("open"), end, icons::ARROW_SQUARE_OUT, &name, theme::TEXT_DIM);
            action = tooltip(open, "Open", "").clicked().then_some(SlotAction::Open);
        } else {
            paint::icon(ui, end.center(), icons::CARET_DOWN, 11.0, theme::TEXT_DIM);
        }

        if response.clicked() {
            ui.data_mut(|data| data.remove::<Picker>(id));
        }
        let picked = editor_popup(&response, rect.width().max(280.0), |ui| {
            let mut picker: Picker = ui.data(|data| data.get_temp(id)).unwrap_or_default();
            let picked = picker.show(ui, id, &options(), self.current);
            ui.data_mut(|data| data.insert_temp(id, picker));
            picked.inspect(|_| ui.close())
        });
        let problem = if self.missing { "This file is missing." } else { "" };
        (tooltip(response, self.current.unwrap_or_default(), problem), action.or(picked.flatten()))
    }

    fn color(&self, usual: Color32) -> Color32 {
        match self.current {
            _ if self.missing => theme::ERROR,
            None => theme::TEXT_FAINT,
            Some(_) => usual,
        }
    }

    fn paint_picture(&self, ui: &Ui, rect: Rect) {
        if let Some(texture) = self.thumbnail {
            let square = Rect::from_center_size(rect.center(), Vec2::splat(16.0));
            paint::checkerboard(ui, square, 4.0);
            ui.painter().image(texture, square, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
        } else {
            let icon = if self.missing { icons::WARNING } else { self.icon };
            paint::icon(ui, rect.center(), icon, 14.0, self.color(theme::TEXT_DIM));
        }
    }
}

#[derive(Clone, Default)]
struct Picker {
    query: String,
    /// The row that Enter picks.
    highlighted: Option<usize>,
}

impl Picker {
    fn show(&mut self, ui: &mut Ui, id: Id, options: &[AssetOption], current: Option<&str>) -> Option<SlotAction> {
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let (_, rect) = paint::full_width(ui, theme::BUTTON_HEIGHT);
        let search = text_box(ui, id.with("search"), rect, icons::MAGNIFYING_GLASS, &mut self.query, "Find an asset");
        if !search.has_focus() {
            search.request_focus();
        }

        let rows = self.rows(options);
        if search.changed() {
            self.highlighted = (!self.query.is_empty()).then_some(0);
        } else if up || down {
            let moved = self.highlighted.map_or(0, |row| if up { row.saturating_sub(1) } else { row + 1 });
            self.highlighted = Some(moved.min(rows.len().saturating_sub(1)));
        }
        let mut action = self.highlighted.filter(|_| enter).and_then(|row| rows.get(row).copied());

        // Sized for every option, so that the popup does not jump about while the search narrows.
        let height = ((options.len() + 1) as f32 * theme::BUTTON_HEIGHT).min(LIST_HEIGHT);
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut list = ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(height);
        if search.changed() || up || down {
            let center = (self.highlighted.unwrap_or(0) as f32 + 0.5) * theme::BUTTON_HEIGHT;
            list = list.vertical_scroll_offset((center - height / 2.0).max(0.0));
        }
        let none = AssetOption { label: "None".to_owned(), detail: String::new(), icon: icons::PROHIBIT };
        let list = list.show_rows(ui, theme::BUTTON_HEIGHT, rows.len(), |ui, visible| {
            for row in visible {
                let option = if let SlotAction::Pick(index) = rows[row] { &options[index] } else { &none };
                let is_current = option.label == current.unwrap_or(&none.label);
                if option_row(ui, option, self.highlighted == Some(row), is_current).clicked() {
                    action = Some(rows[row]);
                }
            }
        });
        if rows.is_empty() {
            paint::elided_text(ui, list.inner_rect, Align::Center, "Nothing matches", theme::BODY, theme::TEXT_DIM);
        }
        action
    }

    fn rows(&self, options: &[AssetOption]) -> Vec<SlotAction> {
        let query = self.query.trim().to_lowercase();
        let matches = |option: &AssetOption| {
            let text = format!("{}/{}", option.detail, option.label).to_lowercase();
            query.split_whitespace().all(|word| text.contains(word))
        };
        let picks = (0..options.len()).filter(|&index| query.is_empty() || matches(&options[index]));
        query.is_empty().then_some(SlotAction::Clear).into_iter().chain(picks.map(SlotAction::Pick)).collect()
    }
}

fn option_row(ui: &mut Ui, option: &AssetOption, highlighted: bool, is_current: bool) -> Response {
    let (id, mut rect) = paint::full_width(ui, theme::BUTTON_HEIGHT);
    let response = ui.interact(rect, id, Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &option.label));
    if highlighted || response.hovered() {
        paint::fill(ui, rect, if highlighted { theme::SELECTION } else { theme::HOVER });
    }
    let (icon_color, color) = if is_current { (theme::ACCENT, theme::ACCENT) } else { (theme::TEXT_DIM, theme::TEXT) };
    paint::icon(ui, paint::cut_left(&mut rect, 26.0).center(), option.icon, 15.0, icon_color);
    paint::cut_right(&mut rect, 8.0);
    let label = paint::elided_text(ui, rect, Align::Min, &option.label, theme::BODY, color);
    paint::cut_left(&mut rect, label.width() + 12.0);
    paint::elided_text(ui, rect, Align::Max, &option.detail, theme::SMALL, theme::TEXT_FAINT);
    response
}
