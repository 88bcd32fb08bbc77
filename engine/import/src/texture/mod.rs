//! Images and colour lookup tables.

mod cube;
mod ktx;
mod raster;

use diorama_assets::{PixelFormat, Texture};
use diorama_scene::ImportSettings;
use diorama_schema::Diagnostic;
use half::f16;
pub use raster::encode_png;

use crate::{Fallible, guarded};

/// `path` is the project-relative path, for the extension (in any letter case) and for messages.
pub fn import_texture(path: &str, bytes: &[u8], settings: ImportSettings) -> Result<Texture, Diagnostic> {
    let texture = if has_extension(path, "cube") {
        cube::import(path, bytes)?
    } else {
        decode(path, bytes, Exif::Apply)
            .map_err(|cause| Diagnostic::error(path, format!("This image cannot be read: {cause}.")))?
    };
    Ok(Texture { settings, ..texture })
}

/// Whether a photograph is turned upright.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Exif {
    Apply,
    Ignore,
}

/// The content decides the format, since downloaded images are often misnamed.
pub(crate) fn decode(name: &str, bytes: &[u8], exif: Exif) -> Fallible<Texture> {
    guarded(|| if bytes.starts_with(ktx::SIGNATURE) { ktx::decode(bytes) } else { raster::decode(name, bytes, exif) })
}

fn has_extension(path: &str, wanted: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case(wanted))
}

fn check_size(width: u32, height: u32) -> Fallible<[u32; 2]> {
    let limit = Texture::MAX_SIZE;
    if width.min(height) == 0 {
        Err("it has no pixels".into())
    } else if width.max(height) > limit {
        Err(format!("it is {width} × {height} pixels, and no side may be over {limit}. Scale it down"))
    } else {
        Ok([width, height])
    }
}

/// One infinite or NaN pixel would spread through every blur and mipmap, so all become finite.
fn half_texture(size: [u32; 2], pixels: impl Iterator<Item = [f32; 4]>) -> Texture {
    let limit = f16::MAX.to_f32();
    let finite = |value: f32| if value.is_nan() { f16::ZERO } else { f16::from_f32(value.clamp(-limit, limit)) };
    let pixels: Vec<[u8; 8]> = pixels.map(|pixel| bytemuck::cast(pixel.map(|v| finite(v).to_le_bytes()))).collect();
    Texture {
        size,
        format: PixelFormat::RgbaHalf,
        pixels: pixels.into_flattened(),
        settings: ImportSettings::default(),
    }
}
