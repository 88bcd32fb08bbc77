//! The address of a value inside a record.

use std::fmt;
use std::ops::Deref;

use crate::Name;

/// Names from the outside in, such as `Sprite.color`. A list's items are named by number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct FieldPath(Vec<Name>);

impl FieldPath {
    pub fn join(&self, name: impl AsRef<str>) -> Self {
        Self(self.iter().cloned().chain([Name::new(name)]).collect())
    }
}

impl From<&str> for FieldPath {
    fn from(dotted: &str) -> Self {
        Self(dotted.split('.').map(Name::new).collect())
    }
}

impl From<&[Name]> for FieldPath {
    fn from(names: &[Name]) -> Self {
        Self(names.to_vec())
    }
}

impl Deref for FieldPath {
    type Target = [Name];

    fn deref(&self) -> &[Name] {
        &self.0
    }
}

impl fmt::Display for FieldPath {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.join("."))
    }
}
