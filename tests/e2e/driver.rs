//! The real editor, worked through its own widgets with the pointer and keyboard.

use std::time::{Duration, Instant};

use diorama::app::{App, Editor, Host};
use diorama::workspace::Workspace;
use diorama_project::{Access, Project};
use diorama_render::Gpu;
use diorama_schema::{FieldPath, Value};
use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::photo::Photo;
use crate::sandbox::{PLAYER, Sandbox};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Driver {
    pub harness: Harness<'static, App>,
}

impl Driver {
    /// With no project, it opens on the start page. Fails if there is no graphics adapter.
    pub fn start(sandbox: &Sandbox, project: Option<&str>) -> Self {
        let host =
            Host { gpu: Gpu::new().unwrap(), player: PLAYER.into(), recent_file: Some(sandbox.path("recent.ron")) };
        let project = project.map(|folder| Project::open(&sandbox.path(folder), Access::Edit).unwrap());
        // Tall, so that the Inspector's rows are in view, and narrow, so that the viewport is quick to draw.
        let builder =
            Harness::builder().with_size(vec2(1300.0, 1000.0)).with_step_dt(1.0 / 30.0).wgpu_setup(host.wgpu_setup());
        let mut driver = Self { harness: builder.build_eframe(|creation| App::new(creation, host, project)) };
        driver.settle();
        driver
    }

    pub fn open(sandbox: &Sandbox) -> Self {
        Self::start(sandbox, Some("game"))
    }

    pub fn editor(&self) -> &Editor {
        self.harness.state().editor.as_ref().expect("a project is open")
    }

    pub fn workspace(&self) -> &Workspace {
        &self.editor().workspace
    }

    /// Runs frames until nothing is on its way.
    pub fn settle(&mut self) {
        let mut quiet = 0;
        self.wait_until("the editor is quiet", |driver| {
            quiet = if driver.harness.state().editor.as_ref().is_some_and(Editor::is_busy) { 0 } else { quiet + 1 };
            quiet == 4
        });
        let failure = self
            .harness
            .state()
            .editor
            .as_ref()
            .and_then(|editor| editor.workspace.notice.as_ref())
            .map(|notice| &notice.text);
        assert!(!failure.is_some_and(|text| text.contains("graphics adapter")), "{failure:?}");
    }

