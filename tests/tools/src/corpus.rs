//! Runs other people's files through `check` and `render`.

use std::path::{Path, PathBuf};

use diorama::cli::Failure;
use diorama::cli::render::{Job, RenderOptions};
use diorama::cli::target::Target;
use diorama_player::StillOptions;
use diorama_render::{Gpu, Renderer};
use diorama_schema::AssetKind;
use image::RgbaImage;
use image::imageops::{FilterType, overlay, resize};

use crate::Outcome;

const CELL: [u32; 2] = [320, 240];
const COLUMNS: u32 = 6;
const CELLS_IN_SHEET: usize = 24;

/// Fails if a file is refused, unless a `Manifest.json` beside it marks it as not loadable; then it must be.
pub fn run(folder: &Path, out: &Path) -> Outcome {
    let mut renderer = Renderer::new(Gpu::new()?, || {});
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().collect::<Result<Vec<_>, _>>()?;
    let kind_of = |path: &Path| AssetKind::of_path(&path.to_string_lossy());
    let (mut drawn, mut refused, mut failed) = (0, 0, 0);
    std::fs::create_dir_all(out)?;
    for kind in [AssetKind::Model, AssetKind::Texture, AssetKind::Shader] {
        let mut cells = Vec::new();
        for path in
            entries.iter().map(|entry| entry.path()).filter(|path| path.is_file() && kind_of(path) == Some(kind))
        {
            let (name, case) = (path.strip_prefix(folder)?.display().to_string(), manifest_case(path));
            match (draw(&mut renderer, path), case.as_ref().is_none_or(|case| case["loadable"] != false)) {
                (Ok(picture), true) => {
                    drawn += 1;
                    cells.extend(picture.map(|picture| (name.clone(), picture)));
                    let reference = reference_picture(path, case.as_ref())
                        .filter(|_| kind == AssetKind::Model)
                        .and_then(|path| image::open(path).ok());
                    cells.extend(reference.map(|picture| (format!("{name}, as it should look"), picture.into_rgba8())));
                }
                (Err(reason), false) => {
                    refused += 1;
                    println!("refused, as it should be: {reason}");
                }
                (outcome, _) => {
                    failed += 1;
                    println!(
                        "FAILED {name}: {}",
                        outcome.err().unwrap_or("it loaded, but is marked as not loadable".to_owned())
                    );
                }
            }
        }
        for (cells, number) in cells.chunks(CELLS_IN_SHEET).zip(1..) {
            write_sheet(&out.join(format!("{}-{number:02}", kind.noun())), cells)?;
        }
    }
    println!(
        "{drawn} files loaded, {refused} were rightly refused and {failed} failed. Contact sheets are in {}",
        out.display()
    );
    if failed == 0 { Ok(()) } else { Err("some files failed".into()) }
}

/// `None` for a shader library, which has nothing to draw.
fn draw(renderer: &mut Renderer, path: &Path) -> Result<Option<RgbaImage>, String> {
    let reason = |failure| match failure {
        Failure::Content(problems) => problems.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
        Failure::Call(message) | Failure::Other(message) => message,
    };
    let mut target = Target::open(path).map_err(reason)?;
    if target.check().is_empty()
        && target.asset.as_ref().is_some_and(|asset| target.project.assets.get(asset).is_none())
    {
        return Ok(None);
    }
    let options = RenderOptions { still: StillOptions { size: Some(CELL), time: 0.0 }, ..RenderOptions::default() };
    Job::new(target, &options).and_then(|job| job.draw(renderer)).map(|still| Some(still.0)).map_err(reason)
}

/// The entry for this file in a glTF Asset Generator manifest.
fn manifest_case(path: &Path) -> Option<serde_json::Value> {
    let manifest: serde_json::Value =
        serde_json::from_slice(&std::fs::read(path.with_file_name("Manifest.json")).ok()?).ok()?;
    let cases = manifest.as_array()?.iter().filter_map(|group| group["models"].as_array()).flatten();
    cases.into_iter().find(|case| case["fileName"].as_str() == path.file_name().and_then(|name| name.to_str())).cloned()
}

fn reference_picture(model: &Path, case: Option<&serde_json::Value>) -> Option<PathBuf> {
    if let Some(case) = case {
        return Some(model.with_file_name(case["sampleImageName"].as_str()?));
    }
    let folders = model.ancestors().skip(1).take(2);
    folders
        .flat_map(|folder| ["screenshot.png", "screenshot.jpg"].map(|name| folder.join(name)))
        .find(|path| path.is_file())
}

/// Writes `STEM.png`, and `STEM.txt` with the name of each cell, row by row.
fn write_sheet(stem: &Path, cells: &[(String, RgbaImage)]) -> Outcome {
    let [width, height] = CELL;
    let chequer = |x: u32, y: u32| {
        image::Rgba(if (x / 8 + y / 8).is_multiple_of(2) { [40, 40, 44, 255] } else { [56, 56, 60, 255] })
    };
    let mut sheet = RgbaImage::from_fn(COLUMNS * width, (cells.len() as u32).div_ceil(COLUMNS) * height, chequer);
    for ((_, picture), index) in cells.iter().zip(0..) {
        let scale = ((width - 2) as f32 / picture.width() as f32).min((height - 2) as f32 / picture.height() as f32);
        let fitted = resize(
            picture,
            (picture.width() as f32 * scale) as u32,
            (picture.height() as f32 * scale) as u32,
            FilterType::Triangle,
        );
        overlay(&mut sheet, &fitted, (index % COLUMNS * width).into(), (index / COLUMNS * height).into());
    }
    sheet.save(stem.with_extension("png"))?;
    let rows = cells
        .chunks(COLUMNS as usize)
        .map(|row| row.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(" | ") + "\n");
    Ok(std::fs::write(stem.with_extension("txt"), rows.collect::<String>())?)
}
