//! The one way in which documents change, and undo and redo.

use std::sync::Arc;

use diorama_assets::{Assets, Layers};
use diorama_scene::{NodeId, SceneNode, Slot};
use diorama_schema::{FieldPath, Record, Value};
use rustc_hash::FxHashMap;

use super::{Export, Workspace};
use crate::documents::{Change, Content, DocumentId, Edit};

/// A new value for a field, or `None` to let the field go.
#[derive(Clone)]
pub struct FieldChange {
    pub path: FieldPath,
    pub value: Option<Value>,
    /// What a vector's row showed. Nodes that disagreed with it keep the components that were not touched.
    pub shown: Option<Value>,
}

impl FieldChange {
    pub fn set(path: impl Into<FieldPath>, value: impl Into<Value>) -> Self {
        Self { path: path.into(), value: Some(value.into()), shown: None }
    }

    pub fn unset(path: FieldPath) -> Self {
        Self { path, value: None, shown: None }
    }

    /// This change for the one thing whose fields are `fields`, and any that follow from it.
    fn applied_to(&self, assets: &Assets, fields: &Record, default: Option<&Value>) -> Vec<(FieldPath, Option<Value>)> {
        let own = fields.at(&self.path).or(default);
        let per_axis = || {
            let [new, shown, own] =
                [self.value.as_ref(), self.shown.as_ref(), own].map(|value| value.and_then(Value::as_numbers));
            let numbers: Vec<f32> = new?
                .into_iter()
                .zip(shown?)
                .zip(own?)
                .map(|((new, shown), own)| if new == shown { own } else { new })
                .collect();
            Some(Value::List(numbers.into_iter().map(Value::Float).collect()).recognised())
        };
        let mut changes = vec![(self.path.clone(), per_axis().or(self.value.clone()))];
        // Values that a newly chosen shader has no use for would only be reported as problems.
        if let (Some((name, owner)), Some(shader)) =
            (self.path.split_last(), self.value.as_ref().and_then(Value::as_asset))
        {
            let values = FieldPath::from(owner).join("values");
            let schema =
                Layers::of(assets, shader).program(assets).filter(|_| name == "shader").map(|program| program.schema());
            let held = fields.at(&values).and_then(Value::as_record).into_iter().flat_map(Record::iter);
            let unused = held.filter(|(name, value)| {
                schema
                    .as_ref()
                    .is_some_and(|schema| schema.field(name).is_none_or(|field| field.accept(value).is_err()))
            });
            changes.extend(unused.map(|(name, _)| (values.join(name), None)));
        }
        changes
    }
}

impl Workspace {
    pub fn edit(&mut self, label: &str, document: DocumentId, edits: Vec<Edit>) {
        if !edits.is_empty() {
            let selection = self.scene().map(|scene| scene.selection.clone()).unwrap_or_default();
            let mut change = self.history.change(document, edits);
            self.apply(&mut change);
            self.history.record(label, change, selection);
            // What was last said is about the project as it stood before this.
            self.notice = None;
            if matches!(self.export, Export::Done(_)) {
                self.export = Export::Idle;
            }
        }
    }

    /// Adds, replaces or removes nodes of the open scene. Those that would not change are left out.
    pub fn edit_nodes(&mut self, label: &str, nodes: impl IntoIterator<Item = (NodeId, Option<SceneNode>)>) {
        let Some(document) = self.scene().map(|scene| scene.document) else { return };
        let scene = self.documents[document].content.scene();
        let differs = |(id, node): &(NodeId, Option<SceneNode>)| {
            scene.and_then(|scene| scene.get(*id)).map(|old| &**old) != node.as_ref()
        };
        let edits = nodes.into_iter().filter(differs).map(|(id, node)| Edit::Node(id, node.map(Arc::new))).collect();
        self.edit(label, document, edits);
    }

    /// Changes fields of nodes. For a part of a prefab, that is an override in its instance.
    pub fn set_fields(&mut self, label: &str, changes: impl IntoIterator<Item = (Slot, FieldChange)>) {
        let Some(world) = self.world() else { return };
        let mut holders: FxHashMap<NodeId, SceneNode> = FxHashMap::default();
        for (slot, change) in changes.into_iter().filter(|(slot, _)| world.contains(*slot)) {
            let source = world.source(world.holder(slot));
            let holder = holders.entry(source.id).or_insert_with(|| SceneNode::clone(source));
            let field =
                change.path.get(1).and_then(|name| diorama_scene::components::schema_of(&change.path[0])?.field(name));
            for (path, value) in
                change.applied_to(&self.project.assets, world.fields(slot), field.map(|field| &field.default))
            {
                world.write(holder, slot, &path, value);
            }
        }
        self.edit_nodes(label, holders.into_iter().map(|(id, node)| (id, Some(node))));
    }

    /// Changes fields of a material, of the project's settings or of an image's.
    pub fn set_record(&mut self, label: &str, document: DocumentId, changes: &[FieldChange]) {
        let content = &self.documents[document].content;
        let Some(before) = content.record() else { return };
        let mut record = before.clone();
        for (path, value) in changes.iter().flat_map(|change| change.applied_to(&self.project.assets, before, None)) {
            record.set_at(&path, value);
        }
        if record != *before {
            self.edit(label, document, vec![Edit::Whole(content.with_record(record))]);
        }
    }

    /// Applies a change to its document, and to everything that shows that document.
    fn apply(&mut self, change: &mut Change) {
        change.apply(&mut self.documents);
        let document = &self.documents[change.document];
        let Content::Scene(scene) = &document.content else {
            return document
                .content
                .live_asset()
                .into_iter()
                .for_each(|asset| self.project.hold(&document.path, Some(asset)));
        };
        let touched = |edit: &Edit| match edit {
            Edit::Node(id, _) => vec![*id],
            Edit::Whole(Content::Scene(other)) => scene.differences(other),
            _ => Vec::new(),
        };
        let ids: Vec<NodeId> = change.edits.iter().flat_map(touched).collect();
        ids.iter()
            .filter_map(|id| scene.get(*id))
            .for_each(|node| node.for_each_asset(&mut |asset| self.project.request(asset)));
        let open = self.scenes.iter_mut().map(|open| (open.document, &mut open.game));
        for (_, game) in open
            .chain(self.play.as_mut().map(|play| (play.document, &mut play.game)))
            .filter(|(shown, _)| *shown == change.document)
        {
            game.world.apply(scene, ids.iter().copied(), &self.project.assets);
            game.settle(&self.project.assets);
        }
    }

    pub fn undo(&mut self) {
        self.travel(true);
    }

    pub fn redo(&mut self) {
        self.travel(false);
    }

    fn travel(&mut self, back: bool) {
        self.history.end_gesture();
        let Some(mut step) = if back { &mut self.history.done } else { &mut self.history.undone }.pop_back() else {
            return;
        };
        step.changes.iter_mut().for_each(|change| self.apply(change));
        step.changes.reverse();
        // What is undone should be in view.
        if let Some(index) =
            self.scenes.iter().position(|scene| step.changes.iter().any(|change| change.document == scene.document))
        {
            self.active_scene = index;
            std::mem::swap(&mut self.scenes[index].selection, &mut step.selection);
        }
        self.say(format!("{} {}", if back { "Undid:" } else { "Redid:" }, step.label));
        if back { &mut self.history.undone } else { &mut self.history.done }.push_back(step);
    }
}
