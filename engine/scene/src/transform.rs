//! Where a node stands in its parent.

use glam::{Affine3A, EulerRot, Quat, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub position: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl Transform {
    pub const IDENTITY: Self = Self { position: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::ONE };

    /// Shear is lost.
    pub fn from_matrix(matrix: Affine3A) -> Self {
        let (scale, rotation, position) = matrix.to_scale_rotation_translation();
        Self { position, rotation: if rotation.is_finite() { rotation.normalize() } else { Quat::IDENTITY }, scale }
    }

    /// Standing at `position` with -Z, the way cameras and lights face, towards `target`.
    pub fn looking_at(position: Vec3, target: Vec3) -> Self {
        let rotation = Quat::look_at_rh(position, target, Vec3::Y).inverse();
        Self { position, rotation, scale: Vec3::ONE }
    }

    pub fn matrix(&self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, self.rotation, self.position)
    }

    /// Rolls about Z, then pitches about X, then turns about Y.
    pub fn rotation_from_degrees(degrees: Vec3) -> Quat {
        Quat::from_euler(EulerRot::YXZ, degrees.y.to_radians(), degrees.x.to_radians(), degrees.z.to_radians())
    }

    pub fn degrees(&self) -> Vec3 {
        // Models often pitch by exactly 90°, where single precision cannot tell the other two angles apart.
        let (y, x, z) = self.rotation.as_dquat().normalize().to_euler(EulerRot::YXZ);
        Vec3::from([x, y, z].map(|angle| ((angle.to_degrees() * 1e4).round() / 1e4) as f32 + 0.0))
    }
}
