//! A project folder: its files and their ids, cooking them in the background, watching them, checks and export.

mod catalog;
mod check;
mod cook;
mod export;
mod files;
mod meta;
mod project;
mod templates;
mod watch;

pub use check::{check_material, check_scene};
pub use export::{ExportError, export, export_folder, program_name};
pub use files::{describe, write_atomic};
pub use meta::Meta;
pub use project::{Access, Progress, Project, SETTINGS_FILE, STATE_FOLDER};
pub use templates::{create_project, template_names};
