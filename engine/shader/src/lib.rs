//! The shader language: a WGSL file with `//!` directives becomes a validated [`Program`], and a program with a
//! [`Variation`] becomes the WGSL that the GPU is given. Nothing here needs a GPU.

mod accessors;
mod builtins;
mod compile;
mod compose;
mod header;
mod program;
mod source;
mod tokens;
mod validate;
mod variation;

pub use builtins::{builtin_names, builtin_source, engine_source};
pub use compile::{Compiled, compile, compile_builtin};
pub use header::{Blend, Cull, Header, Mode, Param, Pass, PreviewShape, Role, Stage, Target, TargetFormat};
pub use program::Program;
pub use variation::{Features, ParamUse, Variation};

/// How many times, in all, the loops of a user's shader may go round for one pixel or vertex.
pub const LOOP_BUDGET: u32 = 16384;
/// How many samples of a curve or gradient the GPU is given.
pub const RAMP_SAMPLES: u32 = 128;
pub const MAX_SHELLS: u32 = 64;
/// How many different ways of filtering and wrapping one material's textures may have.
pub const MAX_SAMPLERS: usize = 12;
/// The first binding of a post shader's targets, after the engine's own inputs.
pub const FIRST_TARGET_BINDING: u32 = 5;
/// The first binding of a material's textures, after a raw shader's block and the samplers.
pub const FIRST_TEXTURE_BINDING: u32 = 1 + MAX_SAMPLERS as u32;
