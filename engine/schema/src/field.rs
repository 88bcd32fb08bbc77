//! Descriptions of fields.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{AssetKind, Name, Record, Value, suggestion};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Bool,
    Int,
    Float,
    Vec2,
    Vec3,
    Vec4,
    Color,
    Text,
    /// One of these names.
    Choice(Vec<Name>),
    /// A reference to one of the kinds in [`Field::accepts`].
    Asset,
    Texture,
    Curve,
    Gradient,
    List(Box<Kind>),
    Record(Arc<Schema>),
    /// A shader's parameter values. Their schema is the shader named by the `shader` field beside them, which may
    /// be missing or broken, so they are kept whatever they are.
    Values,
}

impl Kind {
    /// What a value of this kind looks like, for messages.
    pub fn expectation(&self) -> String {
        let text = match self {
            Self::Bool => "true or false",
            Self::Int => "a whole number",
            Self::Float => "a number",
            Self::Vec2 => "two numbers, such as (1, 2)",
            Self::Vec3 => "three numbers, such as (1, 2, 3)",
            Self::Vec4 => "four numbers, such as (1, 2, 3, 4)",
            Self::Color => "a colour, such as #ff8800",
            Self::Text => "text in quotes",
            Self::Choice(names) => return format!("one of {}", names.join(", ")),
            Self::Asset => "a file's path",
            Self::Texture => "an image's path",
            Self::Curve => "points, such as [(0, 0), (1, 1)]",
            Self::Gradient => "colour stops, such as [(0, \"#000000\"), (1, \"#ffffff\")]",
            Self::List(_) => "a list in square brackets",
            Self::Record(_) | Self::Values => "fields in brackets",
        };
        text.to_owned()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub name: Name,
    pub kind: Kind,
    /// [`Value::None`] for a field that is worked out when it is not set.
    pub default: Value,
    pub label: String,
    pub tip: String,
    pub group: Name,
    /// The ends of the slider. A typed value may lie outside them.
    pub range: Option<(f32, f32)>,
    pub step: Option<f32>,
    pub unit: Name,
    /// Labels for the values 0, 1, 2… of an [`Kind::Int`].
    pub choices: Vec<Name>,
    pub accepts: Vec<AssetKind>,
    /// The field matters only while the named choice field holds one of these.
    pub when: Option<(Name, Vec<Name>)>,
    /// Kept in files but not offered in the Inspector.
    pub hidden: bool,
}

impl Field {
    pub fn new(name: &str, kind: Kind, default: Value) -> Self {
        Self {
            name: name.into(),
            accepts: if kind == Kind::Texture { vec![AssetKind::Texture] } else { Vec::new() },
            kind,
            default,
            label: label_from_name(name),
            tip: String::new(),
            group: Name::default(),
            range: None,
            step: None,
            unit: Name::default(),
            choices: Vec::new(),
            when: None,
            hidden: false,
        }
    }

    /// `value` as this field holds it, or why it does not fit.
    pub fn accept(&self, value: &Value) -> Result<Value, String> {
        if let Value::Text(text) = value
            && let Some(index) = self.choices.iter().position(|label| label.eq_ignore_ascii_case(text))
        {
            return Ok(Value::Int(index as i32));
        }
        value.to_kind(&self.kind).ok_or_else(|| format!("`{}` takes {}.", self.name, self.kind.expectation()))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Schema {
    pub name: Name,
    pub tip: String,
    pub fields: Vec<Field>,
}

impl Schema {
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// The field of this name, or a message that offers the nearest one.
    pub fn require(&self, name: &str) -> Result<&Field, String> {
        self.field(name).ok_or_else(|| {
            let hint = suggestion(name, self.fields.iter().map(|field| &field.name));
            format!("{} has no `{name}`.{hint}", self.name)
        })
    }

    /// Whether `field` has any effect, given the other values of its record.
    pub fn applies(&self, field: &Field, record: &Record) -> bool {
        let Some((other, wanted)) = &field.when else { return true };
        let current = record.get(other).or_else(|| Some(&self.field(other)?.default));
        matches!(current, Some(Value::Choice(choice)) if wanted.contains(choice))
    }
}

/// `rim_power` and `RimPower` both read "Rim power".
pub fn label_from_name(name: &str) -> String {
    let mut label = String::new();
    let mut previous = '_';
    for letter in name.chars() {
        let starts_word = previous == '_' || (letter.is_uppercase() && previous.is_lowercase());
        if letter != '_' {
            if label.is_empty() {
                label.extend(letter.to_uppercase());
            } else if starts_word {
                label.push(' ');
                label.extend(letter.to_lowercase());
            } else {
                label.push(letter);
            }
        }
        previous = letter;
    }
    label
}
