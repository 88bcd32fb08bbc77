//! Typing into a field. The text is a draft until it is committed, so one edit is one step to undo.

use egui::{Align, Key, Ui, WidgetType, vec2};

use super::{Control, MIXED};
use crate::search_box::bare_text_edit;
use crate::text_cursor::select_all;
use crate::{paint, theme};

pub enum Typing {
    /// The field does not have the keyboard. The caller draws it.
    Idle,
    Active,
    Committed(String),
}

#[derive(Clone)]
struct Draft {
    text: String,
    typed: bool,
    last_pass: u64,
}

/// Turns the control into a text box while it has the focus, starting with `initial` selected.
pub fn show(
    ui: &mut Ui,
    control: Control,
    initial: impl FnOnce() -> String,
    is_valid: impl Fn(&str) -> bool,
) -> Typing {
    let id = control.id;
    let pass = ui.ctx().cumulative_pass_nr();
    // A draft left by a field that vanished must not be committed when the field comes back.
    let resumed = ui.data(|data| data.get_temp::<Draft>(id)).filter(|draft| draft.last_pass + 1 >= pass);
    let Some(mut draft) = resumed.or_else(|| begin(ui, control, initial)) else { return Typing::Idle };

    let had_focus = ui.memory(|memory| memory.has_focus(id));
    paint::fill(ui, control.rect, theme::FIELD);
    let padding = if control.rect.width() < 60.0 { 4.0 } else { 7.0 };
    let response = bare_text_edit(ui, id, control.rect.shrink2(vec2(padding, 0.0)), &mut draft.text, control.name);
    draft.typed |= response.changed();
    let fits = draft.text.is_empty() || is_valid(&draft.text);
    paint::outline(ui, control.rect, if fits { theme::ACCENT } else { theme::ERROR });

    let (entered, cancelled, pressed_elsewhere) = ui.input(|input| {
        let outside = input.pointer.interact_pos().is_some_and(|at| !control.rect.contains(at));
        (input.key_pressed(Key::Enter), input.key_pressed(Key::Escape), input.pointer.any_pressed() && outside)
    });
    // Commit on the press: by the release, the click may have selected another node for this field to edit.
    if pressed_elsewhere {
        response.surrender_focus();
    }
    if ui.memory(|memory| memory.has_focus(id)) {
        ui.data_mut(|data| data.insert_temp(id, Draft { last_pass: pass, ..draft }));
        return Typing::Active;
    }
    ui.data_mut(|data| data.remove::<Draft>(id));
    ui.request_repaint();
    let confirmed = entered && had_focus && !control.mixed;
    if !cancelled && (draft.typed || confirmed) { Typing::Committed(draft.text) } else { Typing::Active }
}

fn begin(ui: &Ui, control: Control, initial: impl FnOnce() -> String) -> Option<Draft> {
    // Asking early lets Tab land in the text box on this frame.
    let has_focus = ui.is_enabled()
        && !ui.is_sizing_pass()
        && ui.memory_mut(|memory| {
            memory.interested_in_focus(control.id, ui.layer_id());
            memory.has_focus(control.id)
        });
    if !has_focus {
        return None;
    }
    let text = if control.mixed { String::new() } else { initial() };
    select_all(ui, control.id, &text);
    ui.scroll_to_rect(control.rect, None);
    Some(Draft { text, typed: false, last_pass: 0 })
}

pub fn text_field(ui: &mut Ui, control: Control, text: &str) -> Option<String> {
    checked_text_field(ui, control, text, |text| Some(text.to_owned()))
}

/// A text field that commits only what `parse` accepts.
pub fn checked_text_field<T>(
    ui: &mut Ui,
    control: Control,
    text: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Option<T> {
    match show(ui, control, || text.to_owned(), |draft| parse(draft).is_some()) {
        Typing::Committed(draft) => parse(&draft),
        Typing::Active => None,
        Typing::Idle => {
            let response = control.field(ui, WidgetType::TextEdit, text).on_hover_cursor(egui::CursorIcon::Text);
            let (text, color) = if control.mixed { (MIXED, theme::TEXT_DIM) } else { (text, theme::TEXT) };
            paint::elided_text(ui, control.rect.shrink2(vec2(7.0, 0.0)), Align::Min, text, theme::BODY, color);
            if response.clicked() {
                response.request_focus();
                ui.request_repaint();
            }
            None
        }
    }
}
