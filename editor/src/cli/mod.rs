//! The `diorama` command.

mod effects;
mod play;
pub mod render;
mod set;
pub mod target;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use diorama_project::{Access, ExportError, Project, create_project, describe};
use diorama_render::{Gpu, Renderer};
use diorama_schema::Diagnostic;

use self::render::RenderOptions;
use self::target::Target;

/// A 2D and 3D scene editor with live shaders.
#[derive(Parser)]
#[command(name = "diorama", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// The project to open in the editor. Without one, the start page opens
    project: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Makes a project
    New {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// 2d, 3d, or a sample's name
        #[arg(long, value_name = "NAME", default_value = "3d")]
        template: String,
    },
    /// Prints the problems of a project or a file. Needs no GPU
    Check {
        /// A project, scene, model, image, shader, material or builtin:NAME
        target: PathBuf,
        #[arg(long)]
        json: bool,
    },
    /// Draws one frame, without a window
    Render {
        /// A project, scene, model, image, shader, material or builtin:NAME
        target: PathBuf,
        #[arg(long, value_name = "X.png")]
        out: PathBuf,
        #[command(flatten)]
        options: RenderOptions,
    },
    /// Runs the game in a window, and reloads files as they are saved
    Play { project: PathBuf },
    /// Writes the game as a folder that runs without Diorama
    Export {
        project: PathBuf,
        /// Where to write it, instead of dist/NAME in the project
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// Lists the built-in shaders
    Effects {
        #[arg(long)]
        json: bool,
    },
}

#[derive(Debug)]
pub enum Failure {
    /// The command line is at fault: exit status 2.
    Call(String),
    /// The content has errors: exit status 1.
    Content(Vec<Diagnostic>),
    /// The machine could not do it: exit status 1.
    Other(String),
}

impl Failure {
    fn other(error: impl ToString) -> Self {
        Self::Other(error.to_string())
    }

    /// Prints warnings, and fails on errors.
    fn unless_clean(problems: Vec<Diagnostic>) -> Result<(), Self> {
        if problems.iter().any(Diagnostic::is_error) {
            return Err(Self::Content(problems));
        }
        problems.iter().for_each(|problem| eprintln!("{problem}"));
        Ok(())
    }
}

pub fn main() -> ExitCode {
    let Arguments { project, command } = Arguments::parse();
    let wants_window = matches!(command, None | Some(Command::Play { .. }));
    match command.map_or_else(|| open_editor(project.as_deref()), run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Call(message)) => {
            eprintln!("error: {message}");
            ExitCode::from(2)
        }
        Err(Failure::Content(problems)) => {
            problems.iter().for_each(|problem| eprintln!("{problem}"));
            ExitCode::FAILURE
        }
        Err(Failure::Other(message)) => diorama_player::report(&message, wants_window),
    }
}

fn open_editor(folder: Option<&Path>) -> Result<(), Failure> {
    let project = folder.map(|folder| open(folder, Access::Edit)).transpose()?;
    crate::app::run(project, player_path()).map_err(Failure::other)
}

fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::New { folder, template } => {
            let failure = |error| {
                Failure::Call(format!("A project cannot be made in {}: {}.", folder.display(), describe(&error)))
            };
            create_project(&folder, &template).map_err(failure)?;
            print(format!("Made {0}. Open it with: diorama {0:?}", folder.display()));
        }
        Command::Check { target, json } => {
            let problems = Target::open(&target)?.check();
            let lines: Vec<_> = problems.iter().map(Diagnostic::to_string).collect();
            print(match json {
                true => serde_json::to_string_pretty(&problems).map_err(Failure::other)?,
                false if lines.is_empty() => "No problems.".to_owned(),
                false => lines.join("\n"),
            });
            if problems.iter().any(Diagnostic::is_error) {
                return Err(Failure::Content(Vec::new()));
            }
        }
        Command::Render { target, out, options } => {
            // The adapter starts while the files are read.
            let gpu = std::thread::spawn(Gpu::new);
            let job = Target::open(&target).and_then(|target| render::Job::new(target, &options));
            let gpu = gpu.join().map_err(|_| Failure::other("The graphics driver crashed."))?;
            job?.draw(&mut Renderer::new(gpu.map_err(Failure::other)?, || {}))?
                .save_png(&out)
                .map_err(Failure::Call)?;
        }
        Command::Play { project } => play::play(open(&project, Access::Read)?)?,
        Command::Export { project, out } => {
            let mut project = open(&project, Access::Read)?;
            let folder = out.unwrap_or_else(|| diorama_project::export_folder(&project));
            let (program, warnings) =
                diorama_project::export(&mut project, &player_path(), &folder).map_err(|error| match error {
                    ExportError::Content(problems) => Failure::Content(problems),
                    ExportError::InTheWay(_) => Failure::Call(error.to_string()),
                    _ => Failure::other(error),
                })?;
            warnings.iter().for_each(|warning| eprintln!("{warning}"));
            print(format!("Exported {}", program.display()));
        }
        Command::Effects { json } => print(effects::list(json)?),
    }
    Ok(())
}

/// Takes the folder, or its `project.ron`.
pub fn open(path: &Path, access: Access) -> Result<Project, Failure> {
    let folder =
        if path.ends_with(diorama_project::SETTINGS_FILE) { path.with_file_name(".") } else { path.to_owned() };
    Project::open(&folder, access)
        .map_err(|error| Failure::Call(format!("{} cannot be opened: {}.", path.display(), describe(&error))))
}

/// The player lies beside the editor's program.
pub fn player_path() -> PathBuf {
    let editor = std::env::current_exe().and_then(std::fs::canonicalize).unwrap_or_default();
    editor.with_file_name(format!("diorama-player{}", std::env::consts::EXE_SUFFIX))
}

/// `println!` would panic when the reader of a pipe has left.
fn print(text: String) {
    _ = writeln!(std::io::stdout(), "{text}");
}
