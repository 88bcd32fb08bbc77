use diorama_schema::{Field, Kind, Value};
use diorama_ui::{AssetOption, AssetSlot, SlotAction, Tab, TabAction, icons, search_box, tab_strip};
use egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;

use crate::support::{Gestures, harness, row};

#[test]
fn drop_downs_return_the_name_or_the_index() {
    let blend = Kind::Choice(vec!["Mix".into(), "SoftLight".into()]);
    let mut ui = row(Field::new("blend", blend, Value::Choice("Mix".into())));
    ui.click("Blend");
    ui.click("Soft light");
    assert_eq!(ui.state().edits, [Value::Choice("SoftLight".into())]);
    assert!(ui.query_by_label("Mix").is_none());

    let choices = vec!["Steady".into(), "Pulsing".into()];
    let mut ui = row(Field { choices, ..Field::new("style", Kind::Int, Value::Int(0)) });
    ui.click("Style");
    ui.click("Pulsing");
    assert_eq!(ui.state().edits, [Value::Int(1)]);
}

#[test]
fn checkboxes_toggle_and_text_commits_once() {
    let mut ui = row(Field::new("visible", Kind::Bool, Value::Bool(true)));
    ui.click("Visible");
    assert_eq!(ui.state().edits, [Value::Bool(false)]);

    let mut ui = row(Field::new("title", Kind::Text, "old".into()));
    ui.enter("Title", "new");
    assert_eq!(ui.state().edits, ["new".into()]);
}

#[test]
fn an_asset_slot_searches_picks_clears_and_opens() {
    let mut ui = harness(vec2(400.0, 500.0), (Vec::new(), 0), |ui, (actions, listings)| {
        let slot = AssetSlot {
            name: "Image",
            current: Some("tile 1.png"),
            icon: icons::IMAGE,
            thumbnail: None,
            missing: false,
            droppable: false,
        };
        let option =
            |index| AssetOption { label: format!("tile {index}.png"), detail: "art".into(), icon: icons::IMAGE };
        let options = || {
            *listings += 1;
            (0..10_000).map(option).collect()
        };
        actions.extend(slot.show(ui, options).1);
    });
    assert_eq!(ui.state().1, 0, "options are listed only while the popup is open");

    ui.click("Image");
    assert!(ui.query_all_by_label_contains("tile").count() < 20);
    ui.write("9876");
    ui.click("tile 9876.png");
    ui.click("Image");
    ui.write("ART 777");
    ui.press(Modifiers::NONE, Key::ArrowDown);
    ui.press(Modifiers::NONE, Key::Enter);
    ui.click("Image");
    ui.click("None");
    ui.click("Open Image");
    assert_eq!(ui.state().0, [SlotAction::Pick(9876), SlotAction::Pick(1777), SlotAction::Clear, SlotAction::Open]);
}

#[test]
fn tabs_select_close_and_scroll_to_the_selected_one() {
    let mut ui = harness(vec2(300.0, 100.0), (Vec::new(), 0), |ui, (actions, selected)| {
        let titles = ["water.wgsl", "haze.wgsl", "ripple.wgsl", "firework.wgsl"];
        let tabs = titles.map(|title| Tab { title, icon: icons::CODE, unsaved: true });
        actions.extend(tab_strip(ui, &tabs, *selected));
    });
    ui.click("haze.wgsl");
    ui.state_mut().1 = 3;
    ui.run();
    ui.click("Close firework.wgsl");
    assert_eq!(ui.state().0, [TabAction::Select(1), TabAction::Close(3)]);
}

#[test]
fn a_search_box_is_typed_in_and_cleared() {
    let mut ui = harness(vec2(300.0, 100.0), String::new(), |ui, query| _ = search_box(ui, query, "Filter"));
    ui.click("Filter");
    ui.write("fox");
    assert_eq!(ui.state(), "fox");
    ui.click("Clear Filter");
    assert_eq!(ui.state(), "");
}
