//! `NAME.meta`: an asset's id, and an image's import settings.

use std::sync::LazyLock;

use diorama_scene::ImportSettings;
use diorama_schema::text::{decode, read_record, write_record};
use diorama_schema::{AssetId, AssetRef, Described, Diagnostic, Field, Kind, Record, Schema, Value};

static SCHEMA: LazyLock<Schema> = LazyLock::new(|| {
    let mut schema = Schema::clone(ImportSettings::schema());
    schema.fields.insert(0, Field::new("id", Kind::Text, "".into()));
    schema
});

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Meta {
    pub id: Option<AssetId>,
    /// Fields of [`ImportSettings`], and any that this build does not know.
    pub settings: Record,
}

impl Meta {
    pub fn path_for(asset: &str) -> String {
        format!("{asset}.meta")
    }

    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let mut settings = read_record(file, decode(file, bytes)?, &SCHEMA)?;
        let id = match settings.remove("id") {
            Some(Value::Text(id)) => AssetId::parse(&id),
            _ => None,
        };
        Ok(Self { id, settings })
    }

    pub fn to_text(&self) -> String {
        let id = self.id.map(|id| id.to_string()).unwrap_or_default();
        write_record(&self.settings.clone().with("id", id.as_str()), &SCHEMA, &AssetRef::clone)
    }
}
