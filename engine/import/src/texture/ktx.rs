//! KTX2: Basis Universal (ETC1S and UASTC) and plain 8-bit colour. Only the largest level of the first layer is read.

use std::io::Read;

use basisu::{DecodeFlags, TargetFormat, Transcoder};
use diorama_assets::Texture;
use ktx2::{Format, Header, LevelIndex, SupercompressionScheme};

use super::check_size;
use crate::Fallible;

pub const SIGNATURE: &[u8] = b"\xabKTX 20\xbb";

const CUT_SHORT: &str = "it is cut short";
const REMEDY: &str = "Save it as ETC1S, UASTC or RGBA8";

pub fn decode(bytes: &[u8]) -> Fallible<Texture> {
    // `ktx2::Reader` also parses the format descriptor, which is not needed and makes it panic when damaged.
    let header = Header::from_bytes(bytes.first_chunk().ok_or(CUT_SHORT)?)
        .map_err(|error| format!("its KTX2 header is damaged ({error})"))?;
    // A one-dimensional texture has no height.
    let size = check_size(header.pixel_width, header.pixel_height.max(1))?;
    let count = size[0] as usize * size[1] as usize;
    let pixels = match header.format {
        None => transcode(bytes)?,
        Some(Format::R8G8B8A8_UNORM | Format::R8G8B8A8_SRGB) => first_image(bytes, &header, count * 4)?,
        Some(Format::R8G8B8_UNORM | Format::R8G8B8_SRGB) => {
            first_image(bytes, &header, count * 3)?.as_chunks().0.iter().flat_map(|&[r, g, b]| [r, g, b, 255]).collect()
        }
        Some(other) => return Err(format!("its pixel format, {other:?}, is not supported. {REMEDY}")),
    };
    if pixels.len() != count * 4 {
        return Err(CUT_SHORT.into());
    }
    Ok(Texture::rgba8(size, pixels))
}

fn transcode(bytes: &[u8]) -> Fallible<Vec<u8>> {
    let pixels = Transcoder::new(bytes).and_then(|basis| basis.transcode(0, TargetFormat::Rgba32, DecodeFlags::NONE));
    pixels.map_err(|error| match error {
        basisu::Error::InvalidData | basisu::Error::Truncated => "its Basis Universal data is damaged".into(),
        _ => format!("this kind of Basis Universal texture is not supported. {REMEDY}"),
    })
}

/// At most `length` bytes.
fn first_image(bytes: &[u8], header: &Header, length: usize) -> Fallible<Vec<u8>> {
    let index = LevelIndex::from_bytes(bytes[Header::LENGTH..].first_chunk().ok_or(CUT_SHORT)?);
    let level = bytes.get(index.byte_offset as usize..).and_then(|rest| rest.get(..index.byte_length as usize));
    let level = level.ok_or(CUT_SHORT)?;
    match header.supercompression_scheme {
        None => Ok(level[..length.min(level.len())].to_vec()),
        Some(SupercompressionScheme::Zstandard) => {
            let mut pixels = Vec::new();
            ruzstd::StreamingDecoder::new(level)
                .ok()
                .and_then(|stream| stream.take(length as u64).read_to_end(&mut pixels).ok())
                .ok_or("its Zstandard data is damaged")?;
            Ok(pixels)
        }
        Some(other) => Err(format!("{other:?} compression is not supported. Save it with Zstandard or none")),
    }
}
