//! A view's working textures, which last for as long as each frame asks for them again.

use glam::UVec2;
use wgpu::TextureFormat;

use crate::device::{Gpu, Image};

#[derive(Clone, Copy, PartialEq)]
pub struct Spec {
    pub size: UVec2,
    pub format: TextureFormat,
    pub samples: u32,
    pub mipmapped: bool,
}

impl Spec {
    pub fn plain(size: UVec2, format: TextureFormat) -> Self {
        Self { size, format, samples: 1, mipmapped: false }
    }
}

struct Entry {
    spec: Spec,
    image: Image,
    taken: bool,
    used: bool,
}

#[derive(Default)]
pub struct Scratch(Vec<Entry>);

impl Scratch {
    pub fn begin_frame(&mut self) {
        self.0.retain_mut(|entry| {
            entry.taken = false;
            std::mem::take(&mut entry.used)
        });
    }

    pub fn take(&mut self, gpu: &Gpu, spec: Spec) -> Image {
        let index = self.0.iter().position(|entry| entry.spec == spec && !entry.taken).unwrap_or_else(|| {
            let image = Image::with(gpu, spec.size, spec.format, wgpu::TextureViewDimension::D2, |descriptor| {
                descriptor.sample_count = spec.samples;
                descriptor.mip_level_count =
                    if spec.mipmapped { spec.size.max_element().ilog2().min(7) + 1 } else { 1 };
            });
            self.0.push(Entry { spec, image, taken: false, used: false });
            self.0.len() - 1
        });
        let entry = &mut self.0[index];
        (entry.taken, entry.used) = (true, true);
        entry.image.clone()
    }

    /// Lets a later pass of this frame have the image.
    pub fn give_back(&mut self, image: &Image) {
        self.0.iter_mut().filter(|entry| entry.image == *image).for_each(|entry| entry.taken = false);
    }
}
