//! Rows for the fields of a schema, over one record or several at once.

use diorama_assets::Layers;
use diorama_scene::{Slot, World};
use diorama_schema::{Field, FieldPath, Kind, Record, Schema, Value};
use diorama_shader::Mode;
use diorama_ui::{RowState, fold, property_row, theme, value_editor};
use egui::{Id, RichText, Ui};

use crate::panes::Context;
use crate::panes::parts::matches_search;
use crate::schemas::ValuesSchema;
use crate::workspace::FieldChange;

/// The fields of one thing that is edited.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    /// As they apply.
    pub fields: &'a Record,
    /// Those that its own document holds, which for a prefab's part are its overrides.
    pub held: &'a Record,
}

pub struct Form<'a, 'b> {
    pub context: &'a mut Context<'b>,
    /// The first is the one whose values are shown.
    pub subjects: Vec<Subject<'a>>,
    /// The first subject's node, if it is one.
    pub node: Option<(&'a World, Slot)>,
    /// What a shader named here covers, and the mode that it must have.
    pub covered: (Option<Mode>, Layers),
    pub query: &'a str,
    pub changes: Vec<FieldChange>,
    /// Names the step that the changes make.
    pub label: String,
}

/// A field's value, as its row shows it.
pub struct Reading {
    pub value: Value,
    pub mixed: bool,
    pub state: RowState,
}

impl Form<'_, '_> {
    pub fn record_at(&self, path: &FieldPath) -> Record {
        let fields = self.subjects[0].fields;
        if path.is_empty() { Some(fields) } else { fields.at(path).and_then(Value::as_record) }
            .cloned()
            .unwrap_or_default()
    }

    pub fn read(&self, path: &FieldPath, field: &Field) -> Reading {
        let value_of = |subject: &Subject| {
            subject.fields.at(path).and_then(|value| field.accept(value).ok()).unwrap_or(field.default.clone())
        };
        let value = value_of(&self.subjects[0]);
        let mixed = self.subjects[1..].iter().any(|subject| value_of(subject) != value);
        let state = match self.subjects.iter().any(|subject| subject.held.at(path).is_some()) {
            false => RowState::Unset,
            true if value == field.default && !mixed => RowState::AtDefault,
            true => RowState::Changed,
        };
        Reading { value, mixed, state }
    }

    pub fn change(&mut self, label: &str, change: FieldChange) {
        self.label = format!("{} {label}", if change.value.is_some() { "Set" } else { "Revert" });
        self.changes.push(change);
    }

    pub fn is_searching(&self) -> bool {
        !self.query.trim().is_empty()
    }

    /// Whether the search finds the field, or something inside it. `around` is the text of the headings above it.
    pub fn finds(&self, path: &FieldPath, field: &Field, around: &str) -> bool {
        let around = format!("{around} {} {} {}", field.group, field.label, field.name);
        let any_of =
            |schema: &Schema, path: &FieldPath| schema.fields.iter().any(|inner| self.finds(path, inner, &around));
        let own = path.join(&field.name);
        !field.hidden
            && (matches_search(self.query, &around)
                || match &field.kind {
                    Kind::Values => self.values_schema(path).is_some_and(|values| any_of(&values.schema, &own)),
                    Kind::List(item) => match (&**item, self.subjects[0].fields.at(&own)) {
                        (Kind::Record(schema), Some(Value::List(items))) => {
                            (0..items.len()).any(|index| any_of(schema, &own.join(index.to_string())))
                        }
                        _ => false,
                    },
                    _ => false,
                })
    }

    pub fn values_schema(&self, owner: &FieldPath) -> Option<ValuesSchema> {
        ValuesSchema::new(&self.context.workspace.project.assets, self.covered.1.clone(), &self.record_at(owner))
    }

    /// `is_open` says whether a group starts unfolded.
    pub fn fields(
        &mut self,
        ui: &mut Ui,
        path: &FieldPath,
        schema: &Schema,
        around: &str,
        is_open: impl Fn(&str) -> bool,
    ) {
        let record = self.record_at(path);
        let shown: Vec<&Field> = schema
            .fields
            .iter()
            .filter(|field| schema.applies(field, &record) && self.finds(path, field, around))
            .collect();
        for group in shown.chunk_by(|a, b| a.group == b.group) {
            let (title, is_searching) = (&group[0].group, self.is_searching());
            let holds_any = group.iter().any(|field| self.subjects[0].held.at(&path.join(&field.name)).is_some());
            let mut rows = |ui: &mut Ui| {
                group.iter().for_each(|field| self.field(ui, path, field, &format!("{around} {title} {}", field.label)))
            };
            if title.is_empty() {
                rows(ui);
            } else {
                fold(
                    ui,
                    Id::new((path, &schema.name, title, &group[0].name)),
                    title,
                    is_open(title) || holds_any,
                    is_searching,
                    rows,
                );
            }
        }
    }

