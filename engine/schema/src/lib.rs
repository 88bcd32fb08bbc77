//! What a field is and what it holds. Components, shader headers and settings all describe themselves with a
//! [`Schema`], so the Inspector, undo, files and the command line are each written once, against [`Value`].

// Lets the derive name this crate from inside it.
extern crate self as diorama_schema;

mod asset_ref;
mod color;
mod curve;
mod diagnostic;
mod field;
mod path;
mod record;
mod reflect;
pub mod text;
mod value;

pub use asset_ref::{AssetId, AssetKind, AssetRef, TextureSlot, split_path};
pub use color::{Color, linear_to_srgb, srgb_to_linear};
pub use curve::{Curve, Gradient};
pub use diagnostic::{Diagnostic, Severity, line_and_column, suggestion};
pub use diorama_schema_derive::Schema;
pub use field::{Field, Kind, Schema, label_from_name};
pub use path::FieldPath;
pub use record::Record;
pub use reflect::{Described, Reflect};
pub use smol_str::SmolStr as Name;
pub use value::Value;
