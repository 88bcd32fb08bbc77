//! The Inspector for a file: its preview, and a material's values or an image's import settings.

use diorama_assets::{Asset, Layers};
use diorama_project::Meta;
use diorama_scene::ImportSettings;
use diorama_scene::components::ShaderMaterial;
use diorama_schema::{AssetKind, AssetRef, Described, FieldPath, Schema};
use diorama_shader::{Mode, PreviewShape};
use diorama_ui::{button, icons, section, theme, tool_button};
use egui::{Id, RichText, Ui, vec2};

use super::form::{Form, Subject};
use super::{Inspector, heading};
use crate::documents::DocumentId;
use crate::panes::parts::{asset_icon, disk_banner};
use crate::panes::{Context, problems};
use crate::shown_picture::paint;

const SHAPES: [(PreviewShape, &str, &str); 5] = [
    (PreviewShape::Sphere, icons::SPHERE, "Preview on a sphere"),
    (PreviewShape::Cube, icons::CUBE, "Preview on a cube"),
    (PreviewShape::Torus, icons::CIRCLE_NOTCH, "Preview on a torus"),
    (PreviewShape::Quad, icons::SQUARE, "Preview on a quad"),
    (PreviewShape::Plane, icons::PERSPECTIVE, "Preview on a plane"),
];

/// Rows for a document that is one record.
pub fn document_rows(ui: &mut Ui, context: &mut Context, document: DocumentId, schema: &Schema, query: &str) {
    let workspace = context.workspace;
    let Some(fields) = workspace.documents[document].content.record() else { return };
    let covered = (None, Layers::of_surface(&workspace.project.assets, &AssetRef::default(), None));
    let subjects = vec![Subject { fields, held: fields }];
    let mut form = Form { context, subjects, node: None, covered, query, changes: Vec::new(), label: String::new() };
    form.fields(ui, &FieldPath::default(), schema, "", |_| true);
    let Form { changes, label, .. } = form;
    if !changes.is_empty() {
        context.run(move |workspace| workspace.set_record(&label, document, &changes));
    }
}

impl Inspector {
    pub(super) fn asset(&mut self, ui: &mut Ui, context: &mut Context, asset: &AssetRef) {
        let workspace = context.workspace;
        let (assets, kind) = (&workspace.project.assets, asset.kind());
        let document = match kind.filter(|_| asset.part.is_empty()) {
            Some(AssetKind::Material) => {
                workspace.documents.find(&asset.path).zip(Some((ShaderMaterial::schema(), "Material")))
            }
            Some(AssetKind::Texture) => workspace
                .documents
                .find(&Meta::path_for(&asset.path))
                .zip(Some((ImportSettings::schema(), "Import settings"))),
            _ => None,
        };
        let is_unsaved = document.is_some_and(|(id, _)| workspace.documents[id].is_unsaved());
        heading(
            ui,
            (asset_icon(kind), theme::ACCENT),
            asset.label(),
            if is_unsaved { "unsaved" } else { kind.map_or("", AssetKind::noun) },
        );
        self.preview(ui, context, asset);
        let facts = match assets.get(asset) {
            Some(Asset::Texture(image)) => format!("{} × {} pixels", image.size[0], image.size[1]),
            Some(Asset::Model(model)) => {
                format!("{} nodes and {} clips. Drag it into the viewport.", model.scene.len(), model.clips.len())
            }
            Some(Asset::Scene(scene)) => {
                format!("{} nodes. Double-click it to open it, or drag it into the viewport.", scene.len())
            }
            _ => assets.shader(asset).map(|program| program.header.description.clone()).unwrap_or_default(),
        };
        if !facts.is_empty() {
            ui.label(RichText::new(facts).color(theme::TEXT_DIM));
        }
        workspace
            .problems
            .rows
            .iter()
            .filter(|problem| problem.file == asset.path)
            .for_each(|problem| problems::row(ui, context, problem));
        let owned = asset.clone();
        if let Some(name) = asset.builtin_name().map(String::from) {
            if button(ui, icons::COPY_SIMPLE, "Copy into project").clicked() {
                context.run(move |workspace| _ = workspace.copy_builtin(&name));
            }
        } else if kind == Some(AssetKind::Material) && button(ui, icons::GIT_FORK, "Make a variant").clicked() {
            context.run(move |workspace| workspace.make_variant(&owned));
        }
        if let Some((id, (schema, title))) = document {
            disk_banner(ui, context, id);
            section(
                ui,
                Id::new(title),
                asset_icon(kind),
                title,
                "",
                !self.query.is_empty(),
                |_| {},
                |ui| document_rows(ui, context, id, schema, &self.query),
            );
        }
    }

    fn preview(&mut self, ui: &mut Ui, context: &mut Context, asset: &AssetRef) {
        let assets = &context.workspace.project.assets;
        let is_surface = Layers::of(assets, asset).program(assets).is_some_and(|program| program.suits(Mode::Surface));
        let can_move = asset.kind() != Some(AssetKind::Texture);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), (ui.available_width() * 0.625).round()));
        // A few fixed sizes, so that dragging the pane's edge does not draw a picture for each width.
        let width = ((rect.width() * ui.pixels_per_point()) as u32).next_multiple_of(128).min(1024);
        match context.thumbnails.get(
            asset,
            self.shape.filter(|_| is_surface),
            [width, width * 5 / 8],
            self.animate_preview && can_move,
        ) {
            Some(id) => paint(ui, id, rect, theme::LARGE_RADIUS),
            None => _ = ui.painter().rect_filled(rect, theme::LARGE_RADIUS, theme::FIELD),
        }
        if can_move {
            ui.horizontal(|ui| {
                self.animate_preview ^=
                    tool_button(ui, icons::PLAY, "Animate the preview", self.animate_preview).clicked();
                for (shape, icon, name) in SHAPES.into_iter().filter(|_| is_surface) {
                    if tool_button(ui, icon, name, self.shape == Some(shape)).clicked() {
                        self.shape = (self.shape != Some(shape)).then_some(shape);
                    }
                }
            });
        }
    }
}
