//! Builds pipelines on other threads, and keeps those that were used lately.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use diorama_shader::Mode;
use rustc_hash::FxHashMap;

use super::pipeline_state::FixedKey;
use super::{PipelineKey, Technique};
use crate::Renderer;
use crate::device::Gpu;

/// Past this many, those that the last frames did not use are dropped.
const KEPT: usize = 512;

type Built = (PipelineKey, Option<wgpu::RenderPipeline>);

enum State {
    Building,
    /// `None` when the adapter refused it.
    Done(Option<wgpu::RenderPipeline>),
}

pub struct Pipelines {
    gpu: Gpu,
    /// With the frame that last asked for each.
    cache: FxHashMap<PipelineKey, (State, u64)>,
    fixed: FxHashMap<FixedKey, wgpu::RenderPipeline>,
    /// Apart from the global pool, so that a build never holds up a frame's parallel work.
    workers: rayon::ThreadPool,
    results: (Sender<Built>, Receiver<Built>),
    wake: Arc<dyn Fn() + Send + Sync>,
    frame: u64,
    /// Pipelines that this frame asked for and did not get.
    missed: Vec<PipelineKey>,
    pub requested: usize,
}

impl Pipelines {
    pub fn new(gpu: &Gpu, wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        let threads = std::thread::available_parallelism().map_or(2, |cores| cores.get().min(6));
        let workers = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(32 << 20).build();
        Self {
            gpu: gpu.clone(),
            cache: FxHashMap::default(),
            fixed: FxHashMap::default(),
            workers: workers.expect("the system can start threads"),
            results: channel(),
            wake,
            frame: 0,
            missed: Vec::new(),
            requested: 0,
        }
    }

    pub fn begin_frame(&mut self) {
        while let Ok(built) = self.results.1.try_recv() {
            self.receive(built);
        }
        self.frame += 1;
        self.missed.clear();
        if self.cache.len() > KEPT {
            self.cache.retain(|_, (state, used)| matches!(state, State::Building) || *used + 64 > self.frame);
        }
    }

    fn receive(&mut self, (key, pipeline): Built) {
        self.cache.insert(key, (State::Done(pipeline), self.frame));
    }

    /// Whether everything asked for since the frame began was ready.
    pub fn is_complete(&self) -> bool {
        self.missed.is_empty()
    }

    pub fn wait_for_missed(&mut self) {
        for key in std::mem::take(&mut self.missed) {
            while let Some((State::Building, _)) = self.cache.get(&key) {
                let built = self.results.1.recv().expect("the sender lives beside the receiver");
                self.receive(built);
            }
        }
    }

    pub(super) fn fixed(&mut self, key: FixedKey) -> wgpu::RenderPipeline {
        self.fixed.entry(key).or_insert_with(|| key.build(&self.gpu.device)).clone()
    }

    pub fn color_resolve(&mut self) -> wgpu::RenderPipeline {
        self.fixed(FixedKey::plain("resolve", "average", super::HDR))
    }

    pub fn depth_resolve(&mut self, multisampled: bool) -> wgpu::RenderPipeline {
        let entry = if multisampled { "nearest_sample" } else { "one_sample" };
        self.fixed(FixedKey::plain("depth", entry, wgpu::TextureFormat::R32Float))
    }
}

impl Renderer {
    /// `None` until it has been built, which the first call sets going.
    pub(crate) fn pipeline(&mut self, technique: &Technique, key: PipelineKey) -> Option<wgpu::RenderPipeline> {
        let pipelines = &mut self.pipelines;
        let (state, used) = pipelines.cache.entry(key).or_insert_with(|| {
            let (program, uses) = (technique.program.clone(), technique.uses.clone());
            let mut groups = vec![self.layouts.view.clone(), technique.binding.layout.clone()];
            groups.extend(
                (program.mode == Mode::Post).then(|| self.layouts.post_inputs(&self.gpu, program.header.targets.len())),
            );
            let (gpu, results, wake) = (self.gpu.clone(), pipelines.results.0.clone(), pipelines.wake.clone());
            pipelines.requested += 1;
            pipelines.workers.spawn(move || {
                let scopes = [wgpu::ErrorFilter::Internal, wgpu::ErrorFilter::Validation]
                    .map(|filter| gpu.device.push_error_scope(filter));
                let pipeline = key.build(&gpu.device, &program, &uses, &groups);
                let errors: Vec<_> =
                    scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop())).collect();
                errors.iter().for_each(|error| gpu.report(format!("{} could not be built. {error}", program.path)));
                _ = results.send((key, errors.is_empty().then_some(pipeline)));
                wake();
            });
            (State::Building, 0)
        });
        *used = pipelines.frame;
        match state {
            State::Done(pipeline) => pipeline.clone(),
            State::Building => {
                pipelines.missed.push(key);
                None
            }
        }
    }
}
