//! One long list of vectors on the GPU, handed out in blocks.

use std::sync::{Arc, Mutex, PoisonError};

use glam::{UVec2, Vec4};
use rustc_hash::FxHashMap;

use crate::device::{Gpu, Image, Retained};

/// The starts of free blocks, by length. Blocks come in few lengths, so they are never split or joined.
type FreeList = Arc<Mutex<FxHashMap<u32, Vec<u32>>>>;

pub struct Heap {
    pub vectors: Retained<Vec4>,
    free: FreeList,
}

/// Goes back to its heap when dropped.
pub struct Block {
    pub start: u32,
    pub length: u32,
    home: FreeList,
}

impl Drop for Block {
    fn drop(&mut self) {
        self.home.lock().unwrap_or_else(PoisonError::into_inner).entry(self.length).or_default().push(self.start);
    }
}

impl Heap {
    pub fn new(gpu: &Gpu) -> Self {
        Self { vectors: Retained::new(gpu, wgpu::BufferUsages::STORAGE), free: FreeList::default() }
    }

    pub fn store(&mut self, vectors: &[Vec4]) -> Block {
        let length = vectors.len() as u32;
        let free = self.free.lock().unwrap_or_else(PoisonError::into_inner).get_mut(&length).and_then(Vec::pop);
        let start = free.unwrap_or_else(|| {
            self.vectors.items.extend_from_slice(vectors);
            self.vectors.items.len() as u32 - length
        });
        let block = Block { start, length, home: self.free.clone() };
        self.write(&block, vectors);
        self.vectors.forget_previous();
        block
    }

    pub fn write(&mut self, block: &Block, vectors: &[Vec4]) {
        let range = block.start as usize..(block.start + block.length) as usize;
        self.vectors.items[range.clone()].copy_from_slice(vectors);
        self.vectors.touch(range);
    }
}

/// A heap that shaders read as a texture, through `engine_stored`.
pub struct Values {
    heap: Heap,
    pub image: Image,
}

impl Values {
    const ROW: usize = 1024;

    pub fn new(gpu: &Gpu) -> Self {
        Self { heap: Heap::new(gpu), image: Self::image(gpu, 4) }
    }

    fn image(gpu: &Gpu, rows: usize) -> Image {
        Image::new(gpu, UVec2::new(Self::ROW as u32, rows as u32), wgpu::TextureFormat::Rgba32Float)
    }

    pub fn store(&mut self, vectors: &[Vec4]) -> Block {
        self.heap.store(vectors)
    }

    pub fn upload(&mut self, gpu: &Gpu) {
        let vectors = &mut self.heap.vectors;
        let rows = vectors.items.len().div_ceil(Self::ROW);
        if rows > self.image.size().y as usize {
            self.image = Self::image(gpu, rows.next_power_of_two());
            vectors.touch(0..vectors.items.len());
        }
        for run in vectors.take_touched() {
            let rows = run.start / Self::ROW..run.end.div_ceil(Self::ROW);
            let mut texels = vectors.items
                [rows.start * Self::ROW..run.end.next_multiple_of(Self::ROW).min(vectors.items.len())]
                .to_vec();
            texels.resize(rows.len() * Self::ROW, Vec4::ZERO);
            self.image.write_rows(gpu, rows.start as u32, bytemuck::cast_slice(&texels));
        }
    }
}
