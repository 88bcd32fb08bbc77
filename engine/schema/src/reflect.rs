//! Between Rust types and [`Value`]s.

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec4};

use crate::{AssetRef, Color, Curve, Gradient, Kind, Name, Record, Schema, Value};

/// A type that a field can have.
pub trait Reflect: Sized {
    fn kind() -> Kind;
    fn to_value(&self) -> Value;
    fn from_value(value: &Value) -> Option<Self>;
}

/// A struct with a schema. Derive it with `#[derive(Schema)]`.
pub trait Described: Default {
    const NAME: &'static str;

    fn schema() -> &'static Arc<Schema>;
    /// The fields that differ from their defaults.
    fn to_record(&self) -> Record;
    fn from_record(record: &Record) -> Self;
}

impl<T: Reflect> From<T> for Value {
    fn from(value: T) -> Self {
        value.to_value()
    }
}

macro_rules! reflect {
    ($($type:ty: $kind:ident as $variant:ident, $store:expr, $load:expr;)*) => {$(
        impl Reflect for $type {
            fn kind() -> Kind {
                Kind::$kind
            }

            fn to_value(&self) -> Value {
                Value::$variant($store(self.clone()))
            }

            fn from_value(value: &Value) -> Option<Self> {
                if let Value::$variant(inner) = value { Some($load(inner.clone())) } else { None }
            }
        }
    )*};
}

use std::convert::identity as same;

reflect! {
    bool: Bool as Bool, same, same;
    i32: Int as Int, same, same;
    f32: Float as Float, same, same;
    Vec2: Vec2 as Vec2, same, same;
    Vec3: Vec3 as Vec3, same, same;
    Vec4: Vec4 as Vec4, <[f32; 4]>::from, Vec4::from;
    Color: Color as Color, same, same;
    Name: Text as Text, same, same;
    AssetRef: Asset as Asset, Arc::new, Arc::unwrap_or_clone;
    Curve: Curve as Curve, same, same;
    Gradient: Gradient as Gradient, same, same;
    Record: Values as Record, same, same;
}

impl<T: Reflect> Reflect for Vec<T> {
    fn kind() -> Kind {
        Kind::List(Box::new(T::kind()))
    }

    fn to_value(&self) -> Value {
        Value::List(self.iter().map(T::to_value).collect())
    }

    fn from_value(value: &Value) -> Option<Self> {
        if let Value::List(items) = value { items.iter().map(T::from_value).collect() } else { None }
    }
}

impl<T: Reflect> Reflect for Option<T> {
    fn kind() -> Kind {
        T::kind()
    }

    fn to_value(&self) -> Value {
        self.as_ref().map_or(Value::None, T::to_value)
    }

    fn from_value(value: &Value) -> Option<Self> {
        Some(T::from_value(value))
    }
}
