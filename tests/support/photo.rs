//! A drawn frame, and ways to measure it.
#![allow(dead_code, reason = "each test program uses some of it")]

use std::ops::Range;

use glam::{Vec2, Vec3};
use image::RgbaImage;

/// Places are shares of the picture: (0, 0) is its top left and (1, 1) its bottom right. Colours run from 0 to 255.
#[derive(Clone, PartialEq)]
pub struct Photo(pub RgbaImage);

pub fn luma(color: Vec3) -> f32 {
    color.dot(Vec3::new(0.2126, 0.7152, 0.0722))
}

impl Photo {
    pub fn open(path: &std::path::Path) -> Self {
        Self(image::open(path).expect("the picture was written").into_rgba8())
    }

    pub fn pixel(&self, x: u32, y: u32) -> Vec3 {
        let [r, g, b, _] = self.0.get_pixel(x, y).0.map(f32::from);
        Vec3::new(r, g, b)
    }

    pub fn at(&self, x: f32, y: f32) -> Vec3 {
        let index = |share: f32, side: u32| ((share * side as f32) as u32).min(side - 1);
        self.pixel(index(x, self.0.width()), index(y, self.0.height()))
    }

    pub fn crop(&self, across: Range<f32>, down: Range<f32>) -> Self {
        let span = |range: Range<f32>, side: u32| {
            let start = (range.start * side as f32) as u32;
            (start, ((range.end * side as f32).ceil() as u32).saturating_sub(start).max(1))
        };
        let ((x, width), (y, height)) = (span(across, self.0.width()), span(down, self.0.height()));
        Self(image::imageops::crop_imm(&self.0, x, y, width, height).to_image())
    }

    /// Each pixel's place and colour.
    pub fn pixels(&self) -> impl Iterator<Item = (Vec2, Vec3)> {
        let size = Vec2::new(self.0.width() as f32, self.0.height() as f32);
        self.0
            .enumerate_pixels()
            .map(move |(x, y, _)| (Vec2::new(x as f32 + 0.5, y as f32 + 0.5) / size, self.pixel(x, y)))
    }

    fn mean_of(&self, values: impl Iterator<Item = f32>) -> f32 {
        (values.map(f64::from).sum::<f64>() / self.0.pixels().len() as f64) as f32
    }

    pub fn mean(&self) -> Vec3 {
        Vec3::from([0, 1, 2].map(|channel| self.mean_of(self.pixels().map(|(_, color)| color[channel]))))
    }

    pub fn brightness(&self) -> f32 {
        luma(self.mean())
    }

    /// The standard deviation of brightness.
    pub fn contrast(&self) -> f32 {
        let mean = self.brightness();
        self.mean_of(self.pixels().map(|(_, color)| (luma(color) - mean).powi(2))).sqrt()
    }

    /// The root mean square step from each pixel to the next, which blur lowers.
    pub fn sharpness(&self) -> f32 {
        let step = |(x, y, _): (u32, u32, _)| {
            let here = luma(self.pixel(x, y));
            [(x.max(1) - 1, y), (x, y.max(1) - 1)].map(|(x, y)| (luma(self.pixel(x, y)) - here).powi(2)).iter().sum()
        };
        self.mean_of(self.0.enumerate_pixels().map(step)).sqrt()
    }

    /// The share of the pixels whose colour passes `test`.
    pub fn share(&self, test: impl Fn(Vec3) -> bool) -> f32 {
        self.mean_of(self.pixels().map(|(_, color)| f32::from(test(color))))
    }

    /// The middle of the pixels whose colour passes `test`. There must be some.
    pub fn centre_of(&self, test: impl Fn(Vec3) -> bool) -> Vec2 {
        let places: Vec<_> = self.pixels().filter(|(_, color)| test(*color)).map(|(place, _)| place).collect();
        assert!(!places.is_empty(), "no pixel has that colour");
        places.iter().sum::<Vec2>() / places.len() as f32
    }

    fn gaps(&self, other: &Self) -> impl Iterator<Item = f32> {
        assert_eq!(self.0.dimensions(), other.0.dimensions());
        self.pixels().zip(other.pixels()).map(|((_, a), (_, b))| (a - b).abs().max_element())
    }

    /// The mean, over the pixels, of the channel that differs most.
    pub fn difference(&self, other: &Self) -> f32 {
        self.mean_of(self.gaps(other))
    }

    pub fn largest_difference(&self, other: &Self) -> f32 {
        self.gaps(other).fold(0.0, f32::max)
    }

    /// The share of the pixels that differ by more than `levels`.
    pub fn changed(&self, other: &Self, levels: f32) -> f32 {
        self.mean_of(self.gaps(other).map(|gap| f32::from(gap > levels)))
    }
}

pub fn is_red(color: Vec3) -> bool {
    color.x > 60.0 && color.x > 1.6 * color.y.max(color.z)
}

pub fn is_green(color: Vec3) -> bool {
    color.y > 60.0 && color.y > 1.6 * color.x.max(color.z)
}

pub fn is_blue(color: Vec3) -> bool {
    color.z > 60.0 && color.z > 1.6 * color.x.max(color.y)
}
