//! Scenes. A [`Scene`] is what a file holds; a [`World`] is a scene with its prefabs unfolded, ready to run and draw.

pub mod components;
mod file;
mod node;
mod scene;
mod settings;
mod transform;
pub mod world;

pub use file::{locate, read_scene, write_scene};
pub use node::{Node, NodeId, SceneNode};
pub use scene::Scene;
pub use settings::{ColorSpace, Filter, GameSettings, ImportSettings, Wrap};
pub use transform::Transform;
pub use world::{Changes, Prefabs, Slot, World};
