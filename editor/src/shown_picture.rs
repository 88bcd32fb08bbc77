//! A renderer's picture that egui draws straight from the GPU.

use diorama_render::{Gpu, Picture};
use eframe::egui_wgpu::RenderState;

pub struct ShownPicture {
    pub picture: Picture,
    pub id: egui::TextureId,
    state: RenderState,
}

impl ShownPicture {
    pub fn new(gpu: &Gpu, state: &RenderState, size: [u32; 2]) -> Self {
        let picture = Picture::new(gpu, size);
        let id = state.renderer.write().register_native_texture(&gpu.device, picture.view(), wgpu::FilterMode::Linear);
        Self { picture, id, state: state.clone() }
    }

    /// Shows another picture under the same id, so that what this frame has already laid out stays valid.
    pub fn replace(&mut self, picture: Picture) {
        let mut renderer = self.state.renderer.write();
        renderer.update_egui_texture_from_wgpu_texture(
            &self.state.device,
            picture.view(),
            wgpu::FilterMode::Linear,
            self.id,
        );
        self.picture = picture;
    }
}

impl Drop for ShownPicture {
    fn drop(&mut self) {
        self.state.renderer.write().free_texture(&self.id);
    }
}

pub fn paint(ui: &egui::Ui, id: egui::TextureId, rect: egui::Rect, radius: u8) {
    let whole = egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
    ui.painter().add(egui::epaint::RectShape::filled(rect, radius, egui::Color32::WHITE).with_texture(id, whole));
}