    pub fn wait_until(&mut self, what: &str, mut is_done: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        loop {
            self.harness.step();
            if is_done(self) {
                return;
            }
            if began.elapsed() > PATIENCE {
                self.fail(&format!("gave up waiting until {what}"));
            }
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// Keeps a picture of the editor, since a missing widget is easier seen than read about.
    fn fail(&mut self, message: &str) -> ! {
        let path = format!(
            "{}/{}.png",
            env!("CARGO_TARGET_TMPDIR"),
            std::thread::current().name().unwrap_or_default().replace("::", "-")
        );
        self.screen().0.save(&path).unwrap();
        panic!("{message}; see {path}");
    }

    /// Waits for the watcher to notice a change that makes the middle of the viewport pass `test`.
    pub fn wait_for_middle(&mut self, what: &str, test: impl Fn(glam::Vec3) -> bool) {
        self.wait_until(what, |driver| test(driver.picture().at(0.5, 0.5)));
        self.settle();
    }

    /// The whole window.
    pub fn screen(&mut self) -> Photo {
        Photo(self.harness.render().unwrap())
    }

    /// The viewport's own picture, without the handles that are drawn over it.
    pub fn picture(&self) -> Photo {
        let picture = self.editor().panes.viewport.picture().expect("the viewport has been shown");
        Photo(diorama_player::Still::read(&self.workspace().renderer, picture).unwrap().0)
    }

    pub fn has(&self, label: &str) -> bool {
        self.harness.query_all_by_label(label).next().is_some()
    }

    pub fn has_containing(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// The control of this name that was drawn last, so a menu's item wins over what is under the menu.
    pub fn place(&mut self, label: &str) -> Rect {
        let is_control = |node: &egui_kittest::Node| node.accesskit_node().role() != Role::Label;
        let place = self.harness.query_all_by_label(label).rfind(is_control).map(|node| node.rect());
        place.unwrap_or_else(|| self.fail(&format!("there is no `{label}`")))
    }

    pub fn button(&mut self, at: Pos2, button: PointerButton, pressed: bool, modifiers: Modifiers) {
        self.harness.event_modifiers(Event::PointerButton { pos: at, button, pressed, modifiers }, modifiers);
        self.harness.step();
    }

    fn tap(&mut self, at: Pos2, button: PointerButton, modifiers: Modifiers, times: usize) {
        self.harness.hover_at(at);
        // Long enough that it is not taken for more of the click before.
        self.harness.run_steps(20);
        (0..times).flat_map(|_| [true, false]).for_each(|pressed| self.button(at, button, pressed, modifiers));
        self.settle();
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.tap(at, PointerButton::Primary, Modifiers::NONE, 1);
    }

    pub fn click(&mut self, label: &str) {
        self.click_with(Modifiers::NONE, label);
    }

    pub fn click_with(&mut self, modifiers: Modifiers, label: &str) {
        let at = self.place(label).center();
        self.tap(at, PointerButton::Primary, modifiers, 1);
    }

    pub fn click_containing(&mut self, text: &str) {
        let found = self.harness.query_all_by_label_contains(text).last().map(|node| node.rect().center());
        let at = found.unwrap_or_else(|| self.fail(&format!("nothing says `{text}`")));
        self.click_at(at);
    }

    pub fn double_click(&mut self, label: &str) {
        let at = self.place(label).center();
        self.tap(at, PointerButton::Primary, Modifiers::NONE, 2);
    }

    pub fn right_click(&mut self, label: &str) {
        let at = self.place(label).center();
        self.tap(at, PointerButton::Secondary, Modifiers::NONE, 1);
    }

    pub fn choose(&mut self, menu: &str, item: &str) {
        self.click(menu);
        self.click(item);
    }

    /// Picks from an asset slot's list.
    pub fn fill(&mut self, slot: &str, name: &str) {
        self.click(slot);
        self.write(name);
        self.press(Modifiers::NONE, Key::Enter);
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    pub fn control(&mut self, key: Key) {
        self.press(Modifiers::COMMAND, key);
    }

    pub fn write(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.to_owned()));
        self.settle();
    }

    /// Types over a field, and presses Enter.
    pub fn enter(&mut self, label: &str, text: &str) {
        self.click(label);
        self.control(Key::A);
        self.write(text);
        self.press(Modifiers::NONE, Key::Enter);
    }

    pub fn replace_code(&mut self, text: &str) {
        let editor = self.place("Code").intersect(self.harness.ctx.content_rect());
        self.click_at(editor.left_top() + vec2(80.0, 10.0));
        self.control(Key::A);
        self.write(text);
    }

    pub fn drag_with(&mut self, button: PointerButton, from: Pos2, to: Pos2, frames: u32) {
        self.harness.hover_at(from);
        self.harness.run_steps(2);
        self.button(from, button, true, Modifiers::NONE);
        for frame in 1..=frames {
            self.harness.hover_at(from.lerp(to, frame as f32 / frames as f32));
            self.harness.step();
        }
        self.harness.step();
        self.button(to, button, false, Modifiers::NONE);
        self.settle();
    }

    pub fn drag_between(&mut self, from: Pos2, to: Pos2) {
        self.drag_with(PointerButton::Primary, from, to, 6);
    }

    pub fn drag(&mut self, label: &str, by: Vec2) {
        let from = self.place(label).center();
        self.drag_between(from, from + by);
    }

    pub fn drag_onto(&mut self, label: &str, onto: &str) {
        let (from, to) = (self.place(label).center(), self.place(onto).center());
        self.drag_between(from, to);
    }

    pub fn drop_from_desktop(&mut self, file: std::path::PathBuf) {
        #[derive(Debug)]
        struct Dropped(std::path::PathBuf);
        impl egui::DroppedFile for Dropped {
            fn path(&self) -> &std::path::Path {
                &self.0
            }

            fn bytes(&self) -> Result<Vec<u8>, String> {
                std::fs::read(&self.0).map_err(|error| error.to_string())
            }
        }
        self.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(file)));
        self.settle();
    }

    /// A place in the viewport, as shares of it.
    pub fn in_view(&mut self, x: f32, y: f32) -> Pos2 {
        self.place("Scene view").lerp_inside(vec2(x, y))
    }

    pub fn value(&self, node: &str, path: &str) -> Option<Value> {
        let world = self.workspace().world().unwrap();
        world
            .fields(world.find(node).unwrap_or_else(|| panic!("no {node} in {:?}", self.nodes())))
            .at(&FieldPath::from(path))
            .cloned()
    }

    pub fn nodes(&self) -> Vec<String> {
        let world = self.workspace().world().unwrap();
        world.all().map(|slot| world.name_path(slot)).collect()
    }

    pub fn selected(&self) -> Vec<String> {
        self.workspace().selection().into_iter().map(|slot| self.workspace().world().unwrap().name_path(slot)).collect()
    }

    pub fn problems(&self) -> Vec<String> {
        self.workspace().problems.rows.iter().map(ToString::to_string).collect()
    }

    pub fn notice(&self) -> &str {
        self.workspace().notice.as_ref().map_or("", |notice| &notice.text)
    }
}
