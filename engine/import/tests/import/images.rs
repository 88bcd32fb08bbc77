use std::io::Cursor;

use diorama_assets::{PixelFormat, Texture};
use diorama_import::{encode_png, import_texture};
use diorama_scene::{Filter, ImportSettings};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageBuffer, ImageEncoder, ImageFormat, LumaA, Rgb, Rgb32FImage, RgbImage, Rgba, RgbaImage};

use crate::support::*;

pub fn encode(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// An RGBA8 KTX2 file.
pub fn ktx2([width, height]: [u32; 2], pixels: &[u8], zstandard: bool) -> Vec<u8> {
    // A Zstandard frame of one stored block.
    let block = ((pixels.len() as u32) << 3 | 1).to_le_bytes();
    let frame = [&[0x28, 0xb5, 0x2f, 0xfd, 0x20, pixels.len() as u8], &block[..3], pixels].concat();
    let level = if zstandard { &frame } else { pixels };
    ktx2_with([37, 1, width, height, 0, 0, 1, 1, if zstandard { 2 } else { 0 }], [1, 0, 4], level)
}

/// `format` is the colour model, the block's width and height less one, and the bytes in a block.
fn ktx2_with(header: [u32; 9], [model, block, bytes]: [u32; 3], level: &[u8]) -> Vec<u8> {
    let length = level.len() as u32;
    let index = [104, 44, 0, 0, 0, 0, 0, 0, 148, 0, length, 0, length, 0];
    let descriptor = [44, 0, 40 << 16 | 2, 1 << 16 | 1 << 8 | model, block, bytes, 0, (bytes * 8 - 1) << 16, 0, 0, !0];
    let words = [&header[..], &index, &descriptor].concat();
    [b"\xabKTX 20\xbb\r\n\x1a\n", bytemuck::cast_slice(&words), level].concat()
}

fn import(path: &str, bytes: &[u8]) -> Texture {
    import_texture(path, bytes, ImportSettings::default()).unwrap()
}

fn refusal(path: &str, bytes: &[u8]) -> String {
    let error = import_texture(path, bytes, ImportSettings::default()).unwrap_err();
    assert_eq!(error.file, path);
    error.message
}

fn pattern() -> RgbaImage {
    RgbaImage::from_fn(3, 2, |x, y| Rgba([x as u8 * 100, y as u8 * 200, 7, 128]))
}

#[test]
fn lossless_formats_keep_every_pixel_whatever_they_are_called() {
    let files = [
        ("a.png", encode(pattern(), ImageFormat::Png)),
        ("really a png.jpg", encode(pattern(), ImageFormat::Png)),
        ("a.webp", encode(pattern(), ImageFormat::WebP)),
        ("A.TGA", encode(pattern(), ImageFormat::Tga)),
        ("plain.ktx2", ktx2([3, 2], &pattern(), false)),
        ("zstandard.ktx2", ktx2([3, 2], &pattern(), true)),
    ];
    let settings = ImportSettings { filter: Filter::Pixels, ..ImportSettings::default() };
    for (path, bytes) in files {
        let expected = Texture { settings, ..Texture::rgba8([3, 2], pattern().into_raw()) };
        assert_eq!(import_texture(path, &bytes, settings), Ok(expected), "{path}");
    }
}

#[test]
fn uastc_is_transcoded() {
    // A block of one colour: five bits of mode, then the colour.
    let block = (u128::from(u32::from_le_bytes([10, 20, 30, 255])) << 5 | 0x17).to_le_bytes();
    let file = ktx2_with([0, 1, 4, 4, 0, 0, 1, 1, 0], [166, 0x0303, 16], &block);
    assert_eq!(import("a.ktx2", &file), Texture::rgba8([4, 4], [10, 20, 30, 255].repeat(16)));
}

#[test]
fn a_height_map_keeps_its_sixteen_bits_through_a_save() {
    let heights = Texture { format: PixelFormat::Gray16, ..Texture::rgba8([2, 1], vec![0x01, 0x80, 0xfe, 0x12]) };
    let png = encode_png(&heights).unwrap();
    assert_eq!(image::load_from_memory(&png).unwrap().into_luma16().into_raw(), [0x8001, 0x12fe]);
    assert_eq!(import("heights.png", &png), heights);

    let with_alpha = encode(ImageBuffer::from_pixel(1, 1, LumaA([0x8080u16, 0xffff])), ImageFormat::Png);
    assert_eq!(import("a.png", &with_alpha), Texture::rgba8([1, 1], vec![128, 128, 128, 255]));
}

#[test]
fn what_a_png_cannot_hold_is_an_error() {
    assert!(encode_png(&Texture { format: PixelFormat::RgbaHalf, ..Texture::rgba8([1, 1], vec![0; 8]) }).is_err());
    assert!(encode_png(&Texture::rgba8([2, 2], vec![0; 4])).is_err());
}

#[test]
fn a_photograph_is_turned_upright_but_a_models_map_is_not() {
    let white_on_the_left = RgbImage::from_fn(16, 8, |x, _| Rgb([if x < 8 { 255 } else { 0 }; 3]));
    let quarter_turn = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(quarter_turn.into()).unwrap();
    encoder.encode_image(&white_on_the_left).unwrap();
    let photograph = import("a.jpg", &jpeg);
    assert_eq!(photograph.size, [8, 16]);
    assert_near([photograph.texel(4, 2).x, photograph.texel(4, 13).x], [1.0, 0.0]);

    let mut gltf = Gltf::quad();
    gltf.texture("Map", [0; 4]);
    gltf.json["images"][0]["bufferView"] = gltf.view(&jpeg).into();
    assert_eq!(texture(&gltf.model(), "Map").size, [16, 8]);
}

#[test]
fn high_dynamic_range_stays_bright_and_finite() {
    let light = |pixel| Rgb32FImage::from_pixel(2, 1, Rgb(pixel));
    let radiance = encode(light([64.0, 2.0, 0.5]), ImageFormat::Hdr);
    for bytes in [radiance.clone(), [b"#?RGBE", &radiance[10..]].concat()] {
        let sky = import("sky.hdr", &bytes);
        assert_eq!((sky.format, sky.texel(1, 0).into()), (PixelFormat::RgbaHalf, [64.0, 2.0, 0.5, 1.0]));
    }
    let sun = import("sun.exr", &encode(light([1e9, f32::NAN, f32::INFINITY]), ImageFormat::OpenExr));
    assert_eq!(sun.texel(0, 0).to_array(), [65504.0, 0.0, 65504.0, 1.0]);

    let smoke = encode(ImageBuffer::from_pixel(1, 1, Rgba([0.25f32, 1.0, 0.0, 0.5])), ImageFormat::OpenExr);
    assert_eq!(import("smoke.exr", &smoke).texel(0, 0).to_array(), [0.5, 2.0, 0.0, 0.5]);
}

#[test]
fn an_oversized_image_is_refused_from_its_header() {
    let mut tga = encode(pattern(), ImageFormat::Tga);
    tga[12..16].fill(0xff);
    let files = [
        ("a.tga", tga),
        ("a.png", encode(RgbImage::new(Texture::MAX_SIZE + 1, 1), ImageFormat::Png)),
        ("a.hdr", b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 90000 +X 90000\n".into()),
        ("a.ktx2", ktx2([1 << 20; 2], &[0; 4], false)),
    ];
    files.iter().for_each(|(path, bytes)| assert_mentions(&refusal(path, bytes), &["16384", "Scale it down"]));
}

#[test]
fn what_is_not_a_whole_image_is_refused() {
    assert_mentions(&refusal("a.png", b""), &["empty"]);
    assert_mentions(&refusal("a.png", b"<html>"), &["not a PNG"]);
    assert_mentions(&refusal("a.ktx2", &ktx2([3, 2], &[0; 8], false)), &["cut short"]);
    refusal("a.png", &encode(pattern(), ImageFormat::Png)[..50]);
}
