//! One frame, without a window.

use std::path::Path;

use diorama_assets::Assets;
use diorama_render::{GpuError, Picture, Renderer};
use diorama_scene::{GameSettings, Scene};
use image::ImageEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use crate::Game;

/// The options that `diorama render` and an exported game share.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct StillOptions {
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<[u32; 2]>,
    /// How long the game has run
    #[arg(long, value_name = "SECONDS", default_value_t = 0.0, value_parser = parse_time, allow_negative_numbers = true)]
    pub time: f64,
}

fn parse_size(text: &str) -> Result<[u32; 2], String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=GameSettings::MAX_SIZE).contains(side));
    let size = text.split_once(['x', 'X']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    size.ok_or_else(|| format!("expected a size such as 1280x720, with each side from 1 to {}", GameSettings::MAX_SIZE))
}

fn parse_time(text: &str) -> Result<f64, String> {
    const DAY: f64 = 86400.0;
    text.parse()
        .ok()
        .filter(|time| (0.0..=DAY).contains(time))
        .ok_or_else(|| format!("expected seconds, from 0 to {DAY}"))
}

pub struct Still(pub image::RgbaImage);

impl Still {
    pub fn draw(
        renderer: &mut Renderer,
        assets: &Assets,
        scene: &Scene,
        game_size: [u32; 2],
        options: StillOptions,
    ) -> Result<Self, GpuError> {
        let picture = Picture::new(&renderer.gpu, options.size.unwrap_or(game_size));
        Game::new(renderer, assets, scene, game_size).draw_step(
            renderer,
            assets,
            &picture,
            diorama_sim::steps_in(options.time),
        );
        Self::read(renderer, &picture)
    }

    pub fn read(renderer: &Renderer, picture: &Picture) -> Result<Self, GpuError> {
        let [width, height] = picture.size();
        Ok(Self(
            image::RgbaImage::from_vec(width, height, picture.read(&renderer.gpu)?)
                .expect("a picture has four bytes to a pixel"),
        ))
    }

    /// The error is a whole sentence.
    pub fn save_png(&self, path: &Path) -> Result<(), String> {
        let mut png = Vec::new();
        let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Adaptive);
        let encoded = encoder.write_image(&self.0, self.0.width(), self.0.height(), image::ExtendedColorType::Rgba8);
        let written = encoded.map_err(std::io::Error::other).and_then(|()| {
            path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            std::fs::write(path, png)
        });
        written.map_err(|error| format!("{} cannot be written: {error}.", path.display()))
    }
}
