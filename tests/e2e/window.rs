//! The three programs that open a window, in a real one on a virtual display.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::photo::{Photo, is_blue, is_green, is_red};
use crate::sandbox::{EDITOR, FLAT_CAMERA, Sandbox, flat_shader, run, sheet};

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn the_editor_play_and_an_exported_game_draw_in_a_window() {
    let mut server = Running(
        Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1600x900x24"])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap(),
    );
    let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
    let sandbox = Sandbox::with_game(&[FLAT_CAMERA, &sheet("Sheet", "paint.wgsl")]);
    let on_display = |program: &std::ffi::OsStr| {
        let mut command = sandbox.command(program);
        command.env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY");
        command
    };
    let wait_for = |shows: fn(glam::Vec3) -> bool| {
        let began = Instant::now();
        loop {
            assert_eq!(
                run(on_display("import".as_ref()).args(["-window", "root", "-resize", "10%", "screen.png"])).status,
                0
            );
            if Photo::open(&sandbox.path("screen.png")).share(shows) > 0.1 {
                return;
            }
            assert!(began.elapsed() < Duration::from_secs(120), "the window never showed the colour");
        }
    };
    for arguments in [&["game"][..], &["play", "game"]] {
        sandbox.write("game/paint.wgsl", flat_shader("", "1.0, 0.0, 0.0"));
        let _program = Running(on_display(EDITOR.as_ref()).args(arguments).spawn().unwrap());
        wait_for(is_red);
        // The window gets no input at all: the save alone must wake it.
        sandbox.write("game/paint.wgsl", flat_shader("", "0.0, 1.0, 0.0"));
        wait_for(is_green);
    }
    sandbox.write("game/paint.wgsl", flat_shader("", "0.0, 0.0, 1.0"));
    sandbox.succeed(&["export", "game"]);
    let _game = Running(on_display(sandbox.path("game/dist/game/game").as_os_str()).spawn().unwrap());
    wait_for(is_blue);
}
