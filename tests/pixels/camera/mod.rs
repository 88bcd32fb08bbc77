//! The camera effects.

mod bloom;
mod color_adjust;
mod depth_fog;
mod depth_of_field;
mod flat;
mod grayscale;
mod highlight;
mod lens;
mod light_shafts;
mod lut_grade;
mod motion_blur;
mod outline;
mod rig;
mod sharpen;
mod ssao;
mod ssr;
mod vignette;
mod volumetric_fog;
