//! The Inspector for one node or several: a section for each component that they all have.

use diorama_scene::components::{COMPONENTS, ShaderMaterial, schema_of};
use diorama_scene::{Node, Slot, World};
use diorama_schema::{Described, FieldPath, Record, Schema, label_from_name};
use diorama_ui::{button, icon_named, icons, menu_heading, menu_item, section, theme, tool_button};
use egui::{Id, Popup, RichText, Ui};

use super::form::{Form, Subject};
use super::heading;
use crate::panes::Context;
use crate::panes::parts::node_icon;
use crate::schemas::covered_by;
use crate::workspace::FieldChange;

/// A row says "mixed" from this many nodes. A change still goes to all that are selected.
const COMPARED: usize = 256;

pub fn show(ui: &mut Ui, context: &mut Context, world: &World, selection: &[Slot], query: &str) {
    let Some(&slot) = selection.last() else { return };
    let detail = world.owner(slot).map(|owner| format!("part of {}", world.name(owner))).unwrap_or_default();
    match selection.len() {
        1 => heading(ui, node_icon(world.fields(slot)), &world.name(slot), &detail),
        count => heading(ui, (icons::SELECTION_ALL, theme::TEXT_DIM), &format!("{count} nodes"), ""),
    }
    let subjects = selection
        .iter()
        .rev()
        .take(COMPARED)
        .map(|slot| Subject { fields: world.fields(*slot), held: world.held(*slot) });
    let assets = &context.workspace.project.assets;
    let mut form = Form {
        context,
        subjects: subjects.collect(),
        node: Some((world, slot)),
        covered: Default::default(),
        query,
        changes: Vec::new(),
        label: String::new(),
    };
    let all_have = |name: &str| selection.iter().all(|slot| world.fields(*slot).get(name).is_some());

    // A node's own fields are one section, and a mesh or a model shows its material's values before it holds any.
    let can_have_material =
        selection.iter().take(COMPARED).all(|slot| covered_by(assets, world, *slot, ShaderMaterial::NAME).0.is_some());
    let inherits_material = world.inherited::<ShaderMaterial>(slot).is_some() && !all_have(ShaderMaterial::NAME);
    component(ui, &mut form, Node::schema(), icons::ARROWS_OUT_CARDINAL, false);
    for info in COMPONENTS {
        let is_offered = info.name == ShaderMaterial::NAME && can_have_material && !inherits_material;
        if all_have(info.name) || is_offered {
            form.covered = covered_by(assets, world, slot, info.name);
            let is_removable = all_have(info.name)
                && (world.owner(slot).is_none() || world.source(slot).fields.get(info.name).is_none());
            component(ui, &mut form, (info.schema)(), icon_named(info.icon), is_removable);
        }
    }
    if !form.is_searching() {
        for (name, _) in world.fields(slot).iter().filter(|(name, _)| schema_of(name).is_none()) {
            let note = |ui: &mut Ui| {
                _ = ui.label(
                    RichText::new("This version of Diorama does not know it. It is kept as it is.")
                        .color(theme::TEXT_DIM),
                )
            };
            section(ui, Id::new(name), icons::QUESTION, name, "", false, |ui| remove_button(ui, &mut form, name), note);
        }
        ui.add_space(6.0);
        ui.vertical_centered(|ui| {
            Popup::menu(&button(ui, icons::PLUS, "Add component")).show(|ui| add_menu(ui, &mut form, all_have))
        });
    }

    let Form { changes, label, context, .. } = form;
    if !changes.is_empty() {
        let changes: Vec<_> =
            selection.iter().flat_map(|slot| changes.iter().map(|change| (*slot, change.clone()))).collect();
        context.run(move |workspace| workspace.set_fields(&label, changes));
    }
}

fn component(ui: &mut Ui, form: &mut Form, schema: &Schema, icon: &str, is_removable: bool) {
    let (path, title) = (FieldPath::from(schema.name.as_str()), label_from_name(&schema.name));
    let around = format!("{title} {}", schema.name);
    if !schema.fields.iter().any(|field| form.finds(&path, field, &around)) {
        return;
    }
    let (mut removes, mut saves, mut copies) = (false, false, false);
    let values = form
        .values_schema(&path)
        .filter(|_| schema.name == ShaderMaterial::NAME && is_removable && form.subjects.len() == 1);
    let builtin = values
        .as_ref()
        .and_then(|values| values.shader.builtin_name())
        .filter(|name| !name.contains('/'))
        .map(String::from);
    let header = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        removes = is_removable && tool_button(ui, icons::X, &format!("Remove {title}"), false).clicked();
        saves = values.is_some() && tool_button(ui, icons::FLOPPY_DISK, "Save as a material", false).clicked();
        copies = builtin.is_some()
            && tool_button(ui, icons::COPY_SIMPLE, "Copy the shader into the project", false).clicked();
    };
    let is_searching = form.is_searching();
    section(ui, Id::new(&path), icon, &title, &schema.tip, is_searching, header, |ui| {
        form.fields(ui, &path, schema, &around, |group| !["Several cameras", "Cookie", "Blending"].contains(&group));
    });
    if removes {
        remove(form, &schema.name);
    }
    let Some((_, slot)) = form.node else { return };
    if saves {
        form.context.run(move |workspace| workspace.save_as_material(slot));
    }
    if let Some(name) = builtin.filter(|_| copies) {
        form.context.run(move |workspace| {
            let change =
                workspace.copy_builtin(&name).map(|copy| (slot, FieldChange::set("ShaderMaterial.shader", copy)));
            workspace.set_fields("Use the copied shader", change);
        });
    }
}

fn remove_button(ui: &mut Ui, form: &mut Form, name: &str) {
    if tool_button(ui, icons::X, &format!("Remove {name}"), false).clicked() {
        remove(form, name);
    }
}

fn remove(form: &mut Form, name: &str) {
    form.changes.push(FieldChange::unset(FieldPath::default().join(name)));
    form.label = format!("Remove {}", label_from_name(name));
}

fn add_menu(ui: &mut Ui, form: &mut Form, all_have: impl Fn(&str) -> bool) {
    ui.horizontal_top(|ui| {
        for categories in [["2D", "3D", "Scene"], ["Look", "Movement", ""]] {
            ui.vertical(|ui| {
                ui.set_width(170.0);
                for category in categories {
                    let offered: Vec<_> =
                        COMPONENTS.iter().filter(|info| info.category == category && !all_have(info.name)).collect();
                    offered.first().into_iter().for_each(|_| menu_heading(ui, category));
                    for info in offered {
                        let title = label_from_name(info.name);
                        if diorama_ui::tooltip(
                            menu_item(ui, icon_named(info.icon), &title, ""),
                            "",
                            &(info.schema)().tip,
                        )
                        .clicked()
                        {
                            form.context.run(move |workspace| add(workspace, info.name, &title));
                        }
                    }
                }
            });
        }
    });
}

fn add(workspace: &mut crate::workspace::Workspace, name: &str, title: &str) {
    let lacks = |slot: &Slot| workspace.world().is_some_and(|world| world.fields(*slot).get(name).is_none());
    let changes: Vec<_> = workspace
        .selection()
        .into_iter()
        .filter(lacks)
        .map(|slot| (slot, FieldChange::set(name, Record::default())))
        .collect();
    workspace.set_fields(&format!("Add {title}"), changes);
}
