//! From a change to a node of the world, to the change in its scene: the node's own entry, or an override.

use diorama_schema::{Kind, Name, Record, Value};

use super::{Slot, World};
use crate::{NodeId, SceneNode};

impl World {
    /// The node of the scene that holds this one's edits: itself, or the outermost instance that it is a part of.
    pub fn holder(&self, slot: Slot) -> Slot {
        std::iter::successors(Some(slot), |slot| self.owner(*slot)).last().unwrap_or(slot)
    }

    /// The key of this node's overrides in its holder.
    fn override_key(&self, slot: Slot) -> Option<NodeId> {
        self.owner(slot).map(|_| self.id(self.holder(slot)).inner(0, self.id(slot)))
    }

    /// The values that the scene itself holds for this node.
    pub fn held(&self, slot: Slot) -> &Record {
        let holder = self.source(self.holder(slot));
        self.override_key(slot).map_or(&holder.fields, |key| holder.overrides.get(&key).unwrap_or(Record::EMPTY))
    }

    /// Sets, or lets go of, a value of the node at `slot`, in `holder`, a copy of its holder's entry.
    pub fn write(&self, holder: &mut SceneNode, slot: Slot, path: &[Name], value: Option<Value>) {
        let Some(key) = self.override_key(slot) else {
            let value = value.filter(|value| !is_default(path, value));
            return holder.fields.set_at(path, value);
        };
        let overrides = holder.overrides.entry(key).or_default();
        // An override replaces a list whole, so it starts from the items that the prefab has.
        for length in 1..path.len() {
            if let (Some(list @ Value::List(_)), None) =
                (self.fields(slot).at(&path[..length]), overrides.at(&path[..length]))
            {
                overrides.set_at(&path[..length], Some(list.clone()));
            }
        }
        overrides.set_at(path, value);
        for length in (1..path.len()).rev() {
            let prefix = &path[..length];
            let empty = overrides.at(prefix).and_then(Value::as_record).is_some_and(Record::is_empty);
            let in_list = matches!(overrides.at(&path[..length - 1]), Some(Value::List(_)));
            // An empty record still adds a component that the prefab lacks.
            if empty && !in_list && (length > 1 || self.source(slot).fields.at(prefix).is_some()) {
                overrides.set_at(prefix, None);
            }
        }
        if overrides.is_empty() {
            holder.overrides.remove(&key);
        }
    }
}

/// A component's field follows its default rather than holding it, as it does once saved and read again.
fn is_default(path: &[Name], value: &Value) -> bool {
    let [component, name] = path else { return false };
    let field = crate::components::schema_of(component).and_then(|schema| schema.field(name));
    field.is_some_and(|field| field.default == *value && field.kind != Kind::Values)
}
