//! Any value that a field can hold, and the forms that each kind accepts.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::{AssetId, AssetKind, AssetRef, Color, Curve, Described, Gradient, Kind, Name, Record, TextureSlot};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Value {
    #[default]
    None,
    Bool(bool),
    Int(i32),
    Float(f32),
    Vec2(Vec2),
    Vec3(Vec3),
    Vec4([f32; 4]),
    Color(Color),
    Text(Name),
    Choice(Name),
    Asset(Arc<AssetRef>),
    Texture(Arc<TextureSlot>),
    Curve(Curve),
    Gradient(Gradient),
    List(Vec<Value>),
    Record(Record),
    /// RON that this build has no field for, kept as written.
    Raw(Arc<str>),
}

impl Value {
    pub fn as_record(&self) -> Option<&Record> {
        if let Self::Record(record) = self { Some(record) } else { None }
    }

    pub fn as_asset(&self) -> Option<&AssetRef> {
        match self {
            Self::Asset(asset) => Some(asset),
            Self::Texture(slot) => Some(&slot.image),
            _ => None,
        }
    }

    pub fn as_number(&self) -> Option<f32> {
        match *self {
            Self::Float(number) if number.is_finite() => Some(number),
            Self::Int(number) => Some(number as f32),
            _ => None,
        }
    }

    /// The components of a vector, or of a list of numbers.
    pub fn as_numbers(&self) -> Option<Vec<f32>> {
        match self {
            Self::Vec2(vector) => Some(vector.to_array().into()),
            Self::Vec3(vector) => Some(vector.to_array().into()),
            Self::Vec4(vector) => Some(vector.into()),
            Self::List(items) => items.iter().map(Self::as_number).collect(),
            _ => None,
        }
    }

    /// Calls `visit` with each reference that names something.
    pub fn for_each_asset(&self, visit: &mut impl FnMut(&AssetRef)) {
        match self {
            Self::List(items) => items.iter().for_each(|item| item.for_each_asset(visit)),
            Self::Record(record) => record.for_each_asset(visit),
            other => other.as_asset().filter(|asset| !asset.is_empty()).into_iter().for_each(visit),
        }
    }

