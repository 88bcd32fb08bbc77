//! Moving the editor's camera with the pointer and keys.

use egui::{Key, PointerButton, Response, Ui};
use glam::{Vec2, Vec3};

use super::Frame;
use crate::panes::Context;
use crate::workspace::OpenScene;

const RADIANS_PER_POINT: f32 = 0.006;

/// Says whether a drag is moving the camera.
pub fn navigate(ui: &Ui, context: &mut Context, scene: &OpenScene, response: &Response, frame: Frame) -> bool {
    let plain = |vector: egui::Vec2| Vec2::new(vector.x, vector.y);
    let (size, drag) = (plain(frame.rect.size()), plain(response.drag_delta()));
    let is_typing = ui.ctx().text_edit_focused();
    let mut start = scene.view.clone();
    if let Some(shot) =
        start.through_game_camera.then(|| scene.game.shots(&context.workspace.project.assets)).iter().flatten().next()
    {
        start.take_over_from(shot, scene.game.size);
    }
    let mut view = start.clone();
    let [left, middle, right] = [PointerButton::Primary, PointerButton::Middle, PointerButton::Secondary]
        .map(|button| response.dragged_by(button));
    let is_held = response.is_pointer_button_down_on();
    let is_dragging = ui.input(|input| {
        let (modifiers, is_flying) = (input.modifiers, is_held && input.pointer.secondary_down() && !view.flat);
        let orbits = middle || left && modifiers.alt;
        if left && input.key_down(Key::Space) || (orbits || right) && (view.flat || modifiers.shift && !is_flying) {
            view.pan(drag / size.y, size);
        } else if orbits {
            view.orbit(drag * RADIANS_PER_POINT);
        } else if is_flying {
            let axis = |more, less| f32::from(input.key_down(more)) - f32::from(input.key_down(less));
            let step = Vec3::new(axis(Key::D, Key::A), axis(Key::E, Key::Q), axis(Key::S, Key::W));
            if step != Vec3::ZERO || drag != Vec2::ZERO {
                view.fly(
                    drag * RADIANS_PER_POINT * 0.6,
                    step * view.distance.max(2.0) * input.stable_dt.min(0.1) * if modifiers.shift { 3.0 } else { 1.0 },
                );
            }
        }
        let zoom = (input.smooth_scroll_delta.y * 0.003).exp() * input.zoom_delta();
        if let Some(pointer) = input
            .pointer
            .hover_pos()
            .filter(|_| zoom != 1.0 && frame.rect.contains(input.pointer.hover_pos().unwrap_or_default()))
        {
            view.zoom(zoom, plain(pointer - frame.rect.center()) / size.y, size);
        }
        // As in Blender: front, side and top, or their opposites with Ctrl.
        let turn = std::f32::consts::FRAC_PI_2;
        for (key, angles, opposite) in [
            (Key::Num1, [0.0, 0.0], [2.0, 0.0]),
            (Key::Num3, [1.0, 0.0], [-1.0, 0.0]),
            (Key::Num7, [0.0, -1.0], [0.0, 1.0]),
        ] {
            if input.key_pressed(key) && !view.flat && !is_typing {
                (view.angles, view.orthographic) =
                    (Vec2::from(if modifiers.command { opposite } else { angles }) * turn, true);
            }
        }
        orbits || right || is_flying || left && input.key_down(Key::Space)
    });
    if view != start && (is_dragging || response.hovered()) {
        context.run(move |workspace| workspace.scene_mut().into_iter().for_each(|scene| scene.view = view.clone()));
    }
    is_dragging
}
