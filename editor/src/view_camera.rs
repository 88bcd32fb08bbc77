//! Where the editor looks at a scene from.

use diorama_assets::{Assets, Bounds};
use diorama_player::Game;
use diorama_render::Shot;
use diorama_scene::NodeId;
use diorama_scene::components::{AntiAliasing, Camera, Projection};
use glam::{Affine3A, EulerRot, Quat, UVec2, Vec2, Vec3, Vec3Swizzles};

const FOV: f32 = 45.0;

#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ViewCamera {
    /// Looks at sprites rather than at meshes.
    pub flat: bool,
    pub through_game_camera: bool,
    pub centre: Vec2,
    /// How much of a 2D scene must be in view, at the least.
    pub span: Vec2,
    pub target: Vec3,
    pub distance: f32,
    /// Yaw and pitch, in radians.
    pub angles: Vec2,
    pub orthographic: bool,
}

impl ViewCamera {
    /// Starts where the game's first camera is.
    pub fn for_game(game: &Game, assets: &Assets) -> Self {
        let size = UVec2::from(game.size).as_vec2();
        let mut view = Self {
            flat: false,
            through_game_camera: false,
            centre: size * 0.5,
            span: size * 1.1,
            target: Vec3::Y * 0.5,
            distance: 7.0,
            angles: Vec2::new(0.5, -0.35),
            orthographic: false,
        };
        game.shots(assets).first().into_iter().for_each(|shot| view.take_over_from(shot, game.size));
        view
    }

    pub fn take_over_from(&mut self, shot: &Shot, game_size: [u32; 2]) {
        (self.flat, self.through_game_camera) = (shot.camera.projection == Projection::Canvas, false);
        let (position, forward) =
            (Vec3::from(shot.eye.translation), Vec3::from(-shot.eye.z_axis).normalize_or(Vec3::NEG_Z));
        if self.flat {
            (self.centre, self.span) =
                (position.xy(), UVec2::from(game_size).as_vec2() * 1.1 / shot.camera.zoom.max(1e-3));
        } else {
            // It orbits the point ahead that is nearest the origin, which is usually what the camera is looking at.
            self.distance = (-position.dot(forward)).max(3.0);
            self.target = position + forward * self.distance;
            self.angles = Vec2::new((-forward.x).atan2(-forward.z), forward.y.asin());
        }
    }

    pub fn rotation(&self) -> Quat {
        Quat::from_euler(EulerRot::YXZ, self.angles.x, self.angles.y, 0.0)
    }

    pub fn eye(&self) -> Affine3A {
        if self.flat {
            return Affine3A::from_translation(self.centre.extend(0.0));
        }
        Affine3A::from_rotation_translation(self.rotation(), self.target + self.rotation() * Vec3::Z * self.distance)
    }

    /// Where a new node goes: the middle of the view, on the ground.
    pub fn middle(&self) -> Vec3 {
        if self.flat { self.centre.round().extend(0.0) } else { (self.target.with_y(0.0) * 10.0).round() / 10.0 }
    }

    /// `style` is a game camera, whose exposure and tone mapping make the view look like the game.
    pub fn shot(&self, style: Option<&Camera>, size: Vec2, game_size: [u32; 2]) -> Shot {
        let style =
            style.filter(|camera| (camera.projection == Projection::Canvas) == self.flat).cloned().unwrap_or_default();
        let mut camera = Camera {
            exposure: style.exposure,
            tone_map: style.tone_map,
            background: style.background,
            ..Camera::default()
        };
        camera.background.rgba[3] = 1.0;
        let mut eye = self.eye();
        if self.flat {
            camera.projection = Projection::Canvas;
            camera.zoom = (size / self.span).min_element() / (size / UVec2::from(game_size).as_vec2()).min_element();
        } else {
            (camera.fov, camera.near, camera.far) =
                (FOV, (self.distance * 0.01).min(0.1), (self.distance * 100.0).max(2000.0));
            camera.anti_aliasing =
                if style.anti_aliasing == AntiAliasing::TAA { AntiAliasing::FXAA } else { style.anti_aliasing };
            if self.orthographic {
                (camera.projection, camera.size) = (Projection::Orthographic, self.height_at_target());
                eye.translation += eye.z_axis * self.distance;
            }
        }
        Shot { id: NodeId(1), camera, eye }
    }

    fn height_at_target(&self) -> f32 {
        2.0 * self.distance * (FOV.to_radians() * 0.5).tan()
    }

    /// `by` is in shares of the view's height, and `size` is the view's.
    pub fn pan(&mut self, by: Vec2, size: Vec2) {
        if self.flat {
            self.centre -= by * size.y / (size / self.span).min_element();
        } else {
            self.target += self.rotation() * Vec3::new(-by.x, by.y, 0.0) * self.height_at_target();
        }
    }

    /// Keeps the point at `offset` from the middle, in shares of the view's height, where it is.
    pub fn zoom(&mut self, factor: f32, offset: Vec2, size: Vec2) {
        self.pan(-offset, size);
        if self.flat {
            self.span *= factor.recip().clamp(2.0 / self.span.y, 1e6 / self.span.y);
        } else {
            self.distance = (self.distance / factor).clamp(0.01, 1e5);
        }
        self.pan(offset, size);
    }

    pub fn orbit(&mut self, by: Vec2) {
        self.angles -= by;
        self.angles.y = self.angles.y.clamp(-std::f32::consts::FRAC_PI_2, std::f32::consts::FRAC_PI_2);
        self.orthographic &= by == Vec2::ZERO;
    }

    /// Turns on the spot, and moves along its own axes.
    pub fn fly(&mut self, turn: Vec2, step: Vec3) {
        let position = Vec3::from(self.eye().translation);
        self.orbit(turn);
        self.target = position + self.rotation() * (step - Vec3::Z * self.distance);
    }

    pub fn frame(&mut self, bounds: Bounds) {
        if bounds.is_empty() {
            return;
        }
        self.through_game_camera = false;
        if self.flat {
            (self.centre, self.span) = (bounds.centre().xy(), (bounds.size().xy() * 1.3).max(Vec2::splat(64.0)));
        } else {
            let reach = bounds.size().length();
            (self.target, self.distance) = (bounds.centre(), if reach > 0.0 { reach * 1.5 } else { 4.0 });
        }
    }
}
