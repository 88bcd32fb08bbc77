//! A throwaway project that draws scenes written as text.

use diorama_player::{Game, Still, StillOptions};
use diorama_project::{Access, Project, check_scene};
use diorama_render::{Gpu, Picture, Renderer};
use diorama_scene::{Scene, World, read_scene};
use tempfile::TempDir;

use crate::photo::Photo;

pub struct Studio {
    pub project: Project,
    pub renderer: Renderer,
    /// Of each picture, and of the game.
    pub size: [u32; 2],
    _folder: TempDir,
}

impl Studio {
    /// Fails if there is no graphics adapter.
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("project.ron"), "()").unwrap();
        let project = Project::open(folder.path(), Access::Read).unwrap();
        Self { project, renderer: Renderer::new(Gpu::new().unwrap(), || {}), size: [160, 120], _folder: folder }
    }

    pub fn file(&mut self, path: &str, contents: impl AsRef<[u8]>) {
        self.project.write(path, contents.as_ref()).unwrap();
    }

    /// Writes a PNG. `pixel` is given the middle of each pixel, from 0 to 1 across and down.
    pub fn image(&mut self, path: &str, [width, height]: [u32; 2], pixel: impl Fn(f32, f32) -> [u8; 4]) {
        let centre = |index: u32, side: u32| (index as f32 + 0.5) / side as f32;
        let image = image::RgbaImage::from_fn(width, height, |x, y| pixel(centre(x, width), centre(y, height)).into());
        let mut png = std::io::Cursor::new(Vec::new());
        image.write_to(&mut png, image::ImageFormat::Png).unwrap();
        self.file(path, png.into_inner());
    }

    /// Loads a scene from the entries of its `nodes` list. Even a warning fails the test, so a misspelt value cannot pass.
    pub fn scene(&mut self, nodes: &str) -> Scene {
        let scene =
            read_scene("scene.ron", &format!("(nodes: [{nodes}])")).unwrap_or_else(|error| panic!("{error}\n{nodes}"));
        let mut references = Vec::new();
        scene.for_each_asset(&mut |reference| references.push(reference.clone()));
        references.iter().for_each(|reference| self.project.request(reference));
        self.project.wait();
        let own = check_scene(&self.project, "scene.ron", &World::new(&scene, &self.project.assets));
        let problems = self.project.check_files(&self.project.closure(references), own);
        assert!(problems.is_empty(), "{}", problems.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"));
        scene
    }

    pub fn draw(&mut self, nodes: &str) -> Photo {
        self.draw_at(nodes, 0.0)
    }

    /// As `diorama render --time` draws it.
    pub fn draw_at(&mut self, nodes: &str, time: f64) -> Photo {
        let scene = self.scene(nodes);
        let still =
            Still::draw(&mut self.renderer, &self.project.assets, &scene, self.size, StillOptions { size: None, time });
        keep(Photo(still.unwrap().0))
    }

    /// A game that goes on from frame to frame, for tests of what happens between them.
    pub fn start(&mut self, nodes: &str) -> Running {
        let scene = self.scene(nodes);
        let game = Game::new(&self.renderer, &self.project.assets, &scene, self.size);
        Running { game, scene, picture: Picture::new(&self.renderer.gpu, self.size) }
    }
}

pub struct Running {
    pub game: Game,
    scene: Scene,
    picture: Picture,
}

impl Running {
    /// Changes the scene to these nodes, as an edit during Play does.
    pub fn edit(&mut self, studio: &mut Studio, nodes: &str) {
        let scene = studio.scene(nodes);
        self.game.world.apply(&scene, scene.differences(&self.scene), &studio.project.assets);
        self.scene = scene;
    }

    /// Runs some steps, then draws one frame.
    pub fn frame(&mut self, studio: &mut Studio, steps: u32) -> Photo {
        studio.project.wait();
        self.game.simulation.step(steps);
        self.game.draw(&mut studio.renderer, &studio.project.assets, &self.picture, self.game.simulation.steps());
        keep(Photo(Still::read(&studio.renderer, &self.picture).unwrap().0))
    }
}

/// With `DIORAMA_PHOTOS` set to a folder, every picture that a test draws is saved there, to be looked at.
fn keep(photo: Photo) -> Photo {
    thread_local!(static COUNT: std::cell::Cell<u32> = const { std::cell::Cell::new(0) });
    if let Some(folder) = std::env::var_os("DIORAMA_PHOTOS") {
        let test = std::thread::current().name().unwrap_or_default().replace("::", "-");
        let name = format!("{test}-{:02}.png", COUNT.replace(COUNT.get() + 1));
        Still(photo.0.clone()).save_png(&std::path::Path::new(&folder).join(name)).unwrap();
    }
    photo
}
