//! The surface effects that style a solid mesh.

mod bench;
mod dissolve;
mod foliage;
mod fur;
mod hologram;
mod library;
mod matcap;
mod parallax;
mod rim_light;
mod toon;
mod triplanar;
mod unlit;
