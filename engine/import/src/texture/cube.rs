//! `.cube` colour lookup tables, laid out as a strip of square slices over the inputs 0 to 1: red runs across a
//! slice, green runs down, and blue picks the slice.

use diorama_assets::Texture;
use diorama_schema::Diagnostic;
use glam::{UVec3, Vec3};

use super::half_texture;
use crate::Fallible;

/// The strip of a larger cube would be wider than a texture can be.
const LARGEST_SIDE: u32 = Texture::MAX_SIZE.isqrt();
/// Fine enough that resampling shows no bands.
const RESAMPLED_SIDE: u32 = 64;

pub fn import(path: &str, bytes: &[u8]) -> Result<Texture, Diagnostic> {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    let mut lut = Lut::default();
    let mut last_line = 1;
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').split(['\n', '\r'])) {
        let words: Vec<&str> = line.split('#').next().unwrap_or_default().split_whitespace().collect();
        if !words.is_empty() {
            lut.read_line(&words).map_err(|message| Diagnostic::error(path, message).at((number, 1)))?;
            last_line = number;
        }
    }
    lut.check_complete().map_err(|message| Diagnostic::error(path, message).at((last_line, 1)))?;
    Ok(lut.strip())
}

/// A file may hold both tables. The curves then come first, in the file and in use.
#[derive(Default)]
struct Lut {
    curves: Table,
    cube: Table,
    rows: Vec<Vec3>,
}

struct Table {
    /// 0 when the file has no such table.
    side: u32,
    min: Vec3,
    max: Vec3,
}

impl Default for Table {
    fn default() -> Self {
        Self { side: 0, min: Vec3::ZERO, max: Vec3::ONE }
    }
}

impl Table {
    fn is_alone_over_unit_domain(&self, other: &Self) -> bool {
        other.side == 0 && self.min == Vec3::ZERO && self.max == Vec3::ONE
    }

    /// The entry at or before `input` on each axis, and how far it is from there to the next.
    fn locate(&self, input: Vec3) -> (UVec3, Vec3) {
        let place = ((input - self.min) / (self.max - self.min)).clamp(Vec3::ZERO, Vec3::ONE) * (self.side - 1) as f32;
        let cell = place.as_uvec3().min(UVec3::splat(self.side - 2));
        (cell, place - cell.as_vec3())
    }
}

impl Lut {
    fn expected_rows(&self) -> usize {
        (self.curves.side + self.cube.side.pow(3)) as usize
    }

    fn read_line(&mut self, words: &[&str]) -> Fallible<()> {
        let (keyword, rest) = (words[0], &words[1..]);
        if !keyword.starts_with(|first: char| first.is_ascii_alphabetic()) {
            return self.read_row(words);
        }
        match keyword.to_ascii_uppercase().as_str() {
            "TITLE" | "LUT_IN_VIDEO_RANGE" | "LUT_OUT_VIDEO_RANGE" => {}
            "LUT_1D_SIZE" => self.curves.side = side(keyword, rest, 65536)?,
            "LUT_3D_SIZE" => self.cube.side = side(keyword, rest, 256)?,
            "DOMAIN_MIN" => [self.curves.min, self.cube.min] = [numbers(rest)?.into(); 2],
            "DOMAIN_MAX" => [self.curves.max, self.cube.max] = [numbers(rest)?.into(); 2],
            "LUT_1D_INPUT_RANGE" => [self.curves.min, self.curves.max] = numbers(rest)?.map(Vec3::splat),
            "LUT_3D_INPUT_RANGE" => [self.cube.min, self.cube.max] = numbers(rest)?.map(Vec3::splat),
            _ => return Err(format!("`{keyword:.40}` is neither a number nor a keyword of a .cube file.")),
        }
        Ok(())
    }

    fn read_row(&mut self, words: &[&str]) -> Fallible<()> {
        match self.expected_rows() {
            0 => Err("LUT_3D_SIZE or LUT_1D_SIZE must come before the table.".into()),
            expected if self.rows.len() >= expected => Err(format!("The table has more than its {expected} rows.")),
            _ => numbers(words).map(|row| self.rows.push(row.into())),
        }
    }

    fn check_complete(&self) -> Fallible<()> {
        let (found, expected) = (self.rows.len(), self.expected_rows());
        if expected == 0 {
            Err("This file has no LUT_3D_SIZE or LUT_1D_SIZE.".into())
        } else if found != expected {
            Err(format!("The table has {found} rows, and its size calls for {expected}."))
        } else if [&self.curves, &self.cube].iter().any(|table| table.min.cmpge(table.max).any()) {
            Err("DOMAIN_MAX must be above DOMAIN_MIN in every channel.".into())
        } else {
            Ok(())
        }
    }

    fn cube_entry(&self, at: UVec3) -> Vec3 {
        self.rows[(self.curves.side + at.x + self.cube.side * (at.y + self.cube.side * at.z)) as usize]
    }

    fn look_up(&self, mut color: Vec3) -> Vec3 {
        if self.curves.side > 0 {
            let (cell, share) = self.curves.locate(color);
            let row = |channel: usize, step: u32| self.rows[(cell[channel] + step) as usize];
            let entry = |step| Vec3::new(row(0, step).x, row(1, step).y, row(2, step).z);
            color = entry(0) * (1.0 - share) + entry(1) * share;
        }
        if self.cube.side > 0 {
            let (cell, share) = self.cube.locate(color);
            let red = |g, b| {
                self.cube_entry(cell + UVec3::new(0, g, b)).lerp(self.cube_entry(cell + UVec3::new(1, g, b)), share.x)
            };
            let green = |b| red(0, b).lerp(red(1, b), share.y);
            color = green(0).lerp(green(1), share.z);
        }
        color
    }

    fn strip(&self) -> Texture {
        let verbatim = self.cube.is_alone_over_unit_domain(&self.curves) && self.cube.side <= LARGEST_SIDE;
        let side = if verbatim {
            self.cube.side
        } else if self.curves.is_alone_over_unit_domain(&self.cube) {
            self.curves.side.min(RESAMPLED_SIDE)
        } else {
            self.cube.side.clamp(RESAMPLED_SIDE, LARGEST_SIDE)
        };
        let pixels = (0..side.pow(3)).map(|index| {
            let at = UVec3::new(index % side, index / (side * side), index / side % side);
            let color = if verbatim { self.cube_entry(at) } else { self.look_up(at.as_vec3() / (side - 1) as f32) };
            color.extend(1.0).to_array()
        });
        half_texture([side * side, side], pixels)
    }
}

fn side(keyword: &str, words: &[&str], largest: u32) -> Fallible<u32> {
    let side = if let [word] = words { word.parse().ok() } else { None };
    side.filter(|side| (2..=largest).contains(side))
        .ok_or_else(|| format!("{keyword} must be a whole number from 2 to {largest}."))
}

fn numbers<const N: usize>(words: &[&str]) -> Fallible<[f32; N]> {
    if words.len() != N {
        return Err(format!("This line needs {N} numbers, and has {}.", words.len()));
    }
    let mut numbers = [0.0; N];
    for (number, word) in numbers.iter_mut().zip(words) {
        let parsed = word.parse().ok().filter(|number: &f32| number.is_finite());
        *number = parsed.ok_or_else(|| format!("`{word:.40}` is not a number."))?;
    }
    Ok(numbers)
}
