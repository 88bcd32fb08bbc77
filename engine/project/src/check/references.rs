//! Checks on records: their fields, the assets that they name, and a shader's values.

use diorama_assets::{Layers, MAX_VARIANT_DEPTH};
use diorama_scene::components::ShaderMaterial;
use diorama_schema::{AssetKind, AssetRef, Kind, Record, Schema, Severity, Value, suggestion};
use diorama_shader::{Mode, builtin_names};

use super::Finding;
use crate::Project;

pub struct Checker<'a> {
    pub project: &'a Project,
    pub findings: Vec<Finding>,
}

impl<'a> Checker<'a> {
    pub fn new(project: &'a Project) -> Self {
        Self { project, findings: Vec::new() }
    }

    pub fn error(&mut self, needle: &str, message: impl Into<String>) {
        self.findings.push(Finding { severity: Severity::Error, needle: needle.to_owned(), message: message.into() });
    }

    pub fn warning(&mut self, needle: &str, message: impl Into<String>) {
        self.findings.push(Finding { severity: Severity::Warning, needle: needle.to_owned(), message: message.into() });
    }

    pub fn record(&mut self, record: &Record, schema: &Schema) {
        for (name, value) in record.iter() {
            match schema.require(name) {
                Ok(field) => self.value(value, &field.kind, &field.accepts),
                Err(message) => self.warning(name, format!("{message} It is kept, but does nothing.")),
            }
        }
    }

    fn value(&mut self, value: &Value, kind: &Kind, accepts: &[AssetKind]) {
        match (kind, value) {
            (Kind::List(kind), Value::List(items)) => items.iter().for_each(|item| self.value(item, kind, accepts)),
            (Kind::Record(schema), Value::Record(record)) => self.record(record, schema),
            (Kind::Values, _) => value.for_each_asset(&mut |image| self.reference(image, &[AssetKind::Texture])),
            _ => value.for_each_asset(&mut |reference| self.reference(reference, accepts)),
        }
    }

    pub fn reference(&mut self, reference: &AssetRef, accepts: &[AssetKind]) {
        let (project, assets) = (self.project, &self.project.assets);
        let path = assets.path(reference);
        let needle = reference.label();
        if reference.is_empty() || project.is_cooking(path) {
            return;
        }
        if !assets.refreshed(reference).kind().is_some_and(|kind| accepts.contains(&kind)) {
            let nouns: Vec<_> = accepts.iter().map(|kind| kind.noun()).collect();
            self.error(needle, format!("{reference} is not the kind of file that goes here: {}.", nouns.join(" or ")));
        } else if let Some(name) = reference.builtin_name() {
            match assets.builtin(name) {
                Ok(_) => {}
                Err(errors) if errors.is_empty() => {
                    self.error(needle, format!("There is no {path}.{}", suggestion(name, builtin_names())))
                }
                Err(errors) => errors.iter().for_each(|error| self.error(needle, error.to_string())),
            }
        } else if !project.exists(path) {
            self.error(needle, missing(project, path));
        } else if assets.get(reference).is_none()
            && project.problems_of(path).is_empty()
            && project.entries.contains_key(path)
        {
            if !reference.part.is_empty() {
                self.error(needle, format!("{path} has no {}.", reference.part.replacen('/', " called ", 1)));
            } else if reference.kind() == Some(AssetKind::Shader) {
                self.error(
                    needle,
                    format!("{path} is a library, as it has no `mode` and no `fn shade`. It can only be included."),
                );
            }
        } else if *path != reference.path && project.exists(&reference.path) {
            self.warning(needle, format!("The id beside {} belongs to {path}, which is used instead.", reference.path));
        }
    }

    /// `under` is what the material covers, and `mode` what its shader must be.
    pub fn material(&mut self, mut under: Layers, mode: Option<Mode>, material: &ShaderMaterial) {
        let assets = &self.project.assets;
        under.cover(assets, &material.shader, Record::EMPTY);
        if material.shader.is_empty() && under.shader.is_empty() {
            under = Layers::of_surface(assets, &material.shader, None);
        }
        if assets.material(&under.shader).is_some() {
            let message = format!(
                "These materials are variants of one another in a loop, or more than {MAX_VARIANT_DEPTH} deep."
            );
            return self.error(material.shader.label(), message);
        }
        // While a shader is broken, its last good version says nothing about the values that its next will want.
        let is_sound = self.project.problems_of(assets.path(&under.shader)).iter().all(|problem| !problem.is_error());
        let Some(program) = under.program(assets).filter(|_| is_sound) else { return };
        if let Some(mode) = mode.filter(|mode| !program.suits(*mode)) {
            let user = match mode {
                Mode::Sprite => "A sprite",
                Mode::Surface | Mode::Raw => "A mesh",
                Mode::Post => "A camera effect",
            };
            let message = format!(
                "{user} needs a {} shader, and {} is a {} shader.",
                mode.word(),
                program.path,
                program.mode.word()
            );
            return self.error(material.shader.label(), message);
        }
        let schema = program.schema();
        for (name, value) in material.values.iter() {
            if let Err(message) = schema.require(name).and_then(|field| field.accept(value)) {
                self.warning(&format!("{name:?}"), format!("{message} The value is kept, but does nothing."));
            }
        }
    }
}

fn missing(project: &Project, path: &str) -> String {
    if let Some(actual) = project.paths().find(|known| known.to_lowercase() == path.to_lowercase()) {
        return format!("{path} differs in letter case from the file, {actual}.");
    }
    match project.read(path) {
        Err(cause) if project.root().join(path).exists() => format!("{path} cannot be used: {cause}."),
        Ok(_) => format!("{path} cannot be used: hidden folders, links and dist are not part of the project."),
        Err(_) => format!("{path} is missing.{}", suggestion(path, project.paths())),
    }
}
