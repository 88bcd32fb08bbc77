//! Frame times: as fast as possible, offscreen, with at most two frames in flight.

use std::time::Instant;

use diorama_assets::Assets;
use diorama_player::{Game, Still};
use diorama_render::{Gpu, Picture, Renderer};
use serde_json::{Value, json};

use super::scenes::Field;
use super::{Options, Variant, Workload, milliseconds_since, percentile, usage};
use crate::Outcome;

pub fn run(gpu: Gpu, options: &Options) -> Outcome<Value> {
    let field = Field { workload: options.workload, count: options.count(), size: options.size() };
    let (mut assets, mut renderer) = (Assets::default(), Renderer::new(gpu.clone(), || {}));
    let (scene, movers) = field.build(&mut assets);
    let mut game = Game::new(&renderer, &assets, &scene, field.size);
    game.stage.cache_shadows = options.variant != Variant::NoShadowCache;
    let movers: Vec<_> = movers.into_iter().filter_map(|id| game.world.slot(id)).collect();
    let camera = game.world.find("Camera").filter(|_| field.workload != Workload::Sprites);
    let picture = Picture::new(&gpu, field.size);

    let frames = options.frames as i32;
    let (mut whole, mut working, mut waiting) = (Vec::new(), Vec::new(), Vec::new());
    let (mut in_flight, mut at_start) = (None, (0.0, 0));
    for frame in -frames.clamp(1, 120)..frames {
        if frame == 0 {
            at_start = (usage().0, renderer.pipelines_built());
        }
        let (began, time) = (Instant::now(), frame as f32 / 60.0);
        camera.into_iter().for_each(|camera| game.world.set_local(camera, field.eye(time)));
        game.world.set_locals(&movers, |index| field.moved(index as u32, time));
        game.simulation.step(1);
        game.draw(&mut renderer, &assets, &picture, frame as u32);
        let worked = milliseconds_since(began);
        if let Some(before) = in_flight.replace(gpu.queue.submit([])) {
            gpu.device.poll(wgpu::PollType::Wait { submission_index: Some(before), timeout: None })?;
        }
        if frame >= 0 {
            whole.push(milliseconds_since(began));
            working.push(worked);
            waiting.push(milliseconds_since(began) - worked);
        }
    }
    let cpu = (usage().0 - at_start.0) / f64::from(frames);
    let last = Still::read(&renderer, &picture)?;
    if renderer.pipelines_built() != at_start.1 || last.0.pixels().all(|pixel| pixel == last.0.get_pixel(0, 0)) {
        return Err("a pipeline was built during the timed frames, or the last frame is blank".into());
    }
    options.png.iter().try_for_each(|path| last.save_png(path))?;
    Ok(json!({
        "frames": frames,
        "median_ms": percentile(&whole, 0.5),
        "p99_ms": percentile(&whole, 0.99),
        "mean_ms": percentile(&[whole.iter().sum::<f64>() / f64::from(frames)], 1.0),
        "cpu_ms": percentile(&[cpu], 1.0),
        "main_thread_ms": percentile(&working, 0.5),
        "gpu_wait_ms": percentile(&waiting, 0.5),
    }))
}
