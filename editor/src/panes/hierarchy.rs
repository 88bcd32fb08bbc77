//! The open scene's tree. Only the rows in view are laid out.

use diorama_scene::{Node, NodeId, Slot, World};
use diorama_ui::{
    button, elided_text, empty_state, icons, menu_heading, menu_item, search_box, submenu, theme, toolbar,
};
use egui::{
    Align, Align2, DragAndDrop, Key, Popup, Rect, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder, pos2,
    vec2,
};
use rustc_hash::FxHashSet;

use super::Context;
use super::parts::{dragged_over, matches_search, name_box, name_for_access, node_icon, preset_icon};
use crate::commands::Command;
use crate::documents::DocumentId;
use crate::workspace::{FieldChange, Placement, presets};

const INDENT: f32 = 14.0;

/// The payload of a drag of the selection.
struct DraggedNodes;

#[derive(Default)]
pub struct Hierarchy {
    query: String,
    /// Nodes that are not as they start: a prefab instance and its parts start closed, and any other open.
    toggled: FxHashSet<NodeId>,
    /// Each row's node and depth, and what the list was made from.
    rows: Vec<(Slot, usize)>,
    rows_for: Option<(DocumentId, u64, String)>,
    /// The node, its name so far, and whether its box has yet to be shown.
    renaming: Option<(NodeId, String, bool)>,
}

impl Hierarchy {
    pub fn show(&mut self, ui: &mut Ui, context: &mut Context) {
        let workspace = context.workspace;
        let Some(scene) = workspace.scene() else {
            return empty_state(
                ui,
                icons::TREE_VIEW,
                "No scene is open",
                "Double-click one in Assets, or make one with Create.",
            );
        };
        let world = &scene.game.world;
        toolbar(ui, |ui| {
            Popup::menu(&button(ui, icons::PLUS, "Add node"))
                .show(|ui| add_menu(ui, context, workspace.default_placement()));
            search_box(ui, &mut self.query, "Filter nodes");
        });
        let revealed = self.take_requests(context, world);
        self.list(world, scene.document);
        let selected: FxHashSet<NodeId> = scene.selection.iter().copied().collect();

        let space = ui.interact(ui.available_rect_before_wrap(), ui.id().with("space"), Sense::click());
        if world.is_empty() {
            empty_state(
                ui,
                icons::TREE_VIEW,
                "This scene is empty",
                "Press Add node, or drag an image or a model here.",
            );
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut is_over_row = false;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, theme::ROW_HEIGHT, self.rows.len(), |ui, visible| {
            if let Some(index) = revealed.and_then(|slot| self.rows.iter().position(|row| row.0 == slot)) {
                let top = ui.cursor().top() + (index as f32 - visible.start as f32) * theme::ROW_HEIGHT;
                ui.scroll_to_rect_animation(
                    Rect::from_x_y_ranges(ui.cursor().x_range(), top..=top + theme::ROW_HEIGHT),
                    None,
                    egui::style::ScrollAnimation::none(),
                );
            }
            visible.for_each(|index| is_over_row |= self.row(ui, context, world, index, &selected));
        });
        if space.clicked() {
            context.run(|workspace| workspace.select(Vec::new()));
        }
        if !is_over_row {
            take_drop(&space, context, None, Placement::Inside(None));
        }
        if space.contains_pointer() && !ui.ctx().text_edit_focused() {
            self.arrow_keys(ui, context, world);
        }
    }

    fn is_open(&self, world: &World, slot: Slot) -> bool {
        let holds_parts = world.children(Some(slot)).first().is_some_and(|child| world.owner(*child).is_some());
        holds_parts == self.toggled.contains(&world.id(slot))
    }

    fn set_open(&mut self, world: &World, slot: Slot, open: bool) {
        if self.is_open(world, slot) != open {
            self.toggled = &self.toggled ^ &FxHashSet::from_iter([world.id(slot)]);
            self.rows_for = None;
        }
    }

    /// Gives a node to scroll to.
    fn take_requests(&mut self, context: &mut Context, world: &World) -> Option<Slot> {
        let requests = &context.workspace.requests;
        let (wanted, rename) = (requests.rename.or(requests.reveal_node)?, requests.rename);
        context.run(move |workspace| {
            workspace.requests.reveal_node.take_if(|node| *node == wanted);
            workspace.requests.rename.take_if(|node| Some(*node) == rename);
        });
        let slot = world.slot(wanted)?;
        world.lineage(slot).skip(1).for_each(|above| self.set_open(world, above, true));
        if rename.is_some() {
            self.renaming = Some((wanted, world.name(slot).into(), true));
        }
        Some(slot)
    }

