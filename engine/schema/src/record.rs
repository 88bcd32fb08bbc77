//! Named values.

use serde::{Deserialize, Serialize};

use crate::{AssetRef, Name, Value};

/// The values that something holds, sorted by name. A field that is absent follows its default.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
pub struct Record(Vec<(Name, Value)>);

impl Record {
    pub const EMPTY: &Self = &Self(Vec::new());

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Name, &Value)> {
        self.0.iter().map(|(name, value)| (name, value))
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    pub fn get_mut(&mut self, name: &str) -> Option<&mut Value> {
        self.0.iter_mut().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    pub fn record(&self, name: &str) -> Option<&Record> {
        self.get(name)?.as_record()
    }

    /// Gives back the value that it replaced.
    pub fn insert(&mut self, name: &str, value: Value) -> Option<Value> {
        match self.0.binary_search_by(|(key, _)| key.as_str().cmp(name)) {
            Ok(index) => Some(std::mem::replace(&mut self.0[index].1, value)),
            Err(index) => {
                // Records are small and numerous: spare capacity would outweigh them.
                self.0.reserve_exact(1);
                self.0.insert(index, (name.into(), value));
                None
            }
        }
    }

    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.insert(name, value.into());
        self
    }

    pub fn remove(&mut self, name: &str) -> Option<Value> {
        let index = self.0.iter().position(|(key, _)| key == name)?;
        Some(self.0.remove(index).1)
    }

    pub fn at(&self, path: &[Name]) -> Option<&Value> {
        let (first, rest) = path.split_first()?;
        rest.iter().try_fold(self.get(first)?, |value, name| match value {
            Value::List(items) => items.get(name.parse::<usize>().ok()?),
            other => other.as_record()?.get(name),
        })
    }

    /// Sets or, with `None`, lets go of the value at `path`. Records on the way are made; list items are not.
    pub fn set_at(&mut self, path: &[Name], value: Option<Value>) {
        match (path, value) {
            ([], _) => {}
            ([name], Some(value)) => _ = self.insert(name, value),
            ([name], None) => _ = self.remove(name),
            ([name, rest @ ..], value) => {
                if value.is_some() && !matches!(self.get(name), Some(Value::Record(_) | Value::List(_))) {
                    self.insert(name, Value::Record(Self::default()));
                }
                match self.get_mut(name) {
                    Some(Value::Record(inner)) => inner.set_at(rest, value),
                    Some(Value::List(items)) => set_item(items, rest, value),
                    _ => {}
                }
            }
        }
    }

    /// Lays `overrides` over these values, field by field.
    pub fn merge(&mut self, overrides: &Record) {
        for (name, value) in overrides.iter() {
            match (self.get_mut(name), value) {
                (Some(Value::Record(inner)), Value::Record(over)) => inner.merge(over),
                _ => _ = self.insert(name, value.clone()),
            }
        }
    }

    pub fn for_each_asset(&self, visit: &mut impl FnMut(&AssetRef)) {
        self.0.iter().for_each(|(_, value)| value.for_each_asset(visit));
    }
}

fn set_item(items: &mut Vec<Value>, path: &[Name], value: Option<Value>) {
    let Some(index) = path[0].parse::<usize>().ok().filter(|index| *index < items.len()) else { return };
    match (&path[1..], value, &mut items[index]) {
        ([], Some(value), item) => *item = value,
        ([], None, _) => _ = items.remove(index),
        (rest, value, Value::Record(inner)) => inner.set_at(rest, value),
        _ => {}
    }
}

impl<S: AsRef<str>> FromIterator<(S, Value)> for Record {
    fn from_iter<I: IntoIterator<Item = (S, Value)>>(entries: I) -> Self {
        entries.into_iter().fold(Self::default(), |record, (name, value)| record.with(name.as_ref(), value))
    }
}
