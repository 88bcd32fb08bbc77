//! Runs a game: in a window, or for one frame without one. The editor and the exported program both come here.

mod exported;
mod game;
mod still;
mod window;

pub use exported::{main, report};
pub use game::Game;
pub use still::{Still, StillOptions};
pub use window::{Content, run_window};