    fn list(&mut self, world: &World, document: DocumentId) {
        let key = Some((
            document,
            if self.query.is_empty() { world.tree_revision() } else { world.revision() },
            self.query.clone(),
        ));
        if std::mem::replace(&mut self.rows_for, key) == self.rows_for {
            return;
        }
        if !self.query.is_empty() {
            self.rows = world
                .all()
                .filter(|slot| {
                    let groups = world.component::<diorama_scene::Node>(*slot).map(|node| node.groups.join(" "));
                    matches_search(&self.query, &format!("{} {}", world.name(*slot), groups.unwrap_or_default()))
                })
                .map(|slot| (slot, 0))
                .collect();
            return;
        }
        self.rows.clear();
        let mut stack: Vec<_> = world.children(None).iter().rev().map(|slot| (*slot, 0)).collect();
        while let Some((slot, depth)) = stack.pop() {
            self.rows.push((slot, depth));
            let children = world.children(Some(slot));
            if !children.is_empty() && self.is_open(world, slot) {
                stack.extend(children.iter().rev().map(|child| (*child, depth + 1)));
            }
        }
    }

    /// Says whether the pointer is over it.
    fn row(
        &mut self,
        ui: &mut Ui,
        context: &mut Context,
        world: &World,
        index: usize,
        selected: &FxHashSet<NodeId>,
    ) -> bool {
        let (slot, depth) = self.rows[index];
        let (id, name) = (world.id(slot), world.name(slot));
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), theme::ROW_HEIGHT));
        let response = ui.interact(rect, egui::Id::new(("node", id)), Sense::click_and_drag());
        name_for_access(&response, &format!("Node {name}"), selected.contains(&id));
        if selected.contains(&id) || response.contains_pointer() {
            ui.painter().rect_filled(
                rect.shrink2(vec2(4.0, 0.0)),
                theme::RADIUS,
                if selected.contains(&id) { theme::SELECTION } else { theme::RAISED },
            );
        }
        let left = (rect.left() + 6.0 + depth as f32 * INDENT).min(rect.right() - 110.0).max(rect.left());
        let cell = |x: f32| Rect::from_min_size(pos2(x, rect.top()), vec2(18.0, rect.height()));
        let glyph = |ui: &Ui, cell: Rect, icon, color, name: String| {
            let response = ui.interact(cell, egui::Id::new((id, &name[..4])), Sense::click());
            name_for_access(&response, &name, false);
            ui.painter().text(
                cell.center(),
                Align2::CENTER_CENTER,
                icon,
                theme::BODY,
                if response.hovered() { theme::TEXT } else { color },
            );
            response.clicked()
        };
        if !world.children(Some(slot)).is_empty() && self.query.is_empty() {
            let is_open = self.is_open(world, slot);
            if glyph(
                ui,
                cell(left),
                if is_open { icons::CARET_DOWN } else { icons::CARET_RIGHT },
                theme::TEXT_FAINT,
                format!("Fold {name}"),
            ) {
                self.set_open(world, slot, !is_open);
            }
        }
        let fade = if world.is_shown(slot) { 1.0 } else { 0.45 };
        let (icon, tint) = node_icon(world.fields(slot));
        ui.painter().text(
            cell(left + 17.0).center(),
            Align2::CENTER_CENTER,
            icon,
            theme::ICON,
            tint.gamma_multiply(fade),
        );
        let name_rect = rect.with_min_x(left + 39.0).with_max_x(rect.right() - 28.0);
        if !self.rename_box(ui, context, name_rect, slot, id) {
            let color = if world.owner(slot).is_some() { theme::TEXT_DIM } else { theme::TEXT };
            elided_text(ui, name_rect, Align::Min, &name, theme::BODY, color.gamma_multiply(fade));
        }
        let is_visible = world.component::<Node>(slot).is_none_or(|node| node.visible);
        let (eye, verb) = if is_visible { (icons::EYE, "Hide") } else { (icons::EYE_SLASH, "Show") };
        if (response.contains_pointer() || !is_visible)
            && glyph(ui, cell(rect.right() - 27.0), eye, theme::TEXT_DIM, format!("{verb} {name}"))
        {
            context.run(move |workspace| {
                workspace.set_fields(verb, [(slot, FieldChange::set("Node.visible", !is_visible))])
            });
        }
        self.react(ui, context, world, index, &response, selected.contains(&id));
        response.contains_pointer()
    }

    /// Says whether the row is being renamed.
    fn rename_box(&mut self, ui: &mut Ui, context: &mut Context, rect: Rect, slot: Slot, id: NodeId) -> bool {
        let Some((_, name, is_new)) = self.renaming.as_mut().filter(|renaming| renaming.0 == id) else { return false };
        let outcome = name_box(
            &mut ui.new_child(UiBuilder::new().id(egui::Id::new("rename")).max_rect(rect)),
            name,
            std::mem::take(is_new),
            "New name",
        );
        if let Some((_, name, _)) = self.renaming.take_if(|_| outcome.is_some()).filter(|_| outcome == Some(true)) {
            context.run(move |workspace| workspace.rename(slot, &name));
        }
        true
    }

    fn react(
        &mut self,
        ui: &Ui,
        context: &mut Context,
        world: &World,
        index: usize,
        response: &Response,
        is_selected: bool,
    ) {
        let (slot, modifiers) = (self.rows[index].0, ui.input(|input| input.modifiers));
        let id = world.id(slot);
        if response.clicked() && modifiers.command {
            context.run(move |workspace| workspace.toggle_selected(id));
        } else if response.clicked() && modifiers.shift {
            let anchor = context
                .workspace
                .selection()
                .first()
                .and_then(|first| self.rows.iter().position(|row| row.0 == *first))
                .unwrap_or(index);
            let mut range: Vec<_> =
                self.rows[anchor.min(index)..=anchor.max(index)].iter().map(|row| world.id(row.0)).collect();
            if index < anchor {
                range.reverse();
            }
            context.run(move |workspace| workspace.select(range));
        } else if response.double_clicked() && is_selected {
            context.run(move |workspace| workspace.requests.rename = Some(id));
        } else if response.clicked() || !is_selected && (response.secondary_clicked() || response.drag_started()) {
            context.run(move |workspace| workspace.select(vec![id]));
        }
        response.dnd_set_drag_payload(DraggedNodes);
        response.context_menu(|ui| {
            submenu(ui, icons::PLUS, "Add child", |ui| add_menu(ui, context, Placement::Inside(Some(slot))));
            [Command::Rename, Command::Duplicate, Command::Delete, Command::Frame, Command::MoveToView]
                .into_iter()
                .for_each(|command| command.menu_item(ui, context));
        });

        let Some(pointer) = ui
            .ctx()
            .pointer_interact_pos()
            .filter(|_| response.contains_pointer() && DragAndDrop::has_any_payload(ui.ctx()))
        else {
            return;
        };
        let (rect, stroke) = (response.rect.shrink2(vec2(4.0, 0.0)), Stroke::new(1.5, theme::ACCENT));
        let placement = match (pointer.y - rect.top()) / rect.height() {
            ..0.25 => Placement::Before(slot),
            0.75.. => Placement::After(slot),
            _ => Placement::Inside(Some(slot)),
        };
        match placement {
            Placement::Before(_) => ui.painter().hline(rect.x_range(), rect.top(), stroke),
            Placement::After(_) => ui.painter().hline(rect.x_range(), rect.bottom(), stroke),
            Placement::Inside(_) => ui.painter().rect_stroke(rect, theme::RADIUS, stroke, StrokeKind::Inside),
        };
        // A drag that ends on what it began with was a slip of the hand.
        if !is_selected || !DragAndDrop::has_payload_of_type::<DraggedNodes>(ui.ctx()) {
            take_drop(response, context, Some(slot), placement);
        }
    }

    fn arrow_keys(&mut self, ui: &Ui, context: &mut Context, world: &World) {
        let Some(index) =
            context.workspace.selection().last().and_then(|last| self.rows.iter().position(|row| row.0 == *last))
        else {
            return;
        };
        let pressed = |key| ui.input(|input| input.key_pressed(key));
        let step = isize::from(pressed(Key::ArrowDown)) - isize::from(pressed(Key::ArrowUp));
        if let Some(id) =
            self.rows.get(index.wrapping_add_signed(step)).filter(|_| step != 0).map(|row| world.id(row.0))
        {
            context.run(move |workspace| workspace.select(vec![id]));
        } else if pressed(Key::ArrowLeft) || pressed(Key::ArrowRight) {
            self.set_open(world, self.rows[index].0, pressed(Key::ArrowRight));
        }
    }
}

fn take_drop(response: &Response, context: &mut Context, onto: Option<Slot>, placement: Placement) {
    if let Some((asset, true)) = dragged_over(response) {
        let position = context.workspace.scene().map(|scene| scene.view.middle()).unwrap_or_default();
        context.run(move |workspace| workspace.drop_asset(&asset, onto, position, placement));
    } else if response.dnd_release_payload::<DraggedNodes>().is_some() {
        context.run(move |workspace| workspace.move_selection(placement));
    }
}

fn add_menu(ui: &mut Ui, context: &mut Context, placement: Placement) {
    let presets = presets();
    ui.horizontal_top(|ui| {
        for categories in [&["Scene", "2D"][..], &["3D"], &["Shapes"]] {
            ui.vertical(|ui| {
                ui.set_width(170.0);
                for category in categories {
                    menu_heading(ui, category);
                    for preset in presets.iter().filter(|preset| preset.category == *category) {
                        if menu_item(ui, preset_icon(&preset.node), &preset.node.name(), "").clicked() {
                            let preset = preset.clone();
                            context.run(move |workspace| workspace.add_preset(&preset, placement));
                        }
                    }
                }
            });
        }
    });
}