    /// This value in the one form that `kind` stores, if it can be read as that kind.
    pub fn to_kind(&self, kind: &Kind) -> Option<Self> {
        Some(match (kind, self) {
            (Kind::Bool, Self::Bool(_))
            | (Kind::Int, Self::Int(_))
            | (Kind::Text, Self::Text(_))
            | (Kind::Curve, Self::Curve(_))
            | (Kind::Gradient, Self::Gradient(_))
            | (Kind::Texture, Self::Texture(_))
            | (Kind::Record(_) | Kind::Values, Self::Record(_)) => self.clone(),
            (Kind::Bool, Self::Int(number @ 0..=1)) => Self::Bool(*number == 1),
            (Kind::Int, Self::Float(number)) if number.fract() == 0.0 => Self::Int(*number as i32),
            (Kind::Float, _) => Self::Float(self.as_number()?),
            (Kind::Vec2, _) => Self::Vec2(Vec2::from_array(self.as_numbers()?.try_into().ok()?)),
            (Kind::Vec3, _) => Self::Vec3(Vec3::from_array(self.as_numbers()?.try_into().ok()?)),
            (Kind::Vec4, _) => Self::Vec4(self.as_numbers()?.try_into().ok()?),
            (Kind::Color, _) => Self::Color(self.to_color()?),
            (Kind::Choice(names), Self::Choice(name) | Self::Text(name)) => {
                Self::Choice(names.iter().find(|known| known.eq_ignore_ascii_case(name))?.clone())
            }
            (Kind::Asset, _) => self.to_asset()?.into(),
            (Kind::Texture, Self::Record(record)) if record.get("image").is_some() => {
                let field = |(name, value): (&Name, _)| {
                    Some((name.clone(), TextureSlot::schema().field(name)?.accept(value).ok()?))
                };
                Self::Texture(TextureSlot::from_record(&record.iter().map(field).collect::<Option<_>>()?).into())
            }
            (Kind::Texture, _) => Self::Texture(Arc::new(self.to_asset()?.into())),
            (Kind::Curve, Self::List(points)) if !points.is_empty() => {
                let point = |point: &Self| Some(Vec2::from_array(point.as_numbers()?.try_into().ok()?));
                Self::Curve(Curve::new(points.iter().map(point).collect::<Option<_>>()?))
            }
            (Kind::Gradient, Self::List(stops)) if !stops.is_empty() => {
                let stop = |stop: &Self| match stop {
                    Self::List(pair) if pair.len() == 2 => Some((pair[0].as_number()?, pair[1].to_color()?)),
                    _ => None,
                };
                Self::Gradient(Gradient::new(stops.iter().map(stop).collect::<Option<_>>()?))
            }
            (Kind::List(item), Self::List(items)) => {
                Self::List(items.iter().map(|value| value.to_kind(item)).collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }

    /// Works out the kind from the form alone, for shader values, whose shader may not be at hand.
    pub fn recognised(self) -> Self {
        let kinds: &[Kind] = match &self {
            Self::Text(text) if AssetKind::of_path(text).is_some() => &[Kind::Texture],
            Self::Text(_) => &[Kind::Color],
            Self::List(_) => &[Kind::Vec2, Kind::Vec3, Kind::Vec4, Kind::Curve, Kind::Gradient],
            Self::Record(_) => &[Kind::Color, Kind::Texture],
            _ => &[],
        };
        kinds.iter().find_map(|kind| self.to_kind(kind)).unwrap_or(self)
    }

    fn to_color(&self) -> Option<Color> {
        match self {
            Self::Color(color) => Some(*color),
            Self::Text(hex) => Color::from_hex(hex),
            Self::Record(record) if record.iter().count() == 2 => {
                Some(Color { intensity: record.get("intensity")?.as_number()?, ..record.get("color")?.to_color()? })
            }
            _ => match self.as_numbers()?[..] {
                [r, g, b] => Some(Color::new([r, g, b, 1.0])),
                [r, g, b, a] => Some(Color::new([r, g, b, a])),
                _ => None,
            },
        }
    }

    fn to_asset(&self) -> Option<AssetRef> {
        match self {
            Self::Text(path) => Some(AssetRef::new(path)),
            Self::Record(record) => {
                let mut asset = record.get("path")?.to_asset()?;
                for (name, value) in record.iter() {
                    match (name.as_str(), value) {
                        ("path", _) => {}
                        ("id", Self::Text(id)) => asset.id = Some(AssetId::parse(id)?),
                        ("part", Self::Text(part)) => asset.part = part.clone(),
                        _ => return None,
                    }
                }
                Some(asset)
            }
            other => other.as_asset().cloned(),
        }
    }
}

/// Numbers hash by their bits, so that equal materials can share one entry.
impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::mem::discriminant(self).hash(state);
        let mut numbers = |numbers: &[f32]| numbers.iter().for_each(|number| state.write_u32(number.to_bits()));
        match self {
            Self::None => {}
            Self::Bool(value) => value.hash(state),
            Self::Int(value) => value.hash(state),
            Self::Float(value) => numbers(&[*value]),
            Self::Vec2(vector) => numbers(vector.as_ref()),
            Self::Vec3(vector) => numbers(vector.as_ref()),
            Self::Vec4(vector) => numbers(vector),
            Self::Color(color) => numbers(&color.rgba),
            Self::Text(text) | Self::Choice(text) => text.hash(state),
            Self::Asset(asset) => asset.hash(state),
            Self::Texture(slot) => {
                numbers(slot.offset.as_ref());
                slot.image.hash(state);
            }
            Self::Curve(curve) => curve.points.iter().for_each(|point| numbers(point.as_ref())),
            Self::Gradient(gradient) => gradient.stops.iter().for_each(|stop| numbers(&stop.1.rgba)),
            Self::List(items) => items.hash(state),
            Self::Record(record) => record.hash(state),
            Self::Raw(text) => text.hash(state),
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}
