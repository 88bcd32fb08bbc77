//! The surface effects of weather, water and whatever else reads the scene behind it.

mod force_field;
mod glass;
mod heat_haze;
mod planar_reflection;
mod rig;
mod snow;
mod soft_particle;
mod uv_flow;
mod water;
mod wet_surface;
