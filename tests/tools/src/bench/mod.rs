//! Benchmarks. Each is an ordinary scene, drawn by the shipped renderer; docs/performance.md gives the method.

mod files;
mod scenes;
mod steady;

use std::path::PathBuf;

use diorama_player::StillOptions;
use diorama_render::Gpu;
use serde_json::{Value, json};

use crate::Outcome;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Workload {
    Crowd,
    Swarm,
    Sprites,
    Lights,
    /// From a saved shader to its pixel
    Reload,
    /// Opening and saving a scene
    Scene,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Variant {
    Default,
    /// Draws every shadow map in every frame
    NoShadowCache,
}

#[derive(clap::Args)]
pub struct Options {
    workload: Workload,
    #[arg(long)]
    count: Option<u32>,
    #[command(flatten)]
    picture: StillOptions,
    #[arg(long, default_value_t = 300)]
    frames: u32,
    /// Where to save the last frame
    #[arg(long)]
    png: Option<PathBuf>,
    #[arg(long, default_value = "default")]
    variant: Variant,
}

impl Options {
    fn size(&self) -> [u32; 2] {
        self.picture.size.unwrap_or([1920, 1080])
    }

    fn count(&self) -> u32 {
        self.count.unwrap_or(match self.workload {
            Workload::Crowd | Workload::Swarm => 100_000,
            Workload::Sprites => 200_000,
            Workload::Lights | Workload::Scene => 10_000,
            Workload::Reload => 10,
        })
    }
}

pub fn run(options: &Options) -> Outcome {
    fn name(value: &impl clap::ValueEnum) -> Option<String> {
        value.to_possible_value().map(|value| value.get_name().to_owned())
    }
    let gpu = Gpu::new()?;
    let (adapter, [width, height]) = (gpu.adapter.get_info(), options.size());
    let mut report = match options.workload {
        Workload::Reload => files::reload(gpu, options)?,
        Workload::Scene => files::open_and_save(options)?,
        _ => steady::run(gpu, options)?,
    };
    let common = json!({
        "engine": concat!("diorama ", env!("CARGO_PKG_VERSION")),
        "adapter": adapter.name,
        "backend": adapter.backend.to_str(),
        "workload": name(&options.workload),
        "variant": name(&options.variant),
        "count": options.count(),
        "size": format!("{width}x{height}"),
        "peak_rss_mb": usage().1.round(),
    });
    common.as_object().into_iter().flatten().for_each(|(key, value)| report[key] = value.clone());
    println!("{report}");
    Ok(())
}

/// By nearest rank, to the microsecond.
fn percentile(milliseconds: &[f64], share: f64) -> Value {
    let mut sorted = milliseconds.to_vec();
    sorted.sort_by(f64::total_cmp);
    json!(
        sorted
            .get(((sorted.len() as f64 * share).ceil() as usize).saturating_sub(1))
            .map(|value| (value * 1e3).round() / 1e3)
    )
}

fn milliseconds_since(start: std::time::Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e3
}

/// The CPU time of all threads so far in milliseconds, and the most memory that has been resident in megabytes.
#[cfg(unix)]
fn usage() -> (f64, f64) {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let bytes_in_unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    getrusage(UsageWho::RUSAGE_SELF).map_or((f64::NAN, f64::NAN), |usage| {
        (
            (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e3,
            usage.max_rss() as f64 * bytes_in_unit / 1e6,
        )
    })
}

#[cfg(not(unix))]
fn usage() -> (f64, f64) {
    (f64::NAN, f64::NAN)
}
