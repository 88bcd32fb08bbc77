//! Writing. Each field has its own line and brackets never share one, so changing a value changes one line.

use std::fmt::{self, Display, Write};

use super::FORMAT_VERSION;
use crate::{AssetRef, Color, Described, Kind, Record, Schema, TextureSlot, Value};

/// The text of a document that is one record, such as a material.
pub fn write_record(record: &Record, schema: &Schema, refresh: &dyn Fn(&AssetRef) -> AssetRef) -> String {
    let mut writer = Writer::new(refresh);
    writer.fields(record, schema, false);
    writer.finish()
}

pub struct Writer<'a> {
    text: String,
    depth: usize,
    /// Gives a reference its asset's present path.
    refresh: &'a dyn Fn(&AssetRef) -> AssetRef,
}

impl<'a> Writer<'a> {
    pub fn new(refresh: &'a dyn Fn(&AssetRef) -> AssetRef) -> Self {
        Self { text: format!("(\n    version: {FORMAT_VERSION},\n"), depth: 1, refresh }
    }

    pub fn finish(self) -> String {
        self.text + ")\n"
    }

    pub fn line(&mut self, line: impl Display) {
        self.text.extend(std::iter::repeat_n("    ", self.depth));
        _ = writeln!(self.text, "{line}");
    }

    /// Writes `opening`, what `inside` writes one level deeper, and `closing`.
    pub fn block(&mut self, opening: impl Display, closing: char, inside: impl FnOnce(&mut Self)) {
        self.line(opening);
        self.depth += 1;
        inside(self);
        self.depth -= 1;
        self.line(format_args!("{closing},"));
    }

    /// Writes a record's fields in the schema's order, then those that it does not know.
    pub fn fields(&mut self, record: &Record, schema: &Schema, keep_defaults: bool) {
        for field in &schema.fields {
            let label = format_args!("{}: ", field.name);
            match record.get(&field.name) {
                // Written even when empty, so that the first value adds one line.
                None if field.kind == Kind::Values => self.value(label, &field.default, &field.kind, keep_defaults),
                Some(value) if keep_defaults || *value != field.default || field.kind == Kind::Values => {
                    self.value(label, value, &field.kind, keep_defaults);
                }
                _ => {}
            }
        }
        for (name, value) in record.iter().filter(|(name, _)| schema.field(name).is_none()) {
            self.inline(format_args!("{name}: "), value);
        }
    }

    pub fn inline(&mut self, label: fmt::Arguments, value: &Value) {
        let refresh = self.refresh;
        self.line(format_args!("{label}{},", Inline(value, refresh)));
    }

    fn value(&mut self, label: fmt::Arguments, value: &Value, kind: &Kind, keep_defaults: bool) {
        match (kind, value) {
            (Kind::Record(schema), Value::Record(record)) => {
                self.block(format_args!("{label}("), ')', |writer| writer.fields(record, schema, keep_defaults));
            }
            (Kind::Values, Value::Record(values)) => self.block(format_args!("{label}{{"), '}', |writer| {
                values.iter().for_each(|(name, value)| writer.inline(format_args!("{name:?}: "), value));
            }),
            (Kind::List(kind), Value::List(items)) => self.block(format_args!("{label}["), ']', |writer| {
                items.iter().for_each(|item| writer.value(format_args!(""), item, kind, false));
            }),
            _ => self.inline(label, value),
        }
    }
}

struct Inline<'a>(&'a Value, &'a dyn Fn(&AssetRef) -> AssetRef);

impl Inline<'_> {
    fn joined<T>(
        f: &mut fmt::Formatter,
        brackets: [char; 2],
        items: impl IntoIterator<Item = T>,
        write: impl Fn(&mut fmt::Formatter, T) -> fmt::Result,
    ) -> fmt::Result {
        f.write_char(brackets[0])?;
        for (index, item) in items.into_iter().enumerate() {
            f.write_str(if index == 0 { "" } else { ", " })?;
            write(f, item)?;
        }
        f.write_char(brackets[1])
    }

    fn numbers(f: &mut fmt::Formatter, numbers: &[f32]) -> fmt::Result {
        Self::joined(f, ['(', ')'], numbers, |f, number| write!(f, "{number:?}"))
    }

    fn color(f: &mut fmt::Formatter, color: Color) -> fmt::Result {
        if color.intensity != 1.0 {
            f.write_str("(color: ")?;
            Self::color(f, Color::new(color.rgba))?;
            write!(f, ", intensity: {:?})", color.intensity)
        } else if Color::from_bytes(color.to_bytes()) == color {
            write!(f, "\"{}\"", color.to_hex())
        } else {
            Self::numbers(f, &color.rgba)
        }
    }

    fn asset(&self, f: &mut fmt::Formatter, asset: &AssetRef) -> fmt::Result {
        let AssetRef { path, id, part } = (self.1)(asset);
        if id.is_none() && part.is_empty() {
            return write!(f, "{path:?}");
        }
        write!(f, "(path: {path:?}")?;
        if let Some(id) = id {
            write!(f, ", id: \"{id}\"")?;
        }
        if !part.is_empty() {
            write!(f, ", part: {part:?}")?;
        }
        f.write_char(')')
    }

    fn record(&self, f: &mut fmt::Formatter, record: &Record) -> fmt::Result {
        Self::joined(f, ['(', ')'], record.iter(), |f, (name, value)| write!(f, "{name}: {}", Inline(value, self.1)))
    }
}

impl Display for Inline<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Value::None => f.write_str("None"),
            Value::Bool(value) => write!(f, "{value}"),
            Value::Int(value) => write!(f, "{value}"),
            Value::Float(value) => write!(f, "{value:?}"),
            Value::Vec2(vector) => Self::numbers(f, vector.as_ref()),
            Value::Vec3(vector) => Self::numbers(f, vector.as_ref()),
            Value::Vec4(vector) => Self::numbers(f, vector),
            Value::Color(color) => Self::color(f, *color),
            Value::Text(text) => write!(f, "{text:?}"),
            Value::Choice(name) => f.write_str(name),
            Value::Asset(asset) => self.asset(f, asset),
            Value::Texture(slot) if **slot == TextureSlot::from(slot.image.clone()) && !slot.image.is_empty() => {
                self.asset(f, &slot.image)
            }
            Value::Texture(slot) => self.record(f, &slot.to_record().with("image", slot.image.clone())),
            Value::Curve(curve) => Self::joined(f, ['[', ']'], &curve.points, |f, at| Self::numbers(f, at.as_ref())),
            Value::Gradient(gradient) => Self::joined(f, ['[', ']'], &gradient.stops, |f, (at, color)| {
                write!(f, "({at:?}, {})", Inline(&Value::Color(*color), self.1))
            }),
            Value::List(items) => Self::joined(f, ['[', ']'], items, |f, item| Inline(item, self.1).fmt(f)),
            Value::Record(record) => self.record(f, record),
            Value::Raw(text) => f.write_str(text),
        }
    }
}

/// The value as a file would hold it.
impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Inline(self, &AssetRef::clone).fmt(f)
    }
}
