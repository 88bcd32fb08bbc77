//! An exported game's program.

use std::error::Error;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use diorama_assets::{Assets, Pack};
use diorama_render::{Gpu, Renderer};
use diorama_scene::{GameSettings, Prefabs};

use crate::{Content, Still, StillOptions, run_window};

/// A game made with Diorama. F11 switches to and from full screen.
#[derive(Parser)]
struct Arguments {
    /// Draws one frame into this file, without a window
    #[arg(long, value_name = "X.png")]
    out: Option<PathBuf>,
    #[command(flatten)]
    still: StillOptions,
}

impl Content for (GameSettings, Assets) {
    fn assets(&self) -> &Assets {
        &self.1
    }

    fn settings(&self) -> &GameSettings {
        &self.0
    }
}

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    run(&arguments).map_or_else(|error| report(&error.to_string(), arguments.out.is_none()), |()| ExitCode::SUCCESS)
}

/// Prints why a program cannot go on. One that was started from the desktop has no terminal, so it shows a box too.
pub fn report(message: &str, wanted_window: bool) -> ExitCode {
    eprintln!("{message}");
    let has_desktop = !cfg!(target_os = "linux") || std::env::var_os("XDG_CURRENT_DESKTOP").is_some();
    if wanted_window && has_desktop && !std::io::stderr().is_terminal() {
        rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_description(message).show();
    }
    ExitCode::FAILURE
}

fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let path = std::env::current_exe()?.with_file_name(Pack::FILE_NAME);
    let (settings, assets) =
        Pack::read(&path).map_err(|error| format!("The game's data, {}, cannot be read: {error}.", path.display()))?;
    let Some(out) = &arguments.out else { return run_window((settings, assets), arguments.still.size) };
    let scene = assets.prefab(&settings.start_scene).ok_or("The game's data has no start scene.")?;
    let mut renderer = Renderer::new(Gpu::new()?, || {});
    Ok(Still::draw(&mut renderer, &assets, scene, settings.size(), arguments.still)?.save_png(out)?)
}
