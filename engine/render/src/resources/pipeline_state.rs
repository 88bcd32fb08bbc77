//! From a key to a pipeline.

use diorama_assets::{Influence, Topology, Vertex};
use diorama_shader::{Blend, Cull, Features, Mode, ParamUse, Program, Variation, engine_source};
use wgpu::VertexStepMode::{self, Instance};
use wgpu::{BlendComponent, BlendFactor, BlendState, ColorWrites, TextureFormat, VertexAttribute, vertex_attr_array};

use crate::retained::{MeshInstance, SpriteRecord};

pub const HDR: TextureFormat = TextureFormat::Rgba16Float;
pub const DEPTH: TextureFormat = TextureFormat::Depth32Float;
pub const PICK_FORMAT: TextureFormat = TextureFormat::Rgba32Uint;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Purpose {
    Color { samples: u32 },
    Shadow,
    Mask,
    Pick,
    Post { pass: usize, format: TextureFormat },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PipelineKey {
    pub variant: u64,
    pub purpose: Purpose,
    pub features: Features,
    pub suns: u8,
    pub blend: Blend,
    pub cull: Cull,
    pub depth_write: bool,
    pub mirrored: bool,
    pub topology: Topology,
}

impl PipelineKey {
    /// The features with which some pixels of a mesh cast no shadow.
    pub const HOLES: Features =
        Features::DISCARDS.union(Features::CUTOUT).union(Features::FADES).union(Features::BLENDED);

    pub fn build(
        &self,
        device: &wgpu::Device,
        program: &Program,
        params: &[ParamUse],
        groups: &[wgpu::BindGroupLayout],
    ) -> wgpu::RenderPipeline {
        let label = Some(program.path.as_str());
        let module =
            module(device, label, program.wgsl(Variation { features: self.features, suns: self.suns, params }));
        let groups: Vec<_> = groups.iter().map(Some).collect();
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label,
            bind_group_layouts: &groups,
            immediate_size: 0,
        });
        let is_depth_only = self.purpose == Purpose::Shadow && !self.features.intersects(Self::HOLES);
        let [vertex, fragment] = match (self.purpose, &program.entry_points) {
            _ if is_depth_only => ["engine_depth_vertex", ""].map(String::from),
            (Purpose::Color { .. }, Some(own)) => own.clone().map(String::from),
            (Purpose::Color { .. }, None) => ["engine_vertex", "engine_color"].map(String::from),
            (Purpose::Shadow, _) => ["engine_vertex", "engine_shadow"].map(String::from),
            (Purpose::Mask, _) => ["engine_vertex", "engine_mask"].map(String::from),
            (Purpose::Pick, _) => ["engine_vertex", "engine_pick"].map(String::from),
            (Purpose::Post { pass, .. }, _) => ["engine_vertex".into(), Program::pass_entry(pass)],
        };
        let is_mesh = matches!(program.mode, Mode::Surface | Mode::Raw);
        let targets = self.targets(program.mode);
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label,
            layout: Some(&layout),
            vertex: vertex_stage(&module, &vertex, &self.buffers(program.mode)),
            fragment: (!is_depth_only).then(|| fragment_stage(&module, &fragment, &targets)),
            primitive: wgpu::PrimitiveState {
                topology: match self.topology {
                    _ if program.mode == Mode::Sprite => wgpu::PrimitiveTopology::TriangleStrip,
                    Topology::Triangles => wgpu::PrimitiveTopology::TriangleList,
                    Topology::Lines => wgpu::PrimitiveTopology::LineList,
                    Topology::Points => wgpu::PrimitiveTopology::PointList,
                },
                front_face: if self.mirrored { wgpu::FrontFace::Cw } else { wgpu::FrontFace::Ccw },
                cull_mode: match self.cull {
                    Cull::Back if is_mesh => Some(wgpu::Face::Back),
                    Cull::Front if is_mesh => Some(wgpu::Face::Front),
                    _ => None,
                },
                ..Default::default()
            },
            depth_stencil: (is_mesh && self.purpose != Purpose::Mask).then(|| depth_test(self.depth_write)),
            multisample: wgpu::MultisampleState {
                count: if let Purpose::Color { samples } = self.purpose { samples } else { 1 },
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }

    fn targets(&self, mode: Mode) -> Vec<Option<wgpu::ColorTargetState>> {
        let factors =
            |src_factor, dst_factor| BlendComponent { src_factor, dst_factor, operation: wgpu::BlendOperation::Add };
        let keep_alpha = factors(BlendFactor::Zero, BlendFactor::One);
        let blend = match self.blend {
            Blend::Opaque => None,
            Blend::Mix if mode == Mode::Post => Some(BlendState::ALPHA_BLENDING),
            Blend::Mix => Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            Blend::Add => Some(BlendState { color: factors(BlendFactor::One, BlendFactor::One), alpha: keep_alpha }),
            Blend::Multiply => {
                Some(BlendState { color: factors(BlendFactor::Dst, BlendFactor::OneMinusSrcAlpha), alpha: keep_alpha })
            }
        };
        let blended = |format| Some(wgpu::ColorTargetState { format, blend, write_mask: ColorWrites::ALL });
        match self.purpose {
            Purpose::Shadow => Vec::new(),
            Purpose::Mask => vec![Some(TextureFormat::R8Unorm.into())],
            Purpose::Pick => vec![Some(PICK_FORMAT.into())],
            Purpose::Post { format, .. } => vec![blended(format)],
            Purpose::Color { samples } => {
                let extras = (self.features & (Features::GEOMETRY | Features::MOTION)).iter().count();
                let extras = extra_targets(extras, self.depth_write && mode == Mode::Surface);
                let mut targets: Vec<_> = [blended(HDR)].into_iter().chain(extras).collect();
                // A clear surface leaves the motion of what is behind it, and marks it as not to be trusted.
                let is_clear = !self.depth_write && mode == Mode::Surface && samples == 1;
                if let Some(Some(motion)) = targets.get_mut(2).filter(|_| is_clear) {
                    let most = BlendComponent {
                        operation: wgpu::BlendOperation::Max,
                        ..factors(BlendFactor::One, BlendFactor::One)
                    };
                    (motion.blend, motion.write_mask) =
                        (Some(BlendState { color: most, alpha: most }), ColorWrites::ALPHA);
                }
                targets
            }
        }
    }

    /// Slots 0 to 4 are vertices, instances, joints, last frame's instances and the shell's number.
    fn buffers(&self, mode: Mode) -> Vec<Option<wgpu::VertexBufferLayout<'static>>> {
        const SPRITE: &[VertexAttribute] =
            &vertex_attr_array![0 => Float32x4, 1 => Float32x2, 2 => Float16x4, 3 => Uint32x2];
        const VERTEX: &[VertexAttribute] =
            &vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x4, 3 => Float32x4, 4 => Unorm16x4];
        const INSTANCE: &[VertexAttribute] =
            &vertex_attr_array![5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Uint32x4];
        const JOINTS: &[VertexAttribute] = &vertex_attr_array![9 => Uint16x4, 10 => Float32x4];
        const PREVIOUS: &[VertexAttribute] = &vertex_attr_array![11 => Float32x4, 12 => Float32x4, 13 => Float32x4];
        const SHELL: &[VertexAttribute] = &vertex_attr_array![14 => Float32];
        let buffer = |stride: usize, step_mode, attributes| {
            Some(wgpu::VertexBufferLayout { array_stride: stride as u64, step_mode, attributes })
        };
        let has = |feature| self.features.contains(feature);
        match mode {
            Mode::Post => Vec::new(),
            Mode::Sprite => vec![buffer(size_of::<SpriteRecord>(), Instance, SPRITE)],
            Mode::Surface | Mode::Raw => vec![
                buffer(size_of::<Vertex>(), VertexStepMode::Vertex, VERTEX),
                buffer(size_of::<MeshInstance>(), Instance, INSTANCE),
                buffer(size_of::<Influence>(), VertexStepMode::Vertex, JOINTS).filter(|_| has(Features::SKINNED)),
                buffer(size_of::<MeshInstance>(), Instance, PREVIOUS).filter(|_| has(Features::MOTION)),
                buffer(0, Instance, SHELL).filter(|_| has(Features::SHELLS)),
            ],
        }
    }
}

