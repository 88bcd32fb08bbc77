//! The surroundings, as a backdrop and as a cube that is blurred further at each level.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use diorama_assets::Texture;
use diorama_scene::{Filter, Wrap};
use glam::{Mat3A, UVec2, Vec3, Vec4};

use super::pipeline_state::FixedKey;
use super::{ByAddress, HDR, Reading, Shared};
use crate::Renderer;
use crate::device::{Image, begin_pass, color_attachment};

/// `engine_prefiltered` counts on this many.
const LEVELS: u32 = 6;

/// `Sky` in `sky.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct Sky {
    pub rays: [Vec4; 3],
    pub zenith: Vec3,
    pub clouds: f32,
    pub horizon: Vec3,
    pub intensity: f32,
    pub ground: Vec3,
    pub roughness: f32,
    pub sun: Vec3,
    pub face_size: f32,
    pub sun_color: Vec4,
}

#[derive(Clone)]
pub struct Surroundings {
    pub sky: Sky,
    /// Takes the place of the sky.
    pub panorama: Option<(Arc<Texture>, Arc<Image>)>,
}

#[derive(PartialEq, Eq, Hash)]
enum Source {
    Sky(Vec<u8>),
    Panorama(ByAddress<Texture>),
}

#[derive(Default)]
pub struct Environments(Shared<Source, Image>);

impl Renderer {
    pub(crate) fn panorama(&mut self, texture: &Arc<Texture>, intensity: f32) -> Surroundings {
        Surroundings {
            sky: Sky { intensity, ..Sky::default() },
            panorama: Some((texture.clone(), self.image(texture, Reading::Color))),
        }
    }

    pub(crate) fn environment(&mut self, surroundings: &Surroundings) -> Arc<Image> {
        let (source, size, entry) = match &surroundings.panorama {
            Some((texture, _)) => (Source::Panorama(ByAddress::of(texture)), 256, "blur_panorama"),
            None => (Source::Sky(bytemuck::bytes_of(&surroundings.sky).to_vec()), 128, "blur_sky"),
        };
        if let Some(cube) = self.environments.0.get(&source) {
            return cube;
        }
        let cube = Image::with(&self.gpu, UVec2::splat(size), HDR, wgpu::TextureViewDimension::Cube, |descriptor| {
            (descriptor.size.depth_or_array_layers, descriptor.mip_level_count) = (6, LEVELS);
        });
        let (x, y, z) = (Vec3::X, Vec3::Y, Vec3::Z);
        let faces = [[-z, y, x], [z, y, -x], [x, -z, y], [x, z, -y], [x, y, z], [-x, y, -z]];
        let mut encoder = self.gpu.encoder();
        for ((face, [right, up, ahead]), level) in
            (0..).zip(faces).flat_map(|face| (0..LEVELS).map(move |level| (face, level)))
        {
            let roughness = 1.0 - (1.0 - level as f32 / (LEVELS - 1) as f32).sqrt();
            let sky = Sky { roughness, face_size: (size >> level) as f32, ..surroundings.sky };
            let target = cube.slice(face, level);
            let mut pass = begin_pass(&mut encoder, [color_attachment(&target, Some(Vec4::ZERO))], None);
            let rays = Mat3A::from_cols(right.into(), up.into(), ahead.into());
            self.draw_sky(
                &mut pass,
                FixedKey::plain("sky", entry, HDR),
                &Surroundings { sky, ..surroundings.clone() },
                rays,
            );
        }
        self.gpu.queue.submit([encoder.finish()]);
        self.environments.0.insert(source, cube)
    }

    /// Fills what nothing has been drawn over, in a scene pass of this many samples and extra targets.
    pub(crate) fn draw_backdrop(
        &mut self,
        pass: &mut wgpu::RenderPass,
        backdrop: &Surroundings,
        rays: Mat3A,
        scene: (u32, usize),
    ) {
        let entry = if backdrop.panorama.is_some() { "backdrop_panorama" } else { "backdrop_sky" };
        self.draw_sky(pass, FixedKey { scene: Some(scene), ..FixedKey::plain("sky", entry, HDR) }, backdrop, rays);
    }

    fn draw_sky(&mut self, pass: &mut wgpu::RenderPass, key: FixedKey, surroundings: &Surroundings, rays: Mat3A) {
        let pipeline = self.pipelines.fixed(key);
        let sky =
            Sky { rays: [rays.x_axis, rays.y_axis, rays.z_axis].map(|axis| axis.extend(0.0)), ..surroundings.sky };
        let uniform = self.gpu.uniform(bytemuck::bytes_of(&sky));
        let sampler =
            self.textures.sampler(&self.gpu, Filter::Smooth, [Wrap::Repeat, Wrap::Clamp], wgpu::AddressMode::Repeat);
        let mut resources = vec![(0, uniform.as_entire_binding())];
        if let Some((_, image)) = &surroundings.panorama {
            resources.extend([(1, image.binding()), (2, wgpu::BindingResource::Sampler(&sampler))]);
        }
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &self.gpu.bind(&pipeline.get_bind_group_layout(0), resources), &[]);
        pass.draw(0..3, 0..1);
    }
}
