//! GPU objects made from assets, each shared by all that use it and freed when the last of them goes.

mod blits;
mod environment;
mod heap;
mod layouts;
mod material;
mod pipeline_state;
mod pipelines;
mod shared;
mod stand_ins;
mod surfaces;
mod textures;

pub use blits::Blits;
pub use environment::{Environments, Sky, Surroundings};
pub use heap::{Block, Heap, Values};
pub use layouts::Layouts;
pub use material::{Bindings, Material, Technique};
pub use pipeline_state::{DEPTH, HDR, PICK_FORMAT, PipelineKey, Purpose};
pub use pipelines::Pipelines;
pub use shared::{ByAddress, Shared};
pub use stand_ins::StandIns;
pub use surfaces::{GpuSurface, Surfaces};
pub use textures::{Reading, Textures};
