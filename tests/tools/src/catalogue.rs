//! The manual's on and off pictures. `projects/showcase/.source/compare/NAME.txt` says when to take them, and what is off.

use diorama::cli::render::{Job, RenderOptions};
use diorama::cli::target::Target;
use diorama_player::StillOptions;
use diorama_render::{Gpu, Renderer};
use image::codecs::jpeg::JpegEncoder;

use crate::{Outcome, root};

const SIZE: [u32; 2] = [960, 540];

/// Each showcase scene's name, and the text of its comparison.
pub fn comparisons() -> Vec<(String, String)> {
    let files = walkdir::WalkDir::new(root().join("projects/showcase/.source/compare"))
        .sort_by_file_name()
        .into_iter()
        .flatten();
    let read = |file: walkdir::DirEntry| {
        Some((file.path().file_stem()?.to_str()?.to_owned(), std::fs::read_to_string(file.path()).ok()?))
    };
    files.filter_map(read).collect()
}

pub fn run(only: &[String]) -> Outcome {
    let mut renderer = Renderer::new(Gpu::new()?, || {});
    let folder = root().join("screenshots/effects");
    std::fs::create_dir_all(&folder)?;
    for (name, text) in comparisons().into_iter().filter(|(name, _)| only.is_empty() || only.contains(name)) {
        let lines = |word: &str| {
            text.lines().filter_map(|line| Some(line.strip_prefix(word)?.trim().to_owned())).collect::<Vec<_>>()
        };
        let time = lines("time ").first().map_or(Ok(0.0), |time| time.parse())?;
        for (suffix, set) in [("", Vec::new()), ("-off", lines("off "))] {
            let options =
                RenderOptions { still: StillOptions { size: Some(SIZE), time }, set, ..RenderOptions::default() };
            let target = Target::open(&root().join(format!("projects/showcase/scenes/{name}.ron")));
            let still = target
                .and_then(|target| Job::new(target, &options)?.draw(&mut renderer))
                .map_err(|failure| format!("{name}: {failure:?}"))?;
            let file = std::fs::File::create(folder.join(format!("{name}{suffix}.jpg")))?;
            JpegEncoder::new_with_quality(std::io::BufWriter::new(file), 85)
                .encode_image(&image::DynamicImage::from(still.0).into_rgb8())?;
        }
        println!("{name}");
    }
    Ok(())
}
