//! The GPU, and thin conveniences over wgpu.

mod buffer;
mod image;
mod picture;
mod timer;

use std::sync::{Arc, Mutex, PoisonError};

pub use buffer::{Growing, Retained};
pub use image::{Image, begin_pass, color_attachment, depth_attachment};
pub use picture::Picture;
pub use timer::Timer;

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error(
        "No usable graphics adapter was found. Diorama needs a driver for Vulkan, Metal or DirectX 12. \
         Update your graphics driver, or on Debian and Ubuntu install the package mesa-vulkan-drivers."
    )]
    NoAdapter,
    #[error("The graphics adapter {0} could not be started: {1}")]
    Refused(String, wgpu::RequestDeviceError),
    #[error("The graphics adapter failed: {0}")]
    Failed(String),
}

/// Every host, the editor's window included, draws with a device made here.
#[derive(Clone)]
pub struct Gpu {
    pub instance: wgpu::Instance,
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    faults: Arc<Mutex<Vec<String>>>,
}

impl Gpu {
    pub fn new() -> Result<Self, GpuError> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let power_preference = wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance);
        let options = wgpu::RequestAdapterOptions { power_preference, ..Default::default() };
        let adapter = pollster::block_on(instance.request_adapter(&options)).map_err(|_| GpuError::NoAdapter)?;
        let request = adapter.request_device(&wgpu::DeviceDescriptor {
            required_features: adapter.features() & wgpu::Features::TIMESTAMP_QUERY,
            required_limits: adapter.limits(),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        });
        let (device, queue) =
            pollster::block_on(request).map_err(|error| GpuError::Refused(adapter.get_info().name, error))?;
        let gpu = Self { instance, adapter, device, queue, faults: Arc::default() };
        let faults = gpu.faults.clone();
        // wgpu's own handler panics, which would take unsaved work with it.
        gpu.device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| note(&faults, error.to_string())));
        Ok(gpu)
    }

    pub(crate) fn report(&self, fault: String) {
        note(&self.faults, fault);
    }

    /// The first thing that has gone wrong since this was last asked.
    pub fn check(&self) -> Result<(), GpuError> {
        let mut faults = self.faults.lock().unwrap_or_else(PoisonError::into_inner);
        faults.drain(..).next().map_or(Ok(()), |fault| Err(GpuError::Failed(fault)))
    }

    pub(crate) fn encoder(&self) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&Default::default())
    }

    pub(crate) fn uniform(&self, contents: &[u8]) -> wgpu::Buffer {
        self.buffer_of(contents, wgpu::BufferUsages::UNIFORM)
    }

    pub(crate) fn buffer_of(&self, contents: &[u8], usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let descriptor = wgpu::util::BufferInitDescriptor { label: None, contents, usage };
        wgpu::util::DeviceExt::create_buffer_init(&self.device, &descriptor)
    }

    pub(crate) fn buffer(&self, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
    }

    pub(crate) fn bind<'a>(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: impl IntoIterator<Item = (u32, wgpu::BindingResource<'a>)>,
    ) -> wgpu::BindGroup {
        let entries: Vec<_> =
            resources.into_iter().map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }

    /// Waits for everything submitted, then gives a mappable buffer's bytes.
    pub(crate) fn read(&self, buffer: &wgpu::Buffer) -> Result<Vec<u8>, GpuError> {
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        self.device.poll(wgpu::PollType::wait_indefinitely()).map_err(|error| GpuError::Failed(error.to_string()))?;
        let bytes = buffer.get_mapped_range(..).map_err(|error| GpuError::Failed(error.to_string()))?.to_vec();
        buffer.unmap();
        Ok(bytes)
    }
}

fn note(faults: &Mutex<Vec<String>>, fault: String) {
    let mut faults = faults.lock().unwrap_or_else(PoisonError::into_inner);
    // The first fault causes the rest, and one that repeats each frame must not fill the memory.
    if faults.is_empty() {
        faults.push(fault);
    }
}
