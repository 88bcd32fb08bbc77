//! Buffers that grow with their contents.

use std::ops::Range;

use bytemuck::Pod;
use wgpu::BufferUsages;

use super::Gpu;

pub struct Growing {
    pub buffer: wgpu::Buffer,
}

impl Growing {
    pub fn new(gpu: &Gpu, usage: BufferUsages) -> Self {
        Self { buffer: gpu.buffer(64, usage | BufferUsages::COPY_DST | BufferUsages::COPY_SRC) }
    }

    /// Says whether the buffer was replaced by an empty one.
    pub fn reserve(&mut self, gpu: &Gpu, bytes: usize) -> bool {
        let grows = bytes as u64 > self.buffer.size();
        if grows {
            self.buffer = gpu.buffer((bytes + bytes / 4).next_multiple_of(64) as u64, self.buffer.usage());
        }
        grows
    }

    pub fn write<T: Pod>(&mut self, gpu: &Gpu, items: &[T]) {
        self.reserve(gpu, size_of_val(items));
        gpu.queue.write_buffer(&self.buffer, 0, bytemuck::cast_slice(items));
    }
}

/// A list that stays on the GPU. Only the pages that were touched are sent again.
pub struct Retained<T> {
    pub items: Vec<T>,
    dirty_pages: Vec<bool>,
    current: Growing,
    /// The list as it was a frame ago, kept only while something wants motion vectors.
    previous: Option<Growing>,
    /// Sent since the last frame was drawn.
    changed: bool,
    previous_is_valid: bool,
}

impl<T: Pod> Retained<T> {
    /// Small enough that one edit sends little, and large enough that a crowd's worth of flags is nothing.
    pub const PAGE: usize = 64;

    pub fn new(gpu: &Gpu, usage: BufferUsages) -> Self {
        let current = Growing::new(gpu, usage);
        Self {
            items: Vec::new(),
            dirty_pages: Vec::new(),
            current,
            previous: None,
            changed: false,
            previous_is_valid: false,
        }
    }

    pub fn touch(&mut self, items: Range<usize>) {
        let pages = items.start / Self::PAGE..items.end.div_ceil(Self::PAGE);
        if self.dirty_pages.len() < pages.end {
            self.dirty_pages.resize(pages.end, false);
        }
        self.dirty_pages[pages].fill(true);
    }

    pub fn is_dirty(&self) -> bool {
        !self.dirty_pages.is_empty()
    }

    /// The items, and a flag for each page that has been touched.
    pub fn pages_mut(&mut self) -> (&mut [T], &[bool]) {
        (&mut self.items, &self.dirty_pages)
    }

    /// Items have changed places, so last frame's list no longer matches this one.
    pub fn forget_previous(&mut self) {
        self.previous_is_valid = false;
    }

    pub fn upload(&mut self, gpu: &Gpu) {
        if self.current.reserve(gpu, size_of_val(&self.items[..])) {
            self.touch(0..self.items.len());
            self.forget_previous();
        }
        for run in self.take_touched() {
            let offset = (run.start * size_of::<T>()) as u64;
            gpu.queue.write_buffer(&self.current.buffer, offset, bytemuck::cast_slice(&self.items[run]));
            self.changed = true;
        }
    }

    /// The runs of items whose pages have been touched.
    pub fn take_touched(&mut self) -> Vec<Range<usize>> {
        let (mut runs, mut start) = (Vec::new(), 0);
        for pages in self.dirty_pages.chunk_by(|a, b| a == b) {
            let end = (start + pages.len() * Self::PAGE).min(self.items.len());
            runs.extend((pages[0] && start < end).then_some(start..end));
            start = end;
        }
        self.dirty_pages.clear();
        runs
    }

    pub fn buffer(&self) -> &wgpu::Buffer {
        &self.current.buffer
    }

    pub fn previous_buffer(&self) -> &wgpu::Buffer {
        &self.previous.as_ref().filter(|_| self.changed && self.previous_is_valid).unwrap_or(&self.current).buffer
    }

    pub fn end_frame(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder, keep_previous: bool) {
        if !keep_previous {
            self.previous = None;
        } else if self.changed || !self.previous_is_valid {
            let (current, bytes) = (&self.current.buffer, size_of_val(&self.items[..]));
            let previous = self.previous.get_or_insert_with(|| Growing::new(gpu, current.usage()));
            previous.reserve(gpu, bytes);
            encoder.copy_buffer_to_buffer(current, 0, &previous.buffer, 0, bytes as u64);
        }
        (self.changed, self.previous_is_valid) = (false, keep_previous);
    }
}