    fn field(&mut self, ui: &mut Ui, owner: &FieldPath, field: &Field, around: &str) {
        let path = owner.join(&field.name);
        ui.push_id(&path, |ui| match &field.kind {
            Kind::Values => self.values(ui, owner, &path, around),
            Kind::Record(schema) => self.fields(ui, &path, schema, around, |_| true),
            Kind::List(item) => self.list(ui, &path, field, item, around),
            _ => {
                let reading = self.read(&path, field);
                match self.row(ui, field, &reading) {
                    Some(Some(value)) => {
                        let shown = reading.mixed.then_some(reading.value);
                        self.change(&field.label, FieldChange { shown, ..FieldChange::set(path.clone(), value) });
                    }
                    Some(None) => self.change(&field.label, FieldChange::unset(path.clone())),
                    None => {}
                }
            }
        });
    }

    /// Gives the new value, or `Some(None)` when the row is reverted.
    pub fn row(&mut self, ui: &mut Ui, field: &Field, reading: &Reading) -> Option<Option<Value>> {
        let mut new = None;
        let reverted = property_row(ui, &field.label, &field.tip, reading.state, |ui| {
            new = match field.kind {
                Kind::Asset | Kind::Texture => self.slot(ui, field, reading),
                Kind::Text if !self.text_choices(field).is_empty() => self.text_choice(ui, field, reading),
                _ => value_editor(ui, field, &reading.value, reading.mixed),
            };
        });
        if let Value::Texture(slot) = &reading.value {
            new = new.or(self.texture_placement(ui, field, slot));
        }
        if reverted { Some(None) } else { new.map(Some) }
    }

    /// A shader's parameters.
    fn values(&mut self, ui: &mut Ui, owner: &FieldPath, path: &FieldPath, around: &str) {
        let shader = owner.join("shader");
        let note =
            |ui: &mut Ui, text: &str| _ = ui.label(RichText::new(text).font(theme::SMALL).color(theme::TEXT_DIM));
        if self.subjects.iter().any(|subject| subject.fields.at(&shader) != self.subjects[0].fields.at(&shader)) {
            return note(ui, "These nodes have different shaders.");
        }
        let values = self.values_schema(owner);
        if let Some(ValuesSchema { program, schema, .. }) = &values {
            // A few groups are shown open. Of many, only those that hold something are.
            let groups = |base: bool| {
                program.params().iter().filter(move |param| param.base == base).map(|param| &param.field.group)
            };
            let is_few = groups(false).collect::<Vec<_>>().chunk_by(PartialEq::eq).count() <= 5;
            let leads_with_base = !is_few || groups(false).next().is_none();
            let mut schema = schema.clone();
            schema.fields.sort_by_key(|field| {
                leads_with_base && !(field.group == "Base" && groups(true).any(|group| *group == field.group))
            });
            self.fields(ui, path, &schema, around, |group| {
                if groups(false).any(|own| own == group) { is_few } else { leads_with_base && group == "Base" }
            });
        }
        let held = self.record_at(path);
        let unused: Vec<_> = held
            .iter()
            .filter(|(name, _)| values.as_ref().is_none_or(|values| values.schema.field(name).is_none()))
            .collect();
        if !unused.is_empty() && !self.is_searching() {
            note(
                ui,
                if values.is_some() {
                    "Kept, though the shader has no such parameters:"
                } else {
                    "Kept until the shader works again:"
                },
            );
            for (name, value) in unused {
                let text = |ui: &mut Ui| {
                    _ = ui.add(egui::Label::new(RichText::new(value.to_string()).color(theme::TEXT_DIM)).truncate())
                };
                if property_row(ui, name, "", RowState::Changed, text) {
                    self.change(name, FieldChange::unset(path.join(name)));
                }
            }
        }
    }
}
