//! Reading. A schema directs the parser, so a wrong value is reported where it stands and an unknown one is kept.

use std::fmt;

use ron::value::RawValue;
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{FORMAT_VERSION, conflict_marker};
use crate::{Diagnostic, Field, Kind, Name, Record, Schema, Value, suggestion};

/// Runs `seed` over a whole file.
pub fn parse_document<'a, S: DeserializeSeed<'a>>(file: &str, text: &'a str, seed: S) -> Result<S::Value, Diagnostic> {
    ron::Options::default().from_str_seed(text, seed).map_err(|error| {
        let place = error.span.start;
        conflict_marker(file, text)
            .unwrap_or_else(|| Diagnostic::error(file, error.code).at((place.line as u32, place.col as u32)))
    })
}

/// Reads a document that is one record, such as a material.
pub fn read_record(file: &str, text: &str, schema: &Schema) -> Result<Record, Diagnostic> {
    parse_document(file, text, RecordSeed { schema, versioned: true })
}

pub fn check_version<E: de::Error>(version: u32) -> Result<(), E> {
    if version <= FORMAT_VERSION {
        return Ok(());
    }
    Err(E::custom(format!(
        "This file has format version {version}, and this Diorama reads up to {FORMAT_VERSION}. Update Diorama."
    )))
}

/// Reads a value as typed on a command line or in a shader header, where text needs no quotes.
pub fn parse_value(text: &str, field: &Field) -> Result<Value, String> {
    let text = text.trim();
    let parsed = |text: &str| field.accept(&ron::from_str::<Plain>(text).ok()?.0).ok();
    let value = parsed(text).or_else(|| parsed(&format!("({text})")));
    value.map_or_else(|| field.accept(&text.into()), Ok)
}

/// A field's name, written bare or in quotes.
pub struct Key(pub Name);

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Plain::deserialize(deserializer)?.0 {
            Value::Text(name) => Ok(Self(name)),
            _ => Err(de::Error::custom("Expected a name in quotes.")),
        }
    }
}

/// Reads the value of the entry `name` into `record`.
pub fn read_field<'de, A: MapAccess<'de>>(
    map: &mut A,
    field: Option<&Field>,
    name: &str,
    record: &mut Record,
) -> Result<(), A::Error> {
    let value = match field {
        Some(field) => map.next_value_seed(FieldSeed { field, kind: &field.kind })?,
        None => Value::Raw(map.next_value::<&RawValue>()?.trim().get_ron().into()),
    };
    insert_once(record, name, value)
}

fn insert_once<E: de::Error>(record: &mut Record, name: &str, value: Value) -> Result<(), E> {
    record.insert(name, value).map_or(Ok(()), |_| Err(E::custom(format!("`{name}` is given twice."))))
}

pub struct RecordSeed<'a> {
    pub schema: &'a Schema,
    /// Whether this is a whole document, which has a `version` besides its fields.
    pub versioned: bool,
}

impl<'de> DeserializeSeed<'de> for RecordSeed<'_> {
    type Value = Record;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Record, D::Error> {
        deserializer.deserialize_struct("", &[], self)
    }
}

impl<'de> Visitor<'de> for RecordSeed<'_> {
    type Value = Record;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the fields of {} in brackets", self.schema.name)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Record, A::Error> {
        let mut record = Record::default();
        while let Some(Key(name)) = map.next_key()? {
            if self.versioned && name == "version" {
                check_version(map.next_value()?)?;
            } else {
                read_field(&mut map, self.schema.field(&name), &name, &mut record)?;
            }
        }
        Ok(record)
    }
}

#[derive(Clone, Copy)]
pub struct FieldSeed<'a> {
    pub field: &'a Field,
    /// The field's kind, or its items' while inside a list.
    pub kind: &'a Kind,
}

impl<'de> DeserializeSeed<'de> for FieldSeed<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        let plain = match self.kind {
            Kind::Record(schema) => {
                return RecordSeed { schema, versioned: false }.deserialize(deserializer).map(Value::Record);
            }
            Kind::List(_) => return deserializer.deserialize_seq(self),
            Kind::Values => return deserializer.deserialize_any(self),
            // Only the raw text has a bare word's name.
            Kind::Choice(_) => <&RawValue>::deserialize(deserializer)?.trim().get_ron().trim_matches('"').into(),
            _ => Plain::deserialize(deserializer)?.0,
        };
        let value = match self.kind {
            Kind::Int => self.field.accept(&plain).ok(),
            // Positions in 2D are naturally written as two numbers.
            Kind::Vec3 => {
                plain.to_kind(self.kind).or_else(|| match (plain.to_kind(&Kind::Vec2)?, &self.field.default) {
                    (Value::Vec2(xy), Value::Vec3(default)) => Some(Value::Vec3(xy.extend(default.z))),
                    _ => None,
                })
            }
            _ => plain.to_kind(self.kind),
        };
        value.ok_or_else(|| {
            let hint = match (self.kind, &plain) {
                (Kind::Choice(names), Value::Text(word)) => suggestion(word, names),
                _ => String::new(),
            };
            de::Error::custom(format!("`{}` takes {}.{hint}", self.field.name, self.kind.expectation()))
        })
    }
}

impl<'de> Visitor<'de> for FieldSeed<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.kind.expectation())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Value, A::Error> {
        let Kind::List(kind) = self.kind else { return Err(de::Error::invalid_type(de::Unexpected::Seq, &self)) };
        let items = std::iter::from_fn(|| seq.next_element_seed(Self { kind, ..self }).transpose());
        items.collect::<Result<_, _>>().map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let mut values = Record::default();
        while let Some(Key(name)) = map.next_key()? {
            let raw = map.next_value::<&RawValue>()?.trim();
            let value = match raw.into_rust::<Plain>().map(|plain| plain.0.recognised()) {
                Ok(value @ Value::Bool(_)) => value,
                Ok(Value::List(_) | Value::Record(_)) | Err(_) => Value::Raw(raw.get_ron().into()),
                Ok(_) if raw.get_ron().starts_with(char::is_alphabetic) => Value::Raw(raw.get_ron().into()),
                Ok(value) => value,
            };
            insert_once(&mut values, &name, value)?;
        }
        Ok(Value::Record(values))
    }
}

/// Numbers, text, lists and records, before a kind gives them meaning.
struct Plain(Value);

impl<'de> Deserialize<'de> for Plain {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(PlainVisitor).map(Self)
    }
}

struct PlainVisitor;

impl<'de> Visitor<'de> for PlainVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number, text in quotes, or values in brackets")
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(Value::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(i32::try_from(value).map_or(Value::Float(value as f32), Value::Int))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(i32::try_from(value).map_or(Value::Float(value as f32), Value::Int))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(Value::Float(value as f32))
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Value, A::Error> {
        let items = std::iter::from_fn(|| seq.next_element().map(|item| item.map(|Plain(value)| value)).transpose());
        items.collect::<Result<_, _>>().map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let mut record = Record::default();
        while let Some((Key(name), Plain(value))) = map.next_entry()? {
            insert_once(&mut record, &name, value)?;
        }
        Ok(Value::Record(record))
    }
}
