//! What is wrong between files: references that lead nowhere, shaders on the wrong kind of node, misspelt fields.

mod references;
mod scene;

use diorama_assets::Asset;
use diorama_scene::World;
use diorama_scene::components::ShaderMaterial;
use diorama_schema::{AssetKind, Described, Diagnostic, Name, Severity, line_and_column};
pub use scene::check_scene;

use self::references::Checker;
use crate::{Project, SETTINGS_FILE};

/// One fault, before it is given a place.
struct Finding {
    severity: Severity,
    /// Text to look for in the file, to find the line.
    needle: String,
    message: String,
}

impl Finding {
    fn diagnostic(self, file: &str, place: impl FnOnce(&str) -> Option<(u32, u32)>) -> Diagnostic {
        let diagnostic = Diagnostic { severity: self.severity, ..Diagnostic::error(file, self.message) };
        place(&self.needle).map_or(diagnostic.clone(), |place| diagnostic.at(place))
    }
}

fn text_of(project: &Project, file: &str) -> String {
    String::from_utf8_lossy(&project.read(file).unwrap_or_default()).trim_start_matches('\u{feff}').to_owned()
}

fn placed(project: &Project, file: &str, findings: Vec<Finding>) -> Vec<Diagnostic> {
    let place = |needle: &str| {
        let text = text_of(project, file);
        text.find(needle).map(|at| line_and_column(&text, at))
    };
    findings.into_iter().map(|finding| finding.diagnostic(file, place)).collect()
}

pub fn check_material(project: &Project, file: &str, material: &ShaderMaterial) -> Vec<Diagnostic> {
    let mut checker = Checker::new(project);
    checker.record(&material.to_record(), ShaderMaterial::schema());
    checker.material(Default::default(), None, material);
    placed(project, file, checker.findings)
}

impl Project {
    /// The problems of `project.ron`.
    pub fn check_settings(&self) -> Vec<Diagnostic> {
        if let Some(problem) = &self.settings_problem {
            return vec![problem.clone()];
        }
        let mut checker = Checker::new(self);
        if self.settings.start_scene.is_empty() {
            checker.error("start_scene", "Choose the scene that the game starts with.");
        }
        checker.reference(&self.settings.start_scene, &[AssetKind::Scene]);
        placed(self, SETTINGS_FILE, checker.findings)
    }

    /// The problems of one cooked file, as it stands on the disk.
    pub fn check_file(&self, path: &Name) -> Vec<Diagnostic> {
        let mut problems = self.problems_of(path).to_vec();
        problems.extend(self.catalog.assets.get(path).and_then(|meta| meta.clone().err()));
        if !problems.iter().any(Diagnostic::is_error) && self.exists(path) {
            problems.extend(match self.assets.file(path) {
                Some(Asset::Scene(scene)) => check_scene(self, path, &World::new(scene, &self.assets)),
                Some(Asset::Material(material)) => check_material(self, path, material),
                Some(asset @ Asset::Shader(_)) => {
                    let mut checker = Checker::new(self);
                    asset.references().iter().for_each(|image| checker.reference(image, &[AssetKind::Texture]));
                    placed(self, path, checker.findings)
                }
                _ => Vec::new(),
            });
        }
        problems
    }

    /// Errors first, and each only once, though several shaders may meet it in one include.
    pub fn check_files<'a>(&self, paths: impl IntoIterator<Item = &'a Name>, also: Vec<Diagnostic>) -> Vec<Diagnostic> {
        let mut problems: Vec<_> = paths.into_iter().flat_map(|path| self.check_file(path)).chain(also).collect();
        problems.sort();
        problems.dedup();
        problems
    }
}