/// One of the renderer's own full-screen passes, which are plain WGSL.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FixedKey {
    pub file: &'static str,
    pub entry: &'static str,
    pub format: TextureFormat,
    /// The samples and extra targets of the scene pass that it is drawn in.
    pub scene: Option<(u32, usize)>,
}

impl FixedKey {
    pub fn plain(file: &'static str, entry: &'static str, format: TextureFormat) -> Self {
        Self { file, entry, format, scene: None }
    }

    pub fn build(&self, device: &wgpu::Device) -> wgpu::RenderPipeline {
        let module = module(device, Some(self.file), engine_source(self.file));
        let (count, extras) = self.scene.unwrap_or((1, 0));
        let targets: Vec<_> = [Some(self.format.into())].into_iter().chain(extra_targets(extras, false)).collect();
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(self.entry),
            layout: None,
            vertex: vertex_stage(&module, "vertex", &[]),
            fragment: Some(fragment_stage(&module, self.entry, &targets)),
            primitive: Default::default(),
            depth_stencil: self.scene.map(|_| depth_test(false)),
            multisample: wgpu::MultisampleState { count, ..Default::default() },
            multiview_mask: None,
            cache: None,
        })
    }
}

fn module(device: &wgpu::Device, label: Option<&str>, wgsl: String) -> wgpu::ShaderModule {
    device.create_shader_module(wgpu::ShaderModuleDescriptor { label, source: wgpu::ShaderSource::Wgsl(wgsl.into()) })
}

fn vertex_stage<'a>(
    module: &'a wgpu::ShaderModule,
    entry: &'a str,
    buffers: &'a [Option<wgpu::VertexBufferLayout>],
) -> wgpu::VertexState<'a> {
    wgpu::VertexState { module, entry_point: Some(entry), compilation_options: Default::default(), buffers }
}

fn fragment_stage<'a>(
    module: &'a wgpu::ShaderModule,
    entry: &'a str,
    targets: &'a [Option<wgpu::ColorTargetState>],
) -> wgpu::FragmentState<'a> {
    wgpu::FragmentState { module, entry_point: Some(entry), compilation_options: Default::default(), targets }
}

/// The targets for normals and motion.
fn extra_targets(count: usize, written: bool) -> impl Iterator<Item = Option<wgpu::ColorTargetState>> {
    let write_mask = if written { ColorWrites::ALL } else { ColorWrites::empty() };
    std::iter::repeat_n(Some(wgpu::ColorTargetState { format: HDR, blend: None, write_mask }), count)
}

fn depth_test(write: bool) -> wgpu::DepthStencilState {
    wgpu::DepthStencilState {
        format: DEPTH,
        depth_write_enabled: Some(write),
        depth_compare: Some(wgpu::CompareFunction::GreaterEqual),
        stencil: Default::default(),
        bias: Default::default(),
    }
}
