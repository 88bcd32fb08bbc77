//! The game in a window of its own.

use std::error::Error;
use std::sync::Arc;
use std::time::Instant;

use diorama_assets::Assets;
use diorama_render::{Gpu, Picture, Renderer};
use diorama_scene::{GameSettings, Prefabs, Scene};
use wgpu::CurrentSurfaceTexture as Acquired;
use wgpu::util::{TextureBlitter, TextureBlitterBuilder};
use winit::application::ApplicationHandler;
use winit::event::{ElementState, KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::{Key, NamedKey};
use winit::window::{Fullscreen, Window, WindowId};

use crate::Game;

/// Where a game's assets come from: a pack, or a project that may change while it runs.
pub trait Content {
    fn assets(&self) -> &Assets;
    fn settings(&self) -> &GameSettings;
    /// Called before each frame.
    fn poll(&mut self) {}
}

type Failure = Box<dyn Error>;

/// Returns when the window is closed.
pub fn run_window(content: impl Content, size: Option<[u32; 2]>) -> Result<(), Failure> {
    let renderer = Renderer::new(Gpu::new()?, || {});
    let no_display = |_| "A window cannot be opened, as there is no display.";
    let event_loop = EventLoop::new().map_err(no_display)?;
    let scene = content.assets().prefab(&content.settings().start_scene).cloned().unwrap_or_default();
    let game = Game::new(&renderer, content.assets(), &scene, content.settings().size());
    let size = size.unwrap_or(game.size);
    let mut app =
        App { content, renderer, scene, game, size, screen: None, last_frame: None, frames: 0, result: Ok(()) };
    event_loop.run_app(&mut app)?;
    app.result
}

struct Screen {
    window: Arc<Window>,
    surface: wgpu::Surface<'static>,
    blitter: TextureBlitter,
    config: wgpu::SurfaceConfiguration,
    /// `None` until the surface is configured for the window's present size.
    picture: Option<Picture>,
}

struct App<C> {
    content: C,
    renderer: Renderer,
    scene: Arc<Scene>,
    game: Game,
    size: [u32; 2],
    screen: Option<Screen>,
    last_frame: Option<Instant>,
    frames: u32,
    result: Result<(), Failure>,
}

impl<C: Content> App<C> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Failure> {
        let (gpu, [width, height]) = (&self.renderer.gpu, self.size);
        let attributes = Window::default_attributes().with_title(self.content.settings().title.as_str());
        let window = Arc::new(
            event_loop.create_window(attributes.with_inner_size(winit::dpi::LogicalSize::new(width, height)))?,
        );
        let surface = gpu.instance.create_surface(window.clone())?;
        let mut config = surface
            .get_default_config(&gpu.adapter, width, height)
            .ok_or("The graphics adapter cannot draw in this window.")?;
        // The picture is already sRGB, so the surface must store it as it is.
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        let is_plain =
            |format: &&_| matches!(format, wgpu::TextureFormat::Bgra8Unorm | wgpu::TextureFormat::Rgba8Unorm);
        config.format = *formats.iter().find(is_plain).ok_or("This window has no 8-bit format to draw in.")?;
        config.present_mode = wgpu::PresentMode::AutoVsync;
        let blend =
            wgpu::BlendState { color: wgpu::BlendState::ALPHA_BLENDING.color, alpha: wgpu::BlendComponent::OVER };
        let blitter = TextureBlitterBuilder::new(&gpu.device, config.format).blend_state(blend).build();
        self.screen = Some(Screen { window, surface, blitter, config, picture: None });
        Ok(())
    }

    fn redraw(&mut self) -> Result<(), Failure> {
        self.content.poll();
        let (assets, gpu) = (self.content.assets(), self.renderer.gpu.clone());
        if let Some(scene) =
            assets.prefab(&self.content.settings().start_scene).filter(|scene| !Arc::ptr_eq(scene, &self.scene))
        {
            self.game.world.apply(scene, scene.differences(&self.scene), assets);
            self.scene = scene.clone();
        }
        self.game.size = self.content.settings().size();
        let Some(screen) = &mut self.screen else { return Ok(()) };
        let size: [u32; 2] = screen.window.inner_size().into();
        if size.contains(&0) {
            return Ok(());
        }
        screen.window.request_redraw();
        screen.picture.take_if(|picture| picture.size() != Picture::clamp_size(size));
        let picture = screen.picture.get_or_insert_with(|| {
            [screen.config.width, screen.config.height] = Picture::clamp_size(size);
            screen.surface.configure(&gpu.device, &screen.config);
            Picture::new(&gpu, size)
        });
        let (Acquired::Success(target) | Acquired::Suboptimal(target)) = screen.surface.get_current_texture() else {
            screen.picture = None;
            return Ok(());
        };
        self.game.simulation.advance(self.last_frame.map_or(0.0, |last| last.elapsed().as_secs_f32()));
        self.last_frame = Some(Instant::now());
        self.game.draw(&mut self.renderer, assets, picture, self.frames);
        self.frames = self.frames.wrapping_add(1);

        let (mut encoder, view) =
            (gpu.device.create_command_encoder(&Default::default()), target.texture.create_view(&Default::default()));
        screen.blitter.copy(&gpu.device, &mut encoder, picture.view(), &view);
        gpu.queue.submit([encoder.finish()]);
        screen.window.pre_present_notify();
        gpu.queue.present(target);
        Ok(gpu.check()?)
    }

    fn stop_on_failure(&mut self, event_loop: &ActiveEventLoop, result: Result<(), Failure>) {
        if result.is_err() {
            self.result = result;
            event_loop.exit();
        }
    }
}

impl<C: Content> ApplicationHandler for App<C> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let result = self.open(event_loop);
        self.stop_on_failure(event_loop, result);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = self.screen.as_ref().map(|screen| &screen.window) else { return };
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::Resized(_) => window.request_redraw(),
            WindowEvent::KeyboardInput {
                event: KeyEvent { logical_key: Key::Named(NamedKey::F11), state: ElementState::Pressed, .. },
                ..
            } => {
                window.set_fullscreen(window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
            }
            WindowEvent::RedrawRequested => {
                let result = self.redraw();
                self.stop_on_failure(event_loop, result);
            }
            _ => {}
        }
    }

    /// A surface must go before the display that it belongs to.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.screen = None;
    }
}
