//! The importers, on small files that are made here.

mod accessors;
mod animation;
mod compression;
mod cube;
mod damage;
mod files;
mod geometry;
mod images;
mod materials;
mod nodes;
mod support;
