//! What every world's drawing shares.

use std::sync::Arc;

use crate::device::Gpu;
use crate::resources::{Bindings, Blits, Environments, Layouts, Pipelines, StandIns, Surfaces, Textures, Values};

pub struct Renderer {
    pub gpu: Gpu,
    pub(crate) layouts: Layouts,
    pub(crate) pipelines: Pipelines,
    pub(crate) blits: Blits,
    pub(crate) textures: Textures,
    pub(crate) environments: Environments,
    pub(crate) surfaces: Surfaces,
    pub(crate) bindings: Bindings,
    /// Every material's numbers. A slider writes here and nowhere else.
    pub(crate) values: Values,
    pub(crate) stand_ins: StandIns,
}

impl Renderer {
    /// `wake` is called, from another thread, whenever a pipeline has been built.
    pub fn new(gpu: Gpu, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            layouts: Layouts::new(&gpu),
            pipelines: Pipelines::new(&gpu, Arc::new(wake)),
            blits: Blits::default(),
            textures: Textures::default(),
            environments: Environments::default(),
            surfaces: Surfaces::default(),
            bindings: Bindings::default(),
            values: Values::new(&gpu),
            stand_ins: StandIns::new(&gpu),
            gpu,
        }
    }

    /// How many pipelines have been asked for since the start.
    pub fn pipelines_built(&self) -> usize {
        self.pipelines.requested
    }
}
