//! glTF cameras.

use diorama_scene::components::{Camera, Projection};

use super::document;

/// It starts disabled, so that placing a model does not take over the picture.
pub fn convert(json: &document::Camera) -> Camera {
    let default = Camera { enabled: false, ..Camera::default() };
    let positive = |value: Option<f32>| value.map(f32::abs).filter(|value| value.is_normal() && *value < 1e30);
    let lens = json.orthographic.as_ref().unwrap_or(&json.perspective);
    let (projection, nearest) = match json.orthographic {
        Some(_) => (Projection::Orthographic, 0.0),
        None => (Projection::Perspective, default.near),
    };
    let near = positive(lens.znear).unwrap_or(nearest);
    Camera {
        projection,
        fov: positive(lens.yfov).map_or(default.fov, |fov| fov.to_degrees().min(179.0)),
        size: positive(lens.ymag).map_or(default.size, |half| half * 2.0),
        near,
        // glTF allows an endless view, which a far plane well beyond the near one stands in for.
        far: positive(lens.zfar).filter(|far| *far > near).unwrap_or(default.far.max(near * 1e4)),
        ..default
    }
}
