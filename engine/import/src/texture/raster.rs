//! PNG, JPEG, WebP, TGA, Radiance HDR and OpenEXR.

use std::io::Cursor;

use diorama_assets::{PixelFormat, Texture};
use image::codecs::hdr::HdrDecoder;
use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ExtendedColorType, ImageDecoder, ImageEncoder, ImageError, ImageFormat, ImageReader};

use super::{Exif, check_size, half_texture, has_extension};
use crate::Fallible;

pub fn decode(name: &str, bytes: &[u8], exif: Exif) -> Fallible<Texture> {
    let mut decoder = open(name, bytes)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(cause)?;
    if exif == Exif::Apply {
        image.apply_orientation(orientation);
    }

    let size = [image.width(), image.height()];
    Ok(match image {
        DynamicImage::ImageLuma16(gray) => {
            let pixels = gray.iter().flat_map(|level| level.to_le_bytes()).collect();
            Texture { format: PixelFormat::Gray16, pixels, ..Texture::rgba8(size, Vec::new()) }
        }
        DynamicImage::ImageRgb32F(light) => half_texture(size, light.pixels().map(|p| [p[0], p[1], p[2], 1.0])),
        DynamicImage::ImageRgba32F(light) => half_texture(size, light.pixels().map(|pixel| straighten(pixel.0))),
        other => Texture::rgba8(size, other.into_rgba8().into_raw()),
    })
}

/// Reads no further than the header.
fn open<'a>(name: &str, bytes: &'a [u8]) -> Fallible<Box<dyn ImageDecoder + 'a>> {
    // Radiance files name the program that wrote them after these two characters; a strict reader knows only one.
    if bytes.starts_with(b"#?") {
        return Ok(Box::new(HdrDecoder::new_nonstrict(bytes).map_err(cause)?));
    }
    let format = match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP | ImageFormat::OpenExr)) => format,
        // TGA has no signature.
        _ if has_extension(name, "tga") => ImageFormat::Tga,
        _ if bytes.is_empty() => return Err("it is empty".into()),
        _ => return Err("it is not a PNG, JPEG, WebP, TGA, HDR, EXR or KTX2 image".into()),
    };
    Ok(Box::new(ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(cause)?))
}

fn cause(error: ImageError) -> String {
    error.to_string().trim_end().trim_end_matches('.').into()
}

/// OpenEXR stores colour multiplied by alpha.
fn straighten([red, green, blue, alpha]: [f32; 4]) -> [f32; 4] {
    let coverage = if alpha > 0.0 && alpha < 1.0 { alpha } else { 1.0 };
    [red / coverage, green / coverage, blue / coverage, alpha]
}

/// PNG bytes for an `Rgba8` or `Gray16` texture.
pub fn encode_png(texture: &Texture) -> Result<Vec<u8>, String> {
    let [width, height] = check_size(texture.size[0], texture.size[1])?;
    if texture.pixels.len() != width as usize * height as usize * texture.format.bytes() {
        return Err(format!("its pixels do not fill {width} × {height}"));
    }
    let levels: Vec<u16>;
    let (pixels, color) = match texture.format {
        PixelFormat::Rgba8 => (&texture.pixels[..], ExtendedColorType::Rgba8),
        PixelFormat::Gray16 => {
            levels = texture.pixels.as_chunks().0.iter().map(|pair| u16::from_le_bytes(*pair)).collect();
            (bytemuck::cast_slice(&levels), ExtendedColorType::L16)
        }
        PixelFormat::RgbaHalf => return Err("a PNG cannot hold high dynamic range".into()),
    };
    let mut png = Vec::new();
    PngEncoder::new(&mut png).write_image(pixels, width, height, color).map_err(cause)?;
    Ok(png)
}
