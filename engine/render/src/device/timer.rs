//! How long the GPU spends on passes, found without waiting for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Gpu;

const CAPACITY: u32 = 512;

/// `K` names what a pass's time is counted towards.
pub struct Timer<K> {
    queries: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    readable: wgpu::Buffer,
    spans: Vec<K>,
    /// While a frame's results are on their way, later frames are not timed.
    in_flight: Option<Arc<AtomicBool>>,
    latest: Vec<(K, f32)>,
}

impl<K: Copy + PartialEq> Timer<K> {
    pub fn new(gpu: &Gpu) -> Option<Self> {
        use wgpu::BufferUsages as Usage;
        let descriptor = wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: CAPACITY };
        gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY).then(|| Self {
            queries: gpu.device.create_query_set(&descriptor),
            resolved: gpu.buffer(u64::from(CAPACITY) * 8, Usage::QUERY_RESOLVE | Usage::COPY_SRC),
            readable: gpu.buffer(u64::from(CAPACITY) * 8, Usage::MAP_READ | Usage::COPY_DST),
            spans: Vec::new(),
            in_flight: None,
            latest: Vec::new(),
        })
    }

    pub fn begin_frame(&mut self, gpu: &Gpu) {
        if !self.collect(gpu) {
            self.spans.clear();
        }
    }

    pub fn span(&mut self, key: K) -> Option<wgpu::RenderPassTimestampWrites<'_>> {
        let first = self.spans.len() as u32 * 2;
        (self.in_flight.is_none() && first < CAPACITY).then(|| {
            self.spans.push(key);
            wgpu::RenderPassTimestampWrites {
                query_set: &self.queries,
                beginning_of_pass_write_index: Some(first),
                end_of_pass_write_index: Some(first + 1),
            }
        })
    }

    pub fn end_frame(&mut self, encoder: &mut wgpu::CommandEncoder) {
        if self.in_flight.is_none() && !self.spans.is_empty() {
            encoder.resolve_query_set(&self.queries, 0..self.spans.len() as u32 * 2, &self.resolved, 0);
            encoder.copy_buffer_to_buffer(&self.resolved, 0, &self.readable, 0, None);
            let arrived = self.in_flight.insert(Arc::default()).clone();
            let on_mapped = move |_| arrived.store(true, Ordering::Release);
            encoder.map_buffer_on_submit(&self.readable, wgpu::MapMode::Read, .., on_mapped);
        }
    }

    /// Takes in results that have arrived, and says whether some are still on their way.
    pub fn collect(&mut self, gpu: &Gpu) -> bool {
        if self.in_flight.is_some() {
            _ = gpu.device.poll(wgpu::PollType::Poll);
        }
        if self.in_flight.take_if(|arrived| arrived.load(Ordering::Acquire)).is_some() {
            let ticks =
                self.readable.get_mapped_range(..).map(|bytes| bytemuck::pod_collect_to_vec::<u8, [u64; 2]>(&bytes));
            let milliseconds =
                |[start, end]: [u64; 2]| end.saturating_sub(start) as f32 * gpu.queue.get_timestamp_period() / 1e6;
            self.latest = self.spans.drain(..).zip(ticks.unwrap_or_default().into_iter().map(milliseconds)).collect();
            self.readable.unmap();
        }
        self.in_flight.is_some()
    }

    pub fn milliseconds(&self, key: K) -> Option<f32> {
        self.latest.iter().filter(|span| span.0 == key).map(|span| span.1).reduce(|sum, more| sum + more)
    }
}
