//! A folder to make projects in, and the programs to run there.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::photo::Photo;

pub const EDITOR: &str = env!("CARGO_BIN_EXE_diorama");
pub const PLAYER: &str = env!("CARGO_BIN_EXE_diorama-player");

pub const FLAT_CAMERA: &str =
    r##"(name: "Camera", components: { "Camera": (projection: Canvas, background: "#000000") })"##;

pub struct Sandbox(tempfile::TempDir);

pub struct Ran {
    pub status: i32,
    /// Standard output, then standard error.
    pub said: String,
}

pub fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(!said.contains("panicked"), "{said}");
    Ran { status: output.status.code().expect("the program was not killed"), said }
}

/// A sprite shader that draws the colour that `expression` gives.
pub fn flat_shader(header: &str, expression: &str) -> String {
    format!("{header}\nfn shade(frag: Fragment) -> vec4<f32> {{\n    return vec4({expression}, 1.0);\n}}\n")
}

/// A sprite that fills a game of the default size, drawn through a shader.
pub fn sheet(name: &str, shader: &str) -> String {
    format!(
        r#"(name: "{name}", components: {{ "Sprite": (size: (1280, 720)), "ShaderMaterial": (shader: "{shader}") }})"#
    )
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a project in `game`, whose start scene has these nodes.
    pub fn with_game(nodes: &[&str]) -> Self {
        let sandbox = Self::new();
        sandbox.write("game/project.ron", "(version: 1)");
        sandbox.scene("game/main.ron", nodes);
        sandbox
    }

    pub fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        std::fs::write(self.path(path), contents).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn rename(&self, from: &str, to: &str) {
        std::fs::rename(self.path(from), self.path(to)).unwrap();
    }

    pub fn scene(&self, path: &str, nodes: &[&str]) {
        self.write(path, format!("(version: 1, nodes: [\n{},\n])\n", nodes.join(",\n")).replace("\n,\n", "\n"));
    }

    pub fn image(&self, path: &str, size: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) {
        let mut png = std::io::Cursor::new(Vec::new());
        image::RgbaImage::from_fn(size, size, |x, y| pixel(x, y).into())
            .write_to(&mut png, image::ImageFormat::Png)
            .unwrap();
        self.write(path, png.into_inner());
    }

    /// Every file under a folder, from the sandbox's own.
    pub fn files(&self, folder: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(folder))
            .into_iter()
            .flatten()
            .map(|entry| format!("{folder}/{}", entry.unwrap().file_name().display()));
        let mut files: Vec<_> =
            entries.flat_map(|path| if self.path(&path).is_dir() { self.files(&path) } else { vec![path] }).collect();
        files.sort();
        files
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("XDG_CONFIG_HOME", self.path("config"))
            .env_remove("XDG_CURRENT_DESKTOP");
        command
    }

    pub fn diorama(&self, arguments: &[&str]) -> Ran {
        run(self.command(EDITOR).args(arguments))
    }

    pub fn succeed(&self, arguments: &[&str]) -> String {
        let Ran { status, said } = self.diorama(arguments);
        assert_eq!(status, 0, "{arguments:?}: {said}");
        said
    }

    pub fn render(&self, arguments: &[&str]) -> Photo {
        self.succeed(&[&["render", "--out", "frame.png"], arguments].concat());
        Photo::open(&self.path("frame.png"))
    }

    /// A frame of an exported game, run from another folder.
    pub fn run_game(&self, program: &str, arguments: &[&str]) -> Photo {
        let ran = run(self
            .command(self.path(program))
            .current_dir(std::env::temp_dir())
            .arg("--out")
            .arg(self.path("played.png"))
            .args(arguments));
        assert_eq!(ran.status, 0, "{}", ran.said);
        Photo::open(&self.path("played.png"))
    }
}
