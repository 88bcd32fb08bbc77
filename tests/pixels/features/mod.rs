//! Materials, lights, scenery and image quality.

mod animation;
mod anti_aliasing;
mod cameras;
mod faults;
mod gltf;
mod instances;
mod kit;
mod lights;
mod materials;
mod mesh_effects;
mod post;
mod scenery;
mod shadows;
mod sprites;
mod standard;
mod surface_shaders;
mod terrain;
mod texture_slots;
